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
use super::node::{Node, Survivors};
use super::prefix::Prefix;
use super::table::{OptimalTable, code};
use crate::cube::Cube;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::memory::prefetch;
use crate::solve::quest::Meter;
use crate::solve::vector::{Cpu, Packed, TURNS, Turns};

/// How many nodes a round takes.
const BATCH: usize = 64;
/// How many prefetches are started together. Each holds up the processor while its address is
/// translated, which in a virtual machine is slow, and only those that are close together overlap.
const BURST: usize = 32;
/// Room for a lookup for each turn of each node of a round.
const PROBES: usize = (BATCH * Turn::COUNT).next_power_of_two();

/// A lookup under way for a turn of one of the round's nodes.
#[derive(Clone, Copy, Debug, Default)]
struct Probe {
    entry: usize,
    parent: u8,
    turn: Turn,
    code: u8,
}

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
    fn probe(self, cube: Packed, parent: usize, turn: Turn) -> Probe {
        let entry = self.indexer.coset(self.cpu, cube).entry(self.flip_bits) as usize;
        Probe { entry, parent: parent as u8, turn, code: 0 }
    }

    /// Starts to fetch the entries of some probes.
    #[inline(always)]
    fn fetch(self, probes: &[Probe]) {
        for probe in probes {
            prefetch(self.codes, probe.entry / 4);
        }
    }
}

/// One thread's search.
pub(super) struct Search<'a, C> {
    reader: Reader<'a, C>,
    table: &'a OptimalTable,
    prefixes: &'a [Prefix],
    meter: Meter<'a>,
    far_survivors: Survivors,
    near_survivors: Survivors,
    stack: Vec<Node>,
    round: Box<Round>,
}

/// The nodes that advance together, and their lookups.
struct Round {
    parents: [Node; BATCH],
    /// For each node, the far code after each turn.
    far_codes: [[u8; 32]; BATCH],
    far: [Probe; PROBES],
    near: [Probe; PROBES],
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
            far_survivors: Survivors::new(bounds, |turn| [turn, turn.inverse()]),
            near_survivors: Survivors::new(bounds, |turn| [turn, turn]),
            stack: Vec::new(),
            round: Box::new(Round {
                parents: [Node::default(); BATCH],
                far_codes: [[0; 32]; BATCH],
                far: [Probe::default(); PROBES],
                near: [Probe::default(); PROBES],
            }),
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
        for &turn in self.prefixes[job].turns() {
            cubes = self.turned(&cubes, turn);
        }
        let turns = [self.prefixes[job].next, TurnSet::ALL];
        let remaining = (length - self.prefixes[job].turns().len()) as u8;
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
        let (reader, round, mut count, mut sent) = (self.reader, &mut *self.round, 0, 0);
        let taken = self.stack.len().min(BATCH);
        let start = self.stack.len() - taken;
        round.parents[..taken].copy_from_slice(&self.stack[start..]);
        self.stack.truncate(start);
        for (index, parent) in round.parents[..taken].iter().enumerate() {
            round.far_codes[index] = [parent.far_code; 32];
            let (allowed, far) = (parent.turns[0].0, parent.cubes[1]);
            for turn in TurnSet(allowed | allowed >> 2) & TurnSet::CLOCKWISE {
                let cube = reader.cpu.product(reader.turns.of(turn), far);
                round.far[count % PROBES] = reader.probe(cube, index, turn);
                count += 1;
            }
            if count - sent >= BURST {
                reader.fetch(&round.far[sent..count]);
                sent = count;
            }
        }
        reader.fetch(&round.far[sent..count]);
        (taken, count)
    }

    /// Step 2. Returns the number of lookups started.
    #[inline(always)]
    fn ask_near(&mut self, parents: usize, far: usize) -> usize {
        let (reader, round, mut count, mut sent) = (self.reader, &mut *self.round, 0, 0);
        for &Probe { entry, parent, turn, .. } in &round.far[..far] {
            let (parent, code) = (usize::from(parent) % BATCH, code(reader.codes, entry));
            self.far_survivors.strike(&mut round.parents[parent], turn, code);
            round.far_codes[parent][turn.index() % 16] = code as u8;
            round.far_codes[parent][turn.index() % 16 + 2] = code as u8;
        }
        for (index, parent) in round.parents[..parents].iter().enumerate() {
            let near = parent.cubes[0];
            for turn in parent.turns[0] {
                let cube = reader.cpu.product(near, reader.turns.of(turn));
                round.near[count % PROBES] = reader.probe(cube, index, turn);
                count += 1;
            }
            if count - sent >= BURST {
                reader.fetch(&round.near[sent..count]);
                sent = count;
            }
        }
        reader.fetch(&round.near[sent..count]);
        count
    }

    /// Step 3.
    #[inline(always)]
    fn push_children(&mut self, near: usize) {
        let (codes, round) = (self.reader.codes, &mut *self.round);
        for probe in &mut round.near[..near] {
            let (parent, code) = (usize::from(probe.parent) % BATCH, code(codes, probe.entry));
            self.near_survivors.strike(&mut round.parents[parent], probe.turn, code);
            probe.code = code as u8;
        }
        // Gathering the survivors first saves a branch that could not be predicted.
        let mut count = 0;
        for index in 0..near {
            let probe = round.near[index % PROBES];
            round.near[count % PROBES] = probe;
            let parent = &round.parents[usize::from(probe.parent) % BATCH];
            count += usize::from(parent.turns[0].contains(probe.turn));
        }
        for index in 0..count {
            let Probe { parent, turn, code, .. } = self.round.near[index % PROBES];
            let parent = usize::from(parent) % BATCH;
            self.push_child(parent, turn, [code, self.round.far_codes[parent][turn.index() % 32]]);
        }
    }

    /// `codes` are the child's near and far ones.
    #[inline(always)]
    fn push_child(&mut self, parent: usize, turn: Turn, codes: [u8; 2]) {
        let parent = &self.round.parents[parent];
        let prefix = &self.prefixes[usize::from(parent.prefix)];
        let (cubes, remaining) = (self.turned(&parent.cubes, turn), parent.remaining - 1);
        let trail = parent.trail.then(turn, parent.is_inverted);
        if remaining == 0 {
            if cubes[0] == Cube::SOLVED.into() {
                self.meter.offer(trail.solution(prefix));
            }
            return;
        }
        let bounds = if usize::from(remaining) > self.table.shape.base {
            let bound = |code: u8| self.reader.bounds[usize::from(code) % 4];
            [bound(codes[0]), bound(codes[1])]
        } else {
            self.meter.count(2);
            let Some(near) = self.close_bound(cubes[0], remaining) else { return };
            let Some(far) = self.close_bound(cubes[1], remaining) else { return };
            [near, far]
        };
        // A node says twice as much for its prefix with each step down in a bound.
        prefix.credit(64 >> (codes[0] + codes[1]));

        let turns = parent.turns_after(turn, bounds);
        let swap = turns[1].0.count_ones() < turns[0].0.count_ones();
        let child = self.stack.push_mut(Node {
            cubes,
            trail,
            turns,
            far_code: if swap { codes[0] } else { codes[1] },
            remaining,
            is_inverted: parent.is_inverted != swap,
            prefix: parent.prefix,
        });
        // The ends are swapped in place, which takes no branch.
        let place = usize::from(swap);
        (child.cubes[place], child.cubes[1 - place]) = (cubes[0], cubes[1]);
        (child.turns[place], child.turns[1 - place]) = (turns[0], turns[1]);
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
}
