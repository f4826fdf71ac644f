//! Hands each line of a file to the format that it belongs to.
//!
//! A header starts a [`Table`], a bracket starts a JSON [`Document`], and other lines go through a
//! [`Run`]. What they find goes on to the [`Records`]. Nothing here reads or waits: the caller feeds in
//! bytes, and says when there are none for now.

use std::collections::VecDeque;
use std::time::Duration;

use encoding_rs::Encoding;

use super::document::Document;
use super::fields::Name;
use super::leftovers::Cut;
use super::lines::{Line, Lines};
use super::record::Found;
use super::records::Records;
use super::run::Run;
use super::table::{self, Table, Taken};
use super::{Context, FileError, Record, steps};
use crate::read::form::line;
use crate::read::puzzle::Puzzle;

/// How long a source may be quiet before the lines so far are taken to be all of a cube.
const PATIENCE: Duration = Duration::from_millis(250);

/// Cuts a stream of bytes into [`Record`]s, in constant memory.
///
/// Feed it, then take records until there are none. It reads the encodings that
/// [`decode`](super::decode()) does; one cube a line or spread over several; CSV, TSV and JSON; and
/// the exports of timers.
#[derive(Debug, Default)]
pub struct Splitter {
    lines: Lines,
    /// Lines that a format has given back, to be read before any more.
    again: VecDeque<Line>,
    is_verbatim: bool,
    /// A line that is a header if a row with a cube follows it.
    header: Option<(Line, Table)>,
    table: Option<Table>,
    document: Option<Document>,
    run: Run,
    records: Records,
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

    /// This splitter, not yet fed, for a file in another encoding, such as `shift_jis` or
    /// `utf-16le`. `None` if the web knows no encoding of that name.
    pub fn with_encoding(self, name: &str) -> Option<Splitter> {
        let encoding = Encoding::for_label_no_replacement(name.as_bytes())?;
        Some(Splitter { lines: Lines::in_encoding(encoding), ..self })
    }

    /// This splitter, not yet fed, for a file whose lines of moves are never the steps of one solve.
    #[must_use]
    pub fn each_line(self) -> Splitter {
        Splitter { records: Records::without_steps(), ..self }
    }

    /// Takes the next bytes.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.lines.feed(bytes);
        self.take_lines();
    }

    /// How long to wait for more bytes before a [`Splitter::pause`], if that would release anything.
    /// A scramble is held only in case the next line is there already, so then this is zero.
    pub fn patience(&self) -> Option<Duration> {
        let may_go_on = match &self.document {
            Some(document) => document.is_behind(),
            None => {
                let has_title =
                    self.records.has_title() && self.run.is_empty() && self.table.is_none();
                has_title || self.header.is_some() || self.run.may_stand_alone()
            }
        };
        match (self.records.waiting(), may_go_on) {
            (Some(false), _) => Some(Duration::ZERO),
            (Some(true), _) | (_, true) => Some(PATIENCE),
            _ => None,
        }
    }

    /// Says that the source has gone quiet, perhaps to wait for an answer. A line such as `R U F` is
    /// then a scramble, not the first row of a net.
    pub fn pause(&mut self) {
        if self.patience() == Some(PATIENCE) {
            self.pass_header();
            if self.document.is_some() {
                self.with_document(|document| document.parse(false));
                self.take_lines();
            } else if self.run.is_empty() || self.run.may_stand_alone() {
                self.end_run();
                self.release_title();
            }
        }
        self.records.pause();
    }

    /// Says that there are no more bytes.
    pub fn finish(&mut self) {
        self.lines.finish();
        self.take_lines();
        self.pass_header();
        while let Some(table) = self.table.as_mut().filter(|table| table.has_open_quote()) {
            let taken = table.give_up();
            self.take_rows(taken);
            self.take_lines();
        }
        while self.document.is_some() {
            self.with_document(|document| document.parse(true));
            self.take_lines();
        }
        self.end_run();
        self.release_title();
        self.records.finish();
    }

    /// The next record that is ready, and what else the file says about it.
    pub fn next_with_context(&mut self) -> Option<(Record, Context)> {
        self.records.next()
    }

    fn take_lines(&mut self) {
        while let Some(line) = self.again.pop_front().map(Ok).or_else(|| self.lines.next_line()) {
            match line {
                Ok(line) if self.is_verbatim => self.records.push_verbatim(line),
                Ok(line) => self.take(line),
                Err((number, FileError::Binary)) => {
                    (self.run, self.header, self.table, self.document) = Default::default();
                    self.records.drop_title();
                    self.records.push(Found::refused(number, FileError::Binary));
                }
                Err((number, error)) => {
                    self.pass_header();
                    self.with_document(|document| document.parse(false));
                    self.end_run();
                    self.records.push(Found::refused(number, error));
                }
            }
        }
    }

    fn take(&mut self, line: Line) {
        if self.document.is_some() {
            return self.with_document(|document| document.push(&line));
        }
        if self.header.is_some() && (line.text.trim().is_empty() || line::is_comment(&line.text)) {
            return self.records.push_comment(&line.text);
        }
        match self.header.take_if(|(_, table)| table.has_row(&line.text)) {
            Some((_, table)) => self.begin_table(table),
            None => self.pass_header(),
        }
        let is_outside_table = self.table.is_none();
        if let Some(document) = is_outside_table.then(|| Document::starting_with(&line)).flatten() {
            self.end_run();
            self.document = Some(document);
            return self.take(line);
        }
        if !self.records.has_begun() {
            match Table::with_header(&line.text) {
                Some(table) if table.names_cubes() => return self.begin_table(table),
                Some(table) if is_outside_table => return self.header = Some((line, table)),
                // This is the header of a table with one column, whose rows are just lines.
                None if Name::new(&line.text).is_usual() && !line::has_comment(&line.text) => {
                    return self.end_run();
                }
                _ => {}
            }
        }
        match self.table.as_mut().and_then(|table| table.push(&line)) {
            Some(taken) => self.take_rows(taken),
            None => self.take_plain(line),
        }
    }

    /// Takes a line that belongs to no table and to no JSON.
    fn take_plain(&mut self, line: Line) {
        if line::is_plainly_whole(&line.text) {
            self.run.push(line);
            self.take_cuts();
        } else if steps::is_step(&line.text) {
            self.end_run();
            self.records.push_line(line);
        } else if line::is_comment(&line.text) {
            let names = || {
                Puzzle::in_title(&line.text).is_some()
                    || steps::announced_stage(&line.text).is_some()
            };
            if self.run.may_stand_alone() && names() {
                self.end_run();
            }
            self.records.push_comment(&line.text);
        } else if let Some(found) = table::lone_row(&line) {
            self.end_run();
            self.records.push(found);
        } else if line::is_heading(&line.text)
            && (self.run.is_empty() || self.run.may_stand_alone())
        {
            self.end_run();
            self.records.push_heading(line);
        } else {
            self.run.push(line);
            self.take_cuts();
        }
    }

    fn begin_table(&mut self, table: Table) {
        self.end_run();
        self.table = Some(table);
    }

    /// Takes the line that might have been a header as any other.
    fn pass_header(&mut self) {
        if let Some((line, _)) = self.header.take() {
            self.take_plain(line);
        }
    }

    fn take_rows(&mut self, (found, again): Taken) {
        if !found.is_empty() {
            self.end_run();
        }
        found.into_iter().for_each(|found| self.records.push(found));
        self.give_back(again);
    }

    fn give_back(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.again.push_front(line));
    }

    fn with_document(&mut self, work: impl FnOnce(&mut Document)) {
        let Some(mut document) = self.document.take() else { return };
        work(&mut document);
        document.take_found().into_iter().for_each(|found| self.records.push(found));
        match document.rest() {
            Some(lines) => self.give_back(lines),
            None => self.document = Some(document),
        }
    }

    fn end_run(&mut self) {
        self.run.end();
        self.take_cuts();
    }

    fn take_cuts(&mut self) {
        for cut in self.run.take_cuts() {
            let has_begun = self.records.has_begun();
            match cut {
                Cut::Heading(_) if has_begun => {}
                Cut::Heading(line) | Cut::Alone(line)
                    if !has_begun && line::is_prose(&line.text) =>
                {
                    self.records.push_title(line);
                }
                Cut::Heading(line) | Cut::Alone(line) | Cut::Joined(line) => {
                    self.records.push_line(line)
                }
                Cut::Stray(number) => {
                    self.records.push(Found::refused(number, FileError::StrayPart))
                }
            }
        }
    }

    fn release_title(&mut self) {
        // Above a header, lines are a title even if no row follows.
        if self.table.is_none() {
            self.records.release_title();
        }
    }
}
