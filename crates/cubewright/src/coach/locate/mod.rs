//! Where someone has got to, who set out to follow a plan and may have slipped.
//!
//! The start and the plan are known, so the question is only which history fits the stickers in sight.
//! An answer is given only if all that fit end in one cube, and so many stickers are seen that none
//! fits by chance.

mod search;
mod slip;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use serde::Serialize;

use self::search::{Fit, Fits, Histories};
use self::slip::SlipKind;
use crate::cube::{Face, Move, Sequence, Stickers, rotations};
use crate::notation;

/// The most moves in a plan. A lesson on a 7x7 has about 1,000.
const LONGEST_PLAN: usize = 2_000;

/// A fit counts only if one by chance is this many times less likely than not.
const ODDS: f64 = 100.0;

/// Where a person is, and how they came there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Place {
    #[serde(rename = "facelets")]
    stickers: Stickers,
    made: Sequence,
    slips: usize,
    followed: usize,
    back: Sequence,
    story: String,
}

/// Why no place was found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LocateError {
    /// Several cubes fit, or too little is seen to trust the one that does. This face would tell most.
    #[error("what is seen does not yet show which cube this is; show the {} face too", .0.name())]
    Ambiguous(Face),
    /// No history fits.
    #[error("this cube is not on the plan, nor within two slips of it; enter the whole cube")]
    Lost,
    /// The stickers that are seen are not as many as the start has.
    #[error(
        "the start has {0} stickers, and what is seen must have as many, with `?` for hidden ones"
    )]
    OtherSize(usize),
    /// The plan is over the limit.
    #[error("a plan can have at most {LONGEST_PLAN} moves")]
    TooLong,
}

impl LocateError {
    /// A name for scripts: `ambiguous`, `lost`, `sticker-count` or `too-long`.
    pub fn kind(&self) -> &'static str {
        match self {
            LocateError::Ambiguous(_) => "ambiguous",
            LocateError::Lost => "lost",
            LocateError::OtherSize(_) => "sticker-count",
            LocateError::TooLong => "too-long",
        }
    }
}

/// Works out which cube someone holds, who began to make `plan` on `start`. `seen` has each sticker in
/// sight, in the start's colors and in the order of a facelet string, with the cube held any way.
///
/// A slip is a turn by the wrong amount, of the wrong face or width, left out or repeated, or a change
/// of grip. One is found anywhere in the plan. Two are found if at most 30 moves lie between them, and
/// after the second.
pub fn locate(
    start: &Stickers,
    plan: &[Move],
    seen: &[Option<Face>],
) -> Result<Place, LocateError> {
    if seen.len() != start.size().stickers() {
        return Err(LocateError::OtherSize(start.size().stickers()));
    } else if plan.len() > LONGEST_PLAN {
        return Err(LocateError::TooLong);
    }
    let histories = Histories::new(start, plan, seen);
    let simple = Some(histories.with_one_slip_or_none()).filter(|fits| !fits.found.is_empty());
    let fits = simple.unwrap_or_else(|| histories.with_two_slips());
    let likeliest =
        fits.found.iter().min_by_key(|fit| unlikeliness(fit)).ok_or(LocateError::Lost)?;
    let could_be_chance = 6_f64.powi(seen.iter().flatten().count() as i32) < ODDS * fits.tried;
    let is_open = fits.are_too_many() || fits.found.iter().any(|fit| fit.cube != likeliest.cube);
    match most_telling(&fits, seen, start).filter(|_| is_open || could_be_chance) {
        Some(face) => Err(LocateError::Ambiguous(face)),
        None => Ok(Place::new(likeliest, plan)),
    }
}

/// Orders the histories that end in one cube.
fn unlikeliness(fit: &Fit) -> impl Ord + use<> {
    let grips = fit.slips.iter().filter(|slip| matches!(slip.kind, SlipKind::Regripped(_)));
    let carried_on = fit.slips.first().map_or(0, |slip| fit.end - slip.at);
    (fit.slips.len(), grips.count(), fit.hold != 0, carried_on, std::cmp::Reverse(fit.end))
}

/// The face with hidden stickers on which the fits differ in most ways, if any are hidden.
fn most_telling(fits: &Fits, seen: &[Option<Face>], start: &Stickers) -> Option<Face> {
    // Of faces that tell as much, the last is the easiest to bring into sight.
    const BY_EASE: [Face; 6] = [Face::D, Face::B, Face::L, Face::R, Face::U, Face::F];
    let area = start.size().area();
    let hidden =
        |face: Face| seen[face.index() * area..][..area].iter().filter(|it| it.is_none()).count();
    let views =
        |face| HashSet::<&[Face]>::from_iter(fits.found.iter().map(|it| it.cube.face(face))).len();
    let worth =
        |face| if fits.are_too_many() { (0, hidden(face)) } else { (views(face), hidden(face)) };
    BY_EASE.into_iter().filter(|&face| hidden(face) > 0).max_by_key(|&face| worth(face))
}

impl Place {
    fn new(fit: &Fit, plan: &[Move]) -> Place {
        let made_at = |at: usize| match fit.slips.iter().find(|slip| slip.at == at) {
            Some(slip) => Vec::from_iter(slip.moves(plan)),
            None => vec![plan[at]],
        };
        let hold = rotations()[fit.hold].iter().copied();
        let made: Sequence = (0..fit.end).flat_map(made_at).chain(hold).collect();
        let followed = fit.slips.first().map_or(fit.end, |slip| slip.at);
        let astray = Sequence::from(made[followed..].to_vec());
        let back = notation::simplify(&astray.inverse(), fit.cube.size());
        let (stickers, slips) = (fit.cube.clone(), fit.slips.len());
        Place { stickers, made, slips, followed, back, story: story(fit, plan) }
    }

    /// The whole cube, as it is held now.
    pub fn stickers(&self) -> &Stickers {
        &self.stickers
    }

    /// The likeliest moves from the start to this cube, with any turning of it in the hands.
    pub fn made(&self) -> &Sequence {
        &self.made
    }

    /// How many of the plan's moves were made before any slip.
    pub fn followed(&self) -> usize {
        self.followed
    }

    /// The moves that lead back to that point, with the cube held as the plan has it.
    pub fn back(&self) -> &Sequence {
        &self.back
    }

    /// What happened, in full sentences.
    pub fn story(&self) -> &str {
        &self.story
    }
}

fn story(fit: &Fit, plan: &[Move]) -> String {
    let Some(last) = fit.slips.last() else {
        return match fit.end {
            0 => "You are at the start, and have not slipped.".to_owned(),
            end if end == plan.len() => {
                "You have made every move, and have not slipped.".to_owned()
            }
            end => {
                format!("You have made {end} of the {} moves, and have not slipped.", plan.len())
            }
        };
    };
    let slips = Vec::from_iter(fit.slips.iter().map(|slip| slip.in_words(plan))).join(", and ");
    let since = match fit.end - last.at - 1 {
        0 => String::new(),
        1 => ", and then made one more move".to_owned(),
        more => format!(", and then made {more} more moves"),
    };
    format!("{}{}{since}.", slips[..1].to_uppercase(), &slips[1..])
}
