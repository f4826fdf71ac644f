//! What can be wrong with a written sequence, and where.

use std::fmt;
use std::ops::Range;

use super::{MAX_DEPTH, MAX_INSERTIONS, MAX_MOVES, MAX_NUMBER};
use crate::cube::Size;

/// Text that is not a move sequence. It prints as one line that gives the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    problem: Problem,
    span: Range<usize>,
    /// The line, if the text has several, and the column, both from 1.
    line: Option<usize>,
    column: usize,
}

impl ParseError {
    /// A name for scripts: `notation`.
    pub fn kind(&self) -> &'static str {
        "notation"
    }

    /// The puzzle whose scrambles look like the text, such as "the Megaminx".
    pub(crate) fn other_puzzle(&self) -> Option<&'static str> {
        match self.problem {
            Problem::OtherPuzzle(name) => Some(name),
            _ => None,
        }
    }

    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The cause without the place, for a caller that points at [`ParseError::span`] itself.
    pub fn reason(&self) -> String {
        self.problem.to_string()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}, ")?;
        }
        write!(f, "column {}: {}", self.column, self.problem)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("`{0}` is not a move; the moves are U R F D L B, M E S and x y z")]
    UnknownMove(char),
    #[error("{} has no meaning in a move sequence", named(*.0))]
    UnknownSymbol(char),
    #[error("a character was garbled on the way here; it may have been a prime (')")]
    Garbled,
    #[error("a comment after moves starts with `//`")]
    NotAComment,
    #[error("this looks like a scramble for {0}, not for a cube")]
    OtherPuzzle(&'static str),
    #[error("`w` must directly follow a capital face letter, as in `Rw`")]
    StrayWide,
    #[error("a prime must directly follow a move or a closing bracket, and only once")]
    StrayPrime,
    #[error("a number must touch its move or bracket, as in `R2`, `3Rw` or `(R U)3`")]
    StrayNumber,
    #[error("a colon follows a name or a set-up, as in `cross: R U` or `[R: U]`")]
    StrayColon,
    #[error("a commutator has two parts, as in `[R, U]`; put a list of moves in round brackets")]
    ExtraPart,
    #[error("there are no moves here, only a number, a time or a name")]
    NoMoves,
    #[error("this line gives the steps above over again; leave out either them or it")]
    Restated,
    #[error("this insertion's mark stands nowhere among the moves")]
    UnusedInsertion,
    #[error("if this line is the insertion for the mark above, put `=` after its own mark")]
    BareInsertion,
    #[error("a text can define at most {MAX_INSERTIONS} insertions")]
    TooManyInsertions,
    #[error("each item of a list is one move")]
    CrowdedItem,
    #[error("a number is missing after this")]
    MissingNumber,
    #[error("numbers go up to {MAX_NUMBER}")]
    HugeNumber,
    #[error("a range of layers is written from the lower to the higher, as in `2-3Rw`")]
    BadRange,
    #[error("only a face letter can have layer numbers before it")]
    LayersWithoutFace,
    #[error("a {0} has no layer {1}; its layers are 1 to {last}", last = .0.get())]
    NoSuchLayer(Size, u32),
    #[error("a {0} has no middle layer")]
    NoMiddle(Size),
    #[error("this number could end one move or begin the next; put a space between the moves")]
    AmbiguousNumber,
    #[error("this hyphen could be a prime or a separator; put spaces between the moves")]
    AmbiguousHyphen,
    #[error("this could be a wide move or an old way to write a rotation; write `Rw` or `x` style")]
    AmbiguousRotation,
    #[error("this `{0}` is never closed")]
    Unclosed(&'static str),
    #[error("this `{0}` closes nothing")]
    Unopened(char),
    #[error("`{found}` does not match the opening bracket; `{expected}` does")]
    Mismatched { expected: char, found: char },
    #[error("brackets can be nested at most {MAX_DEPTH} deep")]
    TooDeep,
    #[error("this makes the sequence longer than the limit of {MAX_MOVES} moves")]
    TooLong,
}

/// A problem whose line and column have not been worked out yet.
pub(super) type Spanned = (Problem, Range<usize>);

impl ParseError {
    pub(super) fn new(text: &str, (problem, span): Spanned) -> ParseError {
        let before = &text[..span.start];
        let line_start = before.rfind(['\n', '\r']).map_or(0, |index| index + 1);
        let line = before.matches(['\n', '\r']).count() - before.matches("\r\n").count() + 1;
        ParseError {
            problem: other_puzzle(text).map_or(problem, Problem::OtherPuzzle),
            span,
            line: text.trim_end().contains(['\n', '\r']).then_some(line),
            column: before[line_start..].chars().count() + 1,
        }
    }
}

/// The puzzle whose scrambles look like this text, which has failed to parse.
fn other_puzzle(text: &str) -> Option<&'static str> {
    let is_pair = |part: &str| {
        let numbers = part.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let pair = numbers.and_then(|numbers| numbers.split_once(','));
        pair.is_some_and(|(a, b)| [a, b].iter().all(|n| n.trim().parse::<i8>().is_ok()))
    };
    let is_dial = |word: &str| word.starts_with("ALL") && word.ends_with(['+', '-']);
    if ["R++", "R--", "D++", "D--"].iter().any(|turn| text.contains(turn)) {
        Some("the Megaminx")
    } else if text.contains('/') && text.split('/').any(is_pair) {
        Some("the Square-1")
    } else {
        text.split_whitespace().any(is_dial).then_some("the Clock")
    }
}

/// A character for a message. Its code point tells a look-alike from the real thing, and stands in
/// for one that would act on a terminal.
fn named(character: char) -> String {
    let code = u32::from(character);
    match character {
        '!'..='~' => format!("`{character}`"),
        _ if character.is_control() => format!("the character U+{code:04X}"),
        _ => format!("`{character}` (U+{code:04X})"),
    }
}
