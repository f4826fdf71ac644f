//! Finding one face in a photo.
//!
//! Patches of even colour ([`blobs`]) that lie in rows and columns ([`lattice`]) propose faces. A
//! proposal stands if every one of its places looks like a sticker ([`cell`]), including those for
//! which no patch was found, and if its [`surround`] shows it to be a whole face. The largest,
//! tidiest and most colourful wins. Nothing relies on black borders, or on where the cube is.

mod blobs;
mod cell;
mod lattice;
mod projection;
mod surround;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::blobs::Blob;
use self::cell::Cell;
use self::lattice::{Lattice, has_blob_at, places};
use self::projection::{Projection, distance, length};
use self::surround::may_be_a_part;
use super::Photo;
use super::color::{Sample, Shade, Tone, brightest, cheapest, to_sample};
use super::naming::name_face;
use crate::cube::Size;

/// The side of the photo, in pixels, at which a cube that is held up to the camera shows best.
const WORKING_SIDE: usize = 420;

/// The [disorder](Lattice::disorder) above which blobs lie in a lattice only by chance.
const MOST_DISORDER: f32 = 0.12;

/// Blobs at this share of its places make a face even if a finger or a reflection spoils stickers,
/// as long as those are fewer than make a row.
const CONVINCING: f32 = 0.76;

/// One face of a cube, as found in a photo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grid {
    size: Size,
    outline: [[f32; 2]; 4],
    samples: Vec<Sample>,
    colors: String,
    uncertain: Vec<usize>,
    spoilt: Vec<usize>,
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

    /// A letter of `WYROGB` for each sticker, judged from this face alone.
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

impl Photo {
    /// The face that is turned to the camera, if the whole of one is in view.
    pub fn find_grid(&self) -> Option<Grid> {
        let [width, height] = self.dimensions();
        let factor = width.max(height).div_ceil(WORKING_SIDE) as u32;
        // A coarser copy evens out noise and blur; a finer one shows faint seams and a distant cube.
        let mut sightings = [factor, 2 * factor].map(|by| self.sight(by.max(1))).concat();
        if factor > 1 && best_face(&sightings).is_none() {
            sightings.extend(self.sight(1));
        }
        let &Sighting { size, view, ref spoilt, .. } = best_face(&sightings)?;
        let sample = |place| Some(Cell::at(self, view, place)?.sample(size));
        let samples: Vec<Shade> = places(size).map(sample).collect::<Option<_>>()?;
        let (colors, vague) = name_face(&samples);
        let is_uncertain = |sticker: &usize| vague.contains(sticker) || spoilt.contains(sticker);
        let half = size.get() as f32 / 2.0;
        let corners = [[-half, -half], [half, -half], [half, half], [-half, half]];
        Some(Grid {
            size,
            outline: corners
                .map(|c| view.project(c))
                .map(|[x, y]| [x / width as f32, y / height as f32]),
            samples: samples.into_iter().map(to_sample).collect(),
            colors,
            uncertain: (0..size.area()).filter(is_uncertain).collect(),
            spoilt: spoilt.clone(),
        })
    }

    /// The squares of stickers in a copy of the photo that is `factor` times smaller.
    fn sight(&self, factor: u32) -> Vec<Sighting> {
        let small = self.shrunk(factor);
        let blobs = blobs::find(&small);
        let sighting = |lattice| Sighting::of(lattice, &blobs, &small, factor as f32);
        lattice::find(&blobs).iter().filter_map(sighting).collect()
    }
}

/// The best whole face. One that lies askew on a better square of the same stickers, which is known
/// to be a part, has only escaped notice as a part itself.
fn best_face(sightings: &[Sighting]) -> Option<&Sighting> {
    let is_outdone = |face: &Sighting| {
        sightings
            .iter()
            .any(|part| part.is_part && part.merit > 1.1 * face.merit && part.adjoins(face))
    };
    let faces = sightings.iter().filter(|face| !face.is_part && !is_outdone(face));
    cheapest(faces, |face| -face.merit).map(|(face, _)| face)
}

/// A square of stickers, measured in the pixels of the whole photo.
#[derive(Clone)]
struct Sighting {
    size: Size,
    view: Projection,
    /// The places that do not look like stickers.
    spoilt: Vec<usize>,
    /// Whether it may be only a part of a face.
    is_part: bool,
    merit: f32,
}

impl Sighting {
    fn of(lattice: &Lattice, blobs: &[Blob], photo: &Photo, scale: f32) -> Option<Sighting> {
        let (size, disorder) = (lattice.size, lattice.disorder(blobs));
        if disorder > MOST_DISORDER {
            return None;
        }
        let view = upright(lattice.view);
        let (mut colorfulness, mut spoilt, mut is_sound) = (0.0, Vec::new(), Vec::new());
        for (index, place) in places(size).enumerate() {
            let (cell, has_blob) =
                (Cell::at(photo, view, place)?, has_blob_at(place, &view, blobs));
            let is_sticker =
                if has_blob { cell.closed_sides() >= 3 } else { cell.is_plainly_a_sticker() };
            is_sound.push(has_blob && is_sticker);
            spoilt.extend((!is_sticker && !cell.may_have_logo(size)).then_some(index));
            let vividness = (0.5 + Tone::of(cell.color).saturation) * brightest(cell.color).sqrt();
            colorfulness += if has_blob { vividness } else { vividness / 2.0 };
        }
        let found = lattice.members.iter().flatten().count();
        let is_convincing = size > Size::TWO && found as f32 >= CONVINCING * size.area() as f32;
        let most_spoilt = if is_convincing { size.get() - 1 } else { 0 };
        if spoilt.len() > most_spoilt || size > Size::THREE && has_a_bare_side(size, &is_sound) {
            return None;
        }
        let is_part = lattice.continues(blobs) || may_be_a_part(size, view, photo);
        let tidiness = 1.0 - disorder / MOST_DISORDER / 2.0;
        let merit = colorfulness * tidiness * view.pitch() * scale;
        Some(Sighting { size, view: view.scaled(scale), spoilt, is_part, merit })
    }

    /// Whether two squares have stickers of much the same size, and touch or overlap.
    fn adjoins(&self, other: &Sighting) -> bool {
        let apart = distance(self.view.project([0.0; 2]), other.view.project([0.0; 2]));
        let reach = (self.size.get() + other.size.get()) as f32 / 2.0 * self.view.pitch();
        apart < reach && (0.6..1.6).contains(&(self.view.pitch() / other.view.pitch()))
    }
}

/// Whether at most half of an outer row or column is sound, as when it lies on the background.
fn has_a_bare_side(size: Size, is_sound: &[bool]) -> bool {
    let side = size.get();
    [(0, 1), (0, side), (side - 1, side), (side * (side - 1), 1)].into_iter().any(
        |(first, step)| 2 * (0..side).filter(|nth| is_sound[first + nth * step]).count() <= side,
    )
}

/// The turn of a view in which the face is nearest to upright.
fn upright(view: Projection) -> Projection {
    let uprightness = |view: &Projection| {
        let [across, down] = view.steps([0.0; 2]);
        across[0] / length(across) + down[1] / length(down)
    };
    cheapest(view.turns(), |view| -uprightness(view)).map_or(view, |(view, _)| view)
}
