//! What a search for a goal is to reach.

use super::{Condition, tetrads};
use crate::cube::Cube;

/// A set of cubes at which a search may end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Aim {
    pub(super) condition: Condition,
    /// Whether half turns must be able to solve the corners too.
    pub(super) is_htr: bool,
}

impl Aim {
    pub(super) fn is_met(&self, cube: &Cube) -> bool {
        self.condition.is_met(cube)
            && (!self.is_htr || tetrads::class(cube) == tetrads::class(&Cube::SOLVED))
    }
}

impl From<Condition> for Aim {
    fn from(condition: Condition) -> Aim {
        Aim { condition, is_htr: false }
    }
}
