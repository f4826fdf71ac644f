//! `solve` on the 3x3.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use cubewright::cube::{Cube, Random, Size, Stickers};
use cubewright::notation::parse;
use cubewright::solve::goal::Goal;
use tempfile::TempDir;

use crate::{process, run};

const SCRAMBLE: &str = "D2 F' R2 U L' B2 D R' F2 U' B L2 D' F R U2 L B' D F2 R";

fn after(moves: &str) -> Stickers {
    Stickers::solved(Size::THREE).after(&parse(moves, Size::THREE).unwrap())
}

fn random_lines(count: usize) -> String {
    Random::new(1).cubes().take(count).map(|cube| format!("{}\n", cube.stickers())).collect()
}

#[test]
fn a_solution_applies_to_the_cube_as_it_is_held() {
    for scramble in [SCRAMBLE, "R U x M' Rw2 y E"] {
        let ran = run(&["solve", scramble], "");
        assert_eq!((ran.status, ran.stdout.lines().count(), ran.stderr.as_str()), (0, 1, ""));
        assert!(after(&format!("{scramble} {}", ran.stdout)).is_solved());
    }
}

#[test]
fn a_batch_keeps_its_order_and_its_bad_lines() {
    let ran = run(&["solve", "--threads", "3"], "R\nR Q\n\nU F2\nx\n");
    let lines: Vec<&str> = ran.stdout.lines().collect();
    assert_eq!((ran.status, lines[0], lines[2], lines[3]), (1, "R'", "F2 U'", ""));
    assert!(lines[1].starts_with("error: line 2: "), "{}", lines[1]);
}

#[test]
fn a_robot_gets_each_answer_before_it_sends_the_next_cube() {
    let mut child =
        process().arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (cube, answer) in [("R".into(), "R'"), (after("U F").to_string(), "F' U'")] {
        writeln!(input, "{cube}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_a_batch_quietly() {
    let pipes = |command: &mut std::process::Command| {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let mut child = pipes(process().arg("solve"));
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(random_lines(50).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_limit_that_cannot_be_met_says_why() {
    let ran = run(&["solve", "--json", "--max-length", "9", SCRAMBLE], "");
    assert_eq!((ran.status, &ran.json()[0]["error"]["kind"]), (1, &"too-short".into()));
    let ran = run(&["solve", "--json", "--max-length", "15", "--time", "1ms", SCRAMBLE], "");
    assert_eq!((ran.status, &ran.json()[0]["error"]["kind"]), (1, &"gave-up".into()));
    assert!(ran.json()[0]["best"]["length"].as_u64().unwrap() > 15);
    assert_eq!(run(&["solve", "--time", "5", "R"], "").status, 2);
}

#[test]
fn with_no_large_table_a_shallow_cube_is_proved_and_a_deep_one_gets_the_command() {
    let ran = run(
        &["solve", "--json", "--optimal", "--table=small"],
        &format!("{}\n{SCRAMBLE}\n", &SCRAMBLE[..32]),
    );
    let answers = ran.json();
    assert_eq!((&answers[0]["length"], &answers[0]["optimal"]), (&12.into(), &true.into()));
    assert_eq!(answers[1]["error"]["kind"], "table-needed");
    assert!(answers[1]["error"]["message"].as_str().unwrap().contains("cubewright tables build"));
}

#[test]
fn a_proof_that_runs_out_of_time_gives_the_best_and_the_bound() {
    let ran = run(&["solve", "--json", "--optimal", "--time", "20ms", SCRAMBLE], "");
    let answer = &ran.json()[0];
    assert_eq!((ran.status, &answer["optimal"]), (0, &false.into()));
    assert!(answer["lower_bound"].as_u64() < answer["length"].as_u64());
    assert!(ran.stderr.contains("stopped early"));
    let plain = run(&["solve", "--optimal", "--time", "20ms", SCRAMBLE], "");
    assert!(plain.status == 1 && after(&format!("{SCRAMBLE} {}", plain.stdout)).is_solved());
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    let mut command = process();
    command.args(["solve", "--time", "1h", "--threads", "1"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(format!("R\n{SCRAMBLE}\n").as_bytes()).unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(answers.next().unwrap().unwrap(), "R'");
    // Nothing tells when the second search has begun, but it cannot end by itself.
    std::thread::sleep(std::time::Duration::from_secs(1));
    let id = child.id().to_string();
    assert!(std::process::Command::new("kill").args(["-INT", &id]).status().unwrap().success());
    assert!(after(&format!("{SCRAMBLE} {}", answers.next().unwrap().unwrap())).is_solved());
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn all_lists_every_shortest_solution() {
    assert_eq!(run(&["solve", "--all", "R2 L2 U2 D2"], "").stdout, "U2 D2 R2 L2\nR2 L2 U2 D2\n");
    assert_eq!(run(&["solve", "--all"], "R2 L2 U2 D2\n").stdout, "U2 D2 R2 L2 | R2 L2 U2 D2\n");
}

#[test]
fn other_goals_are_reached() {
    let ran = run(&["solve", "--to", "checkerboard", SCRAMBLE], "");
    assert_eq!(after(&format!("{SCRAMBLE} {}", ran.stdout)), after("U2 D2 R2 L2 F2 B2"));
    assert_eq!(run(&["solve", "--to", "R U", "R"], "").stdout, "U\n");
    assert_eq!(run(&["solve", "--goal", "cross", "U F"], "").stdout, "F'\n");
    let top_only = format!("UUUUUUUUU{}", "?".repeat(45));
    assert_eq!(run(&["solve", "--to", &top_only, "D R"], "").stdout, "R'\n");
    let ran = run(&["solve", "--json", "--turns", "R,U", "F"], "");
    assert_eq!(ran.json()[0]["error"]["kind"], "unreachable");
    assert_eq!(run(&["solve", "--size", "4", "--turns", "R,U", "R"], "").status, 1);
}

#[test]
fn a_batch_resumes_from_wherever_its_output_was_cut() {
    let folder = TempDir::new().unwrap();
    let output = folder.path().join("answers");
    let input = format!("# cubes\nR U\nQ\n{}x\nF\n", random_lines(2));
    for format in [&[][..], &["--json"]] {
        let whole = run(&[&["solve"], format].concat(), &input).stdout;
        let args = [&["solve", "--resume", output.to_str().unwrap()], format].concat();
        for cut in
            [0, 3, whole.find('\n').unwrap() + 1, whole.len() / 2, whole.len() - 1, whole.len()]
        {
            fs::write(&output, &whole[..cut]).unwrap();
            let ran = run(&args, &input);
            assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
            assert_eq!(fs::read_to_string(&output).unwrap(), whole);
        }
    }
}

#[test]
fn the_benchmark_reports_on_seeded_cubes() {
    let report =
        || run(&["bench", "--json", "--count", "3", "--max-length", "21"], "").json().remove(0);
    let (first, second) = (report(), report());
    assert_eq!((&first["cubes"], &first["mean_length"]), (&3.into(), &second["mean_length"]));
    assert!(first["nodes"].as_u64().unwrap() > 0 && first.get("proof").is_none());
}

#[test]
fn the_benchmark_of_shortest_solutions_counts_the_proof_apart() {
    let scramble = "D2 F' R2 U L' B2 D R' F2 U' B L2";
    let report =
        run(&["bench", "--json", "--optimal", "--table=small", scramble], "").json().remove(0);
    let nodes = [&report["proof"], &report].map(|part| part["nodes"].as_u64().unwrap());
    assert!(0 < nodes[0] && nodes[0] <= nodes[1], "{report}");
}

#[test]
fn steps_say_where_they_are_built() {
    let ran = run(&["solve", "--goal", "xcross", "R U R' L' U L F U F' B U B' D"], "");
    assert!(ran.stderr.contains("this solves xcross-") && !ran.stdout.contains("xcross"));
    let scramble = "U2 D2 F2 B2 R";
    for (args, cubes, between) in
        [(&["--count=3", scramble][..], "", "\n"), (&["--count=3"], scramble, " | ")]
    {
        let ran = run(&[&["solve", "--goal=cross:all"], args].concat(), cubes);
        let answers = Vec::from_iter(ran.stdout.trim_end().split(between));
        assert_eq!(answers.len(), 3, "{ran:?}");
        for answer in answers {
            let (_, place) = answer.split_once(" // ").unwrap();
            let goal: Goal = place.parse().unwrap();
            assert!(!goal.has_choices());
            assert!(goal.is_met(&Cube::try_from(&after(&format!("{scramble} {answer}"))).unwrap()));
        }
    }
    assert_eq!(run(&["solve", "--goal=eo-all"], "R U\n").stdout, "// eo-fb\n");
    let ran = run(&["solve", "--json", "--goal", "cross:white"], "R\nx R\n");
    assert_eq!([&ran.json()[0]["goal"], &ran.json()[1]["goal"]], ["cross:U", "cross:B"]);
    let ran = run(&["solve", "--json", "--goal", "eo-all", "--count", "30", "R U F"], "");
    let answer = &ran.json()[0];
    assert_eq!(
        [&answer["solutions"], &answer["goals"]].map(|it| it.as_array().unwrap().len()),
        [30; 2]
    );
    assert_eq!(run(&["solve", "--goal", "dr-ur", "R"], "").status, 2);
}

#[test]
fn moves_on_the_inverse_read_back() {
    for side in ["--inverse", "--niss"] {
        let step = run(&["solve", "--goal", "dr", side, SCRAMBLE], "").stdout;
        let (normal, inverse) = step.split_once('^').unwrap_or((&step, "(U4)"));
        let skeleton = format!("{}' {SCRAMBLE} {normal}", inverse.trim());
        assert_eq!(run(&["solve", "--goal", "dr", &skeleton], "").stdout, "\n", "{step}");
    }
    let step = run(&["solve", "--goal", "eo", "--inverse", "F R U"], "").stdout;
    assert_eq!(step, "^(F)\n");
    assert_eq!(after(&step), after("F'"));
    assert_eq!(run(&["solve", "--niss", "R"], "").status, 2);
}

#[test]
fn a_list_without_end_is_streamed_until_its_reader_leaves() {
    let args = ["solve", "--goal", "eo", "--all", "--up-to", "30", SCRAMBLE];
    let mut child = process().args(args).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let streamed: Vec<String> = lines.take(100).collect();
    assert!(child.wait().unwrap().success());
    let counted = run(&[&args[..], &["--count", "100"]].concat(), "").stdout;
    assert_eq!(streamed, Vec::from_iter(counted.lines()));
    let ran = run(&["solve", "--json", "--goal", "eo", "--all", "--up-to", "1", SCRAMBLE], "");
    assert_eq!(ran.json()[0]["error"]["kind"], "too-short");
}
