//! The edges of a coset in four bytes, and the quickest way to take millions through one map.
//!
//! A map moves each slot's content to another slot. So any number that is a sum over the slots of the
//! image is also a sum over the four bytes, and takes four lookups in tables made for that map.

use std::array;

use super::coset::{Coset, Indexer, halves, last_slot_first};
use crate::solve::vector::{CLASS_BIT, Cpu, E_SLICE_BIT, EdgeMap, Lane, ORIENTATION_BIT};

/// What a coset knows of a slot: the slice of its edge, and the flip.
const KINDS: [u8; 6] = [0x00, 0x04, 0x08, 0x10, 0x14, 0x18];

/// The kind in each slot as a digit in base six, three slots to a byte.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edges([u8; 4]);

impl Edges {
    pub(super) fn new(lane: Lane) -> Edges {
        Edges::from_sum((0..12).map(|slot| Edges::term(slot, lane.0[slot])).sum())
    }

    #[inline(always)]
    fn term(slot: usize, byte: u8) -> u64 {
        let slice = byte >> CLASS_BIT & 3;
        let digit = slice + 3 * (byte >> ORIENTATION_BIT & 1);
        u64::from(digit * [1, 6, 36][slot % 3]) << (slot / 3 * 8)
    }

    #[inline(always)]
    fn from_sum(sum: u64) -> Edges {
        Edges((sum as u32).to_le_bytes())
    }
}

/// The term of each value of each byte.
struct Sums([[u64; 256]; 4]);

impl Sums {
    const BLANK: Sums = Sums([[0; 256]; 4]);

    /// `term` is what a byte in a slot of the image adds to the sum.
    #[inline(always)]
    fn set(&mut self, cpu: impl Cpu, map: &EdgeMap, term: impl Fn(usize, u8) -> u64) {
        let images = KINDS.map(|kind| map.apply(cpu, Lane([kind; 16])));
        let mut terms = [[0; KINDS.len()]; 12];
        for slot in 0..12 {
            terms[map.source(slot)] = array::from_fn(|kind| term(slot, images[kind].0[slot]));
        }
        for (by_value, [low, middle, high]) in self.0.iter_mut().zip(terms.as_chunks().0) {
            for (upper, six) in by_value[..216].as_chunks_mut().0.iter_mut().enumerate() {
                let others = middle[upper % 6] + high[upper / 6];
                *six = low.map(|term| term + others);
            }
        }
    }

    #[inline(always)]
    fn of(&self, Edges(bytes): &Edges) -> u64 {
        let term = |place: usize| self.0[place][usize::from(bytes[place])];
        term(0) + term(1) + term(2) + term(3)
    }
}

/// Takes edges to their image under a map.
pub(super) struct ToEdges(Sums);

impl ToEdges {
    pub(super) const BLANK: ToEdges = ToEdges(Sums::BLANK);

    #[inline(always)]
    pub(super) fn set(&mut self, cpu: impl Cpu, map: &EdgeMap) {
        self.0.set(cpu, map, Edges::term);
    }

    #[inline(always)]
    pub(super) fn of(&self, edges: &Edges) -> Edges {
        Edges::from_sum(self.0.of(edges))
    }
}

/// Takes edges to the coset that has their image under a map.
pub(super) struct ToCoset(Sums);

impl ToCoset {
    pub(super) const BLANK: ToCoset = ToCoset(Sums::BLANK);

    #[inline(always)]
    pub(super) fn set(&mut self, cpu: impl Cpu, map: &EdgeMap) {
        self.0.set(cpu, map, |slot, byte| {
            let plane = |bit: u32| usize::from(byte >> bit & 1) << slot;
            let [first, second] = halves(plane(E_SLICE_BIT), plane(CLASS_BIT));
            (first | second << 20) as u64 | (last_slot_first(plane(ORIENTATION_BIT)) as u64) << 32
        });
    }

    #[inline(always)]
    pub(super) fn of(&self, indexer: &Indexer, class: usize, edges: &Edges) -> Coset {
        let sum = self.0.of(edges);
        let pattern = indexer.pattern([sum as usize % 4096, sum as u32 as usize >> 20]);
        Coset { class, pattern, flips: (sum >> 32) as usize }
    }
}
