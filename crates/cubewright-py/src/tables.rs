//! The large tables, in the folder that the command uses.

use std::path::PathBuf;

use cubewright::solve::{Limits, Table, TableError, TableStore};
use cubewright_engine::Fields;
use cubewright_engine::batch::Threads;
use pyo3::prelude::*;

use crate::forking;
use crate::refusal::{Outcome, Refusal, options, parsed, refused};
use crate::waiting::{detached, interruptibly};

fn failed(error: TableError) -> Refusal {
    refused(error.kind(), error)
}

/// Each table's name, size and path, and whether it is built.
#[pyfunction]
pub fn list_tables(py: Python) -> Vec<(&'static str, u64, PathBuf, bool)> {
    let store = TableStore::usual();
    let row = |&table: &Table| {
        (table.name(), table.bytes(), store.path(table), store.find(table).is_ok())
    };
    detached(py, || Table::ALL.iter().map(row).collect())
}

#[pyfunction]
pub fn build_table(py: Python, name: &str, json: &str) -> PyResult<bool> {
    let (table, threads) = (parsed("name", name)?, options(json, Fields::read::<Threads>)?);
    let limits = Limits::new().threads(threads.get());
    interruptibly(py, |cancel| {
        forking::brief(|| TableStore::usual().build(table, &limits.cancel(cancel), drop))
            .map_err(failed)
    })
}

#[pyfunction]
pub fn verify_table(py: Python, name: &str) -> Outcome<()> {
    let table = parsed("name", name)?;
    detached(py, || TableStore::usual().verify(table)).map_err(failed)
}

#[pyfunction]
pub fn remove_table(name: &str) -> Outcome<bool> {
    TableStore::usual().remove(parsed("name", name)?).map_err(failed)
}
