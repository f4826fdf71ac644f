//! The scheme module.
