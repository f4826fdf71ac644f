//! Phase 1: every way into `H` of one length.
//!
//! The search is depth-first over batches. It takes nodes from the top of a stack, starts the lookups
//! for all their children, and only then reads the answers, so that it seldom waits for memory.
//!
//! Some of the length may be spent on *pre-moves*, which are put before the scramble and end up after
//! phase 2. Each split of the length brings new cubes of `H`, for no longer a solution.

use super::coset::{Coset, ENTERING, INSIDE, TWIST_CLASSES, entering_after, is_inside};
use super::guide::Guide;
use super::phase_two::{Candidate, PhaseTwo};
use super::view::View;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::classes::Classes;
use crate::solve::state::Meter;
use crate::solve::trail::Trail;
use crate::solve::vector::{Cpu, Packed, TURNS, Turns};

/// How many lookups are on their way from memory at once.
const BATCH: usize = 100;
/// Room for a batch, and for the children of one more node.
const PROBES: usize = 128;

/// The solutions that one search covers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    /// The moves before phase 2, pre-moves included.
    pub(super) length: usize,
    /// The most moves in phase 2.
    pub(super) finish: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    cube: Packed,
    trail: Trail<5>,
    /// The turns to try next.
    turns: TurnSet,
    view: View,
    pre_moves: u8,
    /// The pre-moves still to be made. They come first.
    before: u8,
    /// The moves of phase 1 proper still to be made.
    after: u8,
}

impl Node {
    pub(super) fn root(view: View, cube: Packed, pre_moves: usize, length: usize) -> Node {
        let (before, after) = (pre_moves as u8, (length - pre_moves) as u8);
        let turns = if before == 1 || (before, after) == (0, 1) { ENTERING } else { TurnSet::ALL };
        Node { cube, trail: Trail::default(), turns, view, pre_moves: before, before, after }
    }

    /// A copy of this node for each of its turns, so that threads can share it.
    pub(super) fn split(self) -> impl Iterator<Item = Node> {
        self.turns.map(move |turn| Node { turns: TurnSet(1 << turn.index()), ..self })
    }

    /// Its cube after its next move, which goes in front if it is a pre-move.
    #[inline(always)]
    fn moved(&self, cpu: impl Cpu, turn: Packed) -> Packed {
        if self.before > 0 { cpu.product(turn, self.cube) } else { cpu.product(self.cube, turn) }
    }

    /// The moves of phase 1 proper that its children have left.
    #[inline(always)]
    fn remaining_for_children(&self) -> usize {
        usize::from(self.after) - usize::from(self.before == 0)
    }
}

/// A lookup under way for one child of one of the batch's parents.
#[derive(Clone, Copy, Default)]
struct Probe<Spot> {
    spot: Spot,
    parent: u8,
    turn: Turn,
    remaining: u8,
}

/// One thread's search of a level.
pub(super) struct PhaseOne<'a, C, G: Guide> {
    cpu: C,
    guide: G,
    classes: &'a Classes,
    turns: &'a Turns,
    level: Level,
    stack: Vec<Node>,
    parents: Vec<Node>,
    probes: [Probe<G::Spot>; PROBES],
    phase_two: PhaseTwo<'a, C>,
    meter: Meter<'a>,
}

impl<'a, C: Cpu, G: Guide> PhaseOne<'a, C, G> {
    pub(super) fn new(
        cpu: C,
        guide: G,
        level: Level,
        phase_two: PhaseTwo<'a, C>,
        meter: Meter<'a>,
    ) -> Self {
        let (stack, parents, probes) = (Vec::new(), Vec::new(), [Probe::default(); PROBES]);
        let (classes, turns) = (&*TWIST_CLASSES, &*TURNS);
        PhaseOne { cpu, guide, classes, turns, level, stack, parents, probes, phase_two, meter }
    }

    /// Searches below some roots, and says whether it was left to finish.
    pub(super) fn search(mut self, mut roots: impl Iterator<Item = Node>) -> bool {
        self.cpu.run(
            #[inline(always)]
            || {
                while !self.meter.is_over() {
                    let mut count = 0;
                    while count < BATCH && !self.meter.is_over() {
                        let node = self.stack.pop();
                        let Some(node) = node.or_else(|| roots.next()) else { break };
                        count = self.expand(node, count);
                    }
                    if count == 0 {
                        break;
                    }
                    self.sift(count);
                }
                self.phase_two.flush(&mut self.meter);
                self.meter.finish()
            },
        )
    }

    /// Starts the lookups for a node's children, after the `count` that are already under way.
    #[inline(always)]
    fn expand(&mut self, node: Node, mut count: usize) -> usize {
        if node.before == 0 && node.after <= 1 {
            self.enter(&node);
            return count;
        }
        let remaining = node.remaining_for_children();
        if node.before > 1 || remaining > G::HORIZON {
            for turn in node.turns {
                self.stack.push(self.child(&node, turn));
            }
            return count;
        }
        let parent = self.parents.len() as u8;
        self.parents.push(node);
        let PhaseOne { cpu, guide, classes, turns, .. } = *self;
        for turn in node.turns {
            let coset = Coset::of(cpu, classes, node.moved(cpu, turns.of(turn)));
            let spot = guide.locate(cpu, coset, remaining);
            self.probes[count % PROBES] = Probe { spot, parent, turn, remaining: remaining as u8 };
            count += 1;
        }
        count
    }

    /// Reads the answers, and keeps the children that can still reach `H`.
    #[inline(always)]
    fn sift(&mut self, count: usize) {
        for probe in &self.probes[..count] {
            self.guide.prefetch(probe.spot);
        }
        for probe in &self.probes[..count] {
            let promising = self.guide.turns(probe.spot, probe.remaining.into());
            if !promising.is_empty() {
                let mut child = self.child(&self.parents[usize::from(probe.parent)], probe.turn);
                child.turns = child.turns & promising;
                if !child.turns.is_empty() {
                    self.stack.push(child);
                }
            }
        }
        self.parents.clear();
        self.meter.count(count);
    }

    #[inline(always)]
    fn child(&self, node: &Node, turn: Turn) -> Node {
        let (before, after) = (node.before.saturating_sub(1), node.remaining_for_children() as u8);
        // The last pre-move meets phase 2 just as the last move of phase 1 does, from the other side.
        let turns = match (node.before, after) {
            (2, _) | (0, 1) => entering_after(turn),
            (1, _) => TurnSet::ALL,
            _ => TurnSet::after(turn),
        };
        let (cube, trail) =
            (node.moved(self.cpu, self.turns.of(turn)), node.trail.then(turn.index()));
        Node { cube, trail, turns, before, after, ..*node }
    }

    /// Makes the last move of phase 1, if there is one, and hands what lands in `H` to phase 2.
    #[inline(always)]
    fn enter(&mut self, node: &Node) {
        let Level { length, finish } = self.level;
        let Some(room) = self.meter.state.ceiling().checked_sub(length + 1) else { return };
        let Node { cube, trail, view, pre_moves, .. } = *node;
        let remaining = room.min(finish) as u8;
        let start = Candidate { cube, trail, view, pre_moves, remaining, turns: INSIDE };
        if node.after == 0 {
            if is_inside(self.cpu, cube) {
                self.phase_two.submit(start, &mut self.meter);
            }
            return;
        }
        for turn in node.turns {
            if is_inside(self.cpu, node.moved(self.cpu, self.turns.of(turn))) {
                self.submit_twins(start, turn);
            }
        }
    }

    /// The last move and the last pre-move were searched clockwise only, and either may be reversed.
    #[inline(always)]
    fn submit_twins(&mut self, start: Candidate, last: Turn) {
        let turns = INSIDE.without(TurnSet::of_face(last.face()));
        let age = self.level.length - usize::from(start.pre_moves);
        for twin in 0..if start.pre_moves > 0 { 4 } else { 2 } {
            let last = if twin % 2 == 0 { last } else { last.inverse() };
            let mut cube = self.cpu.product(start.cube, self.turns.of(last));
            let mut trail = start.trail.then(last.index());
            if twin >= 2
                && let Some(outermost) = trail.back(age).map(Turn::from_index)
            {
                cube = self.cpu.product(self.turns.of(Turn::new(outermost.face(), 2)), cube);
                // The anticlockwise turn is numbered two after the clockwise one.
                trail = trail.raising(age, 2);
            }
            self.phase_two.submit(Candidate { cube, trail, turns, ..start }, &mut self.meter);
        }
    }
}
