//! JSON in a stream of lines.
//!
//! `serde_json` says where a value ends. A list of cubes is taken an item at a time, so it may be of
//! any length, and a bad item costs only itself.

use serde_json::{Deserializer, Value};

use super::json::Finder;
use super::json_cube::Cube;
use super::lines::Line;
use super::record::{Found, LONGEST_JSON, LONGEST_LINE};
use super::{Context, FileError, joined, json};
use crate::read::form::line::Content;

/// An unfinished value is parsed again with each line while it is this short, and after that only
/// when it has doubled, so that the work stays in proportion to its length.
const SHORT: usize = 2048;

/// A JSON value whose end has not been seen.
#[derive(Debug, Default)]
pub(super) struct Document {
    /// The text that is not yet used, from `start` on, and the number of the line there.
    text: String,
    start: usize,
    line: usize,
    /// How much was unused when it was last parsed.
    parsed: usize,
    /// Whether the opening bracket of a list of cubes has been passed.
    is_list: bool,
    skip: Option<Skip>,
    is_closed: bool,
    finder: Finder,
    found: Vec<Found>,
}

/// A value that is not strict JSON, or is too long. Only its indentation shows where it ends.
#[derive(Debug)]
struct Skip {
    indent: usize,
    /// Its lines, if it may still be one cube in another language's spelling.
    kept: Option<Line>,
}

impl Document {
    /// The document that starts on this line: a lone bracket, or JSON with signs of cubes in it.
    pub(super) fn starting_with(line: &Line) -> Option<Document> {
        let text = Some(line.text.trim()).filter(|text| text.starts_with(['[', '{']))?;
        let holds_cubes = text.len() > LONGEST_LINE
            || match serde_json::from_str(text) {
                Ok(value) => !Finder::default().cubes(&value).is_empty() || json::names_cubes(text),
                Err(_) if joined::scrambles(text).is_some() => false,
                Err(error) if error.is_eof() && text.starts_with('{') => true,
                Err(_) => text.len() == 1 || json::names_cubes(text) || is_list_of_cubes(text),
            };
        holds_cubes.then(|| Document { line: line.number, ..Document::default() })
    }

    pub(super) fn push(&mut self, line: &Line) {
        if self.text.is_empty() {
            self.line = line.number;
        }
        self.text.extend([&line.text, "\n"]);
        let length = self.text.len();
        if length <= SHORT || length >= 2 * self.parsed || length > LONGEST_JSON {
            self.parse(false);
        }
    }

    /// Whether there are lines that have not been parsed.
    pub(super) fn is_behind(&self) -> bool {
        self.text.len() > self.parsed
    }

    /// Takes all that is whole. If `is_last`, no more lines will come.
    pub(super) fn parse(&mut self, is_last: bool) {
        while !self.is_closed && self.step(is_last) {}
        self.text.drain(..std::mem::take(&mut self.start));
        self.parsed = self.text.len();
        if is_last && !self.is_closed {
            self.end_skip();
            if self.is_list {
                self.refuse(FileError::Json("the list is never closed".into()));
            }
            self.is_closed = true;
        }
    }

    pub(super) fn take_found(&mut self) -> Vec<Found> {
        std::mem::take(&mut self.found)
    }

    /// The lines after the document, once it has ended.
    pub(super) fn rest(&self) -> Option<Vec<Line>> {
        let line = |(text, number): (&str, usize)| Line { number, text: text.to_owned() };
        self.is_closed.then(|| self.text.lines().zip(self.line..).map(line).collect())
    }

    fn unused(&self) -> &str {
        &self.text[self.start..]
    }

    fn pass(&mut self, length: usize) {
        self.line += self.unused()[..length].matches('\n').count();
        self.start += length;
    }

    /// Takes a bracket, a value or a skipped line, and says whether it could.
    fn step(&mut self, is_last: bool) -> bool {
        if self.skip.is_some() {
            return self.skip_line();
        }
        if !self.is_list && is_list_of_cubes(self.unused()) {
            self.pass(self.unused().find('[').map_or(0, |bracket| bracket + 1));
            self.is_list = true;
        }
        let gap = self.unused().len() - without_separators(self.unused()).len();
        // The indentation stays, in case the value has to be skipped.
        self.pass(self.unused()[..gap].rfind('\n').map_or(0, |end| end + 1));
        let value = without_separators(self.unused());
        let gap = self.unused().len() - value.len();
        if self.is_list && value.starts_with(']') {
            self.pass(gap + 1);
            self.is_closed = true;
            return true;
        }
        let mut values = Deserializer::from_str(value).into_iter::<Value>();
        match (values.next(), values.byte_offset()) {
            (None, _) => return false,
            (Some(Ok(value)), length) => self.take_value(&value, gap + length),
            (Some(Err(error)), _) if !error.is_eof() || is_last => self.begin_skip(Some(&error)),
            _ if value.len() > LONGEST_JSON => self.begin_skip(None),
            _ => return false,
        }
        true
    }

    fn take_value(&mut self, value: &Value, length: usize) {
        let (line, cubes) = (self.line, self.finder.cubes(value));
        if cubes.is_empty() {
            let text = value.as_str().unwrap_or(self.unused()[..length].trim());
            // An object may be one cube's faces.
            let is_record = value.is_object()
                && Content::of(text) < Content::Flawed
                && (self.is_list || json::names_cubes(text));
            self.found.push(match is_record {
                true => Found::refused(line, FileError::NoCube),
                false => Found::text(line, text.to_owned()),
            });
        }
        // A line is place enough for a value's only cube.
        let is_alone = |place: &str| cubes.len() == 1 && place.starts_with(['.', '[']);
        let needs_place =
            cubes.first().is_some_and(|cube| !is_alone(&cube.place) && !cube.place.is_empty());
        self.found.extend(cubes.into_iter().map(|Cube { text, evidence, place }| {
            let context = Context { evidence, place: needs_place.then_some(place), note: None };
            let text =
                Some(text).filter(|text| !text.trim().is_empty()).ok_or(FileError::NoScramble);
            Found { line, text, context }
        }));
        self.pass(length);
        self.is_closed = !self.is_list;
    }

    /// Passes the first line of a value that has this error, or else is too long.
    fn begin_skip(&mut self, error: Option<&serde_json::Error>) {
        let first = self.unused().lines().next().unwrap_or_default().to_owned();
        let is_loose = error.is_some() && !self.is_list && !json::names_cubes(self.unused());
        match error {
            _ if is_loose => {}
            Some(error) => {
                let cause = error.to_string();
                let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
                let line = self.line + error.line().saturating_sub(1);
                let line = if error.is_eof() { self.line } else { line };
                self.refuse(FileError::Json(format!("{cause} on line {line}")));
            }
            None => self.refuse(FileError::TooLong),
        }
        let (indent, ends) = (indent(&first), first.trim_end().ends_with([']', '}']));
        let (number, length) = (self.line, first.len());
        let ends_list = self.is_list && first.trim_end().ends_with(']');
        self.skip = Some(Skip { indent, kept: is_loose.then_some(Line { number, text: first }) });
        self.pass(self.unused()[length..].find('\n').map_or(length, |end| length + end + 1));
        if ends {
            self.end_skip();
            self.is_closed |= ends_list;
        }
    }

    fn skip_line(&mut self) -> bool {
        let (Some(skip), Some((line, _))) =
            (&mut self.skip, self.text[self.start..].split_once('\n'))
        else {
            return false;
        };
        let (is_inside, text) = (indent(line) > skip.indent, line.trim());
        if self.is_list && !is_inside && !text.is_empty() {
            // This is the item's closing bracket, or else what follows the item.
            let closes = indent(line) == skip.indent && text.starts_with('}');
            self.pass(if closes { line.len() - line.trim_start().len() + 1 } else { 0 });
            self.end_skip();
            return true;
        }
        let ends = !self.is_list && !is_inside && text.ends_with([']', '}']);
        let ends = ends || text.is_empty() && skip.kept.is_some();
        skip.kept.iter_mut().for_each(|kept| kept.text.extend(["\n", line]));
        if let Some(kept) = skip.kept.take_if(|kept| kept.text.len() > LONGEST_JSON) {
            self.found.push(Found::refused(kept.number, FileError::TooLong));
        }
        self.pass(line.len() + 1);
        if ends {
            self.end_skip();
        }
        true
    }

    fn end_skip(&mut self) {
        let Some(Skip { kept, .. }) = self.skip.take() else { return };
        self.found.extend(kept.map(|Line { number, text }| Found::text(number, text)));
        self.is_closed = !self.is_list;
    }

    fn refuse(&mut self, error: FileError) {
        self.found.push(Found::refused(self.line, error));
    }
}

/// Whether the start of a list shows that its items are cubes, and not the parts of one.
fn is_list_of_cubes(json: &str) -> bool {
    let Some(mut rest) = json.trim_start().strip_prefix('[') else { return false };
    let mut items = std::iter::from_fn(|| {
        let json = without_separators(rest);
        let mut values = Deserializer::from_str(json).into_iter::<Value>();
        let item = values.next()?.ok()?;
        rest = &json[values.byte_offset()..];
        Some(item)
    });
    items.any(|item| json::is_cube(&item))
}

fn without_separators(json: &str) -> &str {
    json.trim_start_matches(|next: char| next == ',' || next.is_ascii_whitespace())
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
