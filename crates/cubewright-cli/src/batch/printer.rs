//! Puts a batch's answers back in order, and prints each as soon as its turn has come.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};

use cubewright::solve::Cancel;
use indicatif::ProgressBar;

use super::{WINDOW, lock, wait};
use crate::output::{self, Answer, Failure, Status};
use crate::{interrupt, progress};

pub(super) struct Printer {
    /// Where answers go in place of standard output.
    file: Option<File>,
    state: Mutex<Printed>,
    advanced: Condvar,
    stopped: AtomicBool,
    interrupt: Cancel,
    bar: ProgressBar,
}

struct Printed {
    count: usize,
    waiting: BTreeMap<usize, (Option<usize>, Result<Answer, Failure>)>,
    outcome: Result<Status, Failure>,
}

impl Printer {
    pub(super) fn new(file: Option<File>, total: Option<usize>) -> Printer {
        let state = Printed { count: 0, waiting: BTreeMap::new(), outcome: Ok(Status::Success) };
        Printer {
            file,
            state: Mutex::new(state),
            advanced: Condvar::new(),
            stopped: AtomicBool::new(false),
            interrupt: interrupt::switch(),
            bar: progress_bar(total),
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed) || self.interrupt.is_cancelled()
    }

    pub(super) fn deliver(
        &self,
        place: usize,
        line: Option<usize>,
        outcome: Result<Answer, Failure>,
    ) {
        if self.file.is_some() && self.interrupt.is_cancelled() {
            return;
        }
        let mut guard = lock(&self.state);
        let state = &mut *guard;
        let was_full = state.waiting.len() >= WINDOW;
        state.waiting.insert(place, (line, outcome));
        while let Ok(status) = state.outcome
            && let Some((line, outcome)) = state.waiting.remove(&state.count)
        {
            state.outcome =
                outcome.and_then(|answer| self.print(line, answer)).map(|s| s.max(status));
            state.count += 1;
        }
        self.stopped.fetch_or(state.outcome.is_err(), Relaxed);
        if was_full {
            self.advanced.notify_all();
        }
        while guard.waiting.len() >= WINDOW && !self.is_stopped() {
            guard = wait(&self.advanced, guard);
        }
    }

    fn print(&self, line: Option<usize>, mut answer: Answer) -> Result<Status, Failure> {
        let Some(line) = line else { return self.emit(&answer) };
        for note in &mut answer.notes {
            *note = format!("line {line}: {note}");
        }
        self.bar.inc(1);
        let shares_screen = !self.bar.is_hidden() && io::stdout().is_terminal();
        if shares_screen || !answer.notes.is_empty() {
            self.bar.suspend(|| self.emit(&answer))
        } else {
            self.emit(&answer)
        }
    }

    fn emit(&self, answer: &Answer) -> Result<Status, Failure> {
        let Some(mut file) = self.file.as_ref() else { return answer.print() };
        answer.notes.iter().for_each(output::note);
        let written = file.write_all([&answer.text, "\n"].concat().as_bytes());
        written.map(|()| answer.status).map_err(|error| Failure::io("write the output", &error))
    }

    pub(super) fn finish(self) -> Result<Status, Failure> {
        self.bar.finish_and_clear();
        let outcome = self.state.into_inner().unwrap_or_else(PoisonError::into_inner).outcome;
        if !self.interrupt.is_cancelled() {
            return outcome;
        }
        outcome
            .map(|_| Status::Interrupted)
            .map_err(|failure| failure.with_status(Status::Interrupted))
    }
}

/// A bar that first shows with the first answer, and only on a terminal.
fn progress_bar(total: Option<usize>) -> ProgressBar {
    match total.map(|total| total as u64) {
        Some(0 | 1) => ProgressBar::hidden(),
        None => progress::bar(None, "{spinner} {human_pos} cubes in {elapsed}"),
        total => progress::bar(total, "{bar:30} {human_pos}/{human_len} cubes, {eta} left"),
    }
}
