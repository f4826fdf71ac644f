//! A cube in which only some things matter: for each slot, the set of what it may hold.
//!
//! That says more than stickers and blanks can, such as "any edge, not flipped" or "this corner,
//! twisted any way". The tutor's stages and cases and the search's goals are all conditions.

use super::Slot;
use crate::cube::Cube;
use crate::cube::pieces::Piece;
use crate::cube::symmetry::Symmetry;

/// For each slot, one bit for each value of [`Piece`] that is allowed there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Condition([u64; Slot::COUNT]);

impl Condition {
    /// The condition under which each slot may hold what `allows` says.
    pub(crate) fn new(allows: impl Fn(Slot, Piece) -> bool) -> Condition {
        let mut sets = [0; Slot::COUNT];
        for slot in Slot::all() {
            for piece in slot.contents().filter(|&piece| allows(slot, piece)) {
                sets[slot.index()] |= 1 << piece.0;
            }
        }
        Condition(sets)
    }

    /// What every cube meets.
    pub(crate) fn any() -> Condition {
        Condition::new(|_, _| true)
    }

    /// These slots hold their own pieces, twisted or flipped any way.
    pub(crate) fn placed(slots: &[Slot]) -> Condition {
        Condition::new(|slot, piece| !slots.contains(&slot) || slot.home_of(piece) == slot)
    }

    /// These slots hold any pieces with this twist or flip.
    pub(crate) fn oriented(slots: &[Slot], orientation: u8) -> Condition {
        Condition::new(|slot, piece| !slots.contains(&slot) || piece.orientation() == orientation)
    }

    /// These slots are as on a solved cube.
    pub(crate) fn solved(slots: &[Slot]) -> Condition {
        Condition::placed(slots).and(&Condition::oriented(slots, 0))
    }

    /// Both conditions at once.
    pub(crate) fn and(&self, other: &Condition) -> Condition {
        Condition(std::array::from_fn(|slot| self.0[slot] & other.0[slot]))
    }

    /// What a cube must be like for `cube * effect` to meet this condition.
    pub(crate) fn before(&self, effect: &Cube) -> Condition {
        let undone = effect.inverse();
        Condition::new(|slot, piece| {
            let onward = slot.content(&undone);
            let turn = slot.sides() as u8 - onward.orientation();
            self.allows(slot.home_of(onward), slot.turned(piece, turn))
        })
    }

    /// The condition that a cube meets when its image under `symmetry` meets this one.
    pub(crate) fn seen_through(&self, symmetry: Symmetry) -> Condition {
        Condition::new(|slot, piece| {
            let shown: Vec<_> = slot
                .shown(piece)
                .map(|(face, color)| (symmetry.face(face), symmetry.face(color)))
                .collect();
            let image = Slot::between(&shown.iter().map(|&(face, _)| face).collect::<Vec<_>>());
            self.allowed(image).any(|other| image.shown(other).all(|side| shown.contains(&side)))
        })
    }

    pub(crate) fn allows(&self, slot: Slot, piece: Piece) -> bool {
        self.0[slot.index()] >> piece.0 & 1 == 1
    }

    /// What a slot may hold.
    pub(crate) fn allowed(&self, slot: Slot) -> impl Iterator<Item = Piece> {
        slot.contents().filter(move |&piece| self.allows(slot, piece))
    }

    pub(crate) fn is_met(&self, cube: &Cube) -> bool {
        let mut slot = 0;
        for pieces in [&cube.corners[..], &cube.edges[..]] {
            for piece in pieces {
                if self.0[slot] >> piece.0 & 1 == 0 {
                    return false;
                }
                slot += 1;
            }
        }
        true
    }
}
