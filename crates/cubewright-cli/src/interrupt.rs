//! Ctrl-C: the first asks the work to wind up, and the second ends the process.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use cubewright::solve::Cancel;

use crate::output::Status;

static ABRUPT: AtomicBool = AtomicBool::new(false);

static SWITCH: LazyLock<Mutex<Cancel>> = LazyLock::new(|| {
    // Where no handler can be set, Ctrl-C keeps its usual meaning.
    let _ = ctrlc::set_handler(|| {
        if ABRUPT.load(Relaxed) || switch().is_cancelled() {
            std::process::exit(Status::Interrupted as i32);
        }
        switch().cancel();
    });
    Mutex::default()
});

fn current() -> MutexGuard<'static, Cancel> {
    SWITCH.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The switch that Ctrl-C throws. Until this is first called, Ctrl-C ends the process at once.
pub fn switch() -> Cancel {
    current().clone()
}

/// Does something that cannot wind up, such as waiting for a reply. Ctrl-C ends the process meanwhile.
pub fn abruptly<T>(work: impl FnOnce() -> T) -> T {
    ABRUPT.store(true, Relaxed);
    let result = work();
    ABRUPT.store(false, Relaxed);
    result
}

/// Forgets any Ctrl-C so far, for a program that goes on after one.
pub fn reset() {
    *current() = Cancel::new();
}
