//! What the searches for one cube know, shared between them and their threads.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::budget::Budget;
use super::limits::Deadline;
use super::{Limits, Metric, Progress, Solution};
use crate::cube::turn::{Turn, tidied};
use crate::cube::{Cube, Move};

/// No search looks for a solution longer than this. Every cube has one of 20 moves.
pub(crate) const LONGEST: usize = 25;

/// The nodes after which a search with no time limit stops looking: some seconds' worth.
pub(crate) const PATIENCE: u64 = 1_500_000_000;

/// No search counts beyond this, in whatever units, so that a byte holds any cost.
const DEAREST: usize = 200;

/// What a search minimizes.
pub(crate) trait Pricing: Debug + Sync {
    /// What a canonical sequence costs.
    fn price(&self, turns: &[Turn]) -> usize;

    /// In the units of the search, the bound below which a solution may cost less than `price`.
    fn ceiling(&self, price: usize) -> usize {
        price
    }

    /// How the length of a solution is counted.
    fn metric(&self) -> Metric;
}

impl Pricing for Metric {
    fn price(&self, turns: &[Turn]) -> usize {
        self.count(turns.iter().map(|&turn| turn.into()))
    }

    fn metric(&self) -> Metric {
        *self
    }
}

/// Which of the solutions found are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    /// The first of the shortest.
    First,
    /// All the shortest.
    Ties,
    /// The shortest so many.
    Best(usize),
}

impl Keep {
    /// The nodes to spend on shortening, if one solution gets so many.
    pub(crate) fn effort(self, for_one: u64) -> u64 {
        for_one * if let Keep::Best(count) = self { count.min(20) as u64 } else { 1 }
    }
}

/// The solutions kept, each after its price.
#[derive(Debug)]
struct Kept {
    solutions: BTreeSet<(usize, Vec<Turn>)>,
    /// Only solutions that cost less than this are still wanted.
    below: usize,
}

/// When a search stops before it has finished, besides the caller's deadline.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Until {
    /// A solution this short will do…
    pub(crate) length: usize,
    /// …once this many nodes have been visited.
    pub(crate) effort: u64,
    /// After this many nodes, the search stops with whatever it has.
    pub(crate) patience: u64,
}

impl Until {
    pub(crate) const FINISHED: Until = Until::nodes(u64::MAX);

    pub(crate) const fn nodes(patience: u64) -> Until {
        Until { length: 0, effort: u64::MAX, patience }
    }
}

/// The best solutions to a cube so far, and the lengths that have been ruled out.
#[derive(Debug)]
pub(crate) struct SearchState<'a> {
    pub(crate) cube: Cube,
    limits: &'a Limits,
    budget: Budget,
    keep: Keep,
    pricing: &'a dyn Pricing,
    /// Only solutions shorter than this are still wanted.
    ceiling: AtomicUsize,
    /// Every solution shorter than this has been considered.
    floor: AtomicUsize,
    /// The price of the dearest solution kept, once there are as many as were asked for.
    reached: AtomicUsize,
    kept: Mutex<Kept>,
}

impl<'a> SearchState<'a> {
    pub(crate) fn new(cube: &Cube, limits: &'a Limits, keep: Keep) -> SearchState<'a> {
        let state = SearchState::priced(cube, limits, keep, &Metric::HalfTurn);
        state.want_below(&mut state.kept(), LONGEST + 1);
        state
    }

    /// The state of a search for the solutions that cost least.
    pub(crate) fn priced(
        cube: &Cube,
        limits: &'a Limits,
        keep: Keep,
        pricing: &'a dyn Pricing,
    ) -> SearchState<'a> {
        let below = limits.max_length.unwrap_or(usize::MAX).saturating_add(1);
        SearchState {
            cube: *cube,
            limits,
            budget: Budget::new(limits),
            keep,
            pricing,
            ceiling: below.min(DEAREST).into(),
            floor: 0.into(),
            reached: usize::MAX.into(),
            kept: Mutex::new(Kept { solutions: BTreeSet::new(), below }),
        }
    }

    /// The same state, for a search that is part of a longer one.
    pub(crate) fn before(mut self, deadline: &Deadline) -> SearchState<'a> {
        self.budget.deadline = deadline.clone();
        self
    }

    pub(crate) fn threads(&self) -> usize {
        self.budget.threads
    }

    #[inline]
    pub(crate) fn ceiling(&self) -> usize {
        self.ceiling.load(Relaxed)
    }

    pub(crate) fn floor(&self) -> usize {
        self.floor.load(Relaxed)
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.budget.spent()
    }

    /// Whether there is nothing left to look for.
    pub(crate) fn is_settled(&self) -> bool {
        self.ceiling() <= self.floor()
    }

    pub(crate) fn is_over(&self, until: Until) -> bool {
        let nodes = self.nodes();
        self.is_settled()
            || nodes >= until.patience
            || (nodes >= until.effort && self.reached.load(Relaxed) <= until.length)
            || self.budget.has_run_out()
    }

    /// Takes a solution that a search has found, if it is still wanted.
    pub(crate) fn offer(&self, turns: impl IntoIterator<Item = Turn>) {
        let turns = tidied(turns);
        let (price, mut kept) = (self.pricing.price(&turns), self.kept());
        if price >= kept.below {
            return;
        }
        let is_best = kept.solutions.first().is_none_or(|&(best, _)| price < best);
        let count = if let Keep::Best(count) = self.keep { count } else { 1 };
        kept.solutions.insert((price, turns));
        while kept.solutions.len() > count && (is_best || self.keep != Keep::Ties) {
            kept.solutions.pop_last();
        }
        if let Some(&(dearest, _)) = kept.solutions.last().filter(|_| kept.solutions.len() >= count)
        {
            self.reached.store(dearest, Relaxed);
            self.want_below(&mut kept, dearest + usize::from(self.keep == Keep::Ties));
        }
        drop(kept);
        if is_best {
            self.report();
        }
    }

    fn want_below(&self, kept: &mut Kept, price: usize) {
        kept.below = kept.below.min(price);
        self.ceiling.fetch_min(self.pricing.ceiling(price), Relaxed);
    }

    /// Records that every wanted solution of up to this many moves has been offered.
    pub(crate) fn exhausted(&self, length: usize) {
        self.floor.fetch_max(self.ceiling().min(length + 1), Relaxed);
        self.report();
    }

    /// The solutions kept, in order.
    pub(crate) fn turns(&self) -> Vec<Vec<Turn>> {
        self.kept().solutions.iter().map(|(_, turns)| turns.clone()).collect()
    }

    /// The solutions kept, in order, and replayed.
    pub(crate) fn solutions(&self) -> Vec<Solution> {
        self.turns().iter().map(|turns| self.replayed(turns)).collect()
    }

    /// The first solution kept.
    pub(crate) fn solution(&self) -> Option<Solution> {
        let first = self.kept().solutions.first().cloned();
        first.map(|(_, turns)| self.replayed(&turns))
    }

    pub(crate) fn replayed(&self, turns: &[Turn]) -> Solution {
        let moves = turns.iter().map(|&turn| Move::from(turn)).collect();
        let solves = |_: &[Move]| self.cube.after_turns(turns) == Cube::SOLVED;
        let best = self.kept().solutions.first().map_or(usize::MAX, |&(price, _)| price);
        let solution = Solution::replayed(moves, self.floor().min(best), solves);
        solution.counted_in(self.pricing.metric()).after_nodes(self.nodes())
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report(&self) {
        self.limits.report(|| {
            let best = self.solution();
            Progress {
                lower_bound: best.as_ref().map_or(self.floor(), Solution::lower_bound),
                best,
            }
        });
    }
}

/// One thread's link to the shared state. It counts nodes, and looks at the rest only now and then.
#[derive(Debug)]
pub(crate) struct Meter<'a> {
    pub(crate) state: &'a SearchState<'a>,
    until: Until,
    uncounted: u64,
    is_over: bool,
}

impl<'a> Meter<'a> {
    /// Some tens of microseconds of search.
    const INTERVAL: u64 = 8192;

    pub(crate) fn new(state: &'a SearchState<'a>, until: Until) -> Meter<'a> {
        Meter { state, until, uncounted: 0, is_over: false }
    }

    #[inline(always)]
    pub(crate) fn count(&mut self, nodes: usize) {
        self.uncounted += nodes as u64;
        if self.uncounted >= Meter::INTERVAL {
            self.check();
        }
    }

    #[inline(always)]
    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    pub(crate) fn offer(&mut self, turns: impl IntoIterator<Item = Turn>) {
        self.state.offer(turns);
        self.check();
    }

    /// Ends the count, and says whether the search was left to finish.
    pub(crate) fn finish(&mut self) -> bool {
        self.state.budget.spend(std::mem::take(&mut self.uncounted));
        !self.is_over
    }

    #[cold]
    fn check(&mut self) {
        self.is_over = !self.finish() || self.state.is_over(self.until);
    }
}
