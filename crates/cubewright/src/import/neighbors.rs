//! What the scrambles of a file say about each other.
//!
//! Nine turns of R, U and F may be for a 2x2 or a 3x3, but not among other scrambles for the 2x2. So
//! each text is given those above it, and the first waits for the one below. Only a reader that is in
//! doubt looks at them.

use super::record::Found;
use crate::read::evidence::{Label, Nearby, Neighbor};

#[derive(Debug, Default)]
pub(super) struct Neighbors {
    above: Nearby,
    /// The label of the last text. Those under another label are no neighbors.
    label: Option<Label>,
    first: Option<Found>,
}

impl Neighbors {
    /// Takes a text, and adds to `settled` those that wait no longer.
    pub(super) fn push(&mut self, mut found: Found, settled: &mut Vec<Found>) {
        let evidence = &mut found.context.evidence;
        if self.label != evidence.label {
            self.release(settled);
            (self.above, self.label) = (Nearby::default(), evidence.label.clone());
        }
        let text = found.text.as_deref().ok().filter(|text| text.contains(' ')).map(Neighbor::new);
        if let Some(first) = &mut self.first {
            first.context.evidence.neighbors[0].clone_from(&text);
        }
        self.release(settled);
        (evidence.neighbors, evidence.own) = (self.above.clone(), text.clone());
        let is_first = text.is_some() && self.above[0].is_none();
        if text.is_some() {
            self.above.rotate_right(1);
            self.above[0] = text;
        }
        if is_first { self.first = Some(found) } else { settled.push(found) }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.first.is_some()
    }

    pub(super) fn release(&mut self, settled: &mut Vec<Found>) {
        settled.extend(self.first.take());
    }
}
