use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::import::tests::texts;
use crate::render::{Ink, Picture, TextView};

const ALPHABETS: [[&str; 6]; 11] = [
    ["U", "R", "F", "D", "L", "B"],
    ["u", "r", "f", "d", "l", "b"],
    COLORS,
    ["y", "o", "g", "b", "r", "w"],
    ["1", "2", "3", "4", "5", "0"],
    ["b", "B", "g", "G", "r", "y"],
    ["⬜\u{fe0f}", "🟥", "🟩", "🟨", "🟧", "🟦"],
    ["White", "red", "GREEN", "yellow", "orange", "blue"],
    ["up", "right", "front", "down", "left", "back"],
    ["白", "红", "绿", "黄", "橙", "蓝"],
    ["ａ", "ｃ", "ｅ", "ｈ", "ｊ", "ｋ"],
];

const SEPARATORS: [&str; 10] = ["", " ", ",", ", ", ";", "-", "|", "\t", ":", "\r\n"];

fn joined(symbols: &[&str], length: usize, between: &str) -> Vec<String> {
    symbols.chunks(length).map(|chunk| chunk.join(between)).collect()
}

/// Ways to write a cube out that say nothing of its layout.
fn plain_forms(symbols: &[&str], size: Size, between: &str) -> Vec<String> {
    let faces = joined(symbols, size.area(), "");
    let quoted: Vec<String> = symbols.iter().map(|symbol| format!("'{symbol}'")).collect();
    let nested: Vec<&[&str]> = symbols.chunks(size.area()).collect();
    vec![
        symbols.join(between),
        faces.join(if between.is_empty() { "/" } else { between }),
        joined(symbols, size.get(), "").join(" "),
        format!("My cube, typed on Monday\n{}\n", faces.join("\n")),
        format!("state = \"{}\" # as held", symbols.concat()),
        format!("[{}]", quoted.join(", ")),
        format!("[{}]", symbols.join(" ")),
        serde_json::to_string_pretty(&nested).unwrap(),
    ]
}

fn labelled_forms(symbols: &[&str], size: Size, order: [Face; 6]) -> Vec<String> {
    let faces = || order.into_iter().zip(symbols.chunks(size.area()));
    let each =
        |write: &dyn Fn(Face, &[&str]) -> String| faces().map(|(f, s)| write(f, s)).collect();
    let rows = |face: &[&str]| joined(face, size.get(), " ").join("\n");
    vec![
        each(&|name, face| format!("{name}: {}\n", face.concat())),
        each(&|name, face| format!("{name}={} ", face.join(","))),
        each(&|name, face| format!("{name} {}\n", face.concat())),
        each(&|name, face| format!("{} face (as held):\n{}\n\n", name.name(), rows(face))),
        each(&|name, face| format!("{}\n{}\n", name.name().to_uppercase(), rows(face))),
        format!(
            "{{\n{}}}",
            each(&|name, face| format!("  \"{name}\": {},\n", serde_json::json!(face))) as String
        ),
    ]
}

fn assert_reads(text: &str, cube: &Stickers) {
    let read = |text: &str| Reader::new().read(text).map(|reading| reading.stickers().clone());
    assert_eq!(read(text).as_ref(), Ok(cube), "{text}");
}

/// The text is one cube, both as an argument and twice over in a file.
fn assert_reads_from_files(text: &str, cube: &Stickers) {
    assert_reads(text, cube);
    let found = texts(format!("{text}\n{text}").as_bytes());
    assert_eq!(found.len(), 2, "{text}\n{found:#?}");
    found.iter().for_each(|(_, text)| assert_reads(text, cube));
}

fn sizes() -> impl Strategy<Value = Size> {
    prop_oneof![3 => 2..=3_usize, 1 => 4..=7_usize].prop_map(|size| Size::new(size).unwrap())
}

pub(super) fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(3);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn every_layout_and_spelling_reads_back(
        seed: u64,
        size in sizes(),
        layout in prop::sample::select(&Layout::COMMON[..]),
        alphabet in prop::sample::select(&ALPHABETS[..]),
        between in prop::sample::select(&SEPARATORS[..]),
    ) {
        let cube = mixed(size, &mut Random::new(seed));
        let alphabet = unless_another_hold(alphabet, size);
        for text in plain_forms(&listed(&cube, layout, alphabet), size, between) {
            assert_reads(&text, &cube);
        }
    }

    #[test]
    fn labelled_faces_read_back_in_any_order(
        seed: u64,
        size in sizes(),
        order in Just(Face::ALL).prop_shuffle(),
        alphabet in prop::sample::select(&ALPHABETS[..]),
    ) {
        let cube = mixed(size, &mut Random::new(seed));
        let symbols = listed(&cube, Layout::faces(order), unless_another_hold(alphabet, size));
        for text in labelled_forms(&symbols, size, order) {
            assert_reads_from_files(&text, &cube);
        }
    }

    #[test]
    fn arbitrary_text_never_panics(text in "\\PC{0,80}|[URFDLBwy0-2'?:,\"\\[\\]{}#/ \n]{15,120}") {
        if let Ok(reading) = Reader::new().read(&text) {
            prop_assert_eq!(reading.stickers().validate(), Ok(()));
        }
        let lines = texts(text.as_bytes()).into_iter().map(|(line, _)| line);
        prop_assert!(lines.is_sorted());
    }

    #[test]
    fn arbitrary_stickers_get_faults_and_only_legal_repairs(text in "[WRGYOB]{23,25}|[WRGYOB]{54}") {
        let found = diagnosis(&text);
        prop_assert_eq!(found.is_valid(), found.faults().is_empty());
        prop_assert!(found.repairs().iter().all(|r| r.reading().stickers().validate().is_ok()));
    }
}

/// An even size keeps the names that its symbols suggest whenever those suit its corners. So an
/// alphabet that is the usual one held another way reads as the cube held that way.
fn unless_another_hold(alphabet: [&'static str; 6], size: Size) -> [&'static str; 6] {
    let solved = listed(&Stickers::solved(size), Layout::URFDLB, alphabet).join(" ");
    let reading = Reader::new().read(&solved).unwrap();
    assert!(reading.stickers().is_solved() && reading.stickers().size() == size);
    if reading.stickers() == &Stickers::solved(size) { alphabet } else { COLORS }
}

#[test]
fn every_view_that_is_printed_reads_back() {
    let (mut random, scheme) = (Random::new(4), Scheme::WESTERN);
    let cubes = Size::all().map(|size| mixed(size, &mut random)).chain([after("R"), after("")]);
    for cube in cubes {
        let picture = Picture::new(&cube, &scheme);
        assert_reads_from_files(&picture.text(TextView::Words, Ink::Plain, 80), &cube);
        let marked = Picture::new(&cube, &scheme).highlight(&[0, 7]);
        for view in [TextView::Net, TextView::Detailed, TextView::TallNet] {
            assert_reads_from_files(&picture.text(view, Ink::Plain, 80), &cube);
            assert_reads_from_files(&picture.text(view, Ink::TrueColor, 40), &cube);
            assert_reads_from_files(&marked.text(view, Ink::Plain, 200), &cube);
        }
    }
}

#[test]
fn a_net_is_folded_as_it_is_drawn_or_as_usual_if_it_lost_its_indent() {
    let cube = mixed(Size::THREE, &mut Random::new(5));
    let drawn = |layout: Layout, indent: usize| {
        let rows = joined(&listed(&cube, layout, COLORS), 3, "");
        let end =
            |rows: &[String]| rows.iter().map(|row| " ".repeat(indent) + row + "\n").collect();
        let sides = rows[3..15].chunks(4).map(|rows| rows.join(" ") + "\n").collect();
        [end(&rows[..3]), sides, end(&rows[15..])].map(|band: String| band).concat()
    };
    for column in 0..4 {
        assert_reads_from_files(drawn(Layout::net(column), 4 * column).trim(), &cube);
    }
    assert_reads_from_files(&drawn(Layout::NET, 0), &cube);
}

#[test]
fn colours_may_be_words_of_any_language_and_in_mixed_case() {
    let cube = mixed(Size::THREE, &mut Random::new(6));
    let german = ["weiß", "rot", "grün", "gelb", "orange", "blau"];
    assert_reads(&listed(&cube, Layout::URFDLB, german).join(" "), &cube);
    let text = cube.to_string();
    assert_reads(&(text[..30].to_lowercase() + &text[30..]), &cube);
}
