//! A batch's inputs, read ahead by a thread of their own.
//!
//! A bounded channel would wake the reader for every input taken, which costs more than solving a
//! 2x2. Here a reader that has filled the queue sleeps until it is half empty.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

use super::{WINDOW, lock, wait};

pub(super) struct Queue<T> {
    state: Mutex<State<T>>,
    has_input: Condvar,
    has_room: Condvar,
    unanswered: AtomicUsize,
}

struct State<T> {
    inputs: VecDeque<T>,
    has_ended: bool,
    idle_workers: usize,
}

impl<T: Send + 'static> Queue<T> {
    /// The reader is not joined, since it may be waiting for a line that never comes.
    pub(super) fn read_ahead(inputs: impl Iterator<Item = T> + Send + 'static) -> Arc<Queue<T>> {
        let queue = Arc::new(Queue {
            state: Mutex::new(State { inputs: VecDeque::new(), has_ended: false, idle_workers: 0 }),
            has_input: Condvar::new(),
            has_room: Condvar::new(),
            unanswered: AtomicUsize::new(0),
        });
        let filled = Arc::clone(&queue);
        thread::spawn(move || {
            inputs.for_each(|input| filled.put(input));
            lock(&filled.state).has_ended = true;
            filled.has_input.notify_all();
        });
        queue
    }

    fn put(&self, input: T) {
        self.unanswered.fetch_add(1, Relaxed);
        let mut state = lock(&self.state);
        state.inputs.push_back(input);
        if state.idle_workers > 0 {
            self.has_input.notify_one();
        }
        if state.inputs.len() >= WINDOW {
            while state.inputs.len() > WINDOW / 2 {
                state = wait(&self.has_room, state);
            }
        }
    }

    /// The next input, or `None` when there are no more or the batch has been stopped.
    pub(super) fn take(&self, is_stopped: impl Fn() -> bool) -> Option<T> {
        let mut state = lock(&self.state);
        while state.inputs.is_empty() && !state.has_ended && !is_stopped() {
            state.idle_workers += 1;
            state = wait(&self.has_input, state);
            state.idle_workers -= 1;
        }
        if state.inputs.len() == WINDOW / 2 + 1 {
            self.has_room.notify_one();
        }
        state.inputs.pop_front().filter(|_| !is_stopped())
    }

    /// How many inputs have been read and not yet answered.
    pub(super) fn unanswered(&self) -> usize {
        self.unanswered.load(Relaxed)
    }

    pub(super) fn answered(&self) {
        self.unanswered.fetch_sub(1, Relaxed);
    }
}
