//! `scramble`.

use crate::run;

#[test]
fn a_seed_gives_one_series_whatever_the_count_and_threads() {
    let series = |flags: &[&str]| run(&[&["scramble", "--seed", "1"], flags].concat(), "").stdout;
    let three = series(&["--count", "3", "--threads", "3"]);
    assert_eq!(three.lines().count(), 3);
    assert!(three.starts_with("L2 R2 B R2 B2 D2 L2 D2"), "{three}");
    assert!(three.starts_with(&series(&["-n", "2", "--threads", "1"])));
}

#[test]
fn without_a_seed_each_run_differs() {
    let scramble = || run(&["scramble", "--size", "4", "--random-moves"], "").stdout;
    assert_ne!(scramble(), scramble());
}

#[test]
fn the_facelets_are_those_that_the_scramble_makes() {
    for (size, kind) in [("2", "random-state"), ("6", "random-moves")] {
        let scramble =
            run(&["scramble", "--size", size, "--seed", "2", "--json"], "").json().remove(0);
        let moves = scramble["scramble"].as_str().unwrap();
        let shown = run(&["show", "--size", size, "--moves", moves, "--json"], "").json().remove(0);
        assert_eq!(scramble["facelets"], shown["facelets"]);
        assert_eq!(scramble["kind"], kind);
    }
}

#[test]
fn only_random_moves_carry_a_note() {
    assert!(run(&["scramble", "--size", "5"], "").stderr.contains("random moves"));
    assert_eq!(run(&["scramble", "--size", "2"], "").stderr, "");
}
