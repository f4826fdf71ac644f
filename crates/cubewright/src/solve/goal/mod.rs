//! The goal module.
