//! Errors, on their way to becoming a `cubewright.Error`.

use std::fmt::Display;
use std::str::FromStr;

use cubewright_engine::{Error, Fields, to_json};
use pyo3::prelude::*;

/// An error of the engine's, which Python raises with all its fields.
#[derive(Debug)]
pub struct Refusal(Error);

pub type Outcome<T> = Result<T, Refusal>;

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Refusal {
        Refusal(error.into())
    }
}

impl From<Refusal> for PyErr {
    fn from(Refusal(error): Refusal) -> PyErr {
        let made = |py: Python| {
            let details = py.import("json")?.call_method1("loads", (to_json(&error),))?;
            let class = py.import("cubewright._error")?.getattr("Error")?;
            Ok(PyErr::from_value(class.call1((error.kind(), error.to_string(), details))?))
        };
        Python::attach(made).unwrap_or_else(|error| error)
    }
}

pub fn refused(kind: &'static str, message: impl Display) -> Refusal {
    Refusal(Error::new(kind, message))
}

/// The value that a name stands for. `option` is what the caller knows it as.
pub fn parsed<T: FromStr<Err: Display>>(option: &str, name: &str) -> Outcome<T> {
    name.parse().map_err(|error| refused("usage", format_args!("{option}={name:?}: {error}")))
}

/// What `take` makes of some options in JSON, of which it must leave none.
pub fn options<T>(json: &str, take: impl FnOnce(&mut Fields) -> Result<T, Error>) -> Outcome<T> {
    let mut fields = Fields::parse(json)?;
    let taken = take(&mut fields)?;
    Ok(fields.finish().map(|()| taken)?)
}
