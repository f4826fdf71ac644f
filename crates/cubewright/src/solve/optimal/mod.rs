//! Iterative deepening over one large table, for solutions that are proved shortest.

mod build;
mod children;
mod codebook;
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
use self::prefix::{Job, Prefix};
use self::search::OptimalWorker;
pub(crate) use self::table::{OptimalTable, Shape};
use super::state::{Meter, SearchState, Until};
use super::threads::{Tickets, on_threads};
use super::vector::{Backend, with_cpu};
use crate::cube::symmetry::Symmetry;

/// Jobs are handed out in about this many runs, so that threads seldom meet.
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
        let blind = length.saturating_sub(self.table.shape.base + 3);
        let moves = blind.clamp(1, prefix::LONGEST);
        if self.prefixes.first().is_none_or(|first| first.turns().len() != moves) {
            self.prefixes = prefix::prefixes(moves, &self.symmetries);
        }
        // A fifth turn may be taken blindly too, if the table has still nothing to say after it.
        self.run(length, &prefix::jobs(&self.prefixes, blind > moves + 1))
    }

    fn run(&self, length: usize, jobs: &[Job]) -> bool {
        let Optimal { state, backend, table, ref prefixes, .. } = *self;
        let runs: Vec<&[Job]> = jobs.chunks(jobs.len().div_ceil(RUNS)).collect();
        let tickets = Tickets::new(runs.len());
        let finished = on_threads(state.threads(), || {
            let jobs = std::iter::from_fn(|| tickets.take()).flat_map(|it| runs[it]).copied();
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
