mod audit;
mod big;
mod big_follower;
mod blind;
mod cases;
mod centerless;
mod follower;
mod learners;
mod own;
mod picture_cube;
mod pictures;
mod review;

use std::collections::BTreeSet;

use audit::audit;

use super::*;
use crate::cube::slots::CORNERS;
use crate::cube::{Cube, Face, Layers, Random, rotations};
use crate::notation::{in_words, parse};
use crate::solve::Limits;
use crate::solve::goal::{Goal, Turns};

fn after(moves: &str) -> Stickers {
    Stickers::solved(Size::THREE).after(&parse(moves, Size::THREE).unwrap())
}

fn tutor(method: Method) -> Tutor {
    Tutor::new(&Scheme::WESTERN).method(method)
}

/// Seeded cubes, held every way.
fn cubes(size: Size, seed: u64) -> impl Iterator<Item = Stickers> {
    let of_size = move |cube: Cube| {
        let (whole, mut stickers) = (cube.stickers(), Stickers::solved(size));
        for faces in CORNERS {
            let [to, from] = [size, Size::THREE].map(|s| crate::cube::slots::stickers_of(s, faces));
            (0..3).for_each(|side| stickers[to[side]] = whole[from[side]]);
        }
        if size == Size::TWO { stickers } else { whole }
    };
    let holds = rotations().iter().cycle();
    Random::new(seed).cubes().map(of_size).zip(holds).map(|(cube, hold)| cube.after(hold))
}

const COURSES: [(Method, Size); 6] = [
    (Method::Beginner, Size::THREE),
    (Method::Beginner, Size::TWO),
    (Method::BeginnerShort, Size::THREE),
    (Method::Cfop, Size::THREE),
    (Method::CfopTwoLook, Size::THREE),
    (Method::BeginnerShort, Size::TWO),
];

/// What some lessons come to.
#[derive(Debug)]
struct Census {
    moves: f64,
    rotations: f64,
    algorithms: usize,
}

/// Audits the lessons for some cubes, and gives their means.
fn census(method: Method, size: Size, count: usize) -> Census {
    let (mut moves, mut rotations, mut names) = (0, 0, BTreeSet::new());
    for cube in cubes(size, 1).take(count) {
        let lesson = tutor(method).lesson(&cube).unwrap();
        assert!(audit(&lesson, &cube, &Scheme::WESTERN) >= lesson.steps.len());
        moves += lesson.length;
        rotations += lesson.solution.iter().filter(|step| step.layers() == Layers::All).count();
        names.extend(lesson.steps.iter().filter_map(|step| step.algorithm));
    }
    let [moves, rotations] = [moves, rotations].map(|sum| sum as f64 / count as f64);
    Census { moves, rotations, algorithms: names.len() }
}

#[test]
fn beginner_lessons_hold_and_have_little_to_remember() {
    let census = census(Method::Beginner, Size::THREE, 2_000);
    assert!(census.moves <= 165.0 && census.algorithms == 7, "{census:?}");
}

#[test]
fn short_beginner_lessons_hold() {
    let census = census(Method::BeginnerShort, Size::THREE, 2_500);
    assert!(census.moves <= 105.0 && census.algorithms == 10, "{census:?}");
}

#[test]
fn cfop_lessons_hold_and_seldom_turn_the_whole_cube() {
    let census = census(Method::Cfop, Size::THREE, 1_000);
    assert!(census.moves <= 56.0 && census.rotations <= 2.0, "{census:?}");
}

#[test]
fn two_look_lessons_hold() {
    assert_eq!(census(Method::CfopTwoLook, Size::THREE, 2_500).algorithms, 41 + 16);
}

#[test]
fn pocket_lessons_hold() {
    assert_eq!(census(Method::Beginner, Size::TWO, 2_000).algorithms, 3);
    assert_eq!(census(Method::BeginnerShort, Size::TWO, 2_500).algorithms, 6);
}

#[test]
fn a_lesson_says_why_it_skips_a_stage_and_why_it_does_not_begin_with_white() {
    let lesson = tutor(Method::Beginner).lesson(&after("R U R' U R U2 R' U")).unwrap();
    let text: String = lesson.steps.iter().map(|step| &step.explanation[..]).collect();
    assert!(text.contains("The first colour is yellow, because that side is started already."));
    for cube in cubes(Size::THREE, 7).take(100) {
        let lesson = tutor(Method::Beginner).lesson(&cube).unwrap();
        let text: String = lesson.steps.iter().map(|step| &step.explanation[..]).collect();
        for Stage { id, title, done } in lesson.stages {
            let is_skipped = !done && lesson.steps.iter().all(|step| step.stage != id);
            assert_eq!(text.contains(&format!("({title}) is skipped")), is_skipped, "{cube}");
        }
    }
}

#[test]
fn asking_only_for_the_next_step_leads_to_a_solved_cube() {
    for (method, size) in COURSES {
        for (mut cube, first) in cubes(size, 2).take(12).zip([First::Auto, First::Best].repeat(6)) {
            let tutor = tutor(method).first(first);
            let mut steps_left = 2 * tutor.lesson(&cube).unwrap().steps.len();
            while !cube.is_solved() {
                let lesson = tutor.lesson(&cube).unwrap();
                audit(&lesson, &cube, &Scheme::WESTERN);
                let next = lesson.next_only();
                let [step] = &next.steps[..] else { panic!("{next:?}") };
                let color = Scheme::WESTERN[cube[step.pieces[0].stickers[0]]].name().to_owned();
                assert!(step.stage != "hold" && step.pieces[0].name.starts_with(&color));
                cube.apply(&next.solution);
                steps_left = steps_left.checked_sub(1).expect("the hints go in circles");
            }
        }
    }
}

#[test]
fn a_half_solved_cube_is_picked_up_on_whichever_face_was_started() {
    for (method, size) in COURSES {
        for (cube, color) in cubes(size, 3).zip(Face::ALL) {
            let begun = tutor(method).first(First::Color(color)).lesson(&cube).unwrap();
            let is_later = |step: &&Step| !["hold", begun.stages[0].id].contains(&step.stage);
            for (step, hold) in begun.steps.iter().filter(is_later).zip(rotations().iter().rev()) {
                let lesson = tutor(method).lesson(&step.facelets.after(hold)).unwrap();
                let resumed = lesson.steps.iter().find(|step| step.stage != "hold").unwrap();
                // If only twists are left after it, lining up is part of the last stage.
                let is_lining_up = step.title == "Line up the top";
                assert_eq!(tutor(method).lesson(&step.facelets).unwrap().first, color);
                assert!(resumed.stage == step.stage || is_lining_up, "{}", step.facelets);
            }
        }
    }
}

#[test]
fn a_cross_that_is_only_out_of_line_is_kept() {
    let lesson =
        tutor(Method::BeginnerShort).lesson(&after("R U R' L U L' F U F' B U B' D")).unwrap();
    assert_eq!(lesson.first, Face::D);
    assert_eq!((lesson.steps[0].stage, lesson.steps[1].stage), ("cross", "first-corners"));
}

#[test]
fn the_first_color_is_white_unless_another_is_chosen_or_better() {
    let white_in_front =
        Scheme::new([2, 1, 0, 3, 4, 5].map(|i| Scheme::WESTERN.colors()[i].clone()));
    let scheme = white_in_front.unwrap();
    for cube in cubes(Size::THREE, 4).take(4) {
        let with = |first| Tutor::new(&scheme).method(Method::Cfop).first(first).lesson(&cube);
        let lessons = Face::ALL.map(|color| with(First::Color(color)).unwrap());
        assert_eq!(lessons.each_ref().map(|lesson| lesson.first), Face::ALL);
        assert_eq!(with(First::Auto).unwrap().first, Face::F);
        let least = lessons.iter().map(|lesson| lesson.length).min();
        assert_eq!(Some(with(First::Best).unwrap().length), least);
        audit(&lessons[0], &cube, &scheme);
    }
}

#[test]
fn the_cfop_cross_is_a_shortest_one() {
    let cross: Goal = "cross".parse().unwrap();
    for cube in cubes(Size::THREE, 5).take(24) {
        let lesson = tutor(Method::Cfop).lesson(&cube).unwrap();
        let step = lesson.steps.iter().find(|step| step.stage == "cross").unwrap();
        let held = Cube::try_from(&step.facelets).unwrap();
        let shortest = cross.shortest(&held, Turns::ALL, &Limits::new()).unwrap();
        assert_eq!(step.moves.len(), shortest.length());
    }
}

/// The learner makes each move that the Hold, Pattern and Moves paragraphs spell, and no other.
#[test]
fn the_text_alone_leads_to_a_solved_cube_and_explains_each_move_once() {
    for (method, size) in COURSES {
        for mut cube in cubes(size, 6).take(24) {
            let lesson = tutor(method).lesson(&cube).unwrap();
            let paragraphs = || lesson.steps.iter().flat_map(|step| &step.paragraphs);
            for Paragraph { topic, text, .. } in paragraphs() {
                let orders = match topic {
                    Topic::Hold | Topic::Pattern => text.split(['(', ')']).nth(1).unwrap_or(""),
                    Topic::Moves => text.split_once("algorithm").map_or(&text[..], |(_, o)| o),
                    _ => continue,
                };
                for word in orders.split([' ', ',', '.']) {
                    let moves = parse(word, size).unwrap_or_default();
                    if moves.len() == 1 && moves.to_string() == word {
                        cube.apply(&moves);
                        let meaning = format!("{word} means {}.", in_words(moves[0]));
                        assert_eq!(paragraphs().filter(|p| p.text == meaning).count(), 1);
                    }
                }
            }
            assert!(cube.is_solved());
        }
    }
}

#[test]
fn a_tutor_that_speaks_in_words_spells_out_every_move() {
    let lesson = tutor(Method::BeginnerShort).in_words(true).lesson(&after("z2 R U' R'")).unwrap();
    let text = &lesson.steps[0].explanation;
    assert!(text.contains("3. R': turn the right face anticlockwise"), "{text}");
}

#[test]
fn a_step_grays_out_what_does_not_matter_yet() {
    let lesson = tutor(Method::BeginnerShort).lesson(&after("R U F L D B R2 U2 F2")).unwrap();
    let first_of = |id| lesson.steps.iter().find(|step| step.stage == id).unwrap();
    // The centers and one edge; the first layer and one edge; the whole cube.
    assert_eq!(first_of("cross").ignored.len(), 54 - 6 - 2);
    assert!(first_of("second-layer").ignored.len() <= 54 - 6 - 20 - 2);
    assert!(lesson.steps.iter().all(|s| s.highlighted().iter().any(|i| !s.ignored.contains(i))));
    let step = first_of("cross");
    assert_eq!(step.highlighted_after(), [25, 28], "the edge ends at the bottom-front");
}

#[test]
fn the_summary_says_how_far_the_cube_is() {
    let lesson = tutor(Method::CfopTwoLook).lesson(&after("z2 R U R' L U L'")).unwrap();
    assert_eq!(
        lesson.summary,
        "Stage 2 of 4: First two layers (F2L), with 2 of 4 pairs solved. The first colour is white."
    );
    assert_eq!(Vec::from_iter(lesson.stages.iter().map(|s| s.done)), [true, false, false, false]);
    let solved = tutor(Method::BeginnerShort).lesson(&after("x")).unwrap();
    assert!(solved.steps.is_empty() && solved.stages.iter().all(|stage| stage.done));
}

#[test]
fn a_cube_with_no_lesson_is_refused() {
    let refusal = |method, stickers| tutor(method).lesson(&stickers).unwrap_err();
    assert_eq!(refusal(Method::Cfop, Stickers::solved(Size::TWO)), TutorError::NeedsEdges);
    for size in Size::all() {
        let mut stickers = Stickers::solved(size);
        stickers[0] = Face::R;
        assert_eq!(refusal(Method::BeginnerShort, stickers).kind(), "illegal-cube");
    }
}

#[test]
fn a_lesson_cut_down_to_its_hold_still_has_a_next_step() {
    let cube = Random::new(1).cube().stickers();
    let mut lesson = tutor(Method::BeginnerShort).lesson(&cube).unwrap();
    lesson.steps.truncate(1);
    assert_eq!(lesson.next_only().steps[0].stage, "hold");
}
