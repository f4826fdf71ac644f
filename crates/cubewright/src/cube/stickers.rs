//! A cube of any size as the colors on its faces, possible or not.

use std::ops::{Index, IndexMut};
use std::str::FromStr;
use std::{fmt, iter};

use super::geometry::{Cycle, layer_cycles};
use super::{Face, Move, Size};

/// The stickers of a cube of any size. Nothing says that they make a legal cube.
///
/// They parse from, print as and are indexed like a facelet string: the faces in the order
/// U R F D L B, each row by row, U seen with B at the top, D with F at the top, and the sides with U
/// at the top. A sticker's value is the face whose color it has. Indexing panics from
/// [`Size::stickers`] on, as a slice's does.
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Stickers {
    size: Size,
    colors: Vec<Face>,
}

/// Text that is not a facelet string.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FaceletError {
    /// No size of cube has this many stickers.
    #[error("no cube has {0} stickers")]
    Count(usize),
    /// A character other than the six face letters, and its place from 1.
    #[error("sticker {1} is {0:?}, which is not one of U R F D L B")]
    Letter(char, usize),
}

impl FaceletError {
    /// A short, stable name for the kind of error, as it appears in JSON.
    pub fn kind(&self) -> &'static str {
        "facelets"
    }
}

impl Stickers {
    /// A solved cube.
    pub fn solved(size: Size) -> Stickers {
        let mut colors = Vec::with_capacity(size.stickers());
        Face::ALL.iter().for_each(|&face| colors.extend(iter::repeat_n(face, size.area())));
        Stickers { size, colors }
    }

    /// The cube with these colors, in the order of a facelet string.
    pub fn new(colors: Vec<Face>) -> Result<Stickers, FaceletError> {
        let size = Size::with_stickers(colors.len()).ok_or(FaceletError::Count(colors.len()))?;
        Ok(Stickers { size, colors })
    }

    /// The size of the cube.
    pub fn size(&self) -> Size {
        self.size
    }

    /// All the colors, in the order of a facelet string.
    pub fn colors(&self) -> &[Face] {
        &self.colors
    }

    /// The colors on one face, row by row.
    pub fn face(&self, face: Face) -> &[Face] {
        &self.colors[face.index() * self.size.area()..][..self.size.area()]
    }

    /// Whether every face shows one color, however the cube is held.
    pub fn is_solved(&self) -> bool {
        self.colors.chunks(self.size.area()).all(|face| face.iter().all(|&color| color == face[0]))
    }

    /// Makes a move. One that names layers which this cube lacks (see [`Move::span`]) does nothing;
    /// the parser lets no such move through.
    pub fn turn(&mut self, step: Move) {
        permute(&mut self.colors, self.size, step);
    }

    /// Makes some moves.
    pub fn apply(&mut self, moves: &[Move]) {
        moves.iter().for_each(|&step| self.turn(step));
    }

    /// The cube after some moves.
    #[must_use]
    pub fn after(&self, moves: &[Move]) -> Stickers {
        let mut stickers = self.clone();
        stickers.apply(moves);
        stickers
    }

    /// The same cube with each color replaced.
    pub(crate) fn recolored(&self, replace: impl Fn(Face) -> Face) -> Stickers {
        Stickers { size: self.size, colors: self.colors.iter().copied().map(replace).collect() }
    }

    /// The color in the middle of each face, on odd sizes.
    pub(crate) fn centers(&self) -> [Face; 6] {
        Face::ALL.map(|face| self.face(face)[self.size.area() / 2])
    }
}

/// Makes a move on anything that is laid out like a facelet string.
pub(crate) fn permute<T: Copy>(values: &mut [T], size: Size, step: Move) {
    let Some(layers) = step.span(size) else { return };
    for layer in layers {
        let cycles = layer_cycles(size, step.side(), layer);
        match step.amount() {
            0 => {}
            1 => shift::<T, 1>(values, cycles),
            2 => shift::<T, 2>(values, cycles),
            _ => shift::<T, 3>(values, cycles),
        }
    }
}

/// Takes each value so many places on in its cycle.
fn shift<T: Copy, const BY: usize>(values: &mut [T], cycles: &[Cycle]) {
    for &cycle in cycles {
        let moved = [values[cycle[0]], values[cycle[1]], values[cycle[2]], values[cycle[3]]];
        for from in 0..4 {
            values[cycle[(from + BY) % 4]] = moved[from];
        }
    }
}

impl Index<usize> for Stickers {
    type Output = Face;
    fn index(&self, index: usize) -> &Face {
        &self.colors[index]
    }
}

impl IndexMut<usize> for Stickers {
    fn index_mut(&mut self, index: usize) -> &mut Face {
        &mut self.colors[index]
    }
}

impl FromStr for Stickers {
    type Err = FaceletError;

    /// Reads a strict facelet string. Anything looser is a job for [`crate::read`].
    fn from_str(text: &str) -> Result<Stickers, FaceletError> {
        let color = |(index, letter): (usize, char)| {
            Face::from_letter(letter).ok_or(FaceletError::Letter(letter, index + 1))
        };
        Stickers::new(text.chars().enumerate().map(color).collect::<Result<_, _>>()?)
    }
}

impl fmt::Display for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.colors.iter().map(|color| color.letter()).collect::<String>())
    }
}

impl fmt::Debug for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stickers({self})")
    }
}

crate::text_form::serialize_display!(Stickers);
crate::text_form::deserialize_from_str!(Stickers);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Layers;

    #[test]
    fn r_gives_the_documented_facelets() {
        let turned = Stickers::solved(Size::THREE).after(&[Move::face(Face::R, 1)]);
        assert_eq!(turned.to_string(), "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    }

    #[test]
    fn a_rotation_is_all_its_layers_seen_from_the_other_side() {
        for size in Size::all() {
            for face in Face::ALL {
                let start = Stickers::solved(size).after(&Face::ALL.map(|f| Move::face(f, 1)));
                let layers: Vec<Move> = (1..=size.get() as u8)
                    .map(|layer| Move::new(face.opposite(), Layers::Range(layer, layer), -1))
                    .collect();
                let rotation = Move::new(face, Layers::All, 1);
                assert_eq!(start.after(&layers), start.after(&[rotation]));
                assert_ne!(start.after(&layers), start);
                assert!(Stickers::solved(size).after(&[rotation]).is_solved());
            }
        }
    }

    #[test]
    fn a_bad_facelet_string_names_its_fault() {
        assert_eq!("UUX".parse::<Stickers>(), Err(FaceletError::Letter('X', 3)));
        assert_eq!("UUU".parse::<Stickers>(), Err(FaceletError::Count(3)));
    }
}
