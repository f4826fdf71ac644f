//! Pruning tables for any goal and any turns: the cubes within 0, 1, 2… turns of the goal.
//!
//! A table with a slot for every key would need a numbering made for each goal. These list only the
//! keys near the goal, so one kind serves every goal, and a search of depth `d` with tables of radius
//! `r` visits about as many cubes as a blind one of depth `d - r`.
//!
//! Each table is a Bloom filter of 13 bits a key. It may take a far cube for a near one, about once
//! in a hundred, which costs a little time. It never does the reverse, so no solution is lost.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use super::aim::Aim;
use super::classes::{Classes, Key};
use super::reach::Group;
use super::tetrads::HALF_TURN_CORNERS;
use super::{Condition, Turns};
use crate::cube::Cube;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::Limits;
use crate::solve::budget::Budget;
use crate::solve::filters::{self, DistanceFilter, Query, SharedWords};
use crate::solve::lazy::{Making, OnceLock};

const KEYS_PER_WORD: usize = 5;

/// Keys are told apart exactly while one more turn from the rim makes no more cubes than this.
const MOST_EXACT: f64 = 1e6;

/// The most keys in a table: 256 MB, which is enough for seven turns of the whole cube.
const MOST_KEYS: f64 = 160e6;

/// The most keys in a table that no one search pays for, but a batch does: 13 MB.
const MOST_SHARED_KEYS: f64 = 8e6;

/// A search that visits fewer cubes than this is worth neither threads nor another table.
pub(super) const SMALL: f64 = 2e4;

/// The tables for one goal and one set of turns. Any number of searches read them while one adds more.
#[derive(Debug)]
pub(crate) struct Pruning {
    pub(super) aim: Aim,
    pub(super) turns: Turns,
    classes: Classes,
    group: OnceLock<Group>,
    /// By distance.
    tables: [OnceLock<Vec<u64>>; 64],
    frontier: Mutex<Frontier>,
    /// The cubes that all searches have visited.
    pub(super) visited: AtomicU64,
}

/// What the next table is made from.
#[derive(Debug)]
struct Frontier {
    /// Every key within `distance` turns.
    known: HashSet<Key>,
    /// A cube for each key at just that distance, and the turns that may lead farther out.
    rim: Vec<(Cube, TurnSet)>,
    distance: usize,
}

impl Pruning {
    /// The tables up to a small radius.
    pub(crate) fn new(goal: Condition, turns: Turns, radius: usize) -> Pruning {
        let (pruning, budget) = (Pruning::toward(goal.into(), turns), Budget::new(&Limits::new()));
        if let Some(mut frontier) = pruning.frontier(&budget) {
            (0..=radius).for_each(|_| pruning.widen(&mut frontier, &budget));
        }
        pruning
    }

    /// No tables yet.
    pub(super) fn toward(aim: Aim, turns: Turns) -> Pruning {
        let (classes, cubes) = Classes::of(&aim);
        let known = cubes.iter().map(|cube| classes.key(cube)).collect();
        let rim = cubes.into_iter().map(|cube| (cube, turns.set())).collect();
        Pruning {
            aim,
            turns,
            classes,
            group: OnceLock::new(),
            tables: [const { OnceLock::new() }; 64],
            frontier: Mutex::new(Frontier { known, rim, distance: 0 }),
            visited: AtomicU64::new(0),
        }
    }

    /// Whether any sequence of the turns takes a cube to the goal.
    pub(super) fn reaches(&self, cube: &Cube) -> bool {
        // Some legal cube meets every goal, and all the turns reach every legal cube.
        if self.turns == Turns::ALL {
            return true;
        }
        let (group, goal) =
            (self.group.get_or_init(|| Group::new(self.turns)), &self.aim.condition);
        let with = |corners: &Cube| {
            let fixed = Condition::new(|slot, p| !slot.is_corner() || slot.content(corners) == p);
            group.reaches(cube, &goal.and(&fixed))
        };
        group.reaches(cube, goal) && (!self.aim.is_htr || HALF_TURN_CORNERS.iter().any(with))
    }

    fn table(&self, distance: usize) -> Option<DistanceFilter<'_>> {
        Some(DistanceFilter(self.tables.get(distance)?.get()?))
    }

    fn table_count(&self) -> usize {
        self.tables.iter().take_while(|table| table.get().is_some()).count()
    }

    /// Those of some turns after which the cube may be within `distance` turns of the goal.
    #[inline]
    pub(super) fn promising(&self, cube: &Cube, turns: TurnSet, distance: usize) -> TurnSet {
        let Some(table) = self.table(distance) else { return turns };
        // All are asked first, so that their waits for memory overlap.
        let mut queries = [Query::default(); Turn::COUNT];
        for turn in turns {
            queries[turn.index()] = table.ask(hashed(self.classes.key_after(cube, turn)));
        }
        turns.filter(|turn| queries[turn.index()].may_be_held()).collect()
    }

    /// Whether a cube may be within `distance` turns of the goal.
    pub(super) fn may_be_within(&self, cube: &Cube, distance: usize) -> bool {
        self.table(distance).is_none_or(|table| table.may_hold(hashed(self.classes.key(cube))))
    }

    /// About how many cubes a search of this depth visits.
    pub(super) fn search_cost(&self, depth: usize) -> f64 {
        self.turns.sequences((depth + 1).saturating_sub(self.table_count()))
    }

    /// Builds whatever tables cost less than the search of this depth that they shorten, or than
    /// all the searches so far.
    pub(super) fn prepare(&self, depth: usize, budget: &Budget) {
        let _making = Making::start();
        let Some(mut frontier) = self.frontier(budget) else { return };
        let shared = (self.visited.load(Relaxed) as f64).min(MOST_SHARED_KEYS);
        while !frontier.rim.is_empty()
            && self.table_count() < self.tables.len()
            && !budget.has_run_out()
        {
            let cost = self.search_cost(depth);
            let worth = if cost < SMALL { cost } else { cost.clamp(shared, MOST_KEYS) };
            if self.keys_beyond(&frontier) > worth {
                break;
            }
            self.widen(&mut frontier, budget);
        }
    }

    /// Waits for whichever search is building a table, for as long as the budget lasts.
    fn frontier(&self, budget: &Budget) -> Option<MutexGuard<'_, Frontier>> {
        loop {
            match self.frontier.try_lock() {
                Err(TryLockError::WouldBlock) if !budget.has_run_out() => {
                    std::thread::sleep(Duration::from_micros(100));
                }
                outcome => return outcome.ok(),
            }
        }
    }

    /// At most how many keys the next table holds besides the known ones.
    fn keys_beyond(&self, frontier: &Frontier) -> f64 {
        let walks = (1..=self.table_count() - frontier.distance).map(|n| self.turns.sequences(n));
        frontier.rim.len() as f64 * walks.sum::<f64>()
    }

    /// Adds the next table, unless the budget runs out first.
    fn widen(&self, frontier: &mut Frontier, budget: &Budget) {
        let radius = self.table_count();
        if radius == frontier.distance + 1 && self.keys_beyond(frontier) <= MOST_EXACT {
            self.advance(frontier);
        }
        let keys = frontier.known.len() + self.keys_beyond(frontier) as usize;
        let table = SharedWords::new(keys / KEYS_PER_WORD + 64);
        frontier.known.iter().for_each(|&key| table.insert(&[hashed(key)]));
        let beyond = radius - frontier.distance;
        if beyond > 0 {
            let batches: Vec<_> = frontier.rim.chunks(64).collect();
            budget.share(batches.len(), |batch| {
                for (cube, turns) in batches[batch] {
                    self.walk(cube, *turns, beyond, &table);
                }
            });
        }
        if !budget.has_run_out() {
            self.tables[radius].get_or_init(|| table.finish());
        }
    }

    fn advance(&self, frontier: &mut Frontier) {
        for (cube, turns) in std::mem::take(&mut frontier.rim) {
            for turn in turns {
                if frontier.known.insert(self.classes.key_after(&cube, turn)) {
                    // The same face again gives a cube that one turn gives too.
                    let onward = self.turns.set().without(TurnSet::of_face(turn.face()));
                    frontier.rim.push((cube * turn.cube(), onward));
                }
            }
        }
        frontier.distance += 1;
    }

    fn walk(&self, cube: &Cube, turns: TurnSet, length: usize, table: &SharedWords) {
        let (mut keys, mut count) = ([filters::Key::default(); Turn::COUNT], 0);
        for turn in turns {
            keys[count] = hashed(self.classes.key_after(cube, turn));
            count += 1;
        }
        table.insert(&keys[..count]);
        for turn in turns.filter(|_| length > 1) {
            self.walk(&(*cube * turn.cube()), self.turns.after(turn), length - 1, table);
        }
    }

    /// The number of keys at each distance from the goal, up to `most`.
    #[cfg(test)]
    pub(super) fn census(&self, most: usize) -> Vec<usize> {
        let frontier = &mut *self.frontier.lock().unwrap();
        let mut counts = vec![frontier.rim.len()];
        while frontier.distance + 1 < most {
            self.advance(frontier);
            counts.push(frontier.rim.len());
        }
        // The last distance is by far the largest, so it is only counted, by 64-bit hashes.
        let hash = |key: Key| std::hash::BuildHasher::hash_one(frontier.known.hasher(), key);
        let beyond = frontier
            .rim
            .iter()
            .flat_map(|&(cube, turns)| turns.map(move |turn| self.classes.key_after(&cube, turn)));
        let mut hashes: Vec<u64> = beyond.chain(frontier.known.iter().copied()).map(hash).collect();
        hashes.sort_unstable();
        hashes.dedup();
        counts.push(hashes.len() - frontier.known.len());
        counts
    }
}

#[inline]
fn hashed((corners, edges): Key) -> filters::Key {
    filters::Key::new(edges).with(corners)
}
