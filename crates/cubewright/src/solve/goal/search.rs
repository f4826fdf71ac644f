//! Iterative deepening on one cube: over the forms of a goal, and over the cube and its inverse.
//!
//! Moves `A` on a cube `S` and `B` on its inverse leave `B' S A`. A named goal in its own colors is
//! a group, so it holds that cube just when it holds the inverse, and either part can be searched with
//! the other fixed.
//! Every sequence is tried for the shorter part, and the tables find the longer.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use super::descent::Wanted;
use super::form::Form;
use super::{Goal, Pruning, Turns};
use crate::cube::turn::Turn;
use crate::cube::{Cube, Move, Sequence, Size, Stickers};
use crate::solve::budget::Budget;
use crate::solve::{Limits, Progress, Solution, SolveError};

/// The cubes that a search with no time limit may visit: enough for any goal 14 turns away.
const EFFORT: u64 = 400_000_000;

/// A list with no stated end stops this many moves after its first solution. Only a handful of turns
/// get so far, and those may have no more solutions at all.
const LONGEST_TAIL: usize = 20;

/// Where a solution's moves are made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Sides {
    #[default]
    Normal,
    Inverse,
    /// On either, with at most one switch.
    Both,
}

/// The turns on the cube, and those on its inverse.
type Way = [Vec<Turn>; 2];

/// Takes each way that is found, and the index of the form that it reaches.
type Sink<'a> = &'a mut dyn FnMut(Way, usize) -> ControlFlow<()>;

pub(crate) struct GoalSearch<'a> {
    cube: Cube,
    sides: Sides,
    /// The forms that are within reach.
    forms: Vec<(&'a Form, Arc<Pruning>)>,
    limits: &'a Limits,
    budget: Budget,
}

impl<'a> GoalSearch<'a> {
    pub(crate) fn new(
        goal: &'a Goal,
        cube: &Cube,
        turns: Turns,
        sides: Sides,
        limits: &'a Limits,
    ) -> Result<GoalSearch<'a>, SolveError> {
        let budget = Budget::new(limits).or_effort(EFFORT);
        // With both sides, `Goal::allows` has seen to it that one reaches whatever the two do.
        let start = if sides == Sides::Inverse { cube.inverse() } else { *cube };
        let forms = goal.forms().filter(|form| sides == Sides::Normal || form.has_own_colors());
        let forms = forms.map(|form| (form, form.pruning(turns)));
        let forms: Vec<_> = forms.filter(|(_, pruning)| pruning.reaches(&start)).collect();
        if forms.is_empty() {
            let keeps_dr = turns == Turns::ALL && goal.forms().any(|form| form.turns != turns);
            return Err(if keeps_dr { SolveError::NeedsDr } else { SolveError::Unreachable });
        }
        Ok(GoalSearch { cube: *cube, sides, forms, limits, budget })
    }

    /// The first of the shortest solutions.
    pub(crate) fn first(&self) -> Result<Solution, SolveError> {
        Ok(self.shortest(Wanted::One)?.swap_remove(0))
    }

    /// All the shortest solutions.
    pub(crate) fn ties(&self) -> Result<Vec<Solution>, SolveError> {
        self.shortest(Wanted::All)
    }

    fn shortest(&self, wanted: Wanted) -> Result<Vec<Solution>, SolveError> {
        let max_length = self.limits.max_length.unwrap_or(usize::MAX);
        for depth in 0..=max_length {
            self.limits.report(|| Progress { lower_bound: depth, best: None });
            let mut found = Vec::new();
            let _ = self.at_depth(depth, Some(wanted), &mut |way, form| {
                found.push((way[1].len(), way, form));
                if wanted == Wanted::One { Break(()) } else { Continue(()) }
            });
            found.sort();
            let mut solutions = found.iter().map(|(_, way, form)| self.replayed(way, *form, depth));
            let is_whole = wanted == Wanted::One && !found.is_empty();
            if !is_whole && self.budget.has_run_out() {
                return Err(
                    self.stopped(SolveError::GaveUp { lower_bound: depth, best: solutions.next() })
                );
            }
            if !found.is_empty() {
                return Ok(solutions.collect());
            }
        }
        Err(SolveError::TooShort { max_length })
    }

    /// Hands over each solution that cannot be cut short, shortest first, until `take` has enough.
    pub(crate) fn each(
        &self,
        up_to: Option<usize>,
        take: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), SolveError> {
        let max_length = up_to.into_iter().chain(self.limits.max_length).min();
        let (mut shortest, mut has_enough) = (None, false);
        for depth in 0.. {
            let end = max_length.or(shortest.map(|length| length + LONGEST_TAIL));
            if shortest == Some(0) || end.is_some_and(|end| depth > end) {
                break;
            }
            if shortest.is_none() {
                self.limits.report(|| Progress { lower_bound: depth, best: None });
            }
            let _ = self.at_depth(depth, None, &mut |way, form| {
                let flow = take(self.replayed(&way, form, *shortest.get_or_insert(depth)));
                has_enough = flow.is_break();
                flow
            });
            match shortest {
                _ if has_enough => break,
                _ if !self.budget.has_run_out() => {}
                Some(_) => return Err(SolveError::ListCutShort { length: depth }),
                None => {
                    return Err(self.stopped(SolveError::GaveUp { lower_bound: depth, best: None }));
                }
            }
        }
        let max_length = max_length.unwrap_or_default();
        shortest.map(drop).ok_or(SolveError::TooShort { max_length })
    }

    fn stopped(&self, gave_up: SolveError) -> SolveError {
        if self.limits.cancel.is_cancelled() { SolveError::Cancelled } else { gave_up }
    }

    /// Finds the ways of just so many turns. If it is known how many are `wanted`, threads may
    /// gather them first.
    fn at_depth(&self, depth: usize, wanted: Option<Wanted>, sink: Sink) -> ControlFlow<()> {
        // The side that is searched, and the number of turns that are fixed on the other.
        let splits: Vec<(usize, usize)> = match self.sides {
            Sides::Normal => vec![(0, 0)],
            Sides::Inverse => vec![(1, 0)],
            Sides::Both => (0..=depth).map(|split| (split % 2, split / 2)).collect(),
        };
        for (side, fixed) in splits {
            let start = if side == 0 { self.cube } else { self.cube.inverse() };
            for (form, (_, pruning)) in self.forms.iter().enumerate() {
                pruning.prepare(depth + usize::from(fixed > 0), &self.budget);
                let mut offer = |searched: &[Turn], other: &[Turn]| {
                    let mut way = [searched.to_vec(), other.to_vec()];
                    way.rotate_left(side);
                    self.admitted(way, form).map_or(Continue(()), |way| sink(way, form))
                };
                match wanted {
                    Some(wanted) if fixed == 0 => {
                        let found = pruning.search(&start, depth, wanted, &self.budget);
                        found.iter().try_for_each(|turns| offer(turns, &[]))?;
                    }
                    _ => pruning.each(&start, fixed, depth - fixed, &self.budget, &mut offer)?,
                }
            }
        }
        Continue(())
    }

    /// A way as it is to be written, unless it can be cut short or an earlier form has it too.
    fn admitted(&self, way: Way, form: usize) -> Option<Way> {
        let [normal, inverse] = way;
        let (cube, undone) = (self.cube, self.cube.inverse());
        let before_normal = Cube::SOLVED.after_turns(&inverse).inverse() * cube;
        let before_inverse = cube.after_turns(&normal).inverse();
        let end = before_normal.after_turns(&normal);
        let has_it = |(_, pruning): &(_, Arc<Pruning>)| {
            pruning.aim.is_met(&end)
                && normal.iter().chain(&inverse).all(|&turn| pruning.turns.set().contains(turn))
        };
        if self.forms[..form].iter().any(has_it) {
            return None;
        }
        Some([
            self.without_early_end(normal, [cube, before_normal])?,
            self.without_early_end(inverse, [undone, before_inverse])?,
        ])
    }

    /// These turns in an order that meets the goal from neither start before the last of them, if
    /// there is one. Only opposite faces can change places.
    fn without_early_end(&self, mut turns: Vec<Turn>, mut cubes: [Cube; 2]) -> Option<Vec<Turn>> {
        let is_met = |cubes: &[Cube; 2]| {
            cubes.iter().any(|cube| self.forms.iter().any(|(form, _)| form.aim.is_met(cube)))
        };
        let after = |cubes: [Cube; 2], turn: Turn| cubes.map(|cube| cube * turn.cube());
        for index in 0..turns.len() {
            if is_met(&cubes) {
                return None;
            }
            let axis = turns[index].face().axis();
            let commutes = turns.get(index + 1).is_some_and(|next| next.face().axis() == axis);
            if commutes && is_met(&after(cubes, turns[index])) {
                turns.swap(index, index + 1);
            }
            cubes = after(cubes, turns[index]);
        }
        Some(turns)
    }

    fn replayed(&self, way: &Way, form: usize, shortest: usize) -> Solution {
        let (form, _) = self.forms[form];
        let written = |turns: &[Turn]| turns.iter().copied().map(Move::from).collect::<Sequence>();
        let mut moves = written(&way[0]);
        moves.extend(written(&way[1]).inverse());
        let solution = Solution::replayed(moves, shortest, |moves| {
            let (normal, before) = moves.split_at(way[0].len());
            Cube::try_from(&Stickers::solved(Size::THREE).after(before))
                .and_then(|before| Cube::try_from(&(before * self.cube).stickers().after(normal)))
                .is_ok_and(|end| form.aim.is_met(&end))
        });
        match &form.label {
            Some(label) => solution.into_step(label.name.clone(), way[1].len()),
            None => solution,
        }
    }
}
