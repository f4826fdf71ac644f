//! The slots of the 3x3's corners and edges, and the stickers that each one shows.
//!
//! A piece has the number of the slot where it belongs. The numbering lets the solvers read a
//! piece's class from single bits:
//!
//! ```text
//! edges    0 UF   1 UB   2 DB   3 DF     the M slice
//!          4 UR   5 UL   6 DL   7 DR     the S slice
//!          8 FR   9 FL  10 BL  11 BR     the E slice
//! corners  0 URF  1 ULB  2 DLF  3 DRB    one tetrad: half turns keep these four together
//!          4 UFL  5 UBR  6 DFR  7 DBL    the other
//! ```
//!
//! The first face of a name is the slot's reference side, and a corner's faces run clockwise. A
//! piece's twist or flip is the side of its slot that shows its own reference sticker. So only
//! quarter turns of F and B flip edges, and turns of U and D twist no corner.

use std::sync::LazyLock;

use super::Face::{self, B, D, F, L, R, U};
use super::Size;
use super::geometry::{Place, Vector};

/// The faces of each corner slot.
pub(crate) const CORNERS: [[Face; 3]; 8] =
    [[U, R, F], [U, L, B], [D, L, F], [D, R, B], [U, F, L], [U, B, R], [D, F, R], [D, B, L]];

/// The faces of each edge slot.
#[rustfmt::skip]
pub(crate) const EDGES: [[Face; 2]; 12] = [
    [U, F], [U, B], [D, B], [D, F],
    [U, R], [U, L], [D, L], [D, R],
    [F, R], [F, L], [B, L], [B, R],
];

/// The sticker indices of each corner slot on the 3x3.
pub(crate) static CORNER_STICKERS: LazyLock<[[usize; 3]; 8]> =
    LazyLock::new(|| CORNERS.map(|faces| stickers_of(Size::THREE, faces)));

/// The sticker indices of each edge slot on the 3x3.
pub(crate) static EDGE_STICKERS: LazyLock<[[usize; 2]; 12]> =
    LazyLock::new(|| EDGES.map(|faces| stickers_of(Size::THREE, faces)));

/// The sticker indices of the piece where these faces meet: a corner of any size, or a middle edge
/// of an odd size.
pub(crate) fn stickers_of<const N: usize>(size: Size, faces: [Face; N]) -> [usize; N] {
    let direction = faces.iter().fold(Vector([0; 3]), |sum, face| sum + face.normal());
    let position = direction * (size.get() as i8 - 1);
    faces.map(|face| Place { position, normal: face.normal() }.index(size))
}

/// The piece among `pieces` ([`CORNERS`] or [`EDGES`]) that shows these colors in this order, and
/// its twist or flip.
pub(crate) fn identify<const N: usize>(pieces: &[[Face; N]], shown: [Face; N]) -> Option<(u8, u8)> {
    (0..N).find_map(|turn| {
        let colors: [Face; N] = std::array::from_fn(|side| shown[(side + turn) % N]);
        let piece = pieces.iter().position(|&faces| faces == colors)?;
        Some((piece as u8, turn as u8))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_faces_of_every_corner_run_clockwise() {
        for [first, second, third] in CORNERS {
            assert_eq!(second.normal().cross(first.normal()), third.normal());
        }
    }
}
