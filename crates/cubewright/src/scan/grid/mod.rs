//! Finding the faces of a cube in a photo, and sampling their stickers.
//!
//! Patches of even colour ([`blobs`]) may be stickers. Those of two or three faces give the [`pose`] of the
//! whole cube. A [`lone`] face has no neighbour to bear it out, so more is asked of it. Nothing relies on
//! black borders, or on where the cube is.

mod blobs;
mod cell;
mod lattice;
mod lone;
mod pose;
mod projection;
mod surround;
#[cfg(test)]
mod tests;

use self::blobs::Blob;
use self::cell::Cell;
use self::lattice::places;
use self::pose::{Effort, Fit, Pyramid};
use self::projection::{Point, Projection, distance, minus};
use super::color::{cheapest, to_sample};
use super::naming::{Swatch, name_stickers};
use super::{Grid, Photo, View};
use crate::cube::Size;

/// The side of the photo, in pixels, at which a cube that is held up to the camera shows best.
const WORKING_SIDE: usize = 420;

/// The least step between stickers, in pixels, at which a cube is followed from frame to frame.
const FOLLOWED_PITCH: f32 = 15.0;

/// How far a cube may move between two frames and still be followed, as a share of its width.
const LEEWAY: f32 = 0.35;

/// The [breadth](Projection::breadth) below which a sticker shows its colour less truly.
const STEEP: f32 = 0.4;

impl Photo {
    /// The cube in the picture, if the whole of at least one face is in view. In a video, the view of
    /// the frame before makes that quicker.
    pub fn find_cube(&self, before: Option<&View>) -> Option<View> {
        let pyramid = Pyramid::of(self);
        let followed = before.and_then(|view| self.follow(&pyramid, view));
        self.read(&followed.or_else(|| self.search(&pyramid))?)
    }

    /// The face that is most turned to the camera, if the whole of it is in view.
    pub fn find_grid(&self) -> Option<Grid> {
        let faces = self.search(&Pyramid::of(self))?;
        let (face, _) = cheapest(faces, |face| -face.view.pitch())?;
        Some(self.read(&[face.upright()])?.faces()[0].clone())
    }

    /// Looks everywhere, for a cube of any size.
    fn search(&self, pyramid: &Pyramid) -> Option<Vec<Outline>> {
        let [width, height] = self.dimensions();
        let [factor, finest] = [WORKING_SIDE, 2 * WORKING_SIDE]
            .map(|side| width.max(height).div_ceil(side).max(1) as u32);
        let faces = |fit: &Option<Fit>| fit.as_ref().map_or(Vec::new(), |fit| fit.faces(pyramid));
        // A coarser copy evens out noise and blur; a finer one shows faint seams and a distant cube.
        let mut levels = Vec::from([factor, 2 * factor].map(|by| Level::of(self, by)));
        let blobs = blobs::distinct(levels.iter().flat_map(|it| it.placed([0.0; 2])).collect());
        let mut best = pose::find(pyramid, &blobs, Effort::GLANCE);
        let is_open = |best: &Option<Fit>| !best.as_ref().is_some_and(Fit::is_beyond_doubt);
        let better = |best: Option<Fit>, blobs: &[Blob]| {
            pose::best_of(best.into_iter().chain(pose::find(pyramid, blobs, Effort::FULL)))
        };
        if is_open(&best) {
            best = better(best, &blobs);
        }
        if factor > finest && is_open(&best) {
            let level = levels.push_mut(Level::of(self, finest));
            best = better(best, &Vec::from_iter(level.placed([0.0; 2])));
        }
        match faces(&best) {
            faces if faces.len() > 1 => Some(faces),
            _ => {
                let face = lone::find(&levels[..2]).or_else(|| {
                    levels.extend(
                        (levels.len() == 2 && factor > finest).then(|| Level::of(self, finest)),
                    );
                    lone::find(&levels)
                })?;
                best.is_none_or(|fit| !fit.rules_out(pyramid, &face)).then(|| vec![face])
            }
        }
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
        if faces.len() == 1 {
            faces = Vec::from_iter(
                faces.pop().filter(|face| face.size == before.size()).map(Outline::upright),
            );
        }
        (!faces.is_empty()).then_some(faces)
    }

    /// Samples and names the stickers of some faces, of which there is at least one.
    fn read(&self, faces: &[Outline]) -> Option<View> {
        let size = faces[0].size;
        let stickers = || {
            faces.iter().flat_map(|face| places(size).zip(&face.stickers).map(move |it| (face, it)))
        };
        let sample =
            |(face, (place, &(middle, is_spoilt))): (&Outline, (Point, &(Point, bool)))| {
                let view = face.view.moved(minus(middle, face.view.project(place)));
                let cell = Cell::at(self, view, place)?;
                // A steep sticker mirrors the room, and blurs into its neighbours.
                let roughness = cell.roughness() + 60.0 * (STEEP - view.breadth(place)).max(0.0);
                Some(Swatch { shade: cell.sample(size), roughness, is_spoilt })
            };
        let samples: Vec<Swatch> = stickers().map(sample).collect::<Option<_>>()?;
        let names = name_stickers(size.get(), &samples);
        let [width, height] = self.dimensions().map(|side| side as f32);
        let grid = |(nth, face): (usize, &Outline)| {
            let (own, half) = (nth * size.area()..(nth + 1) * size.area(), size.get() as f32 / 2.0);
            let those = |test: &dyn Fn(usize) -> bool| {
                (0..size.area()).filter(|at| test(own.start + at)).collect()
            };
            let corners = [[-half, -half], [half, -half], [half, half], [-half, half]];
            Grid {
                size,
                outline: corners
                    .map(|it| face.view.project(it))
                    .map(|[x, y]| [x / width, y / height]),
                samples: samples[own.clone()].iter().map(|it| to_sample(it.shade)).collect(),
                colors: names[own.clone()].iter().map(|&(letter, _)| letter).collect(),
                uncertain: those(&|at| !names[at].1),
                spoilt: those(&|at| samples[at].is_spoilt),
            }
        };
        Some(View::of(faces.iter().enumerate().map(grid).collect()))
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

/// Where a face is in a photo.
struct Outline {
    size: Size,
    view: Projection,
    /// The middle of each sticker, row by row, and whether it fails to look like one.
    stickers: Vec<(Point, bool)>,
}

impl Outline {
    fn upright(self) -> Outline {
        let view = self.view.upright();
        let sticker = |place| cheapest(&self.stickers, |it| distance(it.0, view.project(place)));
        Outline {
            view,
            stickers: places(self.size).filter_map(sticker).map(|it| *it.0).collect(),
            ..self
        }
    }
}
