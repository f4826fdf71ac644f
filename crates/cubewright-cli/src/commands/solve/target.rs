//! Where a solution is to end: `--to` and `--goal`, and on which side.

use cubewright::scheme::Scheme;
use cubewright::solve::Request;
use cubewright::solve::goal::{Goal, GoalError};
use cubewright_engine::Target;

use super::Question;
use crate::output::{self, Failure};

#[derive(Debug, clap::Args)]
pub struct TargetArgs {
    /// End at a named pattern, a cube made by moves, or stickers, with ? for any colour
    #[arg(long, value_name = "TARGET", conflicts_with = "goal")]
    to: Option<String>,

    /// Solve only cross, xcross, eo, eoline, first-block, dr, htr, 222 or 223; say where as in
    /// cross:U, cross:white, eo-rl, 222-ufr or dr-all
    #[arg(long, value_name = "NAME", value_parser = named_goal)]
    goal: Option<(String, Goal)>,

    /// Reach the goal on the inverse of the cube, and write those moves in ^(…)
    #[arg(long, requires = "goal", conflicts_with_all = ["to", "resume"])]
    inverse: bool,

    /// Reach the goal on the cube, on its inverse, or with one switch between them
    #[arg(long, requires = "goal", conflicts_with_all = ["to", "resume", "inverse"])]
    niss: bool,
}

impl TargetArgs {
    /// Adds these flags to a question.
    pub fn ask(&self, question: Question) -> Question {
        let goal = self.goal.as_ref().map(|(name, _)| name.clone());
        Question { to: self.to.clone(), goal, ..question }
    }

    /// Whether the goal can be met in several places.
    pub fn has_choices(&self) -> bool {
        self.goal.as_ref().is_some_and(|(_, goal)| goal.has_choices())
    }

    /// A request that ends where these flags say.
    pub fn apply(self, request: Request, scheme: &Scheme) -> Result<Request, Failure> {
        let goal = self
            .to
            .map(|text| read_goal(&text, scheme))
            .transpose()?
            .or(self.goal.map(|(_, goal)| goal));
        Ok(goal.into_iter().fold(request, Request::goal).inverse(self.inverse).niss(self.niss))
    }
}

fn named_goal(name: &str) -> Result<(String, Goal), GoalError> {
    Ok((name.to_ascii_lowercase(), name.parse()?))
}

fn read_goal(text: &str, scheme: &Scheme) -> Result<Goal, Failure> {
    let target = Target::read(text, scheme)
        .map_err(|error| Failure::new(error.kind(), format_args!("--to: {error}")))?;
    target.notes.iter().for_each(|note| output::note(format_args!("--to: {note}")));
    Ok(target.goal)
}
