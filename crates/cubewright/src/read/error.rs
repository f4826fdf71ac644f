//! Why a text gives no legal cube.

use super::partial::MOST_BLANKS;
use super::{Ambiguity, Diagnosis, LONGEST_STICKER_TEXT};
use crate::notation::ParseError;

/// Why a text gives no legal cube. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text was taken for moves, and does not parse.
    #[error(transparent)]
    Moves(ParseError),
    /// The stickers have faults.
    #[error("{0}")]
    Illegal(Box<Diagnosis>),
    /// The text allows several cubes, and nothing in it decides.
    #[error("{0}")]
    Ambiguous(Box<Ambiguity>),
    /// The text is a scramble for this puzzle, such as "the Pyraminx".
    #[error("this is a scramble for {0}, and only cubes from 2x2 to 7x7 are read")]
    OtherPuzzle(String),
    /// The text is cycles of pieces, such as `(UF UB)`.
    #[error(
        "these are cycles of pieces, which are not read; give the cube's stickers or all twenty of \
         its pieces, or for moves, put a space after each"
    )]
    Cycles,
    /// Moves on the inverse follow the stickers of a cube that is not a 3x3.
    #[error("moves on the inverse can follow only moves, or the stickers of a 3x3")]
    NoInverse,
    /// So many stickers are `?`, which is over the limit.
    #[error("{0} stickers are `?`, and at most {MOST_BLANKS} can be filled in")]
    TooManyBlanks(usize),
    /// Several legal cubes fit the `?` stickers. They differ in the places named.
    #[error("more than one cube fits the `?` stickers; look again at {0}")]
    Undecided(String),
    /// No legal cube fits the `?` stickers, though the others show no fault.
    #[error("no cube that can be solved fits the `?` stickers; fill them in to find out why")]
    NothingFits,
    /// The text is a link that gives no cube, for this reason.
    #[error("this link gives no cube: {0}")]
    Link(String),
    /// The text lists pieces, such as `UF UR UB …`, and has this flaw.
    #[error("this looks like a list of pieces, but {0}")]
    Pieces(String),
    /// The text is over the limit for stickers.
    #[error(
        "this is far too long for a cube's stickers; the limit is {LONGEST_STICKER_TEXT} bytes"
    )]
    TooLong,
}

impl ReadError {
    /// A name for scripts: `notation`, `illegal-cube`, `ambiguous`, `other-puzzle`,
    /// `unknown-stickers`, `link`, `pieces` or `too-long`.
    pub fn kind(&self) -> &'static str {
        match self {
            ReadError::Moves(error) => error.kind(),
            ReadError::Link(_) => "link",
            ReadError::NoInverse => "notation",
            ReadError::Pieces(_) | ReadError::Cycles => "pieces",
            ReadError::Illegal(_) => "illegal-cube",
            ReadError::Ambiguous(_) => "ambiguous",
            ReadError::OtherPuzzle(_) => "other-puzzle",
            ReadError::TooManyBlanks(_) | ReadError::Undecided(_) | ReadError::NothingFits => {
                "unknown-stickers"
            }
            ReadError::TooLong => "too-long",
        }
    }
}

impl From<ParseError> for ReadError {
    fn from(error: ParseError) -> ReadError {
        error.other_puzzle().map_or(ReadError::Moves(error), |it| ReadError::OtherPuzzle(it.into()))
    }
}

impl From<Ambiguity> for ReadError {
    fn from(ambiguity: Ambiguity) -> ReadError {
        ReadError::Ambiguous(Box::new(ambiguity))
    }
}

impl From<Diagnosis> for ReadError {
    fn from(diagnosis: Diagnosis) -> ReadError {
        ReadError::Illegal(Box::new(diagnosis))
    }
}
