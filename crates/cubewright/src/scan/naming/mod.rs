//! The everyday names of colours.
//!
//! Resolving a cube needs no names, and uses the typical shades here only as one place to start.
//! Its six shades are named by comparing them with those under every likely light, and with more or
//! less glare. A [`picture`] by itself has nothing else to go by, so it is named sticker by sticker.

mod belief;
mod picture;
mod pieces;
mod sight;

use std::array;
use std::sync::LazyLock;

pub(super) use self::picture::{Named, Swatch, name_stickers};
use super::color::{Shade, Spread, Tone, assign, blend, cheapest, least, lit, surprise};
use crate::cube::Face;
use crate::cube::legality::Naming;
use crate::scheme::{Color, Scheme};

/// The usual colours of U R F D L B, then some that stand in for them, each in the shades that
/// cameras record for different makes of cube.
const COLORS: [(&str, &[Shade]); 9] = [
    ("white", &[[215.0, 218.0, 222.0]]),
    ("red", &[[215.0, 32.0, 32.0], [190.0, 20.0, 45.0]]),
    ("green", &[[45.0, 175.0, 45.0], [20.0, 160.0, 85.0], [15.0, 145.0, 140.0]]),
    ("yellow", &[[230.0, 215.0, 45.0], [200.0, 215.0, 70.0]]),
    ("orange", &[[240.0, 120.0, 30.0], [225.0, 72.0, 30.0]]),
    ("blue", &[[10.0, 95.0, 200.0], [25.0, 55.0, 170.0]]),
    ("black", &[[30.0, 30.0, 32.0]]),
    ("purple", &[[120.0, 50.0, 170.0]]),
    ("pink", &[[240.0, 110.0, 180.0]]),
];

/// Some places in [`COLORS`].
const WHITE: usize = 0;
const RED: usize = 1;
const YELLOW: usize = 3;
const ORANGE: usize = 4;

/// Shades that few makes have, by their index in [`COLORS`]. A fluorescent orange has the hue of red,
/// and goes with a red that is much darker.
const RARE_SHADES: [(usize, Shade); 3] =
    [(RED, [125.0, 10.0, 14.0]), (ORANGE, [250.0, 28.0, 18.0]), (ORANGE, [255.0, 40.0, 85.0])];

/// The cost of a rare shade.
const RARE: f32 = 1.5;

/// How far stickers stray from a look. Makes of cube differ in hue, but agree on white.
fn spread(look: Tone) -> Spread {
    Spread([0.2, 0.15, 0.02 + 0.07 * look.saturation])
}

/// Shares of white that glare may mix in, each with its cost.
const GLARES: [(f32, f32); 4] = [(0.0, 0.0), (0.3, 1.0), (0.55, 2.2), (0.8, 4.0)];

/// The cost of calling a colour by one of the unusual names.
const UNUSUAL: f32 = 4.0;

/// The costs of the Japanese scheme, and of any other but the Western one.
const JAPANESE: f32 = 1.0;
const ODD_SCHEME: f32 = 11.0;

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
        let mut looks: [Vec<_>; 9] = COLORS.map(|(_, shades)| {
            shades.iter().flat_map(|&shade| GLARES.map(|glare| look(shade, glare))).collect()
        });
        for (name, shade) in RARE_SHADES {
            looks[name].extend(GLARES.map(|(share, cost)| look(shade, (share, cost + RARE))));
        }
        let cost = surprise(brighter, 0.4) + surprise(warmer, 0.08) + surprise(greener, 0.04);
        Lighting { cost, looks }
    }

    /// The cost of giving a tone each name.
    fn costs(&self, seen: Tone) -> [f32; 9] {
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

/// How unlikely a cube with these colours on U R F D L B is, held any way. An unusual colour may stand
/// in for any of the usual six, as black does for white.
pub(super) fn scheme_cost(colors: [&Color; 6]) -> f32 {
    let is_usual = |color: &Color| Face::ALL.iter().any(|&face| Scheme::WESTERN[face] == *color);
    let is_held = |scheme: &Scheme, hold: Naming| {
        let suits = |(face, color): (Face, &Color)| scheme[face] == *color || !is_usual(color);
        hold.colors().into_iter().zip(colors).all(suits)
    };
    let has = |scheme: Scheme| Naming::IDENTITY.holds().any(|hold| is_held(&scheme, hold));
    if has(Scheme::WESTERN) {
        0.0
    } else if has(Scheme::JAPANESE) {
        JAPANESE
    } else {
        ODD_SCHEME
    }
}
