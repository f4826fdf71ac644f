//! The table of lower bounds.
//!
//! With all its flips a coset's number would need 240 billion entries, so a table keeps only some, and
//! an entry holds the least distance over those that it drops. The distances crowd on a few values:
//!
//! | code | distance | share in `optimal-2g` |
//! |---|---|---|
//! | 0 | `base` or less | 2% |
//! | 1 | `base + 1` | 6% |
//! | 2 | `base + 2` | 49% |
//! | 3 | `base + 3` or more | 43% |
//!
//! An entry takes one bit, by way of a [codebook](super::codebook).
//!
//! Code 0 bounds nothing. For the rare node that gets so far, filters hold the cosets that are nearer
//! than `base`, with all their flips.

use super::codebook::{self, Codebook, GROUP};
use super::coset::{CLASSES, PATTERNS};
use crate::solve::filters::DistanceFilters;
use crate::solve::memory::Memory;

/// What sets one table apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// How many flips are kept, from 1 up. Each doubles the size.
    pub(crate) flip_bits: u32,
    /// Each step up makes the build 13 times longer.
    pub(crate) base: usize,
}

impl Shape {
    pub(super) fn row_bytes(self) -> usize {
        (PATTERNS << self.flip_bits) / GROUP
    }

    /// About how many entries lie within each distance below the base.
    pub(super) fn populations(self) -> Vec<usize> {
        (0..self.base as u32).map(|radius| 13usize.pow(radius) / 100).collect()
    }

    /// The memory that building takes: four bytes for each coset out to the base.
    pub(crate) fn build_bytes(self) -> u64 {
        4 * 13u64.pow(self.base as u32) / 100
    }

    /// The lengths of the table's parts: the filters, the entries and the codebook.
    pub(crate) fn parts(self) -> [u64; 3] {
        [
            DistanceFilters::bytes(&self.populations()) as u64,
            CLASSES as u64 * self.row_bytes() as u64,
            size_of::<Codebook>() as u64,
        ]
    }
}

/// A table in memory.
#[derive(Debug)]
pub(crate) struct OptimalTable {
    pub(super) shape: Shape,
    pub(super) near: DistanceFilters,
    pub(super) entries: Memory,
    codebook: Box<Codebook>,
}

impl OptimalTable {
    /// A file in the first version of the format has no codebook.
    pub(crate) fn from_parts(
        shape: Shape,
        [near, entries]: [Memory; 2],
        codebook: Option<Memory>,
    ) -> OptimalTable {
        let stored = |bytes: Memory| *bytemuck::from_bytes(&bytes);
        OptimalTable {
            shape,
            near: DistanceFilters::from_memory(near, &shape.populations()),
            entries,
            codebook: Box::new(codebook.map_or_else(codebook::first_version, stored)),
        }
    }

    /// Gives the code of an entry.
    #[inline(always)]
    pub(super) fn reader(&self) -> impl Fn(usize) -> u8 {
        let (entries, codebook) = (&*self.entries, &*self.codebook);
        #[inline(always)]
        move |entry| codebook[usize::from(entries[entry / GROUP])][entry % GROUP]
    }

    /// The lower bound that each code stands for.
    pub(super) fn bounds(&self) -> [u8; 4] {
        let base = self.shape.base as u8;
        [0, base + 1, base + 2, base + 3]
    }
}
