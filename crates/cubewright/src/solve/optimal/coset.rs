//! Where a cube stands relative to the subgroup that keeps every piece in its class.
//!
//! In that subgroup, which holds all the half turns, each corner is untwisted and in its own tetrad,
//! and each edge is unflipped and in its own slice. All 48 symmetries keep it. A coset is
//!
//! ```text
//! corners  2,187 twists × 70 placements of a tetrad, in 3,393 classes
//! edges    34,650 patterns of the three slices × 2,048 flips
//! ```
//!
//! The coordinate is known as H48, from Sebastiano Tronto's nissy.

use std::array;

use crate::cube::Face;
use crate::cube::pieces::Piece;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::Turn;
use crate::solve::classes::{Classes, Member, TWISTS, masks_of_four, twist, twisted};
use crate::solve::filters::Key;
use crate::solve::lazy::LazyLock;
use crate::solve::vector::{CLASS_BIT, Cpu, E_SLICE_BIT, Lane, ORIENTATION_BIT, Packed, Portable};

pub(super) const CLASSES: usize = 3393;
/// Two more than there are, so that a row fills whole bytes.
pub(super) const PATTERNS: usize = 34_652;
pub(super) const FLIP_BITS: u32 = 11;

/// A coset, turned so that its corners are the representative of their class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Coset {
    pub(super) class: usize,
    pub(super) pattern: usize,
    /// The flips, as [`last_slot_first`] orders them. Any [`FLIP_BITS`] of them fix the other.
    pub(super) flips: usize,
}

impl Coset {
    /// Its place in its class's row of a table that keeps this many of the flips.
    #[inline(always)]
    pub(super) fn column(self, flip_bits: u32) -> usize {
        self.pattern << flip_bits | self.flips & ((1 << flip_bits) - 1)
    }

    /// Its place in such a table.
    #[inline(always)]
    pub(super) fn entry(self, flip_bits: u32) -> u64 {
        let pattern = (self.class * PATTERNS + self.pattern) as u64;
        pattern << flip_bits | self.flips as u64 & ((1 << flip_bits) - 1)
    }

    #[inline(always)]
    pub(super) fn key(self) -> Key {
        Key::new(Coset { flips: self.flips >> 1, ..self }.entry(FLIP_BITS))
    }
}

/// The small tables that take a cube to its coset.
#[derive(Debug)]
pub(super) struct Indexer {
    pub(super) classes: Classes,
    /// A corner coordinate is a sum over the slots. This is the term of each byte in each slot, after
    /// a turn of each face on the left: two faces to a word.
    terms: [[[u64; 4]; 64]; 8],
    /// The first six edge slots choose a block of patterns, and the other six a place in it.
    blocks: [u16; 4096],
    places: [u16; 4096],
}

pub(super) static INDEXER: LazyLock<Indexer> = LazyLock::new(Indexer::new);

/// The coordinate that [`Indexer::classes`] sorts. The first slot's tetrad follows from the others'.
#[inline(always)]
pub(super) fn corner_coordinate(cpu: impl Cpu, corners: Lane) -> usize {
    cpu.plane(corners, CLASS_BIT) % 256 / 2 * TWISTS + twist(cpu, corners)
}

/// Some corners that have this coordinate, if any do.
fn corners_at(coordinate: usize) -> Option<[Piece; 8]> {
    let others = coordinate / TWISTS * 2;
    let tetrad = [others, others + 1].into_iter().find(|mask| mask.count_ones() == 4)?;
    Some(twisted(array::from_fn(|slot| (tetrad >> slot & 1) as u8 * 4), coordinate % TWISTS))
}

fn terms(slot: usize, byte: usize) -> [u64; 4] {
    let mut by_face = [0u32; 8];
    for face in Face::ALL {
        let turn = Packed::from(Turn::new(face, 1).cube());
        let mut alone = Lane::default();
        alone.0[slot] = Portable.corners(turn.corners, Lane([byte as u8 % 0x30; 16])).0[slot];
        by_face[face.index()] = corner_coordinate(Portable, alone) as u32;
    }
    bytemuck::cast(by_face)
}

/// For each half of the edge slots: six bits that mark the E slice's edges, under six for the S slice.
#[inline(always)]
pub(super) fn halves(e_slice: usize, s_slice: usize) -> [usize; 2] {
    [e_slice & 0o77 | (s_slice & 0o77) << 6, e_slice >> 6 & 0o77 | s_slice & 0o7700]
}

/// The flips of slot 11 and then of slots 0 to 10. Stored tables depend on this order: the first
/// version of the format keeps its flips from slot 0 up, and its entries are pairs of today's.
#[inline(always)]
pub(super) fn last_slot_first(flips: usize) -> usize {
    flips << 1 | flips >> 11
}

impl Indexer {
    fn new() -> Indexer {
        let coordinate = |corners| corner_coordinate(Portable, corners);
        let classes = Classes::new(Symmetry::all(), 128 * TWISTS, corners_at, coordinate);
        let terms = array::from_fn(|slot| array::from_fn(|byte| terms(slot, byte)));

        let apart =
            |e: usize| masks_of_four(12).filter(move |s| e & s == 0).map(move |s| halves(e, s));
        let mut patterns: Vec<[usize; 2]> = masks_of_four(12).flat_map(apart).collect();
        patterns.sort_unstable();
        // Blocks whose first halves hold as many of each slice go on with the same second halves.
        let (mut blocks, mut places, mut start) = ([0; 4096], [0; 4096], 0);
        for block in patterns.chunk_by(|a, b| a[0] == b[0]) {
            blocks[block[0][0]] = start;
            block.iter().zip(0..).for_each(|(pattern, place)| places[pattern[1]] = place);
            start += block.len() as u16;
        }
        Indexer { classes, terms, blocks, places }
    }

    /// By face, the coordinate of these corners with a clockwise turn made before them.
    #[inline(always)]
    pub(super) fn corners_after_turns(&self, corners: &Lane) -> [u32; 8] {
        let mut sums = [0; 4];
        for (by_byte, &byte) in self.terms.iter().zip(&corners.0) {
            let terms = &by_byte[usize::from(byte) % 64];
            sums = [sums[0] + terms[0], sums[1] + terms[1], sums[2] + terms[2], sums[3] + terms[3]];
        }
        bytemuck::cast(sums)
    }

    /// The number of the pattern with these [`halves`].
    #[inline(always)]
    pub(super) fn pattern(&self, [first, second]: [usize; 2]) -> usize {
        usize::from(self.blocks[first]) + usize::from(self.places[second])
    }

    /// The coset of a cube with these corners and edges.
    #[inline(always)]
    pub(super) fn reduced(&self, cpu: impl Cpu, member: Member, edges: Lane) -> Coset {
        let edges = self.classes.edge_map(member.symmetry()).apply(cpu, edges);
        let halves = halves(cpu.plane(edges, E_SLICE_BIT), cpu.plane(edges, CLASS_BIT));
        let flips = last_slot_first(cpu.plane(edges, ORIENTATION_BIT));
        Coset { class: member.class(), pattern: self.pattern(halves), flips }
    }

    #[inline(always)]
    pub(super) fn coset(&self, cpu: impl Cpu, cube: Packed) -> Coset {
        self.reduced(cpu, self.classes.member(corner_coordinate(cpu, cube.corners)), cube.edges)
    }
}
