//! The large tables, and the folder in which they are kept.

mod file;
mod store;
#[cfg(test)]
pub(super) mod tests;

use std::io::{self, Cursor, Seek, Write};
use std::path::Path;

pub use self::file::TableLoader;
use self::file::{HEADER, Reader, Writer};
pub use self::store::{BuildProgress, TableStore};
use super::big::{BigTables, FourTables};
use super::build::{BuildContext, BuildStop};
use super::catalog::Kind;
use super::cost::CostTable;
use super::memory::Memory;
use super::optimal::{self, OptimalTable};
use super::two_phase::FastTable;
use super::vector::Backend;
use super::{Cancel, Limits, Table, TableError};

/// A table in memory.
pub(crate) enum Loaded {
    Fast(FastTable),
    Cost(CostTable),
    Optimal(OptimalTable),
    Four(FourTables),
    Big(BigTables),
}

impl Table {
    /// The room that it takes, on disk and again in memory.
    pub fn bytes(self) -> u64 {
        self.parts().iter().sum()
    }

    /// The bytes of its file.
    pub(crate) fn make(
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

    /// Writes its file piece by piece, for where there is no [`TableStore`]. The header is written
    /// last, over the first bytes. A [`TableLoader`] takes the file.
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

    /// The version of the format in which it is written. Any change to how a table is laid out or
    /// hashed needs a new one.
    fn version(self) -> u32 {
        if self.is_optimal() { 2 } else { 1 }
    }

    /// The lengths of the parts in a file of some version. Version 2 added the last.
    fn parts_in(self, version: u32) -> Vec<u64> {
        let mut parts = self.parts();
        if version < self.version() {
            parts.pop();
        }
        parts
    }

    fn parts(self) -> Vec<u64> {
        match self.kind {
            Kind::Fast => FastTable::parts().into(),
            Kind::Cost(rules) => CostTable::parts(rules).into(),
            Kind::Optimal(shape) => shape.parts().into(),
            Kind::Four => FourTables::parts().into(),
            Kind::Big => BigTables::PARTS.into(),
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
            Kind::Four => FourTables::MEMORY,
            Kind::Optimal(shape) => self.bytes().max(shape.build_bytes()),
            Kind::Big => BigTables::MEMORY,
        }
    }

    fn write(self, context: &BuildContext) -> Result<(), BuildStop> {
        match self.kind {
            Kind::Fast => FastTable::write(context),
            Kind::Cost(rules) => CostTable::write(rules, context),
            Kind::Optimal(shape) => optimal::write(shape, Backend::detect(), context),
            Kind::Four => FourTables::write(context),
            Kind::Big => BigTables::write(context),
        }
    }

    fn assemble(self, mut parts: Vec<Memory>) -> Loaded {
        fn all<const N: usize>(parts: Vec<Memory>) -> [Memory; N] {
            parts.try_into().expect("the parts are those that the table lists")
        }
        match self.kind {
            Kind::Fast => Loaded::Fast(FastTable::from_parts(all(parts))),
            Kind::Cost(rules) => Loaded::Cost(CostTable::from_parts(rules, all(parts))),
            Kind::Optimal(shape) => {
                let codebook = parts.split_off(2).pop();
                Loaded::Optimal(OptimalTable::from_parts(shape, all(parts), codebook))
            }
            Kind::Four => Loaded::Four(FourTables::from_parts(all(parts))),
            Kind::Big => Loaded::Big(BigTables::from_parts(all(parts))),
        }
    }
}
