//! What the cost search does at once: a turn of one face, or of two opposite faces.

use std::array;

use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{Turn, TurnSet, move_set};
use crate::cube::{Cube, Face};
use crate::solve::lazy::LazyLock;
use crate::solve::trail::Trail;
use crate::solve::vector::Packed;

/// Turns on one axis. With `a` quarter turns of U, R or F and `b` of the face opposite, it is numbered
/// `15 * axis + a + 4 * b - 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Step(u8);

impl Step {
    pub(crate) const COUNT: usize = 45;

    /// `None` if nothing turns.
    pub(crate) fn new(axis: usize, [a, b]: [u8; 2]) -> Option<Step> {
        (a % 4 + b % 4 * 4).checked_sub(1).map(|place| Step(15 * axis as u8 + place))
    }

    /// The step that some turns on one axis add up to.
    pub(crate) fn of(turns: impl IntoIterator<Item = Turn>) -> Option<Step> {
        let (mut axis, mut amounts) = (0, [0; 2]);
        for turn in turns {
            axis = turn.face().axis();
            amounts[turn.face().index() / 3] += turn.amount();
        }
        Step::new(axis, amounts)
    }

    /// A canonical sequence, an axis at a time.
    pub(crate) fn split(turns: &[Turn]) -> impl Iterator<Item = Step> {
        let runs = turns.chunk_by(|a, b| a.face().axis() == b.face().axis());
        runs.filter_map(|run| Step::of(run.iter().copied()))
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn axis(self) -> usize {
        self.index() / 15
    }

    pub(crate) fn amounts(self) -> [u8; 2] {
        let place = self.0 % 15 + 1;
        [place % 4, place / 4]
    }

    pub(crate) fn turns(self) -> impl Iterator<Item = Turn> {
        let faces = [Face::ALL[self.axis()], Face::ALL[self.axis()].opposite()];
        let turned = faces.into_iter().zip(self.amounts()).filter(|&(_, amount)| amount > 0);
        turned.map(|(face, amount)| Turn::new(face, amount))
    }

    pub(crate) fn is_pair(self) -> bool {
        !self.amounts().contains(&0)
    }

    /// A clockwise quarter turn of each face that it turns.
    pub(crate) fn plain(self) -> Step {
        Step::new(self.axis(), self.amounts().map(|amount| amount.min(1))).unwrap_or(self)
    }

    /// Whether one step does what the two do, if steps may be pairs or if not.
    pub(crate) fn merges_with(self, next: Step, pairs: bool) -> bool {
        self.plain() == next.plain() || pairs && self.axis() == next.axis()
    }

    pub(crate) fn image(self, symmetry: Symmetry) -> Step {
        Step::of(self.turns().map(|turn| symmetry.turn(turn))).expect("a turn's image is a turn")
    }

    pub(crate) fn cube(self) -> Cube {
        self.turns().fold(Cube::SOLVED, |cube, turn| cube * turn.cube())
    }
}

/// A solved cube after each step. The spare entries let a masked index do without a bounds check.
#[derive(Debug)]
pub(super) struct Steps([Packed; 64]);

pub(super) static STEPS: LazyLock<Steps> = LazyLock::new(|| {
    Steps(array::from_fn(|index| Step((index % Step::COUNT) as u8).cube().into()))
});

impl Steps {
    #[inline(always)]
    pub(super) fn of(&self, step: Step) -> Packed {
        self.0[step.index() % 64]
    }
}

move_set! {
    /// A set of steps.
    pub(crate) struct StepSet(u64) of Step
}

impl StepSet {
    pub(crate) const ALL: StepSet = StepSet((1 << Step::COUNT) - 1);

    /// The steps that stay inside `H`: all on the U-D axis, and the half turns on the others.
    pub(super) const INSIDE: StepSet = {
        let halves = 1 << 1 | 1 << 7 | 1 << 9;
        StepSet(0x7fff | halves << 15 | halves << 30)
    };

    /// The steps that are made of these turns, with or without the pairs.
    pub(crate) fn of(turns: TurnSet, pairs: bool) -> StepSet {
        let is_made = |step: &Step| step.turns().all(|turn| turns.contains(turn));
        StepSet::ALL.filter(is_made).filter(|step| pairs || !step.is_pair()).collect()
    }
}

/// The steps that led to a node.
pub(super) type StepTrail = Trail<6>;

/// The steps in the order in which they were made, or `None` if the trail overflowed.
pub(super) fn steps_of(trail: StepTrail) -> Option<Vec<Step>> {
    let mut steps = Vec::from_iter(trail.latest_first().map(|number| Step(number as u8)));
    steps.reverse();
    (steps.len() < StepTrail::ROOM).then_some(steps)
}
