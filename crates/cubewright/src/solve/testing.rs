//! Cubes for the solvers' tests.

use crate::cube::pieces::Piece;
use crate::cube::turn::{Turn, TurnSet};
use crate::cube::{Cube, Random};

/// A canonical sequence of some of the turns.
pub(super) fn random_turns(random: &mut Random, length: usize, allowed: TurnSet) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    while turns.len() < length {
        let next = turns.last().map_or(allowed, |&last| allowed & TurnSet::after(last));
        let next: Vec<Turn> = next.collect();
        if next.is_empty() {
            break;
        }
        turns.push(next[random.below(next.len())]);
    }
    turns
}

pub(super) fn superflip() -> Cube {
    Cube { edges: std::array::from_fn(|slot| Piece::new(slot as u8, 1)), ..Cube::SOLVED }
}

/// The cube that some face turns make.
pub(super) fn scrambled(text: &str) -> Cube {
    let moves = crate::notation::parse(text, crate::cube::Size::THREE).unwrap();
    Cube::try_from(&Cube::SOLVED.stickers().after(&moves)).unwrap()
}
