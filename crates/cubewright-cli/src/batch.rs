//! Answers a stream of inputs on several threads, in order and in constant memory.
//!
//! One thread reads ahead into a short queue. Workers take an input each, and whichever finishes the
//! answer that is next in line prints it, and those waiting behind it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use cubewright::solve::Cancel;
use indicatif::ProgressBar;

use crate::output::{self, Answer, Failure, Format, Status};
use crate::{interrupt, progress};

/// The most inputs that are read ahead, and the most answers that wait behind a slow one.
const WINDOW: usize = 256;

/// How often a waiting worker looks for a reason to stop.
const PATIENCE: Duration = Duration::from_millis(50);

/// One input, not yet worked on.
#[derive(Debug)]
pub struct Entry<T> {
    /// Its line in a file, or `None` for a lone input from the arguments.
    pub line: Option<usize>,
    pub value: Result<T, Failure>,
}

/// How to work through some inputs.
#[derive(Debug)]
pub struct Batch {
    pub format: Format,
    pub threads: usize,
}

/// The `--threads` flag.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Threads {
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn get(self) -> usize {
        self.threads.map_or_else(all_cores, usize::from)
    }
}

/// The number of threads to use when the user names none.
pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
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
        printer: Printer,
        entries: impl Iterator<Item = Entry<T>> + Send + 'static,
        job: impl Fn(T, usize) -> Result<Answer, Failure> + Sync,
    ) -> Result<Status, Failure> {
        let unanswered = Arc::new(AtomicUsize::new(0));
        let queue = Mutex::new(read_ahead(entries, Arc::clone(&unanswered)));
        let work = || {
            while let Some((place, Entry { line, value })) = printer.take(&queue) {
                let threads = if unanswered.load(Relaxed) == 1 { self.threads } else { 1 };
                let outcome = match (value.and_then(|value| job(value, threads)), line) {
                    (Err(failure), Some(line)) => Ok(failure.in_batch(self.format, line)),
                    (outcome, _) => outcome,
                };
                unanswered.fetch_sub(1, Relaxed);
                printer.deliver(place, line, outcome);
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads {
                scope.spawn(work);
            }
            work();
        });
        printer.finish()
    }
}

/// The reader is not joined, since it may be waiting for a line that never comes.
fn read_ahead<T: Send + 'static>(
    entries: impl Iterator<Item = T> + Send + 'static,
    unanswered: Arc<AtomicUsize>,
) -> Receiver<(usize, T)> {
    let (sender, receiver) = mpsc::sync_channel(WINDOW);
    thread::spawn(move || {
        entries.enumerate().try_for_each(|numbered| {
            unanswered.fetch_add(1, Relaxed);
            sender.send(numbered)
        })
    });
    receiver
}

/// Puts answers back in order.
struct Printer {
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
    fn new(file: Option<File>, total: Option<usize>) -> Printer {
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

    fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed) || self.interrupt.is_cancelled()
    }

    /// The next entry, or `None` when there are no more or the batch has been stopped.
    fn take<T>(&self, queue: &Mutex<Receiver<T>>) -> Option<T> {
        let queue = lock(queue);
        while !self.is_stopped() {
            match queue.recv_timeout(PATIENCE) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return received.ok(),
            }
        }
        None
    }

    fn deliver(&self, place: usize, line: Option<usize>, outcome: Result<Answer, Failure>) {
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
            guard = self
                .advanced
                .wait_timeout(guard, PATIENCE)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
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

    fn finish(self) -> Result<Status, Failure> {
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

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
