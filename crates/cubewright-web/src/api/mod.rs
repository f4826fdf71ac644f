//! The JSON API. Each endpoint is a plain function from a request to an answer, run on a worker.

mod colors;
mod enter;
mod fields;
mod learn;
mod play;
mod solve;

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, JsonRejection};
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::routing::{MethodRouter, post};
use axum::{Json, Router};
use cubewright::scan::Photo;
use cubewright::scheme::Scheme;
use cubewright::solve::Solver;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::refusal::Refusal;
use crate::workers::Workers;

/// The most bytes in a request, other than a picture.
const LARGEST_REQUEST: usize = 256 * 1024;
const JOBS_AT_ONCE: usize = 4;

/// What the endpoints share.
pub(crate) struct Context {
    pub(crate) scheme: Scheme,
    pub(crate) optimal_solver: Box<dyn Fn() -> Solver + Send + Sync>,
    workers: Workers,
    /// A search for a shortest solution takes every core, so there is one at a time.
    prover: Workers,
}

impl Default for Context {
    fn default() -> Context {
        Context {
            scheme: Scheme::default(),
            optimal_solver: Box::new(Solver::new),
            workers: Workers::new(JOBS_AT_ONCE, "the server is busy; try again in a moment"),
            prover: Workers::new(
                1,
                "another search for a shortest solution is under way; try again soon",
            ),
        }
    }
}

type Shared = State<Arc<Context>>;
type Request<T> = Result<Json<T>, JsonRejection>;
type Answer = Result<Value, Refusal>;

pub(crate) fn routes() -> Router<Arc<Context>> {
    Router::new()
        .route("/setup", post(colors::setup))
        .route("/recolor", endpoint(colors::recolor))
        .route("/moves", endpoint(play::moves))
        .route("/parse", endpoint(play::parse))
        .route("/scramble", endpoint(play::scramble))
        .route("/patterns", endpoint(play::patterns))
        .route("/read", endpoint(enter::read))
        .route("/check", endpoint(enter::check))
        .route("/scan/face", post(scan_face).layer(DefaultBodyLimit::max(Photo::MAX_BYTES)))
        .route("/scan/match", endpoint(enter::match_face))
        .route("/scan/cube", endpoint(enter::scan_cube))
        .route("/solve", post(solve::short))
        .route("/shortest", post(solve::shortest))
        .route("/teach", endpoint(learn::teach))
        .route("/review", endpoint(learn::review))
        .method_not_allowed_fallback(async || {
            Refusal::new("bad-request", "the API takes POST")
                .with_status(StatusCode::METHOD_NOT_ALLOWED)
        })
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
}

fn endpoint<R: DeserializeOwned + Send + 'static>(
    answer: fn(R) -> Answer,
) -> MethodRouter<Arc<Context>> {
    post(async move |State(context): Shared, request: Request<R>| {
        let Json(request) = request?;
        context.workers.run(move |_| answer(request)).await.map(Json)
    })
}

async fn scan_face(
    State(context): Shared,
    picture: Result<Bytes, BytesRejection>,
) -> Result<Json<Value>, Refusal> {
    let picture = picture?;
    context.workers.run(move |_| enter::scan_face(&picture)).await.map(Json)
}
