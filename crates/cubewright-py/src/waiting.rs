//! Long work that leaves the interpreter free, and stops on Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use cubewright::solve::Cancel;
use pyo3::prelude::*;

use crate::forking;
use crate::refusal::Outcome;

/// How often a waiting thread lets Python handle its signals.
pub const GLANCE: Duration = Duration::from_millis(20);

/// Does brief work on this thread, while Python's other threads run.
pub fn detached<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> T {
    py.detach(|| forking::brief(work))
}

/// Does `work` on another thread. If a signal's handler raises meanwhile, the work is told to stop.
pub fn interruptibly<T: Send>(
    py: Python,
    work: impl FnOnce(&Cancel) -> Outcome<T> + Send,
) -> PyResult<T> {
    let (cancel, (running, ended)) = (&Cancel::new(), mpsc::channel::<()>());
    py.detach(move || {
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _until_done = running;
                work(cancel)
            })?;
            while ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| cancel.cancel())?;
            }
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?)
        })
    })
}
