//! Tables that are made on first use, in such a way that a process can fork.
//!
//! A child has only the thread that forked, and would wait for ever for a table that another thread
//! was making. So whatever a search shares with other searches is made under a [`Making`], as these
//! two stand-ins for the standard types do, and a fork first waits until there is none.

use std::ops::Deref;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

/// How many [`Making`]s there are, or `PAUSED`. Unlike a fair lock, this lets one begin inside
/// another while a pause is waiting.
static MAKING: AtomicUsize = AtomicUsize::new(0);
const PAUSED: usize = usize::MAX;

/// Waits until `change` accepts the count.
fn change_count(change: impl Fn(usize) -> Option<usize>) {
    while MAKING.fetch_update(SeqCst, SeqCst, &change).is_err() {
        thread::sleep(Duration::from_micros(200));
    }
}

/// Lives for as long as a thread makes, loads or locks a shared table.
pub(crate) struct Making(());

impl Making {
    pub(crate) fn start() -> Making {
        change_count(|count| (count != PAUSED).then(|| count + 1));
        Making(())
    }
}

impl Drop for Making {
    fn drop(&mut self) {
        MAKING.fetch_sub(1, SeqCst);
    }
}

/// While this lives, no search makes or loads a table. A process that forks holds one meanwhile, and
/// both parent and child then drop it.
#[derive(Debug)]
pub struct TablePause(());

impl TablePause {
    /// Waits for the tables that are under way. Reading, turning and drawing go on during the pause.
    pub fn begin() -> TablePause {
        crate::cube::make_tables();
        change_count(|count| (count == 0).then_some(PAUSED));
        TablePause(())
    }
}

impl Drop for TablePause {
    fn drop(&mut self) {
        MAKING.store(0, SeqCst);
    }
}

#[derive(Debug)]
pub(crate) struct OnceLock<T>(std::sync::OnceLock<T>);

impl<T> OnceLock<T> {
    pub(crate) const fn new() -> OnceLock<T> {
        OnceLock(std::sync::OnceLock::new())
    }

    #[inline]
    pub(crate) fn get(&self) -> Option<&T> {
        self.0.get()
    }

    #[inline]
    pub(crate) fn get_or_init(&self, make: impl FnOnce() -> T) -> &T {
        self.get().unwrap_or_else(|| self.init(make))
    }

    #[cold]
    fn init(&self, make: impl FnOnce() -> T) -> &T {
        let _making = Making::start();
        self.0.get_or_init(make)
    }
}

pub(crate) struct LazyLock<T>(OnceLock<T>, fn() -> T);

impl<T> LazyLock<T> {
    pub(crate) const fn new(make: fn() -> T) -> LazyLock<T> {
        LazyLock(OnceLock::new(), make)
    }
}

impl<T> Deref for LazyLock<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0.get_or_init(self.1)
    }
}
