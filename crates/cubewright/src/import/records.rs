//! Makes records of the texts that the formats find, and gives each what the file says about it.
//!
//! A text passes its title or heading, then the [`Steps`], which may join it to others, and then the
//! [`Neighbors`].

use std::collections::VecDeque;

use super::lines::Line;
use super::neighbors::Neighbors;
use super::record::Found;
use super::steps::Steps;
use super::{Context, Record, joined};
use crate::read::evidence::{Label, Source};
use crate::read::puzzle::Puzzle;

/// The most lines that may come before the first cube and still be a title.
const LONGEST_TITLE: usize = 100;

#[derive(Debug, Default)]
pub(super) struct Records {
    /// Lines that are a title if a cube follows, and bad lines if none does.
    title: Vec<Line>,
    /// The puzzle that the last title, heading or comment has named.
    heading: Option<Label>,
    has_begun: bool,
    keeps_lines_apart: bool,
    steps: Steps,
    neighbors: Neighbors,
    /// Room for what the steps give out, and for what the neighbors do.
    whole: Vec<Found>,
    settled: Vec<Found>,
    ready: VecDeque<(Record, Context)>,
}

impl Records {
    pub(super) fn without_steps() -> Records {
        Records { keeps_lines_apart: true, ..Records::default() }
    }

    /// Whether there has been a cube, so that no title or header can follow.
    pub(super) fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub(super) fn has_title(&self) -> bool {
        !self.title.is_empty()
    }

    /// Whether some text is held back, and whether that may be the middle of a solve.
    pub(super) fn waiting(&self) -> Option<bool> {
        self.steps.waiting().or(self.neighbors.is_waiting().then_some(false))
    }

    pub(super) fn next(&mut self) -> Option<(Record, Context)> {
        self.ready.pop_front()
    }

    pub(super) fn push_verbatim(&mut self, Line { number, text }: Line) {
        self.ready.push_back((Record::Text(number, text), Context::default()));
    }

    pub(super) fn push_title(&mut self, line: Line) {
        self.note_puzzle(&line.text);
        self.title.push(line);
        if self.title.len() > LONGEST_TITLE {
            self.release_title();
        }
    }

    /// Takes a line that names the puzzle of those below it.
    pub(super) fn push_heading(&mut self, line: Line) {
        if !self.has_begun {
            return self.push_title(line);
        }
        self.finish();
        self.note_puzzle(&line.text);
    }

    pub(super) fn push_comment(&mut self, comment: &str) {
        self.note_puzzle(comment);
        self.with_steps(|steps, settled| steps.comment(comment, settled));
    }

    fn note_puzzle(&mut self, words: &str) {
        if let Some(puzzle) = Puzzle::in_title(words) {
            self.heading = Some(Label::new(puzzle, Source::Heading));
        }
    }

    /// Takes the title for bad lines, as no cube has followed it.
    pub(super) fn release_title(&mut self) {
        for Line { number, text } in std::mem::take(&mut self.title) {
            self.push(Found::text(number, text));
        }
    }

    pub(super) fn drop_title(&mut self) {
        self.title.clear();
    }

    /// Takes a plain line, which may be a step of a solve.
    pub(super) fn push_line(&mut self, Line { number, text }: Line) {
        if self.keeps_lines_apart || joined::scrambles(&text).is_some() {
            return self.push(Found::text(number, text));
        }
        let found = self.begin(Found::text(number, text));
        self.with_steps(|steps, settled| steps.push(found, settled));
    }

    /// Takes a text that stands alone, or is several scrambles.
    pub(super) fn push(&mut self, found: Found) {
        let found = self.begin(found);
        let texts = found.text.as_deref().ok().and_then(joined::scrambles);
        let part = |text: &str| Found { text: Ok(text.to_owned()), ..found.clone() };
        let parts = texts.map(|texts| Vec::from_iter(texts.into_iter().map(part)));
        self.with_steps(|steps, settled| {
            steps.end(settled);
            settled.extend(parts.unwrap_or_else(|| vec![found]));
        });
    }

    /// Ends the title, and puts a text under the last heading.
    fn begin(&mut self, mut found: Found) -> Found {
        if let (Some(first), Some(last)) = (self.title.first(), self.title.last()) {
            self.ready.push_back((Record::Title(first.number..=last.number), Context::default()));
            self.title.clear();
        }
        self.has_begun = true;
        let label = &mut found.context.evidence.label;
        *label = label.take().or_else(|| self.heading.clone());
        found
    }

    /// Gives out all that is held, although the lines that follow may still belong with it.
    pub(super) fn pause(&mut self) {
        self.with_steps(Steps::pause);
        self.neighbors.release(&mut self.settled);
        self.ready.extend(self.settled.drain(..).map(Found::into_record));
    }

    /// Gives out all that is held, at the end of a file or of a section.
    pub(super) fn finish(&mut self) {
        self.with_steps(Steps::end);
        self.pause();
    }

    fn with_steps(&mut self, work: impl FnOnce(&mut Steps, &mut Vec<Found>)) {
        work(&mut self.steps, &mut self.whole);
        self.whole.drain(..).for_each(|found| self.neighbors.push(found, &mut self.settled));
        self.ready.extend(self.settled.drain(..).map(Found::into_record));
    }
}
