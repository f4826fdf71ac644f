//! Views of several faces, as photos and from a camera.

use serde_json::json;

use super::*;
use crate::scan::synthetic::letters;

/// A corner and the one opposite, and a tour in which each hold shares two faces with the last.
const PAIR: [&str; 2] = ["", "x2 y'"];
const TOUR: [&str; 8] = ["", "y", "y2", "y'", "z2 y2", "z2 y'", "z2", "z2 y"];

/// The outlines of the front, the top and the right, from the corner where they meet.
const CORNER_ON: [[[f32; 2]; 4]; 3] = [
    [[0.55, 0.4], [0.55, 0.8], [0.2, 0.7], [0.2, 0.3]],
    [[0.55, 0.4], [0.2, 0.3], [0.45, 0.1], [0.8, 0.2]],
    [[0.55, 0.4], [0.8, 0.2], [0.8, 0.6], [0.55, 0.8]],
];
const SQUARE_ON: [[[f32; 2]; 4]; 2] = [
    [[0.7, 0.3], [0.7, 0.8], [0.2, 0.8], [0.2, 0.3]],
    [[0.7, 0.3], [0.2, 0.3], [0.2, 0.2], [0.7, 0.2]],
];

fn held(cube: &Stickers, hold: &str) -> Stickers {
    cube.after(&crate::notation::parse(hold, cube.size()).unwrap())
}

/// The first so many of the front, the top and the right, each in a light of its own.
fn view(cube: &Stickers, outlines: &[[[f32; 2]; 4]], dice: &mut Dice) -> View {
    let readings = dice.readings(cube, WESTERN);
    let grid = |((face, turns), outline): ((Face, usize), _)| {
        let turns = if outlines.len() == 1 { 0 } else { turns };
        json!({
            "size": cube.size(),
            "outline": outline,
            "samples": turned_back(&readings[face.index()], turns),
            "colors": letters(&turned_back(cube.face(face), turns)),
            "uncertain": [],
            "spoilt": [],
        })
    };
    let faces = [(Face::F, 1), (Face::U, 2), (Face::R, 0)].into_iter().zip(outlines).map(grid);
    serde_json::from_value(json!({ "faces": Vec::from_iter(faces) })).unwrap()
}

fn corners(cube: &Stickers, holds: &[&str], dice: &mut Dice) -> Vec<Option<View>> {
    holds.iter().map(|hold| Some(view(&held(cube, hold), &CORNER_ON, dice))).collect()
}

fn refusal(views: &[Option<View>]) -> (&'static str, String) {
    let error = resolve_views(views).unwrap_err();
    (error.kind(), error.describe(&["a", "b", "c", "d"]))
}

#[test]
fn two_opposite_corners_give_the_cube_as_the_first_shows_it() {
    let mut dice = Dice::new(1);
    for (size, far) in Size::all().zip(["x2 y'", "x2 y' x y", "x2 y2 x'"].into_iter().cycle()) {
        let cube = dice.cube(size);
        let scan = resolve_views(&corners(&cube, &["", far], &mut dice)).unwrap();
        assert_eq!((scan.stickers(), scan.scheme()), (&cube, &Scheme::WESTERN));
        assert!(scan.is_valid() && scan.uncertain().is_empty() && scan.notes().is_empty());
        assert_eq!(scan.placements()[2], Some(Placement { photo: 0, turns: 0 }));
    }
}

#[test]
fn the_hold_is_told_by_centers_or_by_a_corner() {
    let mut dice = Dice::new(2);
    let mut hold = |size| {
        let cube = held(&Stickers::solved(size), "x");
        resolve_views(&corners(&cube, &TOUR, &mut dice)).unwrap().hold().to_owned()
    };
    assert!(hold(Size::THREE).contains("green centre on top and the yellow centre facing you"));
    assert!(hold(Size::TWO).contains("green, yellow and red corner"));
}

#[test]
fn five_sides_are_enough_only_if_they_fix_the_sixth() {
    let (mut dice, mut fixed) = (Dice::new(3), 0);
    for size in [Size::THREE; 5].into_iter().chain(Size::all().take(3)) {
        let cube = dice.cube(size);
        match resolve_views(&corners(&cube, &["", "y2"], &mut dice)) {
            Ok(scan) => {
                assert!(
                    scan.stickers() == &cube && scan.notes()[0].contains("bottom was not seen")
                );
                assert!(scan.placements()[3].is_none() && scan.uncertain().len() == size.area());
                fixed += 1;
            }
            Err(error) => assert_eq!(error.kind(), "unseen-side"),
        }
    }
    assert!((4..8).contains(&fixed), "{fixed}");
}

#[test]
fn what_is_missing_is_named() {
    let mut dice = Dice::new(4);
    let (odd, even) = (dice.cube(Size::THREE), dice.cube(Size::new(4).unwrap()));
    for (cube, holds, kind, words) in [
        (&odd, &["", "y"][..], "unseen-side", "the sides with the yellow and orange centres"),
        (&even, &["", "y"], "unseen-side", "the sides that are underneath and at the back in b"),
        (&even, &["", "y2"], "unseen-side", "the side that is underneath in b"),
        (&odd, &[""], "unseen-side", "the three sides that are hidden in a"),
        (&odd, &["", "x y"], "same-face", "a and b show the same faces"),
    ] {
        let (found, message) = refusal(&corners(cube, holds, &mut dice));
        assert!(found == kind && message.contains(words), "{found}: {message}");
    }
    assert_eq!(refusal(&[None]).0, "no-cube");
    assert_eq!(refusal(&vec![None; MAX_PICTURES + 1]).0, "too-large");
}

#[test]
fn stray_pictures_are_left_out_only_if_the_rest_are_enough() {
    let mut dice = Dice::new(5);
    let [cube, other, small] = [Size::THREE, Size::THREE, Size::TWO].map(|size| dice.cube(size));
    let strays = [corners(&other, &[""], &mut dice), vec![None], corners(&small, &[""], &mut dice)];
    let views = [strays.concat(), corners(&cube, &TOUR, &mut dice)].concat();
    let scan = resolve_views(&views).unwrap().with_photo_names(["a", "b", "c"]);
    assert!(scan.stickers() == &cube && scan.notes().len() == 3, "{scan:?}");
    assert!(
        scan.notes().iter().zip(["a", "b", "c"]).all(|(note, name)| note[9..].starts_with(name))
    );
    let error = resolve_views(&[None, views[3].clone()]).unwrap_err();
    assert_eq!((error.kind(), error.photos()), ("no-cube", vec![0]));
}

#[test]
fn two_cubes_never_pass_for_one() {
    let mut dice = Dice::new(6);
    for size in SIZES {
        let (cube, other) = (dice.cube(size), dice.cube(size));
        let halves =
            [corners(&cube, &PAIR[..1], &mut dice), corners(&other, &PAIR[1..], &mut dice)];
        assert!(!resolve_views(&halves.concat()).is_ok_and(|scan| scan.is_valid()));
        let both = [corners(&cube, &PAIR, &mut dice), corners(&other, &PAIR, &mut dice)];
        assert!(!resolve_views(&both.concat()).is_ok_and(|scan| scan.is_valid()));
    }
    let before = dice.cube(Size::new(5).unwrap());
    let moved =
        [corners(&before, &TOUR, &mut dice), corners(&held(&before, "U"), &PAIR, &mut dice)];
    assert_eq!(refusal(&moved.concat()).0, "contradiction");
}

#[test]
fn a_twisted_corner_is_reported_from_two_corners() {
    let mut dice = Dice::new(7);
    let (mut cube, [a, b, c]) = (dice.cube(Size::THREE), stickers_of(Size::THREE, CORNERS[4]));
    (cube[a], cube[b], cube[c]) = (cube[b], cube[c], cube[a]);
    let scan = resolve_views(&corners(&cube, &PAIR, &mut dice)).unwrap();
    assert_eq!((scan.stickers(), scan.is_valid()), (&cube, false));
}

#[test]
fn mirrored_corners_are_not_taken_for_the_mirror_image() {
    let mut dice = Dice::new(8);
    let cube = dice.cube(Size::THREE);
    let flipped = |face: Face| {
        let shown = if face.axis() == 1 { face.opposite() } else { face };
        cube.face(shown).chunks(3).flat_map(|row| row.iter().rev().copied())
    };
    let image = Stickers::new(Face::ALL.into_iter().flat_map(flipped).collect()).unwrap();
    let scans = readings_of(resolve_views(&corners(&image, &PAIR, &mut dice)));
    assert!(scans[0].is_mirrored() && shows(&scans[0], &cube));
}

#[test]
fn square_on_photos_stay_in_order_when_a_second_face_shows() {
    let mut dice = Dice::new(9);
    for size in SIZES {
        let cube = dice.cube(size);
        let each = ["x'", "y", "", "x", "y'", "y2"].into_iter().zip([2, 1, 2, 1, 1, 2]);
        let views = each
            .map(|(hold, faces)| Some(view(&held(&cube, hold), &SQUARE_ON[..faces], &mut dice)));
        let scan = resolve_views(&Vec::from_iter(views)).unwrap();
        assert!(scan.stickers() == &cube && scan.notes().is_empty(), "{scan:?}");
    }
}

#[test]
fn lone_faces_complete_a_corner() {
    let mut dice = Dice::new(10);
    let cube = dice.cube(Size::new(4).unwrap());
    let mut views = corners(&cube, &[""], &mut dice);
    for hold in ["y2 z", "y", "x z2", "y'", "y2"] {
        views.push(Some(view(&held(&cube, hold), &SQUARE_ON[..1], &mut dice)));
    }
    assert_eq!(resolve_views(&views).unwrap().stickers(), &cube);
}

#[test]
fn a_turning_cube_fills_in_and_ends_despite_a_wrong_frame() {
    let mut dice = Dice::new(11);
    for size in Size::all().take(3) {
        let (cube, other) = (dice.cube(size), dice.cube(size));
        let first = follow(Vec::new(), Some(view(&cube, &CORNER_ON, &mut dice)));
        let shown = cube.colors().iter().enumerate();
        let shown = shown.map(|(at, &color)| (at < 3 * size.area()).then_some(color));
        assert_eq!((first.stickers, first.sides), (shown.collect(), 3));

        let mut progress = follow(first.kept, Some(view(&held(&cube, "y"), &CORNER_ON, &mut dice)));
        assert_eq!(progress.facing, Some(Facing { front: Face::R, top: Face::U }));
        assert_eq!(progress.wanted, Some(Face::D));
        assert_eq!(progress.hint, "Show the side that is now underneath.");

        progress = follow(progress.kept, Some(view(&other, &CORNER_ON[..2], &mut dice)));
        for hold in TOUR {
            if progress.cubes.is_empty() {
                progress =
                    follow(progress.kept, Some(view(&held(&cube, hold), &CORNER_ON, &mut dice)));
            }
        }
        assert!(progress.cubes.len() == 1 && shows(&progress.cubes[0], &cube), "{progress:?}");
    }
}

#[test]
fn a_long_wait_keeps_few_views_and_a_malformed_one_is_passed_over() {
    let mut dice = Dice::new(12);
    let cube = dice.cube(Size::THREE);
    let mut progress = follow(Vec::new(), serde_json::from_value(json!({ "faces": [] })).ok());
    assert_eq!((progress.sides, &*progress.hint), (0, "Hold the cube up to the camera."));
    for hold in ["", "y"].repeat(15) {
        progress = follow(progress.kept, Some(view(&held(&cube, hold), &CORNER_ON, &mut dice)));
        assert!(progress.kept.len() <= 6 && progress.cubes.is_empty());
    }
}
