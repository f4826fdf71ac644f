//! JSON, at the edge: how requests are read from it, and answers written.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_aux::serde_introspection::serde_introspect;
use serde_json::{Map, Value};

use crate::Error;

/// A request that can be read from JSON.
pub(crate) trait FromJson: Sized {
    fn from_json(json: &str) -> Result<Self, Error>;
}

impl<R: DeserializeOwned> FromJson for R {
    fn from_json(json: &str) -> Result<R, Error> {
        // Only the page calls the module, so an error there need not name its field.
        if cfg!(target_family = "wasm") {
            return serde_json::from_str(json).map_err(|error| Error::new("bad-request", error));
        }
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))
            .map_err(|error| Error::new("bad-request", error))
    }
}

/// A JSON object whose fields are shared out among several groups of options. Unlike serde's
/// `flatten`, it names the field that is wrong, and refuses one that no group has.
#[derive(Debug)]
pub struct Fields {
    given: Value,
    known: Vec<&'static str>,
}

impl Fields {
    /// Reads an object. A field that is null counts as left out.
    pub fn parse(json: &str) -> Result<Fields, Error> {
        let mut given = Map::from_json(json)?;
        given.retain(|_, value| !value.is_null());
        Ok(Fields { given: given.into(), known: Vec::new() })
    }

    /// The fields that a struct has. One with a bad value is a `usage` error.
    pub fn read<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        self.known.extend(serde_introspect::<T>());
        serde_path_to_error::deserialize(&self.given).map_err(|error| Error::new("usage", error))
    }

    /// Refuses any field that has not been read.
    pub fn finish(self) -> Result<(), Error> {
        let mut names = self.given.as_object().into_iter().flat_map(Map::keys);
        let Some(name) = names.find(|name| !self.known.contains(&name.as_str())) else {
            return Ok(());
        };
        let known = self.known.join(", ");
        Err(Error::new("usage", format_args!("no option is called {name:?}; there are {known}")))
    }
}

/// An answer or an error as JSON.
pub fn to_json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("answers have string keys")
}
