//! Colours, and how unlike two of them are.
//!
//! Shade scales a sticker's three channels and glare adds white to them. Neither changes its hue,
//! so a difference is split into level, saturation and hue, and each is weighed by itself.

use std::array;

use pathfinding::prelude::{Matrix, kuhn_munkres_min};

/// The colour of a sticker as measured: red, green and blue, from 0 to 255.
pub type Sample = [u8; 3];

/// Red, green and blue on the scale of [`Sample`], for arithmetic.
pub(super) type Shade = [f32; 3];

/// Added to a channel before it divides or has its logarithm taken, since near black it is noise.
const PEDESTAL: f32 = 16.0;

pub(super) fn to_shade(rgb: Sample) -> Shade {
    rgb.map(f32::from)
}

pub(super) fn to_sample(color: Shade) -> Sample {
    color.map(|channel| channel.round() as u8)
}

pub(super) fn brightest(color: Shade) -> f32 {
    color[0].max(color[1]).max(color[2])
}

pub(super) fn darkest(color: Shade) -> f32 {
    color[0].min(color[1]).min(color[2])
}

/// The shade that is a share of the way from one to another.
pub(super) fn blend(from: Shade, to: Shade, share: f32) -> Shade {
    array::from_fn(|channel| from[channel] + share * (to[channel] - from[channel]))
}

/// The greatest difference in any channel.
pub(super) fn contrast(a: Shade, b: Shade) -> f32 {
    brightest(array::from_fn(|channel| (a[channel] - b[channel]).abs()))
}

/// A different column for each row, at the least total cost. Costs are finite, and there are no more
/// rows than columns.
pub(super) fn assign(
    rows: usize,
    columns: usize,
    cost: impl Fn(usize, usize) -> f32,
) -> Vec<usize> {
    // The library takes only costs that can be ordered, so these are counted in small whole units.
    let costs = Matrix::from_fn(rows, columns, |(row, column)| (cost(row, column) * 4096.0) as i64);
    kuhn_munkres_min(&costs).1
}

/// The middle one of some values, of which there is at least one.
pub(super) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_unstable_by(f32::total_cmp);
    f32::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}

/// The median of each channel.
pub(super) fn median_shade(colors: &[Shade]) -> Shade {
    array::from_fn(|channel| median(colors.iter().map(|color| color[channel])))
}

/// A change of light, as logarithms: brighter, warmer, greener.
pub(super) type Light = [f32; 3];

/// A colour under another light. The result may be brighter than a camera can record.
pub(super) fn lit(color: Shade, light: Light) -> Shade {
    lit_all([color], light)[0]
}

/// Several colours under one light.
pub(super) fn lit_all<const N: usize>(
    colors: [Shade; N],
    [brighter, warmer, greener]: Light,
) -> [Shade; N] {
    let gains = [warmer - greener / 2.0, greener, -warmer - greener / 2.0];
    let gains = gains.map(|gain| (brighter + gain).exp());
    colors.map(|color| array::from_fn(|at| (color[at] + PEDESTAL) * gains[at] - PEDESTAL))
}

/// The light that makes one colour into another.
pub(super) fn light_between(from: Shade, to: Shade) -> Light {
    let [red, green, blue] =
        array::from_fn(|at| ((to[at] + PEDESTAL) / (from[at] + PEDESTAL)).ln());
    let brighter = (red + green + blue) / 3.0;
    [brighter, (red - blue) / 2.0, green - brighter]
}

/// A colour as a camera records it, in the terms in which it is compared.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tone {
    /// The logarithm of the brightest channel.
    pub level: f32,
    /// From 0 for grey to nearly 1.
    pub saturation: f32,
    /// The place on the colour wheel, as far from its middle as the saturation.
    wheel: [f32; 2],
}

impl Tone {
    pub fn of(color: Shade) -> Tone {
        let color @ [red, green, blue] = color.map(|channel| channel.clamp(0.0, 255.0));
        let scale = brightest(color) + PEDESTAL;
        let [x, y] = [red - (green + blue) / 2.0, (green - blue) * 0.75f32.sqrt()];
        let wheel = [x / scale, y / scale];
        Tone { level: scale.ln(), saturation: (x * x + y * y).sqrt() / scale, wheel }
    }

    /// The differences in level, saturation and hue. As in CIE94, the one in hue is what the
    /// saturation leaves unexplained of the distance on the wheel, so it fades towards grey.
    pub fn difference(self, other: Tone) -> [f32; 3] {
        let saturation = self.saturation - other.saturation;
        let [x, y] = [0, 1].map(|axis| self.wheel[axis] - other.wheel[axis]);
        let hue = (x * x + y * y - saturation * saturation).max(0.0).sqrt();
        [self.level - other.level, saturation, hue]
    }

    /// The differences as one rough number, in which hue counts most.
    pub fn gap(self, other: Tone) -> f32 {
        let [level, saturation, hue] = self.difference(other);
        level.abs() / 8.0 + saturation.abs() / 2.0 + hue
    }
}

/// How far the stickers of one colour stray from it, in level, saturation and hue.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spread(pub [f32; 3]);

impl Spread {
    /// The density of a sample that has nothing to do with its sticker, such as one of a finger.
    const STRAY: f32 = 3e-4;

    /// The spread about one colour. Glare takes saturation only from a colour that has some.
    fn about(self, expected: Tone) -> [f32; 3] {
        let [level, saturation, hue] = self.0;
        [level, hue + saturation * expected.saturation, hue]
    }

    /// How unlikely it is to see one tone where another is expected, in nats.
    pub fn cost(self, seen: Tone, expected: Tone) -> f32 {
        let (errors, spreads) = (seen.difference(expected), self.about(expected));
        let density: f32 = (0..3).map(|axis| student(errors[axis], spreads[axis])).product();
        -(density + Spread::STRAY).ln()
    }

    /// How much less likely it is to see one tone than the one that is expected.
    pub fn surprise(self, seen: Tone, expected: Tone) -> f32 {
        self.cost(seen, expected) - self.cost(expected, expected)
    }

    /// Whether a sample with this cost is likelier a stray than a sticker.
    pub fn is_stray(cost: f32) -> bool {
        cost > -(2.0 * Spread::STRAY).ln()
    }

    /// The spread, no less than `least`, that suits some pairs of seen and expected tones better
    /// than this one does: a step of expectation-maximization, in which far errors weigh little.
    pub fn refitted(self, pairs: &[(Tone, Tone)], least: Spread) -> Spread {
        let growth = |axis: usize| {
            let weighted = pairs.iter().map(|&(seen, expected)| {
                let square = (seen.difference(expected)[axis] / self.about(expected)[axis]).powi(2);
                square * (FREEDOM + 1.0) / (FREEDOM + square)
            });
            (weighted.sum::<f32>() / pairs.len() as f32).sqrt()
        };
        Spread(array::from_fn(|axis| (self.0[axis] * growth(axis)).max(least.0[axis])))
    }
}

/// The degrees of freedom of [`student`].
const FREEDOM: f32 = 5.0;

/// The density of Student's t distribution, whose long tails forgive the odd large error.
pub(super) fn student(error: f32, spread: f32) -> f32 {
    0.38 / (spread * (1.0 + (error / spread).powi(2) / FREEDOM).powi(3))
}

/// How much less likely an error is than none, in nats.
pub(super) fn surprise(error: f32, spread: f32) -> f32 {
    (student(0.0, spread) / student(error, spread)).ln()
}

/// Moves each part of `light` by up to two steps, as long as that lowers `cost`.
pub(super) fn nudge(light: &mut Light, step: f32, cost: impl Fn(Light) -> f32) {
    let mut least = cost(*light);
    for (part, size) in [step * 2.0, step, step].into_iter().enumerate() {
        for change in [size, -size] {
            for _ in 0..2 {
                let mut tried = *light;
                tried[part] += change;
                let tried_cost = cost(tried);
                if tried_cost >= least {
                    break;
                }
                (*light, least) = (tried, tried_cost);
            }
        }
    }
}

/// The steps with which to [`nudge`] a light into place, from coarse to fine.
pub(super) const STEPS: [f32; 6] = [0.12, 0.08, 0.05, 0.03, 0.02, 0.01];

/// The item with the least key, and that key.
pub(super) fn cheapest<T>(
    items: impl IntoIterator<Item = T>,
    cost: impl Fn(&T) -> f32,
) -> Option<(T, f32)> {
    let priced = items.into_iter().map(|item| {
        let cost = cost(&item);
        (item, cost)
    });
    priced.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The least of some costs.
pub(super) fn least(costs: impl IntoIterator<Item = f32>) -> f32 {
    costs.into_iter().fold(f32::INFINITY, f32::min)
}
