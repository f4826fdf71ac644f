//! What the stickers of each colour should look like in each shot.
//!
//! A sample is expected to be one of the cube's six colours under the light of its shot, give or
//! take a spread. Palette, lights and spread are all learnt from the scan itself, so a steady sensor
//! is held to a narrow spread and a robot's glaring camera is allowed a wide one.

use super::samples::{Reading, Samples};
use crate::cube::Face;
use crate::scan::color::{
    Light, STEPS, Shade, Spread, Tone, lit, lit_all, median_shade, nudge, surprise,
};

/// The spread from which a fit starts.
const WIDE: Spread = Spread([0.3, 0.15, 0.07]);

/// The narrowest spread. A few dozen samples that happen to agree are no proof of a narrower one.
const NARROW: Spread = Spread([0.05, 0.03, 0.018]);

/// The saturation below which a colour is nearly white.
const PALE: f32 = 0.15;

/// How much the light usually differs between the shots of one cube.
const LIGHT_SPREAD: Light = [0.25, 0.05, 0.03];

/// The cost of giving one sticker each colour, in nats.
pub(super) type Costs = [f32; 6];

/// A cube's colours, and the conditions in which it was seen.
#[derive(Clone, Debug)]
pub(super) struct Model {
    pub palette: [Shade; 6],
    /// By shot.
    lights: Vec<Light>,
    /// By colour.
    spreads: [Spread; 6],
}

impl Model {
    /// A first guess.
    pub fn with_palette(samples: &Samples, palette: [Shade; 6]) -> Model {
        Model { palette, lights: vec![[0.0; 3]; samples.shots.all.len()], spreads: [WIDE; 6] }
    }

    /// The model that best explains the samples if the stickers have these labels. A colour that
    /// only an unseen side has is left black.
    pub fn fit(samples: &Samples, labels: &[Face]) -> Model {
        let heaps: [Vec<Reading>; 6] = Face::ALL.map(|label| {
            samples.readings.iter().filter(|it| labels[it.sticker] == label).copied().collect()
        });
        let palette = heaps.each_ref().map(|heap| match heap.is_empty() {
            true => [0.0; 3],
            false => median_shade(&Vec::from_iter(heap.iter().map(|reading| reading.color))),
        });
        let mut model = Model::with_palette(samples, palette);
        for step in STEPS {
            let Model { palette, lights, spreads } = &mut model;
            for shot in samples.by_shot() {
                nudge(&mut lights[shot[0].shot], step, |light| {
                    misfit_of_shot(shot, labels, palette, light, spreads)
                });
            }
            for ((heap, color), spread) in heaps.iter().zip(palette).zip(spreads) {
                let mut change = [0.0; 3];
                nudge(&mut change, step, |change| {
                    let color = lit(*color, change);
                    let in_shot = |readings: &[Reading]| -> f32 {
                        let expected = Tone::of(lit(color, lights[readings[0].shot]));
                        readings.iter().map(|it| it.weight * spread.cost(it.tone, expected)).sum()
                    };
                    heap.chunk_by(|a, b| a.shot == b.shot).map(in_shot).sum()
                });
                *color = lit(*color, change);
            }
            model.refit_spreads(&heaps);
        }
        model
    }

    /// All colours share a spread, unless overexposure has left two of them nearly white. Those differ by
    /// less than vivid colours stray, but stray less themselves, so they have a spread of their own.
    fn refit_spreads(&mut self, heaps: &[Vec<Reading>; 6]) {
        let is_pale = self.palette.map(|color| Tone::of(color).saturation < PALE);
        let are_apart = is_pale.iter().filter(|&&is_pale| is_pale).count() > 1;
        for pale in [false, true] {
            let group =
                Vec::from_iter((0..6).filter(|&color| (are_apart && is_pale[color]) == pale));
            let mut pairs = Vec::new();
            for &color in &group {
                let expected =
                    |it: &Reading| Tone::of(lit(self.palette[color], self.lights[it.shot]));
                pairs.extend(heaps[color].iter().map(|it| (it.tone, expected(it))));
            }
            if !pairs.is_empty() {
                let spread =
                    self.spreads[group[0]].refitted(&pairs, NARROW).refitted(&pairs, NARROW);
                group.iter().for_each(|&color| self.spreads[color] = spread);
            }
        }
    }

    /// The cost of each colour for each sticker, added up over its readings.
    pub fn costs(&self, samples: &Samples) -> Vec<Costs> {
        let mut costs = vec![[0.0; 6]; samples.size.stickers()];
        for shot in samples.by_shot() {
            let tones = tones_under(&self.palette, self.lights[shot[0].shot]);
            for reading in shot {
                for (color, cost) in costs[reading.sticker].iter_mut().enumerate() {
                    *cost += reading.weight * self.spreads[color].cost(reading.tone, tones[color]);
                }
            }
        }
        costs
    }

    /// How unlikely this model and these samples are, given the labels.
    pub fn misfit(&self, samples: &Samples, labels: &[Face]) -> f32 {
        let of_shot = |shot: &[Reading]| {
            misfit_of_shot(shot, labels, &self.palette, self.lights[shot[0].shot], &self.spreads)
        };
        samples.by_shot().map(of_shot).sum()
    }
}

fn tones_under(palette: &[Shade; 6], light: Light) -> [Tone; 6] {
    lit_all(*palette, light).map(Tone::of)
}

/// How unlikely a shot is under a light, and how unusual it is for that to differ so from the others.
fn misfit_of_shot(
    shot: &[Reading],
    labels: &[Face],
    palette: &[Shade; 6],
    light: Light,
    spreads: &[Spread; 6],
) -> f32 {
    let tones = tones_under(palette, light);
    let oddness: f32 = (0..3).map(|part| surprise(light[part], LIGHT_SPREAD[part])).sum();
    let cost = |it: &Reading| {
        let color = labels[it.sticker].index();
        spreads[color].cost(it.tone, tones[color])
    };
    shot.iter().map(|it| it.weight * (cost(it) + oddness / shot.len() as f32)).sum()
}
