//! What is believed of one picture's colours and light, after some of its stickers have been named.
//!
//! Makes of cube differ from the typical colours, and each face has a light of its own. All those
//! differences are taken to be normal and to add up, so a Kalman filter learns them sticker by sticker.
//! A name that has been given before is then held to the shade that it had.

use std::array;
use std::f32::consts::TAU;

use super::sight::{Measure, Sight, Way, wrapped};
use super::{ORANGE, RED, WHITE};
use crate::scan::color::{cheapest, student};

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

/// A make or a camera whose red is warm has a warm orange too.
const RED_WITH_ORANGE: f32 = 0.55;

/// The usual light, how it varies between pictures, and how it varies between the faces in one.
const LIGHT: [[f32; 3]; 4] =
    [[0.0, 0.3, 0.33], [0.02, 0.08, 0.065], [0.0, 0.03, 0.018], [0.0, 0.07, 0.1]];

/// The share of measures that stray far. A sticker does so now and then, but a make or a light seldom.
const ASTRAY: f32 = 0.15;

/// The sum of squared deviations past which a sticker is unlike the others of its name.
const ATYPICAL: f32 = 8.0;

/// The level below which a grey may be a dark colour that mirrors the room.
const DARKEST_WHITE: f32 = -0.9;

/// The means and covariances of the unknowns.
#[derive(Clone)]
pub(super) struct Belief {
    means: [f32; UNKNOWNS],
    covariances: [[f32; UNKNOWNS]; UNKNOWNS],
}

fn light_of(face: usize) -> usize {
    6 * 3 + 4 * face
}

/// A measure, and the unknowns that add up to it, each with its weight.
struct Equation {
    measure: Measure,
    terms: [(usize, f32); 5],
}

fn equations(face: usize, name: usize, way: &Way) -> [Equation; 3] {
    array::from_fn(|nth| {
        let measure = way.measures[nth];
        let term = |at: usize| match measure.slopes.get(at) {
            Some(&slope) => (light_of(face) + at, slope),
            None => (3 * name + nth, 1.0),
        };
        Equation { measure, terms: array::from_fn(term) }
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
    fn error(&self, Equation { measure, terms }: &Equation) -> (f32, f32) {
        let (mut error, mut variance) = (measure.value, measure.noise * measure.noise);
        for &(row, weight) in terms {
            error -= weight * self.means[row];
            for &(column, other) in terms {
                variance += weight * other * self.covariances[row][column];
            }
        }
        (wrapped(error), variance)
    }

    fn density(&self, equation: &Equation) -> f32 {
        let (error, variance) = self.error(equation);
        let normal = (-error * error / variance / 2.0).exp() / (TAU * variance).sqrt();
        let astray = student(error, (variance + 3.0 * equation.measure.noise.powi(2)).sqrt());
        (1.0 - ASTRAY) * normal + ASTRAY * astray
    }

    /// The likeliest way for a sticker of some name to look so, and how unlikely that is, in nats.
    fn likeliest<'a>(&self, sight: &'a Sight, name: usize) -> (&'a Way, f32) {
        let cost = |way: &&Way| {
            let densities = equations(sight.face, name, way).map(|it| self.density(&it));
            way.cost - densities.iter().product::<f32>().ln()
        };
        if name == WHITE {
            return (&sight.white, cost(&&sight.white));
        }
        let fluorescent = sight.fluorescent.as_ref().filter(|_| name == ORANGE);
        let ways = [&sight.plain, &sight.glaring].into_iter().chain(fluorescent);
        let (way, cost) = cheapest(ways, cost).expect("there is a plain way");
        // A turn of hue is as long on the colour wheel as the saturation.
        (way, cost + sight.plain.measures[1].value.max(0.1).ln())
    }

    /// How unlikely a sticker of some name is to look so, in nats.
    pub fn cost(&self, sight: &Sight, name: usize) -> f32 {
        self.likeliest(sight, name).1
    }

    /// Whether a sticker is as like the others of a name as they usually are.
    pub fn is_typical(&self, sight: &Sight, name: usize) -> bool {
        let (way, _) = self.likeliest(sight, name);
        let errors = equations(sight.face, name, way).map(|it| self.error(&it));
        let squares: f32 = errors.iter().map(|(error, variance)| error * error / variance).sum();
        squares < ATYPICAL && (name != WHITE || way.measures[2].value >= DARKEST_WHITE)
    }

    /// Takes in that a sticker has a name. One that is far off teaches less.
    pub fn learn(&mut self, sight: &Sight, name: usize) {
        for equation in equations(sight.face, name, self.likeliest(sight, name).0) {
            let (error, variance) = self.error(&equation);
            let variance = variance.max(error * error / 5.0);
            let mut gains = [0.0; UNKNOWNS];
            for (row, weight) in equation.terms {
                let row = self.covariances[row];
                gains.iter_mut().zip(row).for_each(|(sum, it)| *sum += weight * it);
            }
            for (at, row) in self.covariances.iter_mut().enumerate() {
                let gain = gains[at] / variance;
                self.means[at] += gain * error;
                row.iter_mut().zip(gains).for_each(|(it, other)| *it -= gain * other);
            }
        }
    }
}
