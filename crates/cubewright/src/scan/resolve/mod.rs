//! From views of a cube to the cube.
//!
//! Each face in each picture is a [`shot`]. [`join`] lists the ways to share them out among six sides,
//! which gives the [`samples`] of each sticker. [`search`] weighs accounts of those: each has a
//! [`model`] of the colours and the light, pieces from [`assemble`], and places for any loose sides
//! from [`arrange`]. [`decide`] takes the likeliest, unless [`doubt`] finds one that is nearly as
//! likely and makes another cube, or there is a [`shortfall`].

mod alike;
mod arrange;
mod assemble;
mod decide;
mod doubt;
mod facing;
mod follow;
mod join;
mod model;
mod outcome;
mod samples;
mod search;
mod shortfall;
mod shot;
mod shots;
#[cfg(test)]
mod tests;

use std::num::NonZero;

pub use self::alike::same_face;
pub use self::arrange::Placement;
use self::decide::{Cubes, Finding, Needed};
pub use self::facing::Facing;
pub use self::follow::{Progress, follow};
pub use self::outcome::{Scan, ScanError};
pub use self::shortfall::Shortfall;
use self::shortfall::{Flaw, Lack, Repeat, Wanted};
use self::shot::Shot;
use self::shots::{Shots, is_whole};
use super::View;
use super::color::Sample;
use crate::cube::Size;

/// The most pictures that [`resolve_views`] takes.
pub const MAX_PICTURES: usize = 100;

/// Reads a cube from what each of some pictures [shows](super::Photo::find_cube), in any order and hold.
///
/// Five sides are enough if they leave no doubt about the sixth. A picture that shows no cube or
/// contradicts the rest is left out with a [note](Scan::notes) if those are enough, and is named in the
/// error if not. Six square-on pictures are read as by [`resolve_faces`].
pub fn resolve_views(views: &[Option<View>]) -> Result<Scan, ScanError> {
    if views.len() > MAX_PICTURES {
        return Err(ScanError::TooManyPictures(views.len()));
    }
    let views = Vec::from_iter(views.iter().map(|view| view.as_ref().filter(|it| is_whole(it))));
    let shots = Shots::among(&views);
    let finding = Finding::of(&shots, Needed::FiveSides);
    let (joining, flaws) = (&finding.joining, Flaw::among(&views, &shots, &finding.joining));
    let lack = match finding.whole(shots.size) {
        _ if is_disputed(&flaws, &views) => Lack::Agreement,
        Some(cubes) => return outcome(shots.size, cubes, &flaws),
        None if joining.sides() == 6 => Lack::Overlap,
        None => Lack::Sides(joining.sides(), Wanted::of(&views, &shots, joining)),
    };
    let repeat =
        Repeat::among(&shots, joining).filter(|_| shots.all.len() <= 6 || shots.views.len() == 6);
    Err(ScanError::Incomplete(Box::new(Shortfall { flaws, repeat, lack })))
}

/// Reads a cube from the [samples](super::Grid::samples) of its six faces.
///
/// They are taken as U R F D L B and upright if that gives a legal cube. Otherwise their order and
/// turns are worked out, and whether they are mirror images, and [`Scan::notes`] says how. If two cubes
/// fit, the error has both. A cube that cannot be solved is no error: see [`Scan::is_valid`].
pub fn resolve_faces(faces: &[impl AsRef<[Sample]>; 6]) -> Result<Scan, ScanError> {
    let faces = faces.each_ref().map(AsRef::as_ref);
    let alike_in_size = |face: &[Sample]| faces.iter().filter(|f| f.len() == face.len()).count();
    let usual = (0..6).rev().max_by_key(|&photo| alike_in_size(faces[photo])).unwrap_or(0);
    match faces.iter().position(|face| face.len() != faces[usual].len()) {
        Some(odd) => Err(ScanError::MixedSizes(odd, usual)),
        None => resolve_readings(&faces.concat()),
    }
}

/// Reads a cube from a colour for each sticker, in the order of a facelet string. The readings of
/// each face are treated as one photo is by [`resolve_faces`].
pub fn resolve_readings(readings: &[Sample]) -> Result<Scan, ScanError> {
    let size = Size::with_stickers(readings.len()).ok_or(ScanError::Count(readings.len()))?;
    let faces = readings.chunks(size.area()).enumerate();
    let shots = Shots::new(size, faces.map(|(nth, face)| Shot::plain(nth, face)).collect());
    let finding = Finding::of(&shots, Needed::SixSides);
    match (finding.whole(size), Repeat::among(&shots, &finding.joining)) {
        (_, Some(Repeat { pictures: [first, second], .. })) => {
            Err(ScanError::SameFace(first, second))
        }
        (Some(cubes), _) => outcome(size, cubes, &[]),
        _ => Err(ScanError::Unclear),
    }
}

/// The reading with this number, from 1, of an outcome that is [ambiguous](ScanError::Ambiguous). A
/// clear scan has only the first. Any other outcome stays as it is.
pub fn pick(outcome: Result<Scan, ScanError>, number: NonZero<usize>) -> Result<Scan, ScanError> {
    let readings = match outcome {
        Err(ScanError::Ambiguous(readings)) => readings,
        outcome => vec![outcome?],
    };
    let count = readings.len();
    readings.into_iter().nth(number.get() - 1).ok_or(ScanError::NoSuchReading(count))
}

fn outcome(size: Size, cubes: &Cubes, flaws: &[(usize, Flaw)]) -> Result<Scan, ScanError> {
    let mut scans = Vec::from_iter(cubes.scans.iter().map(|scan| scan.clone().despite(flaws)));
    match scans.len() {
        _ if is_unclear(size, cubes) => Err(ScanError::Unclear),
        1 => Ok(scans.remove(0)),
        _ => Err(ScanError::Ambiguous(scans)),
    }
}

fn is_unclear(size: Size, cubes: &Cubes) -> bool {
    cubes.lacks_a_color || cubes.unclear > size.stickers() / 2
}

/// Whether more than a third of the pictures that show a cube contradict the rest, or the last two both
/// do, as when a move is made late in a series.
fn is_disputed(flaws: &[(usize, Flaw)], views: &[Option<&View>]) -> bool {
    let shown = (0..views.len()).filter(|&picture| views[picture].is_some());
    let flaws_of = |picture| flaws.iter().find(|it| it.0 == picture).map(|it| it.1);
    let flaws = Vec::from_iter(shown.map(flaws_of));
    let disagrees = |flaw: &Option<Flaw>| matches!(flaw, Some(Flaw::Misfit | Flaw::Dissent));
    3 * flaws.iter().flatten().count() > flaws.len()
        || flaws.last_chunk::<2>().is_some_and(|last| last.iter().all(disagrees))
}
