//! What can go wrong with a table.

use std::io;
use std::path::PathBuf;

use crate::solve::Table;

/// Why a table could not be built, checked or loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The table is not in the store.
    #[error("the table {table} has not been built")]
    #[non_exhaustive]
    Missing {
        /// The table.
        table: Table,
    },
    /// The table's file cannot be trusted, and has to be built again.
    #[error("the table {table} cannot be used: {} {reason}", path.display())]
    #[non_exhaustive]
    Damaged {
        /// The table.
        table: Table,
        /// Its file.
        path: PathBuf,
        /// What is wrong with the file.
        reason: &'static str,
    },
    /// There is too little memory or disk space.
    #[error(
        "the table {table} needs {:.1} GB of {resource}, and {:.1} GB is free",
        *needed as f64 / 1e9,
        *free as f64 / 1e9
    )]
    #[non_exhaustive]
    NoRoom {
        /// The table.
        table: Table,
        /// What is short.
        resource: &'static str,
        /// The bytes needed.
        needed: u64,
        /// The bytes free.
        free: u64,
    },
    /// The system refused something.
    #[error("cannot {attempt} {}: {cause}", path.display())]
    #[non_exhaustive]
    Io {
        /// What was being done.
        attempt: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// The system's error.
        cause: io::Error,
    },
    /// The build was cancelled, or ran out of time.
    #[error("the build was stopped, and nothing was kept")]
    Cancelled,
}

impl TableError {
    /// A short, stable name for the kind of error, as it appears in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            TableError::Missing { .. } => "table-missing",
            TableError::Damaged { .. } => "table-damaged",
            TableError::NoRoom { .. } => "no-room",
            TableError::Io { .. } => "io",
            TableError::Cancelled => "cancelled",
        }
    }
}

/// The system's own errors cannot be compared, so these are compared by what they say.
impl PartialEq for TableError {
    fn eq(&self, other: &TableError) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for TableError {}
