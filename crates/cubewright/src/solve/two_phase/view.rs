//! The turns that led to a node, and how they become a solution to the caller's cube.

use crate::cube::Cube;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::Turn;

/// A way to pose the same problem: seen through a symmetry, and forwards or inverted. Along each of
/// the three axes, and each way, there are other short phase-1 solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct View(u8);

impl View {
    pub(super) fn all() -> impl Iterator<Item = View> {
        Symmetry::all().step_by(16).flat_map(View::both_ways)
    }

    pub(crate) fn both_ways(symmetry: Symmetry) -> [View; 2] {
        [0, 1].map(|inverted| View(2 * symmetry.index() as u8 + inverted))
    }

    fn symmetry(self) -> Symmetry {
        Symmetry::from_index(usize::from(self.0 / 2))
    }

    fn is_inverted(self) -> bool {
        self.0 % 2 == 1
    }

    pub(crate) fn of(self, cube: &Cube) -> Cube {
        self.symmetry().cube(&if self.is_inverted() { cube.inverse() } else { *cube })
    }

    /// The solution to the cube itself, from one to this view of it.
    pub(crate) fn restore(self, mut turns: Vec<Turn>) -> Vec<Turn> {
        if self.is_inverted() {
            turns = turns.into_iter().rev().map(Turn::inverse).collect();
        }
        let back = self.symmetry().inverse();
        turns.into_iter().map(|turn| back.turn(turn)).collect()
    }
}

/// Up to 25 turns at five bits each, the latest lowest: first the pre-moves, then both phases.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail(u128);

impl Trail {
    #[inline(always)]
    pub(super) fn then(self, turn: Turn) -> Trail {
        Trail(self.0 << 5 | (turn.index() as u128 + 1))
    }

    /// The turn that was made this many turns before the latest, if the trail is so long.
    #[inline(always)]
    pub(super) fn back(self, age: usize) -> Option<Turn> {
        ((self.0 >> (5 * age)) as usize % 32).checked_sub(1).map(Turn::from_index)
    }

    /// The same trail with one clockwise turn made anticlockwise.
    #[inline(always)]
    pub(super) fn reversing(self, age: usize) -> Trail {
        Trail(self.0 + (2 << (5 * age)))
    }

    /// The solution that a finished trail stands for. If `P·g·A` is solved then so is `g·A·P`, so the
    /// pre-moves go to the end, with the one that was put in front last coming first.
    pub(super) fn solution(self, view: View, pre_moves: usize) -> Vec<Turn> {
        let mut turns: Vec<Turn> = (0..25).map_while(|age| self.back(age)).collect();
        let phases = turns.len() - pre_moves;
        turns[..phases].reverse();
        view.restore(turns)
    }
}
