//! The search for every solution of one length.
//!
//! A node is a cube and its inverse, which are equally far from solved but lie in unrelated cosets.
//! A solution can grow at either end: a turn `M` at its start takes `(g, g⁻¹)` to `(g·M, M⁻¹·g⁻¹)`, and
//! one at its end does the same to `(g⁻¹, g)`. Each node grows at the end with fewer turns allowed.
//!
//! Nearly all the time would go in waiting for the table, so many subtrees advance together. A round
//! takes some dozens of nodes from the top of a stack through these steps:
//!
//! 1. Strike out turns by the children's *far* entries, those of `M⁻¹·g⁻¹`. A half turn on the left
//!    keeps the coset, so `X2` inherits its parent's entry and `X` and `X'` share one: a lookup serves
//!    a face.
//! 2. Strike out turns by the *near* entries, of `g·M`, of the rest.
//! 3. Push the children that are left.

use std::hint::select_unpredictable;

use super::children::{Child, Children, PARENTS};
use super::coset::{INDEXER, Indexer, corner_coordinate};
use super::lookups::Lookups;
use super::node::{Node, ON_INVERSE, Survivors, solution};
use super::prefix::{Job, Prefix};
use super::table::OptimalTable;
use crate::cube::turn::{Turn, TurnSet};
use crate::cube::{Cube, Face};
use crate::solve::state::Meter;
use crate::solve::vector::{Cpu, Packed, TURNS, Turns};

/// One thread's search.
pub(super) struct OptimalWorker<'a, C> {
    cpu: C,
    turns: &'a Turns,
    table: &'a OptimalTable,
    bounds: [u8; 4],
    prefixes: &'a [Prefix],
    meter: Meter<'a>,
    far_survivors: Survivors,
    near_survivors: Survivors,
    stack: Vec<Node>,
}

/// The nodes that advance together.
struct Round {
    count: usize,
    parents: [Node; PARENTS],
    /// By child. A far code stands under the clockwise turn of its face.
    near_codes: [u8; Child::ROOM],
    far_codes: [u8; Child::ROOM],
    children: Children,
    lookups: Lookups,
}

impl Round {
    fn new() -> Round {
        Round {
            count: 0,
            parents: [Node::default(); _],
            near_codes: [0; _],
            far_codes: [0; _],
            children: Children::new(),
            lookups: Lookups::new(),
        }
    }

    /// Takes its nodes from the top of a stack.
    #[inline(always)]
    fn take(&mut self, stack: &mut Vec<Node>) {
        let start = stack.len().saturating_sub(PARENTS);
        self.count = stack.len() - start;
        self.parents[..self.count].copy_from_slice(&stack[start..]);
        stack.truncate(start);
    }
}

impl<'a, C: Cpu> OptimalWorker<'a, C> {
    pub(super) fn new(
        cpu: C,
        table: &'a OptimalTable,
        prefixes: &'a [Prefix],
        meter: Meter<'a>,
    ) -> Self {
        let bounds = table.bounds();
        OptimalWorker {
            cpu,
            turns: &TURNS,
            table,
            bounds,
            prefixes,
            meter,
            far_survivors: Survivors::new(bounds, |turn| [turn, turn.inverse()]),
            near_survivors: Survivors::new(bounds, |turn| [turn, turn]),
            stack: Vec::new(),
        }
    }

    /// Offers the solutions of `length` moves that lie in `jobs`, given that there is no shorter one.
    /// Says whether it was left to finish.
    pub(super) fn run(mut self, length: usize, mut jobs: impl Iterator<Item = Job>) -> bool {
        let cube = self.meter.state.cube;
        let cubes = [cube, cube.inverse()].map(Packed::from);
        let mut round = Box::new(Round::new());
        self.cpu.run(
            #[inline(always)]
            || {
                while !self.meter.is_over() {
                    if self.stack.len() < PARENTS {
                        self.push_roots(cubes, length, &mut jobs, &mut round);
                    }
                    if self.stack.is_empty() {
                        break;
                    }
                    round.take(&mut self.stack);
                    self.strike_by_far(&mut round);
                    self.strike_by_near(&mut round);
                    self.push_children(&mut round);
                }
                self.meter.finish()
            },
        )
    }

    /// Fills the stack up to a round's worth.
    #[inline(always)]
    fn push_roots(
        &mut self,
        cubes: [Packed; 2],
        length: usize,
        jobs: impl Iterator<Item = Job>,
        Round { parents: roots, lookups, .. }: &mut Round,
    ) {
        let (mut count, mut codes) = (0, [[0; 2]; PARENTS]);
        for job in jobs.take(PARENTS - self.stack.len()) {
            roots[count] = self.root(cubes, job, length);
            for (end, cube) in roots[count].cubes.into_iter().enumerate() {
                let name = Child::new(count, Turn::from_index(end));
                let corners = corner_coordinate(self.cpu, cube.corners);
                lookups.set(2 * count + end, name, corners, cube.edges);
            }
            count += 1;
        }
        self.meter.count(2 * count);
        lookups.look_up(self.cpu, self.table, 2 * count, |name, code| {
            codes[name.parent()][name.turn().index()] = code;
        });
        for (&root, codes) in roots[..count].iter().zip(codes) {
            self.push(root, codes, self.bounds_of(codes));
        }
    }

    #[inline(always)]
    fn root(&self, mut cubes: [Packed; 2], job: Job, length: usize) -> Node {
        let prefix = &self.prefixes[usize::from(job.prefix)];
        let mut root = Node { prefix: job.prefix, first: job.turn, ..Node::default() };
        (root.remaining, root.turns) = (length as u8, [prefix.next, TurnSet::ALL]);
        for &turn in prefix.turns().iter().chain(&job.turn) {
            cubes = self.turned(&cubes, turn);
            root.remaining -= 1;
        }
        if let Some(turn) = job.turn {
            (root.trail, root.turns[0]) = (root.trail.then(turn.index()), TurnSet::after(turn));
        }
        Node { cubes, ..root }
    }

    #[inline(always)]
    fn turned(&self, [near, far]: &[Packed; 2], turn: Turn) -> [Packed; 2] {
        let OptimalWorker { cpu, turns, .. } = *self;
        [cpu.product(*near, turns.of(turn)), cpu.product(turns.undoing(turn), *far)]
    }

    #[inline(always)]
    fn strike_by_far(&mut self, Round { count, parents, far_codes, lookups, .. }: &mut Round) {
        let OptimalWorker { cpu, turns, table, ref far_survivors, .. } = *self;
        let (indexer, mut listed): (&Indexer, _) = (&INDEXER, 0);
        for (place, parent) in parents[..*count].iter().enumerate() {
            let (far, TurnSet(allowed)) = (&parent.cubes[1], parent.turns[0]);
            let (corners, edges) = (indexer.corners_after_turns(&far.corners), far.edges);
            let wanted = TurnSet(allowed | allowed >> 2);
            for face in Face::ALL {
                // One that is not wanted is written over by the next.
                let turn = Turn::new(face, 1);
                let edges = cpu.edges(turns.of(turn).edges, edges);
                lookups.set(listed, Child::new(place, turn), corners[face.index()] as usize, edges);
                listed += usize::from(wanted.contains(turn));
            }
        }
        lookups.look_up(
            cpu,
            table,
            listed,
            #[inline(always)]
            |child, code| {
                far_survivors.strike(&mut parents[child.parent()], child.turn(), code);
                far_codes[child.index()] = code;
            },
        );
        self.meter.count(listed);
    }

    #[inline(always)]
    fn strike_by_near(&mut self, round: &mut Round) {
        let Round { count, parents, near_codes, children, lookups, .. } = round;
        let OptimalWorker { cpu, turns, table, ref near_survivors, .. } = *self;
        let children = children.list(parents[..*count].iter().map(|parent| parent.turns[0]));
        let listed = children.len();
        for (place, child) in children.enumerate() {
            let cube = cpu.product(parents[child.parent()].cubes[0], turns.of(child.turn()));
            lookups.set(place, child, corner_coordinate(cpu, cube.corners), cube.edges);
        }
        lookups.look_up(
            cpu,
            table,
            listed,
            #[inline(always)]
            |child, code| {
                near_survivors.strike(&mut parents[child.parent()], child.turn(), code);
                near_codes[child.index()] = code;
            },
        );
        self.meter.count(listed);
    }

    #[inline(always)]
    fn push_children(&mut self, round: &mut Round) {
        let Round { count, parents, near_codes, far_codes, children, .. } = round;
        for child in children.list(parents[..*count].iter().map(|parent| parent.turns[0])) {
            let (parent, turn) = (&parents[child.parent()], child.turn());
            let past_clockwise = usize::from(turn.amount() - 1);
            let of_face = far_codes[(child.index() - past_clockwise) % Child::ROOM];
            let far = select_unpredictable(past_clockwise == 1, parent.far_code, of_face);
            self.push_child(parent, turn, [near_codes[child.index()], far]);
        }
    }

    /// `codes` are the child's near and far ones.
    #[inline(always)]
    fn push_child(&mut self, parent: &Node, turn: Turn, codes: [u8; 2]) {
        let prefix = &self.prefixes[usize::from(parent.prefix)];
        let (cubes, remaining) = (self.turned(&parent.cubes, turn), parent.remaining - 1);
        let trail = parent.trail.then(turn.index() + ON_INVERSE * usize::from(parent.is_inverted));
        if remaining == 0 {
            if cubes[0] == Cube::SOLVED.into() {
                self.meter.offer(solution(prefix, trail));
            }
            return;
        }
        let bounds = if usize::from(remaining) >= self.table.shape.base {
            self.bounds_of(codes)
        } else {
            self.meter.count(2);
            let Some(near) = self.close_bound(cubes[0], remaining) else { return };
            let Some(far) = self.close_bound(cubes[1], remaining) else { return };
            [near, far]
        };
        // A node says twice as much for its prefix with each step down in a bound.
        let first = parent.first.unwrap_or(turn);
        prefix.credit(first, 64 >> (codes[0] + codes[1]));

        let turns = parent.turns_after(turn);
        let child = Node { cubes, trail, turns, remaining, first: Some(first), ..*parent };
        self.push(child, codes, bounds);
    }

    /// Pushes a node, to grow at the end that has fewer turns once its bounds are heeded.
    #[inline(always)]
    fn push(&mut self, node: Node, codes: [u8; 2], bounds: [u8; 2]) {
        let turns = node.turns_within(bounds);
        let swap = turns[1].0.count_ones() < turns[0].0.count_ones();
        let pushed = self.stack.push_mut(Node {
            far_code: if swap { codes[0] } else { codes[1] },
            is_inverted: node.is_inverted != swap,
            ..node
        });
        // The ends are swapped in place, which takes no branch.
        let place = usize::from(swap);
        (pushed.cubes[place], pushed.cubes[1 - place]) = (node.cubes[0], node.cubes[1]);
        (pushed.turns[place], pushed.turns[1 - place]) = (turns[0], turns[1]);
    }

    #[inline(always)]
    fn bounds_of(&self, [near, far]: [u8; 2]) -> [u8; 2] {
        [self.bounds[usize::from(near) % 4], self.bounds[usize::from(far) % 4]]
    }

    /// For a cube with fewer moves left than the base: `remaining` if it needs just that many to reach
    /// the subgroup, 0 if it may need fewer, and `None` if it needs more.
    #[inline(always)]
    fn close_bound(&self, cube: Packed, remaining: u8) -> Option<u8> {
        let key = INDEXER.coset(self.cpu, cube).key();
        let (near, radius) = (&self.table.near, usize::from(remaining));
        if !near.within(radius).may_hold(key) {
            return None;
        }
        Some(if near.within(radius - 1).may_hold(key) { 0 } else { remaining })
    }
}
