use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::cube::legality::Naming;
use crate::cube::{Face, FaultKind, Random};
use crate::notation::parse;

fn after(moves: &str) -> Stickers {
    Stickers::solved(Size::TWO).after(&parse(moves, Size::TWO).unwrap())
}

fn all_solutions(stickers: &Stickers, metric: Metric) -> Vec<String> {
    let solutions = Pocket::try_from(stickers).unwrap().solve_all(metric, &Limits::new()).unwrap();
    solutions.iter().map(|solution| solution.moves().to_string()).collect()
}

fn distribution(metric: Metric) -> Vec<usize> {
    let counts = (0..).map(|depth| Distances::of(metric).count(depth));
    let counts: Vec<usize> = counts.take_while(|&count| count > 0).collect();
    assert_eq!(counts.iter().sum::<usize>(), 3_674_160);
    counts
}

/// OEIS A079761.
#[test]
fn all_positions_match_the_published_half_turn_counts() {
    let published = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];
    assert_eq!(distribution(Metric::HalfTurn), published);
}

/// OEIS A079762.
#[test]
fn all_positions_match_the_published_quarter_turn_counts() {
    let published = [
        1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536, 90280, 276,
    ];
    assert_eq!(distribution(Metric::QuarterTurn), published);
}

#[test]
fn a_cube_needs_as_many_moves_however_it_is_held() {
    let mut random = Random::new(1);
    for metric in [Metric::HalfTurn, Metric::QuarterTurn].repeat(20) {
        let scramble: Vec<Move> =
            (0..25).map(|_| Turn::from_index(random.below(18)).into()).collect();
        let mut lengths = BTreeSet::new();
        for hold in rotations().iter() {
            let stickers = Stickers::solved(Size::TWO).after(&scramble).after(hold);
            let solution =
                Pocket::try_from(&stickers).unwrap().solve(metric, &Limits::new()).unwrap();
            assert!(solution.is_optimal() && stickers.after(solution.moves()).is_solved());
            assert!(
                solution.moves().iter().all(|m| [Face::U, Face::R, Face::F].contains(&m.side()))
            );
            lengths.insert(solution.length());
        }
        assert_eq!(lengths.len(), 1);
    }
}

/// The plain twin of the table and the walk: try every sequence on the stickers themselves.
#[test]
fn all_solutions_are_those_that_trying_everything_finds() {
    let mut shortest: HashMap<Stickers, Vec<String>> = HashMap::new();
    let mut level = vec![Sequence::default()];
    for _ in 0..=5 {
        let mut reached: HashMap<Stickers, Vec<String>> = HashMap::new();
        for moves in &level {
            let start = Stickers::solved(Size::TWO).after(&moves.inverse());
            if !shortest.contains_key(&start) {
                reached.entry(start).or_default().push(moves.to_string());
            }
        }
        shortest.extend(reached);
        let longer =
            |moves: &Sequence, turn: Turn| moves.iter().copied().chain([turn.into()]).collect();
        let turns = Metric::HalfTurn.turns();
        level = level.iter().flat_map(|moves| turns.map(move |turn| longer(moves, turn))).collect();
    }
    assert!(shortest.values().any(|solutions| solutions.len() > 1));
    for (stickers, solutions) in shortest {
        assert_eq!(all_solutions(&stickers, Metric::HalfTurn), solutions);
    }
}

#[test]
fn a_half_turn_is_written_once_and_counted_twice() {
    assert_eq!(all_solutions(&after("R2 U"), Metric::QuarterTurn), ["U' R2"]);
    let pocket = Pocket::try_from(&after("R2 U")).unwrap();
    let within = |moves| pocket.solve(Metric::QuarterTurn, &Limits::new().max_length(moves));
    assert_eq!(within(3).unwrap().length(), 3);
    assert_eq!(within(2), Err(SolveError::TooShort { max_length: 2 }));
}

#[test]
fn a_solved_cube_has_one_empty_solution() {
    assert_eq!(all_solutions(&after("R L' y"), Metric::HalfTurn), [""]);
}

#[test]
fn any_color_scheme_gives_the_same_solutions() {
    let stickers = after("R U2 L' F D B'");
    for naming in Naming::all() {
        let solutions = all_solutions(&naming.rename(&stickers), Metric::HalfTurn);
        assert_eq!(solutions, all_solutions(&stickers, Metric::HalfTurn));
    }
}

#[test]
fn a_twisted_corner_is_refused() {
    let twisted: Stickers = "UUUFURRRFRFFDDDDLLLLBBBB".parse().unwrap();
    assert_eq!(Pocket::try_from(&twisted).unwrap_err().faults()[0].kind(), FaultKind::Twist);
    assert!(Pocket::try_from(&Stickers::solved(Size::THREE)).is_err());
}
