//! The same turns, seen in a mirror or made on a cube that is held still.

use crate::cube::{Face, Move, Sequence, Size};

/// The mirror image of a sequence, in which `face` and its opposite have changed places.
/// With [`Face::R`], a right-handed algorithm becomes left-handed: `R U R'` gives `L' U' L`.
pub fn mirror(moves: &[Move], face: Face) -> Sequence {
    let reflect = |step: &Move| {
        let side = step.side();
        let image = if side.axis() == face.axis() { side.opposite() } else { side };
        Move::new(image, step.layers(), step.amount().into()).inverse()
    };
    moves.iter().map(reflect).collect()
}

/// The same turns without turning the whole cube: `y R U` gives `B U`. The cube ends up the same,
/// but may be held differently.
pub fn without_rotations(moves: &[Move], size: Size) -> Sequence {
    // For each side of the rotated cube, where that side is on the one held still.
    let mut still = Face::ALL;
    let mut turns = Sequence::default();
    for &step in moves {
        if step.span(size) == Some(1..=size.get()) {
            still = Face::ALL.map(|side| still[step.inverse().carries(side).index()]);
        } else {
            turns.push(Move::new(still[step.side().index()], step.layers(), step.amount().into()));
        }
    }
    turns
}
