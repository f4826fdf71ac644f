//! `lost`: bringing the console's cube back to the one in hand, after a slip on the real one.

use cubewright::coach::{self, LocateError, Place};
use cubewright::cube::{Face, Sequence, Stickers};
use cubewright::notation;

use super::entry::{colors_in, legend};
use super::screen::{BOLD, counted};
use super::{Console, Outcome, refusal};
use crate::output::Failure;

/// The last solution or lesson, which outlasts its guide: a slip often shows only at the end.
pub struct Plan {
    pub start: Stickers,
    pub moves: Sequence,
}

/// What has been seen of the real cube, and the face that is asked for next.
pub struct Look {
    seen: Vec<Option<Face>>,
    asked: Face,
}

impl Look {
    pub fn subject(&self) -> &'static str {
        self.asked.name()
    }
}

impl Console {
    pub(super) fn lost(&mut self) -> Outcome {
        if self.plan.is_none() {
            return Err(refusal(
                "there is no solution or lesson to be lost in; `read` enters your cube",
            ));
        }
        let legend = legend(&self.settings.scheme);
        self.screen.say(format_args!(
            "Hold your cube any way, and turn none of its layers. Type the face that is towards you, \
             row by row from the top left. The colours are {legend}; `stop` gives up."
        ));
        self.look = Some(Look { seen: vec![None; self.size().stickers()], asked: Face::F });
        Ok(())
    }

    pub(super) fn continue_look(&mut self, line: &str) -> Outcome {
        match line.to_lowercase().as_str() {
            "stop" | "cancel" => return self.stop(),
            "quit" | "exit" => return self.quit(),
            _ => {}
        }
        let (colors, area) = (colors_in(line, &self.settings.scheme)?, self.size().area());
        let (Some(look), Some(plan)) = (&mut self.look, &self.plan) else { return Ok(()) };
        if colors.len() != area {
            let given = counted(colors.len(), "sticker");
            return Err(refusal(format_args!("that is {given}, and a face has {area}")));
        }
        look.seen.splice(
            look.asked.index() * area..(look.asked.index() + 1) * area,
            colors.into_iter().map(Some),
        );
        match coach::locate(&plan.start, &plan.moves, &look.seen) {
            Ok(place) => self.take_place(&place),
            Err(LocateError::Ambiguous(face)) => {
                look.asked = face;
                self.screen.say(format_args!("One more, please. {}, and type it.", showing(face)));
                Ok(())
            }
            Err(error) => {
                self.look = None;
                let advice =
                    "If a sticker was mistyped, `lost` tries again; `read` enters the cube.";
                Err(Failure::new(error.kind(), error).with_details(advice))
            }
        }
    }

    /// Goes to the last cube on the plan, and then on to the one in hand, so that `undo` leads back.
    fn take_place(&mut self, place: &Place) -> Outcome {
        self.look = None;
        let start = self.plan.as_ref().and_then(|plan| self.history.find(&plan.start));
        let start = start.ok_or_else(|| {
            refusal("the plan's start has left the history; `read` enters your cube")
        })?;
        let (followed, astray) = place.made().split_at(place.followed());
        let to_start = self.history.route_to(start.step)?;
        let to_plan = [&to_start[..], &start.rotation[..], followed].concat();
        let steps = [notation::simplify(&to_plan, self.size()), astray.to_vec().into()];
        for moves in steps.into_iter().filter(|moves| !moves.is_empty()) {
            self.take_step(moves.clone())?;
            self.track(&moves);
        }
        self.show();
        self.screen.say(format_args!("{BOLD}{}{BOLD:#}", place.story()));
        self.screen.say("This is your cube, with the face that you typed first in front.");
        if !astray.is_empty() && !place.stickers().is_solved() {
            let back = place.back();
            self.screen.say(format_args!(
                "To go back, make {BOLD}{back}{BOLD:#} and type `undo`. Or `solve` or `teach` goes on from here."
            ));
        }
        Ok(())
    }
}

/// How to bring a face into sight, just as a facelet string lists it.
fn showing(face: Face) -> String {
    let motion = match face {
        Face::U | Face::D => format!("tip the {} towards you", face.name()),
        _ => format!("turn the {} side towards you, keeping the top on top", face.name()),
    };
    format!("From the first hold, {motion}")
}
