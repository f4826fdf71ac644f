//! Move sequences as text: reading them, tidying them and saying what they do.
//!
//! [`parse`] reads WCA and SiGN notation, and the looser spellings that people paste. It gives a
//! flat [`Sequence`](crate::cube::Sequence), which prints in plain notation. It takes every text
//! as SiGN; a [`Reader`](crate::read::Reader) also weighs the other ways in which one can be meant.
//!
//! ```
//! use cubewright::cube::Size;
//! use cubewright::notation::{parse, simplify};
//!
//! let moves = parse("[R, U]² U R’ // a comment", Size::THREE)?;
//! assert_eq!(moves.to_string(), "R U R' U' R U R' U' U R'");
//! assert_eq!(simplify(&moves, Size::THREE).to_string(), "R U R' U' R U R2");
//!
//! let error = parse("R U Q", Size::THREE).unwrap_err();
//! assert_eq!(error.span(), 4..5);
//! # Ok::<(), cubewright::notation::ParseError>(())
//! ```

mod amount;
mod analysis;
mod cursor;
mod cycles;
mod error;
mod from_str;
mod insertions;
mod letter;
mod list;
mod margins;
mod parser;
mod rewrite;
mod simplify;
mod spelling;
pub(crate) mod stages;
#[cfg(test)]
mod tests;
mod words;
mod written;

pub use analysis::{Analysis, Lengths, analyze};
pub(crate) use cursor::is_invisible;
pub use cycles::{Cycle, PieceKind, Twist};
pub use error::ParseError;
pub(crate) use insertions::is_insertion;
pub(crate) use list::is_list;
pub use parser::parse;
pub(crate) use parser::{parse_as, survey};
pub(crate) use rewrite::about_the_centers;
pub use rewrite::{mirror, without_rotations};
pub use simplify::simplify;
pub use spelling::Dialect;
pub(crate) use spelling::{Spelling, Variant};
pub use words::in_words;
pub(crate) use words::subject;
pub(crate) use written::{Token, Written, held_as_before};

/// The most moves that a text may expand to.
const MAX_MOVES: usize = 1_000_000;

/// The most brackets that may be open at once.
const MAX_DEPTH: usize = 64;

/// The most insertions that a text may define.
const MAX_INSERTIONS: usize = 64;

/// The largest amount or number of repeats.
const MAX_NUMBER: u32 = 999_999_999;
