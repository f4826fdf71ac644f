//! Short solutions, and shortest ones with a running report.

use std::convert::Infallible;
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use cubewright::cube::{Cube, Illegal, Size, Stickers};
use cubewright::solve::pocket::{Metric, Pocket};
use cubewright::solve::{Cancel, Limits, Solution, SolveError, Solver};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::{Answer, Context, Request, Shared, fields};
use crate::refusal::Refusal;

/// The time for a shortest solution with an optimal table, and without one, when more would not help.
const TIME_WITH_TABLE: Duration = Duration::from_secs(15 * 60);
const TIME_WITHOUT_TABLE: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
pub(super) struct Solve {
    #[serde(deserialize_with = "fields::parsed")]
    facelets: Stickers,
}

/// With no limits, the solver bounds its own effort: some milliseconds, and seconds at the very worst.
pub(super) async fn short(
    State(context): Shared,
    request: Request<Solve>,
) -> Result<Json<Value>, Refusal> {
    let Json(Solve { facelets }) = request?;
    let search = move |cancel: &Cancel| {
        solve(&facelets, |cube| Solver::new().solve(cube, &Limits::new().cancel(cancel)))
    };
    context.workers.run(search).await.map(Json)
}

/// Answers with a line of JSON for each thing learned, and a last one that has the solution.
pub(super) async fn shortest(
    State(context): Shared,
    request: Request<Solve>,
) -> Result<impl IntoResponse, Refusal> {
    let Json(Solve { facelets }) = request?;
    let (reporter, mut reports) = mpsc::unbounded_channel();
    let shared = context.clone();
    let search =
        move |cancel: &Cancel| solve(&facelets, |cube| prove(cube, &shared, cancel, reporter));
    let job = context.prover.start(search).await?;
    let outcome = async { job.finish().await.unwrap_or_else(|refusal| refusal.to_json()) };
    let lines = stream::poll_fn(move |task| reports.poll_recv(task)).chain(stream::once(outcome));
    let body = Body::from_stream(lines.map(|line| Ok::<_, Infallible>(format!("{line}\n"))));
    Ok(([(CONTENT_TYPE, "application/x-ndjson")], body))
}

fn prove(
    cube: &Cube,
    context: &Context,
    cancel: &Cancel,
    reporter: UnboundedSender<Value>,
) -> Result<Solution, SolveError> {
    let solver = (context.optimal_solver)();
    let has_table = solver.has_optimal_table();
    let limits = Limits::new()
        .time(if has_table { TIME_WITH_TABLE } else { TIME_WITHOUT_TABLE })
        .threads(std::thread::available_parallelism().map_or(1, usize::from))
        .cancel(cancel)
        // With the client gone there is nobody to tell, and the search is being cancelled.
        .on_progress(move |progress| {
            drop(reporter.send(json!({ "progress": progress, "table": has_table })))
        });
    solver.solve_optimal(cube, &limits)
}

/// Solves a 2x2 outright, since its shortest solution comes at once, and a 3x3 with `search`.
fn solve(
    stickers: &Stickers,
    search: impl FnOnce(&Cube) -> Result<Solution, SolveError>,
) -> Answer {
    let illegal = |error: Illegal| Refusal::new("illegal-cube", error);
    let solution = match stickers.size() {
        Size::TWO => {
            Pocket::try_from(stickers).map_err(illegal)?.solve(Metric::default(), &Limits::new())
        }
        Size::THREE => search(&Cube::try_from(stickers).map_err(illegal)?),
        size => {
            return Err(Refusal::new("unsupported-size", format!("a {size} cannot be solved yet")));
        }
    };
    Ok(json!(solution.map_err(|error| Refusal::new(error.kind(), error))?))
}
