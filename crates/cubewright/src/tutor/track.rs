//! Where in a lesson a learner is, after each of their moves.
//!
//! People hold the cube their own way, and line the top up by trying. Neither is a mistake. A step
//! that is done stays done, though a later cube may happen to be one that it passed through.

use super::lesson::{Lesson, Step, Work};
use crate::cube::{Face, Layers, Move, Sequence, Stickers, rotations};

/// A point from which the lesson goes on.
#[derive(Clone, Debug)]
pub(super) struct Place {
    /// How many of the learner's moves lead here.
    pub(super) made: usize,
    pub(super) stickers: Stickers,
    /// The index of the step under way.
    pub(super) step: usize,
    /// The moves from here to the end of that step.
    pub(super) remaining: Vec<Move>,
}

/// The cube just before one of the lesson's moves.
struct Moment<'a> {
    stickers: Stickers,
    step: usize,
    /// The moves of the step from here on.
    remaining: &'a [Move],
    /// Whether the top has just been lined up, so that any turn of it is part of the step.
    is_lined_up: bool,
}

pub(super) fn is_rotation(step: &Move) -> bool {
    step.layers() == Layers::All
}

impl Lesson {
    /// The last place at which some moves were with the lesson, which must have a step.
    pub(super) fn track(&self, made: &[Move]) -> Place {
        let (moments, mut now) = (self.moments(), self.start.clone());
        let remaining = self.steps[0].moves.to_vec();
        let mut place = Place { made: 0, stickers: now.clone(), step: 0, remaining };
        for (before, &turn) in made.iter().enumerate() {
            now.turn(turn);
            let found = match place.remaining.split_first() {
                Some((&next, rest)) if next == turn && place.made == before => {
                    Some(match self.steps.get(place.step + 1) {
                        Some(next) if rest.is_empty() => (place.step + 1, next.moves.to_vec()),
                        _ => (place.step, rest.to_vec()),
                    })
                }
                _ => self.rejoin(&moments, &place, &now),
            };
            if let Some((step, remaining)) = found {
                place = Place { made: before + 1, stickers: now.clone(), step, remaining };
            }
        }
        place
    }

    /// The step and its remaining moves for a cube that was not reached by the expected move.
    fn rejoin(
        &self,
        moments: &[Moment],
        last: &Place,
        now: &Stickers,
    ) -> Option<(usize, Vec<Move>)> {
        let holds: Vec<(&Sequence, Stickers)> =
            rotations().iter().map(|rotation| (rotation, now.after(rotation))).collect();
        let mut ways = Vec::new();
        for moment in moments.iter().filter(|moment| moment.step >= last.step) {
            for (stickers, moves) in moment.nearby() {
                let held = holds.iter().filter(|(_, held)| *held == stickers);
                ways.extend(held.map(|(hold, _)| (moment.step, [&hold[..], &moves].concat())));
            }
        }
        let turns = |moves: &[Move]| moves.iter().filter(|step| !is_rotation(step)).count();
        ways.retain(|(step, moves)| match self.steps[*step].task.work {
            Work::Hold => moves.iter().fold(Face::D, |face, it| it.carries(face)) != Face::D,
            _ => turns(moves) > 0 || step + 1 == self.steps.len(),
        });
        // A step can pass one cube twice. The learner is nearest to where they last were.
        let distance = |step: usize, moves: &[Move]| match step == last.step {
            true => turns(moves).abs_diff(turns(&last.remaining)),
            false => 0,
        };
        ways.into_iter().min_by_key(|(step, moves)| (*step, distance(*step, moves), moves.len()))
    }

    fn moments(&self) -> Vec<Moment<'_>> {
        let mut moments = Vec::new();
        for (index, Step { facelets, moves, task, .. }) in self.steps.iter().enumerate() {
            let mut stickers = facelets.clone();
            for made in 0..=moves.len() {
                moments.push(Moment {
                    stickers: stickers.clone(),
                    step: index,
                    remaining: &moves[made..],
                    is_lined_up: task.lined_up_after == Some(made),
                });
                moves.get(made).into_iter().for_each(|&next| stickers.turn(next));
            }
        }
        moments
    }
}

impl Moment<'_> {
    /// The cubes that count as this moment, each with its moves to the end of the step: the cube
    /// itself, that half-way through a half turn, and that whose top is still to be lined up.
    fn nearby(&self) -> Vec<(Stickers, Vec<Move>)> {
        let mut cubes = vec![(self.stickers.clone(), self.remaining.to_vec())];
        let mut add = |there: Move, on: Move, rest: &[Move]| {
            cubes.push((self.stickers.after(&[there]), [&[on], rest].concat()));
        };
        if let [next, later @ ..] = self.remaining
            && next.amount() == 2
        {
            let halves = [1, -1].map(|amount| Move::new(next.side(), next.layers(), amount));
            halves.into_iter().for_each(|half| add(half, half, later));
        }
        for turn in (1..4).filter(|_| self.is_lined_up).map(|amount| Move::face(Face::U, amount)) {
            add(turn, turn.inverse(), self.remaining);
        }
        cubes
    }
}
