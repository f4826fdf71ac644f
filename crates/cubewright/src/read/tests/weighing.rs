//! Moves that have more than one reading: the size, the spelling, and when to refuse.

use proptest::prelude::*;

use super::round_trips::config;
use crate::cube::{Size, Stickers};
use crate::notation::{self, Dialect};
use crate::read::{ReadError, Reader};
use crate::solve::scramble::Scrambler;

pub(crate) const POCKET: &str = "F' U2 R F2 U' R2 F U R'";
pub(crate) const CLASSIC: &str = "L2 B D' F2 R U' B2 L' D F R2 U2 L B' D2 R' F' U L2";
pub(crate) const SKEWB: &str = "B' R L' U B R' U' L R";

fn sized(layers: usize) -> Reader {
    Reader::new().with_size(Size::new(layers).ok())
}

fn made(layers: usize, moves: &str) -> Stickers {
    let size = Size::new(layers).unwrap();
    Stickers::solved(size).after(&notation::parse(moves, size).unwrap())
}

#[track_caller]
fn assert_reads(reader: &Reader, text: &str, layers: usize, plain: &str) {
    let reading = reader.read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(reading.stickers(), &made(layers, plain), "{text}");
}

/// What a refusal says, which must be of this kind.
#[track_caller]
fn refusal(reader: &Reader, text: &str, kind: &str) -> String {
    let error = reader.read(text).expect_err(text);
    assert_eq!(error.kind(), kind, "{text}: {error}");
    error.to_string()
}

pub(crate) fn scramble(layers: usize, seed: u64) -> String {
    Scrambler::new(Size::new(layers).unwrap(), seed).next().unwrap().moves().to_string()
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_scramble_tells_its_size_in_every_spelling(seed: u64, layers in 5..=7_usize) {
        let plain = scramble(layers, seed);
        let respelt = |spell: fn(&str, &str, &str) -> String| {
            let word = |word: &str| match word.split_once('w') {
                Some((start, amount)) => {
                    let (width, face) = start.split_at(start.len() - 1);
                    spell(width, face, amount)
                }
                None => word.to_owned(),
            };
            Vec::from_iter(plain.split(' ').map(word)).join(" ")
        };
        let mut texts = vec![plain.clone(), respelt(|n, face, end| format!("{n}{}{end}", face.to_lowercase()))];
        if layers > 5 {
            texts.push(respelt(|n, face, end| format!("{}{face}{end}", n.max("2"))));
            texts.push(respelt(|n, face, end| format!("{face}&sup{};{end}", n.max("2"))));
            texts.push(respelt(|n, face, end| format!("{face}{}{end}", if n == "3" { '³' } else { '²' })));
        }
        for text in texts {
            assert_reads(&Reader::new(), &text, layers, &plain);
        }
    }
}

#[test]
fn a_blindfold_scramble_keeps_its_size() {
    for (layers, scramble, end) in
        [(3, CLASSIC.to_owned(), "Fw' Uw2"), (5, scramble(5, 1), "3Rw 3Uw'")]
    {
        let text = format!("{scramble} {end}");
        assert_reads(&Reader::new(), &text, layers, &text);
    }
}

#[test]
fn ordinary_moves_are_a_3x3_with_no_note() {
    for text in [
        "r U R' U' r' F R F'",
        "R U R2 U' R' F R U R U' F'",
        "R U' L' U R' U' L U",
        "Rw U Rw' U' Rw U2 Rw' U' Rw U Rw' U2",
        "f R U R' U' f' r U R' U' r' F R F'",
        "R U F R U F R U F",
        "(R U R' U')2 R (RU RU)",
        "R U R' U', R' F R F'",
        "(R U) x2",
        "r",
        "R1 U3 (2f)",
        "2. 12.34 R U2",
        "(R U R') // inverse sexy",
        "x2 // inspection\nF R' D // EO line\n(R U R' U') F // pair",
    ] {
        assert_reads(&Reader::new(), text, 3, text);
        assert_eq!(Reader::new().read(text).unwrap().notes(), [""; 0], "{text}");
    }
}

#[test]
fn a_comment_or_a_name_tells_the_size() {
    for text in [
        "// 4x4 parity\nRw2 U2 F",
        "4x4: Rw2 U2 F",
        "// 444\nRw2 U2 F",
        "# size: 4\nRw2 U2 F",
        "Rw2 U2 F // 4×4×4",
        "# 4 x 4\nRw2 U2 F\n// 3x3",
    ] {
        assert_reads(&Reader::new(), text, 4, "Rw2 U2 F");
    }
    assert_reads(&Reader::new(), "2x2x2: D B2\n2x2x3: L", 3, "D B2 L");
    assert_reads(&Reader::new(), "D B2 // 2x2 block", 3, "D B2");
    assert_reads(&sized(3), "R2 // 4x4", 3, "R2");
}

#[test]
fn the_text_shows_its_spelling() {
    for (layers, text, plain) in [
        (4, "l2 F2 Uw r'", "2L2 F2 Uw 2R'"),
        (5, "(Ll)2 F r Uu'", "Lw2 F 2R Uw'"),
        (4, "(R' r') U", "Rw' U"),
        (3, "(U) R // insert DR", "U R"),
        (4, "r U R'", "Rw U R'"),
        (5, "r 3f Uw", "Rw 3Fw Uw"),
        (3, "(F D') x4 L", "(F D')4 L"),
        (3, "2R' U", "M U"),
        (3, "L' D L, U2", "[L' D L, U2]"),
        (3, "R' D R, U' L U", "R' D R U' L U"),
        (3, "D B L\nF // EO\n(L U) // DR", "U' L' D B L F"),
        (3, "D B L\n(D B) F // switch to the inverse", "B' D' D B L F"),
        (3, "D B L F\n(D B)\nF' L'", ""),
    ] {
        assert_reads(&sized(layers), text, layers, plain);
    }
}

#[test]
fn a_named_notation_settles_it() {
    let with = |layers, dialect| sized(layers).with_notation(Some(dialect));
    assert_reads(&with(4, Dialect::Sign), "l2 F2 Uw", 4, "Lw2 F2 Uw");
    assert_reads(&with(4, Dialect::Slices), "l2 F2", 4, "2L2 F2");
    assert_reads(&with(3, Dialect::Slices), "l2 f", 3, "Lw2 Fw");
    assert_reads(&with(3, Dialect::Sign), "2R U", 3, "M' U");
}

#[test]
fn what_nothing_decides_is_refused_with_both_readings() {
    for (reader, text, one, other) in [
        (Reader::new(), POCKET, "--size 2", "--size 3"),
        (Reader::new(), SKEWB, "Skewb", "--size 3"),
        (Reader::new(), "3Fw U2 L", "--size 6", "--size 7"),
        (Reader::new(), "Rw U2 Fw' D Uw2 L Rw' B2 Fw R' Uw F2 D'", "--size 4", "--size 3"),
        (Reader::new(), "f d' l2", "--notation sign", "capitals"),
        (sized(3), "F 2U R", "second layer", "`R2`"),
        (sized(5), "[r, U L U']", "--notation sign", "--notation slices"),
        (sized(3), "F D, L", "leave it out", "`[A, B]`"),
        (sized(3), "F D' x3", "rotation", "repeat"),
        (sized(3), "F: R U2", "set-up", "a name"),
        (sized(3), "F R // EO\n(U2 D) // block", "groups", "^("),
        (Reader::new(), &format!("{CLASSIC}\n{CLASSIC}"), "--join", "--each-line"),
        (Reader::new(), &format!("// 5x5\n{CLASSIC}"), "--size 3", "--size 5"),
    ] {
        let said = refusal(&reader, text, "ambiguous");
        assert!(said.contains(one) && said.contains(other), "{text}: {said}");
    }
    let Err(ReadError::Ambiguous(ambiguity)) = Reader::new().read(POCKET) else { panic!() };
    let offered = ambiguity.choices().iter().map(|it| it.reading().unwrap().stickers().clone());
    assert_eq!(Vec::from_iter(offered), [made(2, POCKET), made(3, POCKET)]);
}

#[test]
fn the_usual_size_yields_to_a_whole_scramble() {
    let reader = Reader::new().with_usual_size(Size::new(4).unwrap());
    assert_reads(&reader, "Rw U", 4, "Rw U");
    assert_reads(&reader, &scramble(7, 1), 7, &scramble(7, 1));
    refusal(&reader, CLASSIC, "ambiguous");
}

#[test]
fn other_puzzles_and_bare_numbers_are_no_cubes() {
    for (text, puzzle) in [
        ("U L' B R' L U' B' R l b'", "Pyraminx"),
        ("U BL' R F' BR D L' B BR' U' R' F", "Octahedron"),
        (&"(1,-3)/ ".repeat(12), "Square-1"),
    ] {
        assert!(refusal(&Reader::new(), text, "other-puzzle").contains(puzzle));
    }
    refusal(&Reader::new(), "(UR, UL, UB)", "pieces");
    for text in ["17.45", "[0, 1]", "(19f)", "3.", "Scramble:", "2031-01-02"] {
        assert!(refusal(&Reader::new(), text, "notation").contains("no moves"));
    }
    assert_reads(&Reader::new(), "(0f)", 3, "");
}

#[test]
fn moves_on_the_inverse_come_before_the_scramble() {
    assert_reads(&Reader::new(), "F R ^(U L) D", 3, "L' U' F R D");
    assert_reads(&Reader::new(), "x R ^(U D2)", 3, "B2 F' x R");
    let reader = Reader::new();
    assert_eq!(reader.read("F ^(U L) D").unwrap().sequence().to_string(), "F D L' U'");
    for start in [CLASSIC.to_owned(), made(3, CLASSIC).to_string()] {
        let after = reader.read_after(&reader.read(&start).unwrap(), "F ^(U L)").unwrap();
        assert_eq!(after.stickers(), &made(3, &format!("L' U' {CLASSIC} F")));
    }
}
