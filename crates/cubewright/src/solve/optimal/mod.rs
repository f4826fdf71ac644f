//! Iterative deepening over one large table, for solutions that are proved shortest.

mod build;
mod children;
mod coset;
mod edges;
mod lookups;
mod node;
mod prefix;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use self::build::write;
use self::prefix::Prefix;
use self::search::OptimalWorker;
pub(crate) use self::table::{OptimalTable, Shape};
use super::state::{Meter, SearchState, Until};
use super::threads::{Tickets, on_threads};
use super::vector::{Backend, with_cpu};
use crate::cube::symmetry::Symmetry;

/// Prefixes are handed out in about this many runs, so that threads seldom meet.
const RUNS: usize = 5000;

/// The search, set up for one cube.
pub(crate) struct Optimal<'a> {
    state: &'a SearchState<'a>,
    backend: Backend,
    table: &'a OptimalTable,
    symmetries: Vec<Symmetry>,
    prefixes: Vec<Prefix>,
}

impl<'a> Optimal<'a> {
    pub(crate) fn new(state: &'a SearchState, backend: Backend, table: &'a OptimalTable) -> Self {
        let symmetries = prefix::symmetries_of(&state.cube);
        Optimal { state, backend, table, prefixes: Vec::new(), symmetries }
    }

    /// Offers every solution of `length` moves, and says whether it was left to finish. The length is
    /// at least 2, and there is no shorter solution.
    pub(crate) fn exhaust(&mut self, length: usize) -> bool {
        // A prefix ends before the table starts to prune, since nothing is looked up for it.
        let blind = length.saturating_sub(self.table.shape.base + 3).clamp(1, prefix::LONGEST);
        match self.prefixes.first() {
            Some(first) if first.turns().len() == blind => prefix::reorder(&mut self.prefixes),
            _ => self.prefixes = prefix::prefixes(blind, &self.symmetries),
        }
        let Optimal { state, backend, table, ref prefixes, .. } = *self;
        let run = prefixes.len().div_ceil(RUNS);
        let tickets = Tickets::new(prefixes.len().div_ceil(run));
        let finished = on_threads(state.threads(), || {
            let runs = std::iter::from_fn(|| tickets.take());
            let jobs = runs.flat_map(|ticket| run * ticket..prefixes.len().min(run * (ticket + 1)));
            let meter = Meter::new(state, Until::FINISHED);
            with_cpu!(backend, |cpu| OptimalWorker::new(cpu, table, prefixes, meter)
                .run(length, jobs))
        });
        if finished.contains(&false) {
            return false;
        }
        // The prefixes that were left out lead to the images of the solutions found.
        for turns in state.turns() {
            for symmetry in &self.symmetries {
                state.offer(turns.iter().map(|&turn| symmetry.turn(turn)));
            }
        }
        state.exhausted(length);
        true
    }
}
