use std::collections::BTreeSet;

use super::guide::Guide;
use super::table::Builder;
use super::*;
use crate::cube::Random;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::Table;
use crate::solve::build::BuildContext;
use crate::solve::memory::Memory;
use crate::solve::testing::random_turns;
use crate::solve::two_phase::coset::{Coset, FLIPS, is_inside};
use crate::solve::two_phase::exact::LEGEND;
use crate::solve::vector::Portable;

fn every_rules() -> impl Iterator<Item = Rules> {
    Table::ALL.iter().filter_map(|table| table.rules())
}

fn turns_of(rules: Rules) -> TurnSet {
    if rules.five_faces { FIVE_FACES } else { TurnSet::ALL }
}

fn back_face(rules: Rules) -> Option<Face> {
    rules.five_faces.then_some(Face::B)
}

/// Visits every canonical sequence that costs at most `budget`, with the cube after it.
fn try_everything(
    rules: Rules,
    cube: Cube,
    path: &mut Vec<Turn>,
    budget: usize,
    visit: &mut impl FnMut(&[Turn], Cube),
) {
    if rules.metric.price(path) > budget {
        return;
    }
    visit(path, cube);
    for turn in path.last().map_or(TurnSet::ALL, |&last| TurnSet::after(last)) & turns_of(rules) {
        path.push(turn);
        try_everything(rules, cube * turn.cube(), path, budget, visit);
        path.pop();
    }
}

#[test]
fn the_steps_inside_are_those_that_keep_a_cube_in_the_subgroup() {
    let inside = StepSet::ALL.filter(|step| is_inside(Portable, step.cube().into()));
    assert_eq!(inside.collect::<StepSet>(), StepSet::INSIDE);
}

#[test]
fn the_census_counts_the_published_sequences_of_half_and_quarter_turns() {
    let count = |metric| Rules { metric, five_faces: false }.tariff().words.populations(50_000, 1);
    assert_eq!(count(Metric::HalfTurn), [1, 19, 262, 3_502, 46_756]);
    assert_eq!(count(Metric::QuarterTurn), [1, 13, 127, 1_195, 11_206]);
}

#[test]
fn a_proof_lists_the_same_solutions_as_trying_everything() {
    let mut random = Random::new(1);
    for rules in every_rules() {
        for allowed in [TurnSet::ALL, TurnSet::HALF, TurnSet(0o070_070)] {
            let mut turns = random_turns(&mut random, 4, allowed & turns_of(rules));
            while rules.metric.price(&turns) > if rules.metric.is_axial() { 2 } else { 4 } {
                turns.pop();
            }
            let (cube, mut found) = (Cube::SOLVED.after_turns(&turns), BTreeSet::new());
            (0..).find(|&budget| {
                try_everything(rules, cube, &mut Vec::new(), budget, &mut |path, end| {
                    found.extend((end == Cube::SOLVED).then(|| path.to_vec()));
                });
                !found.is_empty()
            });
            let solver = CostSolver::new(&rules, back_face(rules), None);
            let listed = solver.solve(&cube, Keep::Ties, true, &Limits::new()).unwrap();
            assert!(listed.iter().all(Solution::is_optimal));
            let listed = listed.iter().map(|it| it.moves().to_vec());
            let expected = found.iter().map(|it| it.iter().map(|&turn| turn.into()).collect());
            assert_eq!(Vec::from_iter(listed), Vec::<Vec<_>>::from_iter(expected), "{rules:?}");
        }
    }
}

#[test]
fn the_small_guide_never_turns_away_a_cube_that_is_near_enough() {
    let mut random = Random::new(2);
    for rules in every_rules() {
        let (tariff, near) = (rules.tariff(), &rules.tariff().near().cosets);
        for moves in (0..=10).cycle().take(5_000) {
            let turns = random_turns(&mut random, moves, turns_of(rules));
            let cube = Cube::SOLVED.after_turns(&turns).into();
            let (coset, cost) =
                (Coset::of(Portable, tariff.classes(), cube), rules.metric.price(&turns));
            let key = crate::solve::filters::Key::new(coset.number(Portable));
            assert!(cost > near.radius() || near.within(cost).may_hold(key), "{rules:?} {turns:?}");
        }
    }
}

/// Only the rows that are read are filled in, from costs that stop at three.
#[test]
fn the_large_guide_allows_the_steps_that_begin_a_cheapest_way() {
    let mut sink = std::io::sink();
    let context = BuildContext::new(&mut sink, &Limits::new().threads(2), &|_| {});
    let mut random = Random::new(3);
    for (metric, five_faces) in [(Metric::QuarterTurn, true), (Metric::AxialQuarterTurn, false)] {
        let rules = Rules { metric, five_faces };
        let (tariff, builder) =
            (rules.tariff(), Builder::new(Portable, rules, 3, &context).unwrap());
        let [filters, mut entries] =
            CostTable::parts(rules).map(|it| Memory::zeroed(it as usize).unwrap());
        let made = |_| Cube::SOLVED.after_turns(&random_turns(&mut random, 2, turns_of(rules)));
        let cubes: Vec<Cube> = (0..30).map(made).collect();
        let coset = |cube: Cube| Coset::of(Portable, tariff.classes(), cube.into());
        for row in cubes.iter().map(|&cube| LEGEND.row(Portable, coset(cube))) {
            let bytes = builder.row(row);
            assert!([3 * FLIPS, 4 * FLIPS].contains(&bytes.len()));
            entries[row * bytes.len()..][..bytes.len()].copy_from_slice(&bytes);
        }
        let table = CostTable::from_parts(rules, [filters, entries]);
        let cost_in = |cube: Cube| {
            let mut least = usize::MAX / 2;
            try_everything(rules, cube, &mut Vec::new(), 2, &mut |path, end| {
                least = least.min(if is_inside(Portable, end.into()) {
                    metric.price(path)
                } else {
                    least
                });
            });
            least
        };
        for (cube, cost) in
            cubes.iter().map(|&it| (it, cost_in(it))).filter(|it| (1..=2).contains(&it.1))
        {
            let steps =
                |left| table.guide().steps(table.guide().locate(Portable, coset(cube), left), left);
            let price = |step: Step| metric.price(&Vec::from_iter(step.turns()));
            let is_tight = |&step: &Step| price(step) + cost_in(cube * step.cube()) == cost;
            let tight: StepSet = tariff.steps.filter(is_tight).collect();
            assert_eq!([steps(cost - 1), steps(cost + 1)], [StepSet::default(), StepSet::ALL]);
            assert_eq!(steps(cost) & if metric.is_axial() { tight } else { tariff.steps }, tight);
        }
    }
}

#[test]
fn every_backend_solves_a_random_cube_alike_without_the_missing_face() {
    let cube = Random::new(4).cube();
    for (rules, face) in every_rules().zip(Face::ALL.into_iter().cycle()) {
        let missing = rules.five_faces.then_some(face);
        let [fast, plain] = [Backend::detect(), Backend::Portable].map(|backend| {
            let solver = CostSolver { backend, ..CostSolver::new(&rules, missing, None) };
            solver.solve(&cube, Keep::Best(2), false, &Limits::new().max_length(40)).unwrap()
        });
        assert_eq!((fast.len(), &fast), (2, &plain));
        assert_eq!(fast[0].length(), rules.metric.length(fast[0].moves()));
        assert!(fast[0].moves().iter().all(|step| Some(step.side()) != missing));
    }
}

/// A change to these is a change to the files' format.
#[test]
fn the_large_tables_keep_their_sizes() {
    let sizes = every_rules().map(|rules| Table::for_rules(rules).bytes());
    let (six, five) = (
        [568_379_169, 768_887_489, 794_188_257],
        [1_834_267_713, 1_949_518_065, 2_426_008_529, 2_496_747_761],
    );
    assert_eq!(Vec::from_iter(sizes), [&six[..], &five].concat());
}

/// A change to this count is a change to what the search visits, and has to be meant.
#[test]
fn a_fixed_search_visits_the_same_nodes_on_every_backend() {
    for backend in [Backend::detect(), Backend::Portable] {
        let nodes =
            [(Metric::QuarterTurn, false), (Metric::Axial, true)].map(|(metric, five_faces)| {
                let rules = Rules { metric, five_faces };
                let solver =
                    CostSolver { backend, ..CostSolver::new(&rules, back_face(rules), None) };
                let limits = Limits::new().max_length(if five_faces { 20 } else { 28 });
                solver.solve(&Random::new(1).cube(), Keep::First, false, &limits).unwrap()[0]
                    .nodes()
            });
        assert_eq!(nodes, [65_576, 2_102_804]);
    }
}
