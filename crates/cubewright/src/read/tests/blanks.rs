use super::*;

fn with_blanks(cube: &Stickers, layout: Layout, blanks: &[usize]) -> String {
    let mut symbols = listed(cube, layout, COLORS);
    blanks.iter().for_each(|&index| symbols[index] = "?");
    symbols.concat()
}

#[test]
fn blanks_are_filled_rightly_or_not_at_all() {
    let (mut random, mut filled) = (Random::new(1), 0);
    for round in 0..200 {
        let size = [Size::TWO, Size::THREE][round % 2];
        let cube = mixed(size, &mut random);
        let blanks: Vec<usize> = (0..=round % 5).map(|_| random.below(size.stickers())).collect();
        match Reader::new().read(&with_blanks(&cube, Layout::COMMON[round % 3], &blanks)) {
            Ok(reading) => {
                assert_eq!(reading.stickers(), &cube);
                assert!(reading.notes().last().unwrap().starts_with("filled in"));
                filled += 1;
            }
            Err(error) => assert!(matches!(error, ReadError::Undecided(_)), "{error}"),
        }
    }
    assert!(filled >= 190, "{filled}");
}

#[test]
fn blanks_that_two_cubes_fit_are_named() {
    let two_edges = with_blanks(&after(""), Layout::URFDLB, &[0, 5, 10, 7, 19]);
    let Err(ReadError::Undecided(places)) = Reader::new().read(&two_edges) else { panic!() };
    assert!(places.contains("top-front edge") && !places.contains("corner"), "{places}");
    let many = with_blanks(&after("R"), Layout::URFDLB, &Vec::from_iter(0..13));
    assert_eq!(Reader::new().read(&many), Err(ReadError::TooManyBlanks(13)));
}

#[test]
fn a_blank_hides_no_fault() {
    let mut cube = after("R U F");
    (cube[5], cube[10]) = (cube[10], cube[5]);
    assert_eq!(kinds(&with_blanks(&cube, Layout::URFDLB, &[0])), [FaultKind::Flip]);
}

/// The plain twin of the search: try every colour in every blank.
#[test]
fn a_blank_is_forced_just_when_every_legal_filling_agrees() {
    let mut random = Random::new(2);
    for round in 0..12 {
        let cube = mixed(Size::THREE, &mut random);
        let edges = &crate::cube::legality::Slots::of(Size::THREE).edges;
        let blanks = [edges[round][0], edges[round][1], edges[11 - round][0], [0, 4, 1][round % 3]];
        let blanks = if round % 2 == 0 {
            [blanks[0], blanks[1], blanks[2], edges[11 - round][1]]
        } else {
            blanks
        };
        let filling = |number: usize| {
            let mut filled = cube.clone();
            (0..4).for_each(|n| filled[blanks[n]] = Face::ALL[number / 6_usize.pow(n as u32) % 6]);
            filled
        };
        let legal: Vec<Stickers> =
            (0..1296).map(filling).filter(|s| s.validate().is_ok()).collect();
        let forced = |index| Some(cube[index]).filter(|&c| legal.iter().all(|s| s[index] == c));
        let given = (0..54).map(|index| Some(cube[index]).filter(|_| !blanks.contains(&index)));
        let partial = Partial::new(given.collect(), Scheme::WESTERN).unwrap();
        assert_eq!(partial.filled().unwrap().colors(), Vec::from_iter((0..54).map(forced)));
    }
}

#[test]
fn a_partly_painted_cube_shows_its_faults_early() {
    let mut colors = vec![None; 54];
    (0..6).for_each(|face| colors[9 * face + 4] = Some(Face::ALL[face]));
    (colors[8], colors[9]) = (Some(Face::U), Some(Face::R));
    let partial = Partial::new(colors.clone(), Scheme::WESTERN).unwrap();
    assert_eq!((partial.filled().unwrap().colors()[20], partial.faults()), (Some(Face::F), vec![]));

    colors[20] = Some(Face::B);
    let partial = Partial::new(colors, Scheme::WESTERN).unwrap();
    assert_eq!((partial.filled(), partial.faults()[0].kind()), (None, FaultKind::ImpossiblePiece));
}

#[test]
fn a_pattern_keeps_all_its_blanks() {
    let text = format!("?w?www?w? {}", "?".repeat(45));
    let pattern = Reader::new().read_partial(&text).unwrap();
    let given = (0..54).filter(|&index| pattern.colors()[index] == Some(Face::U));
    assert_eq!(Vec::from_iter(given), [1, 3, 4, 5, 7]);
    assert_eq!(pattern.colors().iter().flatten().count(), 5);
    assert_eq!(Reader::new().read_partial(&"?".repeat(24)).unwrap().colors(), [None; 24]);
}
