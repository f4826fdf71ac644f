mod views;

use super::*;
use crate::cube::slots::{CORNERS, EDGE_STICKERS, stickers_of};
use crate::cube::{Face, Move, Stickers, rotations};
use crate::scan::color::{blend, to_sample, to_shade};
use crate::scan::synthetic::{Dice, WESTERN};
use crate::scheme::Scheme;

const SIZES: [Size; 2] = [Size::TWO, Size::THREE];

/// The same face with the camera turned, so that it takes some clockwise turns to put right.
fn turned_back<T: Copy>(face: &[T], turns: usize) -> Vec<T> {
    let side = face.len().isqrt();
    let anticlockwise = |face: Vec<T>, _| {
        (0..face.len()).map(|at| face[at % side * side + side - 1 - at / side]).collect()
    };
    (0..turns).fold(face.to_vec(), anticlockwise)
}

/// Whether a scan shows a cube in its true colours, held any way.
fn shows(scan: &Scan, cube: &Stickers) -> bool {
    let seen = scan.stickers().colors().iter().map(|&face| &scan.scheme()[face]);
    let western = Scheme::WESTERN;
    rotations().iter().any(|rotation| {
        cube.after(rotation).colors().iter().map(|&face| &western[face]).eq(seen.clone())
    })
}

/// The one reading, or each of those that fit.
fn readings_of(outcome: Result<Scan, ScanError>) -> Vec<Scan> {
    match outcome {
        Err(ScanError::Ambiguous(scans)) => scans,
        outcome => vec![outcome.unwrap()],
    }
}

fn mirrored(faces: [Vec<Sample>; 6]) -> [Vec<Sample>; 6] {
    faces.map(|face| {
        face.chunks(face.len().isqrt()).flat_map(|row| row.iter().rev()).copied().collect()
    })
}

fn after(moves: &str) -> Stickers {
    Stickers::solved(Size::THREE).after(&crate::notation::parse(moves, Size::THREE).unwrap())
}

#[test]
fn clear_readings_give_the_cube_with_no_doubt() {
    let mut dice = Dice::new(1);
    for size in Size::all() {
        for cube in [Stickers::solved(size), dice.cube(size), dice.cube(size), dice.cube(size)] {
            let scan = resolve_faces(&dice.readings(&cube, WESTERN)).unwrap();
            assert_eq!((scan.stickers(), scan.scheme()), (&cube, &Scheme::WESTERN));
            assert!(scan.is_valid() && scan.uncertain().is_empty() && scan.notes().is_empty());
        }
    }
}

#[test]
fn any_colors_in_any_scheme_will_do() {
    let [_, red, green, yellow, _, blue] = WESTERN;
    let palette = [[28.0, 28.0, 30.0], [125.0, 45.0, 165.0], red, blue, yellow, green];
    let mut dice = Dice::new(2);
    let cube = dice.cube(Size::THREE);
    let scan = resolve_faces(&dice.readings(&cube, palette)).unwrap();
    assert_eq!(scan.stickers(), &cube);
    let names = Face::ALL.map(|face| scan.scheme()[face].name());
    assert_eq!(names, ["black", "purple", "red", "blue", "yellow", "green"]);

    let pocket = dice.cube(Size::TWO);
    let [u, r, f, d, l, b] = WESTERN;
    let scan = resolve_faces(&dice.readings(&pocket, [u, r, f, b, l, d])).unwrap();
    assert_eq!((scan.stickers(), scan.scheme()), (&pocket, &Scheme::JAPANESE));
}

#[test]
fn glare_on_many_stickers_is_seen_through() {
    let mut dice = Dice::new(3);
    for _ in 0..3 {
        let cube = dice.cube(Size::THREE);
        let mut readings = dice.readings(&cube, WESTERN).concat();
        for reading in &mut readings {
            *reading = to_sample(blend(to_shade(*reading), [230.0; 3], dice.between(0.0, 0.7)));
        }
        assert_eq!(resolve_readings(&readings).unwrap().stickers(), &cube);
    }
}

#[test]
fn a_hidden_sticker_is_worked_out_and_marked() {
    let mut dice = Dice::new(4);
    for (size, hidden) in [(Size::TWO, 5), (Size::THREE, 4), (Size::THREE, 19), (Size::THREE, 53)] {
        let cube = dice.cube(size);
        let mut readings = dice.readings(&cube, WESTERN).concat();
        readings[hidden] = [70, 40, 75];
        let scan = resolve_readings(&readings).unwrap();
        assert_eq!((scan.stickers(), scan.uncertain()), (&cube, &[hidden][..]));
    }
}

#[test]
fn a_big_cube_with_hidden_stickers_is_wrong_only_where_it_is_unsure() {
    let mut dice = Dice::new(12);
    for size in (0..6).flat_map(|_| Size::all().skip(2)) {
        let cube = dice.cube(size);
        let mut readings = dice.readings(&cube, WESTERN).concat();
        let hidden = [(); 5].map(|()| dice.below(size.stickers()));
        hidden.iter().for_each(|&at| readings[at] = [70, 40, 75]);
        let scans = readings_of(resolve_readings(&readings));
        let scan = &scans[0];
        assert!(scans.len() > 1 || scan.stickers() == &cube, "{scan:?}");
        let is_excused = |at| scan.stickers()[at] == cube[at] || scan.uncertain().contains(&at);
        assert!(scan.is_valid() && (0..size.stickers()).all(is_excused), "{scan:?}");
        assert!(scan.uncertain().len() < 12, "{scan:?}");
    }
}

#[test]
fn centers_that_legality_cannot_settle_are_ambiguous() {
    let (mut dice, size) = (Dice::new(13), Size::new(4).unwrap());
    let cube = Stickers::solved(size);
    let mut readings = dice.readings(&cube, WESTERN).concat();
    let [red, orange] = [Face::R, Face::L].map(|face| face.index() * size.area() + 5);
    (readings[red], readings[orange]) = ([70, 40, 75], [70, 40, 75]);
    let scans = readings_of(resolve_readings(&readings));
    assert!(scans.len() == 2 && scans.iter().any(|scan| scan.stickers() == &cube));
    assert!(scans.iter().all(|scan| scan.uncertain() == [red, orange]));
}

#[test]
fn a_tampered_cube_is_reported_as_it_is() {
    let mut dice = Dice::new(5);
    let [first, second, ..] = *EDGE_STICKERS;
    let twist = |size| {
        let [a, b, c] = stickers_of(size, CORNERS[0]);
        (size, vec![[a, b], [b, c]])
    };
    let swap = vec![[first[0], second[0]], [first[1], second[1]]];
    for (size, exchanges) in
        Size::all().map(twist).chain([(Size::THREE, vec![first]), (Size::THREE, swap)])
    {
        let mut cube = dice.cube(size);
        for [a, b] in exchanges {
            (cube[a], cube[b]) = (cube[b], cube[a]);
        }
        let scan = resolve_faces(&dice.readings(&cube, WESTERN)).unwrap();
        assert_eq!((scan.stickers(), scan.is_valid()), (&cube, false));
    }
}

#[test]
fn a_turned_photo_is_put_right_and_noted() {
    let mut dice = Dice::new(6);
    let cube = dice.cube(Size::THREE);
    let mut faces = dice.readings(&cube, WESTERN);
    faces[3] = turned_back(&faces[3], 1);
    let scan = resolve_faces(&faces).unwrap();
    assert_eq!(scan.stickers(), &cube);
    assert_eq!(scan.placements()[3], Some(Placement { photo: 3, turns: 1 }));
    assert_eq!(
        scan.notes(),
        ["took the fourth face given as the bottom, turned a quarter clockwise"]
    );
}

#[test]
fn photos_in_any_order_and_turn_give_the_cube() {
    let mut dice = Dice::new(7);
    for size in SIZES.repeat(2).into_iter().chain(Size::all()) {
        let cube = dice.cube(size);
        let mut faces = dice.readings(&cube, WESTERN).map(|face| turned_back(&face, dice.below(4)));
        (1..6).for_each(|last| faces.swap(last, dice.below(last + 1)));
        let scans = readings_of(resolve_faces(&faces));
        assert!(scans.iter().all(|scan| scan.is_valid() && !scan.notes().is_empty()));
        // The faces of a 2x2 often fit together in two ways, which no scanner can tell apart.
        assert!(scans.iter().any(|it| shows(it, &cube)) && (size == Size::TWO || scans.len() == 1));
    }
}

#[test]
fn the_legal_arrangement_of_a_pattern_is_found_among_its_look_alikes() {
    let mut superflip = Stickers::solved(Size::THREE);
    for [a, b] in *EDGE_STICKERS {
        (superflip[a], superflip[b]) = (superflip[b], superflip[a]);
    }
    let mut dice = Dice::new(11);
    for _ in 0..3 {
        let mut faces =
            dice.readings(&superflip, WESTERN).map(|face| turned_back(&face, dice.below(4)));
        faces.swap(1, 2);
        let scans = readings_of(resolve_faces(&faces));
        assert!(scans.len() > 1 || shows(&scans[0], &superflip));
    }
}

#[test]
fn faces_that_fit_in_two_ways_are_ambiguous() {
    // After U2 the sides can as well be upside down, in which case the move was D2.
    let moves = [Move::face(Face::U, 2)];
    let cube = Stickers::solved(Size::THREE).after(&moves);
    let mut faces = Dice::new(8).readings(&cube, WESTERN);
    faces[1] = turned_back(&faces[1], 1);
    let outcome = resolve_faces(&faces);
    assert_eq!(outcome.clone().unwrap_err().kind(), "ambiguous");
    let picked = |number| pick(outcome.clone(), NonZero::new(number).unwrap());
    assert!(shows(&picked(1).unwrap(), &cube) && shows(&picked(2).unwrap(), &after("D2")));
    assert_eq!(picked(9).unwrap_err().kind(), "no-such-reading");
}

#[test]
fn mirrored_photos_give_the_cube_itself() {
    let mut dice = Dice::new(14);
    for size in Size::all() {
        let cube = dice.cube(size);
        let mut faces = mirrored(dice.readings(&cube, WESTERN));
        let scan = resolve_faces(&faces).unwrap();
        assert_eq!((scan.stickers(), scan.scheme()), (&cube, &Scheme::WESTERN));
        assert!(scan.notes().len() == 1 && scan.notes()[0].contains("mirror"));

        // In another order, they could as well be plain photos of a cube with an odd scheme.
        faces.swap(2, 3);
        let scans = readings_of(resolve_faces(&faces));
        assert!(scans.len() > 1 && scans.iter().any(|scan| shows(scan, &cube)), "{scans:?}");
    }
}

#[test]
fn plain_photos_are_not_taken_for_mirrored_ones() {
    let mut dice = Dice::new(15);
    let ([u, r, f, d, l, b], cube) = (WESTERN, dice.cube(Size::THREE));
    let odd = resolve_faces(&dice.readings(&cube, [u, l, f, d, r, b])).unwrap();
    assert!(odd.stickers() == &cube && odd.notes().is_empty());
    for palette in [WESTERN, [u, r, f, b, l, d], [[28.0; 3], r, f, d, l, b]] {
        let mut faces = dice.readings(&cube, palette);
        faces.swap(1, 4);
        assert_eq!(resolve_faces(&faces).unwrap().stickers(), &cube);
    }
}

#[test]
fn a_last_layer_in_any_order_is_read_or_offered() {
    let mut dice = Dice::new(16);
    for (moves, is_clear) in [
        ("R U R' U' R' F R2 U' R' U' R U R' F'", true),
        ("M2 U M2 U2 M2 U M2", false),
        ("R U' R U R U R U' R' U' R2", false),
    ] {
        let cube = after(moves);
        for _ in 0..4 {
            let mut faces = dice.readings(&cube, WESTERN);
            (1..6).for_each(|last| faces.swap(last, dice.below(last + 1)));
            let scans = readings_of(resolve_faces(&faces));
            assert!(scans.iter().any(|scan| shows(scan, &cube)), "{moves}: {scans:?}");
            assert!(scans.len() == 1 || !is_clear, "{moves}: {scans:?}");
        }
    }
}

#[test]
fn the_same_face_twice_is_refused() {
    let mut dice = Dice::new(9);
    for cube in [dice.cube(Size::TWO), dice.cube(Size::THREE), dice.cube(Size::THREE)] {
        let mut faces = dice.readings(&cube, WESTERN);
        faces[4] = turned_back(&dice.readings(&cube, WESTERN)[1], 1);
        assert!(same_face(&faces[1], &faces[4]) && !same_face(&faces[1], &faces[2]));
        assert_eq!(resolve_faces(&faces), Err(ScanError::SameFace(1, 4)));
    }
    let mut faces = dice.readings(&Stickers::solved(Size::THREE), WESTERN);
    faces[4] = faces[1].clone();
    assert_eq!(resolve_faces(&faces), Err(ScanError::SameFace(1, 4)));
}

#[test]
fn nonsense_is_never_a_confident_cube() {
    let mut dice = Dice::new(10);
    for size in Size::all() {
        let noise: Vec<Sample> =
            (0..size.stickers()).map(|_| [(); 3].map(|()| dice.below(256) as u8)).collect();
        let six_cubes = Face::ALL.map(|face| {
            let cube = dice.cube(size);
            dice.readings(&cube, WESTERN)[face.index()].clone()
        });
        for readings in [noise, six_cubes.concat(), vec![[0; 3]; size.stickers()]] {
            let scan = resolve_readings(&readings);
            assert!(scan.as_ref().map_or(true, |scan| scan.uncertain().len() > 1), "{scan:?}");
        }
    }
}

#[test]
fn wrong_counts_are_named() {
    for count in [0, 53, 95] {
        assert_eq!(resolve_readings(&vec![[0; 3]; count]), Err(ScanError::Count(count)));
    }
    let faces = [4, 9, 9, 9, 9, 9].map(|count| vec![[0; 3]; count]);
    assert_eq!(resolve_faces(&faces), Err(ScanError::MixedSizes(0, 1)));
}
