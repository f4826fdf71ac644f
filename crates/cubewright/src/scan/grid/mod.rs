//! Finding the faces of a cube in a photo, and sampling their stickers.
//!
//! Patches of even colour ([`blobs`]) may be stickers. Those of two or three faces give the [`pose`] of the
//! whole cube. A [`lone`] face has no neighbour to bear it out, so more is asked of it. Nothing relies on
//! black borders, or on where the cube is.

mod blobs;
mod cell;
mod lattice;
mod lone;
mod outline;
mod pose;
mod projection;
mod surround;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;

use self::blobs::Blob;
use self::outline::{Outline, read};
use self::pose::{Effort, Fit, Pyramid};
use self::projection::{Point, distance};
use super::color::cheapest;
use super::{Grid, Photo, View};

/// The side of the photo, in pixels, at which a cube that is held up to the camera shows best.
const WORKING_SIDE: usize = 420;

/// The least step between stickers, in pixels, at which a cube is followed from frame to frame.
const FOLLOWED_PITCH: f32 = 15.0;

/// How far a cube may move between two frames and still be followed, as a share of its width.
const LEEWAY: f32 = 0.35;

impl Photo {
    /// The cube in the picture, if the whole of at least one face is in view. In a video, the view of
    /// the frame before makes that quicker.
    pub fn find_cube(&self, before: Option<&View>) -> Option<View> {
        let pyramid = Pyramid::of(self);
        let followed = before.and_then(|view| self.follow(&pyramid, view));
        read(self, &followed.or_else(|| self.search(&pyramid))?)
    }

    /// The face that is most turned to the camera, if the whole of it is in view.
    pub fn find_grid(&self) -> Option<Grid> {
        let faces = self.search(&Pyramid::of(self))?;
        let (face, _) = cheapest(faces, |face| -face.view.pitch())?;
        Some(read(self, &[face.upright()])?.faces()[0].clone())
    }

    /// Looks everywhere, for a cube of any size.
    fn search(&self, pyramid: &Pyramid) -> Option<Vec<Outline>> {
        let [width, height] = self.dimensions();
        let [factor, finest] = [WORKING_SIDE, 2 * WORKING_SIDE]
            .map(|side| width.max(height).div_ceil(side).max(1) as u32);
        // A coarser copy evens out noise and blur; a finer one shows faint seams and a distant cube.
        let levels = [factor, 2 * factor].map(|by| Level::of(self, by));
        let fine = LazyCell::new(|| (factor > finest).then(|| Level::of(self, finest)));
        let blobs = blobs::distinct(levels.iter().flat_map(|it| it.placed([0.0; 2])).collect());
        let mut best = pose::find(pyramid, &blobs, Effort::GLANCE);
        let is_open = |best: &Option<Fit>| !best.as_ref().is_some_and(Fit::is_beyond_doubt);
        let better = |best: Option<Fit>, blobs: &[Blob]| {
            pose::best_of(best.into_iter().chain(pose::find(pyramid, blobs, Effort::FULL)))
        };
        if is_open(&best) {
            best = better(best, &blobs);
        }
        if is_open(&best)
            && let Some(fine) = &*fine
        {
            best = better(best, &Vec::from_iter(fine.placed([0.0; 2])));
        }
        let faces = best.as_ref().map_or(Vec::new(), |fit| fit.faces(pyramid));
        if faces.len() > 1 {
            return Some(faces);
        }
        let face =
            lone::find(&levels).or_else(|| lone::find(levels.iter().chain([fine.as_ref()?])))?;
        best.is_none_or(|fit| !fit.rules_out(pyramid, &face)).then(|| vec![face])
    }

    /// Looks only for the same cube, near where it was.
    fn follow(&self, pyramid: &Pyramid, before: &View) -> Option<Vec<Outline>> {
        let sides = self.dimensions().map(|side| side as f32);
        let corners = before.faces().iter().flat_map(Grid::outline);
        let corners = Vec::from_iter(corners.map(|[x, y]| [x * sides[0], y * sides[1]]));
        let edges = corners.chunks(4).flat_map(|face| [1, 3].map(|at| distance(face[0], face[at])));
        let width = edges.fold(0.0, f32::max);
        let bound = |way: f32| {
            let furthest =
                |axis: usize| corners.iter().map(|it| way * it[axis]).fold(f32::MIN, f32::max);
            [0, 1].map(|axis| {
                (way * (furthest(axis) + LEEWAY * width)).clamp(0.0, sides[axis]) as u32
            })
        };
        let factor = (width / before.size().get() as f32 / FOLLOWED_PITCH).clamp(1.0, 16.0) as u32;
        let level = Level::of(&self.cropped(bound(-1.0), bound(1.0)), factor);
        let blobs = Vec::from_iter(level.placed(bound(-1.0).map(|at| at as f32)));
        let fit = pose::find(pyramid, &blobs, Effort::following(before.size()))?;
        let mut faces = fit.faces(pyramid);
        if faces.len() > 1 {
            return Some(faces);
        }
        // Only its size tells that a lone face is the same cube's, and not a part of another.
        Some(vec![faces.pop().filter(|face| face.size == before.size())?.upright()])
    }
}

/// A copy of a photo that is `factor` times smaller, and its blobs.
struct Level {
    photo: Photo,
    blobs: Vec<Blob>,
    factor: u32,
}

impl Level {
    fn of(photo: &Photo, factor: u32) -> Level {
        let photo = photo.shrunk(factor);
        Level { blobs: blobs::find(&photo), photo, factor }
    }

    /// The blobs in the pixels of the whole photo, in which this copy begins at `corner`.
    fn placed(&self, corner: Point) -> impl Iterator<Item = Blob> {
        self.blobs.iter().map(move |blob| blob.placed(self.factor as f32, corner))
    }
}
