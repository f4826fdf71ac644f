//! What a stage is to do, and how hard it is searched.

use super::feature::Feature;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::solve::big::block::BlockSet;

/// How hard a stage is searched.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// The states kept at each length.
    pub(super) width: usize,
    /// The candidates wanted for the next stage.
    pub(super) pool: usize,
    /// How much longer than the shortest they may be.
    pub(super) slack: usize,
}

/// The ways in which an even size, having no fixed centres, may be held when it is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holds {
    Fixed,
    /// With each pair of colours at F and B.
    Axes,
    /// With the colours of U and D on either axis but F's.
    Sideways,
    /// With every colour on its own axis.
    Halves,
}

impl Holds {
    /// For each hold, the face to which each colour goes.
    pub(super) fn all(self) -> Vec<[Face; 6]> {
        match self {
            Holds::Fixed => vec![Face::ALL],
            Holds::Axes => vec![Face::ALL, [R, F, U, L, B, D], [F, U, R, B, D, L]],
            Holds::Sideways => vec![Face::ALL, [R, D, F, L, U, B]],
            Holds::Halves => {
                vec![Face::ALL, [D, R, B, U, L, F], [U, L, B, D, R, F], [D, L, F, U, R, B]]
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct StagePlan {
    /// The phase of the solution to which its turns belong.
    pub(super) phase: &'static str,
    pub(super) turns: BlockSet,
    /// The weight and the features of each table.
    pub(super) terms: Vec<(u16, Vec<Feature>)>,
    /// Zero if there are too many goals for a ball.
    pub(super) ball_bytes: usize,
    /// Each candidate enters once for each of these holds…
    pub(super) entry_holds: Holds,
    /// …and again after a quarter rotation about each of these faces.
    pub(super) rotations: Vec<Face>,
    /// Any of these holds is a goal.
    pub(super) goal_holds: Holds,
    pub(super) effort: Effort,
}

impl StagePlan {
    pub(super) fn new(phase: &'static str, turns: BlockSet, effort: Effort) -> StagePlan {
        StagePlan {
            phase,
            turns,
            terms: Vec::new(),
            ball_bytes: 0,
            entry_holds: Holds::Fixed,
            rotations: Vec::new(),
            goal_holds: Holds::Fixed,
            effort,
        }
    }

    pub(super) fn term(mut self, weight: u16, features: &[Feature]) -> StagePlan {
        self.terms.push((weight, features.to_vec()));
        self
    }

    pub(super) fn ball(self, megabytes: usize) -> StagePlan {
        StagePlan { ball_bytes: megabytes << 20, ..self }
    }

    pub(super) fn entering(self, entry_holds: Holds, rotations: &[Face]) -> StagePlan {
        StagePlan { entry_holds, rotations: rotations.to_vec(), ..self }
    }

    pub(super) fn ending(self, goal_holds: Holds) -> StagePlan {
        StagePlan { goal_holds, ..self }
    }
}

/// Stages in a row, each of which leaves the centres where the turns of the rest can solve them.
pub(super) type Pass = Vec<StagePlan>;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) passes: Vec<Pass>,
    /// The effort for the 3x3 that is left.
    pub(super) finishing_nodes: u64,
}
