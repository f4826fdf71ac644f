//! The likeliest ways in which a legal cube came to look illegal.
//!
//! Each kind of [`Slip`] is undone in every possible way, and a result is kept if all its pieces are
//! real. It has a cost: about how many bits of bad luck that very slip takes. One turned face is
//! cheap, as there are few ways to make it and people often do; two swapped stickers far apart are
//! dear. Whatever law the result still breaks is mended by hand, at a further cost.

mod by_hand;
mod pose;
mod slip;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub(super) use self::slip::{Slip, changes};
use super::palette::Palette;
use crate::cube::legality::Survey;
use crate::cube::{Face, Stickers};

/// Bits of bad luck.
pub(super) type Cost = usize;

pub(super) const MOST_REPAIRS: usize = 5;

/// No mend costs less.
pub(super) const CHEAPEST: Cost = TAKEN_APART + BROKEN_LAW;

/// A repair is not worth offering if it costs this much more than the best.
const WINDOW: Cost = 8;

/// A cube that breaks any law, and then each law that it breaks.
const TAKEN_APART: Cost = 3;
const BROKEN_LAW: Cost = 3;

/// A slip and a broken law at once.
const COINCIDENCE: Cost = 3;

/// A result in a colour scheme other than the usual one, such as its mirror image.
const UNUSUAL_SCHEME: Cost = 6;

/// A slip undone, which leaves a cube of real pieces.
#[derive(Clone, Debug)]
pub(super) struct Mend {
    /// `None` if the stickers were right, and only the cube is at fault.
    pub(super) slip: Option<Slip>,
    pub(super) cost: Cost,
    stickers: Stickers,
    survey: Survey,
}

impl Mend {
    /// `None` unless every piece is real.
    fn new(slip: Option<Slip>, stickers: Stickers) -> Option<Mend> {
        let survey = Survey::sound(stickers.size(), stickers.colors())?;
        let by_hand = match survey.laws()?.broken().count() {
            0 => 0,
            laws => TAKEN_APART + laws * BROKEN_LAW + slip.as_ref().map_or(0, |_| COINCIDENCE),
        };
        let scheme = if survey.naming.keeps_scheme() { 0 } else { UNUSUAL_SCHEME };
        let cost = slip.as_ref().map_or(0, Slip::cost) + by_hand + scheme;
        Some(Mend { slip, cost, stickers, survey })
    }

    fn is_coincidence(&self) -> bool {
        self.slip.is_some() && !self.survey.is_legal()
    }

    /// The legal cube, and how to get there from the `faulty` one.
    pub(super) fn carry_out(&self, faulty: &Stickers, palette: &Palette) -> (Stickers, String) {
        let mut steps = Vec::from_iter(
            self.slip.as_ref().map(|slip| slip.describe(faulty, &self.stickers, palette)),
        );
        let mut stickers = self.stickers.clone();
        steps.extend(by_hand::mend(&mut stickers, &self.survey, palette));
        (stickers, steps.join(" "))
    }
}

/// The ways to mend an illegal cube, the likeliest first.
pub(super) fn mends(faulty: &Stickers) -> Vec<Mend> {
    let mut mends = Vec::from_iter(Mend::new(None, faulty.clone()));
    slip::undo_each(faulty, &mut |slip, stickers| mends.extend(Mend::new(Some(slip), stickers)));
    // Among equals, a cube that is held as usual is likelier, and then one nearer to solved.
    mends.sort_by_cached_key(|Mend { cost, stickers, survey, .. }| {
        let held_as_usual = survey.naming.agreement(Face::ALL.map(Some));
        (*cost, Reverse((held_as_usual, by_hand::at_home(stickers, survey.naming))))
    });
    let best = mends.first().map_or(0, |mend| mend.cost);
    // Four caps moved round a slice look just like two swapped pieces, and are as easy to put right.
    let is_swapped = |mend: &Mend| mend.survey.laws().is_some_and(|laws| laws.swapped);
    let has_parity = mends.iter().any(|mend| mend.slip.is_none() && is_swapped(mend));
    let cures = |mend: &&Mend| has_parity && mend.slip == Some(Slip::Caps(4)) && !is_swapped(mend);
    let caps = mends.iter().find(cures).cloned();
    let mut kept: Vec<Mend> = Vec::new();
    for mend in mends.into_iter().take_while(|mend| mend.cost < best + WINDOW) {
        let is_repeat = kept.iter().any(|earlier| earlier.stickers == mend.stickers);
        let is_far_fetched = mend.is_coincidence() && mend.cost > best;
        if !is_repeat && !is_far_fetched && kept.len() < MOST_REPAIRS {
            kept.push(mend);
        }
    }
    if let Some(caps) = caps.filter(|caps| kept.iter().all(|mend| mend.slip != caps.slip)) {
        kept.truncate(MOST_REPAIRS - 1);
        kept.push(caps);
    }
    kept
}
