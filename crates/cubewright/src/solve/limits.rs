//! What a caller asks of a search, and how it stays in touch with one.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::Serialize;
use web_time::Instant;

use super::Solution;

/// A switch that stops searches and table builds from another thread. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Stops whatever holds a clone of this switch, now and from now on.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the switch has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What a running search knows so far.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Progress {
    /// It is proved that no solution has fewer moves than this.
    pub lower_bound: usize,
    /// The shortest solution found.
    pub best: Option<Solution>,
}

/// More than this would only use up the system's threads, and overrun a time limit in starting them.
const MOST_THREADS: usize = 1024;

type Observer = Arc<dyn Fn(&Progress) + Send + Sync>;

/// The bounds on one search. The default is one thread and the solver's own measure of effort.
///
/// ```
/// use std::time::Duration;
/// use cubewright::solve::Limits;
///
/// let limits = Limits::new().max_length(19).time(Duration::from_secs(2)).threads(4);
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Limits {
    pub(crate) max_length: Option<usize>,
    pub(crate) time: Option<Duration>,
    threads: usize,
    pub(crate) cancel: Cancel,
    observer: Option<Observer>,
}

impl Limits {
    /// The default limits.
    pub fn new() -> Limits {
        Limits::default()
    }

    /// Accepts no solution of more moves than this. A search for a short solution stops at the
    /// first that fits.
    pub fn max_length(self, moves: usize) -> Limits {
        Limits { max_length: Some(moves), ..self }
    }

    /// Searches for no longer than this. Without a length limit, a search for a short solution uses
    /// all the time to shorten it.
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Uses up to this many threads. 0 counts as 1, and no more than 1,024 are used.
    pub fn threads(self, threads: usize) -> Limits {
        Limits { threads, ..self }
    }

    /// Ends the search, with the best that it has, when this switch is thrown.
    pub fn cancel(self, cancel: &Cancel) -> Limits {
        Limits { cancel: cancel.clone(), ..self }
    }

    /// Calls `observer`, from any of the search's threads, whenever the search learns something.
    pub fn on_progress(self, observer: impl Fn(&Progress) + Send + Sync + 'static) -> Limits {
        Limits { observer: Some(Arc::new(observer)), ..self }
    }

    /// These limits, for a side search whose progress would mislead.
    pub(crate) fn unobserved(&self) -> Limits {
        Limits { observer: None, ..self.clone() }
    }

    /// These limits, for making a table, which is no part of a search's time.
    pub(crate) fn untimed(&self) -> Limits {
        Limits { time: None, ..self.clone() }
    }

    /// These limits, with only the time that is left of a clock that they started.
    pub(crate) fn until(&self, deadline: &Deadline) -> Limits {
        let left = deadline.at.map(|at| at.saturating_duration_since(Instant::now()));
        Limits { time: left.or(self.time), ..self.clone() }
    }

    /// The most threads that a search uses.
    pub fn thread_count(&self) -> usize {
        self.threads.clamp(1, MOST_THREADS)
    }

    /// Tells the observer, if there is one, what `progress` works out.
    pub(crate) fn report(&self, progress: impl FnOnce() -> Progress) {
        if let Some(observer) = &self.observer {
            observer(&progress());
        }
    }

    /// Starts the clock. A search with no time limit never reads it.
    pub(crate) fn start(&self) -> Deadline {
        let at = self.time.and_then(|time| Instant::now().checked_add(time));
        Deadline { at, cancel: self.cancel.clone() }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("max_length", &self.max_length)
            .field("time", &self.time)
            .field("threads", &self.thread_count())
            .finish_non_exhaustive()
    }
}

/// The moment at which a running search must stop.
#[derive(Clone, Debug)]
pub(crate) struct Deadline {
    at: Option<Instant>,
    cancel: Cancel,
}

impl Deadline {
    /// Whether the time is up or the search is cancelled.
    pub(crate) fn has_passed(&self) -> bool {
        self.cancel.is_cancelled() || self.at.is_some_and(|at| Instant::now() >= at)
    }

    /// `None` if there is no time limit.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.at.map(|at| at.saturating_duration_since(Instant::now()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_threads_may_be_asked_for() {
        let counts = [0, 3, usize::MAX].map(|asked| Limits::new().threads(asked).thread_count());
        assert_eq!(counts, [1, 3, 1024]);
    }
}
