//! The two-phase search for any cost: quarter turns, axial turns, five faces, or a machine's own time.
//!
//! It follows the search in [`two_phase`](super::two_phase), but moves in [steps](step) that a
//! [tariff](tariff) prices, and counts what it has spent in place of its moves. That takes a few more
//! instructions a node, which is why half turns on six faces keep loops of their own.

mod guide;
mod near;
mod phase_one;
mod phase_two;
mod search;
mod step;
mod table;
mod tariff;
#[cfg(test)]
mod tests;

use self::search::CostSearch;
pub(crate) use self::step::{Step, StepSet};
pub(crate) use self::table::CostTable;
pub(crate) use self::tariff::{FIVE_FACES, Tariff, symmetries};
use super::metric::Rules;
use super::state::{Keep, PATIENCE, Pricing, SearchState, Until};
use super::two_phase::view::View;
use super::vector::Backend;
use super::{Limits, Metric, Solution, SolveError};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Face};

/// The nodes that a search with no limits spends on shortening, with the small tables and the large.
const EFFORT: u64 = 4_000_000;
const TABLE_EFFORT: u64 = 200_000;
/// Every search first rules out the cheapest solutions, unless that takes more nodes than this.
const QUICK_NODES: u64 = 400_000;

/// The ways to turn a cube that bring each axis upright, and a missing face to the back.
pub(crate) fn frames(missing: Option<Face>) -> Vec<Symmetry> {
    let raising = |axis: Face| {
        let suits = |it: &Symmetry| {
            it.face(axis) == Face::U && missing.is_none_or(|face| it.face(face) == Face::B)
        };
        Symmetry::all().filter(|it| !it.is_mirror()).find(suits)
    };
    [Face::U, Face::R, Face::F].into_iter().filter_map(raising).collect()
}

/// Finds solutions that cost little.
pub(crate) struct CostSolver<'a> {
    backend: Backend,
    tariff: &'a Tariff,
    table: Option<&'a CostTable>,
    views: Vec<View>,
    pricing: &'a dyn Pricing,
    /// Whether the tariff gives the very price, so that a search can rule prices out.
    is_exact: bool,
}

impl<'a> CostSolver<'a> {
    /// A solver for a metric. The table, if there is one, is that of the rules.
    pub(crate) fn new(
        rules: &'a Rules,
        missing: Option<Face>,
        table: Option<&'a CostTable>,
    ) -> CostSolver<'a> {
        let solver = CostSolver::estimating(rules.tariff(), &frames(missing), &rules.metric);
        CostSolver { table, is_exact: true, ..solver }
    }

    /// A solver for a price that a tariff comes near, in each of these frames.
    pub(crate) fn estimating(
        tariff: &'a Tariff,
        frames: &[Symmetry],
        pricing: &'a dyn Pricing,
    ) -> CostSolver<'a> {
        let views = frames.iter().copied().flat_map(View::both_ways).collect();
        CostSolver {
            backend: Backend::detect(),
            tariff,
            table: None,
            views,
            pricing,
            is_exact: false,
        }
    }

    /// Makes the small tables if they are needed, so that no search has to on its own clock.
    pub(crate) fn prepare(&self) {
        self.table.is_none().then(|| self.tariff.near());
    }

    /// The cheapest solutions found, with limits that mean what they do to
    /// [`Solver::solve`](super::Solver::solve). With `proves`, it goes on until none can be cheaper.
    pub(crate) fn solve(
        &self,
        cube: &Cube,
        keep: Keep,
        proves: bool,
        limits: &Limits,
    ) -> Result<Vec<Solution>, SolveError> {
        self.prepare();
        let state = SearchState::priced(cube, limits, keep, self.pricing);
        let effort = keep.effort(if self.table.is_some() { TABLE_EFFORT } else { EFFORT });
        let patience = match limits.time {
            Some(_) => u64::MAX,
            None if self.is_exact => PATIENCE,
            None => 2 * effort,
        };
        let usual = Until { length: usize::MAX - 1, effort, patience };
        // One thread gives the same result every time.
        let (until, threads) = match (limits.max_length, limits.time) {
            _ if proves => (Until::nodes(patience), state.threads()),
            (Some(length), _) => (Until { length, effort: 0, patience }, state.threads()),
            (None, Some(_)) => (Until::FINISHED, state.threads()),
            (None, None) => (usual, 1),
        };
        let search = self.search(&state, threads);
        if self.is_exact {
            search.exhaust(search.usual_level(), Until::nodes(QUICK_NODES));
            search.shorten(2, if proves { usual } else { until });
            while !state.is_over(until) && search.exhaust(state.floor(), until) {}
        } else {
            search.shorten(0, until);
        }
        let found = state.solutions();
        let was_stopped = limits.time.is_some() || limits.cancel.is_cancelled();
        let falls_short = !state.is_settled() && (keep == Keep::Ties || proves && !was_stopped);
        let best = match (found.first(), limits.max_length) {
            (Some(_), _) if !falls_short => return Ok(found),
            (Some(best), _) => best.clone(),
            (None, Some(max_length)) if state.is_settled() => {
                return Err(SolveError::TooShort { max_length });
            }
            (None, max_length) => match self.any_solution(&state) {
                best if !falls_short && max_length.is_none_or(|most| best.length() <= most) => {
                    return Ok(vec![best]);
                }
                best => best,
            },
        };
        Err(SolveError::GaveUp { lower_bound: best.lower_bound(), best: Some(best) })
    }

    fn search(&'a self, state: &'a SearchState, threads: usize) -> CostSearch<'a> {
        let CostSolver { backend, tariff, table, ref views, .. } = *self;
        CostSearch { state, backend, tariff, table, views, threads }
    }

    /// A solution at any cost to a search's cube, in some milliseconds, whatever its limits.
    ///
    /// An estimate can lead a search astray for good, where the cheap steps alone get nowhere. So this
    /// steers by a metric.
    fn any_solution(&self, state: &SearchState) -> Solution {
        let limits = Limits::new();
        let fresh = SearchState::priced(&state.cube, &limits, Keep::First, self.pricing);
        let until = Until { length: usize::MAX - 1, effort: TABLE_EFFORT / 8, patience: u64::MAX };
        let plain = Rules { metric: Metric::HalfTurn, five_faces: self.tariff.five_faces };
        let tariff = if self.is_exact { self.tariff } else { plain.tariff() };
        CostSearch { tariff, ..self.search(&fresh, 1) }.shorten(0, until);
        state.replayed(fresh.turns().first().expect("every cube has a two-phase solution"))
    }
}
