//! The jobs, asked in JSON as the front ends ask them.

use std::sync::mpsc;

use cubewright::cube::{Face, Size, Stickers};
use cubewright::notation;
use cubewright::scheme::Scheme;
use cubewright::solve::Limits;
use serde_json::{Value, json};

use crate::{Engine, Job};

/// The answer or the error.
fn ask(name: &str, request: Value) -> Value {
    let job = Job::read(name, &request.to_string());
    match job.and_then(|job| Engine::default().run(job, &Limits::new(), drop)) {
        Ok(answer) => serde_json::from_str(&answer).unwrap(),
        Err(error) => json!(error),
    }
}

fn after(start: &Stickers, moves: &str) -> Stickers {
    start.after(&notation::parse(moves, start.size()).unwrap())
}

fn turned(size: Size, moves: &str) -> Stickers {
    after(&Stickers::solved(size), moves)
}

#[test]
fn a_bad_request_gets_an_error_that_names_the_cause() {
    let solved = Stickers::solved(Size::THREE).to_string();
    let cases = [
        ("moves", json!({ "size": 8 }), "bad-request", "from 2 to 7"),
        ("solve", json!({}), "bad-request", "facelets"),
        ("solve", json!({ "facelets": "UUU" }), "bad-request", "no cube has 3 stickers"),
        ("solve", json!({ "facelets": "U".repeat(54) }), "illegal-cube", ""),
        ("check", json!({ "facelets": "X".repeat(54) }), "bad-request", "sticker 1"),
        ("teach", json!({ "facelets": solved, "scheme": {} }), "bad-request", "no colour for U"),
        ("teach", json!({ "facelets": solved, "first": "UU" }), "usage", "first colour"),
        ("parse", json!({ "text": "(R U)9999" }), "too-long", "19998 moves"),
        ("read", json!({ "text": solved[1..] }), "illegal-cube", "missing"),
        ("solve", json!({ "text": "R", "maxlength": 3 }), "usage", "max_length"),
        ("solve", json!({ "text": "R", "count": "many" }), "usage", "count"),
        ("solve", json!({ "text": "R", "robot": "Cargo.toml" }), "robot", "description"),
        ("elsewhere", json!({}), "not-found", ""),
    ];
    for (path, request, kind, cause) in cases {
        let error = &ask(path, request)["error"];
        assert_eq!(error["kind"], kind, "{path}: {error}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{path}: {error}");
    }
}

#[test]
fn the_list_of_moves_has_every_move_that_parsing_gives() {
    for size in Size::all() {
        let listed = ask("moves", json!({ "size": size }));
        let names: Vec<_> =
            listed["moves"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
        let ranges = size.get() * (size.get() + 1) / 2;
        assert_eq!(names.len(), 18 * ranges + if size == Size::TWO { 9 } else { 18 });
        let text = names.iter().map(|name| name.as_str().unwrap()).collect::<Vec<_>>().join(" ");
        assert_eq!(ask("parse", json!({ "text": text, "size": size }))["moves"], text);
    }
}

#[test]
fn a_mistake_in_moves_has_its_span_in_utf16() {
    assert_eq!(ask("parse", json!({ "text": "R’ R4 r" }))["moves"], "R' Rw");
    assert_eq!(ask("parse", json!({ "text": "R’ Q" }))["error"]["span"], json!([3, 4]));
}

#[test]
fn a_new_shade_is_named_for_what_it_looks_like() {
    let back = |color| ask("recolor", json!({ "face": "B", "color": color }))["B"].clone();
    assert_eq!(back("#8833cc"), json!({ "name": "purple", "letter": "P", "rgb": "#8833cc" }));
    assert_eq!(back("#00aa44"), json!({ "name": "green", "letter": "G", "rgb": "#00aa44" }));
}

#[test]
fn a_color_is_renamed_unless_another_has_its_letter() {
    let rename = |letter| ask("rename", json!({ "face": "F", "name": "vert", "letter": letter }));
    assert_eq!(rename("V")["F"], json!({ "name": "vert", "letter": "V", "rgb": "#00af50" }));
    for taken_or_bad in ["W", "", "<"] {
        assert_eq!(rename(taken_or_bad)["error"]["kind"], "scheme");
    }
}

#[test]
fn a_text_with_a_mistyped_letter_is_refused_with_its_place_and_its_repair() {
    let cube = turned(Size::THREE, "R U F D' B").to_string();
    let error = &ask("read", json!({ "text": format!("Q{}", &cube[1..]) }))["error"];
    assert!(error["faults"][0].as_str().unwrap().contains('Q'), "{error}");
    assert_eq!(error["repairs"][0]["cube"]["facelets"], cube);
}

#[test]
fn a_pasted_cube_comes_back_in_the_letters_of_the_pages_scheme() {
    let held = turned(Size::THREE, "R U F x y");
    let typed: String = held.colors().iter().map(|&face| Scheme::WESTERN[face].letter()).collect();
    let answer = ask("read", json!({ "text": typed, "size": 5 }));
    assert_eq!((&answer["facelets"], &answer["scheme"]), (&json!(held), &json!(Scheme::WESTERN)));

    let moves = ask("read", json!({ "text": "R U", "size": 2 }));
    assert_eq!(moves["facelets"], json!(turned(Size::TWO, "R U")));
}

#[test]
fn forced_stickers_are_filled_and_a_wrong_one_is_repaired() {
    let mut cube = turned(Size::THREE, "R U F");
    let right = cube.to_string();
    let filled = ask("check", json!({ "facelets": format!("???{}", &right[3..]) }));
    assert_eq!((&filled["valid"], &filled["facelets"]), (&json!(true), &json!(right)));

    cube[0] = if cube[0] == Face::D { Face::U } else { Face::D };
    assert_eq!(ask("check", json!({ "facelets": cube }))["repairs"][0]["facelets"], right);
}

#[test]
fn solutions_and_lessons_solve_the_cube_as_it_is_held() {
    for cube in [Size::TWO, Size::THREE].map(|size| turned(size, "R U2 F' x D L2 y")) {
        for path in ["solve", "teach"] {
            let answer = ask(path, json!({ "facelets": cube }));
            assert!(after(&cube, answer["solution"].as_str().unwrap()).is_solved(), "{path}");
        }
    }
}

#[test]
fn a_long_job_reports_a_rising_bound() {
    let cube = turned(Size::THREE, "R U F' D2 L B U2 R' D F2 L' B2");
    let job = Job::read("shortest", &json!({ "facelets": cube }).to_string()).unwrap();
    assert!(job.effort() == crate::jobs::Effort::Proof);
    let (sender, reports) = mpsc::channel();
    Engine::default().run(job, &Limits::new(), move |line| sender.send(line).unwrap()).unwrap();
    let reports: Vec<Value> = reports.iter().map(|it| serde_json::from_str(&it).unwrap()).collect();
    let bounds: Vec<_> = reports.iter().map(|it| it["progress"]["lower_bound"].as_u64()).collect();
    assert!(bounds.is_sorted() && bounds.last() == Some(&Some(12)), "{bounds:?}");
    assert_eq!(reports[0]["table"], false);
}
