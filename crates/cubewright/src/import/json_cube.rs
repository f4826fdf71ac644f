//! What the readers of JSON find.

use serde_json::Value;

use crate::read::evidence::Evidence;

/// The text of a cube in a JSON value.
#[derive(Debug)]
pub(super) struct Cube {
    pub(super) text: String,
    pub(super) evidence: Evidence,
    /// Where it is, such as `.solves[4].scramble`.
    pub(super) place: String,
}

impl Cube {
    pub(super) fn new(text: String) -> Cube {
        Cube { text, evidence: Evidence::default(), place: String::new() }
    }
}

pub(super) fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    }
}
