//! A method made ready for use: its aims become conditions, and its cases become patterns.
//!
//! No pattern of a solving case is typed in. It is whatever the algorithm takes to the goal.

use std::sync::{LazyLock, OnceLock};

use super::methods::{Aim, Case, Finish, Stage, Technique, When, beginner, cfop, pocket};
use super::{Method, TutorError};
use crate::cube::turn::Turn;
use crate::cube::{Cube, Face, Sequence, Size, Stickers};
use crate::notation::{Lengths, parse};
use crate::solve::goal::{Condition, Pruning, Slot, Turns};

/// The stages of a method, in order.
pub(super) type Course = &'static [Unit];

pub(super) fn course(method: Method, size: Size) -> Result<Course, TutorError> {
    static BEGINNER: LazyLock<Vec<Unit>> = LazyLock::new(|| units(beginner::STAGES));
    static CFOP: LazyLock<Vec<Unit>> = LazyLock::new(|| units(cfop::STAGES));
    static TWO_LOOK: LazyLock<Vec<Unit>> = LazyLock::new(|| units(cfop::TWO_LOOK_STAGES));
    static POCKET: LazyLock<Vec<Unit>> = LazyLock::new(|| units(pocket::STAGES));
    match (size, method) {
        (Size::THREE, Method::Beginner) => Ok(&BEGINNER),
        (Size::THREE, Method::Cfop) => Ok(&CFOP),
        (Size::THREE, Method::CfopTwoLook) => Ok(&TWO_LOOK),
        (Size::TWO, Method::Beginner) => Ok(&POCKET),
        (Size::TWO, _) => Err(TutorError::NeedsEdges),
        _ => Err(TutorError::Size(size)),
    }
}

/// A stage, with all that follows from its data.
#[derive(Debug)]
pub(super) struct Unit {
    pub(super) stage: &'static Stage,
    /// The four targets of [`Aim::SolveEach`], or else each slot of the aim alone.
    pub(super) targets: Vec<Target>,
    pub(super) rules: Vec<Rule>,
    /// The goal of the stage before.
    pub(super) earlier: Condition,
    goal: Condition,
    /// For a search, by the set of targets to reach.
    prunings: [OnceLock<Pruning>; 16],
}

#[derive(Debug)]
pub(super) struct Target {
    pub(super) slots: Vec<Slot>,
    pub(super) condition: Condition,
}

/// A case with one of its endings.
#[derive(Debug)]
pub(super) struct Rule {
    pub(super) case: &'static Case,
    pub(super) pattern: Condition,
    /// The index of the target that the algorithm works on, in a stage of [`Aim::SolveEach`].
    pub(super) target: usize,
    /// The algorithm, once.
    pub(super) moves: Sequence,
    /// The quarter turns of the top that end the step.
    pub(super) finish: u8,
    /// What the algorithm, with its repeats and the finish, does to a solved cube.
    pub(super) effect: Cube,
    pub(super) length: usize,
}

fn units(stages: &'static [Stage]) -> Vec<Unit> {
    let mut earlier = Condition::any();
    let unit = |stage: &'static Stage| {
        let targets = stage.aim.targets();
        let goal = earlier.and(&stage.aim.condition());
        let earlier = std::mem::replace(&mut earlier, goal.clone());
        let prunings = Default::default();
        let mut unit = Unit { stage, targets, rules: Vec::new(), earlier, goal, prunings };
        if let Technique::Cases { cases, .. } = stage.technique {
            unit.rules = cases.iter().flat_map(|case| unit.rules_for(case)).collect();
        }
        unit
    };
    stages.iter().map(unit).collect()
}

/// A cube after some quarter turns of one face.
pub(super) fn turned(cube: &Cube, face: Face, amount: u8) -> Cube {
    if amount == 0 { *cube } else { *cube * Turn::new(face, amount).cube() }
}

impl Unit {
    /// Whether the stage takes its targets one at a time.
    pub(super) fn is_piecewise(&self) -> bool {
        matches!(self.stage.aim, Aim::SolveEach(_))
    }

    /// The slots that the stage is about.
    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> + Clone {
        self.targets.iter().flat_map(|target| target.slots.iter().copied())
    }

    pub(super) fn is_done(&self, cube: &Cube) -> bool {
        let top_turns = if self.stage.finish == Finish::Loose { 4 } else { 1 };
        (0..top_turns).any(|amount| self.goal.is_met(&turned(cube, Face::U, amount)))
    }

    /// The targets that are met, one bit each.
    pub(super) fn targets_met(&self, cube: &Cube) -> usize {
        let met = self.targets.iter().map(|target| usize::from(target.condition.is_met(cube)));
        met.enumerate().map(|(index, bit)| bit << index).sum()
    }

    /// Whether the cube, as it is held, is between two steps of a stage that looks ruined there.
    pub(super) fn is_under_way(&self, cube: &Cube) -> bool {
        let mends = |rule: &Rule| {
            (0..4)
                .any(|amount| self.earlier.is_met(&turned(&(*cube * rule.effect), Face::U, amount)))
        };
        self.stage.ruin.is_some() && self.rules.iter().filter(|rule| rule.length > 0).any(mends)
    }

    /// The tables for reaching a set of targets.
    pub(super) fn pruning(&self, targets: usize) -> &Pruning {
        self.prunings[targets].get_or_init(|| {
            let wanted = self.targets.iter().enumerate().filter(|(bit, _)| targets >> bit & 1 == 1);
            let goal = wanted.fold(self.earlier.clone(), |goal, (_, t)| goal.and(&t.condition));
            Pruning::new(goal, Turns::ALL, if self.is_piecewise() { 3 } else { 4 })
        })
    }

    fn rules_for(&self, case: &'static Case) -> Vec<Rule> {
        let moves = parse(case.algorithm.moves, Size::THREE).expect("an algorithm is well written");
        let all_moves = moves.repeat(case.times);
        let done = Stickers::solved(Size::THREE).after(&all_moves);
        let effect = Cube::try_from(&done).expect("moves keep a cube legal");
        let target = self.targets.iter().take_while(|t| t.condition.is_met(&effect)).count();
        let goal = if self.is_piecewise() { &self.targets[target].condition } else { &self.goal };
        let endings = if self.stage.finish == Finish::Exact || moves.is_empty() { 1 } else { 4 };
        let rule = |ending: u8| {
            let pattern = match case.when {
                When::Solves => goal.before(&turned(&effect, Face::U, ending)),
                When::Sees(aim) => aim.condition(),
                When::Otherwise | When::Stuck => Condition::any(),
            };
            let finish = if self.stage.finish == Finish::TurnTop { ending } else { 0 };
            let length = Lengths::of(&all_moves, Size::THREE).htm + usize::from(finish != 0);
            let effect = turned(&effect, Face::U, finish);
            Rule { case, pattern, target, moves: moves.clone(), finish, effect, length }
        };
        (0..endings).map(rule).collect()
    }
}

impl Aim {
    pub(super) fn slots(self) -> Vec<Slot> {
        match self {
            Aim::SolveEach(targets) => Slot::list(&targets.join(" ")),
            Aim::Solve(slots) | Aim::Place(slots) | Aim::Orient(slots) | Aim::Twist(slots, _) => {
                Slot::list(slots)
            }
        }
    }

    fn condition(self) -> Condition {
        self.on(&self.slots())
    }

    fn on(self, slots: &[Slot]) -> Condition {
        match self {
            Aim::SolveEach(_) | Aim::Solve(_) => Condition::solved(slots),
            Aim::Place(_) => Condition::placed(slots),
            Aim::Orient(_) => Condition::oriented(slots, 0),
            Aim::Twist(_, twist) => Condition::oriented(slots, twist),
        }
    }

    fn targets(self) -> Vec<Target> {
        let groups: Vec<Vec<Slot>> = match self {
            Aim::SolveEach(targets) => targets.map(Slot::list).into(),
            _ => self.slots().into_iter().map(|slot| vec![slot]).collect(),
        };
        groups.into_iter().map(|slots| Target { condition: self.on(&slots), slots }).collect()
    }
}
