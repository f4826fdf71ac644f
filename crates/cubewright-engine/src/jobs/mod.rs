//! Every job: a request that is read from JSON, and a function from it to an answer.

mod colors;
mod drill;
mod enter;
mod learn;
mod play;
mod scan;
mod solve;

use std::fmt;
use std::sync::Arc;

use cubewright::scan::Photo;
use cubewright::solve::Limits;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::enter::Mended;
#[cfg(test)]
pub(crate) use self::{scan::FindGrid, solve::Report};
use crate::{Engine, Error};

/// Lists the jobs by name. A line here gives a job its route, its place in the Web Worker and its
/// types in the page.
macro_rules! jobs {
    ($($name:literal => $request:ty,)+) => {
        impl Job {
            /// The jobs that [`Job::read`] knows. Later releases may add to them.
            pub const NAMES: &[&str] = &[$($name),+];

            /// Reads and checks the JSON request of the job with this name.
            pub fn read(name: &str, request: &str) -> Result<Job, Error> {
                match name {
                    $($name => parse::<$request>(request).map(Job::new),)+
                    _ => Err(Error::new("not-found", "no job has this name")),
                }
            }
        }

        #[cfg(test)]
        pub(crate) fn declare_all(declarations: &mut crate::typescript::Declarations) {
            $(declarations.add_job::<$request>($name);)+
        }
    };
}

jobs! {
    "setup" => colors::Setup,
    "recolor" => colors::Recolor,
    "rename" => colors::Rename,
    "inks" => colors::ListInks,
    "moves" => play::ListMoves,
    "parse" => play::Parse,
    "scramble" => play::MakeScramble,
    "patterns" => play::ListPatterns,
    "read" => enter::Read,
    "check" => enter::Check,
    "scan/match" => scan::MatchFace,
    "scan/cube" => scan::ScanCube,
    "solve" => solve::Solve,
    "shortest" => solve::Shortest,
    "teach" => learn::Teach,
    "review" => learn::ReviewMoves,
    "sheet" => learn::WriteSheet,
    "drill/sets" => drill::ListSets,
    "drill/next" => drill::NextDrill,
    "drill/judge" => drill::JudgeDrill,
    "drill/score" => drill::KeepScore,
    "drill/csv" => drill::ExportScores,
}

/// What a job has to work with.
pub(crate) struct Context<'a> {
    pub(crate) engine: &'a Engine,
    pub(crate) limits: &'a Limits,
    pub(crate) report: Arc<dyn Fn(String) + Send + Sync>,
}

/// The request of one kind of job.
pub(crate) trait Request: Send + 'static {
    type Answer: Serialize;

    /// Whether the job may take minutes, and reports as it goes.
    const IS_LONG: bool = false;

    fn answer(self, context: &Context) -> Result<Self::Answer, Error>;
}

type Work = Box<dyn FnOnce(&Context) -> Result<String, Error> + Send>;

/// A request that is well formed, and ready for an [`Engine`].
pub struct Job {
    work: Work,
    is_long: bool,
}

impl Job {
    /// The job of finding a face in a picture, whose request is not JSON.
    pub fn find_grid(photo: Photo) -> Job {
        Job::new(scan::FindGrid(photo))
    }

    /// Whether it may take minutes and every thread, and reports as it goes.
    pub fn is_long(&self) -> bool {
        self.is_long
    }

    fn new<R: Request>(request: R) -> Job {
        let work = |context: &Context| request.answer(context).map(|answer| to_json(&answer));
        Job { work: Box::new(work), is_long: R::IS_LONG }
    }

    pub(crate) fn run(self, context: &Context) -> Result<String, Error> {
        (self.work)(context)
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("is_long", &self.is_long).finish_non_exhaustive()
    }
}

fn parse<R: DeserializeOwned>(request: &str) -> Result<R, Error> {
    // Only the page calls the module, so an error there need not name its field.
    if cfg!(target_family = "wasm") {
        return serde_json::from_str(request).map_err(|error| Error::new("bad-request", error));
    }
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(request))
        .map_err(|error| Error::new("bad-request", error))
}

fn to_json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("answers have string keys")
}
