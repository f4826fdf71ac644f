//! `tables`.
