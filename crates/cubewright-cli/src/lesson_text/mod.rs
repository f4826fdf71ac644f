//! Lessons and sheets as text, for `teach` and the console.

pub mod page;
pub mod sheet;
