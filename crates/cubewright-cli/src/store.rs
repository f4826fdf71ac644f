//! Where the solver tables are kept, and solvers that use them.

use std::env;
use std::path::PathBuf;
use std::sync::{Mutex, Once, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use cubewright::solve::{BuildProgress, Limits, Solver, Table, TableError, TableStore};
use directories::ProjectDirs;

use crate::output::{self, Failure};
use crate::{interrupt, progress};

/// The folder that `CUBEWRIGHT_CACHE_DIR` names, or else the user's cache folder.
pub fn folder() -> PathBuf {
    let named = env::var_os("CUBEWRIGHT_CACHE_DIR").filter(|folder| !folder.is_empty());
    let usual = || Some(ProjectDirs::from("", "", "cubewright")?.cache_dir().to_owned());
    named.map(PathBuf::from).or_else(usual).unwrap_or_else(|| PathBuf::from("cubewright-tables"))
}

pub fn tables() -> TableStore {
    TableStore::new(folder())
}

/// Builds a table with a progress bar, and says whether it had to.
pub fn build(table: Table, threads: usize) -> Result<bool, TableError> {
    const STEPS: f64 = 10_000.0;
    let bar = progress::bar(Some(STEPS as u64), "building {prefix} {bar:24} {percent}% {msg}");
    bar.set_prefix(table.name());
    let (started, waiting) = (OnceLock::new(), Once::new());
    let limits = Limits::new().threads(threads).cancel(&interrupt::switch());
    tables().build(table, &limits, |progress| match progress {
        BuildProgress::Done(done) => {
            let spent = started.get_or_init(Instant::now).elapsed();
            bar.set_position((done * STEPS) as u64);
            bar.set_message(time_left(spent, done));
        }
        _ => waiting.call_once(|| {
            bar.suspend(|| output::note(format_args!("waiting for another build of {table}")));
        }),
    })
}

fn time_left(spent: Duration, done: f64) -> String {
    match spent.as_secs_f64() * (1.0 - done) / done {
        _ if done < 0.1 => String::new(),
        seconds if seconds < 100.0 => format!("about {} s left", seconds.ceil()),
        seconds => format!("about {} min left", (seconds / 60.0).round()),
    }
}

/// A solver with this table.
pub fn load(table: Table) -> Result<Solver, TableError> {
    let _spinner = progress::spinner(format!("loading {table}"));
    Solver::new().with_table(&tables(), table)
}

/// A solver with the first of these tables that can be loaded. One that is there but cannot be used
/// is passed over with a note.
pub fn load_any(candidates: impl IntoIterator<Item = Table>) -> Option<Solver> {
    candidates.into_iter().find_map(|table| match load(table) {
        Ok(solver) => Some(solver),
        Err(TableError::Missing { .. }) => None,
        Err(error) => {
            output::note(format_args!("going on without a table: {}", explain(&error)));
            None
        }
    })
}

/// The tables for shortest solutions, largest first.
pub fn optimal_tables() -> impl Iterator<Item = Table> {
    Table::ALL.iter().rev().copied().filter(|table| table.is_optimal())
}

/// A solver with the largest optimal table that can be loaded, which stays in memory from then on.
pub fn optimal_solver() -> Solver {
    static LOADED: Mutex<Option<Solver>> = Mutex::new(None);
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    if loaded.is_none() {
        *loaded = load_any(optimal_tables());
    }
    loaded.clone().unwrap_or_default()
}

/// An error, with the command that mends it.
pub fn explain(error: &TableError) -> String {
    match error {
        TableError::Missing { table, .. } | TableError::Damaged { table, .. } => {
            format!("{error}; run `cubewright tables build {table}`")
        }
        TableError::Io { .. } => format!("{error}; CUBEWRIGHT_CACHE_DIR can name another folder"),
        _ => error.to_string(),
    }
}

impl From<TableError> for Failure {
    fn from(error: TableError) -> Failure {
        let failure = Failure::new(error.kind(), explain(&error));
        match error {
            TableError::Cancelled => failure.with_status(output::Status::Interrupted),
            _ => failure,
        }
    }
}
