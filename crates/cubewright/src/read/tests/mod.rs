//! Tests of reading, and the cubes and spellings that the other tests in this module share.

mod blanks;
mod forms;
mod round_trips;
pub(crate) mod weighing;

use super::*;
use crate::cube::{Face, FaultKind, Layers, Move, Random};

/// The cube after `R`, in colours.
pub(crate) const AFTER_R: &str = "WWGWWGWWG RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO WBBWBBWBB";

/// A well-mixed cube, named as the reader names one that is typed in any symbols.
pub(crate) fn mixed(size: Size, random: &mut Random) -> Stickers {
    let mut stickers = Stickers::solved(size);
    for _ in 0..30 * size.get() {
        // These layers move neither the centres nor, on an even size, the anchoring corner.
        let layer = 1 + random.below(size.get() / 2) as u8;
        let face = Face::ALL[random.below(if size.get() % 2 == 1 { 6 } else { 3 })];
        stickers.turn(Move::new(face, Layers::Range(layer, layer), 1));
    }
    stickers
}

/// The stickers as a symbol each, in the order of a layout.
pub(super) fn listed<'s>(cube: &Stickers, layout: Layout, symbols: [&'s str; 6]) -> Vec<&'s str> {
    layout.places(cube.size()).into_iter().map(|index| symbols[cube[index].index()]).collect()
}

pub(super) const COLORS: [&str; 6] = ["W", "R", "G", "Y", "O", "B"];

fn diagnosis(text: &str) -> Diagnosis {
    Reader::new().check(text).unwrap()
}

fn kinds(text: &str) -> Vec<FaultKind> {
    diagnosis(text).faults().iter().map(Finding::kind).collect()
}

fn after(moves: &str) -> Stickers {
    Reader::new().read_moves(moves).unwrap().stickers().clone()
}

#[test]
fn twenty_bare_symbols_are_stickers_and_any_mark_makes_them_moves() {
    let bare = "R U F D L B ".repeat(3) + "R";
    assert_eq!(Reader::new().read(&bare).unwrap().stickers(), &after(&bare));
    assert_eq!(kinds(&format!("{bare} U")), [FaultKind::StickerCount]);
    for mark in ["U'", "U2", "Uw", "Ui", "U²", "U-", "(U)", "U’"] {
        let moves = format!("{bare} {mark}");
        assert_eq!(Reader::new().read(&moves).unwrap().stickers(), &after(&moves), "{mark}");
    }
    for count in [20, 53, 55, 75, 400] {
        let letters: String = "URFDLB".chars().cycle().take(count).collect();
        assert_eq!(kinds(&letters), [FaultKind::StickerCount], "{count}");
    }
}

#[test]
fn words_around_moves_do_not_make_them_stickers() {
    for text in
        ["R U // a comment with well over twenty letters", "1. 12.34 R U @2024-05-06 07:08:09"]
    {
        assert_eq!(Reader::new().read(text).unwrap().stickers(), &after("R U"));
    }
    let error = Reader::new().read(&("R U' F2 D L B ".repeat(4) + "Q")).unwrap_err();
    assert!(matches!(error, ReadError::Moves(_)), "{error}");
}

#[test]
fn numbers_and_captions_are_no_stickers() {
    let captioned = |captions: &str, gap| {
        let faces = captions.split(' ').zip(AFTER_R.split(' '));
        faces.map(|(caption, face)| format!("{caption} {face}{gap}")).collect::<String>()
    };
    let numbered = ["1. ", "12) ", "3\t", "40,"].map(|number| format!("{number}{AFTER_R}"));
    let by_faces = [
        captioned("1. 2. 3. 4. 5. 6.", "\n"),
        captioned("W: R: G: Y: O: B:", "\n"),
        captioned("top right front bottom left back", ", "),
    ];
    for text in numbered.iter().chain(&by_faces) {
        assert_eq!(Reader::new().read(text).unwrap().stickers(), &after("R"), "{text}");
        let [(1, found)] = &crate::import::tests::texts(text.as_bytes())[..] else {
            panic!("{text}")
        };
        assert_eq!(Reader::new().read(found).unwrap().stickers(), &after("R"), "{text}");
    }
}

#[test]
fn a_wrong_count_names_the_face_and_offers_the_missing_sticker() {
    let reader = Reader::new().with_moves_hint("Try the other box");
    let short = reader.check(&AFTER_R.replacen("GGY", "GY", 1)).unwrap();
    assert_eq!(
        short.faults()[0].message(),
        "One sticker is missing: a 3x3 has 54, and this has 53. Each face has 9 stickers, but the \
         third group has 8. Try the other box."
    );
    assert_eq!(short.repairs()[0].reading().stickers(), &after("R"));
    let long = diagnosis(&AFTER_R.replacen("GGY", "GOGY", 1));
    assert_eq!(long.repairs()[0].description(), "Sticker 20, `O`, is one too many.");

    let faces =
        AFTER_R.split(' ').zip("URFDLL".chars()).map(|(face, name)| format!("{name}: {face}\n"));
    assert_eq!(
        diagnosis(&faces.collect::<String>()).to_string(),
        "each face has 9 stickers, but the left face is given twice and the back face is not given"
    );
    let pocket = Reader::new().with_size(Some(Size::TWO)).check(AFTER_R).unwrap();
    assert!(pocket.to_string().starts_with("there are 30 stickers too many"), "{pocket}");
}

#[test]
fn a_seventh_symbol_is_a_fault_and_is_not_mended_unasked() {
    let stray = diagnosis(&AFTER_R.replacen('O', "0", 1));
    assert_eq!(
        (stray.faults()[0].kind(), stray.faults()[0].stickers()),
        (FaultKind::ColorCount, &[36][..])
    );
    assert_eq!(stray.repairs()[0].reading().stickers(), &after("R"));
}

#[test]
fn the_users_colours_name_the_pieces_and_paint_the_cube() {
    let typed = AFTER_R.replace('W', "K").replace('O', "P");
    let reading = Reader::new().read(&typed).unwrap();
    let names = reading.scheme().colors().each_ref().map(|color| color.name());
    assert_eq!(names, ["black", "red", "green", "yellow", "purple", "blue"]);
    assert_eq!(
        diagnosis(&typed.replacen('P', "K", 1)).faults()[1].message(),
        "The top-back-left corner shows black, blue and black, but no piece has the same colour twice."
    );
}

#[test]
fn a_guessed_layout_is_announced_and_a_given_one_is_kept() {
    let cube = mixed(Size::THREE, &mut Random::new(1));
    let text = listed(&cube, "ULFRBD".parse().unwrap(), COLORS).concat();
    assert_eq!(
        Reader::new().read(&text).unwrap().notes(),
        [
            "read in the face order ULFRBD (top, left, front, right, back, bottom), so the top is white \
          and the front is green"
        ]
    );
    let forced = Reader::new().with_layout(Some(Layout::URFDLB)).check(&text).unwrap();
    assert_eq!((forced.is_valid(), forced.layout()), (false, Some(Layout::URFDLB)));
}

#[test]
fn layouts_that_give_different_cubes_are_named() {
    let (cube, layout) = (after("R U R' U' R' F R2 U' R' U' R U R' F'"), "UFRBLD".parse().unwrap());
    let text = listed(&cube, layout, COLORS).concat();
    let Err(error @ ReadError::Ambiguous(_)) = Reader::new().read(&text) else { panic!() };
    assert!(["--layout UFRBLD", "--layout ULFRBD"].iter().all(|it| error.to_string().contains(it)));
    assert_eq!(Reader::new().with_layout(Some(layout)).read(&text).unwrap().stickers(), &cube);
    // Face letters on the centres leave no doubt.
    let letters = listed(&cube, layout, ["U", "R", "F", "D", "L", "B"]).concat();
    assert_eq!(Reader::new().read(&letters).unwrap().stickers(), &cube);
}

#[test]
fn a_layout_that_is_legal_only_in_strange_colours_does_not_win() {
    let mut accidents = 0;
    for moves in ["M2 U M U2 M' U M2", "M2 U M2 U2 M2 U M2", "(M' U)4"] {
        let cube = after(moves);
        for (layout, symbols) in Layout::COMMON
            .into_iter()
            .flat_map(|it| [(it, COLORS), (it, ["U", "R", "F", "D", "L", "B"])])
        {
            let text = listed(&cube, layout, symbols).concat();
            let forced = Reader::new().with_layout(Some(Layout::URFDLB)).read(&text);
            accidents += usize::from(forced.is_ok_and(|it| it.stickers() != &cube));
            match Reader::new().read(&text) {
                Ok(reading) => assert_eq!(reading.stickers(), &cube, "{moves} in {layout}"),
                Err(error) => assert!(error.kind() == "ambiguous" && symbols == COLORS, "{error}"),
            }
        }
    }
    assert!(accidents > 0);
}

#[test]
fn a_fault_is_diagnosed_in_the_layout_that_fits_best() {
    let mut random = Random::new(2);
    for (size, layout) in
        [Size::TWO, Size::THREE].into_iter().flat_map(|s| Layout::COMMON.map(|l| (s, l)))
    {
        let mut cube = mixed(size, &mut random);
        let [a, b, c] = crate::cube::legality::Slots::of(size).corners[random.below(8)];
        (cube[a], cube[b], cube[c]) = (cube[b], cube[c], cube[a]);
        let text = listed(&cube, layout, COLORS).concat();
        let found = diagnosis(&text);
        assert_eq!((found.layout(), found.cause()), (Some(layout), Some(Cause::Cube)));
        assert_eq!(kinds(&text), [FaultKind::Twist]);
    }
}

#[test]
fn painted_stickers_keep_their_names() {
    let cube = after("R U x M");
    let mut painted = cube.clone();
    painted[0] = painted[0].opposite();
    let found = diagnose(&painted, &Scheme::WESTERN);
    assert_eq!(found.stickers(), Some(&painted));
    assert_eq!(
        (found.repairs()[0].reading().stickers(), found.repairs()[0].stickers()),
        (&cube, &[0][..])
    );
}

#[test]
fn layouts_print_as_they_parse() {
    let nets = (0..4).map(Layout::net).chain([Layout::NARROW_NET]);
    for layout in Layout::COMMON.into_iter().chain(nets) {
        assert_eq!(layout.to_string().to_lowercase().parse(), Ok(layout));
    }
    for name in ["", "URFDL", "URFDLL", "URFDLBU", "nets"] {
        assert_eq!(name.parse::<Layout>(), Err(UnknownLayout));
    }
}

#[test]
fn a_text_too_long_for_stickers_is_refused_but_long_moves_are_not() {
    assert_eq!(Reader::new().read(&"U".repeat(40_000)), Err(ReadError::TooLong));
    assert!(Reader::new().read(&"R2 ".repeat(40_000)).unwrap().stickers().is_solved());
}
