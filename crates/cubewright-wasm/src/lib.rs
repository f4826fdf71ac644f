//! The engine as a WebAssembly module, for the page's Web Workers.
//!
//! Every function returns JSON as the server would send it, whether that is an answer or an error.

mod table;

use std::sync::LazyLock;

use cubewright::solve::{AnySolver, Limits};
use cubewright_engine::{Engine, Error, Job, to_json};
use wasm_bindgen::prelude::wasm_bindgen;

static SOLVER: LazyLock<AnySolver> = LazyLock::new(AnySolver::new);

#[wasm_bindgen]
extern "C" {
    /// Sends a long job's report straight to the page, since the worker is busy until the job ends.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(report: String);
}

/// Does the job with this name and request.
#[wasm_bindgen]
pub fn answer(name: &str, request: &str) -> String {
    run(Job::read(name, request))
}

/// Finds a cube in a picture, whose pixels are as a canvas holds them. `before` is the last frame's view.
#[wasm_bindgen(js_name = findCube)]
pub fn find_cube(width: u32, height: u32, pixels: &[u8], before: Option<String>) -> String {
    let photo = cubewright::scan::Photo::from_rgba(width, height, pixels);
    let photo = photo.map_err(|error| Error::new(error.kind(), error));
    run(photo.and_then(|photo| Job::find_cube(photo, before.as_deref())))
}

fn run(job: Result<Job, Error>) -> String {
    let engine = Engine::default().solver(SOLVER.clone());
    let answer = job.and_then(|job| engine.run(job, &Limits::new(), post_message));
    answer.unwrap_or_else(|error| to_json(&error))
}
