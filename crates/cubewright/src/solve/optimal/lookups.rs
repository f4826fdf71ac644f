//! Some hundreds of lookups in the table, made together.
//!
//! A lookup misses the cache twice, for the class of its corners and for its entry. So the work is
//! split into passes, and each pass reads only what the one before asked memory for. No pass has a
//! branch that depends on a cube.

use super::coset::{INDEXER, Indexer};
use super::table::{OptimalTable, code};
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::memory::prefetch;
use crate::solve::vector::{Cpu, Lane, Packed};

/// The most nodes whose children are looked up together.
pub(super) const PARENTS: usize = 64;
/// Room for every turn of every node. A power of two lets a masked index do without a bounds check.
const ROOM: usize = (PARENTS * Turn::COUNT).next_power_of_two();
/// Lists are written in blocks of a fixed size, which may reach this far past their ends.
const SPARE: usize = 32;

/// For each six bits of a set of turns, the turns that they stand for, and then padding.
const LISTED: [[[Turn; 8]; 64]; 3] = {
    let (mut listed, mut index) = ([[[Turn::from_index(0); 8]; 64]; 3], 0);
    while index < 64 * Turn::COUNT {
        let (bits, turn) = (index / Turn::COUNT, index % Turn::COUNT);
        if bits >> (turn % 6) & 1 == 1 {
            let earlier = (bits % (1 << (turn % 6))).count_ones();
            listed[turn / 6][bits][earlier as usize] = Turn::from_index(turn);
        }
        index += 1;
    }
    listed
};

/// The table's code for one child of one node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    pub(super) parent: usize,
    pub(super) turn: Turn,
    pub(super) code: u8,
}

/// A list of children to look up, with a column for the result of each pass.
pub(super) struct Lookups {
    count: usize,
    parents: [u8; ROOM + SPARE],
    turns: [Turn; ROOM + SPARE],
    edges: [Lane; ROOM],
    corners: [u32; ROOM],
    entries: [usize; ROOM],
    codes: [u8; ROOM],
}

impl Lookups {
    pub(super) fn new() -> Lookups {
        Lookups {
            count: 0,
            parents: [0; _],
            turns: [Turn::default(); _],
            edges: [Lane::default(); _],
            corners: [0; _],
            entries: [0; _],
            codes: [0; _],
        }
    }

    /// Starts a new list, from the turns of each of at most [`PARENTS`] nodes.
    #[inline(always)]
    pub(super) fn list(&mut self, turns_by_parent: impl Iterator<Item = TurnSet>) {
        let mut count = 0;
        for (parent, turns) in turns_by_parent.enumerate() {
            self.parents[count % ROOM..][..SPARE].fill(parent as u8);
            for (third, listed) in LISTED.iter().enumerate() {
                let bits = (turns.0 >> (6 * third)) as usize % 64;
                self.turns[count % ROOM..][..8].copy_from_slice(&listed[bits]);
                count += bits.count_ones() as usize;
            }
        }
        self.count = count;
    }

    /// Looks up the cube that `child` makes of each node and turn of the list.
    #[inline(always)]
    pub(super) fn look_up(
        &mut self,
        cpu: impl Cpu,
        table: &OptimalTable,
        child: impl Fn(usize, Turn) -> Packed,
    ) {
        let (indexer, count): (&Indexer, _) = (&INDEXER, self.len());
        let (codes, flip_bits) = (&*table.codes, table.shape.flip_bits);
        for index in 0..count {
            let cube = child(usize::from(self.parents[index]) % PARENTS, self.turns[index]);
            let corners = indexer.corners(cpu, cube.corners);
            indexer.classes.prefetch(corners);
            (self.edges[index], self.corners[index]) = (cube.edges, corners as u32);
        }
        for index in 0..count {
            let coset = indexer.reduced(cpu, self.corners[index] as usize, self.edges[index]);
            self.entries[index] = coset.entry(flip_bits) as usize;
        }
        for entry in &self.entries[..count] {
            prefetch(codes, entry / 4);
        }
        for index in 0..count {
            self.codes[index] = code(codes, self.entries[index]) as u8;
        }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.count.min(ROOM)
    }

    #[inline(always)]
    pub(super) fn answers(&self) -> impl Iterator<Item = Answer> {
        (0..self.len()).map(|index| self.answer(index))
    }

    /// Keeps the answers that are wanted.
    #[inline(always)]
    pub(super) fn retain(&mut self, is_wanted: impl Fn(Answer) -> bool) {
        let mut kept = 0;
        for index in 0..self.len() {
            let answer = self.answer(index);
            self.parents[kept % ROOM] = answer.parent as u8;
            (self.turns[kept % ROOM], self.codes[kept % ROOM]) = (answer.turn, answer.code);
            kept += usize::from(is_wanted(answer));
        }
        self.count = kept;
    }

    #[inline(always)]
    fn answer(&self, index: usize) -> Answer {
        let parent = usize::from(self.parents[index]) % PARENTS;
        Answer { parent, turn: self.turns[index], code: self.codes[index] % 4 }
    }
}
