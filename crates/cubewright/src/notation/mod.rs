//! The notation module.
