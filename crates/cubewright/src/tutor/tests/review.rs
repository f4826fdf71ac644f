//! Following a learner through right and wrong moves.

use super::{COURSES, after, cubes, tutor};
use crate::cube::{Face, Move, Size};
use crate::notation::parse;
use crate::tutor::{Method, Recovery, Review};

fn review(scramble: &str, made: &str) -> Review {
    let lesson = tutor(Method::BeginnerShort).lesson(&after(scramble)).unwrap();
    lesson.review(&parse(made, Size::THREE).unwrap())
}

fn recovery(scramble: &str, made: &str) -> Recovery {
    match review(scramble, made) {
        Review::Astray(recovery) => *recovery,
        other => panic!("{other:?}"),
    }
}

/// The lesson for this is the long trigger, R U2 R' U' R U R'.
const ONE_CORNER: &str = "z2 R U' R' U R U2 R'";

#[test]
fn right_moves_and_halves_of_half_turns_are_on_track() {
    let cases =
        [("", "R U2 R' U' R U R'"), ("R U'", "U' R' U' R U R'"), ("R F F' U U R'", "U' R U R'")];
    for (made, expected) in cases {
        let Review::OnTrack { step: 0, remaining, .. } = review(ONE_CORNER, made) else { panic!() };
        assert_eq!(remaining.to_string(), expected);
    }
    assert!(matches!(review(ONE_CORNER, "R U2 R' U' R U R' y"), Review::Solved));
}

#[test]
fn the_end_of_a_single_step_is_on_track() {
    let lesson = tutor(Method::BeginnerShort).lesson(&after("R U F' D2 L B")).unwrap().next_only();
    let Review::OnTrack { step: 0, remaining, .. } = lesson.review(&lesson.solution) else {
        panic!()
    };
    assert!(remaining.is_empty());
}

#[test]
fn a_wrong_turn_is_told_with_what_it_broke() {
    let recovery = recovery(ONE_CORNER, "L L");
    assert_eq!(recovery.undo.to_string(), "L2");
    assert!(recovery.undo_is_shorter);
    assert_eq!(
        recovery.broken,
        ["white-red edge", "white-red-blue corner", "white-red-green corner"]
    );
    assert!(recovery.message.starts_with("That knocked the white-red edge, "), "{recovery:?}");
}

#[test]
fn many_broken_pieces_are_counted() {
    let recovery = recovery(ONE_CORNER, "D");
    assert_eq!(
        recovery.message,
        "That knocked 4 edges and 3 corners out of place. Undo it with D'."
    );
}

#[test]
fn a_change_of_hold_breaks_nothing() {
    for (made, expected) in [("R y", "y' U2 R' U' R U R'"), ("y F U2", "y' R' U' R U R'")] {
        let Review::OnTrack { step: 0, remaining, .. } = review(ONE_CORNER, made) else { panic!() };
        assert_eq!(remaining.to_string(), expected);
    }
}

#[test]
fn going_on_is_offered_when_it_is_shorter() {
    let recovery = recovery(ONE_CORNER, "L (F2 B2 R2 L2)40");
    assert!(!recovery.undo_is_shorter, "{recovery:?}");
    assert!(recovery.message.contains("Go on from here"));
}

#[test]
fn both_ways_on_lead_to_a_solved_cube() {
    for (method, size) in COURSES {
        for (round, cube) in cubes(size, 8).take(12).enumerate() {
            let lesson = tutor(method).lesson(&cube).unwrap();
            let right = &lesson.solution[..lesson.solution.len() * round / 12];
            let made = [right, &[Move::face(Face::B, 1), Move::face(Face::L, 2)]].concat();
            let Review::Astray(recovery) = lesson.review(&made) else { panic!("{cube}") };
            assert!(cube.after(&made).after(&recovery.lesson.solution).is_solved());
            assert_eq!(recovery.lesson.first, lesson.first);
            assert_eq!(recovery.undo_is_shorter, recovery.undo_length <= recovery.lesson.length);
            let undone = lesson.review(&[&made, &recovery.undo[..]].concat());
            assert!(matches!(undone, Review::OnTrack { .. }));
        }
    }
}

#[test]
fn hints_in_the_middle_of_a_step_tell_of_the_cube_as_it_is() {
    let Review::OnTrack { hints, .. } = review(ONE_CORNER, "R U2") else { panic!() };
    assert!(hints[0].contains("corner is at the top-front-left"), "{hints:?}");
    assert!(!hints[1].contains("is at"), "{hints:?}");
    assert_eq!(hints[2], "The moves that are left are R' U' R U R'.");
}

#[test]
fn a_goal_that_is_reached_by_other_moves_is_no_mistake() {
    // This solves the corner too, but leaves the middle layer to be mended.
    let own_way = "R U R' U' R U R' U' R U R'";
    for (made, reached) in [(own_way, true), ("R U R'", false)] {
        assert_eq!(recovery(ONE_CORNER, made).reached_goal, reached, "{made}");
    }
}

#[test]
fn any_way_to_put_the_first_color_down_ends_the_opening_step() {
    let mixed = "D2 F' R2 U B2 L' F U' R D' B L2 U2 F R' D B' U L F2";
    for (made, expected) in [("x2", 1), ("z z", 1), ("x x y", 1), ("z y", 0), ("y", 0)] {
        let Review::OnTrack { step, .. } = review(mixed, made) else { panic!("{made}") };
        assert_eq!(step, expected, "{made}");
    }
}

#[test]
fn a_lost_petal_is_told() {
    let lesson = tutor(Method::Beginner).lesson(&after("z2 F2 R2 B2 L2 U")).unwrap();
    let Review::Astray(recovery) = lesson.review(&[Move::face(Face::R, 1)]) else { panic!() };
    assert!(recovery.message.starts_with("That knocked a petal out"), "{}", recovery.message);
}
