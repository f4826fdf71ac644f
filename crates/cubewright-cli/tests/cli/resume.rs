//! `solve --resume`, on files that an earlier run left.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::{Ran, run};

/// The status and the file after resuming it for the cubes `R`, `U` and `F`.
fn resumed(output: &Path, flags: &[&str], earlier: &str) -> (i32, String) {
    fs::write(output, earlier).unwrap();
    let ran = run(&[&["solve", "--resume", output.to_str().unwrap()], flags].concat(), "R\nU\nF\n");
    (ran.status, fs::read_to_string(output).unwrap())
}

#[test]
fn resuming_keeps_the_answers_that_are_there_and_refuses_other_files() {
    let folder = TempDir::new().unwrap();
    let output = folder.path().join("answers");
    let resumed = |text: &str| {
        fs::write(&output, text).unwrap();
        let ran = run(&["solve", "--resume", output.to_str().unwrap()], "R\nU\n");
        (ran.status, fs::read_to_string(&output).unwrap())
    };
    assert_eq!(resumed("R R R\n"), (0, "R R R\nU'\n".into()));
    for other in [
        "F\n",
        "R'\nU'\nF\n",
        "my notes",
        "my notes\n",
        "R U R' U'",
        "FBD",
        "2",
        "error: line",
        "(R')\n",
    ] {
        assert_eq!(resumed(other), (1, other.into()));
    }
}

#[test]
fn a_line_of_someone_else_s_json_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let output = folder.path().join("answers");
    for other in [r#"{"solution":42}"#, r#"{"error":"not found"}"#, "{\"line\":1}\n"] {
        assert_eq!(resumed(&output, &["--json"], other), (1, other.into()));
    }
}

#[test]
fn answers_to_another_question_are_done_again() {
    let changes = [
        ("--json", "--json --metric=qtm"),
        ("--json --goal=222", "--json --goal=eo"),
        ("--json --goal=222 --turns=R,L,U", "--json --goal=222"),
        ("--goal=222", "--goal=eo"),
        ("--goal=cross:all --count=2", "--goal=cross:all --count=3"),
    ];
    for (first, then) in changes {
        let folder = TempDir::new().unwrap();
        let output = folder.path().join("answers");
        let solve = |flags: &str, more: &[&str]| {
            let args = Vec::from_iter(["solve"].into_iter().chain(flags.split(' ')));
            run(&[&args, more].concat(), "R L U2\nU\n")
        };
        let resume = |flags| solve(flags, &["--resume", output.to_str().unwrap()]);
        assert_eq!((resume(first).status, resume(then).status), (0, 0));
        assert_eq!(fs::read_to_string(&output).unwrap(), solve(then, &[]).stdout);
        let again = resume(then);
        assert!(again.stderr.contains("already answers the first 2"), "{again:?}");
    }
}

#[test]
fn failed_and_overlong_answers_are_done_again_and_the_others_are_kept() {
    let folder = TempDir::new().unwrap();
    let output = folder.path().join("answers");
    let earlier = "R R R\nerror: line 2: the search gave up\nF2 F\n";
    assert_eq!(resumed(&output, &[], earlier), (0, "R R R\nU'\nF2 F\n".into()));
    assert_eq!(resumed(&output, &["--max-length=2"], earlier), (0, "R'\nU'\nF2 F\n".into()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    // A run that was killed while it did line 2 again has left line 3 waiting.
    let waiting = "cubewright waiting answers 1\n2 F2 F\n1 D\n";
    fs::write(folder.path().join(".answers.waiting"), waiting).unwrap();
    assert_eq!(resumed(&output, &[], "R'\n"), (0, "R'\nU'\nF2 F\n".into()));
}

#[test]
fn only_proved_answers_stand_under_optimal() {
    let folder = TempDir::new().unwrap();
    let output = folder.path().join("answers");
    let unproved = "{\"solution\":\"R R R\",\"optimal\":false}\n";
    assert!(
        resumed(&output, &["--optimal", "--json"], unproved).1.starts_with("{\"solution\":\"R'\"")
    );
    let proofs = "cubewright proofs 1\n5e4949a7bd65b356\n";
    fs::write(folder.path().join(".answers.proofs"), proofs).unwrap();
    fs::write(&output, "R'\n").unwrap();
    let kept = run(&["solve", "--optimal", "--resume", output.to_str().unwrap()], "R\n");
    assert!(kept.stderr.contains("already answers the first 1"), "{kept:?}");
    assert_eq!(resumed(&output, &["--optimal"], "R R R\n"), (0, "R'\nU'\nF'\n".into()));
    let again = run(&["solve", "--optimal", "--resume", output.to_str().unwrap()], "R\nU\nF\n");
    assert!(again.stderr.contains("already answers the first 3"), "{again:?}");
}

#[test]
fn the_input_is_never_taken_for_the_output() {
    let folder = TempDir::new().unwrap();
    let (cubes, alias) = (folder.path().join("cubes"), folder.path().join("alias"));
    fs::write(&cubes, "R U").unwrap();
    fs::hard_link(&cubes, &alias).unwrap();
    let mut named = crate::cubewright(&["solve", "--file"]);
    assert_eq!(Ran::of(named.arg(&cubes).arg("--resume").arg(&alias)).status, 2);
    let mut piped = crate::process();
    piped.args(["solve", "--resume"]).arg(&cubes).stdin(fs::File::open(&cubes).unwrap());
    assert_eq!(piped.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(&cubes).unwrap(), "R U");
}
