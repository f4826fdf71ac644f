//! `cubewright scan`. The library's own tests have the hard pictures; these are plain ones.

use std::fs;

use image::{Rgb, RgbImage};
use serde_json::json;
use tempfile::TempDir;

use crate::{Ran, cubewright, run};

/// The cube after `R U`, and the same in the colours of [`shade`].
const CUBE: &str = "UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB";
const IN_COLORS: &str = "BBBBBBWWWBYYRRRRRRRRRWWGWWGGGYGGYGGYWWGOOOOOOOOOBYYBYY";

const PHOTOS: [&str; 6] = ["U.jpg", "R.png", "F.webp", "D.jpg", "L.png", "B.webp"];

/// The colours of a cube that is held with blue on top and white in front.
fn shade(letter: char) -> [u8; 3] {
    match letter {
        'U' => [20, 75, 190],
        'R' => [195, 25, 35],
        'F' => [220, 222, 225],
        'D' => [25, 160, 75],
        'L' => [240, 110, 25],
        _ => [228, 210, 40],
    }
}

fn photo(face: &str) -> RgbImage {
    let (side, letters) = (face.len().isqrt() as u32, face.as_bytes());
    RgbImage::from_fn(200, 200, |x, y| {
        let [column, row] = [x, y].map(|at| (at / 40).wrapping_sub(1));
        Rgb(match (column < side && row < side, [x, y].map(|at| (3..37).contains(&(at % 40)))) {
            (true, [true, true]) => shade(letters[(row * side + column) as usize].into()),
            (true, _) => [15; 3],
            (false, _) => [140, 120, 100],
        })
    })
}

/// A folder with [`PHOTOS`] of a 3x3.
pub fn album(facelets: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (face, name) in PHOTOS.iter().enumerate() {
        photo(&facelets[9 * face..][..9]).save(folder.path().join(name)).unwrap();
    }
    folder
}

fn scan_in(folder: &TempDir, flags: &[&str], files: &[&str]) -> Ran {
    Ran::of(cubewright(&["scan"]).args(flags).args(files).current_dir(folder))
}

fn readings(facelets: &str) -> Vec<[u8; 3]> {
    facelets.chars().map(shade).collect()
}

#[test]
fn six_photos_pipe_into_other_commands_in_their_own_colors() {
    let scanned = scan_in(&album(CUBE), &[], &PHOTOS);
    assert_eq!((scanned.status, scanned.stdout.trim(), &*scanned.stderr), (0, IN_COLORS, ""));
    assert_eq!(run(&["check", "--json"], &scanned.stdout).json()[0]["facelets"], CUBE);
}

#[test]
fn photos_out_of_order_are_placed_and_the_user_is_told() {
    let (folder, mut files) = (album(CUBE), PHOTOS);
    files.swap(2, 5);
    assert!(scan_in(&folder, &[], &files).stderr.contains("took B.webp as the back"));
    let answer = &scan_in(&folder, &["--json"], &files).json()[0];
    assert_eq!((&answer["facelets"], &answer["size"]), (&json!(CUBE), &json!(3)));
    assert_eq!(answer["placements"][2], json!({ "photo": 5, "turns": 0 }));
}

#[test]
fn one_face_gives_its_colors() {
    let folder = album(CUBE);
    assert_eq!(scan_in(&folder, &["--face"], &["F.webp"]).stdout, "RRRWWGWWG\n");
    assert_eq!(
        scan_in(&folder, &["--json", "--face"], &["U.jpg"]).json()[0]["colors"],
        "BBBBBBWWW"
    );
    let mut hidden = photo(&CUBE[18..27]);
    image::imageops::replace(
        &mut hidden,
        &RgbImage::from_pixel(34, 34, Rgb([120, 50, 170])),
        43,
        43,
    );
    hidden.save(folder.path().join("hidden.png")).unwrap();
    assert_eq!(scan_in(&folder, &["--face"], &["hidden.png"]).stdout, "?RRWWGWWG\n");
}

#[test]
fn a_bad_photo_is_named_with_its_cause() {
    let folder = album(CUBE);
    photo("").save(folder.path().join("wall.png")).unwrap();
    photo("URFD").save(folder.path().join("pocket.png")).unwrap();
    fs::write(folder.path().join("notes.jpg"), "no picture").unwrap();
    fs::copy(folder.path().join("F.webp"), folder.path().join("again.webp")).unwrap();
    for (file, kind, words) in [
        ("wall.png", "no-cube", "wall.png: no whole face"),
        ("pocket.png", "mixed-sizes", "pocket.png shows a 2x2, but U.jpg shows a 3x3"),
        ("notes.jpg", "unreadable-image", "notes.jpg: this is not a JPEG"),
        ("again.webp", "same-face", "F.webp and again.webp show the same face"),
        ("lost.jpg", "io", "cannot read lost.jpg"),
    ] {
        let ran = scan_in(&folder, &["--json"], &[&PHOTOS[..4], &[file]].concat());
        let answer = &ran.json()[0];
        assert_eq!((ran.status, &answer["error"]["kind"]), (1, &json!(kind)));
        assert!(answer["error"]["message"].as_str().unwrap().contains(words), "{answer}");
        assert_eq!(answer["files"].as_array().unwrap().last(), Some(&json!(file)));
    }
    let both = scan_in(&folder, &[], &[&PHOTOS[..4], &["lost.jpg", "notes.jpg"]].concat());
    assert!(both.stderr.contains("lost.jpg") && both.stderr.contains("notes.jpg"));
    let spare = scan_in(&folder, &[], &[&PHOTOS[..], &["wall.png"]].concat());
    assert_eq!((spare.status, spare.stdout.trim()), (0, IN_COLORS));
    assert!(
        spare.stderr.contains("left out wall.png") && spare.stderr.contains("blue centre on top")
    );
}

#[test]
fn too_few_photos_are_told_what_to_add() {
    let folder = album(CUBE);
    let ran = scan_in(&folder, &[], &PHOTOS[..4]);
    assert!(
        ran.status == 1 && ran.stderr.contains("show the sides with the yellow and orange centres")
    );
    let answer = &scan_in(&folder, &["--json", "--corner"], &["F.webp"]).json()[0];
    assert_eq!(answer["error"]["kind"], "no-corner");
}

#[test]
fn an_overruled_reading_is_pointed_out() {
    let mut readings = readings(CUBE);
    readings[19] = shade('L');
    let ran = run(&["scan", "--readings", "-"], &json!(readings).to_string());
    assert_eq!((ran.status, ran.stdout.trim()), (0, IN_COLORS));
    assert_eq!(ran.stderr, "note: not plain to see, so worked out: front row 1 column 2 (red)\n");
}

#[test]
fn two_cubes_that_fit_are_refused_until_one_is_picked() {
    // After U2 with one side upside down, the other three could be instead, and the move D2.
    let cube = "UUUUUUUUURRRRRRLLLBBBFFFFFFDDDDDDDDDRRRLLLLLLFFFBBBBBB";
    let scan = |flags: &[&str]| {
        run(&[&["scan", "--readings=-"], flags].concat(), &json!(readings(cube)).to_string())
    };
    let (plain, answer) = (scan(&[]), scan(&["--json"]).json().remove(0));
    assert_eq!(
        (plain.status, &*plain.stdout, &answer["error"]["kind"]),
        (1, "", &json!("ambiguous"))
    );
    let picked = ["--pick=1", "--pick=2"].map(|pick| scan(&[pick]).stdout);
    let pairs = picked[0].chars().zip(picked[1].chars()).enumerate();
    let differing = Vec::from_iter(pairs.filter(|(_, (a, b))| a != b).map(|(at, _)| at));
    assert_eq!((differing.len(), &answer["uncertain"]), (24, &json!(differing)));
    for (letters, reading) in picked.iter().zip(answer["readings"].as_array().unwrap()) {
        assert!(plain.stderr.contains(letters.trim()) && plain.stderr.contains("--pick"));
        assert_eq!(run(&["show", "--json"], letters).json()[0]["facelets"], reading["facelets"]);
    }
}

#[test]
fn a_twisted_corner_is_reported_and_not_mended() {
    let mut readings = readings(CUBE);
    readings.swap(8, 9);
    readings.swap(9, 20);
    let ran = run(&["scan", "--json", "--readings", "-"], &json!(readings).to_string());
    let answer = &ran.json()[0];
    assert_eq!((ran.status, &answer["valid"]), (1, &json!(false)));
    assert_eq!((&answer["faults"][0]["kind"], &answer["uncertain"]), (&json!("twist"), &json!([])));
}

#[test]
fn bad_readings_and_wrong_usage_are_refused() {
    let complaint = |text: &str| run(&["scan", "--readings", "-"], text).stderr;
    assert!(complaint("[[1, 2, 3]]").contains("a 2x2 has 24 stickers"));
    assert!(complaint("[[1, 2, 3], [4, 5]]").contains("reading 2"));
    assert!(complaint(&" ".repeat((1 << 20) + 1)).contains("1 MiB"));
    for args in [
        &["scan"][..],
        &["scan", "--layout=ULFRBD", "U.jpg"],
        &["scan", "U.jpg", "--face", "R.jpg"],
    ] {
        assert_eq!(run(args, "").status, 2, "{args:?}");
    }
}

#[test]
fn a_layout_gives_the_order_of_readings_and_of_photos() {
    let order = [0, 4, 2, 1, 5, 3];
    let listed = readings(&order.map(|face| &CUBE[9 * face..][..9]).concat());
    let keyed = serde_json::Map::from_iter(
        (1..).map(|n| format!("{n}")).zip(listed.iter().map(|c| json!(c))),
    );
    let sensed = run(&["scan", "--layout=ULFRBD", "--readings=-"], &json!(keyed).to_string());
    let seen = scan_in(&album(CUBE), &["--layout=ULFRBD"], &order.map(|face| PHOTOS[face]));
    for ran in [sensed, seen] {
        assert_eq!((ran.stdout.trim(), &*ran.stderr), (IN_COLORS, ""));
    }
}
