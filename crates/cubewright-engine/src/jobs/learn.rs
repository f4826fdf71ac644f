//! Lessons, and the tutor's word on the moves that a learner has made.

use cubewright::cube::{Size, Stickers};
use cubewright::scheme::Scheme;
use cubewright::tutor::{First, Lesson, Method, Review, Sheet, Tutor};
use serde::Deserialize;

use super::{Context, Request, play};
use crate::Error;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Teach {
    facelets: Stickers,
    #[serde(default)]
    scheme: Scheme,
    #[serde(default)]
    method: Method,
    #[serde(default)]
    first: First,
}

impl Request for Teach {
    type Answer = Lesson;

    fn answer(self, _: &Context) -> Result<Lesson, Error> {
        let tutor = Tutor::new(&self.scheme).method(self.method).first(self.first);
        tutor.lesson(&self.facelets).map_err(|error| Error::new(error.kind(), error))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReviewMoves {
    #[serde(flatten)]
    lesson: Teach,
    /// Every move since the lesson began.
    moves: String,
}

impl Request for ReviewMoves {
    type Answer = Review;

    /// The same request always gives the same lesson, so it is made again and not kept.
    fn answer(self, context: &Context) -> Result<Review, Error> {
        let made = play::sequence(&self.moves, self.lesson.facelets.size())?;
        Ok(self.lesson.answer(context)?.review(&made))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct WriteSheet {
    #[serde(default)]
    size: Size,
    #[serde(default)]
    scheme: Scheme,
    #[serde(default)]
    method: Method,
    #[serde(default)]
    first: First,
}

impl Request for WriteSheet {
    type Answer = Sheet;

    fn answer(self, _: &Context) -> Result<Sheet, Error> {
        let tutor = Tutor::new(&self.scheme).method(self.method).first(self.first);
        tutor.sheet(self.size).map_err(|error| Error::new(error.kind(), error))
    }
}
