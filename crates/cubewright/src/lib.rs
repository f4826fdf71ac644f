//! A Rubik's Cube simulator, tutor and solver.

#![deny(clippy::print_stdout, clippy::print_stderr, clippy::exit)]

pub mod cube;
pub mod history;
pub mod notation;
pub mod patterns;
pub mod read;
pub mod render;
#[cfg(feature = "scan")]
pub mod scan;
pub mod scheme;
pub mod solve;
pub mod tutor;
