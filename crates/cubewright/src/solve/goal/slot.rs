//! The 20 slots of the 3x3 under one numbering, for code that treats corners and edges alike.

use crate::cube::geometry::{Place, Vector};
use crate::cube::pieces::Piece;
use crate::cube::slots::{CORNERS, EDGES};
use crate::cube::{Cube, Face, Size};

/// The place of a corner or an edge. It also names the piece that belongs there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Slot(usize);

impl Slot {
    pub(crate) const COUNT: usize = CORNERS.len() + EDGES.len();

    /// The corners, then the edges.
    pub(crate) fn all() -> impl Iterator<Item = Slot> + Clone {
        (0..Slot::COUNT).map(Slot)
    }

    pub(crate) fn corners() -> impl Iterator<Item = Slot> + Clone {
        (0..CORNERS.len()).map(Slot)
    }

    /// The slot where these faces meet, in any order.
    pub(crate) fn between(faces: &[Face]) -> Slot {
        let is_it = |slot: &Slot| {
            slot.sides() == faces.len() && faces.iter().all(|face| slot.faces().contains(face))
        };
        Slot::all().find(is_it).expect("the faces meet in a corner or an edge")
    }

    /// The slots in a list such as `"DF DFR"`.
    pub(crate) fn list(names: &str) -> Vec<Slot> {
        let faces = |name: &str| name.chars().filter_map(Face::from_letter).collect::<Vec<_>>();
        names.split_whitespace().map(|name| Slot::between(&faces(name))).collect()
    }

    pub(crate) const fn index(self) -> usize {
        self.0
    }

    pub(crate) const fn is_corner(self) -> bool {
        self.0 < CORNERS.len()
    }

    /// The faces that meet here, the reference side first.
    pub(crate) fn faces(self) -> &'static [Face] {
        if self.is_corner() { &CORNERS[self.0] } else { &EDGES[self.0 - CORNERS.len()] }
    }

    pub(crate) fn sides(self) -> usize {
        self.faces().len()
    }

    /// The index in a facelet string of this slot's sticker on one of its faces.
    pub(crate) fn sticker(self, size: Size, face: Face) -> usize {
        let direction = self.faces().iter().fold(Vector([0; 3]), |sum, face| sum + face.normal());
        Place { position: direction * (size.get() as i8 - 1), normal: face.normal() }.index(size)
    }

    /// What a cube has here.
    pub(crate) fn content(self, cube: &Cube) -> Piece {
        if self.is_corner() { cube.corners[self.0] } else { cube.edges[self.0 - CORNERS.len()] }
    }

    /// Puts a piece here, whether or not that leaves the cube legal.
    pub(crate) fn put(self, cube: &mut Cube, piece: Piece) {
        if self.is_corner() {
            cube.corners[self.0] = piece;
        } else {
            cube.edges[self.0 - CORNERS.len()] = piece;
        }
    }

    /// Everything that can be here: each piece of this slot's kind, turned each way.
    pub(crate) fn contents(self) -> impl Iterator<Item = Piece> + Clone {
        let count = if self.is_corner() { CORNERS.len() } else { EDGES.len() };
        let sides = self.sides() as u8;
        (0..count as u8).flat_map(move |home| (0..sides).map(move |by| Piece::new(home, by)))
    }

    /// Where a piece that is here belongs.
    pub(crate) const fn home_of(self, piece: Piece) -> Slot {
        Slot(piece.home() + if self.is_corner() { 0 } else { CORNERS.len() })
    }

    /// A piece that is here, twisted or flipped in place.
    pub(crate) fn turned(self, piece: Piece, by: u8) -> Piece {
        Piece::new(piece.home() as u8, (piece.orientation() + by) % self.sides() as u8)
    }

    /// Each face of this slot, with the color that `piece` shows on it.
    pub(crate) fn shown(self, piece: Piece) -> impl Iterator<Item = (Face, Face)> + Clone {
        let faces = self.faces().iter().cycle().skip(piece.orientation().into());
        faces.copied().zip(self.home_of(piece).faces().iter().copied())
    }

    /// The piece that shows `color(face)` on each face of this slot, if there is one.
    pub(crate) fn showing(self, color: impl Fn(Face) -> Face) -> Option<Piece> {
        self.contents().find(|&piece| self.shown(piece).all(|(face, shown)| color(face) == shown))
    }
}
