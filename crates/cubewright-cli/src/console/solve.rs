//! `solve`: finding a solution to follow.

use cubewright::cube::Stickers;
use cubewright::solve::{Limits, Request, Solution, SolveError};
use cubewright_engine::Given;
use cubewright_engine::jobs::{Solve, SolveOptions};

use super::guide::Guide;
use super::playback::Playback;
use super::screen::{BOLD, counted};
use super::{Console, Outcome, refusal};
use crate::output::Failure;
use crate::{interrupt, progress, store};

impl Console {
    pub(super) fn solve(&mut self, kind: &str) -> Outcome {
        let wants_shortest = match kind.trim_start_matches('-').to_lowercase().as_str() {
            "" => false,
            "shortest" | "optimal" => true,
            _ => return Err(refusal("type `solve`, or `solve shortest`")),
        };
        let start = self.history.cube().clone();
        if start.is_solved() {
            self.screen.say("The cube is solved already.");
            return Ok(());
        }
        let solution = self.search(&start, wants_shortest)?;
        self.screen.say(summary(&solution, wants_shortest));
        self.begin_guide(Guide::Solution(Playback::new(&start, solution.moves().clone())))
    }

    /// The solution asked for, or the best that is known when the search ends early.
    fn search(&mut self, cube: &Stickers, optimal: bool) -> Result<Solution, Failure> {
        if optimal && self.keyboard.is_terminal() {
            self.screen.say("Searching. Ctrl-C takes the best solution so far.");
        }
        let options =
            SolveOptions { request: Request::new().optimal(optimal), ..Default::default() };
        let plan = options.plan(&self.settings.scheme)?;
        let cube = Given::new(cube.clone(), self.settings.scheme.clone());
        let limits = Limits::new().threads(plan.threads).cancel(&interrupt::switch());
        let (limits, spinner) = progress::watch(limits);
        let outcome = store::engine().ask(Solve { cube, plan: &plan }, &limits);
        drop(spinner);
        match &outcome {
            Ok(solved) => Ok(solved.solutions.best().clone()),
            Err(error)
                if let Some(SolveError::TableNeeded { table, best, .. }) = error.unsolved() =>
            {
                let command = store::command(*table);
                self.screen.say(format!("A proof for this cube takes a table: run {command}."));
                Ok(best.clone())
            }
            Err(error) => Err(error.clone().into()),
        }
    }
}

fn summary(solution: &Solution, tells_bound: bool) -> String {
    let length = counted(solution.length(), "move");
    let title = if solution.is_optimal() {
        format!("A shortest solution, {length}")
    } else if tells_bound {
        format!("The best found, {length} (no solution has under {})", solution.lower_bound())
    } else if solution.used_small_tables() {
        format!("A solution, {length} (the small tables take more moves than the large)")
    } else {
        format!("A solution, {length}")
    };
    format!("{title}:\n{BOLD}{}{BOLD:#}", solution.moves())
}
