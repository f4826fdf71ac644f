//! JSON that holds cubes: a list of them, this program's own answers, or csTimer's backup.

use serde_json::{Map, Value};

use super::lines::{LONGEST_LINE, Line};
use super::{FileError, prose, table};
use crate::read::text::{self, FEWEST_STICKERS};

/// The lines of a JSON value so far.
#[derive(Debug)]
pub(super) struct Document {
    line: Line,
    open_brackets: isize,
}

impl Document {
    /// The document that starts on this line: one that opens with a lone bracket, or that is all on
    /// this line and holds cubes.
    pub(super) fn starting_with(line: &Line) -> Option<Document> {
        let open_brackets = match line.text.trim() {
            "[" | "{" => 1,
            text if text.starts_with(['[', '{']) && cubes(text) != Ok(None) => 0,
            _ => return None,
        };
        Some(Document { line: line.clone(), open_brackets })
    }

    pub(super) fn and(mut self, next: &Line) -> Document {
        // No string spans lines, so the text outside strings is every other piece between quotes.
        let unescaped = next.text.replace("\\\\", "").replace("\\\"", "");
        for outside in unescaped.split('"').step_by(2) {
            self.open_brackets += outside.matches(['[', '{']).count() as isize;
            self.open_brackets -= outside.matches([']', '}']).count() as isize;
        }
        self.line.text.extend(["\n", &next.text]);
        self
    }

    pub(super) fn is_closed(&self) -> bool {
        self.open_brackets <= 0
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.line.text.len() > LONGEST_LINE
    }

    pub(super) fn into_line(self) -> Line {
        self.line
    }
}

/// The cubes in some JSON. `None` if the text is itself one cube, which need not be strict JSON.
pub(super) fn cubes(json: &str) -> Result<Option<Vec<String>>, FileError> {
    let names_cube = || json.split('"').skip(1).step_by(2).any(|key| table::rank(key).is_some());
    match serde_json::from_str(json) {
        Ok(value) => Ok(in_value(&value).filter(|cubes| !cubes.is_empty())),
        Err(error) if names_cube() => Err(FileError::Json(error.to_string())),
        Err(_) => Ok(None),
    }
}

fn in_value(value: &Value) -> Option<Vec<String>> {
    match value {
        Value::Object(fields) => in_named_field(fields).or_else(|| in_sessions(fields)),
        Value::Array(items) if is_list_of_moves(items) => {
            Some(vec![items.iter().map(as_text).collect::<Vec<_>>().join(" ")])
        }
        Value::Array(items) => {
            let is_cube = |item: &Value| match item {
                Value::String(text) => is_whole_cube(text),
                _ => item.is_object() && in_value(item).is_some(),
            };
            let each = |item| in_value(item).unwrap_or_else(|| vec![as_text(item)]);
            items.iter().any(is_cube).then(|| items.iter().flat_map(each).collect())
        }
        _ => None,
    }
}

/// Whether a list is one sequence, a move to an item, rather than stickers or several cubes.
fn is_list_of_moves(items: &[Value]) -> bool {
    items.iter().all(|item| item.as_str().is_some_and(prose::is_one_move))
        && items.iter().filter_map(Value::as_str).any(text::has_move_marks)
}

/// Whether a string in a list is a cube, rather than a face, a row or a sticker.
fn is_whole_cube(text: &str) -> bool {
    let count = text::count_symbols(text);
    text::has_move_marks(text) || count >= FEWEST_STICKERS && count.isqrt().pow(2) != count
}

fn in_named_field(fields: &Map<String, Value>) -> Option<Vec<String>> {
    let ranked = fields.iter().filter_map(|(name, value)| Some((table::rank(name)?, value)));
    let (_, value) = ranked.filter(|(_, value)| !value.is_null()).min_by_key(|&(rank, _)| rank)?;
    in_value(value).or_else(|| Some(vec![as_text(value)]))
}

/// csTimer's backup: `{"session1": [[time, scramble, comment, date], ...], ...}`.
fn in_sessions(fields: &Map<String, Value>) -> Option<Vec<String>> {
    let number = |name: &str| name.strip_prefix("session")?.parse::<usize>().ok();
    let mut sessions: Vec<(usize, &Vec<Value>)> =
        fields.iter().filter_map(|(name, solves)| number(name).zip(solves.as_array())).collect();
    sessions.sort_by_key(|&(number, _)| number);
    let solves = sessions.iter().flat_map(|(_, solves)| *solves);
    (!sessions.is_empty()).then(|| solves.map(|solve| as_text(&solve[1])).collect())
}

fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
