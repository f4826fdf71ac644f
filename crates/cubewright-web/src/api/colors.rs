//! Color schemes.

use axum::Json;
use axum::extract::State;
use cubewright::cube::Face;
use cubewright::scheme::{Color, Scheme};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Answer, Shared, fields};
use crate::refusal::Refusal;

pub(super) async fn setup(State(context): Shared) -> Json<Value> {
    let named = |name: &&str| json!({ "name": name, "scheme": name.parse::<Scheme>().ok() });
    let schemes: Vec<_> = Scheme::NAMES.iter().map(named).collect();
    Json(json!({ "scheme": context.scheme, "schemes": schemes }))
}

#[derive(Deserialize)]
pub(super) struct Recolor {
    #[serde(default, deserialize_with = "fields::scheme")]
    scheme: Scheme,
    #[serde(deserialize_with = "fields::face")]
    face: Face,
    #[serde(deserialize_with = "fields::parsed")]
    color: Color,
}

/// A shade takes the name of the nearest color, unless another face has that name already.
pub(super) fn recolor(Recolor { scheme, face, color }: Recolor) -> Answer {
    let reshaded = scheme[face].clone().with_rgb(color.rgb());
    let changed = scheme.with(face, color).or_else(|_| scheme.with(face, reshaded));
    Ok(json!(changed.map_err(|error| Refusal::new("scheme", error))?))
}

/// The letters of a cube in its `own` colors, and the scheme in which to read them. That is the
/// `wanted` one if it has the same six colors, on whichever faces.
pub(super) fn restate(colors: &[Option<Face>], own: &Scheme, wanted: &Scheme) -> (String, Scheme) {
    let namesake = |face| Face::ALL.into_iter().find(|&it| wanted[it].name() == own[face].name());
    let (letters, scheme) = match Face::ALL.into_iter().map(namesake).collect::<Option<Vec<_>>>() {
        Some(letters) => (letters, wanted.clone()),
        None => (Face::ALL.to_vec(), own.in_shades_of(wanted)),
    };
    (spell(colors.iter().map(|color| color.map(|face| letters[face.index()]))), scheme)
}

/// A facelet string with `?` for each blank.
pub(super) fn spell(colors: impl IntoIterator<Item = Option<Face>>) -> String {
    colors.into_iter().map(|color| color.map_or('?', Face::letter)).collect()
}
