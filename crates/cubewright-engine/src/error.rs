//! An answer that says no.

use std::fmt::{self, Display};

use cubewright::coach::LocateError;
use cubewright::cube::Face;
use cubewright::read::{Ambiguity, Diagnosis, ReadError};
use cubewright::solve::SolveError;
use cubewright::tutor::TutorError;
use serde::{Serialize, Serializer};

use crate::entered::{Mended, Offered};

/// Why a job was refused or failed.
///
/// It serializes as `{"error": {"kind", "message"}}`. A search that gave up adds its `lower_bound`
/// and `best` beside `error`, an illegal cube its diagnosis, and an ambiguous text its `readings`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Refusal"))]
pub struct Error {
    error: Box<Reason>,
    /// The ways in which an ambiguous text can be read, the likeliest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    readings: Option<Vec<Offered>>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    cause: Option<Box<Cause>>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct Reason {
    kind: &'static str,
    message: String,
    /// The start and end of the mistake in a text, in UTF-16 code units.
    #[serde(skip_serializing_if = "Option::is_none")]
    span: Option<[usize; 2]>,
    /// The face to show next.
    #[serde(skip_serializing_if = "Option::is_none")]
    face: Option<Face>,
    /// That face in words, for someone who has shown pictures.
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<String>,
    /// The photos to take again.
    #[serde(skip_serializing_if = "Option::is_none")]
    photos: Option<Vec<usize>>,
    /// What is wrong with a text that is nearly a cube, and where.
    #[serde(skip_serializing_if = "Option::is_none")]
    faults: Option<Vec<String>>,
    /// The cubes that it may have meant, the likeliest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    repairs: Option<Vec<Mended>>,
}

/// The library's error, of which some kinds have more to say.
#[derive(Clone, Debug)]
enum Cause {
    Unsolved(SolveError),
    Illegal(Box<Diagnosis>),
    Ambiguous(Box<Ambiguity>),
}

impl Serialize for Cause {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Cause::Unsolved(error) => error.known().serialize(serializer),
            Cause::Illegal(diagnosis) => diagnosis.serialize(serializer),
            Cause::Ambiguous(ambiguity) => ambiguity.serialize(serializer),
        }
    }
}

impl Error {
    /// `kind` is a stable name for programs, and `message` is one line for people.
    pub fn new(kind: &'static str, message: impl Display) -> Error {
        let reason = Reason { kind, message: message.to_string(), ..Reason::default() };
        Error { error: Box::new(reason), readings: None, cause: None }
    }

    /// A short, stable name for the kind of error.
    pub fn kind(&self) -> &'static str {
        self.error.kind
    }

    /// The solver's own error, for a front end that has advice to add.
    pub fn unsolved(&self) -> Option<&SolveError> {
        let Cause::Unsolved(error) = self.cause.as_deref()? else { return None };
        Some(error)
    }

    /// The same error in other words.
    #[must_use]
    pub fn with_message(mut self, message: impl Display) -> Error {
        self.error.message = message.to_string();
        self
    }

    pub(crate) fn with_span(mut self, span: [usize; 2]) -> Error {
        self.error.span = Some(span);
        self
    }

    pub(crate) fn with_findings(mut self, faults: Vec<String>, repairs: Vec<Mended>) -> Error {
        (self.error.faults, self.error.repairs) = (Some(faults), Some(repairs));
        self
    }

    pub(crate) fn with_readings(mut self, readings: Vec<Offered>) -> Error {
        self.readings = Some(readings);
        self
    }

    pub(crate) fn with_photos(mut self, photos: Vec<usize>) -> Error {
        self.error.photos = Some(photos);
        self
    }
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Error {
        let plain = Error::new(error.kind(), &error);
        Error { cause: Some(Box::new(Cause::Unsolved(error))), ..plain }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Error {
        let plain = Error::new(error.kind(), &error);
        let cause = match error {
            ReadError::Illegal(diagnosis) => Cause::Illegal(diagnosis),
            ReadError::Ambiguous(ambiguity) => Cause::Ambiguous(ambiguity),
            _ => return plain,
        };
        Error { cause: Some(Box::new(cause)), ..plain }
    }
}

impl From<LocateError> for Error {
    fn from(error: LocateError) -> Error {
        let mut refusal = Error::new(error.kind(), &error);
        (refusal.error.face, refusal.error.side) = match error {
            LocateError::Ambiguous(face) => (Some(face), None),
            LocateError::Unseen { face, side } => (Some(face), Some(side)),
            _ => (None, None),
        };
        refusal
    }
}

impl From<TutorError> for Error {
    fn from(error: TutorError) -> Error {
        Error::new(error.kind(), error)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.error.message)
    }
}

impl std::error::Error for Error {}
