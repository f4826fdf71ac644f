use crate::cube::legality::Slots;
use crate::cube::{Face, Random, Size, Stickers};
use crate::read::tests::{AFTER_R, mixed};
use crate::read::{Cause, Diagnosis, Partial, Reader};

fn check(typed: &Stickers) -> Diagnosis {
    Reader::new().check(&typed.to_string()).unwrap()
}

/// Expects the first repair to undo a slip on at least so many of 100 3x3s. A 2x2 has so few
/// stickers that a slip more often has a second explanation, so it is allowed five more misses.
fn assert_undone(percent: usize, slip: impl Fn(&mut Stickers, &mut Random)) {
    for (size, percent) in [(Size::TWO, percent - 5), (Size::THREE, percent)] {
        let mut random = Random::new(7);
        let is_undone = |_: &usize| {
            let truth = mixed(size, &mut random);
            let mut typed = truth.clone();
            slip(&mut typed, &mut random);
            let first = check(&typed).repairs().first().map(|r| r.reading().stickers().clone());
            first.unwrap_or(typed) == truth
        };
        let undone = (0..100).filter(is_undone).count();
        assert!(undone >= percent, "{undone} on the {size}");
    }
}

/// Enters a face again, with each sticker taken from the row and column that `source` gives.
fn reenter(cube: &mut Stickers, face: usize, source: fn(usize, usize, usize) -> (usize, usize)) {
    let (old, side) = (cube.face(Face::ALL[face]).to_vec(), cube.size().get());
    for index in 0..old.len() {
        let (row, column) = source(index / side, index % side, side - 1);
        cube[face * old.len() + index] = old[row * side + column];
    }
}

fn turn(cube: &mut Stickers, face: usize, random: &mut Random) {
    for _ in 0..=random.below(3) {
        reenter(cube, face, |row, column, last| (last - column, row));
    }
}

#[test]
fn one_wrong_sticker_is_undone() {
    assert_undone(97, |cube, random| {
        let index = random.below(cube.colors().len());
        cube[index] = Face::ALL[(cube[index].index() + 1 + random.below(5)) % 6];
    });
}

#[test]
fn turned_faces_are_undone() {
    assert_undone(97, |cube, random| turn(cube, random.below(6), random));
    assert_undone(97, |cube, random| (0..6).for_each(|face| turn(cube, face, random)));
}

#[test]
fn mirrored_faces_are_undone() {
    let mirror = |row, column, last| (row, last - column);
    // One mirrored face often changes so few stickers that another slip explains it as well.
    assert_undone(90, |cube, random| reenter(cube, random.below(6), mirror));
    assert_undone(97, |cube, _| (0..6).for_each(|face| reenter(cube, face, mirror)));
    assert_undone(97, |cube, _| (0..6).for_each(|face| reenter(cube, face, |r, c, _| (c, r))));
}

#[test]
fn exchanged_faces_are_offered() {
    let mut faces: Vec<&str> = AFTER_R.split(' ').collect();
    faces.swap(1, 2);
    let found = Reader::new().check(&faces.concat()).unwrap();
    let expected = "The right and front faces were entered in each other's places.";
    assert_eq!((found.repairs()[0].description(), found.cause()), (expected, Some(Cause::Typing)));
}

#[test]
fn two_swapped_stickers_are_among_the_repairs() {
    let mut random = Random::new(8);
    for _ in 0..40 {
        let truth = mixed(Size::THREE, &mut random);
        let corners = &Slots::of(Size::THREE).corners;
        let (one, other) = (corners[0][random.below(3)], corners[1 + random.below(7)][0]);
        let mut typed = truth.clone();
        (typed[one], typed[other]) = (truth[other], truth[one]);
        let found = check(&typed);
        assert!(typed == truth || found.repairs().iter().any(|r| *r.reading().stickers() == truth));
    }
}

#[test]
fn a_face_is_described_as_it_was_entered() {
    let first = |source| {
        let mut cube = mixed(Size::THREE, &mut Random::new(9));
        reenter(&mut cube, 2, source);
        check(&cube).repairs()[0].description().replace("The front face was entered ", "")
    };
    // After a clockwise turn, the first row is the first column, read upwards.
    assert_eq!(first(|row, column, last| (last - column, row)), "turned a quarter clockwise.");
    assert_eq!(first(|row, column, last| (last - row, column)), "mirrored top to bottom.");
    assert_eq!(first(|row, column, _| (column, row)), "by columns instead of rows.");
}

#[test]
fn a_twist_is_undone_by_hand_in_the_other_direction() {
    // The top sticker of the top-front-right corner goes to the right face, which is clockwise.
    let mut cube = Stickers::solved(Size::THREE);
    (cube[9], cube[20], cube[8]) = (Face::U, Face::R, Face::F);
    let found = check(&cube);
    assert!(found.faults()[0].message().contains("a repair chooses one"));
    let [repair] = found.repairs() else { panic!("{found:?}") };
    assert!(
        repair.description().starts_with("Twist the top-front-right corner a third of a turn anti")
    );
    assert!(repair.description().contains("It must be this corner"));
    assert!(repair.reading().stickers().is_solved());
}

#[test]
fn centre_caps_are_moved_back() {
    for (cube, other) in Random::new(10).cubes().zip([13, 22, 31, 40, 49]) {
        let mut typed = cube.stickers();
        (typed[4], typed[other]) = (typed[other], typed[4]);
        let found = check(&typed);
        assert_eq!(found.cause(), Some(Cause::Cube));
        assert_eq!(found.repairs()[0].reading().stickers(), &cube.stickers());
    }
}

#[test]
fn four_caps_moved_round_are_offered_for_a_parity_fault() {
    let truth = crate::read::Reader::new().read("R U").unwrap().stickers().clone();
    let mut typed = truth.clone();
    for (to, from) in [(13, 22), (22, 40), (40, 49), (49, 13)] {
        typed[to] = truth[from];
    }
    let found = crate::read::diagnose(&typed, &crate::scheme::Scheme::WESTERN);
    assert!(found.repairs()[0].description().starts_with("Exchange two"));
    let caps = found.repairs().last().unwrap();
    assert!(caps.description().starts_with("Move centre caps"));
    assert_eq!(caps.reading().stickers(), &truth);
}

fn big_sizes() -> impl Iterator<Item = Size> + Clone {
    (4..=7).map(|side| Size::new(side).unwrap())
}

/// The place of the true cube among the repairs of a typed one.
fn rank(truth: &Stickers, typed: &Stickers) -> Option<usize> {
    let found = crate::read::diagnose(typed, &crate::scheme::Scheme::WESTERN);
    found.repairs().iter().position(|repair| repair.reading().stickers() == truth)
}

#[test]
fn a_wrong_sticker_on_a_big_cube_is_located_and_among_the_repairs() {
    let mut random = Random::new(11);
    for size in big_sizes().cycle().take(120) {
        let (truth, index) = (mixed(size, &mut random), random.below(size.stickers()));
        let mut typed = truth.clone();
        typed[index] = Face::ALL[(truth[index].index() + 1 + random.below(5)) % 6];
        assert!(check(&typed).faults().iter().any(|fault| fault.stickers().contains(&index)));
        // A centre is one of five alike, and nothing shows which of them is wrong.
        assert!(rank(&truth, &typed).is_some(), "{typed}");
    }
}

#[test]
fn turned_faces_of_a_big_cube_are_undone() {
    let mut random = Random::new(12);
    for size in big_sizes().cycle().take(12) {
        let truth = mixed(size, &mut random);
        let mut typed = truth.clone();
        for face in 0..6 {
            turn(&mut typed, face, &mut random);
            assert_eq!(rank(&truth, &typed), Some(0), "{typed}");
        }
    }
}

#[test]
fn a_flipped_wing_is_named() {
    for size in big_sizes() {
        let mut cube = Stickers::solved(size);
        let [on_top, in_front] = [size.area() - 2, 2 * size.area() + size.get() - 2];
        (cube[on_top], cube[in_front]) = (Face::F, Face::U);
        let found = check(&cube);
        let expected = "The top-front edge piece in layer 2 from the right is the other way round.";
        assert_eq!(found.repairs()[0].description(), expected);
        assert!(found.repairs()[0].reading().stickers().is_solved());
    }
}

#[test]
fn the_painter_fills_in_a_big_cube_rightly_in_any_scheme() {
    let mut random = Random::new(13);
    for size in big_sizes() {
        // Yellow and blue change places, as on a Japanese cube.
        let japanese = [Face::U, Face::R, Face::F, Face::B, Face::L, Face::D];
        let mixed = mixed(size, &mut random);
        let truth = Vec::from_iter(mixed.colors().iter().map(|color| japanese[color.index()]));
        for painted in (0..size.stickers()).step_by(7).chain([size.stickers() - 1]) {
            let colors = (0..).zip(&truth).map(|(at, &color)| (at < painted).then_some(color));
            let partial = Partial::new(colors.collect(), crate::scheme::Scheme::WESTERN).unwrap();
            let filled = partial.filled().unwrap();
            assert_eq!(filled.faults(), []);
            assert!(filled.colors().iter().zip(&truth).all(|(c, &t)| c.is_none_or(|c| c == t)));
            assert!(painted + 1 < size.stickers() || !filled.colors().contains(&None));
        }
    }
}
