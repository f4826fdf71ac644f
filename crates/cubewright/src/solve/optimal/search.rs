//! The search for every solution of one length.
//!
//! A node is a cube and its inverse, which are equally far from solved but lie in unrelated cosets.
//! A solution can grow at either end: a turn `M` at its start takes `(g, g⁻¹)` to `(g·M, M⁻¹·g⁻¹)`, and
//! one at its end does the same to `(g⁻¹, g)`. Each node grows at the end with fewer turns allowed.
//!
//! Nearly all the time would go in waiting for the table, so many subtrees advance together. A round
//! takes some dozens of nodes from the top of a stack through these steps, and each step reads only
//! what the step before asked memory for:
//!
//! 1. Ask for the children's *far* entries, those of `M⁻¹·g⁻¹`. A half turn on the left keeps the
//!    coset, so `X2` inherits its parent's entry and `X` and `X'` share one: a lookup serves a face.
//! 2. Strike out turns by those, and ask for the *near* entries, of `g·M`, of the rest.
//! 3. Strike out turns by those, and push the children that are left.

use super::coset::{INDEXER, Indexer};
use super::prefix::{self, Prefix};
use super::table::{OptimalTable, code};
use crate::cube::Cube;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::memory::prefetch;
use crate::solve::quest::Meter;
use crate::solve::vector::{Cpu, Packed, TURNS, Turns};

/// How many nodes a round takes.
const BATCH: usize = 64;
/// Room for a lookup for each turn of each node of a round.
const PROBES: usize = (BATCH * Turn::COUNT).next_power_of_two();

/// The turns after the prefix at six bits each, the latest lowest: a turn's number plus one, and 32
/// if it was made on the inverse.
#[derive(Clone, Copy, Debug, Default)]
struct Trail(u128);

impl Trail {
    #[inline(always)]
    fn then(self, turn: Turn, on_inverse: bool) -> Trail {
        Trail(self.0 << 6 | (turn.index() as u128 + 1) | u128::from(on_inverse) << 5)
    }

    /// If `A` is made on `g` and `B` on its inverse, then `B⁻¹·g·A` is solved, and so is `g·A·B⁻¹`.
    fn solution(self, prefix: &Prefix) -> impl Iterator<Item = Turn> {
        let fields = (0..21).map(|age| (self.0 >> (6 * age)) as usize % 64).take_while(|&f| f != 0);
        let (end, start): (Vec<usize>, Vec<usize>) = fields.partition(|&field| field >= 32);
        let turn = |field: usize| Turn::from_index(field % 32 - 1);
        let start = prefix.turns.into_iter().chain(start.into_iter().rev().map(turn));
        start.chain(end.into_iter().map(turn).map(Turn::inverse))
    }
}

/// Index 0 of each pair is the end that grows next.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    cubes: [Packed; 2],
    trail: Trail,
    /// The turns with which a solution to each cube may still begin.
    turns: [TurnSet; 2],
    /// The table's bound for the second cube.
    far_bound: u8,
    remaining: u8,
    /// Whether the first cube is the inverse.
    is_inverted: bool,
    prefix: u16,
}

/// A lookup under way for a turn of one of the round's nodes.
#[derive(Clone, Copy, Debug, Default)]
struct Probe {
    entry: usize,
    parent: u8,
    turn: Turn,
    bound: u8,
}

/// The turns that survive, by a child's turn and by how far its bound exceeds its remaining moves.
///
/// Too high by one rules out the child. Its siblings on the same face are one move from it, so two
/// rules out the face. Any child is within two moves of it, so three rules out them all.
const fn survivors(shares_with_inverse: bool) -> [[TurnSet; 4]; 32] {
    let mut table = [[TurnSet::ALL; 4]; 32];
    let mut index = 0;
    while index < Turn::COUNT {
        let turn = Turn::from_index(index);
        let twin = if shares_with_inverse { turn.inverse() } else { turn };
        table[index][1] = TurnSet::ALL.without(TurnSet(1 << index | 1 << twin.index()));
        table[index][2] = TurnSet::ALL.without(TurnSet::of_face(turn.face()));
        table[index][3] = TurnSet(0);
        index += 1;
    }
    table
}
static FAR_SURVIVORS: [[TurnSet; 4]; 32] = survivors(true);
static NEAR_SURVIVORS: [[TurnSet; 4]; 32] = survivors(false);

/// The table, and what it takes to read it.
#[derive(Clone, Copy)]
struct Reader<'a, C> {
    cpu: C,
    indexer: &'a Indexer,
    turns: &'a Turns,
    codes: &'a [u8],
    flip_bits: u32,
    bounds: [u8; 4],
}

impl<C: Cpu> Reader<'_, C> {
    #[inline(always)]
    fn ask(self, cube: Packed, parent: usize, turn: Turn) -> Probe {
        let entry = self.indexer.coset(self.cpu, cube).entry(self.flip_bits) as usize;
        prefetch(self.codes, entry / 4);
        Probe { entry, parent: parent as u8, turn, bound: 0 }
    }

    /// Reads a probe's answer, and strikes out the turns of its parent that it rules out.
    #[inline(always)]
    fn answer(self, probe: &Probe, parent: &mut Node, survivors: &[[TurnSet; 4]; 32]) -> u8 {
        let bound = self.bounds[code(self.codes, probe.entry)];
        let excess = (bound + 1).saturating_sub(parent.remaining).min(3);
        parent.turns[0] = parent.turns[0] & survivors[probe.turn.index() % 32][usize::from(excess)];
        bound
    }
}

/// One thread's search.
pub(super) struct Search<'a, C> {
    reader: Reader<'a, C>,
    table: &'a OptimalTable,
    prefixes: &'a [Prefix],
    meter: Meter<'a>,
    stack: Vec<Node>,
    parents: Box<[Node; BATCH]>,
    /// For each of the round's nodes, the far bound after each turn.
    far_bounds: Box<[[u8; 32]; BATCH]>,
    far: Box<[Probe; PROBES]>,
    near: Box<[Probe; PROBES]>,
}

impl<'a, C: Cpu> Search<'a, C> {
    pub(super) fn new(
        cpu: C,
        table: &'a OptimalTable,
        prefixes: &'a [Prefix],
        meter: Meter<'a>,
    ) -> Self {
        let (codes, flip_bits, bounds) = (&*table.codes, table.shape.flip_bits, table.bounds());
        Search {
            reader: Reader { cpu, indexer: &INDEXER, turns: &TURNS, codes, flip_bits, bounds },
            table,
            prefixes,
            meter,
            stack: Vec::new(),
            parents: Box::new([Node::default(); BATCH]),
            far_bounds: Box::new([[0; 32]; BATCH]),
            far: Box::new([Probe::default(); PROBES]),
            near: Box::new([Probe::default(); PROBES]),
        }
    }

    /// Offers the solutions of `length` moves that begin with the prefixes numbered by `jobs`, given
    /// that there is no shorter one. Says whether it was left to finish.
    pub(super) fn run(mut self, length: usize, mut jobs: impl Iterator<Item = usize>) -> bool {
        let cube = self.meter.quest.cube;
        let cubes = [cube, cube.inverse()].map(Packed::from);
        self.reader.cpu.run(
            #[inline(always)]
            || {
                while !self.meter.is_over() {
                    while self.stack.len() < BATCH
                        && let Some(job) = jobs.next()
                    {
                        self.stack.push(self.root(cubes, job, length));
                    }
                    if self.stack.is_empty() {
                        break;
                    }
                    let (parents, far) = self.ask_far();
                    let near = self.ask_near(parents, far);
                    self.push_children(near);
                    self.meter.count(far + near);
                }
                self.meter.finish()
            },
        )
    }

    #[inline(always)]
    fn root(&self, mut cubes: [Packed; 2], job: usize, length: usize) -> Node {
        for turn in self.prefixes[job].turns {
            cubes = self.turned(&cubes, turn);
        }
        let turns = [self.prefixes[job].next, TurnSet::ALL];
        let remaining = (length - prefix::LENGTH) as u8;
        Node { cubes, turns, remaining, prefix: job as u16, ..Node::default() }
    }

    #[inline(always)]
    fn turned(&self, [near, far]: &[Packed; 2], turn: Turn) -> [Packed; 2] {
        let Reader { cpu, turns, .. } = self.reader;
        [cpu.product(*near, turns.of(turn)), cpu.product(turns.undoing(turn), *far)]
    }

    /// Step 1. Returns the numbers of nodes taken and of lookups started.
    #[inline(always)]
    fn ask_far(&mut self) -> (usize, usize) {
        let (reader, mut count) = (self.reader, 0);
        let taken = self.stack.len().min(BATCH);
        let start = self.stack.len() - taken;
        self.parents[..taken].copy_from_slice(&self.stack[start..]);
        self.stack.truncate(start);
        for (index, parent) in self.parents[..taken].iter().enumerate() {
            self.far_bounds[index] = [parent.far_bound; 32];
            let allowed = parent.turns[0].0;
            for turn in TurnSet(allowed | allowed >> 2) & TurnSet::CLOCKWISE {
                let cube = reader.cpu.product(reader.turns.of(turn), parent.cubes[1]);
                self.far[count % PROBES] = reader.ask(cube, index, turn);
                count += 1;
            }
        }
        (taken, count)
    }

    /// Step 2. Returns the number of lookups started.
    #[inline(always)]
    fn ask_near(&mut self, parents: usize, far: usize) -> usize {
        let (reader, mut count) = (self.reader, 0);
        for probe in &self.far[..far] {
            let parent = usize::from(probe.parent) % BATCH;
            let bound = reader.answer(probe, &mut self.parents[parent], &FAR_SURVIVORS);
            self.far_bounds[parent][probe.turn.index() % 32] = bound;
            self.far_bounds[parent][(probe.turn.index() + 2) % 32] = bound;
        }
        for (index, parent) in self.parents[..parents].iter().enumerate() {
            for turn in parent.turns[0] {
                let cube = reader.cpu.product(parent.cubes[0], reader.turns.of(turn));
                self.near[count % PROBES] = reader.ask(cube, index, turn);
                count += 1;
            }
        }
        count
    }

    /// Step 3.
    #[inline(always)]
    fn push_children(&mut self, near: usize) {
        for probe in &mut self.near[..near] {
            let parent = &mut self.parents[usize::from(probe.parent) % BATCH];
            probe.bound = self.reader.answer(probe, parent, &NEAR_SURVIVORS);
        }
        for index in 0..near {
            let Probe { parent, turn, bound, .. } = self.near[index % PROBES];
            let parent = usize::from(parent) % BATCH;
            if self.parents[parent].turns[0].contains(turn) {
                self.push_child(parent, turn, [bound, self.far_bounds[parent][turn.index() % 32]]);
            }
        }
    }

    #[inline(always)]
    fn push_child(&mut self, parent: usize, turn: Turn, mut bounds: [u8; 2]) {
        let parent = &self.parents[parent];
        let (cubes, remaining) = (self.turned(&parent.cubes, turn), parent.remaining - 1);
        let (trail, prefix) = (parent.trail.then(turn, parent.is_inverted), parent.prefix);
        if usize::from(remaining) <= self.table.shape.base {
            if remaining == 0 {
                if cubes[0] == Cube::SOLVED.into() {
                    self.meter.offer(trail.solution(&self.prefixes[usize::from(prefix)]));
                }
                return;
            }
            self.meter.count(2);
            let Some(near) = self.close_bound(cubes[0], remaining) else { return };
            let Some(far) = self.close_bound(cubes[1], remaining) else { return };
            bounds = [near, far];
        }
        self.prefixes[usize::from(prefix)].credit(self.weight(bounds));

        // Turns of opposite faces commute, so one that cannot come first cannot come second either.
        let struck = TurnSet::of_face(turn.face().opposite()).without(parent.turns[0]);
        // If a cube's bound is all the moves left, its solution cannot end with a half turn, or it
        // would have been in the subgroup a move sooner. So its inverse's cannot begin with one.
        let tight = |bound: u8| if bound == remaining { TurnSet::HALF } else { TurnSet(0) };
        let turns = [
            TurnSet::after(turn).without(struck).without(tight(bounds[1])),
            parent.turns[1].without(tight(bounds[0])),
        ];
        let grows = usize::from(turns[1].0.count_ones() < turns[0].0.count_ones());
        self.stack.push(Node {
            cubes: [cubes[grows], cubes[1 - grows]],
            trail,
            turns: [turns[grows], turns[1 - grows]],
            far_bound: bounds[1 - grows],
            remaining,
            is_inverted: parent.is_inverted != (grows == 1),
            prefix,
        });
    }

    /// For a cube whose code bounds nothing: `remaining` if it needs just that many moves to reach the
    /// subgroup, 0 if it may need fewer, and `None` if it needs more.
    #[inline(always)]
    fn close_bound(&self, cube: Packed, remaining: u8) -> Option<u8> {
        let key = self.reader.indexer.coset(self.reader.cpu, cube).key();
        let near = &self.table.near;
        let within = |radius: usize| radius > near.radius() || near.within(radius).may_hold(key);
        let radius = usize::from(remaining);
        within(radius).then(|| if within(radius - 1) { 0 } else { remaining })
    }

    /// How much a node says for its prefix: several times more for each step down in a bound.
    #[inline(always)]
    fn weight(&self, bounds: [u8; 2]) -> u32 {
        let steps = |bound: u8| (self.reader.bounds[3] - bound).min(3);
        1 << (2 * (steps(bounds[0]) + steps(bounds[1])))
    }
}
