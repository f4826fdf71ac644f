//! Texts and files, read as the command reads them.

use cubewright::cube::Stickers;
use cubewright::import::{self, FileError, Record};
use cubewright::read::{self, Reading};
use cubewright::scheme::Scheme;
use cubewright_engine::{Fields, Given, ReadOptions, to_json};
use pyo3::prelude::*;

use crate::refusal::{Outcome, options, parsed, refused};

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
        Cube {
            facelets: reading.stickers().to_string(),
            notes: reading.notes().to_vec(),
            _scheme: if is_usual { String::new() } else { to_json(reading.scheme()) },
            _made_by: reading.moves().to_string(),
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
pub struct Reader(pub read::Reader);

#[pymethods]
impl Reader {
    #[new]
    fn new(json: &str) -> Outcome<Reader> {
        Ok(Reader(options(json, Fields::read::<ReadOptions>)?.reader(&Scheme::WESTERN)))
    }

    fn read(&self, text: &str) -> Outcome<Cube> {
        Ok(self.0.read(text)?.into())
    }

    fn read_stickers(&self, text: &str) -> Outcome<Cube> {
        Ok(self.0.read_stickers(text)?.into())
    }

    /// The summary of a diagnosis, and its JSON.
    fn check(&self, text: &str) -> Outcome<(String, String)> {
        let diagnosis = self.0.check(text)?;
        Ok((diagnosis.to_string(), to_json(&diagnosis)))
    }

    fn splitter(&self) -> Splitter {
        Splitter { splitter: import::Splitter::new(), reader: self.0.clone() }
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
            parts.push((line, lines, None, value));
        }
        Ok(parts)
    }
}
