//! The library's types as fields of a request. Each is checked as it is read.

use std::collections::HashMap;
use std::fmt::Display;
use std::str::FromStr;

use cubewright::cube::{Face, Size};
use cubewright::scheme::{Color, Scheme, SchemeError};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Anything that parses from a string.
pub(super) fn parsed<'de, D, T>(field: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    String::deserialize(field)?.parse().map_err(Error::custom)
}

pub(super) fn size<'de, D: Deserializer<'de>>(field: D) -> Result<Size, D::Error> {
    Size::new(usize::deserialize(field)?).map_err(Error::custom)
}

pub(super) fn three() -> Size {
    Size::THREE
}

pub(super) fn face<'de, D: Deserializer<'de>>(field: D) -> Result<Face, D::Error> {
    let face = Face::from_letter(char::deserialize(field)?);
    face.ok_or_else(|| Error::custom("a face is one of U R F D L B"))
}

#[derive(Deserialize)]
struct Written {
    name: String,
    letter: char,
    rgb: String,
}

impl Written {
    fn color(&self) -> Result<Color, SchemeError> {
        Color::WHITE.with_rgb(self.rgb.parse()?).with_name(&self.name)?.with_letter(self.letter)
    }
}

/// A scheme in the form in which it serializes.
pub(super) fn scheme<'de, D: Deserializer<'de>>(field: D) -> Result<Scheme, D::Error> {
    let written = HashMap::<char, Written>::deserialize(field)?;
    let mut colors = Scheme::WESTERN.colors().clone();
    for face in Face::ALL {
        let missing = || Error::custom(format_args!("the scheme has no colour for {face}"));
        let color = written.get(&face.letter()).ok_or_else(missing)?.color();
        colors[face.index()] = color.map_err(Error::custom)?;
    }
    Scheme::new(colors).map_err(Error::custom)
}
