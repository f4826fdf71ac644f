//! Where someone has got to, who set out to follow a plan and may have slipped.
//!
//! The start and the plan are known, so the question is only which history fits the stickers in sight.
//! An answer is given only if all that fit end in one cube, and so many stickers are seen that none
//! fits by chance.

#[cfg(feature = "scan")]
mod pictures;
mod search;
mod slip;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use serde::Serialize;

#[cfg(feature = "scan")]
pub use self::pictures::locate_in_views;
use self::search::{Fit, Fits, Histories};
use self::slip::SlipKind;
use crate::cube::{Face, Move, Sequence, Size, Stickers, rotations};
use crate::notation;

/// The most moves in a plan. A lesson on a 7x7 has about 1,000.
const LONGEST_PLAN: usize = 2_000;

/// The most pictures in one search.
const MOST_VIEWS: usize = 12;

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
    /// The same for pictures.
    #[error("the pictures do not yet show which cube this is; show {side} too")]
    Unseen {
        /// The face that would tell most, where the last picture shows the front.
        face: Face,
        /// That face in words, such as "the side with the red centre".
        side: String,
    },
    /// A picture shows a cube of the first size, and the plan is for the second.
    #[error("the picture shows a {0}, but the plan is for a {1}")]
    OtherCube(Size, Size),
    /// There is no picture, or there are too many, or one is not as a scan gave it.
    #[error("give from 1 to {MOST_VIEWS} pictures, each with one to three whole faces")]
    Views,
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
    /// A name for scripts: `ambiguous`, `lost`, `sticker-count`, `mixed-sizes`, `usage` or `too-long`.
    pub fn kind(&self) -> &'static str {
        match self {
            LocateError::Ambiguous(_) | LocateError::Unseen { .. } => "ambiguous",
            LocateError::OtherCube(..) => "mixed-sizes",
            LocateError::Views => "usage",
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
/// after the second. A stray quarter turn is found if it is the only slip, at most 30 moves ago.
pub fn locate(
    start: &Stickers,
    plan: &[Move],
    seen: &[Option<Face>],
) -> Result<Place, LocateError> {
    if seen.len() != start.size().stickers() {
        return Err(LocateError::OtherSize(start.size().stickers()));
    }
    match search(start, plan, seen, &[], Hold::AsSeen)? {
        Finding::Place(place) => Ok(place),
        Finding::Show { face, .. } => Err(LocateError::Ambiguous(face)),
    }
}

/// The stickers in sight, in the order of a facelet string.
type Look = Vec<Option<Face>>;

/// How the cube of an answer is held.
#[derive(Clone, Copy, PartialEq)]
enum Hold {
    /// As in the look.
    AsSeen,
    /// As the moves left it. A cube is turned any way to show it to a camera.
    #[cfg_attr(not(feature = "scan"), allow(dead_code))]
    AsMade,
}

enum Finding {
    Place(Place),
    /// The face that would tell most, as the look has the cube, and its center's color if that is known.
    #[cfg_attr(not(feature = "scan"), allow(dead_code))]
    Show {
        face: Face,
        center: Option<Face>,
    },
}

/// `others` are further looks at the same cube, each in any hold.
fn search(
    start: &Stickers,
    plan: &[Move],
    look: &[Option<Face>],
    others: &[Look],
    hold: Hold,
) -> Result<Finding, LocateError> {
    if plan.len() > LONGEST_PLAN {
        return Err(LocateError::TooLong);
    }
    let histories = Histories::new(start, plan, look, others);
    let simple = Some(histories.with_one_slip_or_none()).filter(|fits| !fits.found.is_empty());
    let fits = simple.unwrap_or_else(|| histories.with_two_slips());
    let likeliest = fits
        .found
        .iter()
        .min_by_key(|fit| unlikeliness(fit, plan, hold))
        .ok_or(LocateError::Lost)?;
    let in_sight = histories.in_sight(&likeliest.cube);
    // Each further look has had 24 holds in which to fit, which is worth two stickers.
    let in_all = in_sight.iter().filter(|&&it| it).count().saturating_sub(2 * others.len());
    let stickers = in_all.max(look.iter().flatten().count());
    let could_be_chance = 6_f64.powi(stickers as i32) < ODDS * fits.tried;
    let holds = if hold == Hold::AsSeen { &rotations()[..1] } else { rotations() };
    let alike = Vec::from_iter(holds.iter().map(|rotation| likeliest.cube.after(rotation)));
    let is_open = fits.are_too_many() || fits.found.iter().any(|fit| !alike.contains(&fit.cube));
    Ok(match most_telling(&fits, &in_sight).filter(|_| is_open || could_be_chance) {
        Some(face) => Finding::Show { face, center: center(&fits, face) },
        None => Finding::Place(Place::new(likeliest, start, plan, hold)),
    })
}

/// Orders the histories that end in one cube.
fn unlikeliness(fit: &Fit, plan: &[Move], hold: Hold) -> impl Ord + use<> {
    let grips = fit.slips.iter().filter(|slip| matches!(slip.kind, SlipKind::Regripped(_)));
    let other_faces = fit.slips.iter().filter(
        |slip| matches!(slip.kind, SlipKind::Replaced(made) if made.side() != plan[slip.at].side()),
    );
    let carried_on = fit.slips.first().map_or(0, |slip| fit.end - slip.at);
    // A picture cannot show that a planned turn of the whole cube was made, so that is left to come.
    let (is_turned, progress) = match hold {
        Hold::AsSeen => (fit.hold != 0, LONGEST_PLAN - fit.end),
        Hold::AsMade => (false, fit.end),
    };
    (fit.slips.len(), grips.count(), is_turned, other_faces.count(), carried_on, progress)
}

/// The face with hidden stickers on which the fits differ in most ways, if any are hidden.
fn most_telling(fits: &Fits, in_sight: &[bool]) -> Option<Face> {
    // Of faces that tell as much, the last is the easiest to bring into sight.
    const BY_EASE: [Face; 6] = [Face::D, Face::B, Face::L, Face::R, Face::U, Face::F];
    let area = in_sight.len() / 6;
    let hidden =
        |face: Face| in_sight[face.index() * area..][..area].iter().filter(|&&it| !it).count();
    let views =
        |face| HashSet::<&[Face]>::from_iter(fits.found.iter().map(|it| it.cube.face(face))).len();
    let worth =
        |face| if fits.are_too_many() { (0, hidden(face)) } else { (views(face), hidden(face)) };
    BY_EASE.into_iter().filter(|&face| hidden(face) > 0).max_by_key(|&face| worth(face))
}

/// The color in the middle of a face, if it has a middle and all the fits agree on it.
fn center(fits: &Fits, face: Face) -> Option<Face> {
    let area = fits.found[0].cube.size().area();
    let mut centers = fits.found.iter().map(|fit| fit.cube.face(face)[area / 2]);
    let first = centers.next()?;
    (area % 2 == 1 && !fits.are_too_many() && centers.all(|it| it == first)).then_some(first)
}

impl Place {
    fn new(fit: &Fit, start: &Stickers, plan: &[Move], hold: Hold) -> Place {
        let made_at = |at: usize| match fit.slips.iter().find(|slip| slip.at == at) {
            Some(slip) => Vec::from_iter(slip.moves(plan)),
            None => vec![plan[at]],
        };
        let hold = rotations()[if hold == Hold::AsSeen { fit.hold } else { 0 }].iter().copied();
        let made: Sequence = (0..fit.end).flat_map(made_at).chain(hold).collect();
        let followed = fit.slips.first().map_or(fit.end, |slip| slip.followed());
        let astray = Sequence::from(made[followed..].to_vec());
        let back = notation::simplify(&astray.inverse(), fit.cube.size());
        let (stickers, slips) = (start.after(&made), fit.slips.len());
        Place { stickers, made, slips, followed, back, story: story(fit, plan) }
    }

    /// The whole cube, as it is held now. From pictures, it is held as the moves left it.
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
