use std::collections::HashSet;

use super::*;
use crate::cube::random::tests::looks_uniform;
use crate::cube::rotations;
use crate::solve::pocket::{Metric, Pocket};

/// Users rely on these. If this test fails, mend the code and leave the test as it is.
#[test]
fn seeded_scrambles_never_change() {
    let pinned = [
        (2, "F2 U R' U2 F' R2 F2 R'", 0x641a672c2f8b7e80),
        (3, "L2 R2 B R2 B2 D2 L2 D2", 0x7d881056d3befc6a),
        (4, "R2 D' Fw2 B' Uw' U' F' L'", 0xb89de219e6a5cf07),
        (5, "Fw2 U' R2 L' Uw' Rw' Dw' F'", 0x9041688d3b02cea6),
        (6, "3Uw2 F' 3Rw2 3Fw2 3Uw Bw2 3Fw2 Rw'", 0xda701ca6b575b0cb),
        (7, "3Dw2 F' 3Lw2 3Fw' Uw' D' Lw' Bw'", 0xe3f7d10c2bed6057),
    ];
    for (size, beginning, digest) in pinned {
        let scrambles = Scrambler::new(Size::new(size).unwrap(), 1).random_moves().take(20);
        let text: String = scrambles.map(|scramble| format!("{}\n", scramble.moves())).collect();
        assert!(text.starts_with(beginning), "{text}");
        assert_eq!(xxhash_rust::xxh3::xxh3_64(text.as_bytes()), digest, "{text}");
    }
}

#[test]
fn skipping_ahead_gives_the_same_series() {
    let series = Scrambler::new(Size::new(5).unwrap(), 9);
    let in_turn: Vec<Scramble> = series.clone().take(4).collect();
    assert_eq!(series.clone().nth(3).as_ref(), in_turn.last());
    assert_ne!(in_turn[0], in_turn[1]);
}

#[test]
fn unseeded_series_differ() {
    let size = Size::new(5).unwrap();
    assert_ne!(Scrambler::unseeded(size).next(), Scrambler::unseeded(size).next());
}

/// Without the regulation, ten of these would need fewer than four moves.
#[test]
fn pocket_states_are_never_nearly_solved() {
    let mut random = Random::new(1);
    let nearest = (0..100_000).map(|_| pocket::distance(&pocket_state(&mut random))).min();
    assert_eq!(nearest, Some(4));
}

#[test]
fn nearly_solved_classic_states_are_passed_over() {
    let [r, u] = [Face::R, Face::U].map(|face| Turn::new(face, 2).cube());
    assert_eq!(classic_state([Cube::SOLVED, r, u, r * u].into_iter()), r * u);
}

/// The states are read back from the moves, so this covers the whole way from seed to scramble.
#[test]
fn pocket_scrambles_are_uniform() {
    const COUNT: usize = 30_000;
    let (mut orders, mut twists, mut depths) = (vec![0; 7 * 7 * 7], vec![0; 729], [0; 12]);
    for scramble in Scrambler::new(Size::TWO, 5).take(COUNT) {
        assert_eq!(scramble.moves().len(), POCKET_LENGTH);
        let turns: Vec<Turn> =
            scramble.moves().iter().map(|step| Turn::new(step.side(), step.amount())).collect();
        let corners = Cube::SOLVED.after_turns(&turns).corners;
        orders[corners[..3].iter().fold(0, |n, corner| 7 * n + corner.home())] += 1;
        twists[corners[..6].iter().fold(0, |n, c| 3 * n + usize::from(c.orientation()))] += 1;
        let pocket = Pocket::try_from(scramble.stickers()).unwrap();
        depths[pocket.solve(Metric::HalfTurn, &Limits::new()).unwrap().length()] += 1;
    }
    orders.retain(|&count| count > 0);
    assert_eq!(orders.len(), 7 * 6 * 5);
    assert!(looks_uniform(&orders) && looks_uniform(&twists));
    // Eleven random moves would leave far more cubes near solved than the published counts do.
    for (depth, positions) in [(6, 50_136.0), (7, 227_536.0), (9, 1_887_748.0), (10, 623_800.0)] {
        let expected = COUNT as f64 * positions / 3_674_160.0;
        assert!((f64::from(depths[depth]) - expected).abs() < 5.0 * expected.sqrt(), "{depths:?}");
    }
}

/// The tests of [`Random`] show that those cubes are uniform.
#[test]
fn classic_scrambles_make_the_cubes_that_were_drawn() {
    for (number, scramble) in (0..5).zip(Scrambler::new(Size::THREE, 3)) {
        let drawn = Random::stream(Key::from_seed(3), number).cube();
        assert_eq!(*scramble.stickers(), drawn.stickers());
        assert_eq!(scramble.kind(), ScrambleKind::RandomState);
    }
}

#[test]
fn a_4x4_scramble_makes_the_cube_that_was_drawn() {
    let size = Size::new(4).unwrap();
    assert_eq!(Scrambler::unseeded(size).kind(), ScrambleKind::RandomState);
    let first = Scrambler::new(size, 1).next().unwrap().moves().to_string();
    assert!(first.starts_with("L2 B' D F L2 D2 U L F2 L2 F2 D' F2 B2 L2 D' F2 D2 Bw2"), "{first}");
    for (number, scramble) in (0..4).zip(Scrambler::new(size, 3)) {
        let drawn = Random::stream(Key::from_seed(3), number).stickers(size);
        assert!(rotations().iter().any(|hold| drawn.after(hold) == *scramble.stickers()));
        assert_eq!(scramble.kind(), ScrambleKind::RandomState);
    }
}

#[test]
fn random_moves_turn_every_layer_and_never_cancel() {
    for size in Size::all().skip(2) {
        let mut used = HashSet::new();
        for scramble in Scrambler::new(size, 1).random_moves().take(30) {
            assert_eq!(scramble.kind(), ScrambleKind::RandomMoves);
            assert_eq!(scramble.moves().len(), [40, 60, 80, 100][size.get() - 4]);
            for run in scramble.moves().chunk_by(|a, b| a.side().axis() == b.side().axis()) {
                let blocks: HashSet<_> = run.iter().map(|m| (m.side(), m.layers())).collect();
                assert_eq!(blocks.len(), run.len(), "{run:?}");
            }
            used.extend(scramble.moves().iter().copied());
        }
        // Three amounts for each cut between two layers, about each of three axes.
        assert_eq!(used.len(), 9 * (size.get() - 1));
    }
}

#[test]
fn a_scramble_for_fewest_moves_is_framed_and_makes_the_same_cube() {
    let plain = Scrambler::new(Size::THREE, 1);
    for (framed, plain) in plain.clone().fewest_moves().zip(plain).take(30) {
        let (text, moves) = (framed.moves().to_string(), framed.moves());
        assert!(text.starts_with("R' U' F ") && text.ends_with(" R' U' F"), "{text}");
        assert_eq!(framed.stickers(), plain.stickers());
        assert_eq!(crate::notation::simplify(moves, Size::THREE).len(), moves.len(), "{text}");
        for joint in [3, moves.len() - 3] {
            assert_ne!(moves[joint - 1].side().axis(), moves[joint].side().axis(), "{text}");
        }
    }
}
