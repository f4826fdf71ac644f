//! The read module.
