//! Which colour each face has.
//!
//! The rest of the library calls a sticker after the face where it belongs. A [`Scheme`] turns that
//! face into something that people can see, say or type.
//!
//! ```
//! use cubewright::cube::Face;
//! use cubewright::scheme::Scheme;
//!
//! assert_eq!(Scheme::WESTERN[Face::F].name(), "green");
//!
//! let scheme = Scheme::JAPANESE.with(Face::U, "black".parse()?)?;
//! assert_eq!(scheme[Face::U].letter(), 'K');
//! assert_eq!(scheme[Face::D].rgb().to_string(), "#0a5fd7");
//! # Ok::<(), cubewright::scheme::SchemeError>(())
//! ```

mod color;
mod recolor;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Index;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use self::color::{Color, Rgb};
use crate::cube::Face;

/// Six colours, one for each face, no two of which share a name, a letter or a shade.
///
/// Index it with a [`Face`]. It serializes as an object with a [`Color`] under each face's letter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Record<Face, Color>"))]
pub struct Scheme([Color; 6]);

/// Why some colours do not make a scheme.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SchemeError {
    /// No scheme has this name.
    #[error("there is no scheme called {0:?}; choose from {all}", all = Scheme::NAMES.join(", "))]
    UnknownScheme(String),
    /// Text that is neither a colour's name nor a shade.
    #[error(
        "{0:?} is not a colour; give a shade such as #ff8800, or one of {all}",
        all = Color::names().collect::<Vec<_>>().join(", ")
    )]
    UnknownColor(String),
    /// A character that cannot stand for a colour.
    #[error(
        "{0:?} cannot stand for a colour; choose a Latin, Greek or Cyrillic letter, or a digit"
    )]
    BadLetter(char),
    /// A name that is empty, too long or not made of words.
    #[error("a colour's name is 1 to {} letters, digits, spaces and hyphens", Color::LONGEST_NAME)]
    BadName,
    /// Two faces that could not be told apart.
    #[error("the {} and {} faces would both have the {shared}", first.name(), second.name())]
    #[non_exhaustive]
    Alike {
        /// The earlier face.
        first: Face,
        /// The later face.
        second: Face,
        /// What they have in common, such as "letter W".
        shared: String,
    },
    /// A shade that could be taken for either of two other faces.
    #[error("that shade looks like both the {} and the {} face", first.name(), second.name())]
    #[non_exhaustive]
    Between {
        /// The earlier face.
        first: Face,
        /// The later face.
        second: Face,
    },
}

impl SchemeError {
    /// A short, stable name for the kind of error, as it appears in JSON.
    pub fn kind(&self) -> &'static str {
        "scheme"
    }
}

impl Scheme {
    /// The usual scheme, held as in competitions: white on top and green in front.
    pub const WESTERN: Scheme =
        Scheme([Color::WHITE, Color::RED, Color::GREEN, Color::YELLOW, Color::ORANGE, Color::BLUE]);

    /// The Western scheme with blue and yellow exchanged, so that blue is opposite white.
    pub const JAPANESE: Scheme =
        Scheme([Color::WHITE, Color::RED, Color::GREEN, Color::BLUE, Color::ORANGE, Color::YELLOW]);

    /// The names that a scheme parses from.
    pub const NAMES: &[&str] = &["western", "japanese", "color-blind"];

    /// The Western scheme in shades that stay distinct without red, green or blue cones. The names
    /// and letters are the usual ones, so that they still match a real cube.
    pub(crate) fn color_blind() -> Scheme {
        let shades = [0xffffff, 0x780014, 0x00be96, 0xffcd00, 0xdc6400, 0x1446dc].map(Rgb::hex);
        Scheme(Face::ALL.map(|face| Scheme::WESTERN[face].clone().with_rgb(shades[face.index()])))
    }

    /// The scheme with these colours, in the order U R F D L B.
    pub fn new(colors: [Color; 6]) -> Result<Scheme, SchemeError> {
        for (later, second) in Face::ALL.into_iter().enumerate() {
            for (earlier, first) in Face::ALL.into_iter().enumerate().take(later) {
                if let Some(shared) = shared(&colors[earlier], &colors[later]) {
                    return Err(SchemeError::Alike { first, second, shared });
                }
            }
        }
        Ok(Scheme(colors))
    }

    /// The colours in the order U R F D L B.
    pub fn colors(&self) -> &[Color; 6] {
        &self.0
    }

    /// This scheme with one face's colour replaced.
    pub fn with(&self, face: Face, color: Color) -> Result<Scheme, SchemeError> {
        let mut colors = self.0.clone();
        colors[face.index()] = color;
        Scheme::new(colors)
    }

    /// This scheme with each colour in the shade that `palette` has under the same name. So a cube
    /// that was typed in its own colours is still drawn in the shades that its owner sees best.
    #[must_use]
    pub fn in_shades_of(&self, palette: &Scheme) -> Scheme {
        let shaded = self.0.clone().map(|color| {
            let namesake = palette.0.iter().find(|other| other.name() == color.name());
            let rgb = namesake.map_or(color.rgb(), Color::rgb);
            color.with_rgb(rgb)
        });
        Scheme::new(shaded).unwrap_or_else(|_| self.clone())
    }
}

/// What would keep someone from telling two colours apart.
fn shared(one: &Color, other: &Color) -> Option<String> {
    if one.name().eq_ignore_ascii_case(other.name()) {
        Some(format!("colour {one}"))
    } else if one.letter().to_lowercase().eq(other.letter().to_lowercase()) {
        Some(format!("letter {}", one.letter()))
    } else {
        (one.rgb() == other.rgb()).then(|| format!("shade {}", one.rgb()))
    }
}

impl Default for Scheme {
    fn default() -> Scheme {
        Scheme::WESTERN
    }
}

impl Index<Face> for Scheme {
    type Output = Color;
    fn index(&self, face: Face) -> &Color {
        &self.0[face.index()]
    }
}

impl FromStr for Scheme {
    type Err = SchemeError;

    /// Reads one of [`Scheme::NAMES`], in any case and either spelling of "colour".
    fn from_str(name: &str) -> Result<Scheme, SchemeError> {
        match name.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "western" => Ok(Scheme::WESTERN),
            "japanese" => Ok(Scheme::JAPANESE),
            "colorblind" | "colourblind" => Ok(Scheme::color_blind()),
            _ => Err(SchemeError::UnknownScheme(name.to_owned())),
        }
    }
}

impl Serialize for Scheme {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Face::ALL.into_iter().zip(&self.0))
    }
}

impl<'de> Deserialize<'de> for Scheme {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Scheme, D::Error> {
        let mut written = HashMap::<char, Color>::deserialize(deserializer)?;
        let mut colors = Scheme::WESTERN.0;
        for face in Face::ALL {
            let missing = || de::Error::custom(format_args!("the scheme has no colour for {face}"));
            colors[face.index()] = written.remove(&face.letter()).ok_or_else(missing)?;
        }
        Scheme::new(colors).map_err(de::Error::custom)
    }
}
