//! Files, pipes and notes, as every command that takes a cube sees them.

use super::{Ran, cubewright, run};

fn facelets(args: &[&str], stdin: &str) -> String {
    let ran = run(&[&["show", "--facelets"], args].concat(), stdin);
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.stdout
}

#[test]
fn a_lesson_joined_and_held_still_solves_its_cube() {
    let scramble = "R U2 F' L D B2 R' F";
    let lesson = run(&["teach", "--brief", scramble], "").stdout;
    let still = run(&["alg", "--no-rotations"], &lesson);
    assert_eq!(still.stdout.lines().count(), 1);
    assert_eq!(facelets(&[scramble, "--moves", &still.stdout], ""), facelets(&["R4"], ""));
    assert_eq!(facelets(&["--each-line"], &lesson).lines().count(), lesson.lines().count() - 1);
    assert_eq!(facelets(&["--join"], "R // cross\nU\n"), facelets(&["R U"], ""));
}

#[test]
fn a_note_is_in_every_object_and_on_the_terminal_once() {
    for command in ["show", "check", "teach", "alg", "solve"] {
        let ran = run(&[command, "--json"], "(R U) x3\nR U'\n(F D) x3\n(L B) x4\n");
        let counts = ran.json().into_iter().map(|answer| answer["notes"].as_array().unwrap().len());
        assert_eq!(Vec::from_iter(counts), [1, 0, 1, 1], "{command}");
        assert_eq!(ran.stderr.matches("as a repeat").count(), 1);
        assert!(ran.stderr.contains("the note on line 1 holds for 2 more"), "{ran:?}");
    }
}

#[test]
fn an_ambiguous_text_is_refused_until_a_flag_chooses() {
    let ran = run(&["solve", "--json", "--size=5", "[r, U L U']"], "");
    let refusal = &ran.json()[0];
    assert_eq!((ran.status, &refusal["error"]["kind"]), (1, &"ambiguous".into()));
    for reading in refusal["readings"].as_array().unwrap() {
        let flag = reading["choose"].as_str().unwrap().replace("add ", "").replace(' ', "=");
        assert_eq!(facelets(&["--size=5", &flag, "[r, U L U']"], "").trim(), reading["facelets"]);
    }
}

#[test]
fn the_console_asks_how_a_text_is_meant() {
    let ran = run(&["play"], "f d'\ntwo\n2.\nstate\n");
    assert!(
        (ran.stdout.clone() + &ran.stderr).contains("2. with small letters as turns of one face")
    );
    assert!(ran.stdout.contains(&facelets(&["F D'"], "")), "{ran:?}");
}

#[test]
fn a_file_names_its_puzzles_and_an_argument_may_join_scrambles() {
    let answers = run(&["show", "--json"], "puzzle,scramble\n222,R U'\npyra,R U'\n").json();
    assert_eq!(
        (&answers[0]["size"], &answers[1]["error"]["kind"]),
        (&2.into(), &"other-puzzle".into())
    );
    assert_eq!(facelets(&["R U' | F2 D"], ""), facelets(&[], "R U'\nF2 D\n"));
}

#[test]
fn a_file_in_another_encoding_is_read_or_told_how_to_name_it() {
    let ran = |args: &[&str], bytes: &[u8]| Ran::of(cubewright(args).write_stdin(bytes));
    let (expected, wide) = (facelets(&["R' U"], ""), b"R\0'\0 \0U\0\n\0");
    assert_eq!(ran(&["show", "--facelets"], b"R\x92 U\n").stdout, expected);
    assert_eq!(ran(&["show", "--facelets", "--encoding=utf-16le"], wide).stdout, expected);
    let refused = ran(&["show"], wide);
    assert!((refused.stdout + &refused.stderr).contains("--encoding utf-16le"));
}

#[test]
fn the_tall_net_is_drawn_and_any_other_is_refused() {
    let tall = run(&["show", "--layout=net-tall", "R U"], "").stdout;
    assert_eq!(tall.lines().count(), 12);
    assert_eq!(facelets(&[], &tall), facelets(&["R U"], ""));
    assert_eq!(run(&["show", "--layout=net-tall", "-o-", "R U"], "").status, 2);
    assert_eq!(run(&["show", "--layout=net-FRBL", "R U"], "").status, 2);
}

#[test]
fn a_usage_error_cannot_command_the_terminal() {
    for args in [["show", "--\u{9b}2J\u{202e}"], ["show", "--size=\u{9b}2J\u{202e}"]] {
        let ran = run(&args, "");
        assert!(ran.status == 2 && ran.stderr.contains(r"\u{9b}2J\u{202e}"), "{ran:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_in_json_mode_too() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = super::process().args(["--json", "check", "R"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"));
}

#[test]
fn a_timers_backup_is_refused_by_session_and_solve() {
    let ran = run(&["show", "--facelets"], r#"{"session3":[[[0,1],"R U2",""],[[0,1],"",""]]}"#);
    assert!(ran.stdout.ends_with("error: session 3, solve 2: the scramble is empty\n"), "{ran:?}");
}
