//! What a file says about each of its texts: the puzzle, and whether lines are one cube or many.

use serde_json::json;

use crate::cube::Size;
use crate::import::{Record, Splitter};
use crate::read::tests::weighing::{CLASSIC, POCKET, SKEWB, scramble};
use crate::read::{ReadError, Reader};

fn described(splitter: &mut Splitter, size: Option<Size>) -> Vec<String> {
    let mut said = Vec::new();
    while let Some((record, context)) = splitter.next_with_context() {
        said.push(match record {
            Record::Text(_, text) => match context.read(&Reader::new().with_size(size), &text) {
                Ok(reading) => format!("{} {}", reading.stickers().size(), reading.moves()),
                Err(ReadError::OtherPuzzle(name)) => name,
                Err(error @ ReadError::Ambiguous(_)) => error.kind().to_owned(),
                Err(error) => error.to_string(),
            },
            Record::Refused(_, error) if error.kind() == "ambiguous" => error.kind().to_owned(),
            Record::Refused(_, error) => format!("{}: {error}", context.place().unwrap_or("here")),
            Record::Title(_) => continue,
        });
    }
    said
}

/// Each record as its size and moves, or as its refusal.
pub(super) fn summary(file: &str, size: Option<Size>) -> Vec<String> {
    let mut splitter = Splitter::new();
    splitter.feed(file.as_bytes());
    splitter.finish();
    described(&mut splitter, size)
}

fn backup(event: &str, scrambles: &[&str]) -> String {
    let solves = Vec::from_iter(scrambles.iter().map(|it| json!([[0, 9870], it, "R U'", 1])));
    let sessions = json!({ "2": { "name": "Mornings", "opt": { "scrType": event } } });
    json!({ "session2": solves, "properties": { "sessionData": sessions.to_string() } }).to_string()
}

#[test]
fn a_scramble_outranks_its_session() {
    let (big, pll) = (scramble(6, 1), "R2 U' F2 R2 F2 U2 F2 R2 F2 U' L2 B2");
    for event in ["333", "222so", "444wca", "skbso", "sqrs", "wobble"] {
        let said =
            summary(&backup(event, &[CLASSIC, POCKET, &big, SKEWB, "(0,3)/ (1,0)/", ""]), None);
        assert_eq!(
            said[..3],
            [format!("3x3 {CLASSIC}"), format!("2x2 {POCKET}"), format!("6x6 {big}")]
        );
        assert!(said[3].contains("Skewb") && said[4] == "the Square-1", "{event}: {said:?}");
        assert_eq!(said[5], "session 2 (Mornings), solve 6: the scramble is empty");
        let expected =
            if event == "wobble" { "ambiguous".to_owned() } else { format!("3x3 {pll}") };
        assert_eq!(summary(&backup(event, &[pll]), None), [expected], "{event}");
    }
    let relay = summary(&backup("r23", &[&format!("2) {POCKET}\n3) {CLASSIC}")]), None);
    assert_eq!(relay, [format!("2x2 {POCKET}"), format!("3x3 {CLASSIC}")]);
}

#[test]
fn a_rows_own_size_outranks_its_shape_and_the_flag_outranks_both() {
    let file = format!("size,scramble\n4,{CLASSIC}\nskewb,{SKEWB}");
    assert_eq!(summary(&file, None), [format!("4x4 {CLASSIC}"), "the Skewb".into()]);
    assert_eq!(summary(&file, Some(Size::TWO)), [format!("2x2 {CLASSIC}"), "the Skewb".into()]);
}

#[test]
fn neighbors_tell_a_doubtful_size() {
    let (other, short) = ("R U2 F' R F U' R U2 R'", "L D' B2 R F' D2 L' U B");
    let sizes = |lines: &[&str]| {
        Vec::from_iter(summary(&lines.join("\n"), None).iter().map(|said| said[..3].to_owned()))
    };
    assert_eq!(sizes(&[POCKET]), ["amb"]);
    assert_eq!(sizes(&[POCKET, other, POCKET]), ["2x2"; 3]);
    assert_eq!(sizes(&[POCKET, short, POCKET]), ["3x3"; 3]);
    assert_eq!(sizes(&[CLASSIC, POCKET, "R U R' L"]), ["3x3", "2x2", "3x3"]);
}

#[test]
fn the_steps_of_a_solve_are_one_cube() {
    for (file, moves) in [
        ("F R D // cross\nU U // 1st pair\n\nL2 // Ada's\nB", "F R D U U L2 B"),
        ("x2\nF R // cross\nU R'\nD2 // OLL", "x2 F R U R' D2"),
        ("// cross\nF R\n// F2L\nD2", "F R D2"),
        ("F R (cross)\nD2 (F2L)", "F R D2"),
        ("1. F R'\n   D2 L", "F R' D2 L"),
        ("cross: F R\nF2L: D2", "F R D2"),
        ("F R # cross\nD2 # green and red", "F R D2"),
        ("F * R // skeleton\n* = D2", "F D2 R"),
        ("F2 // corners: one\nD2 // corners: two\n// moves: 2", "F2 D2"),
        (&format!("{CLASSIC}\nF ^(D) // eo-fb"), &format!("D' {CLASSIC} F")),
    ] {
        assert_eq!(summary(file, None), [format!("3x3 {moves}")], "{file}");
    }
    let two = "x2 // inspection\nF2 // cross\n\nz2 // inspection\nD2 // cross";
    assert_eq!(summary(two, None), ["3x3 x2 F2", "3x3 z2 D2"]);
    assert_eq!(summary("// 4x4\nRw // centers: one\nF2 // edges: two", None), ["4x4 Rw F2"]);
}

#[test]
fn a_list_with_comments_is_a_cube_a_line() {
    for file in [
        "F2 // OLL 1\nD2 // OLL 2",
        "F2 // cross:U\nD2 // cross:F",
        "F2 // T perm\nD2 // Sune",
        "F2 // Ada's\nD2 // Bo's",
        &format!("{CLASSIC} // easy cross\n{CLASSIC} // PLL skip"),
    ] {
        assert_eq!(summary(file, None).len(), 2, "{file}");
    }
    let doubtful = "F2 // OLL\nD2 // PLL";
    assert_eq!(summary(doubtful, None), ["ambiguous"]);
    let mut splitter = Splitter::new().each_line();
    splitter.feed(doubtful.as_bytes());
    splitter.finish();
    assert_eq!(described(&mut splitter, None), ["3x3 F2", "3x3 D2"]);
}

#[test]
fn a_step_that_comes_late_still_follows_its_scramble() {
    let mut splitter = Splitter::new();
    for (line, moves) in [(CLASSIC, CLASSIC), ("F D // cross", &format!("{CLASSIC} F D"))] {
        splitter.feed(format!("{line}\n").as_bytes());
        splitter.pause();
        assert_eq!(described(&mut splitter, None), [format!("3x3 {moves}")]);
    }
    splitter.finish();
    assert_eq!(splitter.next_with_context(), None);
}
