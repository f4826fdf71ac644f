//! Shortest ways to any goal, with any set of face turns.
//!
//! A [`Goal`] is a cube in which only some things matter. The search is iterative deepening, with
//! pruning tables that are built for the goal and grow with the depth.
//!
//! ```
//! use cubewright::cube::{Cube, Size, Stickers};
//! use cubewright::notation::parse;
//! use cubewright::solve::Limits;
//! use cubewright::solve::goal::{Goal, Turns};
//!
//! let scramble = parse("F R U R' U' F' L2 D", Size::THREE)?;
//! let cube = Cube::try_from(&Stickers::solved(Size::THREE).after(&scramble))?;
//! let cross: Goal = "cross".parse()?;
//! let solution = cross.shortest(&cube, Turns::ALL, &Limits::new())?;
//! assert_eq!(solution.moves().to_string(), "D' L2");
//! assert!(cross.shortest(&cube, "R,U".parse()?, &Limits::new()).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aim;
mod classes;
mod condition;
mod descent;
mod error;
mod form;
mod names;
mod pruning;
mod reach;
mod search;
mod slot;
#[cfg(test)]
mod tests;
mod tetrads;
mod turns;

pub(crate) use condition::Condition;
pub use error::GoalError;
use form::Form;
pub(crate) use pruning::Pruning;
use reach::Group;
pub(crate) use search::{GoalSearch, Sides};
pub(crate) use slot::Slot;
pub use turns::Turns;

use super::{Limits, Solution, SolveError};
use crate::cube::{Cube, Face, Size, Stickers};
use crate::scheme::{Color, Scheme};

/// The 3x3 cubes at which a search may end.
///
/// A goal comes from a [`Cube`], from [stickers with blanks](Goal::from_stickers), or from one of
/// [`Goal::NAMES`]. A named goal is built on the bottom face, or on the face or color after a colon,
/// as in `cross:U` and `cross:white`. An axis or a piece may follow a hyphen, as in `dr-rl` and
/// `222-ufr`. With `all` in either place, any will do. A color is the face that has it in
/// [`Scheme::WESTERN`], unless a [`Request`](super::Request) finds it elsewhere on the cube.
///
/// A goal keeps the tables that its searches build, and its clones share them. So one goal should
/// serve a whole batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    any_of: Vec<Form>,
    /// If there is one, only the forms on the face of this color count.
    color: Option<Color>,
}

impl Goal {
    /// The goals that have names.
    pub const NAMES: &[&str] = error::NAMES;

    /// The cubes that show these 54 stickers, in facelet order. `None` may be any color.
    pub fn from_stickers(stickers: &[Option<Face>]) -> Result<Goal, GoalError> {
        if stickers.len() != Size::THREE.stickers() {
            return Err(GoalError::StickerCount(stickers.len()));
        }
        let colors = center_colors(stickers)?;
        let condition = Condition::new(|slot, piece| {
            slot.shown(piece).all(|(face, home)| {
                stickers[slot.sticker(Size::THREE, face)].is_none_or(|c| c == colors[home.index()])
            })
        });
        if let Some(slot) = Slot::all().find(|&slot| condition.allowed(slot).next().is_none()) {
            return Err(GoalError::NoSuchPiece(slot.faces().iter().map(|f| f.letter()).collect()));
        }
        let condition = classes::tightened(&condition);
        if !Group::new(Turns::ALL).reaches(&Cube::SOLVED, &condition) {
            return Err(GoalError::Impossible);
        }
        Ok(Goal::unnamed(condition))
    }

    /// Whether a cube is at the goal.
    pub fn is_met(&self, cube: &Cube) -> bool {
        self.forms().any(|form| form.aim.is_met(cube))
    }

    /// The one cube that meets the goal, if the goal fixes every piece. The moves that solve
    /// `target.inverse() * cube` take `cube` to it, so any solver can find them.
    pub(crate) fn target(&self) -> Option<Cube> {
        let [Form { aim, label: None, .. }] = &self.any_of[..] else { return None };
        let mut target = Cube::SOLVED;
        for slot in Slot::all() {
            let [piece] = aim.condition.allowed(slot).collect::<Vec<_>>()[..] else { return None };
            slot.put(&mut target, piece);
        }
        Some(target)
    }

    /// A shortest way from `cube` to the goal with these turns.
    ///
    /// [`SolveError::Unreachable`] comes at once, and is proved. With no time limit, the search
    /// gives up after 400 million cubes, which with all turns is past 14 moves.
    /// So deep a search takes some hundreds of megabytes for its tables.
    pub fn shortest(
        &self,
        cube: &Cube,
        turns: Turns,
        limits: &Limits,
    ) -> Result<Solution, SolveError> {
        GoalSearch::new(self, cube, turns, Sides::Normal, limits)?.first()
    }

    /// Whether it can be met in several places, so that [`Solution::goal`] has something to tell.
    pub fn has_choices(&self) -> bool {
        let bottom = |form: &Form| form.label.as_ref().map(|label| label.bottom);
        self.any_of.windows(2).any(|pair| {
            pair[0].label != pair[1].label
                && (self.color.is_none() || bottom(&pair[0]) == bottom(&pair[1]))
        })
    }

    fn unnamed(condition: Condition) -> Goal {
        Goal { any_of: vec![Form::new(condition.into(), Turns::ALL, None)], color: None }
    }

    fn forms(&self) -> impl Iterator<Item = &Form> {
        self.forms_on(self.face_of_color(&Scheme::WESTERN, |face| face))
    }

    fn forms_on(&self, face: Option<Face>) -> impl Iterator<Item = &Form> {
        let is_there = move |form: &Form| form.label.as_ref().map(|label| label.bottom) == face;
        self.any_of.iter().filter(move |form| self.color.is_none() || is_there(form))
    }

    fn face_of_color(&self, scheme: &Scheme, center: impl Fn(Face) -> Face) -> Option<Face> {
        let name = self.color.as_ref()?.name();
        Face::ALL.into_iter().find(|&face| scheme[center(face)].name().eq_ignore_ascii_case(name))
    }

    /// This goal on a 3x3 as it is held, or why its color gives it no place there.
    pub(crate) fn on(&self, cube: &Stickers, scheme: &Scheme) -> Result<Goal, String> {
        let face = self.face_of_color(scheme, |face| cube.face(face)[Size::THREE.area() / 2]);
        let any_of: Vec<Form> = self.forms_on(face).cloned().collect();
        match (self.color.as_ref().filter(|_| any_of.is_empty()), face) {
            (None, _) => Ok(Goal { any_of, color: None }),
            (Some(color), None) => Err(format!("the cube has no {color} centre")),
            (Some(color), Some(face)) => {
                Err(format!("the {color} centre is on {face}, where the goal has no such place"))
            }
        }
    }

    /// Why it cannot be searched for on these sides, if it cannot.
    pub(crate) fn allows(&self, sides: Sides, turns: Turns) -> Result<(), &'static str> {
        // Turns that make every cube of a goal reach from both sides just what they reach from one.
        let is_made_by = |form: &Form, turns: Turns| {
            form.label.as_ref().is_some_and(|label| label.is_made_by_turns)
                && (Turns::ALL.set())
                    .all(|turn| turns.set().contains(turn) || !form.aim.is_met(&turn.cube()))
        };
        match sides {
            Sides::Normal => Ok(()),
            _ if self.forms().any(|form| form.label.is_none()) => {
                Err("a search on the inverse takes a named goal, such as eo or dr")
            }
            Sides::Both if turns != Turns::ALL && !self.forms().all(|f| is_made_by(f, turns)) => {
                Err("NISS with a choice of turns takes eo, dr or htr, and every turn that keeps it")
            }
            _ => Ok(()),
        }
    }
}

impl From<Cube> for Goal {
    fn from(target: Cube) -> Goal {
        Goal::unnamed(Condition::new(|slot, piece| slot.content(&target) == piece))
    }
}

crate::text_form::deserialize_from_str!(Goal, Turns);

/// The color that stands for each face in some stickers with blanks.
fn center_colors(stickers: &[Option<Face>]) -> Result<[Face; 6], GoalError> {
    let area = Size::THREE.area();
    let colors = Face::ALL.map(|face| stickers[face.index() * area + area / 2].unwrap_or(face));
    let all_differ = Face::ALL.iter().all(|color| colors.contains(color));
    if all_differ { Ok(colors) } else { Err(GoalError::Centers) }
}
