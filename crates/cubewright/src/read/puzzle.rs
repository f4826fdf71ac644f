//! The names that timers, competitions and links give to puzzles.

use crate::cube::Size;

/// What a name stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Puzzle {
    Cube(Size),
    /// Another puzzle, as a sentence calls it.
    Other(String),
    /// The name as it was written, in quotes.
    Unknown(String),
}

/// How the names of other puzzles begin, in small letters with no punctuation.
const OTHERS: [(&str, &[&str]); 14] = [
    ("the Pyraminx", &["pyr", "mpyr", "masterpyr", "tetraminx", "mastertetraminx"]),
    ("the Skewb", &["skewb", "skb"]),
    ("the Megaminx", &["mega", "minx", "mgm", "mlsll"]),
    ("the Kilominx", &["kilo", "klm"]),
    ("the Gigaminx", &["giga"]),
    ("the Square-1", &["sq1", "sq2", "sqr", "square1", "squareone", "squan", "ssq", "bsq"]),
    ("the Clock", &["clock", "clk", "rubiksclock"]),
    ("the Face-Turning Octahedron", &["fto", "babyfto"]),
    ("the Redi Cube", &["redi"]),
    ("the Ivy Cube", &["ivy"]),
    ("the Gear Cube", &["gear"]),
    ("the Dino Cube", &["dino"]),
    ("the Helicopter Cube", &["heli"]),
    ("a relay of several puzzles", &["r23", "relay"]),
];

/// How csTimer's names begin for the scrambles that practise a part of the 3x3.
const PARTS_OF_THREE: [&str; 24] = [
    "r3", "oh", "fmc", "mbld", "edges", "corners", "ll", "oll", "pll", "zb", "zz", "coll", "cmll",
    "cll", "ell", "2g", "3gen", "f2l", "ls", "easy", "eo", "roux", "sbrx", "half",
];

impl Puzzle {
    /// `None` if the name is empty, or says that there is none.
    pub(crate) fn named(name: &str) -> Option<Puzzle> {
        let name = name.trim();
        let plain = name.to_lowercase().replace(['×', '*'], "x");
        let plain = plain.strip_suffix(".0").unwrap_or(&plain);
        let plain = plain.replace(|c: char| !c.is_alphanumeric(), "");
        // A longer name is more likely a competition's than a puzzle's.
        let is_short = name.split_whitespace().count() <= 2;
        let begins =
            |starts: &[&str]| is_short && starts.iter().any(|start| plain.starts_with(start));
        let other = OTHERS.iter().find(|(_, starts)| begins(starts));
        let whole_number =
            name.parse::<f64>().ok().filter(|n| n.fract() == 0.0 && (2.0..8.0).contains(n));
        Some(match (other, whole_number.map(|n| vec![n as usize]).or_else(|| sides(&plain))) {
            _ if ["", "na", "none", "null", "unknown"].contains(&&*plain) => return None,
            (Some((puzzle, _)), _) => Puzzle::Other((*puzzle).to_owned()),
            (_, Some(sides)) => match Size::new(sides[0]) {
                Ok(size) if sides.iter().all(|&side| side == sides[0]) => Puzzle::Cube(size),
                _ => {
                    let sides = sides.iter().cycle().take(3).map(usize::to_string);
                    Puzzle::Other(format!("the {}", Vec::from_iter(sides).join("x")))
                }
            },
            _ if begins(&PARTS_OF_THREE) => Puzzle::Cube(Size::THREE),
            _ => Puzzle::Unknown(format!("`{}`", String::from_iter(name.chars().take(40)))),
        })
    }

    /// The puzzle of a name that could hardly mean anything else, such as `4x4`, `444bf` or `Skewb`.
    pub(crate) fn plainly_named(name: &str) -> Option<Puzzle> {
        let word = name.trim().to_lowercase();
        let has_three_sides = matches!(word.as_bytes(), [a @ b'2'..=b'7', b, c, rest @ ..]
            if a == b && b == c && !rest.first().is_some_and(|it| b"0123456789.,:".contains(it)));
        let is_plain = has_three_sides && word.len() <= 8
            || ["pyra", "pyram", "mega", "minx", "sq1"].contains(&&*word);
        if is_plain { Puzzle::named(name) } else { Puzzle::in_title(name) }
    }

    /// The one puzzle that a title speaks of, as in "4x4 round 1".
    pub(crate) fn in_title(title: &str) -> Option<Puzzle> {
        let mut named = mentions(title).into_iter().map(|(_, puzzle)| puzzle);
        let first = named.next()?;
        named.all(|other| other == first).then_some(first)
    }

    /// The puzzle that a remark begins with.
    pub(super) fn leading(remark: &str) -> Option<Puzzle> {
        mentions(remark)
            .into_iter()
            .next()
            .filter(|&(place, _)| place < 2)
            .map(|(_, puzzle)| puzzle)
    }

    /// Its size, if it is a cube.
    pub(crate) fn size(&self) -> Option<Size> {
        match self {
            Puzzle::Cube(size) => Some(*size),
            _ => None,
        }
    }
}

/// The puzzles in some prose, each with the number of words before it. A block or a stage is none.
fn mentions(prose: &str) -> Vec<(usize, Puzzle)> {
    let prose = prose.to_lowercase().replace('×', "x").replace(" x ", "x");
    let words = prose.split(|next: char| !next.is_alphanumeric() && next != '-');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let is_part = |word: &&str| ["block", "blocks", "pair", "square", "stage"].contains(word);
    let is_of_parts = words.iter().any(is_part);
    // These words name a puzzle only alone, or before "cube" or "scrambles".
    let is_bare = words.len() == 1 || words.len() == 2 && ["cube", "scrambles"].contains(&words[1]);
    let puzzle = |at: usize| match words[at] {
        "pyraminx" | "skewb" | "megaminx" | "kilominx" | "square-1" | "squan" | "fto" => {
            Puzzle::named(words[at])
        }
        "pyra" | "mega" | "sq1" | "clock" | "gear" | "redi" | "ivy" | "dino" | "333" | "444"
        | "555" | "666" | "777"
            if is_bare =>
        {
            Puzzle::named(words[at])
        }
        "222" if is_bare && words.len() == 2 => Puzzle::named("2"),
        "revenge" if words.len() <= 3 => Puzzle::named("4"),
        "size" if words.len() == 2 => words.get(at + 1)?.parse().ok().map(Puzzle::Cube),
        word if matches!(word.as_bytes(), [b'2'..=b'7', b'b', b'l', b'd']) => Puzzle::named(word),
        word => {
            let sides = word.split('-').next()?.trim_end_matches('s');
            let lengths: Vec<u8> =
                sides.split('x').map(|it| it.parse().ok()).collect::<Option<_>>()?;
            let is_cube = lengths.len() > 1 && lengths.iter().all(|&it| it == lengths[0] && it > 1);
            // Smaller cuboids are blocks of a 3x3.
            let is_cuboid = matches!(lengths[..], [first, second, _] if first.min(second) > 2);
            ((is_cube || is_cuboid) && !is_of_parts).then(|| Puzzle::named(sides))?
        }
    };
    (0..words.len()).filter_map(|at| Some((at, puzzle(at)?))).collect()
}

/// The lengths in `4x4`, `2x2x3cube`, `cube5x5`, `444wca`, `3bld` or `9`.
fn sides(name: &str) -> Option<Vec<usize>> {
    let name = name.trim_start_matches("cube");
    let number = |part: &str| part.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let crossed: Vec<usize> = name.split('x').map_while(number).collect();
    let digits: Vec<usize> = name.chars().map_while(|c| Some(c.to_digit(10)? as usize)).collect();
    match (&digits[..], &name[digits.len()..]) {
        _ if crossed.len() > 1 => Some(crossed),
        (&[a, b, c], _) if a > 0 && b > 0 && c > 0 => Some(digits),
        // csTimer has `2223` for a 2x2 that is turned on three faces, and `101010` for a 10x10.
        (&[a, b, c, _], _) if a == b && b == c && a > 1 => Some(vec![a]),
        (&[1, a, 1, b, 1, c], _) if a == b && b == c => Some(vec![10 + a]),
        ([2..=9], "" | "bld" | "bf" | "oh" | "edge") => Some(digits),
        _ => None,
    }
}
