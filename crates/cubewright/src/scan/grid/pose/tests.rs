use image::{RgbImage, imageops};

use crate::cube::{Face, Size, Stickers};
use crate::scan::View;
use crate::scan::synthetic::{Body, Dice, Shot, corner_of, frame, letters};

const BODIES: [Body; 3] = [Body::Black, Body::White, Body::Stickerless];

fn picture(shot: &Shot, cube: &Stickers, dice: &mut Dice) -> RgbImage {
    shot.take_faces(&corner_of(cube).each_ref().map(Vec::as_slice), dice)
}

fn colors(view: &View) -> Vec<String> {
    view.faces().iter().map(|face| face.colors().to_owned()).collect()
}

/// Whether a view has the three faces of the picture, clockwise from any of them.
fn shows(view: Option<&View>, cube: &Stickers) -> bool {
    let truth = corner_of(cube).map(|face| letters(&face));
    let from = |first: usize| [0, 1, 2].map(|nth| truth[(first + nth) % 3].clone());
    view.is_some_and(|view| (0..3).any(|first| colors(view) == from(first)))
}

#[test]
fn three_faces_are_read_on_any_size_and_body_and_any_way_up() {
    let mut dice = Dice::new(1);
    for (size, body) in Size::all().flat_map(|size| BODIES.map(|body| (size, body))) {
        let (cube, mut shot) = (dice.cube(size), Shot::corner_on(body, &mut dice));
        if size.get() > 4 {
            (shot.dimensions, shot.center, shot.reach) = ([400, 400], [200.0; 2], 100.0);
        }
        let view = frame(&picture(&shot, &cube, &mut dice)).find_cube(None);
        assert!(shows(view.as_ref(), &cube), "{size} {shot:?} {view:?}");
    }
}

#[test]
fn a_solved_stickerless_cube_and_a_stretched_photo_are_read() {
    let mut dice = Dice::new(2);
    for (cube, width) in [(Stickers::solved(Size::THREE), 320), (dice.cube(Size::THREE), 480)] {
        let picture = picture(&Shot::corner_on(Body::Stickerless, &mut dice), &cube, &mut dice);
        let view =
            frame(&imageops::resize(&picture, width, 240, imageops::Triangle)).find_cube(None);
        assert!(shows(view.as_ref(), &cube), "{view:?}");
    }
}

#[test]
fn two_faces_are_the_first_two_of_a_corner() {
    let mut dice = Dice::new(3);
    for size in [Size::TWO, Size::THREE] {
        let cube = dice.cube(size);
        let shot = Shot { tilt: [0.0, -0.7, 0.1], ..Shot::corner_on(Body::Black, &mut dice) };
        let view = frame(&picture(&shot, &cube, &mut dice)).find_cube(None).unwrap();
        let [front, left, _] = corner_of(&cube).map(|face| letters(&face));
        // From the other end of their edge, each face has its rows for columns.
        let from_below = |face: &str, at: &dyn Fn(usize, usize) -> usize| -> String {
            let side = size.get();
            (0..size.area()).map(|it| face.as_bytes()[at(it / side, it % side)] as char).collect()
        };
        let (side, last) = (size.get(), size.get() - 1);
        let other = [
            from_below(&left, &|row, column| column * side + last - row),
            from_below(&front, &|row, column| (last - column) * side + row),
        ];
        assert!(colors(&view) == [front, left] || colors(&view) == other, "{view:?}");
    }
}

#[test]
fn a_turning_cube_is_followed_and_another_is_found_afresh() {
    let mut dice = Dice::new(4);
    let (cube, mut shot) = (dice.cube(Size::THREE), Shot::corner_on(Body::Black, &mut dice));
    let mut view = None;
    for cube in [&cube, &cube, &cube, &dice.cube(Size::new(4).unwrap()), &dice.cube(Size::TWO)] {
        (shot.tilt[2], shot.center[0]) = (shot.tilt[2] + 0.3, shot.center[0] + 8.0);
        view = frame(&picture(&shot, cube, &mut dice)).find_cube(view.as_ref());
        assert!(shows(view.as_ref(), cube), "{view:?}");
    }
}

#[test]
fn the_corner_of_a_cube_that_fills_the_photo_is_no_smaller_cube() {
    let mut dice = Dice::new(5);
    for (size, reach) in [(3, 120.0), (3, 150.0), (4, 120.0), (5, 140.0)] {
        let cube = dice.cube(Size::new(size).unwrap());
        let shot = Shot { reach, ..Shot::corner_on(Body::Black, &mut dice) };
        let view = frame(&picture(&shot, &cube, &mut dice)).find_cube(None);
        assert!(view.as_ref().is_none_or(|view| view.size() == cube.size()), "{size} {view:?}");
    }
}

#[test]
fn a_finger_makes_its_sticker_uncertain() {
    let mut dice = Dice::new(6);
    let cube = dice.cube(Size::THREE);
    let mut picture = picture(&Shot::corner_on(Body::Black, &mut dice), &cube, &mut dice);
    let [near, _, far, _] = frame(&picture).find_cube(None).unwrap().faces()[0].outline();
    let [x, y] =
        [(0, 320.0), (1, 240.0)].map(|(at, side)| side * (0.12 * near[at] + 0.88 * far[at]));
    for (column, row, pixel) in picture.enumerate_pixels_mut() {
        if (column as f32 - x).hypot(row as f32 - y) < 20.0 {
            pixel.0 = [205, 140, 110];
        }
    }
    let view = frame(&picture).find_cube(None).unwrap();
    let is_marked =
        |face: &crate::scan::Grid| face.spoilt().contains(&8) && face.uncertain().contains(&8);
    assert_eq!((view.faces().len(), view.faces().iter().any(is_marked)), (3, true), "{view:?}");
}

#[test]
fn nothing_is_sure_on_a_block_whose_pieces_no_cube_has() {
    let mut dice = Dice::new(7);
    let face = [Face::R, Face::F, Face::U, Face::F, Face::B, Face::D, Face::U, Face::L, Face::B];
    let picture = Shot::corner_on(Body::Black, &mut dice).take_faces(&[&face[..]; 3], &mut dice);
    let view = frame(&picture).find_cube(None).unwrap();
    assert_eq!(Vec::from_iter(view.faces().iter().map(|face| face.uncertain().len())), [9; 3]);
}
