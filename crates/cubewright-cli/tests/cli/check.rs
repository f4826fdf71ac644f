//! `check`, and the ways of giving a cube that every command shares.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::{process, run};

const AFTER_R: &str = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
const WRONG_STICKER: &str = "WWGWWGWWW RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO WBBWBBWBB";

#[test]
fn a_legal_cube_is_drawn_and_its_layout_announced() {
    let ran = run(&["check", "wwgwwgwwg ooooooooo ggyggyggy rrrrrrrrr wbbwbbwbb yybyybyyb"], "");
    assert_eq!(ran.status, 0);
    assert!(ran.stdout.starts_with("ok: this 3x3 can be solved (layout ULFRBD)\n\n       W W G\n"));
    assert!(ran.stderr.starts_with("note: read in the face order ULFRBD"));
}

#[test]
fn an_illegal_cube_gets_its_faults_marked_and_its_repairs_numbered() {
    let ran = run(&["check", WRONG_STICKER], "");
    assert_eq!(ran.status, 1);
    for part in ["slip in typing", "[W]", "  - The top-front-right corner shows", "  1. The top"] {
        assert!(ran.stdout.contains(part), "{part} in {}", ran.stdout);
    }
    let answer = &run(&["check", "--json", WRONG_STICKER], "").json()[0];
    assert_eq!((&answer["valid"], &answer["cause"]), (&json!(false), &json!("typing")));
    assert_eq!(answer["faults"][1]["stickers"], json!([8, 9, 20]));
    assert_eq!(answer["repairs"][0]["facelets"], AFTER_R);
}

#[test]
fn solve_gives_the_same_diagnosis_and_repairs_only_when_asked() {
    let report = run(&["check", WRONG_STICKER], "").stdout;
    let refused = run(&["solve", WRONG_STICKER], "");
    assert_eq!((refused.status, &*refused.stdout), (1, ""));
    assert!(refused.stderr.ends_with(report.split_once("\n\n").unwrap().1));

    let repaired = run(&["solve", "--repair", "1", WRONG_STICKER], "");
    assert_eq!((repaired.status, &*repaired.stdout), (0, "R'\n"));
    assert!(repaired.stderr.starts_with("note: repaired: The top sticker"));
    let beyond = run(&["solve", "--json", "--repair", "2", WRONG_STICKER], "");
    assert_eq!(beyond.json()[0]["error"]["kind"], "no-such-repair");
}

#[test]
fn a_sticker_short_is_never_taken_for_moves() {
    let ran = run(&["solve", &AFTER_R[1..]], "");
    assert_eq!(ran.status, 1);
    assert!(ran.stderr.contains("one sticker is missing") && ran.stderr.contains("--moves"));
    assert_eq!(run(&["check", "--moves", &AFTER_R[1..]], "").status, 0);
}

#[test]
fn moves_are_made_on_the_state() {
    let ran = run(&["check", "--brief", "--state", AFTER_R, "--moves", "R'"], "");
    assert_eq!(ran.stdout, "ok: this 3x3 is solved (layout URFDLB)\n");
    assert_eq!(run(&["check", "R", "--state", AFTER_R], "").status, 2);
}

#[test]
fn a_big_cube_has_its_pieces_checked() {
    let net = run(&["show", "--size", "4", "Rw U"], "").stdout;
    let ran = run(&["check"], &net);
    assert_eq!(ran.status, 0);
    let mut flipped = "URFDLB".chars().flat_map(|face| [face; 16]).collect::<Vec<_>>();
    flipped.swap(13, 33);
    let ran = run(&["check", "--json", &String::from_iter(flipped)], "");
    assert_eq!(ran.status, 1);
    assert!(ran.stdout.contains("the top-front edge piece in layer 2 from the left"));
}

#[test]
fn an_ambiguous_layout_asks_for_the_flag() {
    let turned = "WWWWWWWWW OROOOOOOO GOGGGGGGG RGRRRRRRR BBBBBBBBB YYYYYYYYY";
    let answer = &run(&["check", "--json", turned], "").json()[0];
    assert!(answer["error"]["message"].as_str().unwrap().contains("add --layout UFRBLD"));
    assert_eq!(answer["layouts"][0], "ULFRBD");
    assert_eq!(run(&["check", "--layout", "ulfrbd", turned], "").status, 0);
}

#[test]
fn a_bad_line_keeps_its_place_and_its_number() {
    let ran = run(&["check", "--json"], &format!("My cubes\nR2\n\nR Q2\n{WRONG_STICKER}\nU'\n"));
    let summary = |answer: &serde_json::Value| json!([answer["line"], answer["valid"]]);
    let answers: Vec<_> = ran.json().iter().map(summary).collect();
    assert_eq!(json!(answers), json!([[2, true], [4, null], [5, false], [6, true]]));
    assert_eq!((ran.status, &*ran.stderr), (1, "note: line 1: skipped as a title\n"));
}

#[test]
fn a_file_that_gives_no_cubes_says_why() {
    let message = |args: &[&str], stdin| {
        let ran = run(args, stdin);
        assert_eq!(ran.status, 1);
        ran.stderr
    };
    assert!(message(&["check"], "# nothing\n").contains("there is no cube in standard input"));
    assert!(message(&["check"], "\0\0\0\0\0\0\0\0").contains("is not a text file"));
    assert!(message(&["check", "--file", "missing.txt"], "").contains("cannot read missing.txt"));
    assert!(message(&["check", "Cargo.toml"], "").contains("use --file"));
}

#[test]
fn a_pattern_given_as_a_cube_is_answered_with_its_moves() {
    let ran = run(&["check", "checkerboard"], "");
    let moves = ran.stderr.split('"').nth(1).unwrap();
    assert!(run(&["show", "--facelets", moves], "").stdout.starts_with("UDUDUDUDU"));
    assert!(run(&["show", "--pattern", "superflop"], "").stderr.contains("mean Superflip?"));
}

#[test]
fn a_pipe_that_stays_open_gets_each_answer() {
    let mut command = process();
    command.args(["check", "--brief"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut cubes = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (cube, expected) in
        [(AFTER_R, "line 1: ok"), ("R U F", "line 2: ok"), ("Q", "error: line 3")]
    {
        writeln!(cubes, "{cube}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(expected));
    }
    drop(cubes);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
