//! The 3x3's tables in a store, and what has come of reading them.

use std::time::{Duration, SystemTime};

use super::policy::{Observer, TableEvent};
use crate::solve::{Limits, Solver, Table, TableError, TableStore};

/// About how long a table takes to load, and a small optimal one to build on one thread.
const BYTES_A_SECOND: f64 = 2e9;
const BUILDING: Duration = Duration::from_secs(8);

#[derive(Debug)]
pub(super) struct Cache {
    pub(super) store: TableStore,
    loaded: Vec<(Table, Solver)>,
    /// Each table that could not be used, and when its file was written. A new file is tried again.
    unusable: Vec<(Table, SystemTime)>,
    /// The optimal tables that it may still try to make, the better last.
    pub(super) makeable: Vec<Table>,
}

/// What a table is fetched for.
#[derive(Clone, Copy)]
pub(super) struct Need<'a> {
    pub(super) limits: &'a Limits,
    /// The least number of cubes that will use it.
    pub(super) cubes: usize,
    pub(super) observer: &'a Observer,
}

impl Need<'_> {
    /// Whether a wait would leave the searches at least half their time.
    fn can_wait(self, wait: Duration) -> bool {
        let suffices = |time: Duration| time.mul_f64(0.5) >= wait.div_f64(self.cubes.max(1) as f64);
        !self.limits.cancel.is_cancelled() && self.limits.time.is_none_or(suffices)
    }
}

/// The tables for shortest solutions, largest first.
pub(super) fn optimal_tables() -> impl DoubleEndedIterator<Item = Table> {
    Table::ALL.iter().rev().copied().filter(|table| table.is_optimal())
}

impl Cache {
    pub(super) fn new(store: TableStore) -> Cache {
        let makeable = optimal_tables().rev().take(2).collect();
        Cache { store, loaded: Vec::new(), unusable: Vec::new(), makeable }
    }

    fn loaded(&self, table: Table) -> Option<Solver> {
        self.loaded.iter().find(|(it, _)| *it == table).map(|(_, solver)| solver.clone())
    }

    /// When a table's file was written, if it is there and has not been found unusable.
    fn untried(&self, table: Table) -> Option<SystemTime> {
        let written = self.store.path(table).metadata().ok()?.modified().ok()?;
        (!self.unusable.contains(&(table, written))).then_some(written)
    }

    pub(super) fn has_loaded_optimal(&self) -> bool {
        self.loaded.iter().any(|(table, _)| table.is_optimal())
    }

    /// Whether there is an optimal table that it has yet to try to load or to make.
    pub(super) fn has_untried_optimal(&self) -> bool {
        !self.makeable.is_empty() || optimal_tables().any(|table| self.untried(table).is_some())
    }

    pub(super) fn load(&mut self, table: Table, need: Need) -> Result<Solver, TableError> {
        if let Some(solver) = self.loaded(table) {
            return Ok(solver);
        }
        need.observer.tell(TableEvent::Loading(table));
        let loaded = self.store.load(table, &need.limits.cancel);
        need.observer.tell(TableEvent::Done(table));
        Ok(self.keep(table, Solver::new().with_loaded(loaded?)))
    }

    fn keep(&mut self, table: Table, solver: Solver) -> Solver {
        self.loaded.push((table, solver.clone()));
        solver
    }

    /// A solver with the first of these tables that is in memory, or that loads in good time.
    pub(super) fn best_of(&mut self, tables: &[Table], need: Need) -> Option<Solver> {
        tables
            .iter()
            .find_map(|&table| self.loaded(table).or_else(|| self.try_to_load(table, need)))
    }

    fn try_to_load(&mut self, table: Table, need: Need) -> Option<Solver> {
        let wait = Duration::from_secs_f64(table.bytes() as f64 / BYTES_A_SECOND);
        let written = self.untried(table).filter(|_| need.can_wait(wait))?;
        match self.load(table, need) {
            Ok(solver) => return Some(solver),
            Err(TableError::Cancelled) => {}
            Err(error) => {
                need.observer.tell(TableEvent::PassedOver(&error));
                self.unusable.push((table, written));
            }
        }
        None
    }

    /// A solver with a small optimal table, which is made now, and kept in the store if it can be.
    pub(super) fn make_optimal(&mut self, need: Need) -> Option<Solver> {
        while need.can_wait(BUILDING.div_f64(need.limits.thread_count().min(4) as f64)) {
            let (table, limits) = (*self.makeable.last()?, need.limits.untimed());
            let tell = |progress| need.observer.tell(TableEvent::Building(table, progress));
            let made = match self.store.build(table, &limits, tell) {
                Ok(_) => self.store.load(table, &limits.cancel),
                Err(error @ TableError::NoRoom { resource: "memory", .. }) => Err(error),
                Err(_) => table.make(&limits, tell).and_then(|file| table.read(&file)),
            };
            need.observer.tell(TableEvent::Done(table));
            match made {
                Ok(loaded) => return Some(self.keep(table, Solver::new().with_loaded(loaded))),
                Err(TableError::Cancelled) => break,
                Err(error) => need.observer.tell(TableEvent::PassedOver(&error)),
            }
            self.makeable.pop();
        }
        None
    }
}
