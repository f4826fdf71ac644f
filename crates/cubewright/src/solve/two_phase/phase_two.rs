//! Phase 2: finishing inside `H`.
//!
//! Nearly every cube that phase 1 delivers is too far from solved, so the job is to dismiss it. A
//! filter holds all the cubes within some radius of solved. With no more moves left than that, one
//! lookup decides; with more, the search meets the filter half way. No coordinate is ever computed.

use std::io;

use super::coset::{INSIDE, key_inside as key};
use super::view::View;
use crate::cube::Cube;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::filters::{DistanceFilter, DistanceFilters, Query};
use crate::solve::meet;
use crate::solve::state::Meter;
use crate::solve::trail::Trail;
use crate::solve::vector::{Cpu, Packed, TURNS, Turns};

/// About how many cubes lie within each distance of solved, using only the turns inside `H`.
pub(super) const POPULATIONS: [usize; 10] =
    [1, 11, 78, 534, 3_613, 23_561, 146_635, 883_485, 5_068_603, 27_699_336];

/// How many lookups are on their way from memory at once.
const BATCH: usize = 100;
/// Room for a batch, and for the children of one more candidate.
const QUERIES: usize = 128;

/// The cubes within `radius` of solved.
pub(super) fn near_solved(cpu: impl Cpu, radius: usize) -> io::Result<DistanceFilters> {
    meet::near_solved(cpu, INSIDE, &POPULATIONS[..=radius], key)
}

/// A cube in `H`, on the way to solved.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) cube: Packed,
    /// The pre-moves, and then both phases.
    pub(super) trail: Trail<5>,
    pub(super) view: View,
    pub(super) pre_moves: u8,
    /// How many more moves it may take.
    pub(super) remaining: u8,
    /// The turns that may come next.
    pub(super) turns: TurnSet,
}

impl Candidate {
    /// The solution that a solved candidate stands for. If `P·g·A` is solved then so is `g·A·P`, so the
    /// pre-moves go to the end, with the one that was put in front last coming first.
    fn solution(&self) -> Vec<Turn> {
        let mut turns = Vec::from_iter(self.trail.latest_first().map(Turn::from_index));
        let phases = turns.len() - usize::from(self.pre_moves);
        turns[..phases].reverse();
        self.view.restore(turns)
    }
}

/// One thread's search in phase 2.
pub(super) struct PhaseTwo<'a, C> {
    cpu: C,
    turns: &'a Turns,
    /// By radius.
    filters: &'a [DistanceFilter<'a>],
    stack: Vec<Candidate>,
    /// The candidates with lookups under way, for themselves or for their children.
    askers: Vec<Candidate>,
    /// Each lookup, and its asker.
    queries: [(Query<'a>, usize); QUERIES],
    count: usize,
}

impl<'a, C: Cpu> PhaseTwo<'a, C> {
    pub(super) fn new(cpu: C, filters: &'a [DistanceFilter<'a>]) -> PhaseTwo<'a, C> {
        let (stack, askers, queries) = (Vec::new(), Vec::new(), [Default::default(); QUERIES]);
        PhaseTwo { cpu, turns: &TURNS, filters, stack, askers, queries, count: 0 }
    }

    /// Searches on from a candidate. Its solutions are offered by the next [`Self::flush`] at latest.
    #[inline(always)]
    pub(super) fn submit(&mut self, candidate: Candidate, meter: &mut Meter) {
        let radius = self.filters.len() as u8 - 1;
        let remaining = candidate.remaining.min(radius);
        let query = self.filters[usize::from(remaining)].ask(key(candidate.cube));
        self.queries[self.count % QUERIES] = (query, self.askers.len());
        self.count += 1;
        self.askers.push(Candidate { remaining, ..candidate });
        if candidate.remaining > radius {
            self.stack.push(candidate);
        }
        loop {
            if self.count >= BATCH {
                self.flush(meter);
            }
            let Some(parent) = self.stack.pop().filter(|_| !meter.is_over()) else { return };
            if parent.remaining == radius + 1 {
                self.ask_children(parent);
            } else {
                for turn in parent.turns {
                    self.stack.push(self.child(&parent, turn));
                }
            }
        }
    }

    /// Starts to look up, in the largest filter, the children of a candidate just outside it.
    #[inline(always)]
    fn ask_children(&mut self, parent: Candidate) {
        let (cpu, turns, filter) = (self.cpu, self.turns, self.filters[self.filters.len() - 1]);
        let (mut count, asker) = (self.count, self.askers.len());
        for turn in parent.turns {
            let query = filter.ask(key(cpu.product_untwisted(parent.cube, turns.of(turn))));
            self.queries[count % QUERIES] = (query, asker);
            count += 1;
        }
        self.count = count;
        self.askers.push(parent);
    }

    /// Reads the answers to the lookups under way.
    #[inline(always)]
    pub(super) fn flush(&mut self, meter: &mut Meter) {
        self.queries[..self.count].iter().for_each(|(query, _)| query.touch());
        for &(query, asker) in &self.queries[..self.count] {
            if query.may_be_held() && !meter.is_over() {
                self.finish(&self.askers[asker], meter);
            }
        }
        meter.count(std::mem::take(&mut self.count));
        self.askers.clear();
    }

    #[inline(always)]
    fn child(&self, parent: &Candidate, turn: Turn) -> Candidate {
        Candidate {
            cube: self.cpu.product_untwisted(parent.cube, self.turns.of(turn)),
            trail: parent.trail.then(turn.index()),
            remaining: parent.remaining - 1,
            turns: INSIDE & TurnSet::after(turn),
            ..*parent
        }
    }

    /// Offers the shortest endings of a candidate that passed a filter, if it truly has any.
    #[cold]
    fn finish(&self, candidate: &Candidate, meter: &mut Meter) {
        for remaining in 0..=candidate.remaining {
            let node = Candidate { remaining, ..*candidate };
            if self.may_finish(&node) && self.descend(&node, meter) {
                return;
            }
        }
    }

    #[inline(always)]
    fn may_finish(&self, node: &Candidate) -> bool {
        let radius = usize::from(node.remaining);
        radius >= self.filters.len() || self.filters[radius].may_hold(key(node.cube))
    }

    /// Offers the endings that take all of a node's moves, and says whether there are any.
    fn descend(&self, node: &Candidate, meter: &mut Meter) -> bool {
        if node.remaining == 0 {
            let is_solved = node.cube == Cube::SOLVED.into();
            if is_solved {
                meter.offer(node.solution());
            }
            return is_solved;
        }
        self.cpu.run(
            #[inline(always)]
            || {
                let mut found = false;
                for turn in node.turns {
                    let child = self.child(node, turn);
                    found |= self.may_finish(&child) && self.descend(&child, meter);
                }
                found
            },
        )
    }
}
