//! Phase 2: finishing inside `H`.
//!
//! Nearly every cube that phase 1 delivers is too far from solved, so the job is to dismiss it. A
//! filter holds all the cubes within some radius of solved. With no more moves left than that, one
//! lookup decides; with more, the search meets the filter half way. No coordinate is ever computed.

use std::io;

use super::coset::INSIDE;
use super::trail::{Trail, View};
use crate::cube::Cube;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::ball::{Ball, Balls, Key};
use crate::solve::quest::Meter;
use crate::solve::vector::{Cpu, Packed, TURNS, Turns};

/// About how many cubes lie within each distance of solved, using only the turns inside `H`.
pub(super) const POPULATIONS: [usize; 10] =
    [1, 11, 78, 534, 3_613, 23_561, 146_635, 883_485, 5_068_603, 27_699_336];

/// How many lookups are on their way from memory at once.
const BATCH: usize = 64;

/// Inside `H` nothing is twisted or flipped, so the corners fit in the spare bits of eight edges.
#[inline(always)]
fn key(cube: Packed) -> Key {
    let ([low, high], [corners, _]) = (cube.edges.halves(), cube.corners.halves());
    Key::new(low | corners << 4).with(high)
}

/// The cubes within `radius` of solved.
pub(super) fn near_solved(cpu: impl Cpu, radius: usize) -> io::Result<Balls> {
    let mut balls = Balls::empty(&POPULATIONS[..=radius])?;
    let (turns, solved) = (&*TURNS, Packed::from(Cube::SOLVED));
    balls.insert(0, &[key(solved)]);
    let mut pending = vec![Vec::new(); radius + 1];
    let mut stack = vec![(solved, INSIDE, 1)];
    cpu.run(
        #[inline(always)]
        || {
            while let Some((parent, allowed, distance)) = stack.pop() {
                for turn in allowed {
                    let cube = cpu.product(parent, turns.of(turn));
                    pending[distance].push(key(cube));
                    if distance < radius {
                        stack.push((cube, INSIDE & TurnSet::after(turn), distance + 1));
                    }
                }
                if pending[distance].len() >= 4096 {
                    balls.insert(distance, &pending[distance]);
                    pending[distance].clear();
                }
            }
        },
    );
    pending.iter().enumerate().for_each(|(distance, keys)| balls.insert(distance, keys));
    Ok(balls)
}

/// A cube in `H`, on the way to solved.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) cube: Packed,
    pub(super) trail: Trail,
    pub(super) view: View,
    pub(super) pre_moves: u8,
    /// How many more moves it may take.
    pub(super) remaining: u8,
    /// The turns that may come next.
    pub(super) turns: TurnSet,
}

/// One thread's search in phase 2.
pub(super) struct PhaseTwo<'a, C> {
    cpu: C,
    turns: &'a Turns,
    /// By radius.
    balls: &'a [Ball<'a>],
    waiting: Vec<(Candidate, Key)>,
    stack: Vec<Candidate>,
}

impl<'a, C: Cpu> PhaseTwo<'a, C> {
    pub(super) fn new(cpu: C, balls: &'a [Ball<'a>]) -> PhaseTwo<'a, C> {
        PhaseTwo { cpu, turns: &TURNS, balls, waiting: Vec::new(), stack: Vec::new() }
    }

    /// Searches on from a candidate. Its solutions are offered by the next [`Self::flush`] at latest.
    #[inline(always)]
    pub(super) fn submit(&mut self, candidate: Candidate, meter: &mut Meter) {
        self.enqueue(candidate);
        loop {
            if self.waiting.len() >= BATCH {
                self.flush(meter);
            }
            let Some(parent) = self.stack.pop().filter(|_| !meter.is_over()) else { return };
            for turn in parent.turns {
                self.enqueue(self.child(&parent, turn));
            }
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, candidate: Candidate) {
        let key = key(candidate.cube);
        self.ball(candidate.remaining).prefetch(key);
        self.waiting.push((candidate, key));
        if usize::from(candidate.remaining) >= self.balls.len() {
            self.stack.push(candidate);
        }
    }

    /// Looks up the candidates that are waiting.
    #[inline(always)]
    pub(super) fn flush(&mut self, meter: &mut Meter) {
        for (candidate, key) in &self.waiting {
            if self.ball(candidate.remaining).may_hold(*key) && !meter.is_over() {
                self.finish(candidate, meter);
            }
        }
        meter.count(self.waiting.len());
        self.waiting.clear();
    }

    #[inline(always)]
    fn ball(&self, remaining: u8) -> Ball<'a> {
        self.balls[usize::from(remaining).min(self.balls.len() - 1)]
    }

    #[inline(always)]
    fn child(&self, parent: &Candidate, turn: Turn) -> Candidate {
        Candidate {
            cube: self.cpu.product(parent.cube, self.turns.of(turn)),
            trail: parent.trail.then(turn),
            remaining: parent.remaining - 1,
            turns: INSIDE & TurnSet::after(turn),
            ..*parent
        }
    }

    /// Offers the shortest endings of a candidate that passed the filter, if it truly has any.
    #[cold]
    fn finish(&self, candidate: &Candidate, meter: &mut Meter) {
        for remaining in 0..=candidate.remaining.min(self.balls.len() as u8 - 1) {
            if self.descend(&Candidate { remaining, ..*candidate }, meter) {
                return;
            }
        }
    }

    fn descend(&self, node: &Candidate, meter: &mut Meter) -> bool {
        if node.remaining == 0 {
            let is_solved = node.cube == Cube::SOLVED.into();
            if is_solved {
                meter.offer(node.trail.solution(node.view, node.pre_moves.into()));
            }
            return is_solved;
        }
        let promising = self.cpu.run(
            #[inline(always)]
            || {
                let mut promising = TurnSet(0);
                if self.ball(node.remaining).may_hold(key(node.cube)) {
                    for turn in node.turns {
                        let child = self.child(node, turn);
                        let is_near = self.ball(child.remaining).may_hold(key(child.cube));
                        promising.0 |= u32::from(is_near) << turn.index();
                    }
                }
                promising
            },
        );
        promising.fold(false, |found, turn| self.descend(&self.child(node, turn), meter) | found)
    }
}
