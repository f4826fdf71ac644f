//! Cubewright's jobs as typed requests and answers, for every front end.
//!
//! Options are declared once, on the requests in [`jobs`], and checked once into a plan. The engine
//! prints nothing, opens no socket and has no runtime.
//!
//! ```
//! use cubewright::read::Reader;
//! use cubewright::scheme::Scheme;
//! use cubewright::solve::Limits;
//! use cubewright_engine::jobs::{Solve, SolveOptions};
//! use cubewright_engine::{Engine, Given};
//!
//! let mut options = SolveOptions::default();
//! options.texts.goal = Some("cross".into());
//! let plan = options.plan(&Scheme::WESTERN)?;
//! let cube = Given::from(&Reader::new().read("U F")?);
//! let solved = Engine::default().ask(Solve { cube, plan: &plan }, &Limits::new())?;
//! assert_eq!(solved.solutions.best().to_string(), "F'");
//! # Ok::<(), cubewright_engine::Error>(())
//! ```
//!
//! The server and the Web Worker hand each request over as JSON, by its job's name, and know nothing
//! of what is in it.
//!
//! ```
//! use cubewright::solve::Limits;
//! use cubewright_engine::{Engine, Job};
//!
//! let job = Job::read("parse", r#"{"text": "[R, U]"}"#)?;
//! let answer = Engine::default().run(job, &Limits::new(), |_progress| {})?;
//! assert_eq!(answer, r#"{"moves":"R U R' U'"}"#);
//! # Ok::<(), cubewright_engine::Error>(())
//! ```

#![deny(clippy::print_stdout, clippy::print_stderr, clippy::exit)]

pub mod batch;
mod entered;
mod error;
mod given;
pub mod jobs;
mod json;
#[cfg(all(test, feature = "clap"))]
mod python;
mod target;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod typescript;

use cubewright::scheme::Scheme;
use cubewright::solve::{AnySolver, Limits};

pub use crate::error::Error;
pub use crate::given::{Given, ReadOptions};
pub use crate::jobs::Job;
use crate::jobs::{Context, Effort, Report, Request};
pub use crate::json::{Fields, to_json};

/// What every job shares: the solver with its tables, and the user's colors. Clones share tables.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Engine {
    solver: AnySolver,
    scheme: Scheme,
}

impl Engine {
    /// Solves with this solver. The default keeps all its tables in memory.
    pub fn solver(self, solver: AnySolver) -> Engine {
        Engine { solver, ..self }
    }

    /// Starts a front end in these colors, until its user chooses others.
    pub fn scheme(self, scheme: Scheme) -> Engine {
        Engine { scheme, ..self }
    }

    /// Does a job. A search keeps to the threads, the switch and the observer in `limits`.
    pub fn ask<R: Request>(&self, request: R, limits: &Limits) -> Result<R::Answer, Error> {
        request.answer(&Context { engine: self, limits })
    }

    /// Does a job that came as JSON, and gives its answer as JSON. A [proof](Effort::Proof) calls
    /// `report`, from any of its threads, with JSON for each thing that it learns.
    pub fn run(
        &self,
        job: Job,
        limits: &Limits,
        report: impl Fn(String) + Send + Sync + 'static,
    ) -> Result<String, Error> {
        let (mut limits, solver) = (limits.clone(), self.solver.clone());
        if job.effort() == Effort::Proof {
            limits = limits.on_progress(move |progress| {
                // A table that was there at the start may since have turned out to be damaged.
                let table = solver.has_optimal_table();
                report(to_json(&Report { progress: progress.clone(), table }));
            });
        }
        (job.work)(&Context { engine: self, limits: &limits })
    }
}
