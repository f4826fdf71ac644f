//! Telling whether two pictures show the same face, with no need to know the cube's colours.

use std::array;

use super::facing::unturned;
use super::shot::Shot;
use crate::cube::Size;
use crate::scan::color::{Light, Sample, Spread, Tone, least, light_between, lit, median};

/// How far a sticker strays between two pictures, once the light is allowed for.
const SPREAD: Spread = Spread([0.16, 0.12, 0.03]);

/// The most that the light is taken to change between two pictures.
const MOST_CHANGE: Light = [1.2, 0.15, 0.06];

/// Up to this cost beyond that of a perfect copy, two stickers match. From the second on, they do not.
const MATCHING: [f32; 2] = [2.0, 6.5];

/// The share of its stickers in which a face may differ from itself in another picture. Two faces of a
/// mixed cube differ in about twice as many.
pub(super) const ALIKE: f32 = 0.33;

/// Whether the samples of two grids look like one face, in any turn and in much the same light.
///
/// Two faces of a 2x2 can truly be alike, and so can a plain red face and a plain orange one in
/// poor light. A camera should take this as a reason to wait, and not as a reason to refuse.
pub fn same_face(a: &[Sample], b: &[Sample]) -> bool {
    let are_faces = a.len() == b.len() && Size::with_stickers(6 * a.len()).is_some();
    let most = ALIKE / 2.0 * a.len() as f32;
    are_faces && least(mismatches(&Shot::plain(0, a), &Shot::plain(1, b))) < most
}

/// For each clockwise quarter turn of one shot, in how many stickers it differs from another. A slight
/// difference counts in part.
pub(super) fn mismatches(shot: &Shot, other: &Shot) -> [f32; 4] {
    // A bright picture has lost what a dark one shows, so the dark one is lit to suit it.
    let level = |shot: &Shot| shot.tones.iter().map(|tone| tone.level).sum::<f32>();
    array::from_fn(|turns| match level(shot) < level(other) {
        true => mismatch(shot, turns, other),
        false => mismatch(other, (4 - turns) % 4, shot),
    })
}

fn mismatch(dark: &Shot, turns: usize, bright: &Shot) -> f32 {
    let area = dark.colors.len();
    let pairs = Vec::from_iter((0..area).map(|at| (unturned(area.isqrt(), at, turns), at)));
    let changes =
        pairs.iter().map(|&(from, to)| light_between(dark.colors[from], bright.colors[to]));
    let changes = Vec::from_iter(changes);
    let light: Light = array::from_fn(|part| {
        median(changes.iter().map(|it| it[part])).clamp(-MOST_CHANGE[part], MOST_CHANGE[part])
    });
    let [plainly_same, plainly_other] = MATCHING;
    let each = pairs.iter().map(|&(from, to)| {
        let cost = SPREAD.surprise(bright.tones[to], Tone::of(lit(dark.colors[from], light)));
        let share = ((cost - plainly_same) / (plainly_other - plainly_same)).clamp(0.0, 1.0);
        share * dark.trust[from].min(bright.trust[to])
    });
    each.sum()
}
