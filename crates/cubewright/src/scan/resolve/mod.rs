//! From the samples of six faces to a cube.
//!
//! [`search`] weighs accounts of the samples: each has a [`model`] of the colours and the light,
//! pieces from [`assemble`], and perhaps another order of the photos from [`arrange`]. The likeliest
//! is the answer, unless [`doubt`] finds one that is nearly as likely and makes another cube.

mod alike;
mod arrange;
mod assemble;
mod doubt;
mod model;
mod outcome;
mod search;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::num::NonZero;

pub use self::alike::same_face;
use self::alike::{ALIKE, unlikeness};
pub use self::arrange::Placement;
use self::doubt::{Doubts, disagreements};
use self::model::Samples;
pub use self::outcome::{Scan, ScanError};
use self::search::{Account, Soundness};
use super::color::{Sample, Tone, cheapest};
use crate::cube::Size;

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
    let accounts = search::accounts(&Samples::new(size, readings));
    let (best, doubts) = (&accounts[0], Doubts::among(size, &accounts));
    let (too_few_colors, is_jumbled) =
        (has_twin_colors(best), best.soundness == Soundness::Jumbled);
    // Faces that look alike are no fault in a cube that is otherwise sound.
    if too_few_colors || is_jumbled || doubts.color.len() > 1 {
        check_for_repeats(size, readings)?;
    }
    if too_few_colors || doubts.color.len() > size.stickers() / 2 {
        return Err(ScanError::Unclear);
    }
    let cubes = Vec::from_iter([best].into_iter().chain(&doubts.rivals));
    let scan = |(nth, cube): (usize, &&Account)| {
        let mut uncertain = if nth == 0 { doubts.color.clone() } else { BTreeSet::new() };
        uncertain.extend(cubes.iter().flat_map(|other| disagreements(size, cube, other)));
        Scan::new(size, cube, uncertain.into_iter().collect())
    };
    let mut scans = Vec::from_iter(cubes.iter().enumerate().map(scan));
    if scans.len() == 1 { Ok(scans.remove(0)) } else { Err(ScanError::Ambiguous(scans)) }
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

/// Whether two of the six colours are the same to the eye.
fn has_twin_colors(account: &Account) -> bool {
    let tones = account.fit.model.palette.map(Tone::of);
    pairs().any(|(a, b)| {
        let [level, saturation, hue] = tones[a].difference(tones[b]);
        level.abs() < 0.1 && saturation.abs() < 0.05 && hue < 0.025
    })
}

fn check_for_repeats(size: Size, readings: &[Sample]) -> Result<(), ScanError> {
    let faces: Vec<&[Sample]> = readings.chunks(size.area()).collect();
    match cheapest(pairs(), |&(a, b)| unlikeness(faces[a], faces[b])) {
        Some(((a, b), unlikeness)) if unlikeness < ALIKE => Err(ScanError::SameFace(a, b)),
        _ => Ok(()),
    }
}

/// Every pair among six things.
fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..6).flat_map(|second| (0..second).map(move |first| (first, second)))
}
