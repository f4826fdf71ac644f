//! Makes a fork safe while other threads are at work.
//!
//! A child has only the thread that forked. If another was making a table, the child would wait for
//! that table for ever. So a fork first waits for the work in hand, and holds back any more.

use std::cell::RefCell;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;

use crate::SOLVER;

/// A search makes its small tables as it begins, in well under this time.
const WARMING: Duration = Duration::from_secs(2);

static GATE: RwLock<()> = RwLock::new(());
static LONG_SEARCHES: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static HELD: RefCell<Option<[RwLockWriteGuard<'static, ()>; 2]>> = const { RefCell::new(None) };
}

/// Does work that ends by itself, and that a fork waits for.
pub fn brief<T>(work: impl FnOnce() -> T) -> T {
    let _inside = GATE.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// Does a search that may take hours. A fork waits only for its tables.
pub fn long<T>(work: impl FnOnce() -> T) -> T {
    brief(|| LONG_SEARCHES.fetch_add(1, SeqCst));
    let outcome = work();
    LONG_SEARCHES.fetch_sub(1, SeqCst);
    outcome
}

#[pyfunction]
pub fn before_fork(py: Python) {
    py.detach(|| {
        let gate = GATE.write().unwrap_or_else(PoisonError::into_inner);
        if LONG_SEARCHES.load(SeqCst) > 0 {
            thread::sleep(WARMING);
        }
        HELD.set(Some([gate, SOLVER.pause_tables()]));
    });
}

#[pyfunction]
pub fn after_fork(is_child: bool) {
    if is_child {
        LONG_SEARCHES.store(0, SeqCst);
    }
    HELD.set(None);
}
