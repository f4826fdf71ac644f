//! Finding a face that shows alone.
//!
//! Blobs that lie in rows and columns ([`lattice`]) propose faces. A proposal stands if every one of its
//! places looks like a sticker, including those for which no blob was found, and if its
//! [surround](super::surround) shows it to be a whole face. The largest, tidiest and most colourful wins.

use super::blobs::Blob;
use super::cell::Cell;
use super::lattice::{self, Lattice, has_blob_at, places};
use super::projection::{Projection, distance};
use super::surround::{is_drawn, may_be_a_part};
use super::{Level, Outline};
use crate::cube::Size;
use crate::scan::Photo;
use crate::scan::color::{Tone, brightest, cheapest};

/// The [elongation](Blob::elongation) of a sticker on a face that is too steep to show alone.
const STEEP: f32 = 1.35;

/// The [disorder](Lattice::disorder) above which blobs lie in a lattice only by chance.
const MOST_DISORDER: f32 = 0.12;

/// Blobs at this share of its places make a face even if a finger or a reflection spoils stickers,
/// as long as those are fewer than make a row.
const CONVINCING: f32 = 0.76;

/// The best whole face in some copies of a photo.
pub(super) fn find<'a>(levels: impl IntoIterator<Item = &'a Level>) -> Option<Outline> {
    let mut sightings = Vec::new();
    for Level { photo, blobs, factor } in levels {
        let blobs = Vec::from_iter(blobs.iter().copied().filter(|blob| blob.elongation() < STEEP));
        let sighting = |lattice| Sighting::of(lattice, &blobs, photo, *factor as f32);
        sightings.extend(lattice::find(&blobs).iter().filter_map(sighting));
    }
    let Sighting { size, view, spoilt, .. } = best_face(&sightings)?.clone();
    let place = |(index, place)| (view.project(place), spoilt.contains(&index));
    Some(Outline { size, view, stickers: places(size).enumerate().map(place).collect() })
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
    /// Whether it may be only a part of a face, or of a sheet of paper.
    is_part: bool,
    merit: f32,
}

impl Sighting {
    fn of(lattice: &Lattice, blobs: &[Blob], photo: &Photo, scale: f32) -> Option<Sighting> {
        let (size, disorder) = (lattice.size, lattice.disorder(blobs));
        if disorder > MOST_DISORDER {
            return None;
        }
        let view = lattice.view.upright();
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
        let is_part = lattice.continues(blobs)
            || may_be_a_part(size, view, photo)
            || is_drawn(size, view, photo);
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
