use std::collections::{BTreeSet, HashSet};

use super::coset::{CLASSES, Coset, FLIPS, INSIDE, TWIST_CLASSES, is_inside};
use super::*;
use crate::cube::Random;
use crate::cube::turn::TurnSet;
use crate::solve::testing::{random_turns, superflip};
use crate::solve::vector::Portable;

/// The fewest moves into `H`, by trying every sequence.
fn distance_from_subgroup(cube: Cube) -> usize {
    fn enters(cube: Cube, moves: usize, allowed: TurnSet) -> bool {
        let by = |turn: Turn| enters(cube * turn.cube(), moves - 1, TurnSet::after(turn));
        if moves == 0 { is_inside(Portable, cube.into()) } else { allowed.into_iter().any(by) }
    }
    (0..).find(|&moves| enters(cube, moves, TurnSet::ALL)).unwrap()
}

/// Every canonical solution of exactly this length, by trying every sequence.
fn solutions(cube: Cube, path: &mut Vec<Turn>, length: usize, found: &mut BTreeSet<Vec<Turn>>) {
    if path.len() == length {
        found.extend((cube == Cube::SOLVED).then(|| path.clone()));
        return;
    }
    for turn in path.last().map_or(TurnSet::ALL, |&last| TurnSet::after(last)) {
        path.push(turn);
        solutions(cube * turn.cube(), path, length, found);
        path.pop();
    }
}

#[test]
fn the_twists_fall_into_the_published_number_of_classes() {
    assert_eq!(TWIST_CLASSES.count(), CLASSES);
}

#[test]
fn phase_two_matches_the_published_counts() {
    let (mut seen, mut level) = (HashSet::from([Cube::SOLVED]), vec![Cube::SOLVED]);
    for population in &POPULATIONS[1..=6] {
        let next = level.iter().flat_map(|&cube| INSIDE.map(move |turn| cube * turn.cube()));
        level = next.filter(|&cube| seen.insert(cube)).collect();
        assert_eq!(seen.len(), *population);
    }
}

#[test]
fn the_small_guide_never_turns_away_a_cube_that_is_near_enough() {
    let filters = array::from_fn(|radius| SMALL.near_cosets.within(radius));
    let mut random = Random::new(1);
    for moves in (0..=Nearby::HORIZON).cycle().take(20_000) {
        let cube = Cube::SOLVED.after_turns(&random_turns(&mut random, moves, TurnSet::ALL));
        let coset = Coset::of(Portable, &TWIST_CLASSES, cube.into());
        let spot = Nearby(&filters).locate(Portable, coset, moves);
        assert_eq!(Nearby(&filters).turns(spot, moves), TurnSet::ALL);
    }
}

/// Only the rows that are read are filled in, from distances that stop at four.
#[test]
fn the_large_guide_allows_just_the_turns_that_keep_near_enough() {
    let mut sink = std::io::sink();
    let context = BuildContext::new(&mut sink, &Limits::new().threads(2), &|_| {});
    let graph = build::graph(Portable);
    let distances = graph.distances(4, &context).unwrap();
    let mut entries = vec![0; exact::BYTES / 4];
    let mut random = Random::new(2);
    for moves in (0..=3).cycle().take(60) {
        let cube = Cube::SOLVED.after_turns(&random_turns(&mut random, moves, TurnSet::ALL));
        let coset = Coset::of(Portable, &TWIST_CLASSES, cube.into());
        let row = LEGEND.row(Portable, coset);
        entries[row * FLIPS..][..FLIPS].copy_from_slice(&build::entries(&graph, row, &distances));
        let guide = Exact { entries: &entries, legend: &LEGEND };
        let after: Vec<usize> =
            Turn::all().map(|t| distance_from_subgroup(cube * t.cube())).collect();
        for remaining in 1..6 {
            let expected = Turn::all().filter(|turn| after[turn.index()] < remaining).collect();
            assert_eq!(guide.turns(guide.locate(Portable, coset, remaining), remaining), expected);
        }
    }
}

#[test]
fn exhausting_finds_the_same_solutions_as_trying_everything() {
    let (mut random, limits) = (Random::new(3), Limits::new());
    for (round, moves) in (0..=5).cycle().take(24).enumerate() {
        let allowed = [TurnSet::ALL, TurnSet::HALF, INSIDE, TurnSet(0o070_070)][round / 6];
        let cube = Cube::SOLVED.after_turns(&random_turns(&mut random, moves, allowed));
        let mut expected = BTreeSet::new();
        (0..).find(|&length| {
            solutions(cube, &mut Vec::new(), length, &mut expected);
            !expected.is_empty()
        });
        for quick_view in View::all().map(Some).chain([None]) {
            let state = SearchState::new(&cube, &limits, Keep::Ties);
            let search = TwoPhase { quick_view, ..TwoPhase::new(&state, Backend::detect(), None) };
            assert!(search.exhaust(10, Until::FINISHED));
            assert_eq!(state.turns(), Vec::from_iter(expected.clone()));
        }
    }
}

/// A change to this count is a change to what the search visits, and has to be meant.
#[test]
fn a_fixed_search_visits_the_same_nodes_on_every_backend() {
    for backend in [Backend::detect(), Backend::Portable] {
        let limits = Limits::new();
        let search = |cube: Cube| {
            let state = SearchState::new(&cube, &limits, Keep::First);
            let until = Until { length: 20, effort: 0, patience: u64::MAX };
            TwoPhase::new(&state, backend, None).shorten(until);
            assert!(state.solution().unwrap().length() <= 20);
            state.nodes()
        };
        assert_eq!(Random::new(1).cubes().take(20).map(search).sum::<u64>(), 3_726_004);
    }
}

#[test]
fn a_fixed_search_for_a_meeting_visits_the_same_nodes() {
    let limits = Limits::new();
    let state = SearchState::new(&superflip(), &limits, Keep::First);
    assert!(meet::exhaust(&state, Backend::detect(), 9, Until::FINISHED));
    assert_eq!(state.nodes(), 46_860);
}

#[test]
fn a_symmetric_cube_is_searched_in_fewer_views() {
    let count = |cube: Cube| {
        let mut views = views_of(&cube);
        drop_symmetric(&mut views);
        views.len()
    };
    assert_eq!((count(superflip()), count(Random::new(4).cube())), (1, 6));
}
