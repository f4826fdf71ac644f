//! Where a lesson starts: on which face, and at which stage.

use std::cmp::Reverse;

use super::course::{Course, turned};
use super::plan::Route;
use super::position::{Position, spin};
use super::reduction::around_parities;
use super::{First, TutorError};
use crate::cube::{Cube, Face, Sequence, Size, Stickers};

/// A face counts as started when it has this many pieces of the first stage. Two come by chance.
const STARTED: Progress = Progress { stage: 0, targets: 3 };

/// How far a cube is, for the face at its bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Progress {
    /// The index of the current stage, or the number of stages for a solved cube.
    pub(super) stage: usize,
    /// The targets of that stage that are met.
    pub(super) targets: u32,
}

impl Progress {
    pub(super) fn of(course: Course, cube: &Cube) -> Progress {
        let unfinished = || course.iter().take_while(|unit| unit.is_done(cube)).count();
        let under_way = course.iter().position(|unit| unit.is_under_way(cube));
        let stage = under_way.unwrap_or_else(unfinished);
        let targets = course.get(stage).map_or(0, |unit| unit.targets_met(cube).count_ones());
        Progress { stage, targets }
    }
}

/// A way to hold the cube, and the lesson from there.
#[derive(Debug)]
pub(super) struct Start {
    /// The rotations that lead to `position`.
    pub(super) hold: &'static Sequence,
    pub(super) position: Position,
    pub(super) progress: Progress,
    pub(super) route: Route,
    /// Whether the first color has been worked on.
    pub(super) is_started: bool,
}

struct Candidate {
    hold: &'static Sequence,
    position: Position,
    /// As [`Progress`], but a first stage that is only out of line with the centers counts too.
    work: Progress,
}

impl Start {
    /// `usual` is the color to begin with when nothing speaks for another.
    pub(super) fn choose(
        course: Course,
        stickers: &Stickers,
        first: First,
        usual: Face,
    ) -> Result<Start, TutorError> {
        let positions = Position::all(stickers)?;
        let faces = furthest_by_color(course, &positions);
        let color = |candidate: &Candidate| candidate.position.color(Face::D);
        let most = faces.iter().map(|face| face.work).max().filter(|&work| work >= STARTED);
        let is_furthest = |face: &&Candidate| Some(face.work) == most;
        let chosen = match first {
            First::Color(chosen) => Some(chosen),
            First::Auto if most.is_none() => Some(usual),
            // Of faces that are equally far, the one at the bottom is likeliest to be the learner's.
            _ => (faces.iter().filter(is_furthest))
                .find(|face| face.hold.is_empty() || color(face) == usual)
                .map(color),
        };
        let is_eligible = |face: &&Candidate| match chosen {
            Some(chosen) => color(face) == chosen,
            None => most.is_none() || is_furthest(face),
        };
        let starts = faces.iter().filter(is_eligible).map(|face| Start::plan(course, face));
        let best = starts.min_by_key(|start| (start.route.length(), start.route.cost));
        let best = best.expect("every colour has a face");
        Ok(best.with_first_rotation(&positions))
    }

    fn plan(course: Course, &Candidate { hold, position, work }: &Candidate) -> Start {
        let progress = Progress::of(course, &position.cube);
        let route = match position.size > Size::THREE {
            true => around_parities(course, progress.stage, position.cube),
            false => Route::through(&course[progress.stage..], position.cube),
        };
        Start { hold, position, progress, route, is_started: work >= STARTED }
    }

    /// Spares the learner from turning the whole cube twice in a row.
    fn with_first_rotation(mut self, positions: &[Position]) -> Start {
        if let Some(play) = self.route.plays.first_mut().filter(|_| !self.hold.is_empty()) {
            self.position = self.position.rotated(spin(std::mem::take(&mut play.rotation)));
            let mut holds = positions.iter().flat_map(|position| position.holds());
            let same = holds.find(|(_, position)| *position == self.position);
            self.hold = same.expect("two rotations make one").0;
        }
        self
    }
}

/// For each color, the way to hold it at the bottom that shows the most work done. Those that need
/// fewer rotations come first.
fn furthest_by_color(course: Course, positions: &[Position]) -> Vec<Candidate> {
    let candidate = |(hold, position): (&'static Sequence, Position)| {
        let lined_up = |amount| course[0].targets_met(&turned(&position.cube, Face::D, amount));
        let targets = (1..4).map(|amount| lined_up(amount).count_ones()).max().unwrap_or(0);
        let work = Progress::of(course, &position.cube);
        let work = match work.stage {
            // On the way to a daisy, solved edges come out again. Only a whole one is there to stay.
            0 if course[0].is_daisy() => {
                Progress { stage: 0, targets: if position.petals() == 4 { 4 } else { 0 } }
            }
            // A 2x2 has a position for each turn of its bottom already.
            _ if positions.len() > 1 => work,
            _ => work.max(Progress { stage: 0, targets }),
        };
        Candidate { hold, position, work }
    };
    let mut all: Vec<_> = positions.iter().flat_map(|p| p.holds()).map(candidate).collect();
    all.sort_by_key(|c| (c.position.color(Face::D), Reverse(c.work), c.hold.len()));
    all.dedup_by_key(|c| c.position.color(Face::D));
    all.sort_by_key(|c| c.hold.len());
    all
}
