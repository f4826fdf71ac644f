//! Notation, by example and by property.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::cube::{Face, Layers, Move, Sequence, Size, Stickers, rotations};

fn size(layers: usize) -> Size {
    Size::new(layers).unwrap()
}

fn moves(text: &str, layers: usize) -> Sequence {
    parse(text, size(layers)).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() }
}

/// A size, and moves of every kind that it has.
fn any_sequence() -> impl Strategy<Value = (Size, Sequence)> {
    let range = (1..=7u8, 0..3u8).prop_map(|(first, more)| Layers::Range(first, first + more));
    let outer = (1..=2u8).prop_map(|last| Layers::Range(1, last));
    let layers =
        prop_oneof![3 => outer, 3 => range, 1 => Just(Layers::Slice), 1 => Just(Layers::All)];
    let step = (0..6usize, layers, 1..4).prop_map(|(f, l, a)| Move::new(Face::ALL[f], l, a));
    (2..=7usize, prop::collection::vec(step, 0..60)).prop_map(|(layers, steps)| {
        (size(layers), steps.into_iter().filter(|s| s.span(size(layers)).is_some()).collect())
    })
}

#[track_caller]
fn assert_reads(layers: usize, cases: &[(&str, &str)]) {
    for (text, plain) in cases {
        assert_eq!(moves(text, layers).to_string(), *plain, "{text:?}");
    }
}

#[test]
fn reads_every_kind_of_move() {
    assert_reads(3, &[("r Uw' M2 e X y' Fv", "Rw Uw' M2 E x y' z"), ("R3 U0 F6' D4", "R' F2")]);
    assert_reads(5, &[("3r 3F 2-4Dw2 2-3b' 1Lw m", "3Rw 3F 2-4Dw2 2-3Bw' L 2-4Lw")]);
}

#[test]
fn expands_brackets() {
    assert_reads(
        3,
        &[
            ("(F D)2'", "D' F' D' F'"),
            ("(F D)0 L ()999999999", "L"),
            ("[F D, L]", "F D L D' F' L'"),
            ("[F D: L]'", "F D L' D' F'"),
            ("[B: F, D]", "B F D F' D' B'"),
            ("[F D]2 {L}'", "F D F D L'"),
            ("(F)x2 (D) x2 (L) x 3 (B)*2 (U) × 2", "F F D x2 L L L B B U U"),
            ("(F) x 2R (D)x'", "F x 2R D x'"),
        ],
    );
}

#[test]
fn reads_blindfold_shorthand() {
    assert_reads(
        3,
        &[
            ("B D: [F, L]", "B D F L F' L' D' B'"),
            ("B: F, L\nD", "B F L F' L' B' D"),
            ("[D/F L]", "D F L D2 L' F' D"),
            ("B': D'/F // a comment", "B' D' F D2 F' D' B"),
        ],
    );
}

#[test]
fn insertions_take_the_place_of_their_marks() {
    assert_reads(
        3,
        &[
            ("F * D # L\n* = B @1 R // 3c\nInsert at @1: U2\n# = U", "F B U2 R D U L"),
            ("(F D) * L", "F D L"),
        ],
    );
}

#[test]
fn moves_on_the_inverse_are_undone_last() {
    assert_reads(3, &[("F ^(D L2) B ^(U R')", "F B R U' L2 D'"), ("F^(D) (L)^(-1)", "F L' D'")]);
}

#[test]
fn reads_lists_as_programs_print_them() {
    for text in
        ["[F, D', L2]", r#"['F', "D'", 'L2']"#, r#"("F","D'","L2",)"#, "[\n F,\n D',\n L2\n]"]
    {
        assert_reads(3, &[(text, "F D' L2")]);
    }
    assert_reads(3, &[("['F', 'D']", "F D"), ("[F, D]", "F D F' D'")]);
}

#[test]
fn reads_every_spelling_of_an_inverse() {
    for text in ["F’", "F′", "Fi", "F-", "F−1", "F^-1", "F^{-1}", "F^(-1)", "F⁻¹", "F³", "Ｆ＇"]
    {
        assert_reads(3, &[(text, "F'")]);
    }
    assert_reads(3, &[("FD2L'B-1U'2", "F D2 L' B' U2"), ("F_D-_L+", "F D' L")]);
}

#[test]
fn passes_over_what_surrounds_the_moves() {
    for text in [
        "\u{feff}F\u{a0}\u{200b}D2\r\n",
        "F /* one\ntwo */ D2 // three",
        "# a title\nF, D2.",
        "\"F D2\"",
        "Scramble #3: F D2",
        "1. F\n2) D2",
        "DR: F\nF2L-1 (2/9): D2",
        "Ub: F D2 # my own",
        "F[0] D2[1.5]",
        "E1. F\nE2\tD2",
        "T perm - F\nSune = D2",
        "Ub F\nT\tD2 (F2L)",
        "12.34 - F D2",
        "F@0 D2@310",
        "- F\n• D2",
        "> 1\tF D2",
        "7. (DNF(1:02.33))   F D2",
        "7. DNF(12.30)[popped [twice] (R U)]   F D2   @2031-01-02 03:04:05",
        "7. (8.01[PLL skip])   F D2",
        "7. (8.01)[PLL skip]   F D2",
        "7. 14.56+=2.00+12.56   F D2",
        "7. 28   F D2",
        "7\t9,41\tF D2\t2031-01-02 03:04",
        "F1 D2 (2f*)",
        "F D2 (2h, 3q*) // optimal",
        "F D2 (2)",
        "F D2 [2 moves]",
    ] {
        assert_reads(3, &[(text, "F D2")]);
    }
    assert_reads(
        4,
        &[("(2f) D (2r)", "Fw D Rw"), ("2. 2R", "2R"), ("1. 9.87 [F, D]", "F D F' D'")],
    );
}

#[test]
fn an_error_points_at_its_cause() {
    for (layers, text, culprit, reason) in [
        (3, "F’ K", "K", "not a move"),
        (3, "F В", "В", "U+0412"),
        (3, "F \x1b[2J", "\x1b", "the character U+001B"),
        (3, "F [D (L) B", "[", "never closed"),
        (3, "F /* D", "/*", "never closed"),
        (3, "(F]", "]", "does not match"),
        (3, "F}", "}", "closes nothing"),
        (3, "[F, D B, L]", ",", "two parts"),
        (3, "[F, DB, L]", "B", "one move"),
        (3, "[F, K, L]", "K", "not a move"),
        (3, "[F ^(D)]", "^", "no meaning"),
        (3, "F D K: L", "K", "not a move"),
        (3, "F # D", "#", "starts with `//`"),
        (3, "F\n* = D", "*", "nowhere"),
        (3, "F *\n* = D *", "*", "nested"),
        (3, "F\nD // EO\nFinal: D L", "Final", "over again"),
        (3, "F * D\n* L", "*", "put `=`"),
        (3, "F 2 D", "2", "must touch"),
        (3, "F''", "'", "only once"),
        (3, "F^", "^", "missing"),
        (3, "F12345678901", "12345678901", "go up to"),
        (3, "F-D-L", "-", "prime or a separator"),
        (3, "F [u'] D", "[u']", "rotation"),
        (3, "2M", "2M", "only a face letter"),
        (3, "D++ R--", "+", "Megaminx"),
        (3, "(0,-1)/ (3,3)", "0", "Square-1"),
        (2, "F E", "E", "no middle layer"),
        (4, "2-5Fw", "2-5", "no layer 5"),
        (4, "3-2Fw", "3-2", "lower to the higher"),
        (6, "U3Rw", "3", "put a space"),
    ] {
        let error = parse(text, size(layers)).unwrap_err();
        assert_eq!(&text[error.span()], culprit, "{text:?}");
        assert!(error.reason().contains(reason), "{text:?}: {error}");
    }
    let error = parse("F\r\nD’ $", Size::THREE).unwrap_err();
    assert!(error.to_string().starts_with("line 2, column 4: `$`"), "{error}");
}

#[test]
fn the_limits_are_exact_and_cannot_be_dodged() {
    let reason = |text: &str| parse(text, Size::THREE).unwrap_err().reason();
    let nested = |depth| format!("{}F{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(moves(&nested(MAX_DEPTH), 3).len(), 1);
    assert_eq!(moves("(F D)500000", 3).len(), MAX_MOVES);
    for deep in [nested(MAX_DEPTH + 1), format!("[{}", "F:".repeat(100_000))] {
        assert!(reason(&deep).contains("nested"));
    }
    let commutators = format!("{}F{}", "[".repeat(40), ", D]".repeat(40));
    for long in ["(F D)500000 L", "(((F D)9999)9999)9999", "((F)999999)0 (F)9", &commutators] {
        assert!(reason(long).contains("longer than the limit"), "{long}");
    }
}

#[test]
fn simplifying_cancels_and_merges() {
    for (layers, text, simple) in [
        (3, "R L R'", "L"),
        (3, "F R U U' R' F", "F2"),
        (3, "R L R", "R2 L"),
        (3, "R M'", "Rw"),
        (3, "Lw L'", "M"),
        (3, "F R M' L' x' F'", ""),
        (3, "y U' y", "y2 U'"),
        (2, "R L'", "R L'"),
        (5, "R 2R 3R", "3Rw"),
    ] {
        assert_eq!(simplify(&moves(text, layers), size(layers)).to_string(), simple, "{text}");
    }
}

#[test]
fn moves_are_put_in_words() {
    let said: Vec<String> = moves("L B' Dw M' y z2", 3).into_iter().map(in_words).collect();
    let expected = [
        "turn the left face clockwise (front goes down)",
        "turn the back face anticlockwise (top goes right)",
        "turn the two bottom layers together clockwise (front goes right)",
        "turn the slice between left and right so that its front goes up",
        "turn the whole cube so that its front goes left",
        "turn the whole cube half a turn, keeping front and back in place",
    ];
    assert_eq!(said, expected);
}

#[test]
fn mirrors_and_removes_rotations() {
    let mirrored = |face| mirror(&moves("R U f' M x y2", 3), face).to_string();
    assert_eq!(mirrored(Face::R), "L' U' Fw M x y2");
    assert_eq!(mirrored(Face::B), "R' U' Bw M' x' y2");
    let still = without_rotations(&moves("y R M x U 3Fw' U", 3), Size::THREE);
    assert_eq!(still.to_string(), "B S R B");
}

#[test]
fn counts_moves_in_each_metric() {
    for (layers, text, htm, qtm, stm) in
        [(3, "R U2 M2 y r' 3Rw", 5, 8, 4), (5, "3R 5U2 2-5Fw M", 6, 7, 4), (2, "r", 0, 0, 0)]
    {
        assert_eq!(Lengths::of(&moves(text, layers), size(layers)), Lengths { htm, qtm, stm });
    }
}

#[test]
fn finds_the_well_known_orders() {
    for (text, order) in [("", 1), ("R U", 105), ("R U'", 63), ("[R, U]", 6), ("R y", 1260)] {
        assert_eq!(analyze(&moves(text, 3), Size::THREE).order, order, "{text}");
    }
    // This also moves centres, but only among those of one colour.
    assert_eq!(analyze(&moves("(R U)105", 4), size(4)).order, 1);
}

#[test]
fn lists_the_pieces_that_move() {
    for (layers, text, cycles, rotation) in [
        (3, "U", "UBL → UBR → UFR → UFL; UB → UR → UF → UL", ""),
        (3, "[R' D' R, U]", "UBR → RDF → UFR", ""),
        (3, "[(R' D' R D)2, U]", "UBR twisted clockwise; UFR twisted anticlockwise", ""),
        (3, "(M' U)4", "UB flipped; UL flipped; DF flipped; DB flipped", ""),
        (3, "M2 E2 M2 E2", "", ""),
        (3, "[M2, E]", "F → B; R → L", ""),
        (3, "x R' U R' D2 R U' R' D2 R2", "UBL → UBR → UFR", "x"),
        (4, "[2R, U R U']", "UBr → FRd → FUr", ""),
    ] {
        let analysis = analyze(&moves(text, layers), size(layers));
        let listed: Vec<String> = analysis.cycles.iter().map(Cycle::to_string).collect();
        assert_eq!(listed.join("; "), cycles, "{text}");
        assert_eq!(analysis.rotation.to_string(), rotation, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn printed_moves_read_back((size, sequence) in any_sequence()) {
        prop_assert_eq!(parse(&sequence.to_string(), size), Ok(sequence));
    }

    #[test]
    fn any_text_is_read_or_blamed_on_whole_characters(
        text in r"[RUrwxMfi0-9'’²⁻^*\-+.,:@#/ \n\u{200b}\u{22}(){}\[\]（é]{0,24}"
    ) {
        match parse(&text, size(4)) {
            Ok(sequence) => prop_assert!(sequence.iter().all(|step| step.span(size(4)).is_some())),
            Err(error) => prop_assert!(text.get(error.span()).is_some_and(|part| !part.is_empty())),
        }
    }

    #[test]
    fn simplifying_keeps_the_effect_and_leaves_nothing_to_do((size, sequence) in any_sequence()) {
        let simple = simplify(&sequence, size);
        let solved = Stickers::solved(size);
        prop_assert_eq!(solved.after(&simple), solved.after(&sequence));
        prop_assert_eq!(&simplify(&simple, size), &simple);
    }

    #[test]
    fn removing_rotations_changes_only_the_hold((size, sequence) in any_sequence()) {
        let still = without_rotations(&sequence, size);
        let [held, kept] = [&sequence, &still].map(|moves| Stickers::solved(size).after(moves));
        prop_assert!(rotations().iter().any(|rotation| kept.after(rotation) == held));
        prop_assert!(still.iter().all(|step| step.layers() != Layers::All));
    }

    #[test]
    fn a_sequence_shares_its_order_with_its_inverse_and_mirror((size, sequence) in any_sequence()) {
        let order = analyze(&sequence, size).order;
        prop_assert_eq!(analyze(&sequence.inverse(), size).order, order);
        prop_assert_eq!(analyze(&mirror(&sequence, Face::U), size).order, order);
    }
}
