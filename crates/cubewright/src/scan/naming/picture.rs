//! Naming the stickers in one picture, with no other picture to compare it with.
//!
//! One make's red is nearly another's orange, but on one cube a colour keeps its hue. So alike stickers
//! are named together, each name is held to the [`Belief`] that the earlier ones have left, and a piece
//! that shows on two faces must be one that a cube has.

use std::rc::Rc;

use super::belief::Belief;
use super::pieces::{is_lacking, pieces};
use super::sight::Sight;
use super::{ODD_SCHEME, WHITE, YELLOW, color};
use crate::scan::color::{Shade, Tone, brightest, cheapest, darkest, least, median_shade};

/// The [gap](Tone::gap) within which two stickers of a face have one colour.
const ALIKE: f32 = 0.06;

/// A sticker is uncertain if a reading that gives it another name costs less than this much more.
const DOUBT: f32 = 3.5;

/// The brightest and the darkest channel above which a sticker may have lost its colour.
const BURNT: [f32; 2] = [228.0, 135.0];

/// The saturation of a yellow that could not pass for white.
const VIVID: f32 = 0.3;

/// The name of a sticker that has none of the usual colours, and its cost.
const NONE: usize = 6;
const MISFIT: f32 = 7.5;

/// The costs of a piece that no cube has, and of the Japanese scheme.
const IMPOSSIBLE: f32 = 9.0;
const JAPANESE: f32 = 3.5;

/// The mean cost of a group below which a picture has the usual six colours.
const PLAIN: f32 = -0.8;

/// What is taken off the cost of a name that most of the face has. Many a face is solved.
const MAIN: f32 = 2.0;

/// How many of the likeliest readings are followed up, if they are within this much of the best.
const BEAM: usize = 120;
const MARGIN: f32 = 14.0;

/// A letter of `WRGYOB` for a sticker, and whether it could have no other.
pub(in crate::scan) type Named = (char, bool);

/// What a picture shows at the place of a sticker.
#[derive(Clone, Copy)]
pub(in crate::scan) struct Swatch {
    pub shade: Shade,
    /// How far its pixels stray from its true shade, as they do under a logo.
    pub roughness: f32,
    /// Whether it may be no sticker, and so says nothing about the rest.
    pub is_spoilt: bool,
}

/// Names the stickers of one to three faces that lie as in a [`View`](crate::scan::View), joined.
pub(in crate::scan) fn name_stickers(side: usize, samples: &[Swatch]) -> Vec<Named> {
    let groups = groups(side, samples);
    let group_of =
        |sticker: usize| groups.iter().position(|group| group.stickers.contains(&sticker));
    let pieces = pieces(side, samples.len()).into_iter();
    let pieces: Vec<Vec<usize>> =
        pieces.filter_map(|piece| piece.into_iter().map(group_of).collect()).collect();
    let readings = readings(&groups, &pieces, side * side);
    let best = &readings[0];
    let rivals = &readings[..readings.partition_point(|other| other.cost() < best.cost() + DOUBT)];
    // One piece that the usual schemes lack may be a misreading. With more, this is a cake or a drawing,
    // unless its colours are plain and some other scheme has every piece.
    let [western, japanese, other] = best.faults;
    let is_plain = best.looks < PLAIN * groups.len() as f32;
    let is_a_cube = western.min(japanese) <= IMPOSSIBLE || other == 0.0 && is_plain;
    let is_burnt = |at: usize| {
        brightest(samples[at].shade) > BURNT[0] && darkest(samples[at].shade) > BURNT[1]
    };
    let is_vivid = |&at: &usize| !is_burnt(at) && Tone::of(samples[at].shade).saturation > VIVID;
    let is_yellow =
        |(group, &name): (&Group, &usize)| name == YELLOW && group.stickers.iter().any(is_vivid);
    let has_yellow = groups.iter().zip(&best.names).any(is_yellow);
    let colors = (0..6).filter(|name| *name != YELLOW && best.names.contains(name)).count();
    // Overexposure turns orange pink and yellow white. A yellow that has kept its colour vouches for white,
    // and so do the pieces of three faces, unless yellow is oddly missing from a mixed cube.
    let is_clear = |sticker: usize, name: usize| match name {
        WHITE if has_yellow => true,
        WHITE if colors >= 4 && samples.len() >= 16 => false,
        WHITE if samples.len() == 3 * side * side => true,
        _ => !is_burnt(sticker),
    };
    let name = |sticker: usize| {
        let nearest = || {
            let sight = sight(side, samples, &[sticker]);
            cheapest(0..6, |&name| best.belief.cost(&sight, name)).map(|(name, _)| name)
        };
        let group = group_of(sticker).filter(|&group| best.names[group] != NONE);
        let is_sure = |group: usize| {
            let name = best.names[group];
            rivals.iter().all(|rival| rival.names[group] == name)
                && best.belief.is_typical(&groups[group].sight, name)
        };
        let name = group.map(|group| best.names[group]).or_else(nearest).unwrap_or(WHITE);
        (color(name).letter(), is_a_cube && is_clear(sticker, name) && group.is_some_and(is_sure))
    };
    (0..samples.len()).map(name).collect()
}

/// How some alike stickers of one face look, taken together.
fn sight(side: usize, samples: &[Swatch], stickers: &[usize]) -> Sight {
    let (area, face) = (side * side, stickers[0] / (side * side));
    let top =
        samples[face * area..][..area].iter().map(|it| brightest(it.shade)).fold(0.0, f32::max);
    let shade = median_shade(&Vec::from_iter(stickers.iter().map(|&at| samples[at].shade)));
    let roughness = least(stickers.iter().map(|&at| samples[at].roughness));
    Sight::of(shade, roughness, stickers.len(), face, top)
}

/// Stickers of one face that are all alike. They stray from their colour together, so they count as one.
struct Group {
    stickers: Vec<usize>,
    sight: Sight,
    /// The group that has most of the face, if one does.
    main: Option<usize>,
}

/// The groups, largest first.
fn groups(side: usize, samples: &[Swatch]) -> Vec<Group> {
    let tones = Vec::from_iter(samples.iter().map(|it| Tone::of(it.shade)));
    let face = |sticker: usize| sticker / (side * side);
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for sticker in (0..samples.len()).filter(|&sticker| !samples[sticker].is_spoilt) {
        let is_alike = |&other: &usize| {
            face(other) == face(sticker) && tones[sticker].gap(tones[other]) < ALIKE
        };
        match groups.iter_mut().find(|group| group.iter().all(is_alike)) {
            Some(group) => group.push(sticker),
            None => groups.push(vec![sticker]),
        }
    }
    groups.sort_by_key(|group| usize::MAX - group.len());
    let group = |stickers: &Vec<usize>| {
        let is_main = |other: &Vec<usize>| {
            face(other[0]) == face(stickers[0]) && 2 * other.len() > (side * side).max(8)
        };
        let (sight, main) = (sight(side, samples, stickers), groups.iter().position(is_main));
        Group { stickers: stickers.clone(), sight, main }
    };
    groups.iter().map(group).collect()
}

/// Names for the first groups.
#[derive(Clone)]
struct Reading {
    names: Vec<usize>,
    /// What was believed before the last of them was named, or after, once the reading is kept.
    belief: Rc<Belief>,
    /// The cost of the looks, and that of the pieces in the Western scheme, the Japanese one and any other.
    looks: f32,
    faults: [f32; 3],
}

impl Reading {
    fn cost(&self) -> f32 {
        let [western, japanese, other] = self.faults;
        self.looks + least([western, japanese + JAPANESE, other + ODD_SCHEME])
    }
}

/// The likeliest ways to name every group, cheapest first, by a beam search.
fn readings(groups: &[Group], pieces: &[Vec<usize>], area: usize) -> Vec<Reading> {
    let belief = Rc::new(Belief::prior());
    let mut readings = vec![Reading { names: Vec::new(), belief, looks: 0.0, faults: [0.0; 3] }];
    for (at, group) in groups.iter().enumerate() {
        let completed =
            Vec::from_iter(pieces.iter().filter(|piece| piece.iter().max() == Some(&at)));
        let with_name = |reading: &Reading, name: usize, looks: f32| {
            let mut next = Reading { looks, ..reading.clone() };
            next.names.push(name);
            let namesakes = (0..=at).filter(|&earlier| next.names[earlier] == name);
            let count: usize = namesakes.map(|earlier| groups[earlier].stickers.len()).sum();
            let too_many = count.saturating_sub(area).min(group.stickers.len());
            let mut faults = [if name == NONE { 0 } else { too_many }; 3];
            for piece in &completed {
                let names = piece.iter().map(|&group| next.names[group]);
                let lacking = is_lacking(&Vec::from_iter(names.filter(|&name| name != NONE)));
                faults = [0, 1, 2].map(|scheme| faults[scheme] + usize::from(lacking[scheme]));
            }
            next.faults = [0, 1, 2].map(|it| next.faults[it] + IMPOSSIBLE * faults[it] as f32);
            next
        };
        let (mut longer, mut bound) = (Vec::new(), f32::INFINITY);
        for (reading, name) in readings.iter().flat_map(|it| (0..=NONE).map(move |name| (it, name)))
        {
            let cost = if name == NONE { MISFIT } else { reading.belief.cost(&group.sight, name) };
            let is_main_color =
                group.main.is_some_and(|main| main < at && reading.names[main] == name);
            let cost = cost - if is_main_color && name != NONE { MAIN } else { 0.0 };
            if reading.cost() + cost < bound {
                longer.push(with_name(reading, name, reading.looks + cost));
                bound = bound.min(longer[longer.len() - 1].cost() + MARGIN);
            }
        }
        longer.retain(|reading| reading.cost() <= bound);
        longer.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        longer.truncate(BEAM);
        for reading in longer.iter_mut().filter(|reading| reading.names[at] != NONE) {
            Rc::make_mut(&mut reading.belief).learn(&group.sight, reading.names[at]);
        }
        readings = longer;
    }
    readings
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The letters of some shades, and the places of those that are uncertain.
    fn name(side: usize, shades: &[Shade]) -> (String, Vec<usize>) {
        let swatch = |&shade| Swatch { shade, roughness: 2.0, is_spoilt: false };
        let named = name_stickers(side, &Vec::from_iter(shades.iter().map(swatch)));
        (
            named.iter().map(|it| it.0).collect(),
            (0..named.len()).filter(|&at| !named[at].1).collect(),
        )
    }

    #[test]
    fn a_blue_face_in_a_haze_is_not_white() {
        let haze = [[168.0, 188.0, 208.0], [120.0, 145.0, 190.0], [88.0, 115.0, 172.0]];
        assert_eq!(name(3, &haze.map(|row| [row; 3]).concat()).0, "BBBBBBBBB");
    }

    #[test]
    fn the_way_round_a_corner_tells_red_from_orange() {
        let [white, green, warm] = [[200.0; 3], [30.0, 150.0, 60.0], [205.0, 65.0, 35.0]];
        for (faces, letters) in [([white, warm, green], "WRG"), ([white, green, warm], "WGO")] {
            let (named, uncertain) = name(3, &faces.map(|shade| [shade; 9]).concat());
            assert_eq!(
                (named.chars().step_by(9).collect(), uncertain),
                (letters.to_owned(), vec![])
            );
        }
    }

    #[test]
    fn white_is_in_doubt_on_a_mixed_cube_that_shows_no_yellow() {
        let [white, red, green] = [[200.0; 3], [190.0, 30.0, 35.0], [30.0, 150.0, 60.0]];
        let mut face = [white, red, green, [20.0, 75.0, 180.0]].repeat(4);
        assert_eq!(name(4, &face).1, [0, 4, 8, 12]);
        face[1] = [200.0, 190.0, 40.0];
        assert!(name(4, &face).1.is_empty());
    }

    #[test]
    fn a_face_with_no_color_is_in_doubt() {
        let (_, uncertain) = name(2, &[220.0, 70.0, 210.0, 90.0].map(|grey| [grey; 3]));
        assert!(uncertain.contains(&1) && uncertain.contains(&3));
    }

    #[test]
    fn a_color_that_has_no_letter_is_in_doubt() {
        let (yellow, blue) = ([160.0, 142.0, 35.0], [18.0, 66.0, 145.0]);
        for odd in [[32.0, 46.0, 50.0], [100.0, 35.0, 130.0]] {
            assert_eq!(name(2, &[yellow, odd, blue, yellow]).1, [1], "{odd:?}");
        }
    }

    #[test]
    fn a_fluorescent_orange_is_told_from_red_by_its_brightness() {
        let face =
            [[238.0, 14.0, 8.0], [105.0, 4.0, 4.0], [185.0, 188.0, 196.0], [30.0, 150.0, 60.0]];
        assert_eq!(name(2, &face).0, "ORWG");
    }
}
