//! Lessons, and the tutor's word on the moves that a learner has made.

use cubewright::cube::{Face, Stickers};
use cubewright::scheme::Scheme;
use cubewright::tutor::{First, Lesson, Method, Tutor};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::json;

use super::{Answer, fields, play};
use crate::refusal::Refusal;

#[derive(Deserialize)]
pub(super) struct Teach {
    #[serde(deserialize_with = "fields::parsed")]
    facelets: Stickers,
    #[serde(default, deserialize_with = "fields::scheme")]
    scheme: Scheme,
    #[serde(default, deserialize_with = "fields::parsed")]
    method: Method,
    #[serde(default, deserialize_with = "first")]
    first: First,
}

fn first<'de, D: Deserializer<'de>>(field: D) -> Result<First, D::Error> {
    match String::deserialize(field)?.as_str() {
        "auto" => Ok(First::Auto),
        "best" => Ok(First::Best),
        letter => {
            letter.parse().ok().and_then(Face::from_letter).map(First::Color).ok_or_else(|| {
                Error::custom("the first colour is auto, best or one of U R F D L B")
            })
        }
    }
}

impl Teach {
    fn lesson(&self) -> Result<Lesson, Refusal> {
        let tutor = Tutor::new(&self.scheme).method(self.method).first(self.first);
        tutor.lesson(&self.facelets).map_err(|error| Refusal::new(error.kind(), error))
    }
}

pub(super) fn teach(request: Teach) -> Answer {
    Ok(json!(request.lesson()?))
}

#[derive(Deserialize)]
pub(super) struct Review {
    #[serde(flatten)]
    lesson: Teach,
    moves: String,
}

/// The same request always gives the same lesson, so it is made again and not kept.
pub(super) fn review(Review { lesson, moves }: Review) -> Answer {
    let made = play::sequence(&moves, lesson.facelets.size())?;
    Ok(json!(lesson.lesson()?.review(&made)))
}
