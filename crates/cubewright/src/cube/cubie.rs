//! A legal 3x3 as its users see it: turned by moves, written as text, and asked for its pieces.

use std::fmt;
use std::str::FromStr;

use super::pieces::Piece;
use super::slots::{CORNERS, EDGES};
use super::{Cube, Face, FaceletError, Illegal, Move, Stickers};

/// A corner or an edge of a [`Cube`], and where it is.
///
/// A place is named by its faces. The first is U or D, or F or B for an edge between those layers,
/// and a corner's run clockwise.
///
/// ```
/// use cubewright::cube::{Cube, Face, Move};
///
/// let cube = Cube::SOLVED.after(&[Move::face(Face::F, 1)]);
/// let edge = cube.edges().find(|edge| edge.home() == [Face::U, Face::F]).unwrap();
/// assert_eq!((edge.place(), edge.orientation()), (&[Face::F, Face::R][..], 1));
/// assert_eq!(cube.corners().filter(|corner| corner.is_solved()).count(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cubie {
    place: &'static [Face],
    home: &'static [Face],
    orientation: u8,
}

impl Cubie {
    /// Where the piece is.
    pub fn place(self) -> &'static [Face] {
        self.place
    }

    /// Where the piece belongs, which is also its colors.
    pub fn home(self) -> &'static [Face] {
        self.home
    }

    /// A corner's twist or an edge's flip: which face of its place shows its first color.
    pub fn orientation(self) -> u8 {
        self.orientation
    }

    /// Whether the piece is at home, and neither twisted nor flipped.
    pub fn is_solved(self) -> bool {
        self.place == self.home && self.orientation == 0
    }
}

/// Text that is not the facelet string of a legal 3x3.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CubeError {
    /// It is not a facelet string.
    #[error(transparent)]
    Facelets(#[from] FaceletError),
    /// Its stickers are not those of a legal 3x3.
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

impl CubeError {
    /// A short, stable name for the kind of error, as it appears in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            CubeError::Facelets(error) => error.kind(),
            CubeError::Illegal(error) => error.kind(),
        }
    }
}

impl Cube {
    /// Makes a move. After a slice or a rotation, the faces are named after their new centers.
    pub fn turn(&mut self, step: Move) {
        *self = self.after(&[step]);
    }

    /// The cube after some moves, as [`Cube::turn`] makes them.
    #[must_use]
    pub fn after(&self, moves: &[Move]) -> Cube {
        Cube::try_from(&self.stickers().after(moves)).expect("moves keep a cube legal")
    }

    /// Whether every piece is solved.
    pub fn is_solved(&self) -> bool {
        *self == Cube::SOLVED
    }

    /// The eight corners.
    pub fn corners(&self) -> impl Iterator<Item = Cubie> + use<> {
        cubies(self.corners, &CORNERS)
    }

    /// The twelve edges.
    pub fn edges(&self) -> impl Iterator<Item = Cubie> + use<> {
        cubies(self.edges, &EDGES)
    }
}

fn cubies<const COUNT: usize, const SIDES: usize>(
    pieces: [Piece; COUNT],
    slots: &'static [[Face; SIDES]; COUNT],
) -> impl Iterator<Item = Cubie> {
    pieces.into_iter().zip(slots).map(|(piece, place)| Cubie {
        place,
        home: &slots[piece.home()],
        orientation: piece.orientation(),
    })
}

impl fmt::Display for Cube {
    /// Its facelet string.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stickers().fmt(f)
    }
}

impl FromStr for Cube {
    type Err = CubeError;

    /// Reads a strict facelet string. Anything looser is a job for [`crate::read`].
    fn from_str(text: &str) -> Result<Cube, CubeError> {
        Ok(Cube::try_from(&text.parse::<Stickers>()?)?)
    }
}

crate::text_form::serialize_display!(Cube);
crate::text_form::deserialize_from_str!(Cube);

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::cube::{Layers, Random, Size};

    #[test]
    fn a_cube_reads_back_from_its_text_and_its_json() {
        for cube in Random::new(1).cubes().take(20) {
            assert_eq!(cube.to_string().parse(), Ok(cube));
            assert_eq!(serde_json::from_value::<Cube>(json!(cube)).unwrap(), cube);
        }
        assert_eq!("UUX".parse::<Cube>().unwrap_err().kind(), "facelets");
        assert_eq!("U".repeat(54).parse::<Cube>().unwrap_err().kind(), "illegal-cube");
    }

    #[test]
    fn a_slice_turns_the_cube_as_its_two_faces_do_with_a_rotation() {
        let mut cube = Random::new(2).cube();
        let same =
            [Move::face(Face::R, 1), Move::face(Face::L, -1), Move::new(Face::L, Layers::All, 1)];
        let expected = cube.after(&same);
        cube.turn(Move::new(Face::L, Layers::Slice, 1));
        assert_eq!(cube, expected);
        assert!(!cube.is_solved() && Cube::SOLVED.after(&same[2..]).is_solved());
    }

    #[test]
    fn each_piece_shows_its_colors_at_its_place() {
        let cube = Random::new(3).cube();
        for corner in cube.corners() {
            let place: [Face; 3] = corner.place().try_into().unwrap();
            let stickers = crate::cube::slots::stickers_of(Size::THREE, place);
            assert_eq!(
                cube.stickers()[stickers[usize::from(corner.orientation())]],
                corner.home()[0]
            );
        }
        assert!(Cube::SOLVED.edges().all(Cubie::is_solved));
    }
}
