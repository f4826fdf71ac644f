//! The pocket module.
