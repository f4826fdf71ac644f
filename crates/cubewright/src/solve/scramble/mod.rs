//! The scramble module.
