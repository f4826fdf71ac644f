//! How a learner chooses the first color.

use std::fmt;
use std::str::FromStr;

use super::TutorError;
use crate::cube::Face;
use crate::scheme::Scheme;

/// How the color of the first layer is chosen. It parses from, prints as and serializes as `auto`,
/// `best` or a face's letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = r#""auto" | "best" | Face"#))]
#[non_exhaustive]
pub enum First {
    /// The face that has been started, or else white, or else the color of U.
    #[default]
    Auto,
    /// The face that has been started, or else the one with the shortest lesson.
    Best,
    /// The color that the scheme has for this face, whatever has been started.
    Color(Face),
}

impl First {
    /// Reads `best`, or the name or the letter of one of a scheme's colors.
    pub fn named(name: &str, scheme: &Scheme) -> Result<First, TutorError> {
        if name.eq_ignore_ascii_case("best") {
            return Ok(First::Best);
        }
        let is_named = |&face: &Face| {
            let spellings = [scheme[face].name().to_owned(), scheme[face].letter().to_string()];
            spellings.iter().any(|spelling| spelling.to_lowercase() == name.to_lowercase())
        };
        Face::ALL.into_iter().find(is_named).map(First::Color).ok_or_else(|| {
            let colors = Face::ALL.map(|face| scheme[face].name()).join(", ");
            TutorError::UnknownColor { name: name.into(), colors }
        })
    }
}

impl fmt::Display for First {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            First::Auto => f.write_str("auto"),
            First::Best => f.write_str("best"),
            First::Color(face) => face.fmt(f),
        }
    }
}

impl FromStr for First {
    type Err = TutorError;

    fn from_str(name: &str) -> Result<First, TutorError> {
        let is_named = |first: &First| first.to_string().eq_ignore_ascii_case(name);
        let mut all = [First::Auto, First::Best].into_iter().chain(Face::ALL.map(First::Color));
        all.find(is_named).ok_or(TutorError::UnknownFirst)
    }
}

crate::text_form::serialize_display!(First);
crate::text_form::deserialize_from_str!(First);

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;
    use crate::tutor::Method;

    #[test]
    fn choices_are_read_as_they_are_written() {
        for &method in Method::ALL {
            assert_eq!(from_value::<Method>(json!(method)).unwrap(), method);
        }
        for (name, first) in [("best", First::Best), ("D", First::Color(Face::D))] {
            assert_eq!(json!(first), name);
            assert_eq!(from_value::<First>(json!(name)).unwrap(), first);
        }
        assert_eq!("UD".parse::<First>().unwrap_err().kind(), "unknown-first");
    }
}
