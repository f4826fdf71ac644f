//! The everyday names of colours.
//!
//! Resolving a cube needs no names, and uses the typical shades here only as one place to start.
//! A face by itself has nothing else to go by, so its stickers are compared with them under every
//! likely light and with more or less glare.

use std::array;
use std::sync::LazyLock;

use super::color::{Shade, Spread, Tone, blend, brightest, cheapest, least, lit, surprise};
use super::matching::assign;
use crate::cube::legality::Naming;
use crate::scheme::{Color, Scheme};

/// The usual colours of U R F D L B, then some that stand in for them, each in the shades that
/// cameras record for different makes of cube.
const COLORS: [(&str, &[Shade]); 9] = [
    ("white", &[[215.0, 218.0, 222.0]]),
    ("red", &[[215.0, 32.0, 32.0], [190.0, 20.0, 45.0]]),
    ("green", &[[45.0, 175.0, 45.0], [20.0, 160.0, 85.0], [20.0, 155.0, 130.0]]),
    ("yellow", &[[230.0, 215.0, 45.0], [200.0, 215.0, 70.0]]),
    ("orange", &[[240.0, 120.0, 30.0], [225.0, 72.0, 30.0]]),
    ("blue", &[[10.0, 95.0, 200.0], [25.0, 55.0, 170.0]]),
    ("black", &[[30.0, 30.0, 32.0]]),
    ("purple", &[[120.0, 50.0, 170.0]]),
    ("pink", &[[240.0, 110.0, 180.0]]),
];

/// How far stickers stray from a look. Makes of cube differ in hue, but agree on white.
fn spread(look: Tone) -> Spread {
    Spread([0.2, 0.15, 0.03 + 0.06 * look.saturation])
}

/// Shares of white that glare may mix in, each with its cost.
const GLARES: [(f32, f32); 3] = [(0.0, 0.0), (0.35, 1.5), (0.65, 3.0)];

/// The cost of calling a colour by one of the unusual names.
const UNUSUAL: f32 = 4.0;

/// The [gap](Tone::gap) within which two stickers of a face have one colour.
const ALIKE: f32 = 0.15;

/// A lone sticker is uncertain if another name costs less than this much more.
const DOUBT: f32 = 0.7;

/// How each of [`COLORS`] can look under one light, and how unlikely that light and each look are.
struct Lighting {
    cost: f32,
    looks: [Vec<(Tone, f32)>; 9],
}

static LIGHTINGS: LazyLock<Vec<Lighting>> = LazyLock::new(|| {
    let mut lightings = Vec::new();
    for brighter in [-0.9, -0.6, -0.3, 0.0, 0.3] {
        for warmer in [-0.24, -0.16, -0.1, -0.05, 0.0, 0.05, 0.1, 0.16, 0.24] {
            for greener in [-0.08, -0.04, 0.0, 0.04, 0.08] {
                lightings.push(Lighting::new([brighter, warmer, greener]));
            }
        }
    }
    lightings
});

impl Lighting {
    fn new(light @ [brighter, warmer, greener]: [f32; 3]) -> Lighting {
        let look = move |shade, (share, cost)| {
            (Tone::of(lit(blend(shade, [255.0; 3], share), light)), cost)
        };
        let looks = COLORS.map(|(_, shades)| {
            shades.iter().flat_map(|&shade| GLARES.map(|glare| look(shade, glare))).collect()
        });
        let cost = surprise(brighter, 0.4) + surprise(warmer, 0.06) + surprise(greener, 0.03);
        Lighting { cost, looks }
    }

    /// The cost of giving a tone each of the first `N` names.
    fn costs<const N: usize>(&self, seen: Tone) -> [f32; N] {
        array::from_fn(|name| {
            let unusual = if name < 6 { 0.0 } else { UNUSUAL };
            unusual
                + least(self.looks[name].iter().map(|&(look, c)| c + spread(look).cost(seen, look)))
        })
    }
}

fn color(name: usize) -> Color {
    Color::named(COLORS[name].0).expect("schemes know these names")
}

/// The usual colours of U R F D L B.
pub(super) fn usual_palette() -> [Shade; 6] {
    array::from_fn(|face| COLORS[face].1[0])
}

/// A different colour for each of a cube's six shades.
pub(super) fn name_palette(palette: [Shade; 6]) -> [Color; 6] {
    let namings = LIGHTINGS.iter().map(|lighting| {
        let costs: [[f32; 9]; 6] = palette.map(|shade| lighting.costs(Tone::of(shade)));
        let names = assign(6, COLORS.len(), |shade, name| costs[shade][name]);
        (lighting.cost + (0..6).map(|shade| costs[shade][names[shade]]).sum::<f32>(), names)
    });
    let ((_, names), _) = cheapest(namings, |naming| naming.0).expect("there are lightings");
    array::from_fn(|shade| color(names[shade]))
}

/// Whether the shades of U R F D L B are those of a Western cube, held any way.
pub(super) fn is_western(palette: [Shade; 6]) -> bool {
    let (colors, western) = (name_palette(palette), Scheme::WESTERN);
    Naming::IDENTITY
        .holds()
        .any(|hold| hold.colors().map(|face| &western[face]) == colors.each_ref())
}

/// A letter of `WRGYOB` for each sticker of one face, and the stickers that could have another.
pub(super) fn name_face(samples: &[Shade]) -> (String, Vec<usize>) {
    let seen: Vec<Tone> = samples.iter().copied().map(Tone::of).collect();
    // Alike stickers stray from a look together, so they say no more of the light than one does.
    let alike = |tone: &Tone| seen.iter().filter(|other| tone.gap(**other) < ALIKE).count();
    let weights: Vec<f32> = seen.iter().map(|tone| 1.0 / alike(tone) as f32).collect();
    // For each sticker and name: the cost of the likeliest reading of the face that has them.
    let mut best = vec![[f32::INFINITY; 6]; seen.len()];
    for lighting in LIGHTINGS.iter() {
        let costs: Vec<[f32; 6]> = seen.iter().map(|&tone| lighting.costs(tone)).collect();
        let weighted = costs.iter().zip(&weights).map(|(&costs, weight)| least(costs) * weight);
        let total = lighting.cost + weighted.sum::<f32>();
        for (best, costs) in best.iter_mut().zip(costs) {
            *best = array::from_fn(|name| best[name].min(total - least(costs) + costs[name]));
        }
    }
    let top = samples.iter().copied().map(brightest).fold(0.0, f32::max);
    let (mut letters, mut uncertain) = (String::new(), Vec::new());
    for (index, costs) in best.iter().enumerate() {
        let mut names: [usize; 6] = array::from_fn(|name| name);
        names.sort_by(|&a, &b| costs[a].total_cmp(&costs[b]));
        letters.push(color(names[0]).letter());
        // White is the brightest colour. A dark grey is black, or a photo that has no colour.
        let is_dark_white = names[0] == 0 && brightest(samples[index]) < top / 2.0;
        if is_dark_white || costs[names[1]] - costs[names[0]] < DOUBT {
            uncertain.push(index);
        }
    }
    (letters, uncertain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_with_no_color_is_in_doubt() {
        let (_, uncertain) = name_face(&[220.0, 70.0, 210.0, 90.0].map(|grey| [grey; 3]));
        assert_eq!(uncertain, [1, 3]);
    }
}
