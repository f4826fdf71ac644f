//! Texts and files, read as the command reads them.

use cubewright::cube::Stickers;
use cubewright::import::{self, FileError, Record};
use cubewright::read::{self, Diagnosis, ReadError, Reading};
use cubewright::scheme::Scheme;
use cubewright::solve::{Problem, SolveError};
use cubewright_engine::{Fields, Given, ReadOptions, to_json};
use pyo3::prelude::*;

use crate::refusal::{Outcome, options, parsed, refused};

/// The most moves that a cube remembers, so that a long chain of `Cube.after` stays quick.
const MOST_KEPT: usize = 1000;

/// The fields of a `cubewright.Cube`.
#[derive(Debug, FromPyObject, IntoPyObject)]
pub struct Cube {
    facelets: String,
    notes: Vec<String>,
    /// In JSON, or empty for the usual one.
    _scheme: String,
    _made_by: String,
}

impl From<Reading> for Cube {
    fn from(reading: Reading) -> Cube {
        let is_usual = *reading.scheme() == Scheme::WESTERN;
        let is_brief = reading.moves().len() <= MOST_KEPT;
        Cube {
            facelets: reading.stickers().to_string(),
            notes: reading.notes().to_vec(),
            _scheme: if is_usual { String::new() } else { to_json(reading.scheme()) },
            _made_by: if is_brief { reading.moves().to_string() } else { String::new() },
        }
    }
}

impl Cube {
    pub fn given(self) -> Outcome<Given> {
        let stickers: Stickers = parsed("facelets", &self.facelets)?;
        let made_by = cubewright::notation::parse(&self._made_by, stickers.size());
        let mut given =
            Given::new(stickers, serde_json::from_str(&self._scheme).unwrap_or_default());
        (given.problem.made_by, given.notes) = (made_by.unwrap_or_default(), self.notes);
        Ok(given)
    }
}

#[pyclass(frozen)]
#[derive(Debug)]
pub struct Reader {
    options: ReadOptions,
    reader: read::Reader,
}

impl From<ReadOptions> for Reader {
    fn from(options: ReadOptions) -> Reader {
        Reader { options, reader: options.reader(&Scheme::WESTERN) }
    }
}

#[pymethods]
impl Reader {
    #[new]
    fn new(json: &str) -> Outcome<Reader> {
        Ok(options(json, Fields::read::<ReadOptions>)?.into())
    }

    fn read(&self, text: &str) -> Outcome<Cube> {
        Ok(self.options.context().read(&self.reader, text)?.into())
    }

    fn read_stickers(&self, text: &str) -> Outcome<Cube> {
        Ok(self.reader.read_stickers(text)?.into())
    }

    fn read_after(&self, cube: Cube, moves: &str) -> Outcome<Cube> {
        let Problem { stickers, scheme, made_by, .. } = cube.given()?.problem;
        let cube = Reading::restored(stickers, scheme, made_by).map_err(SolveError::from)?;
        Ok(self.reader.read_after(&cube, moves)?.into())
    }

    /// The summary of a diagnosis, and its JSON.
    fn check(&self, text: &str) -> Outcome<(String, String)> {
        let diagnosis = match self.options.context().read(&self.reader, text) {
            Err(ReadError::Illegal(diagnosis)) => *diagnosis,
            outcome => Diagnosis::from(&outcome?),
        };
        Ok((diagnosis.to_string(), to_json(&diagnosis)))
    }

    fn splitter(&self) -> Outcome<Splitter> {
        if self.options.join {
            return Err(refused(
                "usage",
                "join makes one cube: give the whole text to read or solve",
            ));
        }
        Ok(Splitter { splitter: self.options.splitter(), reader: self.reader.clone() })
    }
}

/// A part of a file: its first line, how many lines of text it has, what its file calls that
/// place, and a cube's fields, an exception, or `None` for a title.
type Part<'py> = (usize, usize, Option<String>, Bound<'py, PyAny>);

#[pyclass]
#[derive(Debug)]
pub struct Splitter {
    splitter: import::Splitter,
    reader: read::Reader,
}

#[pymethods]
impl Splitter {
    /// Takes more of a file, or `None` at its end, and gives the parts that are now whole.
    fn feed<'py>(&mut self, py: Python<'py>, bytes: Option<&[u8]>) -> PyResult<Vec<Part<'py>>> {
        match bytes {
            Some(bytes) => self.splitter.feed(bytes),
            None => self.splitter.finish(),
        }
        let mut parts = Vec::new();
        while let Some((record, context)) = self.splitter.next_with_context() {
            let (line, lines, cube) = match record {
                Record::Text(line, text) => {
                    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
                    (line, lines, context.read(&self.reader, &text).map_err(Into::into))
                }
                Record::Refused(_, error @ FileError::Binary) => Err(refused(error.kind(), error))?,
                Record::Refused(line, error) => (line, 1, Err(refused(error.kind(), error))),
                Record::Title(lines) => {
                    parts.extend(lines.map(|line| (line, 1, None, py.None().into_bound(py))));
                    continue;
                }
                _ => continue,
            };
            let value = match cube {
                Ok(reading) => Cube::from(reading).into_pyobject(py)?.into_any(),
                Err(refusal) => PyErr::from(refusal).into_value(py).into_bound(py).into_any(),
            };
            parts.push((line, lines, context.place().map(str::to_owned), value));
        }
        Ok(parts)
    }
}
