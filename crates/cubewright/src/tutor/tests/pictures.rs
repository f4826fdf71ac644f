//! Each picture of a sheet, against real cubes that look like it.

use super::{COURSES, tutor};
use crate::cube::pieces::total_orientation;
use crate::cube::{Cube, Face, Random, Size};
use crate::solve::goal::{Condition, Slot};
use crate::tutor::course::course;
use crate::tutor::drill::any_that_meets;
use crate::tutor::plan::{Action, first_that_fits};
use crate::tutor::reduction::parities;
use crate::tutor::sheet::upright;
use crate::tutor::{Diagram, Method, Sheet};

fn beginner(size: Size) -> Sheet {
    tutor(Method::Beginner).sheet(size).unwrap()
}

/// Some legal cubes that have every sticker which a picture shows.
fn lookalikes(diagram: &Diagram, size: Size) -> Vec<Cube> {
    let solved = upright(&tutor(Method::Beginner)).1;
    let is_drawn = |slot: Slot| slot.is_corner() || size == Size::THREE;
    let condition = Condition::new(|slot, piece| {
        !is_drawn(slot)
            || slot.shown(piece).all(|(face, home)| {
                let mark = char::from(diagram.facelets.as_bytes()[slot.sticker(size, face)]);
                Face::from_letter(mark).is_none_or(|color| color == solved.color(home))
            })
    });
    let mut random = Random::new(1);
    let is_legal =
        |cube: &Cube| total_orientation(&cube.corners, 3) == 0 && parities(cube) == [false; 2];
    (0..2_000)
        .filter_map(|_| any_that_meets(&condition, &mut random))
        .filter(is_legal)
        .take(20)
        .collect()
}

#[test]
fn a_real_cube_looks_like_each_goal_and_has_reached_it() {
    for (method, size) in COURSES {
        let sections = tutor(method).sheet(size).unwrap().sections;
        for (section, unit) in sections.iter().zip(course(method, size).unwrap()) {
            let cubes = lookalikes(section.diagram.as_ref().unwrap(), size);
            assert!(!cubes.is_empty(), "{method} {size}: {} is impossible", section.title);
            assert!(cubes.iter().all(|cube| unit.is_done(cube)), "{method}: {}", section.title);
        }
    }
}

#[test]
fn a_real_cube_looks_like_each_case_and_calls_for_it() {
    for (method, size) in COURSES {
        let sections = tutor(method).sheet(size).unwrap().sections;
        for case in sections.iter().flat_map(|section| &section.cases) {
            let (Some(diagram), Some(source)) = (&case.diagram, case.source) else { continue };
            let unit = &course(method, size).unwrap()[source.unit];
            let is_chosen = |cube: &Cube| {
                let chosen = first_that_fits(unit, &unit.rules, cube).map(|it| it.plays[0].clone());
                chosen.is_none_or(|play| {
                    matches!(play.action, Action::Case { rule, .. } if std::ptr::eq(rule, source.rule))
                })
            };
            // Which case comes first in a stage of four pieces depends on those that are not drawn.
            let calls_for_it = |cube: &Cube| {
                source.rule.pattern.is_met(cube) && (unit.is_piecewise() || is_chosen(cube))
            };
            let cubes = lookalikes(diagram, size);
            assert!(cubes.iter().any(calls_for_it), "{method} {size}: {}", case.name);
        }
    }
}

#[test]
fn no_two_cases_of_the_beginner_have_one_picture() {
    for size in [Size::TWO, Size::THREE] {
        let cases: Vec<_> = beginner(size).sections.into_iter().flat_map(|it| it.cases).collect();
        for (index, case) in cases.iter().enumerate() {
            let twin = cases[..index].iter().find(|other| other.diagram == case.diagram);
            assert!(twin.is_none(), "{} looks like {}", case.name, twin.unwrap().name);
        }
    }
}

#[test]
fn the_daisy_and_the_yellow_top_are_drawn_whole() {
    let sections = beginner(Size::THREE).sections;
    let top = |section: usize| {
        sections[section].cases.last().unwrap().diagram.as_ref().unwrap().facelets[..9].to_owned()
    };
    assert_eq!([top(0), top(6)], ["?U?UDU?U?", "DDDDDDDDD"]);
}
