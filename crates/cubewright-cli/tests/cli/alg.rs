//! `cubewright alg`.

use serde_json::json;

use crate::run;

#[test]
fn flags_combine_and_print_the_moves_alone() {
    for (args, expected) in [
        (&["--expand", "[F: [R, U]]"][..], "F R U R' U' F'"),
        (&["--mirror", "R", "U2", "F'"], "L' U2 F"),
        (&["--mirror=fb", "--invert", "R F"], "B R"),
        (&["--simplify", "--no-rotations", "R y F' U"], "U"),
        (&["--simplify", "--size", "4", "R 2R"], "Rw"),
    ] {
        assert_eq!(run(&[&["alg"], args].concat(), "").stdout, format!("{expected}\n"));
    }
}

#[test]
fn describes_a_sequence_for_people_and_for_scripts() {
    let expected = "moves    M2 U M U2 M' U M2\n\
                    length   11 HTM, 16 QTM, 7 STM\n\
                    order    3\n\
                    edges    UL → UF → UR\n";
    assert_eq!(run(&["alg", "M2 U M U2 M' U M2"], "").stdout, expected);
    let answer = &run(&["alg", "--json", "(M' U)4 y"], "").json()[0];
    assert_eq!(answer["cycles"][0], json!({"kind": "edge", "pieces": ["UB"], "twist": "flipped"}));
    assert_eq!((&answer["rotation"], &answer["stm"]), (&json!("y"), &json!(8)));
}

#[test]
fn a_bad_line_keeps_its_place_in_a_batch() {
    let ran = run(&["alg", "--invert"], "R U\n\nR K\nF2 D\n");
    let lines: Vec<&str> = ran.stdout.lines().collect();
    assert_eq!((lines[0], lines[2], ran.status), ("U' R'", "D' F2", 1));
    assert!(lines[1].starts_with("error: line 3: column 3: `K`"), "{}", lines[1]);
}

#[test]
fn comment_lines_get_no_answer() {
    assert_eq!(run(&["alg", "--invert"], "# mine\n// too\n#1 R U\n").stdout, "U' R'\n");
}

#[test]
fn the_faces_of_a_mirror_are_not_taken_for_moves() {
    let ran = run(&["alg", "--mirror", "fb", "R U"], "");
    assert!(ran.status == 2 && ran.stderr.contains("--mirror=fb"), "{ran:?}");
}
