//! What a file is cut into.

use std::ops::RangeInclusive;

use crate::read::evidence::Evidence;
use crate::read::{ReadError, Reader, Reading};

/// The most bytes in a line.
pub(super) const LONGEST_LINE: usize = 1 << 20;

/// The most bytes in a JSON value, on one line or many. csTimer's backup of 100,000 solves is 25 MB.
pub(super) const LONGEST_JSON: usize = 128 << 20;

/// A part of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Record {
    /// The number of a line, from 1, and text that starts there and should be one cube.
    Text(usize, String),
    /// The number of a line from which no text can be taken, and why not.
    Refused(usize, FileError),
    /// Lines above the first cube that were skipped.
    Title(RangeInclusive<usize>),
}

/// Why a line gives no text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The whole file is refused, and no record follows.
    #[error("this is not a text file")]
    Binary,
    /// A line or a JSON value is over the limit.
    #[error(
        "this is longer than the limit of {} MiB for a line, or {} MiB for a JSON value",
        LONGEST_LINE >> 20, LONGEST_JSON >> 20
    )]
    TooLong,
    /// A row has nothing in the column of this name.
    #[error("this row has nothing in the column `{0}`")]
    EmptyCell(String),
    /// A row has more cells than the header.
    #[error("this row has more cells than the header; put quotes around any that contain {0:?}")]
    ExtraCells(char),
    /// A cell opens a quote and does not close it.
    #[error("a quote in this row is never closed")]
    OpenQuote,
    /// A row or an object has no cube in any field.
    #[error("this record has neither moves nor stickers")]
    NoCube,
    /// JSON has an empty text in a cube's place.
    #[error("the scramble is empty")]
    NoScramble,
    /// The lines from here to this one may be one cube, or a cube each.
    #[error(
        "the lines down to line {0} can be read as the steps of one solve (add --join), or as a \
         cube each (add --each-line)"
    )]
    OneOrMany(usize),
    /// JSON that should hold cubes does not parse, for this reason.
    #[error("this is not valid JSON: {0}")]
    Json(String),
    /// A face or a row stands beside a cube that is whole without it.
    #[error("this line is a part of a cube, but the cube beside it is whole; is it there twice?")]
    StrayPart,
}

impl FileError {
    /// A name for scripts: `ambiguous` or `file`.
    pub fn kind(&self) -> &'static str {
        match self {
            FileError::OneOrMany(_) => "ambiguous",
            _ => "file",
        }
    }
}

/// What a file says about a cube besides its text, such as its size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Context {
    pub(super) evidence: Evidence,
    pub(super) place: Option<String>,
    pub(super) note: Option<String>,
}

impl Context {
    /// The context of a text whose lines are known to be one cube.
    pub fn joined() -> Context {
        Context {
            evidence: Evidence { is_joined: true, ..Evidence::default() },
            ..Context::default()
        }
    }

    /// Reads the text of a record, and weighs what the file says about it.
    pub fn read(&self, reader: &Reader, text: &str) -> Result<Reading, ReadError> {
        Ok(reader.read_with(text, &self.evidence)?.with_notes(self.note.clone()))
    }

    /// The same, for a text that is known to be moves.
    pub fn read_moves(&self, reader: &Reader, text: &str) -> Result<Reading, ReadError> {
        Ok(reader.read_moves_with(text, &self.evidence)?.with_notes(self.note.clone()))
    }

    /// Where the record is, if its line does not say enough: "session 2, solve 14", for example.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }
}

/// The text of a cube as one of the formats finds it, or why there is none.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub(super) line: usize,
    pub(super) text: Result<String, FileError>,
    pub(super) context: Context,
}

impl Found {
    pub(super) fn text(line: usize, text: String) -> Found {
        Found { line, text: Ok(text), context: Context::default() }
    }

    pub(super) fn refused(line: usize, error: FileError) -> Found {
        Found { text: Err(error), ..Found::text(line, String::new()) }
    }

    pub(super) fn into_record(self) -> (Record, Context) {
        match self.text {
            Ok(text) => (Record::Text(self.line, text), self.context),
            Err(error) => (Record::Refused(self.line, error), self.context),
        }
    }
}
