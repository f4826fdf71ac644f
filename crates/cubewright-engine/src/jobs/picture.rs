//! Finding a cube in a picture.

use cubewright::scan::{Photo, View};
use serde::Serialize;

use super::{Context, Request};
use crate::Error;

pub(crate) struct FindView {
    pub(crate) photo: Photo,
    /// What the frame before showed, in a video.
    pub(crate) before: Option<View>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FoundView {
    view: Option<View>,
}

impl Request for FindView {
    type Answer = FoundView;

    fn answer(self, _: &Context) -> Result<FoundView, Error> {
        Ok(FoundView { view: self.photo.find_cube(self.before.as_ref()) })
    }
}
