//! The threads of one search, and the time and effort that they have left.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::solve::Limits;
use crate::solve::limits::Deadline;
use crate::solve::threads::{Tickets, on_threads};

/// The cubes that a search with no time limit may visit: enough for any goal 14 turns away.
const DEFAULT_EFFORT: u64 = 400_000_000;

#[derive(Debug)]
pub(super) struct SearchBudget {
    threads: usize,
    deadline: Deadline,
    effort: u64,
    spent: AtomicU64,
}

impl SearchBudget {
    pub(super) fn new(limits: &Limits) -> SearchBudget {
        SearchBudget {
            threads: limits.thread_count(),
            deadline: limits.start(),
            effort: if limits.time.is_some() { u64::MAX } else { DEFAULT_EFFORT },
            spent: AtomicU64::new(0),
        }
    }

    /// The calling thread, for work that is known to be small.
    pub(super) fn alone() -> SearchBudget {
        SearchBudget::new(&Limits::new())
    }

    /// Counts some visited cubes against the effort allowed.
    pub(super) fn spend(&self, cubes: u64) {
        self.spent.fetch_add(cubes, Relaxed);
    }

    /// Once true, this stays true.
    pub(super) fn has_run_out(&self) -> bool {
        self.spent.load(Relaxed) > self.effort || self.deadline.has_passed()
    }

    /// Starts jobs `0..count` in order, until all are done or the budget runs out.
    pub(super) fn share(&self, count: usize, job: impl Fn(usize) + Sync) {
        let tickets = Tickets::new(count);
        on_threads(self.threads.min(count), || {
            std::iter::from_fn(|| tickets.take())
                .take_while(|_| !self.has_run_out())
                .for_each(&job);
        });
    }
}
