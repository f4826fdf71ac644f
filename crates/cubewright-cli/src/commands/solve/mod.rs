//! `cubewright solve`.

mod engine;
mod resume;
mod target;

use std::path::PathBuf;

use cubewright::cube::{Cube, Size, Stickers};
use cubewright::solve::goal::Goal;
use cubewright::solve::pocket::{Metric, Pocket};
use cubewright::solve::{Limits, Solution, SolveError};
use serde::Serialize;
use serde_json::json;

use self::engine::{Engine, Place};
pub use self::engine::{SearchArgs, TableChoice};
use self::target::{Target, TargetArgs};
use crate::batch::{Batch, Entry};
use crate::input::{CubeArgs, Input};
use crate::output::{Answer, Failure, Format, Status};
use crate::{interrupt, progress, settings};

/// Between the solutions of one cube, where they have to share a line.
const SEPARATOR: &str = " | ";

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    cube: CubeArgs,

    #[command(flatten, next_help_heading = "Search")]
    search: SearchArgs,

    /// List every shortest solution
    #[arg(long)]
    all: bool,

    /// Count a 2x2's half turn as one move (htm) or two (qtm)
    #[arg(long, value_enum, default_value = "htm")]
    metric: MetricName,

    /// Add a batch's answers to this file, skipping the cubes that it already answers
    #[arg(long, value_name = "PATH")]
    resume: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Other goals")]
    target: TargetArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum MetricName {
    Htm,
    Qtm,
}

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    let scheme = settings::load()?.scheme;
    let target = args.target.read(&scheme)?;
    let mut entries = args.cube.entries(&scheme)?;
    let total = entries.size_hint().1.unwrap_or(0);
    let job = Job {
        engine: Engine::new(&args.search, args.all, total)?,
        limits: args.search.limits().cancel(&interrupt::switch()),
        target,
        all: args.all,
        metric: if args.metric == MetricName::Qtm { Metric::QuarterTurn } else { Metric::HalfTurn },
        format,
    };
    let reopen = |path| resume::reopen(path, &mut entries, &job.target, format);
    let resumed = args.resume.as_deref().map(reopen).transpose()?;
    let placed = entries.enumerate().map(|(index, Entry { line, value })| {
        let place = Place { index, is_alone: line.is_none() };
        Entry { line, value: value.map(|input| (place, input)) }
    });
    let batch = Batch { format, threads: args.search.threads.get() };
    let answer = |(place, input), threads| job.answer(place, input, threads);
    match resumed {
        Some((file, earlier)) => Ok(batch.run_into(file, placed, answer)?.max(earlier)),
        None => batch.run(placed, answer),
    }
}

/// What is asked of every cube.
struct Job {
    engine: Engine,
    limits: Limits,
    target: Target,
    all: bool,
    metric: Metric,
    format: Format,
}

#[derive(Serialize)]
struct Solved<'a> {
    #[serde(flatten)]
    first: &'a Solution,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<&'a [String]>,
}

impl Job {
    fn answer(&self, place: Place, input: Input, threads: usize) -> Result<Answer, Failure> {
        let reading = input.legal()?;
        let stickers = reading.stickers();
        let solutions = match stickers.size() {
            Size::TWO => self.pocket(stickers)?,
            Size::THREE => self.three(stickers, place, &self.limits.clone().threads(threads))?,
            size => {
                let message = format_args!("a {size} cannot be solved yet, only a 2x2 or a 3x3");
                return Err(Failure::new("unsupported-size", message));
            }
        };
        let texts = || -> Vec<String> { solutions.iter().map(|s| s.moves().to_string()).collect() };
        let (first, all) = (&solutions[0], self.all.then(texts));
        let solved = Solved { first, solutions: all.as_deref() };
        let plain = || texts().join(if place.is_alone { "\n" } else { SEPARATOR });
        let answer = Answer::new(self.format, &solved, plain).with_notes(reading.notes());
        Ok(answer.with_notes(self.remark(first, place)))
    }

    fn pocket(&self, stickers: &Stickers) -> Result<Vec<Solution>, Failure> {
        if self.target != Target::default() {
            return Err(Failure::new(
                "unsupported-size",
                "--to, --goal and --turns are for the 3x3",
            ));
        }
        let pocket =
            Pocket::try_from(stickers).map_err(|fault| Failure::new("illegal-cube", fault))?;
        Ok(if self.all {
            pocket.solve_all(self.metric, &self.limits)?
        } else {
            vec![pocket.solve(self.metric, &self.limits)?]
        })
    }

    fn three(
        &self,
        stickers: &Stickers,
        place: Place,
        limits: &Limits,
    ) -> Result<Vec<Solution>, Failure> {
        if self.metric != Metric::HalfTurn {
            return Err(Failure::new("unsupported-size", "--metric qtm is for the 2x2"));
        }
        let cube = Cube::try_from(stickers).map_err(|fault| Failure::new("illegal-cube", fault))?;
        match &self.target {
            Target::Cube(target) => self.engine.solve(&(target.inverse() * cube), place, limits),
            Target::Goal(goal, turns) => {
                let watched = place.is_alone.then(|| progress::watch(limits.clone()));
                let limits = watched.as_ref().map_or(limits, |(limits, _)| limits);
                Ok(if self.all {
                    Goal::all_shortest(goal, &cube, *turns, limits)?
                } else {
                    vec![Goal::shortest(goal, &cube, *turns, limits)?]
                })
            }
        }
    }

    /// What a person might otherwise wonder about.
    fn remark(&self, solution: &Solution, place: Place) -> Option<String> {
        let (length, bound) = (solution.length(), solution.lower_bound());
        if solution.is_optimal() {
            let is_obscure = length == 0 && place.is_alone && self.format == Format::Plain;
            return is_obscure.then(|| "the cube needs no moves".into());
        }
        (self.engine.proves() || interrupt::switch().is_cancelled()).then(|| {
            format!(
                "stopped early: this has {length} moves, and no solution has fewer than {bound}"
            )
        })
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Failure {
        let SolveError::GaveUp { lower_bound, best, .. } = &error else {
            return Failure::new(error.kind(), error);
        };
        let advice =
            if interrupt::switch().is_cancelled() { "" } else { " (--time allows longer)" };
        with_best(Failure::new(error.kind(), format_args!("{error}{advice}")), *lower_bound, best)
    }
}

/// A failure, with what the search had found when it stopped.
fn with_best(failure: Failure, lower_bound: usize, best: &Option<Solution>) -> Failure {
    let failure = failure.with_fields(&json!({ "lower_bound": lower_bound, "best": best }));
    match best {
        Some(best) => {
            let (length, moves) = (best.length(), best.moves());
            failure.with_details(format_args!("the best found has {length} moves: {moves}"))
        }
        None => failure,
    }
}
