//! Whatever a command prints, pasted back in, is read as what it means or else refused.

use cubewright::cube::{Cube, Size, Stickers};
use cubewright::solve::goal::Goal;
use cubewright::solve::scramble::Scrambler;
use serde_json::json;

use crate::run;

const SEED: u64 = 20;
const FORMATS: [&str; 2] = ["", "--json"];

/// What a command prints, given as its words and then as arguments that have spaces in them.
fn printed(words: &str, more: &[&str]) -> String {
    let ran = run(&[&Vec::from_iter(words.split_whitespace()), more].concat(), "");
    assert_eq!(ran.status, 0, "{words}: {ran:?}");
    ran.stdout
}

/// The cubes that a text is read as, down a pipe and as an argument. `None` is a refusal.
fn readings(text: &str) -> [Option<Vec<Stickers>>; 2] {
    [run(&["show", "--facelets"], text), run(&["show", "--facelets", "--", text], "")].map(|ran| {
        assert!(ran.status <= 1, "{text}\n{ran:?}");
        (ran.status == 0).then(|| ran.stdout.lines().map(|it| it.parse().unwrap()).collect())
    })
}

/// A cube may be printed twice, as moves and as a net, and then be read twice.
#[track_caller]
fn assert_means(text: &str, meant: &[Stickers], must_be_read: bool) {
    for reading in readings(text) {
        let Some(mut cubes) = reading else {
            assert!(!must_be_read, "refused:\n{text}");
            continue;
        };
        cubes.dedup();
        assert_eq!(cubes, meant, "\n{text}");
    }
}

/// A scramble of each size, and its cube.
fn scrambled(size: Size) -> (String, Stickers) {
    let scramble = Scrambler::new(size, SEED).random_moves().next().unwrap();
    (scramble.moves().to_string(), scramble.stickers().clone())
}

#[test]
fn scrambles_are_their_cubes() {
    let sizes = Size::all().map(|size| format!("--size={}", size.get()));
    for flags in sizes.chain(["--fmc", "--size=4 --random-moves"].map(str::to_owned)) {
        let command = format!("scramble --seed={SEED} -n2 {flags}");
        let objects = printed(&command, &["--json"]);
        let objects: Vec<serde_json::Value> =
            objects.lines().map(|it| it.parse().unwrap()).collect();
        let field = |name| objects.iter().map(move |it| it[name].as_str().unwrap());
        let cubes = Vec::from_iter(field("facelets").map(|it| it.parse().unwrap()));
        assert_means(&Vec::from_iter(field("scramble")).join("\n"), &cubes, false);
        assert_means(field("scramble").next().unwrap(), &cubes[..1], true);
        assert_means(&objects[0].to_string(), &cubes[..1], false);
        if !flags.ends_with('4') {
            assert_means(&printed(&command, &["--show"]), &cubes, false);
        }
    }
}

#[test]
fn drawings_and_checks_are_their_cubes() {
    for size in Size::all() {
        let (_, cube) = scrambled(size);
        let (text, meant) = (cube.to_string(), [cube]);
        for command in ["show", "show --facelets", "show --scheme=japanese"] {
            let [piped, pasted] = readings(&printed(command, &[&text]));
            // Read in the usual colours, the Japanese ones have other letters.
            let is_alike = |cubes: &[Stickers]| match command.contains("japanese") {
                true => cubes.len() == 1 && have_one_pattern(&cubes[0], &meant[0]),
                false => cubes == meant,
            };
            assert!(is_alike(&piped.unwrap()) && is_alike(&pasted.unwrap()), "{command} {size}");
        }
        let views = ["show --view=detailed", "show --view=words", "show --highlight=0,5"];
        for command in views.into_iter().chain(["show --json", "check", "check --json"]) {
            assert_means(&printed(command, &[&text]), &meant, false);
        }
    }
    let (moves, cube) = scrambled(Size::THREE);
    assert_means(&printed("show --layout=net-tall", &[&moves]), &[cube], true);
}

fn have_one_pattern(one: &Stickers, other: &Stickers) -> bool {
    let pairs = one.colors().iter().zip(other.colors());
    std::collections::HashSet::<_>::from_iter(pairs).len() == 6
}

#[test]
fn a_step_after_its_scramble_has_reached_the_place_that_it_names() {
    let (scramble, _) = scrambled(Size::THREE);
    let held_otherwise = format!("{scramble} Rw Uw'");
    let questions = [
        ("eo-all --niss --count=8", &scramble),
        ("eo-all --inverse --all", &held_otherwise),
        ("cross:all --niss --count=4", &held_otherwise),
        ("first-block:all --count=3", &scramble),
        ("xcross --all", &scramble),
    ];
    for (flags, scramble) in questions {
        let steps = printed(&format!("solve --goal={flags}"), &[scramble]);
        for step in steps.lines() {
            let goal: Goal = step.split_once("// ").unwrap().1.parse().unwrap();
            for cubes in readings(&format!("{scramble} {step}")) {
                let [cube] = &cubes.expect(step)[..] else { panic!("{step}") };
                assert!(goal.is_met(&Cube::try_from(cube).unwrap()), "{flags}: {step}");
            }
        }
    }
}

#[test]
fn solutions_and_lessons_after_their_scrambles_leave_a_solved_cube() {
    let commands = ["solve", "solve --count=2 --metric=qtm", "teach --brief"];
    for (layers, commands) in [(2, &commands[..]), (3, &commands), (5, &commands[2..])] {
        let (scramble, cube) = scrambled(Size::new(layers).unwrap());
        for command in commands {
            let text = printed(command, &[&cube.to_string()]);
            let answers =
                if command.contains("count") { text.lines().collect() } else { vec![&*text] };
            for answer in answers {
                let size = format!("--size={layers}");
                let pasted = printed("show --facelets", &[&size, &format!("{scramble} {answer}")]);
                assert!(pasted.trim().parse::<Stickers>().unwrap().is_solved(), "{command}");
            }
        }
        // By itself, a lesson is one sequence on a cube of its size.
        let [brief, object] =
            FORMATS.map(|it| printed(&format!("teach --brief {it}"), &[&cube.to_string()]));
        let moves =
            object.parse::<serde_json::Value>().unwrap()["solution"].as_str().unwrap().to_owned();
        let meant = printed(&format!("show --facelets --size={layers} --moves"), &[&moves]);
        assert_means(&brief, &[meant.trim().parse().unwrap()], false);
    }
}

#[test]
fn rewritten_sequences_make_the_same_cube() {
    for size in Size::all() {
        let (moves, cube) = scrambled(size);
        for flags in ["--expand", "--simplify --no-rotations", "--analyse", "--json"] {
            let text = printed(&format!("alg --size={} {flags}", size.get()), &[&moves]);
            assert_means(&text, std::slice::from_ref(&cube), flags == "--expand");
        }
    }
}

#[test]
fn scans_are_their_cubes() {
    let shades = [
        [220, 222, 225],
        [195, 25, 35],
        [25, 160, 75],
        [228, 210, 40],
        [240, 110, 25],
        [20, 75, 190],
    ];
    for size in Size::all().take(3) {
        let (_, cube) = scrambled(size);
        let sensed = json!(Vec::from_iter(cube.colors().iter().map(|color| shades[color.index()])));
        for format in FORMATS {
            let args = Vec::from_iter(
                ["scan", "--readings=-", format].into_iter().filter(|it| !it.is_empty()),
            );
            let scanned = run(&args, &sensed.to_string()).stdout;
            assert_means(&scanned, std::slice::from_ref(&cube), format.is_empty());
        }
    }
}

#[test]
fn an_error_in_a_batch_stays_an_error_in_its_place() {
    for format in ["--facelets", "--json"] {
        let shown = run(&["show", format], "Q\nR U\nF Q\nD L\n").stdout;
        let again = run(&["show", "--json"], &shown).json();
        let are_errors = Vec::from_iter(again.iter().map(|it| it["error"].is_object()));
        assert_eq!(are_errors, [true, false, true, false], "{shown}");
    }
}
