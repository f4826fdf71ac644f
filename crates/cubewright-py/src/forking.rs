//! Makes a fork safe while other threads are at work.
//!
//! A child has only the thread that forked. If another was making a table, the child would wait for
//! that table for ever. So a fork first waits for brief work to end, and for a search, which may take
//! hours, to finish any table that it has begun.
//!
//! No solver may be called with the GIL held: it could wait for a fork that is waiting for the GIL.

use std::cell::RefCell;
use std::sync::{LazyLock, PoisonError, RwLock, RwLockWriteGuard};

use cubewright::solve::TablePause;
use pyo3::prelude::*;

use crate::ENGINE;

static GATE: RwLock<()> = RwLock::new(());

thread_local! {
    static HELD: RefCell<Option<(RwLockWriteGuard<'static, ()>, TablePause)>> = const { RefCell::new(None) };
}

/// Does work that ends by itself, and that a fork waits for.
pub fn brief<T>(work: impl FnOnce() -> T) -> T {
    let _inside = GATE.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

#[pyfunction]
pub fn before_fork(py: Python) {
    py.detach(|| {
        LazyLock::force(&ENGINE);
        let gate = GATE.write().unwrap_or_else(PoisonError::into_inner);
        HELD.set(Some((gate, TablePause::begin())));
    });
}

#[pyfunction]
pub fn after_fork() {
    HELD.set(None);
}
