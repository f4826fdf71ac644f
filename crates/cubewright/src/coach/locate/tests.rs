use super::slip::Slip;
use super::*;
use crate::cube::{Layers, Random, Size};

/// A mixed start, and a plan of block turns that solves it.
fn planned(size: Size, length: usize, random: &mut Random) -> (Stickers, Sequence) {
    let mut step = || {
        let layers = Layers::Range(1, 1 + random.below(size.get() / 2) as u8);
        Move::new(Face::ALL[random.below(6)], layers, 1 + random.below(3) as i32)
    };
    let plan: Sequence = (0..length).map(|_| step()).collect();
    (Stickers::solved(size).after(&plan.inverse()), plan)
}

fn showing(cube: &Stickers, faces: usize) -> Vec<Option<Face>> {
    let sticker = |(index, &color)| (index < faces * cube.size().area()).then_some(color);
    cube.colors().iter().enumerate().map(sticker).collect()
}

#[test]
fn people_who_slip_are_found_and_led_back() {
    let mut random = Random::new(1);
    for (layers, slips, people) in
        [(3, 0, 20), (3, 1, 40), (3, 2, 10), (2, 1, 10), (4, 1, 10), (7, 2, 2)]
    {
        let (size, mut found) = (Size::new(layers).unwrap(), 0);
        for _ in 0..people {
            let (start, plan) = planned(size, 24, &mut random);
            let places = [random.below(8), 8 + random.below(8)];
            let mut made = Vec::new();
            for at in 0..16 + random.below(4) {
                let all = Vec::from_iter(Slip::all(&plan, at, size));
                match places[..slips].contains(&at) {
                    true => made.extend(all[random.below(all.len())].moves(&plan)),
                    false => made.push(plan[at]),
                }
            }
            let cube = start.after(&made).after(&rotations()[random.below(24)]);
            match locate(&start, &plan, &showing(&cube, 3)) {
                Ok(place) => {
                    assert_eq!((place.stickers(), &start.after(place.made())), (&cube, &cube));
                    assert_eq!(cube.after(place.back()), start.after(&plan[..place.followed()]));
                    assert!(place.slips <= slips, "{}", place.story());
                    found += 1;
                }
                Err(error) => assert_eq!(error.kind(), "ambiguous"),
            }
        }
        assert!(10 * found >= 9 * people, "{found} of {people} on a {size} with {slips} slips");
    }
}

#[test]
fn each_slip_is_told_in_words() {
    let plan: Sequence = "R U2 F' D L B' R2 U".parse().unwrap();
    let start = Stickers::solved(Size::THREE)
        .after(&"L2 B D' F R2 U' B2 L' D F".parse::<Sequence>().unwrap());
    for (made, story) in [
        ("R U2 y", "You have made 2 of the 8 moves, and have not slipped."),
        (
            "R U F'",
            "At move 2 you turned the top face a quarter turn, and not half a turn, and then made one more move.",
        ),
        ("R U2 B'", "At move 3 you turned the back face in place of the front face."),
        (
            "R U2 L F'",
            "After move 2 you turned the left face (L), which was not planned, and then made one more move.",
        ),
        ("R U2 D L", "You left out move 3 (F'), and then made 2 more moves."),
        (
            "R y U2 F' D L B'",
            "Before move 2 you turned the whole cube in your hands (y), and then made 4 more moves.",
        ),
        (
            "R' U2 F' D' L",
            "At move 1 you turned the right face the wrong way, and at move 4 you turned the bottom face the wrong way, and then made one more move.",
        ),
    ] {
        let cube = start.after(&made.parse::<Sequence>().unwrap());
        let told = locate(&start, &plan, &showing(&cube, 3)).unwrap().story;
        // A change of grip about the axis of a turn is the same before it as after it.
        assert!(
            told == story || made.contains("y U2") && told.starts_with("Before move 3"),
            "{told}"
        );
    }
}

#[test]
fn too_little_in_sight_asks_for_a_face_and_a_strange_cube_is_lost() {
    let mut random = Random::new(2);
    let (start, plan) = planned(Size::THREE, 20, &mut random);
    let cube = start.after(&plan[..5]);
    let mut seen = vec![None; 54];
    let mut looks = 0;
    while let Err(LocateError::Ambiguous(face)) = locate(&start, &plan, &seen) {
        let places = 9 * face.index()..9 * face.index() + 9;
        assert!(seen[places.clone()].contains(&None));
        places.for_each(|place| seen[place] = Some(cube[place]));
        looks += 1;
    }
    assert!((1..=2).contains(&looks));
    assert_eq!(locate(&start, &plan, &seen).unwrap().stickers(), &cube);
    let stranger = random.stickers(Size::THREE);
    assert_eq!(locate(&start, &plan, &showing(&stranger, 3)), Err(LocateError::Lost));
    assert_eq!(locate(&start, &plan, &[None; 24]), Err(LocateError::OtherSize(54)));
}

#[test]
fn looks_in_any_holds_combine_and_the_same_look_again_adds_nothing() {
    let mut random = Random::new(3);
    for layers in [2, 3, 4] {
        let (size, mut found) = (Size::new(layers).unwrap(), 0);
        for _ in 0..10 {
            let (start, plan) = planned(size, 20, &mut random);
            let at = random.below(12);
            let made = [&plan[..at], &[plan[at].inverse()], &plan[at + 1..14]].concat();
            let cube = start.after(&made);
            let mut looks = Vec::new();
            while looks.len() < 12 {
                let look = showing(&cube.after(&rotations()[random.below(24)]), 1);
                let find =
                    |others: &[Look]| match search(&start, &plan, &look, others, Hold::AsMade) {
                        Ok(Finding::Place(place)) => Some(place),
                        outcome => outcome.map(|_| None).unwrap(),
                    };
                assert_eq!(find(&[look.clone(), look.clone()]), find(&[]));
                if let Some(place) = find(&looks) {
                    assert!(rotations().iter().any(|it| &cube.after(it) == place.stickers()));
                    assert_eq!(
                        place.stickers().after(place.back()),
                        start.after(&plan[..place.followed])
                    );
                    found += 1;
                    break;
                }
                looks.push(look);
            }
        }
        assert!(found >= 8, "{found} on a {size}");
    }
}

#[test]
fn a_picture_leaves_a_planned_turn_of_the_whole_cube_to_come() {
    let plan: Sequence = "R U F' y D L".parse().unwrap();
    let start = Random::new(4).stickers(Size::THREE);
    let look = showing(&start.after(&plan[..4]), 3);
    let Ok(Finding::Place(place)) = search(&start, &plan, &look, &[], Hold::AsMade) else {
        panic!()
    };
    assert_eq!(place.made()[..], plan[..3]);
}
