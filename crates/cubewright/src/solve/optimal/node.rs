//! A node of the search, and the rule by which the table's answers strike out its turns.

use super::prefix::Prefix;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::trail::Trail;
use crate::solve::vector::Packed;

/// What a trail adds to the number of a turn that was made on the inverse.
pub(super) const ON_INVERSE: usize = 32;

/// If `A` is made on `g` and `B` on its inverse, then `B⁻¹·g·A` is solved, and so is `g·A·B⁻¹`.
pub(super) fn solution(prefix: &Prefix, trail: Trail<6>) -> impl Iterator<Item = Turn> {
    let (end, start): (Vec<usize>, Vec<usize>) =
        trail.latest_first().partition(|&it| it >= ON_INVERSE);
    let turn = |number: usize| Turn::from_index(number % ON_INVERSE);
    let start = prefix.turns().iter().copied().chain(start.into_iter().rev().map(turn));
    start.chain(end.into_iter().map(turn).map(Turn::inverse))
}

/// Index 0 of each pair is the end that grows next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub(super) cubes: [Packed; 2],
    /// The turns after the prefix.
    pub(super) trail: Trail<6>,
    /// The turns with which a solution to each cube may still begin.
    pub(super) turns: [TurnSet; 2],
    /// The table's code for the second cube.
    pub(super) far_code: u8,
    pub(super) remaining: u8,
    /// Whether the first cube is the inverse.
    pub(super) is_inverted: bool,
    pub(super) prefix: u16,
    /// The first turn after the prefix.
    pub(super) first: Option<Turn>,
}

impl Node {
    /// The turns allowed at each end of the child that `turn` makes.
    #[inline(always)]
    pub(super) fn turns_after(&self, turn: Turn) -> [TurnSet; 2] {
        // Turns of opposite faces commute, so one that cannot come first cannot come second either.
        let struck = TurnSet::of_face(turn.face().opposite()).without(self.turns[0]);
        [TurnSet::after(turn).without(struck), self.turns[1]]
    }

    /// The turns at each end that its near and far bounds leave.
    #[inline(always)]
    pub(super) fn turns_within(&self, [near, far]: [u8; 2]) -> [TurnSet; 2] {
        // If a cube's bound is all the moves left, its solution cannot end with a half turn, or it
        // would have been in the subgroup a move sooner. So its inverse's cannot begin with one.
        let tight = |bound| if bound == self.remaining { TurnSet::HALF } else { TurnSet(0) };
        [self.turns[0].without(tight(far)), self.turns[1].without(tight(near))]
    }
}

/// The turns of a node that survive an answer: by the node's remaining moves, the child's turn, and
/// the child's code.
pub(super) struct Survivors(Box<[[[TurnSet; 4]; 32]; 32]>);

impl Survivors {
    /// `shared` gives the children that have the same entry as a turn's own.
    ///
    /// A bound that is too high by one rules out the child. Its siblings on the same face are one move
    /// from it, so two rules out the face. Any child is within two moves of it, so three rules out all.
    pub(super) fn new(bounds: [u8; 4], shared: impl Fn(Turn) -> [Turn; 2]) -> Survivors {
        let mut table = Box::new([[[TurnSet::ALL; 4]; 32]; 32]);
        for (remaining, by_turn) in table.iter_mut().enumerate() {
            for turn in Turn::all() {
                by_turn[turn.index()] = bounds.map(|bound| {
                    TurnSet::ALL.without(match (usize::from(bound) + 1).saturating_sub(remaining) {
                        0 => TurnSet(0),
                        1 => shared(turn).into_iter().collect(),
                        2 => TurnSet::of_face(turn.face()),
                        _ => TurnSet::ALL,
                    })
                });
            }
        }
        Survivors(table)
    }

    #[inline(always)]
    pub(super) fn strike(&self, parent: &mut Node, turn: Turn, code: u8) {
        let by_code = &self.0[usize::from(parent.remaining) % 32][turn.index() % 32];
        parent.turns[0] = parent.turns[0] & by_code[usize::from(code) % 4];
    }
}
