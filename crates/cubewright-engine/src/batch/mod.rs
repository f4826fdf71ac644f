//! Answers a stream of inputs on several threads, in order and in constant memory.
//!
//! One thread reads ahead into a short queue. Workers take an input each, and the calling thread
//! is handed each answer as soon as it has had those before.

mod outbox;
mod queue;

use std::num::NonZero;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use cubewright::solve::Cancel;
use serde::Deserialize;

use self::outbox::{Outbox, Sender};
use self::queue::Queue;

/// The most inputs that are read ahead, and the most answers that wait behind a slow one.
const WINDOW: usize = 1024;

/// How often a waiting worker looks for a reason to stop.
const PATIENCE: Duration = Duration::from_millis(50);

/// When answers come faster than they can be taken one by one, they gather for this long.
const GATHERING: Duration = Duration::from_micros(500);

/// The option that limits threads.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Threads {
    /// The most threads to use, in place of one for each core
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    threads: Option<NonZero<usize>>,
}

impl Threads {
    /// Threads beyond the cores gain nothing, and their stacks can use up a job's address space.
    pub fn get(self) -> usize {
        const ALWAYS_GRANTED: usize = 4;
        self.threads
            .map_or_else(all_cores, |asked| all_cores().max(ALWAYS_GRANTED).min(asked.get()))
    }
}

/// The number of threads to use when the user names none.
pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Gives `take` the answers that `work` makes of the inputs, in order and a few at a time.
///
/// `work` is also told how many threads it may use: all of them while its input is the only one
/// waiting, and otherwise one. If it gives `None`, no later answer is taken. No more inputs are
/// begun once `stop` is thrown or `take` has failed. The outer error says that no thread would start.
pub fn in_order<T: Send + 'static, A: Send, E>(
    inputs: impl Iterator<Item = T> + Send + 'static,
    threads: usize,
    stop: &Cancel,
    work: impl Fn(T, usize) -> Option<A> + Sync,
    mut take: impl FnMut(Vec<A>) -> Result<(), E>,
) -> io::Result<Result<(), E>> {
    let (queue, outbox, halt) =
        (Queue::read_ahead(inputs.enumerate()), Outbox::new(), Cancel::new());
    let is_stopped = || halt.is_cancelled() || stop.is_cancelled();
    let worker = |sender: Sender<A>| {
        let _guard = HaltOnPanic(&halt);
        while let Some((place, input)) = queue.take(is_stopped) {
            let answer = work(input, if queue.unanswered() == 1 { threads } else { 1 });
            queue.answered();
            match answer {
                Some(answer) => sender.put(place, answer, is_stopped),
                None => halt.cancel(),
            }
        }
    };
    thread::scope(|scope| {
        for number in 0..threads {
            let sender = outbox.sender();
            let started = thread::Builder::new().spawn_scoped(scope, || worker(sender));
            // If the system refuses a thread, those that it granted do the work.
            if let (0, Err(error)) = (number, started) {
                return Err(error);
            }
        }
        let outcome = std::iter::from_fn(|| outbox.take()).try_for_each(|answers| {
            let is_flood = answers.len() > 1;
            take(answers)?;
            if is_flood {
                thread::sleep(GATHERING);
            }
            Ok(())
        });
        halt.cancel();
        Ok(outcome)
    })
}

/// Stops the other workers if this one panics, since they would wait for ever for its answer.
struct HaltOnPanic<'a>(&'a Cancel);

impl Drop for HaltOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.cancel();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits for a signal, but not for so long that a reason to stop goes unnoticed.
fn wait<'a, T>(signal: &Condvar, guard: MutexGuard<'a, T>) -> MutexGuard<'a, T> {
    signal.wait_timeout(guard, PATIENCE).unwrap_or_else(PoisonError::into_inner).0
}
