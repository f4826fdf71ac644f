//! The cube itself: its geometry, moves, stickers and pieces.
//!
//! There are two models. [`Stickers`] is any size from 2 to 7 and holds whatever colors it is
//! given, possible or not. [`Cube`] is a legal 3x3, stored as pieces. Both get their moves from one
//! integer model in which each sticker has a position and a normal, so no permutation is typed in.
//!
//! ```
//! use cubewright::cube::{Cube, Face, Move, Size, Stickers};
//!
//! let mut stickers = Stickers::solved(Size::THREE);
//! stickers.turn(Move::face(Face::R, 1));
//! assert_eq!(&stickers.to_string()[..9], "UUFUUFUUF");
//!
//! let cube = Cube::try_from(&stickers)?;
//! assert_eq!(cube * cube.inverse(), Cube::SOLVED);
//! # Ok::<(), cubewright::cube::Illegal>(())
//! ```

mod cubie;
mod face;
pub(crate) mod geometry;
pub(crate) mod legality;
mod moves;
pub(crate) mod orbits;
pub(crate) mod pieces;
pub(crate) mod random;
mod rotations;
pub(crate) mod slots;
mod stickers;
pub(crate) mod symmetry;
pub(crate) mod turn;

pub use cubie::{CubeError, Cubie};
pub use face::{Face, Size, UnknownFace, UnsupportedSize};
pub use legality::{Fault, FaultKind, Illegal};
pub use moves::{Layers, Move, Sequence};
pub use pieces::Cube;
pub use random::Random;
pub(crate) use rotations::{rotations, sources};
pub(crate) use stickers::permute;
pub use stickers::{FaceletError, Stickers};

/// Makes all the small tables of this module, which are otherwise made on first use.
pub(crate) fn make_tables() {
    let _ = (rotations(), legality::Naming::schemes(), orbits::Orbits::of(Size::LARGEST));
    let _ = symmetry::Symmetry::from_index(0).cube(&turn::Turn::default().cube()).stickers();
    for size in Size::all() {
        let _ = Stickers::solved(size).after(&[Move::face(Face::U, 1)]).validate();
    }
}
