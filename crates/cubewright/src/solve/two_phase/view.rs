//! The ways to pose one cube to a two-phase search.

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
