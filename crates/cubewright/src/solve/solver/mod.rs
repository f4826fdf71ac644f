//! The 3x3's solver: one face on the two-phase and the optimal search.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::cost::CostTable;
use super::optimal::{Optimal, OptimalTable};
use super::state::{Keep, LONGEST, PATIENCE, SearchState, Until};
use super::tables::Loaded;
use super::two_phase::{self, FastTable, TwoPhase};
use super::vector::Backend;
use super::{Cancel, Limits, Solution, SolveError};
use super::{Table, TableError, TableStore};
use crate::cube::Cube;

/// Every cube can be solved in this many moves.
const ALWAYS_ENOUGH: usize = 20;

/// The nodes that a search with no limits spends on shortening, with the small tables and the large.
const EFFORT: u64 = 500_000;
const FAST_EFFORT: u64 = 50_000;

/// Solves the 3x3. Clones share their tables, and one solver serves any number of threads.
///
/// ```
/// use cubewright::cube::{Cube, Size, Stickers};
/// use cubewright::notation;
/// use cubewright::solve::{Limits, Solver};
///
/// let scramble = notation::parse("D2 F' R2 U L' B2 D R' F2 U' B L2 D' F R", Size::THREE)?;
/// let stickers = Stickers::solved(Size::THREE).after(&scramble);
///
/// let solution = Solver::new().solve(&Cube::try_from(&stickers)?, &Limits::new())?;
/// assert!(solution.length() <= 20);
/// assert!(stickers.after(solution.moves()).is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) backend: Backend,
    pub(super) fast: Option<Arc<FastTable>>,
    pub(super) cost: Option<Arc<CostTable>>,
    pub(super) optimal: Option<Arc<OptimalTable>>,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl Solver {
    /// A solver with the small tables, which the first call makes in some hundredths of a second.
    pub fn new() -> Solver {
        two_phase::prepare();
        Solver { backend: Backend::detect(), fast: None, cost: None, optimal: None }
    }

    /// This solver with a large table as well, which is read whole and checked against its checksum.
    /// An optimal table takes the place of any other optimal table, and the big cubes' are of no use.
    pub fn with_table(&self, store: &TableStore, table: Table) -> Result<Solver, TableError> {
        Ok(self.with_loaded(store.load(table, &Cancel::new())?))
    }

    pub(super) fn with_loaded(&self, loaded: Loaded) -> Solver {
        match loaded {
            Loaded::Fast(fast) => Solver { fast: Some(Arc::new(fast)), ..self.clone() },
            Loaded::Cost(table) => Solver { cost: Some(Arc::new(table)), ..self.clone() },
            Loaded::Optimal(table) => Solver { optimal: Some(Arc::new(table)), ..self.clone() },
            Loaded::Four(_) | Loaded::Big(_) => self.clone(),
        }
    }

    /// Whether it has a table for shortest solutions.
    pub(crate) fn has_optimal_table(&self) -> bool {
        self.optimal.is_some()
    }

    /// A short solution. A cube within ten moves of solved always gets a shortest one.
    ///
    /// - With a length limit, it is the first found that fits. If there is no time limit, the search
    ///   gives up after some seconds' work.
    /// - With only a time limit, it is the best found in that time.
    /// - With neither, it has at most 20 moves, save for very rare cubes, and about 19 on average. It
    ///   takes some milliseconds on one thread, and is the same every time for the same tables.
    pub fn solve(&self, cube: &Cube, limits: &Limits) -> Result<Solution, SolveError> {
        let state = SearchState::new(cube, limits, Keep::First);
        self.shorten(&state, limits, self.effort());
        self.conclude(&state, limits)
    }

    /// The shortest so many solutions found, as [`Self::solve`] finds one.
    pub(super) fn solve_several(
        &self,
        cube: &Cube,
        keep: Keep,
        limits: &Limits,
    ) -> Result<Vec<Solution>, SolveError> {
        let state = SearchState::new(cube, limits, keep);
        self.shorten(&state, limits, keep.effort(self.effort()));
        let best = self.conclude(&state, limits)?;
        Ok(Some(state.solutions()).filter(|found| !found.is_empty()).unwrap_or(vec![best]))
    }

    fn shorten(&self, state: &SearchState, limits: &Limits, effort: u64) {
        let mut search = self.two_phase(state);
        let patience = if limits.time.is_some() { u64::MAX } else { PATIENCE };
        let until = match (limits.max_length, limits.time) {
            (Some(length), _) => Until { length, effort: 0, patience },
            (None, Some(_)) => Until::FINISHED,
            (None, None) => {
                search = search.repeatable();
                Until { length: ALWAYS_ENOUGH, effort, patience: PATIENCE / 2 }
            }
        };
        if search.exhaust_easy() {
            search.shorten(until);
            while !state.is_over(until) && search.exhaust(state.floor(), until) {}
        }
    }

    /// A solution that is proved shortest, in the half-turn metric.
    ///
    /// If the time runs out or the search is cancelled, this is the best solution found, and
    /// [`Solution::lower_bound`] says how much was proved. With no optimal table and no time limit, a
    /// cube more than about 14 moves from solved ends in [`SolveError::GaveUp`].
    ///
    /// ```
    /// use cubewright::cube::Cube;
    /// use cubewright::read::Reader;
    /// use cubewright::solve::{Limits, Solver};
    ///
    /// let cube = Cube::try_from(Reader::new().read("(R2 U2)5")?.stickers())?;
    /// let solution = Solver::new().solve_optimal(&cube, &Limits::new())?;
    /// assert_eq!((solution.length(), solution.is_optimal()), (2, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_optimal(&self, cube: &Cube, limits: &Limits) -> Result<Solution, SolveError> {
        let state = SearchState::new(cube, limits, Keep::First);
        self.prove(&state, limits)?;
        self.conclude(&state, limits)
    }

    /// Every shortest solution, in order. Turns of opposite faces are written in one order only.
    /// A list that could not be finished is [`SolveError::GaveUp`].
    pub(super) fn solve_all(
        &self,
        cube: &Cube,
        limits: &Limits,
    ) -> Result<Vec<Solution>, SolveError> {
        let state = SearchState::new(cube, limits, Keep::Ties);
        self.prove(&state, limits)?;
        let best = self.conclude(&state, limits)?;
        if !state.is_settled() {
            return Err(SolveError::GaveUp { lower_bound: best.lower_bound(), best: Some(best) });
        }
        Ok(state.solutions())
    }

    fn two_phase<'a>(&'a self, state: &'a SearchState) -> TwoPhase<'a> {
        TwoPhase::new(state, self.backend, self.fast.as_deref())
    }

    fn effort(&self) -> u64 {
        if self.fast.is_some() { FAST_EFFORT } else { EFFORT }
    }

    /// Rules out one length after another. In between, the two-phase search gets a share of the work:
    /// if it finds a solution of the next length, that length need not be searched at all. It mostly
    /// finds one soon or not at all, so it gets half the nodes that the last length took.
    fn prove(&self, state: &SearchState, limits: &Limits) -> Result<(), SolveError> {
        let mut two_phase = self.two_phase(state);
        let mut optimal = None;
        let mut finished = two_phase.exhaust_easy();
        let mut last_cost = EFFORT;
        while finished && !state.is_settled() {
            two_phase.shorten(Until::nodes(state.nodes() + last_cost / 2));
            let (length, before) = (state.floor(), state.nodes());
            finished = match &self.optimal {
                _ if state.is_settled() => break,
                Some(table) => optimal
                    .get_or_insert_with(|| Optimal::new(state, self.backend, table))
                    .exhaust(length),
                None if length <= two_phase.reach() || limits.time.is_some() => {
                    two_phase.exhaust(length, Until::FINISHED)
                }
                None => return Err(self.gave_up(state)),
            };
            last_cost = state.nodes() - before;
        }
        Ok(())
    }

    /// What a search has come to. One that was stopped before it found anything still gets a solution.
    fn conclude(&self, state: &SearchState, limits: &Limits) -> Result<Solution, SolveError> {
        if let Some(solution) = state.solution() {
            return Ok(solution);
        }
        let max_length = limits.max_length.unwrap_or(LONGEST);
        if state.is_settled() {
            return Err(SolveError::TooShort { max_length });
        }
        let solution = self.any_solution(state);
        if solution.length() > max_length {
            return Err(SolveError::GaveUp { lower_bound: state.floor(), best: Some(solution) });
        }
        Ok(solution)
    }

    fn gave_up(&self, state: &SearchState) -> SolveError {
        let best = state.solution().unwrap_or_else(|| self.any_solution(state));
        SolveError::GaveUp { lower_bound: best.lower_bound(), best: Some(best) }
    }

    /// A solution of any length to a search's cube, in about a millisecond, whatever its limits.
    fn any_solution(&self, state: &SearchState) -> Solution {
        let limits = Limits::new();
        let fresh = SearchState::new(&state.cube, &limits, Keep::First);
        let mut search = self.two_phase(&fresh);
        search.exhaust_easy();
        search.shorten(Until { length: LONGEST, effort: self.effort() / 8, patience: u64::MAX });
        state.replayed(fresh.turns().first().expect("every cube has a two-phase solution"))
    }
}
