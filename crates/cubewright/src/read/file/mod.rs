//! Cuts a file, as people save them, into the text of one cube after another.
//!
//! Bytes become [`lines`]. Blank lines and comments are dropped, a header starts a [`table`], a
//! bracket starts [`json`], and short lines wait in a [`run`] until they add up to a cube. Nothing
//! here reads or waits: the caller feeds in bytes, so a cube is ready as soon as its last line is.

mod json;
mod lines;
mod prose;
mod run;
mod table;
#[cfg(test)]
pub(super) mod tests;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use self::json::Document;
pub use self::lines::decode;
use self::lines::{LONGEST_LINE, Line, Lines};
use self::run::{Cut, Run};
use self::table::Table;

/// The most lines that may come before the first cube and still be a title.
const LONGEST_TITLE: usize = 100;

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
    /// A line or a JSON document is over the limit.
    #[error("this is longer than the limit of {} MiB", LONGEST_LINE >> 20)]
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
    /// The first row under a header that names no column of cubes.
    #[error("this looks like a table, but no column is named scramble, state, facelets or cube")]
    NoColumn,
    /// A line has a number, a time, a date or a label, and nothing after it.
    #[error("this line has neither moves nor stickers")]
    NoCube,
    /// JSON that should hold cubes does not parse, for this reason.
    #[error("this is not valid JSON: {0}")]
    Json(String),
}

/// Cuts a stream of bytes into [`Record`]s, in constant memory.
///
/// Feed it, then take records until there are none. It reads UTF-8, UTF-16 and Windows-1252; one cube
/// a line or spread over several; CSV, TSV and JSON; and csTimer's exports.
///
/// ```
/// use cubewright::read::{Record, Splitter};
///
/// let mut splitter = Splitter::new();
/// splitter.feed(b"name,scramble\r\nAda,R U2 F'\r\n");
/// splitter.finish();
/// assert_eq!(splitter.next_record(), Some(Record::Text(2, "R U2 F'".to_owned())));
/// assert_eq!(splitter.next_record(), None);
/// ```
#[derive(Debug, Default)]
pub struct Splitter {
    lines: Lines,
    is_verbatim: bool,
    table: Option<Table>,
    document: Option<Document>,
    run: Run,
    /// Lines that are a title if a cube follows, and bad lines if none does.
    title: Vec<Line>,
    has_begun: bool,
    ready: VecDeque<Record>,
}

impl Splitter {
    /// A splitter at the start of a file.
    pub fn new() -> Splitter {
        Splitter::default()
    }

    /// A splitter that gives every line as it is, blank or not, for text other than cubes.
    pub fn verbatim() -> Splitter {
        Splitter { is_verbatim: true, ..Splitter::default() }
    }

    /// Takes the next bytes.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.lines.feed(bytes);
        self.take_lines();
    }

    /// Whether lines are held back that [`Splitter::pause`] would release.
    pub fn is_holding(&self) -> bool {
        let has_only_title = !self.title.is_empty() && self.run.is_empty() && self.table.is_none();
        has_only_title || self.run.may_stand_alone()
    }

    /// Says that the source has gone quiet, perhaps to wait for an answer. A line such as `R U F` is
    /// then a scramble, not the first row of a net.
    pub fn pause(&mut self) {
        if self.is_holding() {
            self.end_run();
            self.release_title();
        }
    }

    /// Says that there are no more bytes.
    pub fn finish(&mut self) {
        self.lines.finish();
        self.take_lines();
        while let Some(held) = self.table.as_mut().and_then(Table::give_up) {
            self.retry(held);
        }
        if let Some(document) = self.document.take() {
            self.push_json(document.into_line());
        }
        self.end_run();
        self.release_title();
    }

    /// The next record that is ready.
    pub fn next_record(&mut self) -> Option<Record> {
        self.ready.pop_front()
    }

    fn take_lines(&mut self) {
        while let Some(line) = self.lines.next_line() {
            match line {
                Ok(line) if self.is_verbatim => self.push(Record::Text(line.number, line.text)),
                Ok(line) => self.take(line),
                Err((number, error)) => {
                    self.end_run();
                    self.push(Record::Refused(number, error));
                }
            }
        }
    }

    fn take(&mut self, line: Line) {
        if let Some(document) = self.document.take() {
            return self.read_document(document.and(&line));
        }
        if !self.has_begun
            && let Some(table) = Table::with_header(&line.text)
        {
            self.end_run();
            self.table = table.has_columns().then_some(table);
        } else if let Some(table) = &mut self.table {
            match table.row(line) {
                Ok(record) => record.into_iter().for_each(|record| self.push(record)),
                Err(held) => self.retry(held),
            }
        } else if let Some(document) = Document::starting_with(&line) {
            self.end_run();
            self.read_document(document);
        } else {
            self.run.push(line);
            self.take_cuts();
        }
    }

    /// Refuses a row whose quote is never closed, and reads again the lines that it swallowed.
    fn retry(&mut self, held: Vec<Line>) {
        self.push(Record::Refused(held[0].number, FileError::OpenQuote));
        held.into_iter().skip(1).for_each(|line| self.take(line));
    }

    fn read_document(&mut self, document: Document) {
        if document.is_too_long() {
            self.push(Record::Refused(document.into_line().number, FileError::TooLong));
        } else if document.is_closed() {
            self.push_json(document.into_line());
        } else {
            self.document = Some(document);
        }
    }

    fn push_json(&mut self, line: Line) {
        match json::cubes(&line.text) {
            Ok(cubes) => {
                for text in cubes.unwrap_or_else(|| vec![line.text]) {
                    self.push(Record::Text(line.number, text));
                }
            }
            Err(error) => self.push(Record::Refused(line.number, error)),
        }
    }

    fn end_run(&mut self) {
        self.run.end();
        self.take_cuts();
    }

    fn take_cuts(&mut self) {
        while let Some(cut) = self.run.next_cut() {
            match cut {
                Cut::Heading(_) if self.has_begun => {}
                Cut::Heading(line) | Cut::Alone(line)
                    if !self.has_begun && prose::is_prose(&line) =>
                {
                    self.title.push(line);
                    if self.title.len() > LONGEST_TITLE {
                        self.release_title();
                    }
                }
                Cut::Alone(line)
                    if self.title.last().is_some_and(|above| table::is_row(above, &line)) =>
                {
                    self.push(Record::Refused(line.number, FileError::NoColumn));
                }
                Cut::Heading(line) | Cut::Alone(line) | Cut::Joined(line) => self.push_line(line),
            }
        }
    }

    fn release_title(&mut self) {
        // Above a header, lines are a title even if no row follows.
        if self.table.is_some() {
            return;
        }
        for line in std::mem::take(&mut self.title) {
            self.push_line(line);
        }
    }

    fn push_line(&mut self, Line { number, text }: Line) {
        self.push(match prose::is_only_margin(&text) {
            true => Record::Refused(number, FileError::NoCube),
            false => Record::Text(number, text),
        });
    }

    fn push(&mut self, record: Record) {
        if let (Some(first), Some(last)) = (self.title.first(), self.title.last()) {
            self.ready.push_back(Record::Title(first.number..=last.number));
            self.title.clear();
        }
        self.has_begun = true;
        self.ready.push_back(record);
    }
}
