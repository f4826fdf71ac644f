//! The solvers.

pub mod goal;
mod limits;
pub mod pocket;
pub mod scramble;
mod solution;

pub use limits::{Cancel, Limits, Progress};
pub use solution::{Solution, SolveError};
