//! Prints the answers to a stream of inputs, which the engine works through in order.

mod notes;
mod printer;

use std::fmt;
use std::fs::File;

use cubewright::import::Context;
use cubewright_engine::batch::in_order;
pub use cubewright_engine::batch::{Threads, all_cores};
use serde::Serialize;

use self::printer::Printer;
use crate::interrupt;
use crate::output::{Answer, Failure, Format, Status, printable};

/// Where an input is in its file. It prints as `line 3`, or as `session 2, solve 5`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Line {
    #[serde(rename = "line")]
    pub number: usize,
    /// What the file calls the place, if its line does not say enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<String>,
}

impl Line {
    pub fn new(number: usize) -> Line {
        Line { number, place: None }
    }

    pub fn in_file(number: usize, context: &Context) -> Line {
        Line { number, place: context.place().map(printable) }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => f.write_str(place),
            None => write!(f, "line {}", self.number),
        }
    }
}

/// One input, not yet worked on.
#[derive(Debug)]
pub struct Entry<T> {
    /// Its line in a file, or `None` for a lone input from the arguments.
    pub line: Option<Line>,
    pub value: Result<T, Failure>,
}

impl<T> Entry<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Entry<U> {
        Entry { line: self.line, value: self.value.map(change) }
    }
}

/// How to work through some inputs.
#[derive(Debug)]
pub struct Batch {
    pub format: Format,
    pub threads: usize,
}

impl Batch {
    /// Prints what `job` makes of each entry. The job is also told how many threads it may use: all
    /// of them while its entry is the only one waiting, and otherwise one.
    ///
    /// The progress bar takes its length from the upper bound of the entries' `size_hint`.
    pub fn run<T: Send + 'static>(
        &self,
        entries: impl Iterator<Item = Entry<T>> + Send + 'static,
        job: impl Fn(T, usize) -> Result<Answer, Failure> + Sync,
    ) -> Result<Status, Failure> {
        self.work(Printer::new(None, entries.size_hint().1), entries, job)
    }

    /// The same, but the answers go to a file, which gets none that Ctrl-C may have cut short.
    pub fn run_into<T: Send + 'static>(
        &self,
        file: File,
        entries: impl Iterator<Item = Entry<T>> + Send + 'static,
        job: impl Fn(T, usize) -> Result<Answer, Failure> + Sync,
    ) -> Result<Status, Failure> {
        self.work(Printer::new(Some(file), entries.size_hint().1), entries, job)
    }

    fn work<T: Send + 'static>(
        &self,
        mut printer: Printer,
        entries: impl Iterator<Item = Entry<T>> + Send + 'static,
        job: impl Fn(T, usize) -> Result<Answer, Failure> + Sync,
    ) -> Result<Status, Failure> {
        let (interrupt, keeps_unfinished) = (interrupt::switch(), !printer.has_file());
        let work = |Entry { line, value }, threads| {
            let outcome = match (value.and_then(|value| job(value, threads)), &line) {
                (Err(failure), Some(line)) => Ok(failure.in_batch(self.format, line)),
                (outcome, _) => outcome,
            };
            (keeps_unfinished || !interrupt.is_cancelled()).then_some((line, outcome))
        };
        let mut status = Status::Success;
        let print = |answers| printer.print(answers).map(|worst| status = status.max(worst));
        let outcome = in_order(entries, self.threads, &interrupt, work, print)
            .unwrap_or_else(|error| Err(Failure::io("start a thread", &error)));
        let outcome = outcome.map(|()| printer.finish()).map(|()| status);
        match outcome {
            Ok(_) if interrupt.is_cancelled() => Ok(Status::Interrupted),
            Err(failure) if interrupt.is_cancelled() => {
                Err(failure.with_status(Status::Interrupted))
            }
            outcome => outcome,
        }
    }
}
