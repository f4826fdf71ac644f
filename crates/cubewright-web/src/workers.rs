//! Runs the library's work off the server's thread: a few jobs at a time, and none for a client that
//! has gone.

use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use cubewright::solve::Cancel;
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;

use crate::refusal::Refusal;

/// How long a job waits for its turn. A cancelled search frees its place well within this.
const PATIENCE: Duration = Duration::from_secs(3);

pub(crate) struct Workers {
    places: Arc<Semaphore>,
    when_busy: &'static str,
}

/// A job under way. Dropping it, as the server does when a connection closes, cancels it.
pub(crate) struct Job<T> {
    outcome: JoinHandle<Result<T, Refusal>>,
    cancel: Cancel,
}

impl Workers {
    pub(crate) fn new(places: usize, when_busy: &'static str) -> Workers {
        Workers { places: Arc::new(Semaphore::new(places)), when_busy }
    }

    /// Starts a job and waits for its outcome.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.start(work).await?.finish().await
    }

    pub(crate) async fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Job<T>, Refusal> {
        let turn = tokio::time::timeout(PATIENCE, self.places.clone().acquire_owned());
        let Ok(Ok(place)) = turn.await else {
            let busy = Refusal::new("busy", self.when_busy);
            return Err(busy.with_status(StatusCode::SERVICE_UNAVAILABLE));
        };
        let cancel = Cancel::new();
        let switch = cancel.clone();
        let outcome = tokio::task::spawn_blocking(move || {
            let _held_to_the_end = place;
            work(&switch)
        });
        Ok(Job { outcome, cancel })
    }
}

impl<T> Job<T> {
    pub(crate) async fn finish(mut self) -> Result<T, Refusal> {
        (&mut self.outcome).await.unwrap_or_else(|_| {
            let bug = Refusal::new("internal", "a fault in Cubewright itself stopped this");
            Err(bug.with_status(StatusCode::INTERNAL_SERVER_ERROR))
        })
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
