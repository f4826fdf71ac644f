//! What is believed of one picture's colours and light, after some of its stickers have been named.
//!
//! Makes of cube differ from the typical colours, and each face has a light of its own. All those
//! differences are taken to be normal and to add up, so a Kalman filter learns them sticker by sticker.
//! A name that has been given before is then held to the shade that it had.

use std::array;
use std::f32::consts::TAU;

use crate::scan::color::{Shade, brightest, darkest, lit, student};

/// The hue, the saturation and the level of each colour, and then four numbers for the light on each face:
/// brighter, warmer, greener and more glaring.
const UNKNOWNS: usize = 6 * 3 + 3 * 4;

/// The typical hue in degrees, saturation and level of W R G Y O B, each with its deviation between makes.
const TYPICAL: [[(f32, f32); 3]; 6] = [
    [(0.0, 0.02), (0.0, 0.02), (0.0, 0.06)],
    [(0.0, 6.0), (0.76, 0.07), (-0.18, 0.26)],
    [(130.0, 18.0), (0.64, 0.12), (-0.35, 0.22)],
    [(58.0, 6.5), (0.68, 0.11), (-0.03, 0.1)],
    [(22.0, 7.0), (0.78, 0.08), (0.02, 0.12)],
    [(213.0, 8.0), (0.72, 0.11), (-0.22, 0.25)],
];
const RED: usize = 1;
const ORANGE: usize = 4;

/// A make or a camera whose red is warm has a warm orange too.
const RED_WITH_ORANGE: f32 = 0.55;

/// The usual light, how it varies between pictures, and how it varies between the faces in one.
const LIGHT: [[f32; 3]; 4] =
    [[0.0, 0.3, 0.33], [0.02, 0.08, 0.065], [0.0, 0.03, 0.018], [0.0, 0.07, 0.1]];

/// The hue of warm light, in radians.
const WARM: f32 = 0.55;

const USUAL_SATURATION: f32 = 0.72;

/// The share of measures that stray far.
const ASTRAY: f32 = 0.15;

/// The cost of a fluorescent orange, in nats.
const FLUORESCENT: f32 = 2.5;

/// The cost of a highlight on a sticker, in nats.
const HIGHLIGHT: f32 = 0.5;

/// The brightest channel of white in the usual light.
const WHITE: f32 = 190.0;

/// The level below which a grey may be a dark colour that mirrors the room.
const DARKEST_WHITE: f32 = -0.9;

/// Added to a channel before it divides or has its logarithm taken, since near black it is noise.
const PEDESTAL: f32 = 10.0;

/// One number that is measured on a sticker.
#[derive(Clone, Copy)]
struct Measure {
    value: f32,
    /// How much each of the light's four numbers adds to it.
    slopes: [f32; 4],
    /// How much it varies between stickers of one colour on one face.
    noise: f32,
}

/// A sticker, measured in each way that it may have come about.
pub(super) struct Sight {
    face: usize,
    /// The cost of a highlight, in nats.
    highlight: f32,
    /// Hue in radians, saturation and level.
    colored: [Measure; 3],
    /// The same under a highlight, which adds any amount of white and leaves only the hue as it was.
    glaring: [Measure; 3],
    /// The same of a fluorescent orange, which is so bright that a camera gives it the hue of red.
    fluorescent: Option<[Measure; 3]>,
    /// The cost of white for being much darker than another sticker of its face.
    gloom: f32,
    /// The place on the colour wheel, and the level.
    white: [Measure; 3],
}

/// Hue, saturation, level, and the place on the colour wheel.
fn features(shade @ [red, green, blue]: Shade) -> [f32; 5] {
    let scale = brightest(shade) + PEDESTAL;
    let hue = ((green - blue) * 0.75f32.sqrt()).atan2(red - (green + blue) / 2.0);
    let saturation = (brightest(shade) - darkest(shade)) / scale;
    let (greener, warmer) = (hue - WARM).sin_cos();
    [hue, saturation, (scale / (WHITE + PEDESTAL)).ln(), saturation * warmer, saturation * greener]
}

fn normal(error: f32, variance: f32) -> f32 {
    (-error * error / variance / 2.0).exp() / (TAU * variance).sqrt()
}

/// An angle, brought within half a turn.
fn wrapped(angle: f32) -> f32 {
    angle - TAU * (angle / TAU).round()
}

impl Sight {
    /// `top` is the brightest channel on the face, by which its glare is measured. `roughness` is how far
    /// the sticker's pixels stray from its shade.
    pub fn of(shade: Shade, roughness: f32, count: usize, face: usize, top: f32) -> Sight {
        const STEP: f32 = 0.01;
        let (values, scale) = (features(shade), brightest(shade) + PEDESTAL);
        let lights = [[STEP, 0.0, 0.0], [0.0, STEP, 0.0], [0.0, 0.0, STEP]];
        let moved = lights.map(|light| features(lit(shade, light)));
        let sheen = ((top + PEDESTAL) / scale).min(1.8);
        let measure = |at: usize, glare: f32, noise: f32| {
            let [brighter, warmer, greener] =
                moved.map(|moved| wrapped(moved[at] - values[at]) / STEP);
            // The light also differs from sticker to sticker.
            let uneven = (0.03 * glare).hypot(0.028 * warmer).hypot(0.008 * greener);
            Measure {
                value: values[at],
                slopes: [brighter, warmer, greener, glare],
                noise: noise.hypot(uneven),
            }
        };
        let grain = (2.0 + 0.3 * roughness) / scale;
        // A channel that is at a limit has lost some of its share in the hue.
        let clipped =
            ((brightest(shade) - 240.0) / 15.0).max(1.0 - darkest(shade) / 4.0).clamp(0.0, 1.0);
        let hue = measure(0, 0.0, (0.035 + 0.04 * clipped).hypot(grain / values[1].max(0.02)));
        let level = measure(2, sheen / 2.0, 0.11 + grain);
        let saturation = measure(1, -USUAL_SATURATION * sheen, 0.045 + grain);
        let chroma = values[2] + (values[1].max(0.01) / USUAL_SATURATION).ln();
        Sight {
            face,
            highlight: HIGHLIGHT
                + 1.5 * (count as f32).ln()
                + 5.0 * (sheen.ln() + (-0.1 - values[2]).max(0.0)),
            colored: [hue, saturation, level],
            fluorescent: (brightest(shade) > 220.0 && values[1] > 0.8).then_some([
                Measure { value: hue.value + 0.33, ..hue },
                saturation,
                level,
            ]),
            gloom: 10.0 * (((top + PEDESTAL) / scale).ln() - 0.55).max(0.0),
            glaring: [
                Measure { noise: hue.noise.hypot(0.07), ..hue },
                Measure { value: values[1] + 0.35, slopes: [0.0; 4], noise: 0.17 },
                Measure { value: chroma + 0.4, noise: 0.5, ..level },
            ],
            // White takes on the tint of whatever is near it, and yellows with age.
            white: [measure(3, 0.0, 0.035 + grain), measure(4, 0.0, 0.012 + grain), level],
        }
    }
}

/// The means and covariances of the unknowns.
#[derive(Clone)]
pub(super) struct Belief {
    means: [f32; UNKNOWNS],
    covariances: [[f32; UNKNOWNS]; UNKNOWNS],
}

fn light_of(face: usize) -> usize {
    6 * 3 + 4 * face
}

/// The unknowns that add up to one measure of a sticker, each with its weight.
type Terms = [(usize, f32); 5];

fn terms(sight: &Sight, name: usize, nth: usize, measures: &[Measure; 3]) -> Terms {
    array::from_fn(|at| match measures[nth].slopes.get(at) {
        Some(&slope) => (light_of(sight.face) + at, slope),
        None => (3 * name + nth, 1.0),
    })
}

impl Belief {
    /// What is believed before any sticker is seen.
    pub fn prior() -> Belief {
        let mut belief =
            Belief { means: [0.0; UNKNOWNS], covariances: [[0.0; UNKNOWNS]; UNKNOWNS] };
        let Belief { means, covariances } = &mut belief;
        for (at, &(mean, deviation)) in TYPICAL.as_flattened().iter().enumerate() {
            let unit = if at > 0 && at % 3 == 0 { TAU / 360.0 } else { 1.0 };
            (means[at], covariances[at][at]) = (mean * unit, (deviation * unit).powi(2));
        }
        let [red, orange] = [3 * RED, 3 * ORANGE];
        let together =
            RED_WITH_ORANGE * (covariances[red][red] * covariances[orange][orange]).sqrt();
        (covariances[red][orange], covariances[orange][red]) = (together, together);
        for (part, [usual, shared, own]) in LIGHT.into_iter().enumerate() {
            let places = [0, 1, 2].map(|face| light_of(face) + part);
            for at in places {
                places.iter().for_each(|&other| covariances[at][other] = shared * shared);
                covariances[at][at] += own * own;
                means[at] = usual;
            }
        }
        belief
    }

    /// How far a measure is from what is expected, and the variance of that.
    fn error(&self, terms: Terms, measure: Measure) -> (f32, f32) {
        let (mut error, mut variance) = (measure.value, measure.noise * measure.noise);
        for (row, weight) in terms {
            error -= weight * self.means[row];
            for (column, other) in terms {
                variance += weight * other * self.covariances[row][column];
            }
        }
        (wrapped(error), variance)
    }

    /// The likeliest way for a sticker of some name to look so, and how unlikely that is, in nats.
    fn account<'a>(&self, sight: &'a Sight, name: usize) -> (&'a [Measure; 3], f32) {
        let cost = |measures: &[Measure; 3]| {
            let density = |nth: usize| {
                let (error, variance) =
                    self.error(terms(sight, name, nth, measures), measures[nth]);
                // Now and then a sticker strays much further than usual. A make or a light seldom does.
                let astray = variance + 3.0 * measures[nth].noise.powi(2);
                let share = ASTRAY;
                (1.0 - share) * normal(error, variance) + share * student(error, astray.sqrt())
            };
            -(0..3).map(density).product::<f32>().ln()
        };
        if name == 0 {
            return (&sight.white, cost(&sight.white) + sight.gloom);
        }
        // A turn of hue is as long on the colour wheel as the saturation.
        let turn = sight.colored[1].value.max(0.1).ln();
        let fluorescent = sight.fluorescent.as_ref().filter(|_| name == ORANGE);
        let others = [(&sight.glaring, sight.highlight)]
            .into_iter()
            .chain(fluorescent.map(|it| (it, FLUORESCENT)));
        let priced = others.map(|(measures, price)| (measures, cost(measures) + price));
        let plain = (&sight.colored, cost(&sight.colored));
        let (measures, cost) = priced.fold(plain, |best, it| if it.1 < best.1 { it } else { best });
        (measures, cost + turn)
    }

    /// How unlikely a sticker of some name is to look so, in nats.
    pub fn cost(&self, sight: &Sight, name: usize) -> f32 {
        self.account(sight, name).1
    }

    /// Whether a sticker is as like the others of a name as they usually are.
    pub fn is_typical(&self, sight: &Sight, name: usize) -> bool {
        let (measures, _) = self.account(sight, name);
        let errors =
            [0, 1, 2].map(|nth| self.error(terms(sight, name, nth, measures), measures[nth]));
        let is_gray = name == 0 && measures[2].value < DARKEST_WHITE;
        !is_gray
            && errors.iter().map(|(error, variance)| error * error / variance).sum::<f32>() < 8.0
    }

    /// Takes in that a sticker has a name. One that is far off teaches less.
    pub fn learn(&mut self, sight: &Sight, name: usize) {
        let (measures, _) = self.account(sight, name);
        for nth in 0..3 {
            let terms = terms(sight, name, nth, measures);
            let (error, variance) = self.error(terms, measures[nth]);
            let variance = variance.max(error * error / 5.0);
            let mut gains = [0.0; UNKNOWNS];
            for (row, weight) in terms {
                gains
                    .iter_mut()
                    .zip(self.covariances[row])
                    .for_each(|(sum, it)| *sum += weight * it);
            }
            for (at, row) in self.covariances.iter_mut().enumerate() {
                let gain = gains[at] / variance;
                self.means[at] += gain * error;
                row.iter_mut().zip(gains).for_each(|(it, other)| *it -= gain * other);
            }
        }
    }
}
