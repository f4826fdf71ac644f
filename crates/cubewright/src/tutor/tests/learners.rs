//! Simulated learners, who line the top up by single turns, change their grip, and slip.

use super::{COURSES, after, cubes, tutor};
use crate::cube::{Face, Layers, Move, Random, Size, Stickers, rotations};
use crate::tutor::track::is_rotation;
use crate::tutor::{Lesson, Method, Review, Step};

const U: Move = Move::face(Face::U, 1);

/// Each step that turns a face, with the moves that lead to its start.
fn starts(lesson: &Lesson) -> impl Iterator<Item = (usize, &Step, Vec<Move>)> {
    let before = |index| lesson.steps[..index].iter().flat_map(|it: &Step| it.moves.to_vec());
    let steps = lesson.steps.iter().enumerate().filter(|(_, step)| step.stage != "hold");
    steps.map(move |(index, step)| (index, step, before(index).collect()))
}

/// The step that a learner is at, once it is checked that the moves left over do finish it.
fn step_after(lesson: &Lesson, made: &[Move]) -> Option<usize> {
    let Review::OnTrack { step, remaining, .. } = lesson.review(made) else { return None };
    let end = lesson.steps[step].facelets.after(&lesson.steps[step].moves);
    assert_eq!(lesson.start.after(made).after(&remaining), end, "{}", lesson.start);
    Some(step)
}

fn lessons(seed: u64, count: usize) -> impl Iterator<Item = Lesson> {
    COURSES.into_iter().flat_map(move |(method, size)| {
        cubes(size, seed).take(count).map(move |cube| tutor(method).lesson(&cube).unwrap())
    })
}

#[test]
fn a_turn_of_the_top_that_fits_the_step_before_is_part_of_this_one() {
    let cube = after("D2 F' U2 L2 B R2 F' D2 B2 U' L F2 R' B D' L' U F R2 U'");
    let lesson = tutor(Method::Beginner).lesson(&cube).unwrap();
    let (index, _, made) = starts(&lesson).find(|(index, ..)| *index == 14).unwrap();
    for turns in 1..=5 {
        assert_eq!(step_after(&lesson, &[made.clone(), vec![U; turns]].concat()), Some(index));
    }
}

#[test]
fn lining_up_by_single_turns_stays_in_the_step() {
    for lesson in lessons(20, 10) {
        for (index, step, mut made) in starts(&lesson) {
            let is_top_fixed = step.stage == "place-corners" && lesson.start.size() != Size::TWO;
            for _ in 0..3 {
                made.push(U);
                let at = step_after(&lesson, &made);
                if step.title == "Line up the top" && at != Some(index) {
                    let end = step.facelets.after(&step.moves);
                    let now = lesson.start.after(&made);
                    assert!(rotations().iter().any(|hold| now.after(hold) == end));
                    break;
                }
                assert_eq!(at, (!is_top_fixed).then_some(index), "{}: {index}", lesson.start);
            }
        }
    }
}

#[test]
fn a_learner_who_keeps_changing_grip_is_followed_step_by_step() {
    let mut random = Random::new(21);
    let big = Stickers::solved(Size::new(4).unwrap());
    let big = big.after(&crate::notation::parse("Rw U Fw' D2 Lw B Uw'", big.size()).unwrap());
    for lesson in lessons(21, 2).chain([tutor(Method::Beginner).lesson(&big).unwrap()]) {
        let mut made = Vec::new();
        let mut reached = 0;
        while let Review::OnTrack { step, remaining, .. } = lesson.review(&made) {
            assert!(step == reached || step == reached + 1, "{}: {step}", lesson.start);
            reached = step;
            // Makes the next turn on the face where it is now, and not by turning the cube back.
            let (hold, turns) =
                remaining.split_at(remaining.iter().take_while(|it| is_rotation(it)).count());
            let side = |turn: &Move| {
                hold.iter().rev().fold(turn.side(), |face, it| it.inverse().carries(face))
            };
            match turns.first() {
                Some(turn) => made.push(Move::new(side(turn), turn.layers(), turn.amount().into())),
                None => made.extend(hold),
            }
            if random.below(4) == 0 && reached > 0 {
                let before = step_after(&lesson, &made);
                made.push(Move::new(Face::ALL[random.below(6)], Layers::All, 1));
                assert_eq!(step_after(&lesson, &made), before, "{}", lesson.start);
            }
            assert!(made.len() < 3 * lesson.solution.len() + 9, "{} goes in circles", lesson.start);
            // Each review goes through all the moves so far, and a big cube has hundreds.
            if lesson.start.size() > Size::THREE && made.len() > 50 {
                assert!(reached > 1, "{reached}");
                return;
            }
        }
        assert!(lesson.start.after(&made).is_solved(), "{}", lesson.start);
    }
}

#[test]
fn a_slip_that_breaks_finished_work_is_never_praised_and_its_undoing_leads_back() {
    for lesson in lessons(22, 2).filter(|lesson| lesson.start.size() == Size::THREE) {
        for (index, step, right) in starts(&lesson).filter(|(_, step, _)| step.stage != "cross") {
            for face in [Face::R, Face::F, Face::D, Face::L, Face::B] {
                let made = [&right[..], &[Move::face(face, 1), U]].concat();
                let Review::Astray(recovery) = lesson.review(&made) else { continue };
                assert!(!recovery.reached_goal, "{}: {} {face}", lesson.start, step.title);
                let next = recovery.lesson.steps.iter().find(|it| it.stage != "hold").unwrap();
                assert!(recovery.should_undo || next.task.unit >= step.task.unit);
                assert_eq!(step_after(&lesson, &[&made, &recovery.undo[..]].concat()), Some(index));
            }
        }
    }
}

/// The learner follows another lesson for the same cube, as someone who picks other pieces does.
#[test]
fn a_learner_with_a_way_of_their_own_never_loses_a_finished_stage() {
    let mut praised = 0;
    for cube in cubes(Size::THREE, 23).take(12) {
        let own = tutor(Method::BeginnerShort).lesson(&cube).unwrap();
        let first = crate::tutor::First::Color(own.first);
        let mut lesson = tutor(Method::Beginner).first(first).lesson(&cube).unwrap();
        let (mut made, mut stages_done) = (Vec::new(), 0);
        for step in &own.steps {
            made.extend(step.moves.iter().copied());
            let Review::Astray(recovery) = lesson.review(&made) else { continue };
            let solves_piece = step.stage != "cross" && step.explanation.contains("is solved, at");
            assert!(recovery.reached_goal || !solves_piece, "{cube}: {}", step.title);
            if recovery.reached_goal {
                (lesson, made, praised) = (recovery.lesson, Vec::new(), praised + 1);
                let done = lesson.stages.iter().filter(|stage| stage.done).count();
                assert!(done >= stages_done, "{cube}: {}", step.title);
                stages_done = done;
            }
        }
        assert!(matches!(lesson.review(&made), Review::Solved));
    }
    assert!(praised > 50, "{praised}");
}

#[test]
fn a_top_that_is_turned_between_two_twists_leaves_the_earlier_stages_done() {
    for scramble in ["z2 (R' D' R D)2 U (D' R' D R)2", "z2 U"] {
        let lesson = tutor(Method::Beginner).lesson(&after(scramble)).unwrap();
        assert!(lesson.steps.iter().all(|step| step.stage == "twist-corners"), "{scramble}");
    }
}
