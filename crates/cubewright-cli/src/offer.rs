//! The offer to build a table, when a shortest solution takes one.

use std::fmt;

use cubewright::solve::Table;
use indicatif::DecimalBytes;

use crate::store;

/// Larger tables are faster still, but take longer to load than one cube takes with this.
const MOST_OFFERED: u64 = 2_000_000_000;

/// A table that suits this machine. It is displayed as the command that builds it.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub table: Table,
}

impl Offer {
    /// The largest table worth having that there is room for, or else the smallest.
    pub fn new() -> Offer {
        let offered: Vec<Table> =
            store::optimal_tables().filter(|table| table.bytes() <= MOST_OFFERED).collect();
        let fitting = offered.iter().find(|&&table| store::tables().has_room_for(table).is_ok());
        Offer { table: *fitting.unwrap_or(&offered[offered.len() - 1]) }
    }

    pub fn question(self) -> String {
        let Offer { table } = self;
        format!(
            "A shortest solution to this cube takes a table, which is built once and kept.\n\
             Build {table} ({} of disk and memory, about a minute)? [y/N] ",
            DecimalBytes(table.bytes())
        )
    }

    pub fn is_accepted_by(reply: &str) -> bool {
        matches!(reply.trim().to_lowercase().as_str(), "y" | "yes")
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Offer { table } = *self;
        write!(f, "`cubewright tables build {table}` ({})", DecimalBytes(table.bytes()))
    }
}
