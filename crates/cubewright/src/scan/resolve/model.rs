//! What the stickers of each colour should look like on each face.
//!
//! A sample is expected to be one of the cube's six colours under the light of its photo, give or
//! take a spread. Palette, lights and spread are all learnt from the scan itself, so a steady sensor
//! is held to a narrow spread and a robot's glaring camera is allowed a wide one.

use std::array;

use crate::cube::{Face, Size};
use crate::scan::color::{
    Light, STEPS, Sample, Shade, Spread, Tone, lit, median_shade, nudge, surprise, to_shade,
};

/// The spread from which a fit starts.
const WIDE: Spread = Spread([0.3, 0.15, 0.07]);

/// The narrowest spread. A few dozen samples that happen to agree are no proof of a narrower one.
const NARROW: Spread = Spread([0.05, 0.03, 0.018]);

/// How much the light usually differs between the photos of one cube.
const LIGHT_SPREAD: Light = [0.25, 0.05, 0.03];

/// The cost of giving one sticker each colour, in nats.
pub(super) type Costs = [f32; 6];

/// The samples of six faces, in the order given.
pub(super) struct Samples {
    pub size: Size,
    pub colors: Vec<Shade>,
    pub tones: Vec<Tone>,
}

impl Samples {
    pub fn new(size: Size, readings: &[Sample]) -> Samples {
        let colors: Vec<Shade> = readings.iter().copied().map(to_shade).collect();
        Samples { size, tones: colors.iter().copied().map(Tone::of).collect(), colors }
    }

    fn photo_of(&self, sample: usize) -> usize {
        sample / self.size.area()
    }
}

/// A cube's colours, and the conditions in which it was seen.
#[derive(Clone, Debug)]
pub(super) struct Model {
    pub palette: [Shade; 6],
    lights: [Light; 6],
    spread: Spread,
}

impl Model {
    /// A first guess.
    pub fn with_palette(palette: [Shade; 6]) -> Model {
        Model { palette, lights: [[0.0; 3]; 6], spread: WIDE }
    }

    /// The model that best explains the samples if they have these labels, all six among them.
    pub fn fit(samples: &Samples, labels: &[Face]) -> Model {
        let with_label = |label: Face| (0..labels.len()).filter(move |&at| labels[at] == label);
        let mut model = Model::with_palette(Face::ALL.map(|label| {
            median_shade(&with_label(label).map(|at| samples.colors[at]).collect::<Vec<_>>())
        }));
        for step in STEPS {
            let Model { palette, lights, spread } = &mut model;
            let cost = |at: usize, color: Shade, light: Light| {
                spread.cost(samples.tones[at], Tone::of(lit(color, light)))
            };
            for (photo, light) in lights.iter_mut().enumerate() {
                let shown = photo * samples.size.area()..(photo + 1) * samples.size.area();
                nudge(light, step, |light| {
                    let costs =
                        shown.clone().map(|at| cost(at, palette[labels[at].index()], light));
                    light_cost(light) + costs.sum::<f32>()
                });
            }
            for (label, color) in Face::ALL.into_iter().zip(palette) {
                let mut change = [0.0; 3];
                nudge(&mut change, step, |change| {
                    let color = lit(*color, change);
                    with_label(label).map(|at| cost(at, color, lights[samples.photo_of(at)])).sum()
                });
                *color = lit(*color, change);
            }
            let pairs = model.pairs(samples, labels);
            model.spread = model.spread.refitted(&pairs, NARROW).refitted(&pairs, NARROW);
        }
        model
    }

    fn expected(&self, photo: usize, label: Face) -> Tone {
        Tone::of(lit(self.palette[label.index()], self.lights[photo]))
    }

    /// The seen and the expected tone of each sample.
    fn pairs(&self, samples: &Samples, labels: &[Face]) -> Vec<(Tone, Tone)> {
        let expected = |at: usize| self.expected(samples.photo_of(at), labels[at]);
        samples.tones.iter().enumerate().map(|(at, &seen)| (seen, expected(at))).collect()
    }

    /// The cost of each colour for each sample.
    pub fn costs(&self, samples: &Samples) -> Vec<Costs> {
        let expected: [[Tone; 6]; 6] =
            array::from_fn(|photo| Face::ALL.map(|label| self.expected(photo, label)));
        let costs = |(at, &seen): (usize, &Tone)| {
            expected[samples.photo_of(at)].map(|expected| self.spread.cost(seen, expected))
        };
        samples.tones.iter().enumerate().map(costs).collect()
    }

    /// How unlikely this model and these samples are, given their labels.
    pub fn misfit(&self, samples: &Samples, labels: &[Face]) -> f32 {
        let pairs = self.pairs(samples, labels);
        let costs = pairs.into_iter().map(|(seen, expected)| self.spread.cost(seen, expected));
        costs.chain(self.lights.map(light_cost)).sum()
    }
}

/// How unusual it is for one photo's light to differ so from the others'.
pub(super) fn light_cost(light: Light) -> f32 {
    (0..3).map(|part| surprise(light[part], LIGHT_SPREAD[part])).sum()
}
