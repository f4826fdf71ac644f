//! The large tables, and the folder in which they are kept.

mod error;
mod file;
mod store;
#[cfg(test)]
pub(super) mod tests;

use std::fmt;
use std::io::{self, Cursor, Seek, Write};
use std::path::Path;
use std::str::FromStr;

pub use self::error::{TableError, UnknownTable};
pub use self::file::TableLoader;
use self::file::{HEADER, Reader, Writer};
pub use self::store::{BuildProgress, TableStore};
use super::big::BigTables;
use super::build::{BuildContext, BuildStop};
use super::cost::{CostTable, Rules};
use super::memory::Memory;
use super::optimal::{self, OptimalTable, Shape};
use super::two_phase::FastTable;
use super::vector::Backend;
use super::{Cancel, Limits, Metric};
use crate::cube::Size;

/// One of the large tables, which make a [`Solver`](super::Solver) faster, or a big cube's
/// solutions shorter.
///
/// ```no_run
/// use cubewright::solve::{Limits, Solver, Table, TableStore};
///
/// let (store, table) = (TableStore::new("tables"), "optimal-2g".parse::<Table>()?);
/// store.build(table, &Limits::new().threads(8), |_| {})?;
/// let solver = Solver::new().with_table(&store, table)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    name: &'static str,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Fast,
    Cost(Rules),
    Optimal(Shape),
    Big,
}

/// A table in memory.
pub(crate) enum Loaded {
    Fast(FastTable),
    Cost(CostTable),
    Optimal(OptimalTable),
    Big(BigTables),
}

impl Table {
    /// The table for short solutions.
    pub const FAST: Table = Table { name: "fast", kind: Kind::Fast };

    /// The table for the 5x5, 6x6 and 7x7, which an [`AnySolver`](super::AnySolver) builds at need.
    pub const BIG_CUBES: Table = Table { name: "big-cubes", kind: Kind::Big };

    /// Every table: `fast`, those like it for other metrics and for five faces, those for shortest
    /// solutions in rising size, and `big-cubes`.
    pub const ALL: &[Table] = &[
        Table::FAST,
        Table::cost("fast-qtm", Metric::QuarterTurn, false),
        Table::cost("fast-axial", Metric::Axial, false),
        Table::cost("fast-axial-qtm", Metric::AxialQuarterTurn, false),
        Table::cost("fast-five", Metric::HalfTurn, true),
        Table::cost("fast-five-qtm", Metric::QuarterTurn, true),
        Table::cost("fast-five-axial", Metric::Axial, true),
        Table::cost("fast-five-axial-qtm", Metric::AxialQuarterTurn, true),
        Table { name: "optimal-30m", kind: Kind::Optimal(Shape { flip_bits: 0, base: 8 }) },
        Table { name: "optimal-120m", kind: Kind::Optimal(Shape { flip_bits: 2, base: 8 }) },
        Table::optimal("optimal-500m", 4),
        Table::optimal("optimal-1g", 5),
        Table::optimal("optimal-2g", 6),
        Table::optimal("optimal-4g", 7),
        Table::optimal("optimal-8g", 8),
        Table::optimal("optimal-16g", 9),
        Table::BIG_CUBES,
    ];

    const fn cost(name: &'static str, metric: Metric, five_faces: bool) -> Table {
        Table { name, kind: Kind::Cost(Rules { metric, five_faces }) }
    }

    /// The metric and the faces that it is for, unless those are the usual ones.
    pub(crate) fn rules(self) -> Option<Rules> {
        if let Kind::Cost(rules) = self.kind { Some(rules) } else { None }
    }

    pub(crate) fn for_rules(rules: Rules) -> Table {
        Table::ALL.iter().copied().find(|it| it.rules() == Some(rules)).unwrap_or(Table::FAST)
    }

    const fn optimal(name: &'static str, flip_bits: u32) -> Table {
        Table { name, kind: Kind::Optimal(Shape { flip_bits, base: 9 }) }
    }

    /// Its name, such as `optimal-2g`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Whether it is for shortest solutions.
    pub fn is_optimal(self) -> bool {
        matches!(self.kind, Kind::Optimal(_))
    }

    /// Whether it is of use for a cube of this size.
    pub fn serves(self, size: Size) -> bool {
        if self.kind == Kind::Big { size.get() > 4 } else { size == Size::THREE }
    }

    /// The room that it takes, on disk and again in memory.
    pub fn bytes(self) -> u64 {
        self.parts().iter().sum()
    }

    /// The bytes of its file, for where there is no [`TableStore`]. They are built as a store builds
    /// them, and a [`TableLoader`] takes them.
    pub fn make(
        self,
        limits: &Limits,
        observer: impl Fn(BuildProgress) + Sync,
    ) -> Result<Vec<u8>, TableError> {
        let mut bytes = Vec::new();
        let length = usize::try_from(self.bytes() + HEADER as u64).unwrap_or(usize::MAX);
        bytes.try_reserve_exact(length).map_err(|cause| self.unmade(cause.into()))?;
        self.make_into(Cursor::new(&mut bytes), limits, observer)?;
        Ok(bytes)
    }

    /// As [`Table::make`], but piece by piece, so that the file is never in memory. The header is
    /// written last, over the first bytes.
    pub fn make_into(
        self,
        file: impl Write + Seek + Send,
        limits: &Limits,
        observer: impl Fn(BuildProgress) + Sync,
    ) -> Result<(), TableError> {
        let made = || {
            let (mut writer, observer) =
                (Writer::new(file)?, |it| observer(BuildProgress::Done(it)));
            self.write(&BuildContext::new(&mut writer, limits, &observer))?;
            Ok(writer.finish(self).map(drop)?)
        };
        made().map_err(|stop| match stop {
            BuildStop::Io(cause) => self.unmade(cause),
            BuildStop::Cancelled => TableError::Cancelled,
        })
    }

    fn unmade(self, cause: io::Error) -> TableError {
        TableError::Io { attempt: "make", path: self.name.into(), cause }
    }

    pub(crate) fn read(self, file: &[u8]) -> Result<Loaded, TableError> {
        let reader = Reader::new(self, Path::new(self.name), file.len() as u64, file)?;
        Ok(self.assemble(reader.load(&Cancel::new())?))
    }

    fn parts(self) -> [u64; 2] {
        match self.kind {
            Kind::Fast => FastTable::parts(),
            Kind::Cost(rules) => CostTable::parts(rules),
            Kind::Optimal(shape) => shape.parts(),
            Kind::Big => BigTables::PARTS,
        }
    }

    /// The memory that it takes to search with the table.
    fn memory_to_use(self) -> u64 {
        self.bytes() + if self.kind == Kind::Big { BigTables::WORKING_MEMORY } else { 0 }
    }

    /// The memory that it takes to build the table and then to use it.
    fn memory_to_build(self) -> u64 {
        match self.kind {
            Kind::Fast | Kind::Cost(_) => self.bytes(),
            Kind::Optimal(shape) => self.bytes().max(shape.build_bytes()),
            Kind::Big => BigTables::MEMORY,
        }
    }

    fn write(self, context: &BuildContext) -> Result<(), BuildStop> {
        match self.kind {
            Kind::Fast => FastTable::write(context),
            Kind::Cost(rules) => CostTable::write(rules, context),
            Kind::Optimal(shape) => optimal::write(shape, Backend::detect(), context),
            Kind::Big => BigTables::write(context),
        }
    }

    fn assemble(self, parts: [Memory; 2]) -> Loaded {
        match self.kind {
            Kind::Fast => Loaded::Fast(FastTable::from_parts(parts)),
            Kind::Cost(rules) => Loaded::Cost(CostTable::from_parts(rules, parts)),
            Kind::Optimal(shape) => Loaded::Optimal(OptimalTable::from_parts(shape, parts)),
            Kind::Big => Loaded::Big(BigTables::from_parts(parts)),
        }
    }
}

impl FromStr for Table {
    type Err = UnknownTable;

    fn from_str(name: &str) -> Result<Table, UnknownTable> {
        let is_named = |table: &Table| table.name.eq_ignore_ascii_case(name);
        Table::ALL.iter().copied().find(is_named).ok_or(UnknownTable)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

crate::text_form::deserialize_from_str!(Table);
