//! The cubes in a JSON value, at any depth and under any key, in the order in which it has them.

use serde_json::{Map, Value};

use super::cstimer;
use super::fields::{self, Name, Picker};
use super::json_cube::{Cube, as_text};
use crate::read::evidence::{Evidence, Label, Source};
use crate::read::form::line::{self, Content};
use crate::read::puzzle::Puzzle;

/// Looks through values, and remembers the keys under which it has found cubes.
#[derive(Debug, Default)]
pub(super) struct Finder {
    picker: Picker,
}

impl Finder {
    /// None if the value is not a holder of cubes, though it may itself be one cube's stickers.
    pub(super) fn cubes(&mut self, value: &Value) -> Vec<Cube> {
        match value {
            Value::Object(fields) => {
                cstimer::cubes(fields).unwrap_or_else(|| self.in_object(fields))
            }
            Value::Array(items) if is_list_of_moves(items) => {
                vec![Cube::new(Vec::from_iter(items.iter().map(as_text)).join(" "))]
            }
            Value::Array(items) => self.in_list(items, false),
            _ => Vec::new(),
        }
    }

    /// The cubes in a value that should have one, or else the value itself.
    fn in_item(&mut self, item: &Value) -> Vec<Cube> {
        let cubes = self.cubes(item);
        if cubes.is_empty() { vec![Cube::new(as_text(item))] } else { cubes }
    }

    /// In a list of texts, each is a cube if any is. Any other list is a row, or a list of records.
    fn in_list(&mut self, items: &[Value], are_cubes: bool) -> Vec<Cube> {
        let is_cube =
            |item: &Value| item.as_str().is_some_and(|it| Content::of(it) >= Content::Flawed);
        let is_time = |item: &Value| {
            item.as_str().is_none_or(|it| it.starts_with(char::is_numeric) && !is_cube(item))
        };
        let are_all_cubes = are_cubes || !items.iter().any(is_time) && items.iter().any(is_cube);
        let mut cubes = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let found =
                if are_all_cubes || is_cube(item) { self.in_item(item) } else { self.cubes(item) };
            cubes.extend(
                found.into_iter().map(|it| Cube { place: format!("[{index}]{}", it.place), ..it }),
            );
        }
        cubes
    }

    fn in_object(&mut self, fields: &Map<String, Value>) -> Vec<Cube> {
        let is_given = |(key, value): &(&String, &Value)| match value {
            Value::Null => key.eq_ignore_ascii_case("scramble"),
            _ => !value.as_array().is_some_and(Vec::is_empty),
        };
        let given = fields.iter().filter(is_given);
        let (names, values): (Vec<Name>, Vec<&Value>) =
            given.map(|(key, it)| (Name::new(key), it)).unzip();
        let mut inner =
            Vec::from_iter(names.iter().zip(&values).map(|(name, it)| self.in_field(name, it)));
        let picked = self.picker.pick(&names, |at| match values[at] {
            _ if !inner[at].is_empty() => Content::Cube,
            Value::String(text) => Content::of(text),
            // Stickers may be a list, or an object of faces.
            value if names[at].is_usual() && !value.is_number() => Content::of(&value.to_string()),
            _ => Content::Empty,
        });
        let label = label(&names, &values, &picked);
        let mut cubes = Vec::new();
        for at in picked {
            let (name, found) = (&names[at], std::mem::take(&mut inner[at]));
            let found = if found.is_empty() { vec![Cube::new(as_text(values[at]))] } else { found };
            let keyed =
                Puzzle::plainly_named(name.text()).map(|it| Label::new(it, Source::Heading));
            for mut cube in found {
                // The nearest label counts.
                let Evidence { label: own, is_scramble, .. } = &mut cube.evidence;
                *own = own.take().or_else(|| keyed.clone()).or_else(|| label.clone());
                *is_scramble |= name.is_scramble();
                cube.place = format!(".{}{}", name.text(), cube.place);
                cubes.push(cube);
            }
        }
        cubes
    }

    /// A key such as `scrambles` or `2x2` vouches for moves that have no prime or half turn.
    fn in_field(&mut self, name: &Name, value: &Value) -> Vec<Cube> {
        let vouches = || name.is_for_moves() || Puzzle::plainly_named(name.text()).is_some();
        let is_moves = |item: &Value| {
            item.as_str().is_some_and(|it| it.contains(' ') && line::is_like_moves(it))
        };
        match value.as_array() {
            Some(items) if items.iter().all(is_moves) && vouches() => self.in_list(items, true),
            _ => self.cubes(value),
        }
    }
}

/// The puzzle that an object's other fields name. If the cubes lie in further objects, it is a
/// session or the like, and no record.
fn label(names: &[Name], values: &[&Value], picked: &[usize]) -> Option<Label> {
    let holds_objects = |&at: &usize| values[at].is_object() || values[at][0].is_object();
    let source = if picked.iter().all(holds_objects) { Source::Session } else { Source::Record };
    let is_name = |&at: &usize| {
        values[at].is_string() || values[at].is_number() && names[at].may_name_puzzle()
    };
    let others = (0..names.len()).filter(|at| !picked.contains(at)).filter(is_name);
    let texts = Vec::from_iter(others.map(|at| (&names[at], as_text(values[at]))));
    fields::label(texts.iter().map(|(name, text)| (*name, text.as_str())), source)
}

/// Whether an item makes its list one of cubes, rather than of stickers, faces or moves.
pub(super) fn is_cube(item: &Value) -> bool {
    match item {
        Value::String(text) => Content::of(text) >= Content::Flawed,
        Value::Array(items) if items.iter().all(Value::is_string) => is_list_of_moves(items),
        _ => !Finder::default().cubes(item).is_empty(),
    }
}

/// Whether some text, which need not be valid JSON, has a scramble or a key for cubes.
pub(super) fn names_cubes(json: &str) -> bool {
    let is_key = |key: &str| {
        Name::new(key).is_usual()
            || key == "session1"
            || json.starts_with('{') && Content::of(key) == Content::Cube
    };
    json.split('"').skip(1).step_by(2).take(1000).any(is_key)
}

fn is_list_of_moves(items: &[Value]) -> bool {
    let words: Option<Vec<&str>> = items.iter().map(Value::as_str).collect();
    words.is_some_and(|words| line::are_single_moves(&words))
}
