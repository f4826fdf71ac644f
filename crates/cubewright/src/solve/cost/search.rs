//! The levels of the search for one cube.

use super::guide::Guide;
use super::phase_one::{Level, Node, PhaseOne};
use super::phase_two::PhaseTwo;
use super::table::CostTable;
use super::tariff::Tariff;
use crate::solve::filters::DistanceFilters;
use crate::solve::state::{Meter, SearchState, Until};
use crate::solve::threads::{Tickets, on_threads};
use crate::solve::two_phase::view::View;
use crate::solve::vector::{Backend, Cpu, Packed, with_cpu};

// Each of these is a number of words, which a tariff's census turns into a cost.

/// By this level, nearly every cube has many ways into `H`.
const USUAL_LEVEL: u64 = 4_000_000_000_000;
/// With less left after the pre-moves, too many cosets are looked up for each that is near enough.
const AFTER_PRE_MOVES: u64 = 1_500_000_000;
/// A longer phase 2 would cost more to search than the next level of phase 1, which is dearer with the
/// small tables than with a large one.
const SMALL_FINISH: u64 = 500_000_000;
const LARGE_FINISH: u64 = 200_000_000;

/// The search, set up for one cube.
pub(super) struct CostSearch<'a> {
    pub(super) state: &'a SearchState<'a>,
    pub(super) backend: Backend,
    pub(super) tariff: &'a Tariff,
    pub(super) table: Option<&'a CostTable>,
    pub(super) views: &'a [View],
    pub(super) threads: usize,
}

impl CostSearch<'_> {
    /// The cost up to which solutions are soon ruled out.
    pub(super) fn usual_level(&self) -> usize {
        self.tariff.words.covering(USUAL_LEVEL)
    }

    /// Looks for ever cheaper solutions, for as long as that is cheaper than to rule them out.
    /// `margin` is how near to the best solution the levels go.
    pub(super) fn shorten(&self, margin: usize, until: Until) {
        let (tariff, state, usual) = (self.tariff, self.state, self.usual_level());
        // Each level has some six times as many words as the one before, or more.
        let window = (usual - tariff.words.covering(USUAL_LEVEL / 6)).max(1);
        let (finish, after_pre_moves) = match self.table {
            Some(_) => (LARGE_FINISH, tariff.words.covering(AFTER_PRE_MOVES)),
            // Where a step costs several units, a first lookup lies that far within the horizon anyway.
            None => (SMALL_FINISH, (tariff.near().cosets.radius() + 2).saturating_sub(2 * window)),
        };
        let finish = (tariff.words_inside.covering(finish) + 1).saturating_sub(window);
        let cubes = self.views.iter().map(|&view| (view, view.of(&state.cube).into()));
        let cubes: Vec<(View, Packed)> = cubes.collect();
        let mut budget = window - 1;
        while budget + 1 + margin < state.ceiling() + window && !state.is_over(until) {
            // More pre-moves than moves would repeat the search of the inverse.
            let after_pre_moves = after_pre_moves.max(budget / 2 + 1);
            // A cube that has no solution by now is a hard one, and a long solution is better than none.
            let finish = finish + budget.saturating_sub(usual);
            let roots = |is_before| {
                cubes.iter().map(move |&(view, cube)| Node::root(view, cube, budget, is_before))
            };
            let level = Level { budget, window, after_pre_moves, finish };
            if !self.search(roots(true).chain(roots(false)).collect(), level, until) {
                return;
            }
            budget += window;
        }
    }

    /// Offers every solution that costs up to `total`, and says whether it was left to finish.
    ///
    /// Any solution splits, after its last step outside `H`, into the two phases. So one view without
    /// pre-moves misses none, if phase 2 is given all that is left.
    pub(super) fn exhaust(&self, total: usize, until: Until) -> bool {
        let (view, state) = (self.views[0], self.state);
        let cube = Packed::from(view.of(&state.cube));
        let mut budgets = (0..=total).take_while(|&budget| budget < state.ceiling());
        let finished = budgets.all(|budget| {
            let level =
                Level { budget, window: 1, after_pre_moves: budget, finish: total - budget };
            self.search(vec![Node::root(view, cube, budget, false)], level, until)
        });
        if finished {
            state.exhausted(total);
        }
        finished
    }

    fn search(&self, roots: Vec<Node>, level: Level, until: Until) -> bool {
        with_cpu!(self.backend, |cpu| match self.table {
            Some(table) => self.share(cpu, table.guide(), &table.near_solved, roots, level, until),
            None => {
                let near = self.tariff.near();
                self.share(cpu, &near.cosets.by_radius()[..], &near.solved, roots, level, until)
            }
        })
    }

    fn share(
        &self,
        cpu: impl Cpu,
        guide: impl Guide,
        near_solved: &DistanceFilters,
        mut roots: Vec<Node>,
        level: Level,
        until: Until,
    ) -> bool {
        // Lower levels are over sooner than a thread starts.
        let threads =
            if level.budget + level.window <= self.usual_level() { 1 } else { self.threads };
        let unmoved = if level.budget < level.window { roots.clone() } else { Vec::new() };
        if threads > 1 {
            roots = roots.into_iter().flat_map(Node::split).collect();
        }
        let (filters, tickets) = (near_solved.by_radius(), Tickets::new(roots.len()));
        let terms = (level.finish, self.tariff.parity(&self.state.cube));
        let finished = on_threads(threads, || {
            let meter = Meter::new(self.state, until);
            let phase_two = PhaseTwo::new(cpu, self.tariff, &filters, terms, meter);
            let mut search = PhaseOne::new(cpu, guide, self.tariff, level, phase_two);
            unmoved.iter().for_each(|&root| search.enter_at_once(root));
            search.search(std::iter::from_fn(|| tickets.take()).map(|ticket| roots[ticket]))
        });
        finished.into_iter().all(|finished| finished)
    }
}
