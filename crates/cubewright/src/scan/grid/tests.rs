use image::{RgbImage, imageops};

use crate::cube::{Face, Size};
use crate::scan::resolve_faces;
use crate::scan::synthetic::{Body, Dice, Shot, WESTERN, clutter, frame, letters};

const BODIES: [Body; 3] = [Body::Black, Body::White, Body::Stickerless];

/// A plain shot from straight ahead.
fn square_on(body: Body, dice: &mut Dice) -> Shot {
    let (center, glare) = ([160.0, 120.0], ([0.0; 2], 0.0));
    let shot = Shot::random(body, dice);
    Shot { center, reach: 60.0, tilt: [0.0; 3], light: [1.0; 3], glare, has_logo: false, ..shot }
}

#[test]
fn a_face_is_read_on_any_body_in_any_light_and_at_a_tilt() {
    let mut dice = Dice::new(1);
    for body in BODIES {
        for size in [Size::TWO, Size::THREE].repeat(8) {
            let (cube, shot) = (dice.cube(size), Shot::random(body, &mut dice));
            let grid = frame(&shot.take(cube.face(Face::F), &mut dice)).find_grid();
            let colors = grid.as_ref().map(|grid| grid.colors.clone());
            assert_eq!(colors, Some(letters(cube.face(Face::F))), "{shot:?} {grid:?}");
        }
    }
}

#[test]
fn six_photos_give_the_cube() {
    let mut dice = Dice::new(2);
    for body in BODIES {
        let cube = dice.cube(Size::THREE);
        let faces = Face::ALL.map(|face| {
            let picture = Shot::random(body, &mut dice).take(cube.face(face), &mut dice);
            frame(&picture).find_grid().unwrap().samples
        });
        assert_eq!(resolve_faces(&faces).unwrap().stickers(), &cube, "{body:?}");
    }
}

#[test]
fn a_solved_stickerless_face_is_found_by_its_seams() {
    let mut dice = Dice::new(3);
    for face in Face::ALL {
        let picture = Shot::random(Body::Stickerless, &mut dice).take(&[face; 9], &mut dice);
        assert_eq!(frame(&picture).find_grid().map(|grid| grid.colors), Some(letters(&[face; 9])));
    }
}

#[test]
fn the_outline_runs_clockwise_round_the_face() {
    let mut dice = Dice::new(4);
    let cube = dice.cube(Size::THREE);
    let picture = square_on(Body::Black, &mut dice).take(cube.face(Face::U), &mut dice);
    let enlarged = imageops::resize(&picture, 1280, 960, imageops::Triangle);
    let corners = [[100.0, 60.0], [220.0, 60.0], [220.0, 180.0], [100.0, 180.0]];
    for picture in [picture, enlarged] {
        let outline = frame(&picture).find_grid().unwrap().outline();
        for ([x, y], [true_x, true_y]) in outline.into_iter().zip(corners) {
            assert!((x * 320.0 - true_x).hypot(y * 240.0 - true_y) < 2.0, "{outline:?}");
        }
    }
}

#[test]
fn overexposed_yellow_is_told_from_white_by_its_fringe() {
    let mut dice = Dice::new(5);
    let face = [Face::U, Face::D, Face::D, Face::U];
    let mut picture = square_on(Body::Black, &mut dice).take(&face, &mut dice);
    // Each channel of a sensor catches some of the others' light, so even blue reaches the top.
    for pixel in picture.pixels_mut() {
        let stray = pixel.0.iter().map(|&channel| channel / 5).sum::<u8>();
        pixel.0 = pixel.0.map(|channel| channel.saturating_add(stray).saturating_mul(2));
    }
    assert_eq!(picture.get_pixel(190, 90).0, [255; 3]);
    let grid = frame(&picture).find_grid().unwrap();
    assert_eq!(grid.colors(), "WYYW");
}

#[test]
fn a_finger_on_one_sticker_does_not_hide_the_face() {
    let mut dice = Dice::new(8);
    let cube = dice.cube(Size::THREE);
    let mut picture = square_on(Body::Black, &mut dice).take(cube.face(Face::F), &mut dice);
    let finger = RgbImage::from_pixel(122, 30, image::Rgb([190, 135, 115]));
    imageops::replace(&mut picture, &finger, 0, 55);
    let grid = frame(&picture).find_grid().unwrap();
    assert_eq!(grid.colors()[1..], letters(cube.face(Face::F))[1..]);
    assert!(grid.uncertain().contains(&0));
}

#[test]
fn a_fingertip_across_a_seam_does_not_hide_the_face() {
    let mut dice = Dice::new(12);
    let cube = dice.cube(Size::THREE);
    let mut picture = square_on(Body::Black, &mut dice).take(cube.face(Face::F), &mut dice);
    let finger = RgbImage::from_pixel(36, 78, image::Rgb([190, 135, 115]));
    imageops::replace(&mut picture, &finger, 122, 0);
    let grid = frame(&picture).find_grid().unwrap();
    assert_eq!(grid.colors()[2..], letters(cube.face(Face::F))[2..]);
}

#[test]
fn a_logo_on_a_moving_center_is_looked_past() {
    let mut dice = Dice::new(16);
    let mut face = dice.cube(Size::new(4).unwrap()).face(Face::F).to_vec();
    face[5] = Face::U;
    let mut picture = square_on(Body::Black, &mut dice).take(&face, &mut dice);
    imageops::replace(&mut picture, &RgbImage::from_pixel(10, 10, [20, 40, 150].into()), 140, 100);
    assert_eq!(frame(&picture).find_grid().unwrap().colors(), letters(&face));
}

#[test]
fn clutter_is_no_cube() {
    let mut dice = Dice::new(6);
    for dimensions in [[320, 240]; 20].into_iter().chain([[1, 1], [2, 900], [3, 3], [5000, 1]]) {
        assert_eq!(frame(&clutter(dimensions, &mut dice)).find_grid(), None, "{dimensions:?}");
    }
}

#[test]
fn six_photos_give_a_big_cube_of_any_size() {
    let mut dice = Dice::new(13);
    for (size, body) in Size::all().skip(2).zip(BODIES.into_iter().cycle()) {
        let cube = dice.cube(size);
        let faces = Face::ALL.map(|face| {
            let shot =
                Shot { center: [160.0, 120.0], reach: 75.0, ..Shot::random(body, &mut dice) };
            let grid = frame(&shot.take(cube.face(face), &mut dice)).find_grid();
            grid.unwrap_or_else(|| panic!("{size} {shot:?}")).samples
        });
        assert_eq!(resolve_faces(&faces).unwrap().stickers(), &cube, "{body:?}");
    }
}

#[test]
fn part_of_a_face_is_not_taken_for_a_smaller_cube() {
    let mut dice = Dice::new(7);
    for (size, body) in Size::all().skip(1).flat_map(|size| BODIES.map(|body| (size, body))) {
        let shot = Shot { reach: 80.0, ..square_on(body, &mut dice) };
        let picture = shot.take(dice.cube(size).face(Face::F), &mut dice);
        let pitch = 160.0 / size.get() as f32;
        for lost in [[0.6, -2.0], [1.2, -2.0], [0.6, 0.6], [1.0, 1.0], [0.6, 1.0]] {
            let [width, height] = [240.0 - lost[0] * pitch, 200.0 - lost[1] * pitch];
            let part = imageops::crop_imm(&picture, 0, 0, width as u32, height as u32).to_image();
            assert_eq!(frame(&part).find_grid(), None, "{size} {body:?} {lost:?}");
        }
    }
}

#[test]
fn a_face_with_bars_over_a_row_and_a_column_is_not_a_smaller_cube() {
    let mut dice = Dice::new(17);
    for (size, body) in Size::all().skip(1).zip(BODIES.into_iter().cycle()) {
        let shot = Shot { reach: 70.0, ..square_on(body, &mut dice) };
        let whole = shot.take(dice.cube(size).face(Face::F), &mut dice);
        let (pitch, last) = (140 / size.get() as u32, size.get() as u32 - 1);
        for (row, column, shade) in [(0, 0, [190, 135, 115]), (last, 0, [128; 3]), (2, 2, [20; 3])]
        {
            let mut picture = whole.clone();
            let at = |line: u32| i64::from(140 * line / (last + 1));
            let bar = |width, height| RgbImage::from_pixel(width, height, shade.into());
            imageops::replace(&mut picture, &bar(320, pitch), 0, 50 + at(row));
            imageops::replace(&mut picture, &bar(pitch, 240), 90 + at(column), 0);
            let found = frame(&picture).find_grid().map(|grid| grid.size);
            assert!(found.is_none_or(|found| found == size), "{size} {body:?} {row} {column}");
        }
    }
}

#[test]
fn a_face_larger_than_a_7x7_is_no_cube() {
    let mut dice = Dice::new(14);
    for (side, body) in [8, 9, 13].into_iter().zip(BODIES) {
        let face = Vec::from_iter((0..side * side).map(|_| Face::ALL[dice.below(6)]));
        let shot = Shot { reach: 100.0, ..square_on(body, &mut dice) };
        assert_eq!(frame(&shot.take(&face, &mut dice)).find_grid(), None, "{side}");
    }
}

#[test]
fn a_photo_that_is_cropped_to_the_face_is_read() {
    let mut dice = Dice::new(15);
    for size in Size::all() {
        let cube = dice.cube(size);
        let picture = square_on(Body::Black, &mut dice).take(cube.face(Face::F), &mut dice);
        let cropped = imageops::crop_imm(&picture, 99, 59, 122, 122).to_image();
        let grid = frame(&cropped).find_grid();
        assert_eq!(grid.map(|grid| grid.colors), Some(letters(cube.face(Face::F))));
    }
}

#[test]
fn a_3x3_that_leaves_the_photo_is_not_a_2x2() {
    let mut dice = Dice::new(9);
    for body in [Body::Black, Body::Stickerless].repeat(10) {
        let (cube, mut shot) = (dice.cube(Size::THREE), Shot::random(body, &mut dice));
        shot.center[0] = shot.reach * dice.between(0.2, 0.4);
        shot.tilt = shot.tilt.map(|angle| angle / 3.0);
        let grid = frame(&shot.take(cube.face(Face::F), &mut dice)).find_grid();
        assert_ne!(grid.map(|grid| grid.size), Some(Size::TWO), "{shot:?}");
    }
}

#[test]
fn a_2x2_near_the_rim_of_the_photo_is_found() {
    let mut dice = Dice::new(10);
    for body in BODIES.repeat(2) {
        let cube = dice.cube(Size::TWO);
        let shot = Shot { center: [85.0, 120.0], ..square_on(body, &mut dice) };
        let grid = frame(&shot.take(cube.face(Face::F), &mut dice)).find_grid();
        assert_eq!(grid.map(|grid| grid.colors), Some(letters(cube.face(Face::F))), "{shot:?}");
    }
}

#[test]
fn colors_that_mislead_alone_are_told_apart_side_by_side() {
    let mut dice = Dice::new(11);
    let (brick, apricot) = ([170.0, 66.0, 48.0], [225.0, 130.0, 60.0]);
    let (teal, royal) = ([14.0, 100.0, 128.0], [18.0, 58.0, 195.0]);
    let palette = [WESTERN[0], brick, teal, WESTERN[3], apricot, royal];
    for face in [[Face::R, Face::L, Face::L, Face::D], [Face::F, Face::B, Face::B, Face::F]] {
        let picture = Shot { palette, ..square_on(Body::Black, &mut dice) }.take(&face, &mut dice);
        assert_eq!(frame(&picture).find_grid().unwrap().colors, letters(&face));
    }
}

#[test]
fn a_grid_that_is_drawn_on_paper_is_no_cube() {
    let is_line = |at: u32, across: u32| {
        at % 50 < 2 && (50..202).contains(&at) && (50..202).contains(&across)
    };
    let ink = |x, y| image::Rgb([if is_line(x, y) || is_line(y, x) { 30 } else { 235 }; 3]);
    assert_eq!(frame(&RgbImage::from_fn(320, 240, ink)).find_cube(None), None);
}
