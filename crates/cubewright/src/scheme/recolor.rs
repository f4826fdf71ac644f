//! Changing one face's colour so that every name stays true, and every face stays its own.

use super::{Color, Scheme, SchemeError};
use crate::cube::Face;

/// Shades that are nearer than this in CIELAB pass for one colour. The usual six are over 40 apart.
const ALIKE: f64 = 25.0;

impl Scheme {
    /// This scheme with one face in another colour, as someone who picks colours one by one means it.
    ///
    /// A colour that looks like another face's is taken from that face, which gets the old colour
    /// in exchange. One that only shares its name is called "light" or "dark" as well. A name that
    /// the user gave is kept, unless the new colour is chosen by its name.
    ///
    /// ```
    /// use cubewright::cube::Face;
    /// use cubewright::scheme::Scheme;
    ///
    /// let scheme = Scheme::WESTERN.recolored(Face::U, "#ffee00".parse()?)?;
    /// assert_eq!([scheme[Face::U].name(), scheme[Face::D].name()], ["yellow", "white"]);
    /// # Ok::<(), cubewright::scheme::SchemeError>(())
    /// ```
    pub fn recolored(&self, face: Face, color: Color) -> Result<Scheme, SchemeError> {
        let mut colors = self.0.clone();
        let old = &self[face];
        let is_shade = Color::named(color.name()).as_ref() != Some(&color);
        let distance = |other: Face| self[other].rgb().difference(color.rgb());
        let others = || Face::ALL.into_iter().filter(move |&other| other != face);
        let mut lookalikes = others().filter(|&other| distance(other) < ALIKE);
        colors[face.index()] = match (lookalikes.next(), lookalikes.next()) {
            (Some(first), Some(second)) => {
                return Err(SchemeError::Between { first, second });
            }
            (Some(owner), None) => {
                colors[owner.index()] = old.clone();
                self[owner].clone().with_rgb(color.rgb())
            }
            _ if old.name() == color.name() || old.has_own_name() && is_shade => {
                old.clone().with_rgb(color.rgb())
            }
            _ => distinguished(color, &others().map(|other| &self[other]).collect::<Vec<_>>())?,
        };
        Scheme::new(colors)
    }
}

/// A colour with a name and a letter that none of the others has.
fn distinguished(color: Color, others: &[&Color]) -> Result<Color, SchemeError> {
    let namesake = others.iter().find(|other| other.name().eq_ignore_ascii_case(color.name()));
    let name = match namesake {
        Some(other) if other.rgb().lab()[0] < color.rgb().lab()[0] => format!("light {color}"),
        Some(_) => format!("dark {color}"),
        None => color.name().to_owned(),
    };
    let is_free =
        |letter: &char| others.iter().all(|other| !other.letter().eq_ignore_ascii_case(letter));
    let spelled = name.chars().filter(char::is_ascii_alphabetic).map(|it| it.to_ascii_uppercase());
    let letter = [color.letter()].into_iter().chain(spelled).chain('1'..='6').find(is_free);
    color.with_name(&name)?.with_letter(letter.expect("five colours leave a digit free"))
}
