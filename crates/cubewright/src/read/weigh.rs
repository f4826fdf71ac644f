//! The one step that chooses among the readings that an input allows.
//!
//! Each reading gets a cost, which is how surprising the input would be if that reading were meant.
//! Evidence for a reading lowers its cost. The cheapest is the answer only if every reading that gives
//! another cube costs [`MARGIN`] more. Otherwise the input is refused with an [`Ambiguity`].

use std::fmt;

use serde::Serialize;

use super::{Layout, Reading};
use crate::cube::{Sequence, Size, Stickers};

pub(crate) type Cost = i32;

/// The lead with which a reading wins.
pub(crate) const MARGIN: Cost = 3;

/// The cheapest reading and those that it does not clearly beat, the cheapest first.
pub(crate) fn leaders<T>(readings: impl IntoIterator<Item = (Cost, T)>) -> Vec<(Cost, T)> {
    let mut readings = Vec::from_iter(readings);
    let lowest = readings.iter().map(|&(cost, _)| cost).min().unwrap_or(0);
    readings.retain(|&(cost, _)| cost < lowest + MARGIN);
    readings.sort_by_key(|&(cost, _)| cost);
    readings
}

/// The cube on which some leading readings agree.
pub(super) fn decide(leaders: Vec<Choice>) -> Result<Reading, Ambiguity> {
    let mut readings: Vec<Choice> = Vec::new();
    for choice in leaders {
        let is_same =
            |other: &Choice| choice.facelets.is_some() && other.facelets == choice.facelets;
        if !readings.iter().any(is_same) {
            readings.push(choice);
        }
    }
    match &readings[..] {
        [Choice { reading: Some(reading), .. }] => Ok(reading.clone()),
        _ => Err(Ambiguity::among(readings)),
    }
}

/// The readings of a text in which nothing decides among them.
///
/// It prints as one line that names each, and how to choose it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ambiguity {
    readings: Vec<Choice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    layouts: Vec<Layout>,
}

/// One of the readings of an ambiguous text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    description: String,
    choose: String,
    size: Option<Size>,
    facelets: Option<Stickers>,
    moves: Option<Sequence>,
    #[serde(skip)]
    reading: Option<Reading>,
}

impl Ambiguity {
    pub(super) fn among(readings: Vec<Choice>) -> Ambiguity {
        let layouts = readings.iter().filter_map(|choice| choice.reading()?.layout()).collect();
        Ambiguity { readings, layouts }
    }

    /// The readings, the likeliest first.
    pub fn choices(&self) -> &[Choice] {
        &self.readings
    }
}

impl Choice {
    /// `choose` says how to get this reading without being asked.
    pub(super) fn new(description: String, choose: String, reading: Option<Reading>) -> Choice {
        let facelets = reading.as_ref().map(|reading| reading.stickers().clone());
        let moved = reading.as_ref().filter(|reading| reading.layout().is_none());
        let (size, moves) = (facelets.as_ref().map(Stickers::size), moved.map(Reading::sequence));
        Choice { description, choose, size, facelets, moves, reading }
    }

    /// A phrase to follow "read", such as "as a 4x4".
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The cube. There is none if the text would be for another puzzle, or be several cubes.
    pub fn reading(&self) -> Option<&Reading> {
        self.reading.as_ref()
    }
}

impl fmt::Display for Ambiguity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this can be read")?;
        for (index, Choice { description, choose, .. }) in self.readings.iter().enumerate() {
            let joint = match index {
                0 => "",
                _ if index + 1 == self.readings.len() => ", or",
                _ => ",",
            };
            write!(f, "{joint} {description} ({choose})")?;
        }
        Ok(())
    }
}
