//! Choosing among the joinings of some shots, by the cubes that they make.

use super::arrange::Arrangement;
use super::assemble::assemble;
use super::doubt::{Doubts, MOST_RIVALS, RIVAL, differences, disagreements};
use super::join::{Joining, joinings};
use super::model::Model;
use super::outcome::Scan;
use super::samples::Samples;
use super::search::{self, Account, Soundness, WORTH_A_FIT};
use super::shortfall::Repeat;
use super::shots::Shots;
use crate::cube::{Face, Size, rotations};
use crate::scan::color::{Tone, least};

/// The cost of a sticker that differs between two shots of its side, in nats.
const MISMATCHED: f32 = 5.0;

/// By how much a cube must be likelier than pictures that show too few sides to make one.
const CLEAR_LEAD: f32 = 2.0;

/// The most joinings in which a cube is searched for.
const MOST_SEARCHED: usize = 8;

/// What some shots show.
pub(super) struct Finding {
    pub joining: Joining,
    /// Nothing, if too few sides are seen to look for a cube.
    pub cubes: Option<Cubes>,
}

/// The cubes that one joining makes.
pub(super) struct Cubes {
    /// The likeliest, and then its rivals.
    pub scans: Vec<Scan>,
    /// That of the likeliest.
    pub arrangement: Arrangement,
    pub soundness: Soundness,
    /// How many of the stickers that were seen are in doubt.
    pub unclear: usize,
    /// Whether two colours look the same, or one has hardly been seen.
    pub lacks_a_color: bool,
    /// Whether there were too many joinings as likely as this one to search them all.
    pub is_contested: bool,
    /// The cost of each of `scans`, on a scale that all joinings share.
    costs: Vec<f32>,
}

impl Finding {
    pub fn of(shots: &Shots, needed: Needed) -> Finding {
        let mut joinings = joinings(shots);
        if let Some(asked) = Joining::as_asked(shots) {
            // Faces that look alike are no fault in a cube that is otherwise sound.
            let cubes = Cubes::of(&Samples::new(shots, &asked));
            let is_sound =
                !cubes.lacks_a_color && cubes.soundness != Soundness::Jumbled && cubes.unclear < 2;
            if is_sound || Repeat::among(shots, &joinings[0]).is_none() {
                return Finding { joining: asked, cubes: Some(cubes) };
            }
        }
        let by_looks = joinings[0].clone();
        joinings.retain(|joining| needed.is_met_by(joining));
        let ceiling = match needed.is_met_by(&by_looks) {
            true => f32::INFINITY,
            false => MISMATCHED * by_looks.mismatch - CLEAR_LEAD,
        };
        joinings.retain(|joining| MISMATCHED * joining.mismatch < ceiling);
        let stands = |(joining, cubes): &(&Joining, Cubes)| {
            let has_more_sides = joining.sides() > by_looks.sides();
            cubes.costs[0] < ceiling && (cubes.soundness == Soundness::Legal || !has_more_sides)
        };
        match likeliest(shots, &joinings, ceiling).filter(stands) {
            Some((joining, cubes)) => Finding { joining: joining.clone(), cubes: Some(cubes) },
            None => Finding { joining: by_looks, cubes: None },
        }
    }

    /// The cubes, if all six sides are seen or the other five leave no doubt.
    pub fn whole(&self, size: Size) -> Option<&Cubes> {
        self.cubes.as_ref().filter(|cubes| {
            let is_forced = cubes.scans.len() == 1
                && cubes.soundness == Soundness::Legal
                && cubes.unclear < size.get() - 1
                && !cubes.lacks_a_color;
            !cubes.is_contested && (self.joining.sides() == 6 || is_forced)
        })
    }
}

/// How much must be seen of a cube.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needed {
    /// These often fix the sixth, but that is not to be trusted if a shot had to be dropped for it.
    FiveSides,
    SixSides,
}

impl Needed {
    fn is_met_by(self, joining: &Joining) -> bool {
        joining.sides() == 6
            || self == Needed::FiveSides && joining.sides() == 5 && !joining.has_dropped_shots()
    }
}

/// The joining that makes the likeliest cube. Those of other joinings are among its rivals. No cube is
/// looked for that is likely to cost much more than the ceiling.
fn likeliest<'a>(
    shots: &'a Shots,
    joinings: &'a [Joining],
    ceiling: f32,
) -> Option<(&'a Joining, Cubes)> {
    let each = Vec::from_iter(joinings.iter().map(|joining| Samples::new(shots, joining)));
    // The colours and the lights hardly depend on the joining, so those of one can rank them all.
    let model = (each.len() > 1).then(|| search::sorting_model(&each[0]));
    let rough = |samples| model.as_ref().map_or(0.0, |model| rough_cost(samples, model));
    let mut ranked = Vec::from_iter(each.iter().map(|samples| (rough(samples), samples)));
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));

    let (mut found, mut is_contested) = (Vec::<(&Joining, Cubes)>::new(), false);
    for (rough, samples) in ranked {
        let best = least(found.iter().map(|(_, cubes)| cubes.costs[0])).min(ceiling);
        if rough > best + WORTH_A_FIT || MISMATCHED * samples.joining.mismatch > best + RIVAL {
            continue;
        }
        if found.len() < MOST_SEARCHED {
            found.push((samples.joining, Cubes::of(samples)));
        } else {
            is_contested |= rough < best + CLEAR_LEAD;
        }
    }
    found.sort_by(|a, b| a.1.costs[0].total_cmp(&b.1.costs[0]));
    let mut found = found.into_iter();
    let (joining, mut best) = found.next()?;
    best.is_contested = is_contested && best.soundness != Soundness::Jumbled;
    found.for_each(|(_, other)| best.add_rivals(other));
    Some((joining, best))
}

/// What the cheapest cube of a joining costs under a given model, if its sides are all in place.
fn rough_cost(samples: &Samples, model: &Model) -> f32 {
    let costs = model.costs(samples);
    let overruled = match samples.joining.has_loose_sides() {
        true => 0.0,
        false => {
            assemble(samples.size, &costs).cost - costs.iter().copied().map(least).sum::<f32>()
        }
    };
    MISMATCHED * samples.joining.mismatch + overruled
}

impl Cubes {
    fn of(samples: &Samples) -> Cubes {
        let size = samples.size;
        let (accounts, least_misfit) = search::accounts(samples);
        let (best, doubts) = (&accounts[0], Doubts::among(samples, &accounts));
        let cubes = Vec::from_iter([best].into_iter().chain(&doubts.rivals));
        let scan = |(nth, cube): (usize, &&Account)| {
            let mut scan = Scan::new(samples, cube);
            scan.doubt(doubts.color.iter().copied().filter(|_| nth == 0));
            scan.doubt(cubes.iter().flat_map(|other| disagreements(size, cube, other)));
            scan
        };
        let sources = Vec::from_iter(best.arrangement.sources(size));
        let offset = MISMATCHED * samples.joining.mismatch - least_misfit;
        Cubes {
            scans: cubes.iter().enumerate().map(scan).collect(),
            arrangement: best.arrangement,
            soundness: best.soundness,
            unclear: doubts.color.iter().filter(|&&at| samples.is_seen(sources[at])).count(),
            lacks_a_color: has_twin_colors(best) || has_a_rare_color(samples, best),
            is_contested: false,
            costs: cubes.iter().map(|cube| cube.cost + offset).collect(),
        }
    }

    /// Takes in the legal cubes of another joining that are nearly as likely, and not the same.
    fn add_rivals(&mut self, other: Cubes) {
        for (mut rival, cost) in other.scans.into_iter().zip(other.costs) {
            let is_known = |known: &Scan| {
                let is_turned = |rotation| {
                    let turned = rival.stickers().after(rotation);
                    differences(known.stickers().colors(), turned.colors()).is_empty()
                };
                rotations().iter().any(|rotation| is_turned(rotation))
            };
            let is_close = cost < self.costs[0] + RIVAL && self.soundness != Soundness::Jumbled;
            let has_room = self.scans.len() <= MOST_RIVALS;
            if is_close && has_room && rival.is_valid() && !self.scans.iter().any(is_known) {
                for known in &mut self.scans {
                    let differing =
                        differences(known.stickers().colors(), rival.stickers().colors());
                    known.doubt(differing.iter().copied());
                    rival.doubt(differing);
                }
                self.scans.push(rival);
                self.costs.push(cost);
            }
        }
    }
}

/// Whether two of the six colours are the same to the eye.
fn has_twin_colors(account: &Account) -> bool {
    let tones = account.fit.model.palette.map(Tone::of);
    (0..6).flat_map(|second| (0..second).map(move |first| (first, second))).any(|(a, b)| {
        let [level, saturation, hue] = tones[a].difference(tones[b]);
        level.abs() < 0.1 && saturation.abs() < 0.05 && hue < 0.025
    })
}

/// Whether a colour lies almost wholly on an unseen side, so that it cannot be learnt or named.
fn has_a_rare_color(samples: &Samples, account: &Account) -> bool {
    let seen = || account.fit.labels.iter().enumerate().filter(|&(at, _)| samples.is_seen(at));
    let count = |color: Face| seen().filter(|&(_, &label)| label == color).count();
    Face::ALL.into_iter().any(|color| count(color) < samples.size.get())
}
