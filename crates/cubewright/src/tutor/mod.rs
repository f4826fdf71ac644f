//! The tutor module.
