//! The flags that change what an answer means.

use cubewright::solve::{Metric, Solutions};
use serde::Serialize;

/// It serializes as the flags that were given, and is empty for one solution of the whole cube.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Question {
    #[serde(skip_serializing_if = "is_default")]
    pub to: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub metric: Option<&'static str>,
    #[serde(skip_serializing_if = "is_default")]
    pub turns: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub all: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub count: Option<u16>,
}

/// Solutions in JSON, with the question of which their lengths and proofs are true.
#[derive(Serialize)]
pub struct Answered<'a> {
    #[serde(flatten)]
    pub solutions: &'a Solutions,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asked: Option<&'a Question>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Question {
    /// The question, unless it is the usual one, which goes without saying.
    pub fn if_unusual(&self) -> Option<&Question> {
        (!is_default(self)).then_some(self)
    }

    pub fn is_list(&self) -> bool {
        self.all || self.count.is_some()
    }

    /// A text that differs whenever the question does. Files of proofs depend on its spelling.
    pub fn key(&self) -> String {
        let Question { to, goal, metric, turns, all, count } = self;
        let metric = metric.unwrap_or(Metric::HalfTurn.name());
        let count = count.map(|count| format!(" {count}")).unwrap_or_default();
        format!("{all} {to:?} {goal:?} {metric} {turns:?}{count}")
    }
}
