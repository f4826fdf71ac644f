//! The integer model from which every move and symmetry derives.
//!
//! The axes are x to the right, y up and z to the front, with the origin at the core. A piece is two
//! units wide, so that the middle of every piece has whole coordinates on odd and even sizes alike:
//! on a 3x3 they are -2, 0 and 2. A sticker is the position of its piece and its outward normal.

use std::ops::{Add, Mul, Neg, Sub};
use std::sync::OnceLock;

use super::{Face, Size};

/// A point or a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Vector(pub(crate) [i8; 3]);

impl Vector {
    pub(crate) fn dot(self, other: Vector) -> i8 {
        (0..3).map(|axis| self.0[axis] * other.0[axis]).sum()
    }

    pub(crate) fn cross(self, other: Vector) -> Vector {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Vector([b * z - c * y, c * x - a * z, a * y - b * x])
    }

    /// This vector after a quarter turn about `face`, clockwise for someone looking at that face.
    pub(crate) fn turned(self, face: Face) -> Vector {
        let axis = face.normal();
        axis * axis.dot(self) - axis.cross(self)
    }
}

impl Add for Vector {
    type Output = Vector;
    fn add(self, other: Vector) -> Vector {
        Vector([0, 1, 2].map(|axis| self.0[axis] + other.0[axis]))
    }
}

impl Sub for Vector {
    type Output = Vector;
    fn sub(self, other: Vector) -> Vector {
        self + -other
    }
}

impl Neg for Vector {
    type Output = Vector;
    fn neg(self) -> Vector {
        Vector(self.0.map(Neg::neg))
    }
}

impl Mul<i8> for Vector {
    type Output = Vector;
    fn mul(self, factor: i8) -> Vector {
        Vector(self.0.map(|coordinate| coordinate * factor))
    }
}

impl Face {
    /// The direction in which the face looks.
    pub(crate) fn normal(self) -> Vector {
        match self {
            Face::R => Vector([1, 0, 0]),
            Face::U => Vector([0, 1, 0]),
            Face::F => Vector([0, 0, 1]),
            other => -other.opposite().normal(),
        }
    }

    /// The face that looks in a direction, which must be along an axis.
    pub(crate) fn toward(direction: Vector) -> Face {
        let ahead = |face: &Face| face.normal().dot(direction) > 0;
        Face::ALL.into_iter().find(ahead).expect("a direction is not zero")
    }

    /// The neighbor along the first row of this face in a facelet string.
    pub(crate) fn above(self) -> Face {
        match self {
            Face::U => Face::B,
            Face::D => Face::F,
            _ => Face::U,
        }
    }

    /// The directions in which the columns and the rows of this face count up.
    pub(crate) fn right_and_down(self) -> (Vector, Vector) {
        let up = self.above().normal();
        (up.cross(self.normal()), -up)
    }
}

/// Where a sticker is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    /// The middle of the piece that carries the sticker.
    pub(crate) position: Vector,
    pub(crate) normal: Vector,
}

impl Place {
    /// The place of the sticker with this index in a facelet string.
    pub(crate) fn of(size: Size, index: usize) -> Place {
        let face = Face::ALL[index / size.area()];
        let (row, column) = (index % size.area() / size.get(), index % size.get());
        let (right, down) = face.right_and_down();
        let offset = |steps: usize| 2 * steps as i8 - reach(size);
        Place {
            position: face.normal() * reach(size) + right * offset(column) + down * offset(row),
            normal: face.normal(),
        }
    }

    /// Every place, in the order of a facelet string.
    pub(crate) fn all(size: Size) -> impl Iterator<Item = Place> {
        (0..size.stickers()).map(move |index| Place::of(size, index))
    }

    /// The index of this place in a facelet string.
    pub(crate) fn index(self, size: Size) -> usize {
        let (right, down) = self.face().right_and_down();
        let steps = |direction: Vector| (self.position.dot(direction) + reach(size)) as usize / 2;
        self.face().index() * size.area() + steps(down) * size.get() + steps(right)
    }

    pub(crate) fn face(self) -> Face {
        Face::toward(self.normal)
    }

    /// The layer that holds this place, counted from 1 at `face`.
    pub(crate) fn layer(self, size: Size, face: Face) -> usize {
        (reach(size) - self.position.dot(face.normal())) as usize / 2 + 1
    }

    /// The place to which a rotation or reflection of space takes this one.
    pub(crate) fn map(self, motion: impl Fn(Vector) -> Vector) -> Place {
        Place { position: motion(self.position), normal: motion(self.normal) }
    }
}

/// The coordinate of the outermost pieces.
fn reach(size: Size) -> i8 {
    size.get() as i8 - 1
}

/// Four sticker indices. A clockwise quarter turn takes the sticker at each to the next.
pub(crate) type Cycle = [usize; 4];

/// The cycles of a quarter turn of one layer, counted from 1 at `face`.
pub(crate) fn layer_cycles(size: Size, face: Face, layer: usize) -> &'static [Cycle] {
    type ByFaceAndLayer = [Vec<Vec<Cycle>>; 6];
    static BY_SIZE: [OnceLock<ByFaceAndLayer>; 6] = [const { OnceLock::new() }; 6];
    let derive = || Face::ALL.map(|face| derive_cycles(size, face));
    &BY_SIZE[size.get() - 2].get_or_init(derive)[face.index()][layer - 1]
}

fn derive_cycles(size: Size, face: Face) -> Vec<Vec<Cycle>> {
    let mut layers = vec![Vec::new(); size.get()];
    for start in Place::all(size) {
        let after = |turns| (0..turns).fold(start, |place, _| place.map(|v| v.turned(face)));
        let cycle = [0, 1, 2, 3].map(|turns| after(turns).index(size));
        // Each cycle is listed once, from its lowest index. A sticker on the axis has none.
        if cycle[1..].iter().all(|&index| index > cycle[0]) {
            layers[start.layer(size, face) - 1].push(cycle);
        }
    }
    layers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_knows_its_index() {
        for size in Size::all() {
            assert!(Place::all(size).map(|place| place.index(size)).eq(0..size.stickers()));
        }
    }
}
