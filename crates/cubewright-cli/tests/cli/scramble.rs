//! `scramble`.
