//! Telling whether two photos show the same face.

use super::arrange::Placement;
use super::model::light_cost;
use crate::cube::Size;
use crate::scan::color::{STEPS, Sample, Spread, Tone, least, lit, nudge, to_shade};

/// How far a sticker strays between two photos, once the light is allowed for.
const SPREAD: Spread = Spread([0.12, 0.08, 0.03]);

/// The greatest [`unlikeness`] of two photos of one face.
pub(super) const ALIKE: f32 = 1.5;

/// Whether the samples of two grids look like one face, in any turn and in much the same light.
///
/// Two faces of a 2x2 can truly be alike, and so can a plain red face and a plain orange one in
/// poor light. A camera should take this as a reason to wait, and not as a reason to refuse.
pub fn same_face(a: &[Sample], b: &[Sample]) -> bool {
    unlikeness(a, b) < ALIKE
}

/// The cost for each sticker of taking one face for the other, beyond that of a perfect copy.
pub(super) fn unlikeness(a: &[Sample], b: &[Sample]) -> f32 {
    let Some(size) = Size::with_stickers(6 * a.len()).filter(|_| a.len() == b.len()) else {
        return f32::INFINITY;
    };
    let seen: Vec<Tone> = a.iter().map(|&rgb| Tone::of(to_shade(rgb))).collect();
    let when_turned = |turns| {
        let cost = |light| {
            let costs = seen.iter().enumerate().map(|(at, &tone)| {
                let other = to_shade(b[Placement { photo: 0, turns }.source(size, at)]);
                SPREAD.cost(tone, Tone::of(lit(other, light))) - SPREAD.cost(tone, tone)
            });
            light_cost(light) + costs.sum::<f32>()
        };
        let mut light = [0.0; 3];
        STEPS.into_iter().for_each(|step| nudge(&mut light, step, cost));
        cost(light)
    };
    least((0..4).map(when_turned)) / a.len() as f32
}
