//! `solve` on the 2x2.

use crate::run;

fn solve(flags: &[&str]) -> String {
    run(&[&["solve", "--size", "2"], flags].concat(), "").stdout
}

#[test]
fn the_solution_is_shortest_and_turns_only_u_r_and_f() {
    let answers = run(&["solve", "--size", "2", "--json"], "R L'\nL D y\nB2 x\n").json();
    let solutions: Vec<_> = answers.iter().map(|answer| &answer["solution"]).collect();
    assert_eq!(solutions, ["", "U' R'", "U2"]);
    assert!(answers.iter().all(|answer| answer["optimal"] == true));
}

#[test]
fn twenty_four_stickers_are_a_pocket_cube() {
    assert_eq!(run(&["solve", "WGWG RRRR GYGY YBYB OOOO WBWB"], "").stdout, "R'\n");
}

#[test]
fn quarter_turns_count_a_half_turn_twice() {
    let answer = run(&["solve", "--size", "2", "R2 U", "--metric", "qtm", "--json"], "").json();
    assert_eq!((&answer[0]["solution"], &answer[0]["length"]), (&"U' R2".into(), &3.into()));
}

#[test]
fn all_lists_every_shortest_solution() {
    assert_eq!(solve(&["R2 U2 R2"]), "U2 R2 U2\n");
    assert_eq!(solve(&["R2 U2 R2", "--all"]), "U2 R2 U2\nR2 U2 R2\n");
}
