//! A job of any kind, as the server and the Web Worker hold it.

use std::fmt;

use cubewright::scan::{Photo, View};

use super::{Context, Effort, FindGrid, FindView, Request};
use crate::json::FromJson;
use crate::{Error, to_json};

type Work = Box<dyn FnOnce(&Context) -> Result<String, Error> + Send>;

/// A request of any kind that is well formed, and whose answer is to be JSON.
pub struct Job {
    pub(crate) work: Work,
    effort: Effort,
}

impl Job {
    /// The job of finding a face in a picture, whose request is not JSON.
    pub fn find_grid(photo: Photo) -> Job {
        Job::new(FindGrid(photo))
    }

    /// The job of finding a cube in a picture. `before` is the view in a video's last frame, as JSON.
    pub fn find_cube(photo: Photo, before: Option<&str>) -> Result<Job, Error> {
        let before = before.map(View::from_json).transpose()?;
        Ok(Job::new(FindView { photo, before }))
    }

    /// How long it may take.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    pub(crate) fn new<R: Request + Send + 'static>(request: R) -> Job {
        let work = |context: &Context| request.answer(context).map(|answer| to_json(&answer));
        Job { work: Box::new(work), effort: R::EFFORT }
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("effort", &self.effort).finish_non_exhaustive()
    }
}
