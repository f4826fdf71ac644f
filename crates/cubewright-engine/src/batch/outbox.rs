//! A batch's answers, put back in order between the workers and the thread that takes them.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex};

use super::{WINDOW, lock, wait};

pub(super) struct Outbox<T> {
    state: Mutex<State<T>>,
    has_next: Condvar,
    has_room: Condvar,
}

struct State<T> {
    /// How many answers have been taken out.
    taken: usize,
    /// The places after those, with a gap for each answer that is still being worked on.
    places: VecDeque<Option<T>>,
    is_awaited: bool,
    workers: usize,
}

impl<T> Outbox<T> {
    pub(super) fn new() -> Outbox<T> {
        let state = State { taken: 0, places: VecDeque::new(), is_awaited: false, workers: 0 };
        Outbox { state: Mutex::new(state), has_next: Condvar::new(), has_room: Condvar::new() }
    }

    /// A worker's way in. The outbox stays open until every one has been dropped.
    pub(super) fn sender(&self) -> Sender<'_, T> {
        lock(&self.state).workers += 1;
        Sender(self)
    }

    /// The answers whose turn has come, or `None` when no more will.
    pub(super) fn take(&self) -> Option<Vec<T>> {
        let mut state = lock(&self.state);
        while !matches!(state.places.front(), Some(Some(_))) {
            if state.workers == 0 {
                return None;
            }
            state.is_awaited = true;
            state = wait(&self.has_next, state);
        }
        let ready = state.places.iter().take_while(|place| place.is_some()).count();
        state.taken += ready;
        self.has_room.notify_all();
        Some(state.places.drain(..ready).flatten().collect())
    }
}

pub(super) struct Sender<'a, T>(&'a Outbox<T>);

impl<T> Sender<'_, T> {
    /// Hands in an answer, and then waits while too many are held up.
    pub(super) fn put(&self, place: usize, answer: T, is_stopped: impl Fn() -> bool) {
        let mut state = lock(&self.0.state);
        let index = place - state.taken;
        if index >= state.places.len() {
            state.places.resize_with(index + 1, || None);
        }
        state.places[index] = Some(answer);
        if index == 0 && std::mem::take(&mut state.is_awaited) {
            self.0.has_next.notify_one();
        }
        while state.places.len() >= WINDOW && !is_stopped() {
            state = wait(&self.0.has_room, state);
        }
    }
}

impl<T> Drop for Sender<'_, T> {
    fn drop(&mut self) {
        lock(&self.0.state).workers -= 1;
        self.0.has_next.notify_one();
    }
}
