//! `lost`: bringing the console's cube back to the one in hand, after a slip on the real one.

use cubewright::coach::{self, LocateError, Place};
use cubewright::cube::{Face, Sequence, Stickers};
use cubewright::notation;
use cubewright::scan::View;

use super::entry::{colors_in, legend};
use super::files::path_named;
use super::screen::{BOLD, counted};
use super::{Console, Outcome, refusal};
use crate::commands::scan::find_cube;
use crate::output::Failure;

/// The last solution or lesson, which outlasts its guide: a slip often shows only at the end.
pub struct Plan {
    pub start: Stickers,
    pub moves: Sequence,
}

/// What has been seen of the real cube.
pub enum Look {
    /// The stickers so far, and the face that is asked for next.
    Typed {
        seen: Vec<Option<Face>>,
        asked: Face,
    },
    Photos(Vec<View>),
}

impl Look {
    pub fn subject(&self) -> &'static str {
        match self {
            Look::Typed { asked, .. } => asked.name(),
            Look::Photos(_) => "photo",
        }
    }
}

impl Console {
    pub(super) fn lost(&mut self, photo: &str) -> Outcome {
        if self.plan.is_none() {
            return Err(refusal(
                "there is no solution or lesson to be lost in; `read` enters your cube",
            ));
        } else if !photo.is_empty() {
            return self.look_at_photo(photo, Vec::new());
        }
        let legend = legend(&self.settings.scheme);
        self.screen.say(format_args!(
            "Hold your cube any way, and turn none of its layers. Type the face that is towards you, \
             row by row from the top left. The colours are {legend}; `stop` gives up."
        ));
        self.look = Some(Look::Typed { seen: vec![None; self.size().stickers()], asked: Face::F });
        Ok(())
    }

    pub(super) fn continue_look(&mut self, line: &str) -> Outcome {
        match (line.to_lowercase().as_str(), &self.look) {
            ("stop" | "cancel", _) => self.stop(),
            ("quit" | "exit", _) => self.quit(),
            (_, Some(Look::Typed { seen, asked })) => self.look_at_face(line, seen.clone(), *asked),
            (_, Some(Look::Photos(views))) => self.look_at_photo(line, views.clone()),
            (_, None) => Ok(()),
        }
    }

    fn look_at_face(&mut self, line: &str, mut seen: Vec<Option<Face>>, face: Face) -> Outcome {
        let (colors, area) = (colors_in(line, &self.settings.scheme)?, self.size().area());
        let Some(plan) = &self.plan else { return Ok(()) };
        if colors.len() != area {
            let given = counted(colors.len(), "sticker");
            return Err(refusal(format_args!("that is {given}, and a face has {area}")));
        }
        seen.splice(face.index() * area..(face.index() + 1) * area, colors.into_iter().map(Some));
        match coach::locate(&plan.start, &plan.moves, &seen) {
            Ok(place) => self.take_place(&place, "with the face that you typed first in front"),
            Err(LocateError::Ambiguous(asked)) => {
                self.look = Some(Look::Typed { seen, asked });
                self.screen.say(format_args!("One more, please. {}, and type it.", showing(asked)));
                Ok(())
            }
            Err(error) => self.give_up(error, "If a sticker was mistyped, `lost` tries again"),
        }
    }

    fn look_at_photo(&mut self, name: &str, mut views: Vec<View>) -> Outcome {
        let path = path_named(name).ok_or_else(|| refusal("type a photo's path, or `stop`"))?;
        views.push(find_cube(&path)?);
        let Some(plan) = &self.plan else { return Ok(()) };
        match coach::locate_in_views(&plan.start, &plan.moves, &self.settings.scheme, &views) {
            Ok(place) => self.take_place(&place, "which you should hold as it is shown"),
            Err(LocateError::Unseen { side, .. }) => {
                self.look = Some(Look::Photos(views));
                self.screen.say(format_args!(
                    "One more, please. Turn no layer, photograph {side}, and type that photo's path."
                ));
                Ok(())
            }
            Err(error) => {
                self.give_up(error, "`lost` tries again, with another photo or with none")
            }
        }
    }

    fn give_up(&mut self, error: LocateError, advice: &str) -> Outcome {
        self.look = None;
        let advice = format!("{advice}; `read` enters the cube.");
        Err(Failure::new(error.kind(), error).with_details(advice))
    }

    /// Goes to the last cube on the plan, and then on to the one in hand, so that `undo` leads back.
    fn take_place(&mut self, place: &Place, hold: &str) -> Outcome {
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
        self.screen.say(format_args!("This is your cube, {hold}."));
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
