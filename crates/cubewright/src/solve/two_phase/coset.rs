//! Where a cube stands in phase 1.
//!
//! Phase 1 reaches the subgroup `H = <U, D, R2, L2, F2, B2>`, in which nothing is twisted or flipped
//! and the E slice holds its own edges. A coset of `H` is 2,187 twists × 495 placements of those
//! edges × 2,048 flips. The 16 symmetries that keep the U-D axis sort the twists into 168 classes,
//! which leaves 170,311,680 entries.

use std::array;

use crate::cube::Face;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::classes::{Classes, TWISTS, twist, twisted};
use crate::solve::filters::Key;
use crate::solve::lazy::LazyLock;
use crate::solve::vector::{Cpu, E_SLICE_BIT, Lane, ORIENTATION_BIT, Packed, Portable};

pub(crate) const SYMMETRIES: usize = 16;
pub(crate) const CLASSES: usize = 168;
pub(crate) const PLACEMENTS: usize = 495;
pub(crate) const FLIPS: usize = 2048;

/// The turns that stay inside `H`.
pub(crate) const INSIDE: TurnSet =
    TurnSet(TurnSet::HALF.0 | TurnSet::of_face(Face::U).0 | TurnSet::of_face(Face::D).0);

pub(crate) static TWIST_CLASSES: LazyLock<Classes> =
    LazyLock::new(|| twist_classes(Symmetry::all().take(SYMMETRIES)));

/// The classes of the twists under a group of symmetries that keep the U-D axis.
pub(crate) fn twist_classes(symmetries: impl Iterator<Item = Symmetry>) -> Classes {
    let corners = |value| twisted(array::from_fn(|slot| slot as u8), value);
    Classes::new(
        symmetries,
        TWISTS,
        |value| Some(corners(value)),
        |corners| twist(Portable, corners),
    )
}

/// A cube's coset, turned so that its twist is the representative of its class.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Coset {
    pub(crate) class: usize,
    /// The symmetry that turned it.
    pub(crate) symmetry: usize,
    pub(crate) edges: Lane,
}

impl Coset {
    #[inline(always)]
    pub(crate) fn of(cpu: impl Cpu, classes: &Classes, cube: Packed) -> Coset {
        let member = classes.member(twist(cpu, cube.corners));
        let edges = classes.edge_map(member.symmetry()).apply(cpu, cube.edges);
        Coset { class: member.class(), symmetry: member.symmetry(), edges }
    }

    /// The slots that hold the E slice's edges, as a mask.
    #[inline(always)]
    pub(crate) fn placement(self, cpu: impl Cpu) -> usize {
        cpu.plane(self.edges, E_SLICE_BIT) % 4096
    }

    /// The flips of the first eleven slots, from which the last follows.
    #[inline(always)]
    pub(crate) fn flips(self, cpu: impl Cpu) -> usize {
        cpu.plane(self.edges, ORIENTATION_BIT) % FLIPS
    }

    /// A number that no other coset has.
    #[inline(always)]
    pub(crate) fn number(self, cpu: impl Cpu) -> u64 {
        (self.class << 24 | self.placement(cpu) << 12 | self.flips(cpu)) as u64
    }
}

/// Adds the keys of a cube's coset, of which it has several if its twist is symmetric. Returns its
/// least number.
#[inline(always)]
pub(crate) fn add_keys(cpu: impl Cpu, classes: &Classes, cube: Packed, keys: &mut Vec<Key>) -> u64 {
    let coset = Coset::of(cpu, classes, cube);
    let mut least = u64::MAX;
    for symmetry in classes.stabilizer(coset.class) {
        let edges = classes.edge_map(symmetry.index()).apply(cpu, coset.edges);
        let image = Coset { edges, ..coset }.number(cpu);
        keys.push(Key::new(image));
        least = least.min(image);
    }
    least
}

/// The key of a cube in `H`, where nothing is twisted or flipped and the E slice has its own four edges.
/// So a byte has room for an edge of the other slices, a corner, and the two bits that vary in an edge
/// of the E slice.
#[inline(always)]
pub(crate) fn key_inside(cube: Packed) -> Key {
    let ([low, high], [corners, _]) = (cube.edges.halves(), cube.corners.halves());
    Key::new(low ^ corners << 3 ^ high << 6)
}

/// Whether a cube is in `H`.
#[inline(always)]
pub(crate) fn is_inside(cpu: impl Cpu, cube: Packed) -> bool {
    let unflipped = cpu.plane(cube.edges, ORIENTATION_BIT) == 0;
    let in_slice = cpu.plane(cube.edges, E_SLICE_BIT) & 0xff == 0;
    unflipped & in_slice && twist(cpu, cube.corners) == 0
}

/// The turns that may be the last of phase 1, after `previous`.
///
/// A turn inside `H` cannot enter it. If `R` enters then so does `R'`, which is `R R2`, so only
/// clockwise turns are searched. And `R2 L` is skipped, being `L` with `R2` left to phase 2.
#[inline(always)]
pub(crate) const fn entering_after(previous: Turn) -> TurnSet {
    let twice =
        if previous.amount() == 2 { TurnSet::of_face(previous.face().opposite()).0 } else { 0 };
    TurnSet(ENTERING.0 & TurnSet::after(previous).0 & !twice)
}

/// The clockwise turns that can enter `H`.
pub(crate) const ENTERING: TurnSet = TurnSet(TurnSet::CLOCKWISE.0 & !INSIDE.0);
