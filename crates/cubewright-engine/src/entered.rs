//! Cubes as the page takes them in, whether as an answer or as what an error offers.

use cubewright::cube::{Face, Stickers};
use cubewright::read::Choice;
use cubewright::scheme::Scheme;
use serde::Serialize;

/// A cube from outside, with the scheme asked for unless the cube has other colors.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Entered {
    /// With `?` for each blank.
    facelets: String,
    scheme: Scheme,
    notes: Vec<String>,
}

impl Entered {
    /// A cube in its `own` colors, restated in the `wanted` scheme if that has the same six colors,
    /// on whichever faces.
    pub(crate) fn new(
        colors: &[Option<Face>],
        own: &Scheme,
        wanted: &Scheme,
        notes: &[String],
    ) -> Entered {
        let namesake =
            |face| Face::ALL.into_iter().find(|&it| wanted[it].name() == own[face].name());
        let (letters, scheme) = match Face::ALL.into_iter().map(namesake).collect() {
            Some(letters) => (letters, wanted.clone()),
            None => (Face::ALL.to_vec(), own.in_shades_of(wanted)),
        };
        let facelets = spell(colors.iter().map(|color| color.map(|face| letters[face.index()])));
        Entered { facelets, scheme, notes: notes.to_vec() }
    }
}

/// A facelet string with `?` for each blank.
pub(crate) fn spell(colors: impl IntoIterator<Item = Option<Face>>) -> String {
    colors.into_iter().map(|color| color.map_or('?', Face::letter)).collect()
}

pub(crate) fn painted(stickers: &Stickers) -> Vec<Option<Face>> {
    stickers.colors().iter().copied().map(Some).collect()
}

/// One reading of an ambiguous text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Offered {
    #[serde(flatten)]
    pub(crate) choice: Choice,
    pub(crate) cube: Option<Entered>,
}

/// The cube that a text would be after a repair.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Mended {
    pub(crate) description: String,
    pub(crate) cube: Entered,
}
