//! Chooses the table for a 3x3, and loads it only when that pays.

use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use cubewright::cube::Cube;
use cubewright::solve::{Limits, Solution, SolveError, Solver, Table};

use super::with_best;
use crate::batch::Threads;
use crate::offer::Offer;
use crate::output::Failure;
use crate::{interrupt, progress, store};

/// About how long the `fast` table takes to load.
const LOADING: Duration = Duration::from_millis(500);
/// Solutions of up to this length are found sooner than any optimal table is loaded.
const QUICK_LENGTH: usize = 13;

/// The flags that steer a search.
#[derive(Clone, Debug, clap::Args)]
pub struct SearchArgs {
    /// Stop at the first solution of this many moves or fewer
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,

    /// Search for this long a cube, such as 10ms or 2s
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    time: Option<Duration>,

    /// Prove that the solution is a shortest one
    #[arg(long)]
    pub optimal: bool,

    /// Use this table; small is built in [default: the best built one for the job]
    #[arg(long, value_name = "NAME", value_parser = table_choice())]
    pub table: Option<TableChoice>,

    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableChoice {
    Small,
    Large(Table),
}

fn table_choice() -> impl TypedValueParser<Value = TableChoice> {
    let names = ["small"].into_iter().chain(Table::ALL.iter().map(|table| table.name()));
    PossibleValuesParser::new(names)
        .map(|name| name.parse().map_or(TableChoice::Small, TableChoice::Large))
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    humantime::parse_duration(text)
        .map_err(|_| "give a number and a unit, such as 10ms, 2s or 5min")
}

impl SearchArgs {
    /// The limits on length and time.
    pub fn limits(&self) -> Limits {
        let limits = self.max_length.map_or_else(Limits::new, |n| Limits::new().max_length(n));
        self.time.into_iter().fold(limits, Limits::time)
    }

    /// About how long the small tables take for a random cube.
    fn cost(&self) -> Duration {
        let to_find = match self.max_length {
            None => self.time.unwrap_or(Duration::from_millis(5)),
            Some(..=13 | 20..) => Duration::from_millis(1),
            Some(19) => Duration::from_millis(20),
            Some(_) => Duration::from_secs(1),
        };
        to_find.min(self.time.unwrap_or(Duration::MAX))
    }
}

impl TableChoice {
    pub fn load(self) -> Result<Solver, Failure> {
        match self {
            TableChoice::Small => Ok(Solver::new()),
            TableChoice::Large(table) => Ok(store::load(table)?),
        }
    }
}

/// Where a cube comes among the inputs.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub index: usize,
    /// Whether it was given as an argument, and is no part of a batch.
    pub is_alone: bool,
}

#[derive(Debug)]
pub struct Engine {
    args: SearchArgs,
    all: bool,
    /// How many cubes are known to be coming.
    total: usize,
    /// The solver with a large table, once one has been looked for.
    large: OnceLock<Option<Solver>>,
}

impl Engine {
    pub fn new(args: &SearchArgs, all: bool, total: usize) -> Result<Engine, Failure> {
        let engine = Engine { args: args.clone(), all, total, large: OnceLock::new() };
        match args.table {
            Some(TableChoice::Large(table)) if table.is_optimal() && !engine.proves() => {
                Err(Failure::usage(format_args!("the table {table} is for --optimal")))
            }
            Some(choice) => Ok(Engine { large: Some(choice.load()?).into(), ..engine }),
            None => Ok(engine),
        }
    }

    /// Whether solutions are to be proved shortest.
    pub fn proves(&self) -> bool {
        self.args.optimal || self.all
    }

    pub fn solve(
        &self,
        cube: &Cube,
        place: Place,
        limits: &Limits,
    ) -> Result<Vec<Solution>, Failure> {
        if !self.proves() {
            return Ok(self.search(&self.for_short(place), cube, place, limits)?);
        }
        if self.large.get().is_none() {
            let length = self.args.max_length.unwrap_or(QUICK_LENGTH).min(QUICK_LENGTH);
            let quick = Place { is_alone: false, ..place };
            match self.search(&Solver::new(), cube, quick, &limits.clone().max_length(length)) {
                Ok(solutions) => return Ok(solutions),
                Err(error) if self.args.max_length == Some(length) => return Err(error.into()),
                Err(_) => {}
            }
        }
        // After Ctrl-C there is no search left that a table could help.
        let is_wanted = |_: &Table| !interrupt::switch().is_cancelled();
        let load = || store::load_any(store::optimal_tables().filter(is_wanted));
        let solver = self.large.get_or_init(load).clone().unwrap_or_default();
        match self.search(&solver, cube, place, limits) {
            Err(SolveError::GaveUp { lower_bound, best, .. }) if self.lacks_table(&solver) => {
                let offer = Offer::new();
                if !(place.is_alone && is_accepted(offer)) {
                    return Err(with_best(table_needed(offer, lower_bound), lower_bound, &best));
                }
                store::build(offer.table, self.args.threads.get())?;
                Ok(self.search(&store::load(offer.table)?, cube, place, limits)?)
            }
            outcome => Ok(outcome?),
        }
    }

    /// Whether a search that gave up did so for want of a table.
    fn lacks_table(&self, solver: &Solver) -> bool {
        let was_stopped = self.args.time.is_some() || interrupt::switch().is_cancelled();
        !was_stopped && !solver.has_optimal_table()
    }

    /// The `fast` table is used once the cubes seen or foreseen would repay loading it. That depends
    /// on no clock, so a run gives the same answers every time.
    fn for_short(&self, place: Place) -> Solver {
        let cubes = u32::try_from(self.total.max(place.index + 1)).unwrap_or(u32::MAX);
        if self.args.table.is_none() && self.args.cost().saturating_mul(cubes) < LOADING {
            return Solver::new();
        }
        self.large.get_or_init(|| store::load_any([Table::FAST])).clone().unwrap_or_default()
    }

    fn search(
        &self,
        solver: &Solver,
        cube: &Cube,
        place: Place,
        limits: &Limits,
    ) -> Result<Vec<Solution>, SolveError> {
        let may_be_long = self.proves() || self.args.cost() > Duration::from_millis(100);
        let watched = (place.is_alone && may_be_long).then(|| progress::watch(limits.clone()));
        let limits = watched.as_ref().map_or(limits, |(limits, _)| limits);
        match (self.all, self.args.optimal) {
            (true, _) => solver.solve_all(cube, limits),
            (false, true) => Ok(vec![solver.solve_optimal(cube, limits)?]),
            (false, false) => Ok(vec![solver.solve(cube, limits)?]),
        }
    }
}

fn table_needed(offer: Offer, lower_bound: usize) -> Failure {
    let message = format!(
        "this cube needs at least {lower_bound} moves, and to search so deep takes a table: \
         run {offer}"
    );
    Failure::new("table-needed", message)
}

/// Makes an offer, if there is someone to ask.
fn is_accepted(offer: Offer) -> bool {
    if !(io::stdin().is_terminal() && io::stderr().is_terminal()) {
        return false;
    }
    let mut reply = String::new();
    let asked = interrupt::abruptly(|| {
        io::stderr().write_all(offer.question().as_bytes())?;
        io::stdin().read_line(&mut reply)
    });
    asked.is_ok() && Offer::is_accepted_by(&reply)
}
