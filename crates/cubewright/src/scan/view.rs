//! What one picture shows of a cube.

use serde::{Deserialize, Serialize};

use super::Sample;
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
    pub(super) fn of(faces: Vec<Grid>) -> View {
        View { faces }
    }

    /// The size of the cube.
    pub fn size(&self) -> Size {
        self.faces[0].size()
    }

    /// The faces that can be read.
    pub fn faces(&self) -> &[Grid] {
        &self.faces
    }
}

/// One face of a cube, as found in a photo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grid {
    pub(super) size: Size,
    pub(super) outline: [[f32; 2]; 4],
    pub(super) samples: Vec<Sample>,
    pub(super) colors: String,
    pub(super) uncertain: Vec<usize>,
    pub(super) spoilt: Vec<usize>,
}

impl Grid {
    /// The size of the cube.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The face's corners, clockwise from the top left, as shares of the photo's width and height.
    pub fn outline(&self) -> [[f32; 2]; 4] {
        self.outline
    }

    /// The colour of each sticker, row by row, for [`resolve_faces`](super::resolve_faces).
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// A letter of `WYROGB` for each sticker, judged from this picture alone.
    pub fn colors(&self) -> &str {
        &self.colors
    }

    /// The indices of the stickers whose letter is in doubt.
    pub fn uncertain(&self) -> &[usize] {
        &self.uncertain
    }

    /// The indices of the places that do not look like stickers, as under a finger. They are uncertain too.
    pub fn spoilt(&self) -> &[usize] {
        &self.spoilt
    }
}
