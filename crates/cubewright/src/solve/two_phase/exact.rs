//! The large table of phase 1: every coset's distance from `H`, and what each turn does to it.
//!
//! A cache miss costs the same for 2 bits or 32, so an entry says which children are worth making.
//! The three turns of a face are one move from each other, so if one of them leads nearer then none
//! leads farther. That fits an entry into 28 bits:
//!
//! ```text
//! 0000 dddd ffffff tttttttttttttttttt
//!   d  the distance
//!   f  for each face, whether one of its turns leads nearer
//!   t  for each turn: if its face's flag is set, whether it leads nearer; if not, whether it stays level
//! ```

use std::array;

use super::coset::{CLASSES, Coset, FLIPS, PLACEMENTS, SYMMETRIES};
use super::guide::Guide;
use crate::cube::Face;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::TurnSet;
use crate::solve::classes::masks_of_four;
use crate::solve::lazy::LazyLock;
use crate::solve::memory::prefetch;
use crate::solve::vector::Cpu;

/// The entries of one class and placement make a row.
const ROWS: usize = CLASSES * PLACEMENTS;
pub(super) const BYTES: usize = ROWS * FLIPS * size_of::<u32>();

const FLAGS_SHIFT: usize = 18;
const DISTANCE_SHIFT: usize = 24;

/// The part of an entry that gives the distance.
pub(super) fn distance_bits(distance: u8) -> u32 {
    u32::from(distance) << DISTANCE_SHIFT
}

/// The part of an entry that describes one face, from the distances after each of its turns.
#[inline(always)]
pub(super) fn face_bits(face: Face, distance: u8, after: [u8; 3]) -> u32 {
    let least = distance.min(after[0]).min(after[1]).min(after[2]);
    let is_least = |turn: usize| u32::from(after[turn] == least) << turn;
    (is_least(0) | is_least(1) | is_least(2)) << (3 * face.index())
        | u32::from(least < distance) << (FLAGS_SHIFT + face.index())
}

/// The small tables that lead to an entry and interpret it.
#[derive(Debug)]
pub(crate) struct Legend {
    /// The rank of each placement's mask.
    ranks: [u16; 4096],
    /// All the turns of a set of faces.
    turns_of_faces: [u32; 64],
    /// By symmetry, and for each six bits of a set of turns: the turns that it takes to those.
    unturned: [[[u32; 64]; 3]; SYMMETRIES],
}

pub(crate) static LEGEND: LazyLock<Legend> = LazyLock::new(|| {
    let mut ranks = [0; 4096];
    for (rank, mask) in masks_of_four(12).enumerate() {
        ranks[mask] = rank as u16;
    }
    let turns_of_faces = array::from_fn(|faces| {
        TurnSet::ALL.filter(|turn| faces >> turn.face().index() & 1 == 1).collect::<TurnSet>().0
    });
    let unturned = array::from_fn(|symmetry| {
        let back = Symmetry::from_index(symmetry).inverse();
        let sources = |turns: TurnSet| turns.map(|turn| back.turn(turn)).collect::<TurnSet>().0;
        array::from_fn(|third| {
            array::from_fn(|bits| sources(TurnSet((bits as u32) << (6 * third))))
        })
    });
    Legend { ranks, turns_of_faces, unturned }
});

impl Legend {
    #[inline(always)]
    pub(crate) fn row(&self, cpu: impl Cpu, coset: Coset) -> usize {
        coset.class * PLACEMENTS + usize::from(self.ranks[coset.placement(cpu)])
    }
}

/// The guide that reads the large table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exact<'a> {
    pub(super) entries: &'a [u32],
    pub(super) legend: &'a Legend,
}

impl Guide for Exact<'_> {
    /// The entry's index, and the symmetry that led to it.
    type Spot = (u32, u8);
    /// No coset is more than 12 moves from `H`, and a turn adds at most one.
    const HORIZON: usize = 13;
    const AFTER_PRE_MOVES: usize = 8;

    #[inline(always)]
    fn locate(self, cpu: impl Cpu, coset: Coset, _remaining: usize) -> Self::Spot {
        let index = self.legend.row(cpu, coset) * FLIPS + coset.flips(cpu);
        (index as u32, coset.symmetry as u8)
    }

    #[inline(always)]
    fn prefetch(self, (index, _): Self::Spot) {
        prefetch(self.entries, index as usize);
    }

    #[inline(always)]
    fn turns(self, (index, symmetry): Self::Spot, remaining: usize) -> TurnSet {
        let entry = self.entries[index as usize];
        let flagged = self.legend.turns_of_faces[(entry >> FLAGS_SHIFT) as usize % 64];
        let by_slack = [0, entry & flagged, entry | flagged, TurnSet::ALL.0];
        let slack = (remaining + 1).saturating_sub((entry >> DISTANCE_SHIFT) as usize);
        let turns = by_slack[slack.min(3)] as usize;
        let [low, middle, high] = &self.legend.unturned[usize::from(symmetry) % SYMMETRIES];
        TurnSet(low[turns % 64] | middle[(turns >> 6) % 64] | high[(turns >> 12) % 64])
    }
}
