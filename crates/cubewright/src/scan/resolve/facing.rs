//! How a face in a picture lies on the cube.

use std::iter;

use serde::Serialize;

use crate::cube::Face;

/// One of the 24 ways in which a cube can lie before a camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Facing {
    /// The face that is turned most to the camera.
    pub front: Face,
    /// The face that is uppermost.
    pub top: Face,
}

impl Facing {
    /// The facing of a picture of `front` that some clockwise quarter turns make upright.
    pub(super) fn new(front: Face, turns: usize) -> Facing {
        let up = (0..turns).fold(front.above().normal(), |up, _| up.turned(front));
        Facing { front, top: Face::toward(up) }
    }

    pub(super) fn all() -> impl Iterator<Item = Facing> {
        Face::ALL.into_iter().flat_map(|front| (0..4).map(move |turns| Facing::new(front, turns)))
    }

    /// The clockwise quarter turns that make the picture upright.
    pub(super) fn turns(self) -> usize {
        (0..4).find(|&turns| Facing::new(self.front, turns) == self).unwrap_or(0)
    }

    pub(super) fn left(self) -> Face {
        Face::toward(self.front.normal().cross(self.top.normal()))
    }

    /// The facings of a view's three faces, if this is that of its first.
    pub(super) fn round_the_corner(self) -> impl Iterator<Item = Facing> {
        iter::successors(Some(self), |it| Some(Facing { front: it.left(), top: it.front })).take(3)
    }
}

/// The place, row by row, from which some clockwise quarter turns of a face bring a sticker.
pub(super) fn unturned(side: usize, sticker: usize, turns: usize) -> usize {
    (0..turns).fold(sticker, |at, _| (side - 1 - at % side) * side + at / side)
}
