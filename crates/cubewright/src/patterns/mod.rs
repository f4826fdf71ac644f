//! Named positions to start from: the solved cube, well-known patterns, and a position on which to
//! practise each of the beginner's algorithms. CFOP's cases are too many to list, and go by name.
//!
//! ```
//! use cubewright::cube::Size;
//! use cubewright::patterns;
//!
//! let checkerboard = patterns::find("checkerboard")?;
//! assert!(checkerboard.stickers(Size::THREE).to_string().starts_with("UDUDUDUDU"));
//! assert_eq!(patterns::all()[1].name(), "Superflip");
//! # Ok::<(), patterns::UnknownPattern>(())
//! ```

mod known;

use std::str::FromStr;
use std::sync::LazyLock;

use crate::cube::{Face, Layers, Move, Sequence, Size, Stickers};
use crate::scheme::Scheme;
use crate::tutor::{Case, Method, Tutor, essence};
use crate::{notation, tutor};

/// Moves three edges of the top round, and nothing else.
const EDGE_CYCLE: &str = "R2 U' F B' R2 F' B U' R2";

/// A position with a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    name: String,
    moves: Sequence,
    algorithm: Option<Sequence>,
}

impl Pattern {
    /// The cube that an algorithm solves, held upside down as in lessons.
    fn solved_by(name: &str, algorithm: Sequence) -> Pattern {
        let moves = [Move::new(Face::F, Layers::All, 2)].into_iter().chain(algorithm.inverse());
        Pattern { name: name.to_owned(), moves: moves.collect(), algorithm: Some(algorithm) }
    }

    /// The name, such as "Cube in a cube".
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The moves that make the position from solved.
    pub fn moves(&self) -> &Sequence {
        &self.moves
    }

    /// The algorithm to practise, if this is a practice position.
    pub fn algorithm(&self) -> Option<&Sequence> {
        self.algorithm.as_ref()
    }

    /// Whether a cube of this size shows what the name says. Most patterns need more than the corners
    /// of a 2x2, and a thick middle spoils the squares of a checkerboard.
    pub fn shows_on(&self, size: Size) -> bool {
        let needs_pocket = known::ONLY_ON_THE_2X2.iter().any(|&(name, _)| name == self.name);
        match size {
            Size::TWO => needs_pocket || known::ALSO_ON_THE_2X2.contains(&self.name()),
            Size::THREE => !needs_pocket,
            _ => !needs_pocket && !self.name.starts_with("Checker"),
        }
    }

    /// The position. A larger cube shows the 3x3's with a thick middle, and a 2x2 its corners.
    pub fn stickers(&self, size: Size) -> Stickers {
        Stickers::solved(size).after(&self.moves)
    }
}

/// A name or a number that no pattern has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no pattern {asked:?}; {hint}")]
pub struct UnknownPattern {
    asked: String,
    hint: String,
}

impl UnknownPattern {
    /// A name for scripts: `pattern`.
    pub fn kind(&self) -> &'static str {
        "pattern"
    }
}

impl FromStr for Pattern {
    type Err = UnknownPattern;

    /// The pattern that [`find`] gives.
    fn from_str(text: &str) -> Result<Pattern, UnknownPattern> {
        find(text).cloned()
    }
}

/// Every pattern. Its index is its number: 0 is solved and 1 is the superflip.
pub fn all() -> &'static [Pattern] {
    static ALL: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
        let made_by = |(name, moves): (&str, &str)| Pattern {
            name: name.to_owned(),
            moves: notation::parse(moves, Size::THREE).expect("a pattern's moves are valid"),
            algorithm: None,
        };
        let practice = tutor::practice().into_iter().map(|practice| Pattern {
            name: format!("Practice: {}", practice.name),
            moves: practice.setup,
            algorithm: Some(practice.algorithm),
        });
        let cycle = notation::parse(EDGE_CYCLE, Size::THREE).expect("its moves are valid");
        let practice = practice.chain([Pattern::solved_by("Practice: edge cycle", cycle)]);
        let (known, pocket) = (known::KNOWN.map(made_by), known::ONLY_ON_THE_2X2.map(made_by));
        known.into_iter().chain(practice).chain(pocket).collect()
    });
    &ALL
}

/// The position of the one case of CFOP with this name, such as "T perm", "OLL 27" or "Sune".
fn case(text: &str) -> Option<&'static Pattern> {
    static CASES: LazyLock<Vec<(Case, Pattern)>> = LazyLock::new(|| {
        let sheet = Tutor::new(&Scheme::WESTERN).method(Method::Cfop).sheet(Size::THREE);
        let cases = sheet.into_iter().flat_map(|it| it.sections).flat_map(|it| it.cases);
        let pattern = |case: &Case| Pattern::solved_by(&case.name, case.moves.clone());
        cases.filter(|case| case.algorithm.is_some()).map(|it| (it.clone(), pattern(&it))).collect()
    });
    let mut named = CASES.iter().filter(|(case, _)| case.is_called(text));
    named.next().filter(|_| named.next().is_none()).map(|(_, pattern)| pattern)
}

/// The pattern with this number or name, the only one whose name contains this text, or else the
/// case of CFOP with this name. Only letters and digits count, in either case.
pub fn find(text: &str) -> Result<&'static Pattern, UnknownPattern> {
    let asked = essence(text);
    let is_number = text.trim().parse::<f64>().is_ok();
    let is_alike = |pattern: &&Pattern| {
        !is_number && !asked.is_empty() && essence(&pattern.name).contains(&asked)
    };
    let alike: Vec<&Pattern> = all().iter().filter(is_alike).collect();
    let numbered = text.trim().parse().ok().and_then(|number: usize| all().get(number));
    let named = || alike.iter().copied().find(|pattern| essence(&pattern.name) == asked);
    numbered
        .or_else(named)
        .or_else(|| (alike.len() == 1).then(|| alike[0]))
        .or_else(|| case(text))
        .ok_or_else(|| {
            let begins_alike = |pattern: &&Pattern| {
                essence(&pattern.name).chars().take(4).eq(asked.chars().take(4))
            };
            let near =
                if alike.is_empty() { all().iter().filter(begins_alike).collect() } else { alike };
            let names: Vec<&str> = near.iter().take(4).map(|pattern| pattern.name()).collect();
            let hint = match names[..] {
                [] => format!("give a name, or a number from 0 to {}", all().len() - 1),
                _ => format!("did you mean {}?", names.join(" or ")),
            };
            UnknownPattern { asked: text.chars().take(40).collect(), hint }
        })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::cube::Cube;

    #[test]
    fn every_pattern_is_different_and_found_by_name_and_number() {
        for (number, pattern) in all().iter().enumerate() {
            assert_eq!(find(&number.to_string()), Ok(pattern));
            assert_eq!(find(&pattern.name().to_uppercase().replace(' ', "-")), Ok(pattern));
            assert_eq!(pattern.algorithm().is_some(), pattern.name().starts_with("Practice"));
        }
        let positions: HashSet<Stickers> = all().iter().map(|p| p.stickers(Size::THREE)).collect();
        assert_eq!(positions.len(), all().len());
    }

    #[test]
    fn a_case_of_cfop_is_found_by_its_name_and_solved_by_its_algorithm() {
        for name in ["T perm", "ua-perm", "Sune", "OLL 45", "f2l 4", "edge cycle"] {
            let pattern = find(name).unwrap();
            let stickers = pattern.stickers(Size::THREE);
            assert!(
                !stickers.is_solved() && stickers.after(pattern.algorithm().unwrap()).is_solved()
            );
        }
        assert_eq!(find("31").unwrap().name(), "Practice: right trigger");
    }

    #[test]
    fn the_2x2_has_patterns_that_differ_and_are_not_solved() {
        let shown = all().iter().filter(|pattern| pattern.shows_on(Size::TWO));
        let positions: HashSet<Stickers> = shown.map(|it| it.stickers(Size::TWO)).collect();
        assert!(positions.len() == 7 && !positions.iter().any(Stickers::is_solved));
        let sides = find("chequered").unwrap().stickers(Size::TWO).to_string();
        assert_eq!(sides, "UUUULRRLFBBFDDDDRLLRBFFB");
    }

    #[test]
    fn the_superflip_flips_every_edge_and_moves_nothing() {
        assert!(all()[0].stickers(Size::THREE).is_solved());
        let cube = Cube::try_from(&all()[1].stickers(Size::THREE)).unwrap();
        assert_eq!(cube.corners, Cube::SOLVED.corners);
        assert!(
            cube.edges.iter().zip(0..).all(|(e, slot)| (e.home(), e.orientation()) == (slot, 1))
        );
    }

    #[test]
    fn part_of_a_name_will_do_if_only_one_pattern_has_it() {
        assert_eq!(find("chicken").unwrap().name(), "Exchanged chicken feet");
        assert_eq!("chicken".parse().as_ref(), Ok(find("chicken").unwrap()));
        let refusal = |text| find(text).unwrap_err().to_string();
        assert!(refusal("mamba").ends_with("did you mean Black mamba or Green mamba?"));
        for text in ["", "?", "999", "-3", "zebra"] {
            assert!(refusal(text).contains("a number from 0 to"), "{text}");
        }
    }
}
