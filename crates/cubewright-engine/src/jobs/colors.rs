//! What the page starts from, and color schemes.

use cubewright::cube::{Face, Size};
use cubewright::scheme::{Color, Rgb, Scheme};
use cubewright::tutor::Method;
use serde::{Deserialize, Serialize};

use super::{Context, Request};
use crate::Error;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Setup {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Defaults {
    /// The scheme in the user's settings file.
    scheme: Scheme,
    schemes: Vec<NamedScheme>,
    /// The methods that the tutor teaches, the easiest first.
    methods: Vec<MethodEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MethodEntry {
    name: Method,
    title: &'static str,
    summary: &'static str,
    sizes: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NamedScheme {
    name: &'static str,
    scheme: Scheme,
}

impl Request for Setup {
    type Answer = Defaults;

    fn answer(self, context: &Context) -> Result<Defaults, Error> {
        let named = |&name: &&'static str| Some(NamedScheme { name, scheme: name.parse().ok()? });
        let schemes = Scheme::NAMES.iter().filter_map(named).collect();
        let entry = |&name: &Method| MethodEntry {
            name,
            title: name.title(),
            summary: name.summary(),
            sizes: Size::all().filter(|&size| name.suits(size)).map(Size::get).collect(),
        };
        let methods = Method::ALL.iter().map(entry).collect();
        Ok(Defaults { scheme: context.engine.scheme.clone(), schemes, methods })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Recolor {
    #[serde(default)]
    scheme: Scheme,
    face: Face,
    /// A name, or `#rrggbb`.
    color: String,
}

impl Request for Recolor {
    type Answer = Scheme;

    fn answer(self, _: &Context) -> Result<Scheme, Error> {
        let Recolor { scheme, face, color } = self;
        let color: Color = color.parse().map_err(|error| Error::new("bad-request", error))?;
        scheme.recolored(face, color).map_err(|error| Error::new(error.kind(), error))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rename {
    #[serde(default)]
    scheme: Scheme,
    face: Face,
    name: String,
    letter: String,
}

impl Request for Rename {
    type Answer = Scheme;

    fn answer(self, _: &Context) -> Result<Scheme, Error> {
        let Rename { scheme, face, name, letter } = self;
        let letter =
            letter.parse().map_err(|_| Error::new("scheme", "a colour has exactly one letter"))?;
        let renamed = scheme[face].clone().with_name(&name).and_then(|it| it.with_letter(letter));
        let changed = renamed.and_then(|color| scheme.with(face, color));
        changed.map_err(|error| Error::new(error.kind(), error))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListInks {
    #[serde(default)]
    scheme: Scheme,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Inks {
    /// The shade in which to write on each of the faces U R F D L B.
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    inks: [Rgb; 6],
}

impl Request for ListInks {
    type Answer = Inks;

    fn answer(self, _: &Context) -> Result<Inks, Error> {
        Ok(Inks { inks: self.scheme.colors().each_ref().map(|color| color.rgb().ink()) })
    }
}
