//! The numbers that are measured on a sticker, in each way that its look may have come about.

use std::f32::consts::TAU;

use crate::scan::color::{Shade, brightest, darkest, lit};

/// The brightest channel of white in the usual light.
const USUAL_WHITE: f32 = 190.0;
const USUAL_SATURATION: f32 = 0.72;

/// The hue of warm light, in radians.
const WARM: f32 = 0.55;

/// Added to a channel before it divides or has its logarithm taken, since near black it is noise.
const PEDESTAL: f32 = 10.0;

/// How much the light differs from sticker to sticker of one face: warmer, greener and more glaring.
const UNEVEN: [f32; 3] = [0.028, 0.008, 0.03];

/// The cost of a fluorescent orange in nats, and how much redder it looks, in radians.
const FLUORESCENT: f32 = 2.5;
const FLUORESCENT_SHIFT: f32 = 0.33;

/// One number that is measured on a sticker.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub value: f32,
    /// How much each of the light's four numbers adds to it: brighter, warmer, greener and more glaring.
    pub slopes: [f32; 4],
    /// How much it varies between stickers of one colour on one face.
    pub noise: f32,
}

/// One way for a sticker to look as it does: what was then measured, and how unusual that way is, in nats.
pub(super) struct Way {
    pub measures: [Measure; 3],
    pub cost: f32,
}

/// The look of some alike stickers of one face.
pub(super) struct Sight {
    pub face: usize,
    /// As white: the place on the colour wheel, and the level.
    pub white: Way,
    /// As a colour: the hue in radians, the saturation and the level.
    pub plain: Way,
    /// Under a highlight, which adds any amount of white and leaves only the hue as it was.
    pub glaring: Way,
    /// As an orange that is so bright that a camera gives it the hue of red.
    pub fluorescent: Option<Way>,
}

/// Hue, saturation, level, and the place on the colour wheel, along and across the hue of warm light.
fn features(shade @ [red, green, blue]: Shade) -> [f32; 5] {
    let scale = brightest(shade) + PEDESTAL;
    let hue = ((green - blue) * 0.75f32.sqrt()).atan2(red - (green + blue) / 2.0);
    let saturation = (brightest(shade) - darkest(shade)) / scale;
    let level = (scale / (USUAL_WHITE + PEDESTAL)).ln();
    let (across, along) = (hue - WARM).sin_cos();
    [hue, saturation, level, saturation * along, saturation * across]
}

/// An angle, brought within half a turn.
pub(super) fn wrapped(angle: f32) -> f32 {
    angle - TAU * (angle / TAU).round()
}

impl Sight {
    /// The sight of `count` stickers, whose pixels stray by `roughness` from their shade. `top` is the
    /// brightest channel on their face.
    pub fn of(shade: Shade, roughness: f32, count: usize, face: usize, top: f32) -> Sight {
        const STEP: f32 = 0.01;
        let values @ [_, seen_saturation, seen_level, ..] = features(shade);
        let lights = [[STEP, 0.0, 0.0], [0.0, STEP, 0.0], [0.0, 0.0, STEP]];
        let moved = lights.map(|light| features(lit(shade, light)));
        let measure = |at: usize, glare: f32, noise: f32| {
            let [brighter, warmer, greener] = moved.map(|it| wrapped(it[at] - values[at]) / STEP);
            let uneven = (UNEVEN[0] * warmer).hypot(UNEVEN[1] * greener).hypot(UNEVEN[2] * glare);
            let slopes = [brighter, warmer, greener, glare];
            Measure { value: values[at], slopes, noise: noise.hypot(uneven) }
        };
        let scale = brightest(shade) + PEDESTAL;
        // Grain and the face's glare both tell more on a dark sticker.
        let (grain, darkness) = ((2.0 + 0.3 * roughness) / scale, (top + PEDESTAL) / scale);
        let sheen = darkness.min(1.8);
        // A channel that is at a limit has lost some of its share in the hue.
        let clipped = ((brightest(shade) - 240.0) / 15.0).max(1.0 - darkest(shade) / 4.0);
        let hue_noise = 0.035 + 0.04 * clipped.clamp(0.0, 1.0);
        let hue = measure(0, 0.0, hue_noise.hypot(grain / seen_saturation.max(0.02)));
        let saturation = measure(1, -USUAL_SATURATION * sheen, 0.045 + grain);
        let level = measure(2, sheen / 2.0, 0.11 + grain);
        // White takes on the warmth of whatever is near it, and is never much darker than another colour.
        let white = Way {
            measures: [measure(3, 0.0, 0.035 + grain), measure(4, 0.0, 0.012 + grain), level],
            cost: 10.0 * (darkness.ln() - 0.55).max(0.0),
        };
        // A highlight is small and bright. What is left of the colour under it tells the colour's level.
        let colored_level = seen_level + (seen_saturation.max(0.01) / USUAL_SATURATION).ln();
        let glaring = Way {
            measures: [
                Measure { noise: hue.noise.hypot(0.07), ..hue },
                Measure { value: seen_saturation + 0.35, slopes: [0.0; 4], noise: 0.17 },
                Measure { value: colored_level + 0.4, noise: 0.5, ..level },
            ],
            cost: 0.5
                + 1.5 * (count as f32).ln()
                + 5.0 * (sheen.ln() - (seen_level + 0.1).min(0.0)),
        };
        let fluorescent = (brightest(shade) > 220.0 && seen_saturation > 0.8).then(|| {
            let hue = Measure { value: hue.value + FLUORESCENT_SHIFT, ..hue };
            Way { measures: [hue, saturation, level], cost: FLUORESCENT }
        });
        let plain = Way { measures: [hue, saturation, level], cost: 0.0 };
        Sight { face, white, plain, glaring, fluorescent }
    }
}
