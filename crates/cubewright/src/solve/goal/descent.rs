//! The search at one depth toward one form of a goal.
//!
//! The depth is cut into branches by its first two turns, and the threads take the branches in
//! order. The first solution of the first branch that has one is the answer, so it does not depend
//! on the number of threads. A search that hands its solutions over as it goes has one thread.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::pruning::SMALL;
use super::{Pruning, Turns};
use crate::cube::Cube;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::budget::Budget;

/// The cubes that a thread visits between looks at the clock.
const STRETCH: u64 = 4096;

/// How many solutions to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    One,
    All,
}

/// Takes the turns that were searched for, and those that were fixed on the inverse.
type Take<'a> = &'a mut dyn FnMut(&[Turn], &[Turn]) -> ControlFlow<()>;

impl Pruning {
    /// Every shortest solution, for a goal that is known to be near.
    pub(crate) fn all_shortest(&self, cube: &Cube) -> Vec<Vec<Turn>> {
        let at_depth = |depth| {
            let found = Descent::new(self, &|_| false).gather(cube, &[], depth, Wanted::All);
            Some(found).filter(|found| !found.is_empty())
        };
        (0..).find_map(at_depth).expect("the range has no end")
    }

    /// The solutions of just `depth` turns. Some may be missing if the budget ran out.
    pub(super) fn search(
        &self,
        cube: &Cube,
        depth: usize,
        wanted: Wanted,
        budget: &Budget,
    ) -> Vec<Vec<Turn>> {
        let branches = openings(self.turns, if self.search_cost(depth) < SMALL { 0 } else { 2 });
        let first_solved = AtomicUsize::new(usize::MAX);
        let found = Mutex::new(Vec::new());
        budget.share(branches.len(), |branch| {
            let is_outrun = || wanted == Wanted::One && first_solved.load(Relaxed) < branch;
            if is_outrun() {
                return;
            }
            let must_stop = |visited| self.spend(visited, budget) || is_outrun();
            let gathered =
                Descent::new(self, &must_stop).gather(cube, &branches[branch], depth, wanted);
            if !gathered.is_empty() {
                first_solved.fetch_min(branch, Relaxed);
                found.lock().unwrap_or_else(PoisonError::into_inner).extend(gathered);
            }
        });
        let mut found = found.into_inner().unwrap_or_else(PoisonError::into_inner);
        found.sort();
        found
    }

    /// Hands over the solutions of just `depth` turns, for each sequence of `fixed` turns on the
    /// cube's inverse. It breaks off if `take` does, or the budget runs out.
    pub(super) fn each(
        &self,
        cube: &Cube,
        fixed: usize,
        depth: usize,
        budget: &Budget,
        take: Take,
    ) -> ControlFlow<()> {
        let must_stop = |visited| self.spend(visited, budget);
        Descent::new(self, &must_stop).switch(cube, fixed, depth, take)
    }

    /// Counts some visited cubes, and says whether the budget has run out.
    fn spend(&self, cubes: u64, budget: &Budget) -> bool {
        self.visited.fetch_add(cubes, Relaxed);
        budget.spend(cubes);
        budget.has_run_out()
    }
}

/// The canonical sequences of this length.
fn openings(turns: Turns, length: usize) -> Vec<Vec<Turn>> {
    let longer = |path: Vec<Turn>| following(turns, &path).map(move |t| [&path, &[t][..]].concat());
    (0..length).fold(vec![Vec::new()], |paths, _| paths.into_iter().flat_map(longer).collect())
}

fn following(turns: Turns, path: &[Turn]) -> TurnSet {
    path.last().map_or(turns.set(), |&last| turns.after(last))
}

/// A depth-first search on one thread.
struct Descent<'a> {
    pruning: &'a Pruning,
    path: Vec<Turn>,
    on_inverse: Vec<Turn>,
    /// The cubes of which `must_stop` has not been told.
    visited: u64,
    /// Asked after each [`STRETCH`].
    must_stop: &'a dyn Fn(u64) -> bool,
}

impl<'a> Descent<'a> {
    fn new(pruning: &'a Pruning, must_stop: &'a dyn Fn(u64) -> bool) -> Descent<'a> {
        Descent { pruning, path: Vec::new(), on_inverse: Vec::new(), visited: 0, must_stop }
    }

    /// The solutions of `depth` turns that start with `opening`.
    fn gather(
        mut self,
        cube: &Cube,
        opening: &[Turn],
        depth: usize,
        wanted: Wanted,
    ) -> Vec<Vec<Turn>> {
        let mut found = Vec::new();
        self.path.extend(opening);
        let _ = self.visit(&cube.after_turns(opening), depth - opening.len(), &mut |turns, _| {
            found.push(turns.to_vec());
            if wanted == Wanted::All { Continue(()) } else { Break(()) }
        });
        found
    }

    /// Tries every way to make `fixed` more turns on the inverse, and then `depth` on the cube.
    fn switch(&mut self, cube: &Cube, fixed: usize, depth: usize, take: Take) -> ControlFlow<()> {
        if fixed == 0 {
            let is_near = self.pruning.may_be_within(cube, depth);
            return if is_near { self.visit(cube, depth, take) } else { Continue(()) };
        }
        let turns = following(self.pruning.turns, &self.on_inverse);
        self.count(turns)?;
        for turn in turns {
            let turned = turn.inverse().cube() * *cube;
            // A last turn that is itself in the goal changes nothing that the goal sees.
            if fixed > 1 || !self.is_idle(turn) {
                self.on_inverse.push(turn);
                self.switch(&turned, fixed - 1, depth, take)?;
                self.on_inverse.pop();
            }
        }
        Continue(())
    }

    /// Whether a turn keeps the goal, and has no turn of the opposite face to change places with.
    fn is_idle(&self, turn: Turn) -> bool {
        self.pruning.aim.is_met(&turn.cube())
            && self.on_inverse.last().is_none_or(|last| last.face().axis() != turn.face().axis())
    }

    /// Tries every way to go on for `left` more turns.
    fn visit(&mut self, cube: &Cube, left: usize, take: Take) -> ControlFlow<()> {
        let is_met = self.pruning.aim.is_met(cube);
        if left == 0 {
            return if is_met { take(&self.path, &self.on_inverse) } else { Continue(()) };
        }
        let mut turns = following(self.pruning.turns, &self.path);
        if is_met {
            // A solution passes through the goal only if the next turn could come before the last.
            let commuting = self.path.last().map(|last| TurnSet::of_face(last.face().opposite()));
            turns = turns & commuting.unwrap_or_default();
        }
        self.count(turns)?;
        for turn in self.pruning.promising(cube, turns, left - 1) {
            self.path.push(turn);
            self.visit(&(*cube * turn.cube()), left - 1, take)?;
            self.path.pop();
        }
        Continue(())
    }

    fn count(&mut self, turns: TurnSet) -> ControlFlow<()> {
        self.visited += u64::from(turns.0.count_ones());
        if self.visited >= STRETCH && (self.must_stop)(std::mem::take(&mut self.visited)) {
            return Break(());
        }
        Continue(())
    }
}

impl Drop for Descent<'_> {
    fn drop(&mut self) {
        (self.must_stop)(self.visited);
    }
}
