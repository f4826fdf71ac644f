//! What the scrambles of a file say about each other.
//!
//! Nine turns of R, U and F may be for a 2x2 or a 3x3, but not among other scrambles for the 2x2. So
//! each text is told of the nearest scramble above it, and a doubtful first one waits for one below.

use super::record::Found;
use crate::read::evidence::Label;
use crate::read::puzzle::Puzzle;
use crate::read::shape::Shape;

/// The most texts that wait for a neighbor.
const MOST_WAITING: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Neighbors {
    /// The puzzle that the last telling text suggests, and whether that was a whole scramble.
    above: Option<(Puzzle, bool)>,
    /// The label of the last text. Those under another label are no neighbors.
    label: Option<Label>,
    waiting: Vec<Found>,
}

impl Neighbors {
    /// Takes a text, and adds to `settled` those that wait no longer.
    pub(super) fn push(&mut self, mut found: Found, settled: &mut Vec<Found>) {
        if self.label != found.context.evidence.label {
            self.release(settled);
            (self.above, self.label) = (None, found.context.evidence.label.clone());
        }
        let told = found.shape.and_then(|shape| Some((shape.suggests()?, shape.is_scramble())));
        if let Some(told) = &told {
            self.waiting.iter_mut().for_each(|waiting| tell(waiting, told));
            self.release(settled);
        }
        self.above.iter().for_each(|above| tell(&mut found, above));
        let is_doubtful =
            self.above.is_none() && found.shape.as_ref().is_some_and(Shape::is_doubtful);
        self.above = told.or(self.above.take());
        self.waiting.push(found);
        if self.waiting.len() == 1 && !is_doubtful || self.waiting.len() > MOST_WAITING {
            self.release(settled);
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn release(&mut self, settled: &mut Vec<Found>) {
        settled.append(&mut self.waiting);
    }
}

fn tell(found: &mut Found, (puzzle, is_scramble): &(Puzzle, bool)) {
    let evidence = &mut found.context.evidence;
    evidence.neighbor.get_or_insert_with(|| puzzle.clone());
    evidence.is_scramble |= is_scramble;
}
