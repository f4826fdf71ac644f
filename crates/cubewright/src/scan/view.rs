//! What one picture shows of a cube.

use serde::{Deserialize, Serialize};

use super::{Grid, Photo};
use crate::cube::Size;

/// One, two or three faces of a cube, as found in one picture.
///
/// A lone face is upright. Several go clockwise round a corner of the cube that is at the top left of
/// each, so the first column of one lies along the first row of the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    faces: Vec<Grid>,
}

impl View {
    /// The size of the cube.
    pub fn size(&self) -> Size {
        self.faces[0].size()
    }

    /// The faces that can be read.
    pub fn faces(&self) -> &[Grid] {
        &self.faces
    }
}

impl Photo {
    /// The cube in the picture, if the whole of at least one face is in view. In a video, the view of
    /// the frame before makes that quicker.
    pub fn find_cube(&self, _before: Option<&View>) -> Option<View> {
        Some(View { faces: vec![self.find_grid()?] })
    }
}
