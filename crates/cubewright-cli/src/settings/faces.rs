//! A colour scheme as a named one with some faces changed.

use cubewright::cube::Face;
use cubewright::scheme::{Color, Scheme, SchemeError};

use super::parsed;

/// What the user says about one face. What is left out follows from the colour, or stays.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with any of color, letter and name")]
pub struct FaceChange {
    /// A colour's name, or a shade.
    #[serde(alias = "colour")]
    pub color: Option<String>,
    pub letter: Option<char>,
    pub name: Option<String>,
}

impl FaceChange {
    /// The change of one part, or `None` if a face has no such part.
    pub fn of(part: &str, value: &str) -> Option<Result<FaceChange, String>> {
        let (none, text) = (FaceChange::default(), Some(value.to_owned()));
        Some(match part {
            "color" | "colour" => Ok(FaceChange { color: text, ..none }),
            "name" => Ok(FaceChange { name: text, ..none }),
            "letter" => match value.parse() {
                Ok(letter) => Ok(FaceChange { letter: Some(letter), ..none }),
                Err(_) => Err(format!("{value:?} is not one letter")),
            },
            _ => return None,
        })
    }

    /// The colour asked for. One that `base` has already keeps its shade and letter from there.
    pub fn color_from(&self, base: &Scheme) -> Result<Option<Color>, SchemeError> {
        let color = |text: &str| match wearer(base, text) {
            Some(face) => Ok(base[face].clone()),
            None => text.parse(),
        };
        self.color.as_deref().map(color).transpose()
    }

    /// A colour with the letter and the name asked for.
    pub fn label(&self, mut color: Color) -> Result<Color, SchemeError> {
        if let Some(letter) = self.letter {
            color = color.with_letter(letter)?;
        }
        match &self.name {
            Some(name) => color.with_name(name),
            None => Ok(color),
        }
    }

    fn is_shade(&self) -> bool {
        self.color.as_ref().is_some_and(|color| color.starts_with('#'))
    }
}

/// The face that a word or a letter names, in any case.
pub fn named(name: &str) -> Result<Face, String> {
    let spellings = |face: Face| {
        let word = ["up", "right", "front", "down", "left", "back"][face.index()];
        [face.name(), word, &word[..1]]
    };
    let is_named = |&face: &Face| spellings(face).iter().any(|s| s.eq_ignore_ascii_case(name));
    Face::ALL.into_iter().find(is_named).ok_or_else(|| {
        format!("there is no face called {name:?}; choose top, right, front, bottom, left or back")
    })
}

/// The face that has the colour with this name.
fn wearer(scheme: &Scheme, name: &str) -> Option<Face> {
    Face::ALL.into_iter().find(|&face| scheme[face].name().eq_ignore_ascii_case(name))
}

/// Makes all the changes together, so that two faces may trade colours.
pub fn change_all(base: &Scheme, changes: &[(Face, FaceChange)]) -> Result<Scheme, SchemeError> {
    let mut asked = base.colors().clone();
    for (face, change) in changes {
        if let Some(color) = change.color_from(base)? {
            asked[face.index()] = color;
        }
    }
    let mut colors = asked.clone();
    for (face, change) in changes {
        let mut color = asked[face.index()].clone();
        // A reddish orange is nearest to red. Beside a real red, it is still this face's orange.
        let namesakes = asked.iter().filter(|other| other.name() == color.name()).count();
        if change.is_shade() && namesakes > 1 {
            color = base[*face].clone().with_rgb(color.rgb());
        }
        colors[face.index()] = change.label(color)?;
    }
    Scheme::new(colors)
}

/// Changes one face. If it takes another's colour the two trade, since one command at a time could
/// not otherwise rearrange a scheme.
pub fn change_one(scheme: &Scheme, face: Face, change: FaceChange) -> Result<Scheme, String> {
    let loser = change.color.as_ref().and_then(|color| wearer(scheme, color));
    let traded = FaceChange { color: Some(scheme[face].name().into()), ..FaceChange::default() };
    let changes: Vec<_> = loser.map(|l| (l, traded)).into_iter().chain([(face, change)]).collect();
    change_all(scheme, &changes).map_err(|error| error.to_string())
}

/// The nearest named scheme, and the changes that make this one from it.
pub fn describe(scheme: &Scheme) -> (&'static str, Vec<(Face, FaceChange)>) {
    let from = |&name: &&'static str| {
        let base: Scheme = parsed(name).expect("the name is a scheme's");
        let changed = Face::ALL.into_iter().filter(|&face| scheme[face] != base[face]);
        (name, changed.map(|face| (face, in_full(&scheme[face]))).collect::<Vec<_>>())
    };
    let nearest = Scheme::NAMES.iter().map(from).min_by_key(|(_, changes)| changes.len());
    nearest.expect("some schemes have names")
}

fn in_full(color: &Color) -> FaceChange {
    FaceChange {
        color: Some(color.rgb().to_string()),
        letter: Some(color.letter()),
        name: Some(color.name().to_owned()),
    }
}
