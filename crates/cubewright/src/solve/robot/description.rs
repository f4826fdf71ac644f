//! A robot's description, as it is written.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::Deserialize;

use super::Robot;
use crate::cube::turn::{Turn, tidied};
use crate::cube::{Face, Layers, Sequence, Size};
use crate::solve::RobotError;
use crate::solve::cost::Step;
use crate::{import, notation};

const VERSION: i64 = 1;
const MOST_BYTES: usize = 100_000;
const MOST_ACTIONS: usize = 200;
const MOST_MOVES: usize = 20;
const LONGEST_MS: u32 = 60_000;

/// One thing that a robot can do.
#[derive(Debug)]
pub(super) struct Action {
    pub(super) name: String,
    pub(super) ms: u32,
    /// What it does, in face turns and rotations.
    pub(super) moves: Sequence,
    /// The faces that it turns, named as the cube is held before it.
    pub(super) step: Option<Step>,
    /// For each side afterwards, the side that it came from.
    pub(super) sources: [Face; 6],
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "version")]
    _version: i64,
    actions: BTreeMap<String, WrittenAction>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"an action such as { moves = "R", ms = 80 }"#)]
struct WrittenAction {
    moves: String,
    ms: u32,
}

/// The text of a file, or a little more than is allowed of a longer one.
pub(super) fn load(path: &Path) -> Result<String, RobotError> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|it| it.take(4 * MOST_BYTES as u64).read_to_end(&mut bytes));
    let names = Robot::NAMES.join(", ");
    read.map(|_| import::decode(&bytes)).map_err(|cause| {
        RobotError(format!(
            "cannot read {}: {cause}; the robots built in are {names}",
            path.display()
        ))
    })
}

pub(super) fn read(text: &str) -> Result<Vec<Action>, RobotError> {
    let refused = |why: String| Err(RobotError(why));
    if text.len() > MOST_BYTES {
        return refused(format!("a robot's description has at most {MOST_BYTES} bytes"));
    }
    let malformed = |error: toml::de::Error| {
        let line = text[..error.span().map_or(0, |span| span.start)].split('\n').count();
        RobotError(format!("line {line} of the robot's description: {}", error.message()))
    };
    match toml::from_str::<Versioned>(text).map_err(malformed)?.version {
        Some(VERSION) => {}
        Some(other) => {
            return refused(format!(
                "the robot's description is of version {other}, and only {VERSION} is known"
            ));
        }
        None => return refused(format!("a robot's description begins with `version = {VERSION}`")),
    }
    let Written { actions, .. } = toml::from_str(text).map_err(malformed)?;
    if actions.len() > MOST_ACTIONS {
        return refused(format!("a robot has at most {MOST_ACTIONS} actions"));
    }
    let checked = |(name, written): (String, WrittenAction)| {
        action(&name, &written).map_err(|why| RobotError(format!("the action {name:?}: {why}")))
    };
    actions.into_iter().map(checked).collect()
}

fn action(name: &str, &WrittenAction { ref moves, ms }: &WrittenAction) -> Result<Action, String> {
    let is_plain = |letter: char| letter.is_alphanumeric() || letter.is_ascii_punctuation();
    if !(1..=32).contains(&name.chars().count()) || !name.chars().all(is_plain) {
        return Err("a name is one word of at most 32 letters, digits and punctuation marks".into());
    }
    if !(1..=LONGEST_MS).contains(&ms) {
        return Err(format!("its time is from 1 to {LONGEST_MS} ms"));
    }
    let written = notation::parse(moves, Size::THREE).map_err(|error| error.to_string())?;
    if written.len() > MOST_MOVES {
        return Err(format!("it has more than {MOST_MOVES} moves"));
    }
    let moves: Sequence =
        written.iter().flat_map(|&step| notation::about_the_centers(step)).collect();
    let still = notation::without_rotations(&moves, Size::THREE);
    let turns = tidied(still.iter().map(|step| Turn::new(step.side(), step.amount())));
    if turns.iter().any(|turn| turn.face().axis() != turns[0].face().axis()) {
        return Err("it turns faces that are not opposite; make two actions of it".into());
    }
    let rotations = moves.iter().rev().filter(|step| step.layers() == Layers::All);
    let source = |side| rotations.clone().fold(side, |side, step| step.inverse().carries(side));
    let sources = Face::ALL.map(source);
    Ok(Action { name: name.into(), ms, step: Step::of(turns), sources, moves })
}
