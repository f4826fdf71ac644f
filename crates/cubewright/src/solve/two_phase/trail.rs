//! The turns that led to a node, and how they become a solution to the caller's cube.

use crate::cube::Cube;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::Turn;

/// One of six ways to pose the same problem: along any of the three axes, and forwards or inverted.
/// Each has its own short phase-1 solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct View(u8);

impl View {
    pub(super) fn all() -> impl Iterator<Item = View> {
        (0..6).map(View)
    }

    fn rotation(self, times: usize) -> Symmetry {
        Symmetry::from_index(16 * (times * usize::from(self.0 / 2) % 3))
    }

    fn is_inverted(self) -> bool {
        self.0 % 2 == 1
    }

    pub(super) fn of(self, cube: &Cube) -> Cube {
        self.rotation(1).cube(&if self.is_inverted() { cube.inverse() } else { *cube })
    }

    /// The solution to the cube itself, from one to this view of it.
    fn restore(self, mut turns: Vec<Turn>) -> Vec<Turn> {
        if self.is_inverted() {
            turns = turns.into_iter().rev().map(Turn::inverse).collect();
        }
        turns.into_iter().map(|turn| self.rotation(2).turn(turn)).collect()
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
