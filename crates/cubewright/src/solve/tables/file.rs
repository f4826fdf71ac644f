//! A table's file: a header, and then the table's bytes as they lie in memory.
//!
//! ```text
//!  0  "cubewright table"
//! 16  the format version, 4 bytes, in the byte order of the machine, which the table shares
//! 20  the table's name, padded with zeros to 28 bytes
//! 48  the XXH3 checksum of all that follows the header, 16 bytes, little-endian
//! ```

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use xxhash_rust::xxh3::Xxh3;

use super::{Loaded, Table, TableError};
use crate::solve::Cancel;
use crate::solve::memory::Memory;

const MAGIC: &[u8; 16] = b"cubewright table";
pub(super) const HEADER: usize = 64;
const CHECKSUM_AT: usize = 48;

/// Small enough that the checksum finds each piece still in the cache.
const PIECE: usize = 256 << 10;

fn header(table: Table, version: u32, checksum: u128) -> [u8; HEADER] {
    let mut header = [0; HEADER];
    header[..16].copy_from_slice(MAGIC);
    header[16..20].copy_from_slice(&version.to_ne_bytes());
    header[20..][..table.name.len()].copy_from_slice(table.name.as_bytes());
    header[CHECKSUM_AT..].copy_from_slice(&checksum.to_le_bytes());
    header
}

/// Writes a table's bytes, and last of all the header that vouches for them.
pub(super) struct Writer<F> {
    file: F,
    hasher: Xxh3,
}

impl<F: Write + Seek> Writer<F> {
    pub(super) fn new(mut file: F) -> io::Result<Writer<F>> {
        file.write_all(&[0; HEADER])?;
        Ok(Writer { file, hasher: Xxh3::new() })
    }

    pub(super) fn finish(mut self, table: Table) -> io::Result<F> {
        self.file.rewind()?;
        self.file.write_all(&header(table, table.version(), self.hasher.digest128()))?;
        Ok(self.file)
    }
}

impl<F: Write> Write for Writer<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        self.hasher.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// An open file whose header and length are right.
pub(super) struct Reader<'a, F = File> {
    table: Table,
    path: &'a Path,
    file: F,
    hasher: Xxh3,
    found: [u8; HEADER],
    version: u32,
}

impl<'a> Reader<'a> {
    pub(super) fn open(table: Table, path: &'a Path) -> Result<Reader<'a>, TableError> {
        let file = File::open(path).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => TableError::Missing { table },
            _ => TableError::Io { attempt: "open", path: path.into(), cause },
        })?;
        let unreadable = |cause| TableError::Io { attempt: "read", path: path.into(), cause };
        Reader::new(table, path, file.metadata().map_err(unreadable)?.len(), file)
    }
}

impl<'a, F: Read> Reader<'a, F> {
    pub(super) fn new(
        table: Table,
        path: &'a Path,
        length: u64,
        file: F,
    ) -> Result<Self, TableError> {
        let (hasher, found, version) = (Xxh3::new(), [0; HEADER], table.version());
        let mut reader = Reader { table, path, file, hasher, found, version };
        if length < HEADER as u64 {
            return Err(reader.damaged("is cut short"));
        }
        reader.file.read_exact(&mut reader.found).map_err(|cause| reader.unreadable(cause))?;
        reader.version =
            bytemuck::pod_read_unaligned::<u32>(&reader.found[16..20]).clamp(1, version);
        let expected = header(table, reader.version, 0);
        let differs = |from: usize, to: usize| reader.found[from..to] != expected[from..to];
        let reason = match length.cmp(&(HEADER as u64 + reader.lengths().iter().sum::<u64>())) {
            _ if differs(0, 16) => "is not a table",
            _ if differs(16, 20) => "is in another version of the format",
            _ if differs(20, CHECKSUM_AT) => "holds another table",
            std::cmp::Ordering::Less => "is cut short",
            std::cmp::Ordering::Greater => "is too long",
            std::cmp::Ordering::Equal => return Ok(reader),
        };
        Err(reader.damaged(reason))
    }

    fn lengths(&self) -> Vec<u64> {
        self.table.parts_in(self.version)
    }

    /// The table's parts, if they match the checksum.
    pub(super) fn load(mut self, cancel: &Cancel) -> Result<Vec<Memory>, TableError> {
        let lengths = self.lengths();
        let read_part = |bytes: u64| {
            let mut memory = zeroed(bytes)?;
            memory
                .chunks_mut(PIECE)
                .take_while(|_| !cancel.is_cancelled())
                .try_for_each(|piece| read(&mut self.file, &mut self.hasher, piece))?;
            Ok(memory)
        };
        let parts: io::Result<_> = lengths.into_iter().map(read_part).collect();
        let parts = parts.map_err(|cause| self.unreadable(cause))?;
        if cancel.is_cancelled() {
            return Err(TableError::Cancelled);
        }
        self.compare().map(|()| parts)
    }

    /// Checks the checksum without keeping the table.
    pub(super) fn verify(mut self) -> Result<(), TableError> {
        let (mut buffer, mut left) = (vec![0; PIECE], self.lengths().iter().sum::<u64>());
        while left > 0 {
            let piece = &mut buffer[..left.min(PIECE as u64) as usize];
            read(&mut self.file, &mut self.hasher, piece)
                .map_err(|cause| self.unreadable(cause))?;
            left -= piece.len() as u64;
        }
        self.compare()
    }

    fn compare(&self) -> Result<(), TableError> {
        let matches = self.found == header(self.table, self.version, self.hasher.digest128());
        if matches { Ok(()) } else { Err(self.damaged("does not match its checksum")) }
    }

    fn damaged(&self, reason: &'static str) -> TableError {
        TableError::Damaged { table: self.table, path: self.path.into(), reason }
    }

    fn unreadable(&self, cause: io::Error) -> TableError {
        TableError::Io { attempt: "read", path: self.path.into(), cause }
    }
}

/// A table's file that arrives in pieces, each of which goes straight to where it stays.
pub struct TableLoader {
    table: Table,
    header: [u8; HEADER],
    pub(super) parts: Vec<Memory>,
    length: u64,
    hasher: Xxh3,
}

impl TableLoader {
    /// Takes the memory for the whole table.
    pub fn new(table: Table) -> io::Result<TableLoader> {
        let parts = table.parts().into_iter().map(zeroed).collect::<io::Result<_>>()?;
        let (header, hasher) = ([0; HEADER], Xxh3::new());
        Ok(TableLoader { table, header, parts, length: 0, hasher })
    }

    /// Adds the next bytes of the file.
    pub fn push(&mut self, piece: &[u8]) {
        let mut start = usize::try_from(self.length).unwrap_or(usize::MAX);
        self.hasher.update(piece.get(HEADER.saturating_sub(start)..).unwrap_or_default());
        self.length += piece.len() as u64;
        let (parts, mut rest) = (self.parts.iter_mut().map(|part| &mut part[..]), piece);
        for part in [&mut self.header[..]].into_iter().chain(parts) {
            let room = part.get_mut(start..).unwrap_or_default();
            let count = room.len().min(rest.len());
            room[..count].copy_from_slice(&rest[..count]);
            (rest, start) = (&rest[count..], start.saturating_sub(part.len()));
        }
    }

    /// The table, if the pieces were its whole file.
    pub(crate) fn finish(self) -> Result<(Table, Loaded), TableError> {
        let TableLoader { table, header, mut parts, length, hasher } = self;
        let reader = Reader::new(table, Path::new(table.name), length, &header[..])?;
        parts.truncate(reader.lengths().len());
        Reader { hasher, ..reader }.compare()?;
        Ok((table, table.assemble(parts)))
    }
}

impl fmt::Debug for TableLoader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TableLoader").field("table", &self.table).finish_non_exhaustive()
    }
}

fn zeroed(bytes: u64) -> io::Result<Memory> {
    Memory::zeroed(usize::try_from(bytes).map_err(|_| io::ErrorKind::OutOfMemory)?)
}

fn read(file: &mut impl Read, hasher: &mut Xxh3, piece: &mut [u8]) -> io::Result<()> {
    file.read_exact(piece)?;
    hasher.update(piece);
    Ok(())
}
