//! One entry point for every cube and every request. It chooses the solver and the table.

mod big;
mod cache;
mod error;
mod goals;
mod policy;
mod request;
mod solutions;
#[cfg(test)]
mod tests;
mod undo;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use self::big::BigTable;
pub use self::error::Unsolved;
pub use self::policy::TableEvent;
use self::policy::{Observer, Tables};
use self::request::Target;
pub use self::request::{Request, TableChoice};
pub use self::solutions::Solutions;
use super::cost::{CostSolver, Rules};
use super::goal::{Goal, Turns};
use super::pocket::Pocket;
use super::state::Keep;
use super::{Limits, Metric, Progress, Solution, SolveError, Solver, Table, TableStore};
use crate::cube::{Cube, Size, Stickers};

/// Solutions of up to this length are found sooner than any optimal table is loaded.
const QUICK_LENGTH: usize = 13;
/// With less time than this, looking for them first would take too much of it.
const QUICK_TIME: Duration = Duration::from_secs(5);

/// On five faces, the search for goals proves a solution of up to so many half turns in about a second.
const NEAR_ON_FIVE_FACES: usize = 14;

/// Solves any cube for any [`Request`], with the solver and the table that suit it.
///
/// A table is loaded when it first pays, and then stays in memory. Clones share their tables, and
/// one solver serves any number of threads.
///
/// ```
/// use cubewright::cube::{Size, Stickers};
/// use cubewright::notation::parse;
/// use cubewright::solve::{AnySolver, Limits, Request};
///
/// let solver = AnySolver::new();
/// for size in [Size::TWO, Size::THREE] {
///     let cube = Stickers::solved(size).after(&parse("R U F'", size)?);
///     let solutions = solver.solve(&cube, &Request::new().optimal(true), &Limits::new())?;
///     assert_eq!(solutions.best().moves().to_string(), "F U' R'");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct AnySolver {
    tables: Arc<Tables>,
    big_table: Option<Arc<BigTable>>,
    observer: Observer,
}

impl From<Solver> for AnySolver {
    /// A solver that has the tables of this one, and looks for no others.
    fn from(solver: Solver) -> AnySolver {
        AnySolver { tables: Arc::new(Tables::Given(solver)), ..AnySolver::new() }
    }
}

impl AnySolver {
    /// A solver that keeps everything in memory, and never touches a file.
    pub fn new() -> AnySolver {
        AnySolver::default()
    }

    /// A solver that uses the tables in this store, such as [`TableStore::usual`]. It builds the
    /// table of the 5x5, 6x6 and 7x7 there when it first needs it.
    pub fn with_store(store: TableStore) -> AnySolver {
        let big_table = Some(Arc::new(BigTable::new(store.clone())));
        AnySolver { tables: Arc::new(Tables::stored(store)), big_table, ..AnySolver::new() }
    }

    /// Calls `observer` with what happens to tables, on the thread that needs them.
    #[must_use]
    pub fn on_table(self, observer: impl Fn(TableEvent) + Send + Sync + 'static) -> AnySolver {
        AnySolver { observer: Observer::new(observer), ..self }
    }

    /// Whether it has a table for shortest solutions, in memory or waiting in its store, or can make one.
    pub fn has_optimal_table(&self) -> bool {
        self.tables.has_optimal()
    }

    /// Makes and loads now the tables that such a request would use, so that no search has to.
    pub fn prepare(&self, size: Size, request: &Request, limits: &Limits) -> Result<(), Unsolved> {
        match size {
            Size::THREE if request.rules().is_none() && request.robot.is_none() => {
                check_table(request)?;
                self.solver_for(request, limits).map(drop)
            }
            Size::TWO | Size::THREE => {
                self.solve(&Stickers::solved(size), request, limits).map(drop)
            }
            _ => self.prepare_big(size, request, limits),
        }
    }

    /// Solves a cube as it is held. [`Solver::solve`] says what the limits mean.
    pub fn solve(
        &self,
        cube: &Stickers,
        request: &Request,
        limits: &Limits,
    ) -> Result<Solutions, Unsolved> {
        check_robot(request, limits)?;
        let outcome = match cube.size() {
            Size::TWO => solve_pocket(cube, request, limits),
            Size::THREE => self.solve_three(cube, request, limits),
            _ => self.solve_big(cube, request, limits).map(|solution| vec![solution]),
        };
        let mut found = undo::if_shorter(outcome, cube, request, limits)?;
        // Every other way to solve a solved cube is a way to waste moves.
        let most = if found[0].moves().is_empty() { Some(1) } else { request.count };
        found.truncate(most.unwrap_or(usize::MAX));
        Ok(Solutions::new(found, request.all || request.count.is_some()))
    }

    /// Hands `take` the solutions that [`Self::solve`] lists, until it breaks off. Those of
    /// [`Request::up_to`] come as they are found, and may be any number.
    pub fn solve_each(
        &self,
        cube: &Stickers,
        request: &Request,
        limits: &Limits,
        mut take: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Unsolved> {
        match request.target() {
            Target::Goal(goal) if cube.size() == Size::THREE && request.up_to.is_some() => {
                goals::each(&goal, cube, request, limits, &mut take)
            }
            _ => {
                let _ = self.solve(cube, request, limits)?.iter().cloned().try_for_each(take);
                Ok(())
            }
        }
    }

    fn solve_three(
        &self,
        stickers: &Stickers,
        request: &Request,
        limits: &Limits,
    ) -> Result<Vec<Solution>, Unsolved> {
        let target = match request.target() {
            Target::Cube(target) => target,
            Target::Goal(goal) => return goals::solve(&goal, stickers, request, limits),
        };
        let cube = target.inverse() * Cube::try_from(stickers)?;
        check_table(request)?;
        match (&request.robot, request.rules()) {
            (Some(robot), _) => robot.solve(stickers, &cube, request.keep(), limits),
            (None, Some(rules)) => self.search_by(rules, &cube, request, limits),
            (None, None) => self.search(&cube, request, limits),
        }
    }

    fn search_by(
        &self,
        rules: Rules,
        cube: &Cube,
        request: &Request,
        limits: &Limits,
    ) -> Result<Vec<Solution>, Unsolved> {
        let table = self.tables.cost_table(rules, request, limits, &self.observer)?;
        let solver = CostSolver::new(&rules, request.missing_face(), table.as_deref());
        let found = solver.solve(cube, request.keep(), request.proves(), limits)?;
        let is_near = !found[0].is_optimal() && found[0].length() <= NEAR_ON_FIVE_FACES;
        let is_plain = rules.metric == Metric::HalfTurn && request.keep() == Keep::First;
        if is_near && is_plain && limits.time.is_none() {
            let shortest = Goal::from(Cube::SOLVED).shortest(cube, request.turns, limits);
            return Ok(shortest.map_or(found, |solution| vec![solution]));
        }
        Ok(found)
    }

    fn search(
        &self,
        cube: &Cube,
        request: &Request,
        limits: &Limits,
    ) -> Result<Vec<Solution>, Unsolved> {
        let search = |solver: &Solver, limits: &Limits| match request {
            _ if request.keep() == Keep::Ties => solver.solve_all(cube, limits),
            Request { optimal: true, .. } => Ok(vec![solver.solve_optimal(cube, limits)?]),
            Request { count: Some(2..), .. } => solver.solve_several(cube, request.keep(), limits),
            _ => Ok(vec![solver.solve(cube, limits)?]),
        };
        let (deadline, has_time) = (limits.start(), limits.time.is_none_or(|it| it >= QUICK_TIME));
        if request.proves() && request.table.is_none() && has_time && self.tables.optimal_awaits() {
            let length = limits.max_length.unwrap_or(QUICK_LENGTH).min(QUICK_LENGTH);
            let quick = search(&Solver::new(), &limits.unobserved().max_length(length));
            if quick.is_ok() || limits.max_length == Some(length) {
                return Ok(quick?);
            }
            if let Err(SolveError::TooShort { .. }) = quick {
                limits.report(|| Progress { lower_bound: length + 1, best: None });
            }
        }
        let solver = self.solver_for(request, limits)?;
        let was_stopped = || limits.time.is_some() || limits.cancel.is_cancelled();
        // A proof's time includes its table's. A short search's is too brief for that.
        let rest = if request.proves() { limits.until(&deadline) } else { limits.clone() };
        match search(&solver, &rest) {
            Err(SolveError::GaveUp { lower_bound, best: Some(best) })
                if request.proves() && !solver.has_optimal_table() && !was_stopped() =>
            {
                Err(Unsolved::TableNeeded {
                    table: self.tables.worth_building(),
                    lower_bound,
                    best,
                })
            }
            outcome => Ok(outcome?),
        }
    }

    fn solver_for(&self, request: &Request, limits: &Limits) -> Result<Solver, Unsolved> {
        if let Some(TableChoice::Large(table)) = request.table
            && !table.serves(Size::THREE)
        {
            return Err(Unsolved::unsupported(format!("the table {table} is not for a 3x3")));
        }
        Ok(self.tables.solver_for(request, limits, &self.observer)?)
    }
}

fn solve_pocket(
    cube: &Stickers,
    request: &Request,
    limits: &Limits,
) -> Result<Vec<Solution>, Unsolved> {
    if request.is_for_three() {
        return Err(Unsolved::unsupported(request.only_for_three()));
    }
    let pocket = Pocket::try_from(cube)?;
    Ok(match (&request.robot, request.keep()) {
        (Some(robot), _) => vec![robot.solve_pocket(cube)?],
        (None, Keep::First) => vec![pocket.solve(request.metric, limits)?],
        (None, Keep::Ties) => pocket.solve_all(request.metric, limits)?,
        (None, Keep::Best(count)) => pocket.solve_several(count, request.metric, limits)?,
    })
}

/// A robot's description says what may turn and what counts, and leaves nothing else to say it.
fn check_robot(request: &Request, limits: &Limits) -> Result<(), Unsolved> {
    let clash = match request {
        Request { robot: None, .. } => return Ok(()),
        _ if request.rules().is_some() || request.turns != Turns::ALL => {
            "a metric or a choice of turns"
        }
        _ if limits.max_length.is_some() => "a limit on the length",
        _ if request.proves() => "a proof",
        Request { table: Some(TableChoice::Large(_)), .. } => "a large table",
        _ => return Ok(()),
    };
    Err(Unsolved::unsupported(format!(
        "a robot's own time is what counts, so it cannot have {clash}"
    )))
}

/// A table for one metric is of no use in another.
fn check_table(request: &Request) -> Result<(), Unsolved> {
    match request.table {
        Some(TableChoice::Large(table))
            if table.rules() != request.rules()
                && (table.rules().is_some() || request.metric != Metric::HalfTurn) =>
        {
            let suited = request.rules().map_or(Table::FAST, Table::for_rules);
            Err(Unsolved::unsupported(format!(
                "this metric and these faces take {suited}, not {table}"
            )))
        }
        _ => Ok(()),
    }
}
