//! The only place where the 3x3's solvers start threads. With one thread, none is started.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// What `work` returns on each of some threads, of which the caller's is one.
pub(crate) fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    if threads <= 1 {
        return vec![work()];
    }
    thread::scope(|scope| {
        // If the system refuses a thread, those that it granted do the work.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}

/// Hands out each index below a count once, in order, to whichever thread asks.
#[derive(Debug)]
pub(crate) struct Tickets {
    next: AtomicUsize,
    count: usize,
}

impl Tickets {
    pub(crate) fn new(count: usize) -> Tickets {
        Tickets { next: AtomicUsize::new(0), count }
    }

    /// Hands out no more.
    pub(crate) fn void(&self) {
        self.next.store(self.count, Relaxed);
    }

    pub(crate) fn take(&self) -> Option<usize> {
        Some(self.next.fetch_add(1, Relaxed)).filter(|&ticket| ticket < self.count)
    }
}

/// `work` done for each index below `count`, in order. Each thread has its own `scratch`.
pub(crate) fn map_on_threads<S, T: Send>(
    threads: usize,
    count: usize,
    scratch: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize) -> T + Sync,
) -> Vec<T> {
    let tickets = Tickets::new(count);
    let shares = on_threads(threads.min(count), || {
        let mut scratch = scratch();
        let numbered = |index| (index, work(&mut scratch, index));
        std::iter::from_fn(|| tickets.take()).map(numbered).collect::<Vec<_>>()
    });
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
