//! Short lines that may add up to one cube.
//!
//! `R U F` is a scramble, and also a row of a net. So a line that is too short for a cube and has no
//! prime or amount waits in a run. Whenever the last lines have six colours equally often and make a
//! cube, they are cut off, whatever came before them: so a bad line costs only its own cube. The lines
//! that are left over go to [`leftovers`](super::leftovers).

use super::leftovers::{self, Cut, Leftovers, Waiting};
use super::lines::Line;
use crate::cube::Size;
use crate::read::form::line::{self, Shape};

/// The most symbols or lines in a run: a 7x7 with a caption on each row.
const LONGEST_RUN: usize = 800;

#[derive(Debug, Default)]
pub(super) struct Run {
    lines: Vec<Waiting>,
    symbols: usize,
    follows_blank: bool,
    leftovers: Leftovers,
    cuts: Vec<Cut>,
}

impl Run {
    pub(super) fn push(&mut self, Line { number, text }: Line) {
        let follows_blank = std::mem::take(&mut self.follows_blank);
        match Shape::of(text) {
            Shape::Blank => self.follows_blank = true,
            Shape::Whole(text) => {
                self.end();
                self.leftovers.beside(None);
                self.cuts.push(Cut::Alone(Line { number, text }));
            }
            Shape::Part(text, part) => {
                self.symbols += part.symbols;
                self.lines.push(Waiting { line: Line { number, text }, part, follows_blank });
                if let Some(start) = self.start_of_cube() {
                    self.cut_cube(start);
                }
                while self.symbols > LONGEST_RUN {
                    self.settle_start();
                }
            }
        }
    }

    /// Settles every line that is waiting.
    pub(super) fn end(&mut self) {
        while !self.is_empty() {
            self.settle_start();
        }
    }

    pub(super) fn take_cuts(&mut self) -> Vec<Cut> {
        std::mem::take(&mut self.cuts)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether the lines that are waiting may be all there is.
    pub(super) fn may_stand_alone(&self) -> bool {
        let promises_more = |waiting: &Waiting| line::promises_more(&waiting.line.text);
        !self.is_empty()
            && (!self.lines.iter().any(promises_more) || leftovers::misfit(&self.lines).is_some())
    }

    /// Where the cube starts that the last line completes, if there is one.
    fn start_of_cube(&self) -> Option<usize> {
        self.lines.last().filter(|last| !last.part.stickers.is_empty())?;
        let (mut tally, mut count) = (Vec::<(u32, usize)>::with_capacity(6), 0);
        for (start, waiting) in self.lines.iter().enumerate().rev() {
            count += waiting.part.stickers.len();
            for &color in waiting.part.stickers.iter().flatten() {
                match tally.iter().position(|&(seen, _)| seen == color) {
                    Some(place) => tally[place].1 += 1,
                    None if tally.len() < 6 => tally.push((color, 1)),
                    None => return None,
                }
            }
            let Some(size) = Size::with_stickers(count) else { continue };
            // A label on a line of its own belongs to the face below it.
            let has_label = start > 0 && self.lines[start - 1].part.is_label;
            let start = start - usize::from(has_label);
            if tally.iter().all(|&(_, times)| times <= size.area()) && self.is_cube(start, size) {
                return Some(start);
            }
        }
        None
    }

    /// Colours can add up by chance, but lines are not legal by chance. Only a cube of the usual shape
    /// that has no other before it is spared that test, so that one typed wrongly is answered at once.
    fn is_cube(&self, start: usize, size: Size) -> bool {
        let lines = &self.lines[start..];
        let width =
            lines.iter().map(|waiting| waiting.part.stickers.len()).find(|&width| width > 0);
        let is_usual = match size.get() {
            2 => lines.len() == 1,
            3 => width == Some(3) || width == Some(9),
            _ => width == Some(size.area()),
        };
        let is_first = start == 0 && !self.leftovers.has_neighbor();
        is_first && is_usual && !lines.iter().all(|waiting| waiting.part.is_scramble)
            || line::is_legal(&leftovers::join(lines).text)
    }

    fn cut_cube(&mut self, start: usize) {
        let cube = self.lines.split_off(start);
        let first = self.cuts.len();
        self.leftovers.beside(Some(&cube));
        self.symbols = self.lines.iter().map(|waiting| waiting.part.symbols).sum();
        self.end();
        if cube.len() > 1 {
            leftovers::mark_headings(&mut self.cuts[first..]);
        }
        self.leftovers.beside(Some(&cube));
        self.cuts.push(Cut::Joined(leftovers::join(&cube)));
    }

    fn settle_start(&mut self) {
        let settled = self.leftovers.settle_start(&self.lines, &mut self.cuts);
        self.symbols -= self.lines.drain(..settled).map(|w| w.part.symbols).sum::<usize>();
    }
}
