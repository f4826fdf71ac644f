//! The cube in vector registers, which is how the searches carry it.
//!
//! Edges and corners each fill one 16-byte [`Lane`], with the bytes of [`Piece`]. A product is then a
//! byte shuffle, and one bit of every slot (all the flips, say) is read with a single instruction.
//! Each [`Cpu`] supplies those few steps, and the searches are generic over it.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use std::array;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
#[cfg(target_arch = "aarch64")]
pub(crate) use neon::Neon;
pub(crate) use portable::Portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::Simd128;

use crate::cube::Cube;
use crate::cube::pieces::Piece;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::Turn;
use crate::solve::lazy::LazyLock;

/// The bit of an edge's byte that is set for the S slice, and of a corner's for the second tetrad.
pub(crate) const CLASS_BIT: u32 = 2;
/// The bit of an edge's byte that is set for the E slice.
pub(crate) const E_SLICE_BIT: u32 = 3;
/// An edge's flip, or the lower bit of a corner's twist.
pub(crate) const ORIENTATION_BIT: u32 = 4;

/// The edges or the corners of a cube, a byte a slot. The spare bytes mean nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(16))]
pub(crate) struct Lane(pub(crate) [u8; 16]);

impl Lane {
    pub(crate) fn new(pieces: &[Piece]) -> Lane {
        Lane(array::from_fn(|slot| pieces.get(slot).map_or(slot as u8, |piece| piece.0)))
    }

    /// The first eight slots and the other eight, with the lower slots in the lower bytes.
    #[inline(always)]
    pub(crate) fn halves(self) -> [u64; 2] {
        bytemuck::cast::<_, [u64; 2]>(self.0).map(u64::from_le)
    }
}

/// A whole cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Packed {
    pub(crate) edges: Lane,
    pub(crate) corners: Lane,
}

impl From<Cube> for Packed {
    fn from(cube: Cube) -> Packed {
        Packed { edges: Lane::new(&cube.edges), corners: Lane::new(&cube.corners) }
    }
}

/// A solved cube after each turn, and after its inverse.
#[derive(Clone, Debug)]
pub(crate) struct Turns([[Packed; 2]; 32]);

pub(crate) static TURNS: LazyLock<Turns> = LazyLock::new(|| {
    // The spare rows let a masked index do without a bounds check.
    let turn = |index: usize| Turn::from_index(index % Turn::COUNT);
    Turns(array::from_fn(|index| [turn(index), turn(index).inverse()].map(|t| t.cube().into())))
});

impl Turns {
    #[inline(always)]
    pub(crate) fn of(&self, turn: Turn) -> Packed {
        self.0[turn.index() % 32][0]
    }

    #[inline(always)]
    pub(crate) fn undoing(&self, turn: Turn) -> Packed {
        self.0[turn.index() % 32][1]
    }
}

/// A map of edges that multiplies by one fixed arrangement on each side, as a symmetry does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EdgeMap {
    left: Lane,
    right: Lane,
}

impl EdgeMap {
    /// Takes edges to their conjugate.
    pub(crate) fn conjugating(symmetry: Symmetry) -> EdgeMap {
        let [left, right] = [symmetry.inverse(), symmetry].map(|s| Lane::new(&s.edge_motion()));
        EdgeMap { left, right }
    }

    /// This map, and then some moves.
    pub(crate) fn followed_by(self, cpu: impl Cpu, moves: Packed) -> EdgeMap {
        EdgeMap { right: cpu.edges(self.right, moves.edges), ..self }
    }

    /// The slot whose edge it brings to this one.
    #[inline(always)]
    pub(crate) fn source(&self, slot: usize) -> usize {
        Piece(self.right.0[slot]).home()
    }

    #[inline(always)]
    pub(crate) fn apply(&self, cpu: impl Cpu, edges: Lane) -> Lane {
        cpu.edges(self.left, cpu.edges(edges, self.right))
    }
}

/// One way to compute with lanes. To hold a value is to know that this processor can do it.
pub(crate) trait Cpu: Copy + Send + Sync {
    /// Calls `work` with this processor's instructions enabled. They reach only code that is inlined
    /// into it, so the closure and all that it calls in a hot loop are `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// The pieces of `first`, in the order in which `next` names their slots.
    fn shuffle(self, first: Lane, next: Lane) -> Lane;

    /// The edges of a product.
    fn edges(self, first: Lane, next: Lane) -> Lane;

    /// The corners of a product.
    fn corners(self, first: Lane, next: Lane) -> Lane;

    /// One bit of every byte, with slot 0 lowest.
    fn plane(self, lane: Lane, bit: u32) -> usize;

    #[inline(always)]
    fn product(self, first: Packed, next: Packed) -> Packed {
        Packed {
            edges: self.edges(first.edges, next.edges),
            corners: self.corners(first.corners, next.corners),
        }
    }

    /// The product with a cube that twists and flips nothing.
    #[inline(always)]
    fn product_untwisted(self, first: Packed, next: Packed) -> Packed {
        Packed {
            edges: self.shuffle(first.edges, next.edges),
            corners: self.shuffle(first.corners, next.corners),
        }
    }
}

/// A [`Cpu`] chosen at run time.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(Simd128),
    #[cfg_attr(
        target_family = "wasm",
        allow(dead_code, reason = "with simd128, nothing falls back")
    )]
    Portable,
}

impl Backend {
    /// The fastest that this processor can run.
    pub(crate) fn detect() -> Backend {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = Avx2::detect() {
            return Backend::Avx2(cpu);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(cpu) = Neon::detect() {
            return Backend::Neon(cpu);
        }
        cfg_select! {
            all(target_arch = "wasm32", target_feature = "simd128") => Backend::Simd128(Simd128),
            _ => Backend::Portable,
        }
    }
}

/// Evaluates an expression, which is compiled once for each [`Cpu`], with the one in a [`Backend`].
macro_rules! with_cpu {
    ($backend:expr, |$cpu:ident| $body:expr) => {
        match $backend {
            #[cfg(target_arch = "x86_64")]
            $crate::solve::vector::Backend::Avx2($cpu) => $body,
            #[cfg(target_arch = "aarch64")]
            $crate::solve::vector::Backend::Neon($cpu) => $body,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            $crate::solve::vector::Backend::Simd128($cpu) => $body,
            $crate::solve::vector::Backend::Portable => {
                let $cpu = $crate::solve::vector::Portable;
                $body
            }
        }
    };
}
pub(crate) use with_cpu;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    fn agrees_with_the_piece_model(cpu: impl Cpu) {
        for pair in Random::new(1).cubes().take(20).collect::<Vec<_>>().windows(2) {
            let [first, next] = [pair[0], pair[1]].map(Packed::from);
            assert_eq!(cpu.product(first, next), Packed::from(pair[0] * pair[1]));
            for bit in 0..6 {
                let bits = (0..16).map(|slot| usize::from(first.edges.0[slot] >> bit & 1) << slot);
                assert_eq!(cpu.plane(first.edges, bit), bits.sum::<usize>());
            }
            for symmetry in Symmetry::all() {
                let conjugate = EdgeMap::conjugating(symmetry).apply(cpu, first.edges);
                assert_eq!(conjugate, Lane::new(&symmetry.edges(&pair[0].edges)));
            }
        }
    }

    #[test]
    fn every_backend_agrees_with_the_piece_model() {
        for backend in [Backend::detect(), Backend::Portable] {
            with_cpu!(backend, |cpu| agrees_with_the_piece_model(cpu));
        }
    }
}
