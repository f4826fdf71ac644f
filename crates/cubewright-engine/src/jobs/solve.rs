//! Short solutions, and shortest ones with a running report.

use std::time::Duration;

use cubewright::cube::Stickers;
use cubewright::solve::{self, Limits, Progress, Solution};
use serde::{Deserialize, Serialize};

use super::{Context, Request, to_json};
use crate::Error;

/// The time for a shortest solution with an optimal table, and without one, when more would not help.
const TIME_WITH_TABLE: Duration = Duration::from_secs(15 * 60);
const TIME_WITHOUT_TABLE: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Solve {
    facelets: Stickers,
    /// Stop at the first solution of this many moves or fewer.
    #[cfg_attr(test, ts(optional))]
    max_length: Option<usize>,
}

impl Request for Solve {
    type Answer = Solution;

    /// With no time limit, the solver bounds its own effort: milliseconds, and seconds at worst.
    fn answer(self, context: &Context) -> Result<Solution, Error> {
        let limits = self.max_length.into_iter().fold(context.limits.clone(), Limits::max_length);
        best(context, &self.facelets, &solve::Request::new(), &limits)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Shortest {
    facelets: Stickers,
}

/// What a search for a shortest solution has learned.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Report {
    progress: Progress,
    /// Whether the search has an optimal table, without which it proves only short solutions.
    table: bool,
}

impl Request for Shortest {
    type Answer = Solution;

    const IS_LONG: bool = true;

    fn answer(self, context: &Context) -> Result<Solution, Error> {
        let (solver, report) = (context.engine.solver.clone(), context.report.clone());
        let time = if solver.has_optimal_table() { TIME_WITH_TABLE } else { TIME_WITHOUT_TABLE };
        let limits = context.limits.clone().time(time).on_progress(move |progress| {
            // A table that was there at the start may since have turned out to be damaged.
            report(to_json(&Report {
                progress: progress.clone(),
                table: solver.has_optimal_table(),
            }));
        });
        best(context, &self.facelets, &solve::Request::new().optimal(true), &limits)
    }
}

fn best(
    context: &Context,
    cube: &Stickers,
    request: &solve::Request,
    limits: &Limits,
) -> Result<Solution, Error> {
    Ok(context.engine.solver.solve(cube, request, limits)?.best().clone())
}
