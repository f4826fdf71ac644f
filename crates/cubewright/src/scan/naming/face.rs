//! Naming the stickers of one face, with no other face to compare it with.
//!
//! One make's red is nearly another's orange, but on one face a colour keeps its hue. So alike
//! stickers are named together, and those of unlike hues are loath to share a name.

use super::{LIGHTINGS, Lighting, color};
use crate::scan::color::{Shade, Tone, brightest, least, surprise};

/// The [gap](Tone::gap) within which two stickers of a face have one colour.
const ALIKE: f32 = 0.08;

/// How much the level of one colour varies across a face.
const SHADE: f32 = 0.25;

/// The most that it costs for two stickers to share a name.
const WORST_CLASH: f32 = 3.0;

/// A sticker is uncertain if a reading that gives it another name costs less than this much more.
const DOUBT: f32 = 2.5;

/// A sticker that costs more than this is none of the usual colours.
const MISFIT: f32 = 3.0;

/// The saturation that tinted light can give to black.
const GREY: f32 = 0.3;

/// How many of the likeliest readings are followed up.
const BEAM: usize = 400;

/// A letter of `WRGYOB` for each sticker of one face, and the stickers that could have another.
pub(in crate::scan) fn name_face(samples: &[Shade]) -> (String, Vec<usize>) {
    let (groups, group_of) = group(samples);
    let readings = readings(&groups);
    let best = &readings[0];
    let rivals = &readings[..readings.partition_point(|other| other.cost < best.cost + DOUBT)];
    let top = samples.iter().copied().map(brightest).fold(0.0, f32::max);
    let is_uncertain = |&sticker: &usize| {
        let group = group_of[sticker];
        let tone = Tone::of(samples[sticker]);
        // White is the brightest colour. A dark grey is black, or a photo that has no colour.
        let is_grey = best.names[group] == 0 || tone.saturation < GREY;
        let is_dark_grey = is_grey && brightest(samples[sticker]) < top / 2.0;
        let costs: [f32; 9] = LIGHTINGS[best.lighting].costs(tone);
        let own = costs[best.names[group]];
        let has_no_letter = own > MISFIT || least(costs[6..].iter().copied()) < own;
        let has_rival = rivals.iter().any(|rival| rival.names[group] != best.names[group]);
        is_dark_grey || has_no_letter || has_rival
    };
    let letters = group_of.iter().map(|&group| color(best.names[group]).letter()).collect();
    (letters, (0..samples.len()).filter(is_uncertain).collect())
}

/// Stickers that are all alike. They stray from a look together, so they count as one.
struct Group(Vec<Tone>);

/// The groups of a face, and the one to which each sticker belongs.
fn group(samples: &[Shade]) -> (Vec<Group>, Vec<usize>) {
    let (mut groups, mut group_of) = (Vec::new(), Vec::new());
    for tone in samples.iter().copied().map(Tone::of) {
        let suits = |group: &Group| group.0.iter().all(|&other| tone.gap(other) < ALIKE);
        let group = groups.iter().position(suits).unwrap_or(groups.len());
        if group == groups.len() {
            groups.push(Group(Vec::new()));
        }
        groups[group].0.push(tone);
        group_of.push(group);
    }
    (groups, group_of)
}

impl Group {
    /// The cost of each name under one light.
    fn costs(&self, lighting: &Lighting) -> [f32; 6] {
        self.0.iter().fold([0.0; 6], |mean, &tone| {
            let costs: [f32; 6] = lighting.costs(tone);
            std::array::from_fn(|name| mean[name] + costs[name] / self.0.len() as f32)
        })
    }

    /// The cost of sharing a name. Glare and shade have tints of their own, so they excuse some
    /// difference in hue.
    fn clash(&self, other: &Group) -> f32 {
        let pairs = self.0.iter().flat_map(|a| other.0.iter().map(|&b| a.difference(b)));
        let costs = pairs.map(|[level, saturation, hue]| {
            surprise(hue, 0.03 + 0.15 * saturation.abs() + 0.1 * level.abs())
                + surprise(level, SHADE + saturation.abs())
        });
        least(costs).min(WORST_CLASH)
    }
}

/// Names for the first groups, under one light.
struct Reading {
    lighting: usize,
    names: Vec<usize>,
    /// The cost if the other groups can all have their cheapest names.
    cost: f32,
}

/// The likeliest ways to name every group, cheapest first, by a beam search.
fn readings(groups: &[Group]) -> Vec<Reading> {
    let under = |lighting| groups.iter().map(|group| group.costs(lighting)).collect();
    let costs: Vec<Vec<[f32; 6]>> = LIGHTINGS.iter().map(under).collect();
    let unnamed = |lighting: usize| {
        let cheapest: f32 = costs[lighting].iter().copied().map(least).sum();
        Reading { lighting, names: Vec::new(), cost: LIGHTINGS[lighting].cost + cheapest }
    };
    let mut readings: Vec<Reading> = (0..costs.len()).map(unnamed).collect();
    for (at, group) in groups.iter().enumerate() {
        let clashes: Vec<f32> = groups[..at].iter().map(|earlier| group.clash(earlier)).collect();
        let with_name = |reading: &Reading, name: usize| {
            let costs = costs[reading.lighting][at];
            let namesakes = (0..at).filter(|&earlier| reading.names[earlier] == name);
            let clash = namesakes.map(|earlier| clashes[earlier]).fold(0.0, f32::max);
            let cost = reading.cost + costs[name] - least(costs) + clash;
            Reading { names: [&reading.names[..], &[name]].concat(), cost, ..*reading }
        };
        readings = (readings.iter())
            .flat_map(|reading| (0..6).map(|name| with_name(reading, name)))
            .collect();
        readings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        readings.truncate(BEAM);
    }
    readings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_with_no_color_is_in_doubt() {
        let (_, uncertain) = name_face(&[220.0, 70.0, 210.0, 90.0].map(|grey| [grey; 3]));
        assert!(uncertain.contains(&1) && uncertain.contains(&3));
    }

    #[test]
    fn a_color_that_has_no_letter_is_in_doubt() {
        let (yellow, blue) = ([160.0, 142.0, 35.0], [18.0, 66.0, 145.0]);
        for odd in [[32.0, 46.0, 50.0], [100.0, 35.0, 130.0]] {
            assert_eq!(name_face(&[yellow, odd, blue, yellow]).1, [1], "{odd:?}");
        }
    }

    #[test]
    fn a_fluorescent_orange_is_told_from_red_by_its_brightness() {
        let face =
            [[238.0, 14.0, 8.0], [105.0, 4.0, 4.0], [185.0, 188.0, 196.0], [30.0, 150.0, 60.0]];
        assert_eq!(name_face(&face).0, "ORWG");
    }
}
