//! JSON, at the edge: requests by name for the server, the Web Worker and Python.

use std::fmt;

use cubewright::scan::Photo;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_aux::serde_introspection::serde_introspect;
use serde_json::{Map, Value};

use crate::Error;
use crate::jobs::{Context, Effort, FindGrid, Request};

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

type Work = Box<dyn FnOnce(&Context) -> Result<String, Error> + Send>;

/// A request of any kind that is well formed, and whose answer is to be JSON.
pub struct Job {
    pub(crate) work: Work,
    effort: Effort,
}

impl Job {
    /// The job of finding a face in a picture, whose request is not JSON.
    pub fn find_grid(photo: Photo) -> Job {
        Job::new(FindGrid(photo))
    }

    /// How long it may take.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    pub(crate) fn new<R: Request + Send + 'static>(request: R) -> Job {
        let work = |context: &Context| request.answer(context).map(|answer| to_json(&answer));
        Job { work: Box::new(work), effort: R::EFFORT }
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("effort", &self.effort).finish_non_exhaustive()
    }
}

/// An answer or an error as JSON.
pub fn to_json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("answers have string keys")
}
