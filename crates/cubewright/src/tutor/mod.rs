//! Lessons: the learner's own cube, solved as a person would, in explained steps.
//!
//! A method is a list of stages, each with a goal in which only some stickers matter. The tutor
//! finds the current stage from the cube itself, plans the steps from there, and puts each into
//! words. It keeps no state, so a hint is simply the first step of a new lesson.
//!
//! ```
//! use cubewright::cube::Random;
//! use cubewright::scheme::Scheme;
//! use cubewright::tutor::{Method, Review, Tutor};
//!
//! let cube = Random::new(1).cube().stickers();
//! let lesson = Tutor::new(&Scheme::WESTERN).method(Method::Cfop).lesson(&cube)?;
//! assert!(cube.after(&lesson.solution).is_solved());
//! assert!(lesson.steps[1].explanation.contains("white"));
//!
//! let made = &lesson.steps[0].moves;
//! assert!(matches!(lesson.review(made), Review::OnTrack { step: 1, .. }));
//! # Ok::<(), cubewright::tutor::TutorError>(())
//! ```

mod choices;
mod compose;
mod course;
pub mod drill;
mod lesson;
mod methods;
mod narrate;
mod plan;
mod position;
mod practice;
mod reduction;
mod review;
mod scene;
mod sheet;
mod start;
#[cfg(test)]
mod tests;
mod track;
mod words;
mod writer;

pub use choices::First;
pub use lesson::{Lesson, Paragraph, Piece, Stage, Step, Topic};
pub use methods::Method;
pub(crate) use practice::practice;
pub use review::{Recovery, Review};
pub use sheet::{Case, Diagram, Section, Sheet, Viewpoint};
pub(crate) use words::essence;

use crate::cube::{Illegal, Size, Stickers};
use crate::scheme::Scheme;

/// A way of teaching: a method, a first color and the user's names for the colors.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tutor {
    scheme: Scheme,
    method: Method,
    first: First,
    spells_out: bool,
}

/// Why there is no lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TutorError {
    /// No method is known for this size. Every size from 2 to 7 has one.
    #[error("there is no lesson for a {0}")]
    Size(Size),
    /// CFOP was asked of a 2x2.
    #[error("CFOP needs edges; the 2x2 has the beginner method")]
    NeedsEdges,
    /// The stickers are not a legal cube.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// No method has this name.
    #[error("the methods are {}", words::list(Method::ALL.iter().map(Method::to_string)))]
    UnknownMethod,
    /// No way of choosing the first color has this name.
    #[error("the first colour is auto, best or one of U R F D L B")]
    UnknownFirst,
    /// The cube has no color of this name.
    #[error("no colour is called {name:?}: the first colour is one of {colors}, or best")]
    #[non_exhaustive]
    UnknownColor {
        /// The name.
        name: String,
        /// The names that it has.
        colors: String,
    },
}

impl Tutor {
    /// A tutor of the beginner method, who speaks in these colors.
    pub fn new(scheme: &Scheme) -> Tutor {
        let (method, first) = Default::default();
        Tutor { scheme: scheme.clone(), method, first, spells_out: false }
    }

    /// Teaches this method.
    pub fn method(self, method: Method) -> Tutor {
        Tutor { method, ..self }
    }

    /// Chooses the first color in this way.
    pub fn first(self, first: First) -> Tutor {
        Tutor { first, ..self }
    }

    /// Gives every move in plain words, and not only each new one.
    pub fn in_words(self, spells_out: bool) -> Tutor {
        Tutor { spells_out, ..self }
    }

    /// The lesson for a cube of any size, held any way. It has been replayed, and solves the cube.
    pub fn lesson(&self, stickers: &Stickers) -> Result<Lesson, TutorError> {
        compose::compose(self, stickers)
    }

    /// The whole method for a size, with no cube: what each stage is for, and all its cases.
    pub fn sheet(&self, size: Size) -> Result<Sheet, TutorError> {
        sheet::sheet(self, size)
    }
}

impl TutorError {
    /// A short, stable name for the kind of error, as it appears in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            TutorError::Size(_) | TutorError::NeedsEdges => "unsupported-size",
            TutorError::Illegal(_) => "illegal-cube",
            TutorError::UnknownMethod => "unknown-method",
            TutorError::UnknownFirst | TutorError::UnknownColor { .. } => "unknown-first",
        }
    }
}
