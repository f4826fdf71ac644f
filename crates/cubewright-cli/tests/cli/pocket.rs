//! `pocket`.
