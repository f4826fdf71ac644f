//! `teach`.
