//! The solver for the 4x4 to the 7x7. It turns only outer blocks, and counts each turn as one.
//!
//! A cube within five turns of solved is undone [exactly](near). Any other is [reduced](reduction)
//! to a 3x3 in many ways, and the two-phase search [finishes](finish) whichever ends soonest. That
//! is one *attempt*. Its time is in proportion to the width of its beams, so more time buys wider
//! attempts.

mod block;
mod finish;
mod near;
mod reduction;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use web_time::Instant;

use self::reduction::{Attempt, Reduction, Tier};
pub(super) use self::reduction::{BigTables, Reducer};
use super::build::BuildStop;
use super::limits::Deadline;
use super::{Limits, Progress, Solution, SolveError};
use crate::cube::{Move, Size, Stickers};

/// The scale of an attempt that is to give some answer at once.
const QUICKEST: f64 = 0.02;
/// A search for a given length, with no time limit, gives up after an attempt of this scale.
const PATIENCE: f64 = 8.0;
/// The share of the time left that an attempt aims to take. One that overruns is wasted.
const SHARE: f64 = 0.85;
/// An attempt's time says too little about one that is more than this many times as wide.
const MOST_GROWTH: f64 = 12.0;

/// The answer for a legal cube that needs no reduction, and so no table.
pub(super) fn solve_without_tables(
    cube: &Stickers,
    limits: &Limits,
) -> Option<Result<Solution, SolveError>> {
    if let Some(solution) = solve_nearby(cube, limits).transpose() {
        return Some(solution);
    }
    finish::is_reduced(cube).then(|| Attempts::new(cube, None, limits).run())
}

/// A shortest solution, if a legal cube has one of five turns or fewer.
pub(super) fn solve_nearby(
    cube: &Stickers,
    limits: &Limits,
) -> Result<Option<Solution>, SolveError> {
    let moves = near::shortest(cube);
    let lower_bound = moves.as_ref().map_or(near::REACH + 1, Vec::len);
    match limits.max_length {
        Some(max_length) if max_length < lower_bound => Err(SolveError::TooShort { max_length }),
        _ => Ok(moves
            .map(|moves| replayed(cube, vec![("Undo the last turns", moves)], lower_bound, false))),
    }
}

/// Makes all that [`solve`] needs for a size, which is no part of any search's time.
pub(super) fn prepare(
    tables: &BigTables,
    size: Size,
    limits: &Limits,
) -> Result<Arc<Reducer>, SolveError> {
    let reducer = tables.reducer(size, limits).map_err(|stop| match stop {
        BuildStop::Cancelled => SolveError::Cancelled,
        BuildStop::Io(_) => SolveError::NoMemory(size),
    })?;
    super::two_phase::prepare();
    Ok(reducer)
}

/// A solution to a legal cube for which [`solve_without_tables`] has none.
pub(super) fn solve(
    cube: &Stickers,
    reducer: &Reducer,
    limits: &Limits,
) -> Result<Solution, SolveError> {
    Attempts::new(cube, Some(reducer), limits).run()
}

/// The attempts at one cube.
struct Attempts<'a> {
    cube: &'a Stickers,
    /// `None` if the cube is a 3x3 already.
    reducer: Option<&'a Reducer>,
    limits: &'a Limits,
    attempts: usize,
    nodes: u64,
    best: Option<Solution>,
}

impl<'a> Attempts<'a> {
    fn new(cube: &'a Stickers, reducer: Option<&'a Reducer>, limits: &'a Limits) -> Attempts<'a> {
        Attempts { cube, reducer, limits, attempts: 0, nodes: 0, best: None }
    }

    fn run(mut self) -> Result<Solution, SolveError> {
        let deadline = self.limits.start();
        if self.limits.max_length.is_some() || self.limits.time.is_some() {
            self.widen(&deadline);
        } else {
            // One thread, so that the answer is the same on any machine.
            self.attempt(1.0, 1, &deadline);
        }
        if self.best.is_none() {
            self.attempt_at_once();
        }
        let is_long = self.limits.max_length.is_some() && !self.fits();
        let best = self.best.expect("an attempt with no deadline succeeds").after_nodes(self.nodes);
        if is_long {
            return Err(SolveError::GaveUp { lower_bound: best.lower_bound(), best: Some(best) });
        }
        Ok(best)
    }

    /// Makes ever wider attempts, until one is short enough or the time is used up.
    fn widen(&mut self, deadline: &Deadline) {
        let now = || self.limits.time.map(|_| Instant::now());
        let (mut scale, mut started) = (QUICKEST, now());
        self.attempt_at_once();
        while !self.fits() && !deadline.has_passed() {
            // An answer that is to be only short enough may come at any width, so none is skipped.
            let most = if self.limits.max_length.is_some() { 3.0 } else { MOST_GROWTH };
            let growth = match started.zip(deadline.time_left()) {
                Some((started, left)) => most.min(SHARE * left.div_duration_f64(started.elapsed())),
                None if scale < PATIENCE => most,
                None => return,
            };
            (scale, started) = (QUICKEST.max(scale * growth), now());
            self.attempt(scale, self.limits.thread_count(), deadline);
        }
    }

    fn fits(&self) -> bool {
        self.best
            .as_ref()
            .zip(self.limits.max_length)
            .is_some_and(|(best, most)| best.length() <= most)
    }

    /// Finds some solution in a few hundredths of a second, whatever the limits.
    fn attempt_at_once(&mut self) {
        self.attempt(QUICKEST, 1, &Limits::new().start());
    }

    fn attempt(&mut self, scale: f64, threads: usize, deadline: &Deadline) {
        let attempt = Attempt { number: self.attempts, scale, threads };
        let (reductions, nodes) = match self.reducer {
            Some(reducer) => reducer.reduce(self.cube, attempt, deadline),
            None => (vec![Reduction::new()], 0),
        };
        let to_beat = self.best.as_ref().map(Solution::length);
        let effort = scale * self.reducer.map_or(finish::ALONE, Reducer::finishing_nodes) as f64;
        let (phases, more) =
            finish::shortest(self.cube, reductions, to_beat, effort as u64, threads, deadline);
        (self.attempts, self.nodes) = (self.attempts + 1, self.nodes + nodes + more);
        if let Some(phases) = phases {
            let has_small_tables = self.reducer.is_some_and(|it| it.tier() == Tier::Small);
            let best = replayed(self.cube, phases, near::REACH + 1, has_small_tables);
            self.limits
                .report(|| Progress { lower_bound: best.lower_bound(), best: Some(best.clone()) });
            self.best = Some(best);
        }
    }
}

fn replayed(
    cube: &Stickers,
    phases: Reduction,
    lower_bound: usize,
    small_tables: bool,
) -> Solution {
    let turns = cancelled(phases);
    let moves = turns.iter().map(|&(_, step)| step).collect();
    let phases = turns.chunk_by(|one, next| one.0 == next.0).map(|run| (run[0].0, run.len()));
    Solution::replayed(moves, lower_bound, |moves| cube.after(moves).is_solved())
        .in_phases(phases, small_tables)
}

/// Each move with its phase, once turns of one block have merged across the seams. Turns about one
/// axis commute, so they need not be neighbours.
fn cancelled(phases: Reduction) -> Vec<(&'static str, Move)> {
    let mut kept: Vec<(&str, Move)> = Vec::new();
    for (phase, step) in
        phases.into_iter().flat_map(|(name, moves)| moves.into_iter().map(move |step| (name, step)))
    {
        let run =
            kept.iter().rev().take_while(|(_, other)| other.side().axis() == step.side().axis());
        let is_same = |other: Move| (other.side(), other.layers()) == (step.side(), step.layers());
        match (kept.len() - run.count()..kept.len()).find(|&place| is_same(kept[place].1)) {
            None => kept.push((phase, step)),
            Some(place) => match (kept[place].1.amount() + step.amount()) % 4 {
                0 => drop(kept.remove(place)),
                amount => kept[place].1 = Move::new(step.side(), step.layers(), amount.into()),
            },
        }
    }
    kept
}
