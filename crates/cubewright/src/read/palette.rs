//! What the user's six symbols mean, so that messages and drawings can use their colours.
//!
//! Each symbol gets the face that it suggests: `F` the front, and green the front too if that is
//! where the user's scheme has it. This is only a first naming, which the cube may overrule.

use std::array;

use super::listing::Listing;
use super::text::face_named;
use crate::cube::Face;
use crate::cube::legality::Naming;
use crate::scheme::{Color, Scheme};

/// Squares, circles and hearts.
const EMOJI: [(&str, &str); 9] = [
    ("white", "⬜⚪🤍◻◽"),
    ("yellow", "🟨🟡💛"),
    ("red", "🟥🔴❤"),
    ("orange", "🟧🟠🧡"),
    ("green", "🟩🟢💚"),
    ("blue", "🟦🔵💙"),
    ("black", "⬛⚫🖤◼◾"),
    ("purple", "🟪🟣💜"),
    ("brown", "🟫🟤🤎"),
];

/// What the symbols stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Faces,
    Colors,
    /// Nothing in particular, as with digits.
    Arbitrary,
}

/// The symbol and the colour of each face.
#[derive(Clone, Debug)]
pub(super) struct Palette {
    pub(super) meaning: Meaning,
    symbols: [Option<String>; 6],
    /// The same symbols, in the case in which they were typed.
    spellings: [Option<String>; 6],
    scheme: Scheme,
}

impl Palette {
    /// The palette of a cube that was not typed.
    pub(super) fn of_scheme(scheme: &Scheme) -> Palette {
        Palette::with(Meaning::Colors, Default::default(), scheme.clone())
    }

    fn with(meaning: Meaning, symbols: [Option<String>; 6], scheme: Scheme) -> Palette {
        Palette { meaning, spellings: symbols.clone(), symbols, scheme }
    }

    /// The palette of some stickers, which says their symbols back as they were typed.
    pub(super) fn of_listing(listing: &Listing, usual: &Scheme) -> Palette {
        let palette = Palette::new(&listing.colors, usual);
        let spelt = |symbol: &Option<String>| Some(listing.spelling(symbol.as_ref()?).to_owned());
        Palette { spellings: palette.symbols.each_ref().map(spelt), ..palette }
    }

    /// Makes sense of up to six symbols, for someone whose cube is usually in the `usual` scheme.
    pub(super) fn new(symbols: &[String], usual: &Scheme) -> Palette {
        Palette::of_faces(symbols, usual)
            .or_else(|| Palette::of_colors(symbols, usual))
            .unwrap_or_else(|| {
                let mut sorted = symbols.to_vec();
                sorted.sort();
                let symbols = array::from_fn(|index| sorted.get(index).cloned());
                Palette::with(Meaning::Arbitrary, symbols, usual.clone())
            })
    }

    fn of_faces(typed: &[String], usual: &Scheme) -> Option<Palette> {
        let mut symbols: [Option<String>; 6] = Default::default();
        for symbol in typed {
            if symbols[face_named(symbol)?.index()].replace(symbol.clone()).is_some() {
                return None;
            }
        }
        Some(Palette::with(Meaning::Faces, symbols, usual.clone()))
    }

    fn of_colors(typed: &[String], usual: &Scheme) -> Option<Palette> {
        let mut given = Vec::new();
        for symbol in typed {
            let color = color_of(symbol, usual)?;
            given.push((usual.colors().iter().position(|other| *other == color), symbol, color));
        }
        // The usual colours keep their faces, and any others take the faces that are left.
        given.sort_by_key(|(place, ..)| place.is_none());
        let mut symbols: [Option<String>; 6] = Default::default();
        let mut colors = usual.colors().clone();
        for (place, symbol, color) in given {
            let place = place.or_else(|| symbols.iter().position(Option::is_none))?;
            if symbols[place].replace(symbol.clone()).is_some() {
                return None;
            }
            colors[place] = color;
        }
        Some(Palette::with(Meaning::Colors, symbols, Scheme::new(colors).ok()?))
    }

    /// The face that a symbol suggests, if it is one of the six.
    pub(super) fn face(&self, symbol: &str) -> Option<Face> {
        Face::ALL.into_iter().find(|face| self.symbols[face.index()].as_deref() == Some(symbol))
    }

    /// What a message calls a colour.
    pub(super) fn name(&self, color: Face) -> String {
        match (self.meaning, &self.spellings[color.index()]) {
            (Meaning::Colors, _) => self.scheme[color].to_string(),
            (Meaning::Faces, Some(symbol)) => format!("{} ({symbol})", self.scheme[color]),
            (Meaning::Faces, None) => format!("{} ({color})", self.scheme[color]),
            (Meaning::Arbitrary, Some(symbol)) => format!("`{symbol}`"),
            (Meaning::Arbitrary, None) => "a missing colour".to_owned(),
        }
    }

    /// The colours in which to draw the cube once it has been renamed.
    pub(super) fn scheme(&self, naming: Naming) -> Scheme {
        let colors = Face::ALL.map(|face| {
            let typed = naming.colors()[face.index()];
            match (self.meaning, &self.spellings[typed.index()]) {
                (Meaning::Arbitrary, Some(symbol)) => marked(&self.scheme[face], symbol),
                (Meaning::Arbitrary, None) => self.scheme[face].clone(),
                _ => self.scheme[typed].clone(),
            }
        });
        Scheme::new(colors).unwrap_or_else(|_| self.scheme.clone())
    }
}

/// The colour that a letter, a name or an emoji stands for. The usual scheme has the first say.
fn color_of(symbol: &str, usual: &Scheme) -> Option<Color> {
    let by_emoji = EMOJI.iter().find(|(_, emoji)| emoji.contains(symbol)).map(|&(name, _)| name);
    let name = by_emoji.unwrap_or(symbol);
    let fits = |color: &Color| {
        color.name().eq_ignore_ascii_case(name) || color.letter().to_uppercase().eq(name.chars())
    };
    let known = usual.colors().iter().cloned().chain(Color::names().filter_map(Color::named));
    known.into_iter().find(fits).or_else(|| Color::named(name))
}

/// A colour that goes by the user's own letter or word, where a drawing can show that.
fn marked(color: &Color, symbol: &str) -> Color {
    let marked = match symbol.parse() {
        Ok(letter) => color.clone().with_letter(letter),
        Err(_) => color.clone().with_name(&symbol.to_lowercase()),
    };
    marked.unwrap_or_else(|_| color.clone())
}
