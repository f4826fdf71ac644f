//! Where a solution is to end: `--to`, `--goal` and `--turns`.

use cubewright::cube::{Cube, Size, Stickers};
use cubewright::patterns;
use cubewright::read::Reader;
use cubewright::scheme::Scheme;
use cubewright::solve::goal::{Goal, Turns};

use crate::output::{self, Failure};

#[derive(Debug, clap::Args)]
pub struct TargetArgs {
    /// End at a named pattern, a cube made by moves, or stickers, with ? for any colour
    #[arg(long, value_name = "TARGET", conflicts_with = "goal")]
    to: Option<String>,

    /// Solve only cross, xcross, eo, eoline or first-block; cross:U builds on top
    #[arg(long, value_name = "NAME")]
    goal: Option<Goal>,

    /// Turn only these faces, such as R,U
    #[arg(long, value_name = "LIST")]
    turns: Option<Turns>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Target {
    /// One cube, with any turns: a job for the main solver.
    Cube(Cube),
    Goal(Goal, Turns),
}

impl Default for Target {
    fn default() -> Target {
        Target::Cube(Cube::SOLVED)
    }
}

impl Target {
    /// Whether a cube has arrived.
    pub fn is_met(&self, stickers: &Stickers) -> bool {
        match (self, Cube::try_from(stickers)) {
            (Target::Cube(target), Ok(cube)) => cube == *target,
            (Target::Goal(goal, _), Ok(cube)) => goal.is_met(&cube),
            (_, Err(_)) => stickers.is_solved(),
        }
    }
}

impl TargetArgs {
    pub fn read(self, scheme: &Scheme) -> Result<Target, Failure> {
        let goal = match (self.goal, self.to) {
            (Some(goal), _) => goal,
            (None, Some(text)) => read_goal(&text, scheme)?,
            (None, None) => Cube::SOLVED.into(),
        };
        Ok(match (goal.target(), self.turns.unwrap_or_default()) {
            (Some(cube), Turns::ALL) => Target::Cube(cube),
            (_, turns) => Target::Goal(goal, turns),
        })
    }
}

fn read_goal(text: &str, scheme: &Scheme) -> Result<Goal, Failure> {
    let refused = |why: &dyn std::fmt::Display| Failure::new("target", format_args!("--to: {why}"));
    let reader = Reader::new().with_size(Some(Size::THREE)).with_scheme(scheme.clone());
    if text.contains('?') {
        let partial = reader.read_partial(text).map_err(|error| refused(&error))?;
        return Goal::from_stickers(partial.colors()).map_err(|error| refused(&error));
    }
    let stickers = match patterns::find(text) {
        Ok(pattern) => pattern.stickers(Size::THREE),
        Err(unknown) => {
            let is_name = text.len() < 40 && !text.contains(char::is_uppercase);
            let reading = reader.read(text);
            let reading =
                reading.map_err(|error| refused(if is_name { &unknown } else { &error }))?;
            reading.notes().iter().for_each(|note| output::note(format_args!("--to: {note}")));
            reading.stickers().clone()
        }
    };
    Cube::try_from(&stickers).map(Goal::from).map_err(|fault| refused(&fault))
}
