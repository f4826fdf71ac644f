//! The threads of one search or build, and the time and effort that they have left.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Limits;
use super::limits::Deadline;
use super::threads::{Tickets, on_threads};

#[derive(Debug)]
pub(super) struct Budget {
    pub(super) threads: usize,
    pub(super) deadline: Deadline,
    effort: u64,
    spent: AtomicU64,
}

impl Budget {
    pub(super) fn new(limits: &Limits) -> Budget {
        Budget {
            threads: limits.thread_count(),
            deadline: limits.start(),
            effort: u64::MAX,
            spent: AtomicU64::new(0),
        }
    }

    /// The same, but it also runs out after so many nodes, unless it has a time limit.
    pub(super) fn or_effort(self, nodes: u64) -> Budget {
        Budget { effort: self.deadline.time_left().map_or(nodes, |_| u64::MAX), ..self }
    }

    pub(super) fn spend(&self, nodes: u64) {
        self.spent.fetch_add(nodes, Relaxed);
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Once true, this stays true.
    pub(super) fn has_run_out(&self) -> bool {
        self.spent() > self.effort || self.deadline.has_passed()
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
