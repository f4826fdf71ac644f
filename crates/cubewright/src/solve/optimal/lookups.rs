//! Some hundreds of lookups in the table, made together.
//!
//! A lookup misses the cache twice, for the class of its corners and for its entry. Misses overlap
//! only when few instructions lie between them, and with the arithmetic of an entry's place in between,
//! a Zen 5 takes up to half as long again. So each step has a loop of its own, and no loop has a branch
//! that depends on a cube.

use super::children::Child;
use super::codebook::GROUP;
use super::coset::{INDEXER, Indexer};
use super::table::OptimalTable;
use crate::solve::classes::Member;
use crate::solve::memory::prefetch_all;
use crate::solve::vector::{Cpu, Lane};

/// A list of cubes to look up, with a column for the result of each loop.
pub(super) struct Lookups {
    children: [Child; Child::ROOM],
    edges: [Lane; Child::ROOM],
    corners: [u32; Child::ROOM],
    members: [Member; Child::ROOM],
    entries: [usize; Child::ROOM],
}

impl Lookups {
    pub(super) fn new() -> Lookups {
        Lookups {
            children: [Child::default(); _],
            edges: [Lane::default(); _],
            corners: [0; _],
            members: [Member::default(); _],
            entries: [0; _],
        }
    }

    /// Puts the cube with this corner coordinate and these edges at a place in the list.
    #[inline(always)]
    pub(super) fn set(&mut self, place: usize, child: Child, corners: usize, edges: Lane) {
        let place = place % Child::ROOM;
        self.children[place] = child;
        (self.corners[place], self.edges[place]) = (corners as u32, edges);
    }

    /// Gives `answer` the code of each of the first `count` cubes.
    #[inline(always)]
    pub(super) fn look_up(
        &mut self,
        cpu: impl Cpu,
        table: &OptimalTable,
        count: usize,
        mut answer: impl FnMut(Child, u8),
    ) {
        let (indexer, count): (&Indexer, _) = (&INDEXER, count.min(Child::ROOM));
        let (code, flip_bits) = (table.reader(), table.shape.flip_bits);
        for index in 0..count {
            self.members[index] = indexer.classes.member(self.corners[index] as usize);
        }
        let entries = &mut self.entries[..count];
        for (entry, (&member, &edges)) in
            entries.iter_mut().zip(self.members.iter().zip(&self.edges))
        {
            *entry = indexer.reduced(cpu, member, edges).entry(flip_bits) as usize;
        }
        prefetch_all(&table.entries, entries.iter().map(|entry| entry / GROUP));
        for (&child, &entry) in self.children.iter().zip(&*entries) {
            answer(child, code(entry));
        }
    }
}
