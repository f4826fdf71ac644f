//! Short lines in which counting colours found no cube.
//!
//! Their start is a cube in a rarer spelling, or with a slip, if it comes close to one. Otherwise
//! they are a broken cube, a stray part of one, or separate lines.

use std::collections::HashMap;

use super::lines::Line;
use crate::cube::Size;
use crate::read::form::line::{self, FEWEST_STICKERS, Part};

/// The most lines in a cube whose stickers are not plain symbols: a heading and 54 words.
const TALLEST: usize = 60;

/// A net may start with rows that could be scrambles, but none is taller than this.
const TALLEST_NET: usize = 28;

/// After so many searches in vain the lines are no cubes, and ever fewer starts are tried.
const PATIENCE: usize = 32;

/// A line that waits.
#[derive(Debug)]
pub(super) struct Waiting {
    pub(super) line: Line,
    pub(super) part: Part,
    pub(super) follows_blank: bool,
}

/// Lines whose part is settled.
#[derive(Debug)]
pub(super) enum Cut {
    Alone(Line),
    Joined(Line),
    /// Words directly above a cube of several lines.
    Heading(Line),
    /// The number of a line that is a face or a row too many.
    Stray(usize),
}

#[derive(Debug, Default)]
pub(super) struct Leftovers {
    /// How many stickers are on a line of the cube next to these lines.
    width: Option<usize>,
    misses: usize,
}

impl Leftovers {
    /// Tells of the cube next to the lines that are settled next, or that no such cube is.
    pub(super) fn beside(&mut self, cube: Option<&[Waiting]>) {
        let last = cube.filter(|cube| cube.len() > 1).and_then(<[Waiting]>::last);
        self.width = last.map(|last| last.part.stickers.len());
        self.misses = 0;
    }

    pub(super) fn has_neighbor(&self) -> bool {
        self.width.is_some()
    }

    /// Cuts some lines off the start, at least one, and says how many.
    pub(super) fn settle_start(&mut self, lines: &[Waiting], cuts: &mut Vec<Cut>) -> usize {
        if let Some(length) = self.closest(lines) {
            self.beside(Some(&lines[..length]));
            self.cut_cube(&lines[..length], cuts);
            return length;
        }
        let (is_scramble, mut symbols) = (lines[0].part.is_scramble, 0);
        let alike = lines.iter().take_while(|waiting| {
            let is_new_block = waiting.follows_blank && symbols >= FEWEST_STICKERS;
            symbols += waiting.part.symbols;
            let is_face = !is_scramble && self.is_stray(waiting);
            (waiting.part.is_scramble == is_scramble || is_face) && !is_new_block
        });
        let length = alike.count();
        let length = if is_scramble { length.saturating_sub(TALLEST_NET).max(1) } else { length };
        let block = &lines[..length];
        let are_short = block.iter().all(|waiting| waiting.part.symbols < FEWEST_STICKERS);
        if !is_scramble && line::is_broken_cube(&join(block).text, are_short) {
            self.width = block.last().map(|last| last.part.stickers.len());
            cuts.push(Cut::Joined(join(block)));
        } else {
            cuts.extend(block.iter().map(|waiting| self.alone(waiting)));
        }
        length
    }

    /// Cuts some lines as a cube, less those at its start that it does not need.
    fn cut_cube(&self, lines: &[Waiting], cuts: &mut Vec<Cut>) {
        let badness = |start: usize| line::badness(&join(&lines[start..]).text);
        let start = (1..lines.len()).take_while(|&next| badness(next) <= badness(next - 1)).count();
        let first = cuts.len();
        cuts.extend(lines[..start].iter().map(|waiting| self.alone(waiting)));
        if lines.len() - start > 1 {
            mark_headings(&mut cuts[first..]);
        }
        cuts.push(Cut::Joined(join(&lines[start..])));
    }

    fn alone(&self, waiting: &Waiting) -> Cut {
        match self.is_stray(waiting) {
            true => Cut::Stray(waiting.line.number),
            false => Cut::Alone(waiting.line.clone()),
        }
    }

    /// Whether a line is like those of the cube next to it. On its own it might be read as moves.
    fn is_stray(&self, Waiting { line, part, .. }: &Waiting) -> bool {
        let is_spaced_scramble = part.is_scramble && line.text.trim().contains(' ');
        part.stickers.len() > 1
            && self.width == Some(part.stickers.len())
            && !is_spaced_scramble
            && !line::is_prose(&line.text)
    }

    /// How many of the first lines come closest to a cube, if any come close.
    fn closest(&mut self, lines: &[Waiting]) -> Option<usize> {
        self.misses += 1;
        if self.misses > PATIENCE && !self.misses.is_power_of_two() {
            return None;
        }
        let (mut symbols, mut tally, mut close) = (0, HashMap::new(), Vec::new());
        for (waiting, length) in lines.iter().zip(1..) {
            symbols += waiting.part.symbols;
            for color in waiting.part.stickers.iter().flatten() {
                *tally.entry(color).or_insert(0_usize) += 1;
            }
            // Counting is far cheaper than listing, and is enough where there are only stickers.
            let is_near = |size: Size| {
                let gaps = tally.values().map(|count| count.abs_diff(size.area()));
                let is_exact = symbols == size.stickers() && tally.len() <= 6;
                is_exact
                    || (6..=8).contains(&tally.len()) && gaps.sum::<usize>() <= 2 + size.area() / 4
            };
            let may_be_spelt_out = length <= TALLEST && (symbols > length || tally.len() > 6);
            let is_worth_listing = tally.len() >= 4
                && symbols >= FEWEST_STICKERS
                && (may_be_spelt_out || Size::all().any(is_near));
            match is_worth_listing.then(|| misfit(&lines[..length])).flatten() {
                Some(0) => return Some(length),
                misfit => close.extend(misfit.map(|misfit| (misfit, length))),
            }
        }
        close.into_iter().min().map(|(_, length)| length)
    }
}

/// How far some lines are from a cube, if they come close.
pub(super) fn misfit(lines: &[Waiting]) -> Option<usize> {
    if lines.iter().any(|waiting| !waiting.part.is_scramble) {
        return line::misfit(&join(lines).text);
    }
    // Lines that could all be scrambles are a cube only if it is legal, with its six labels.
    let symbols: usize = lines.iter().map(|waiting| waiting.part.symbols).sum();
    let adds_up = Size::with_stickers(symbols.saturating_sub(6)).is_some();
    (adds_up && line::is_legal(&join(lines).text)).then_some(0)
}

/// Takes the words at the end of some cuts as the heading of the cube that follows.
pub(super) fn mark_headings(cuts: &mut [Cut]) {
    for cut in cuts.iter_mut().rev() {
        match cut {
            Cut::Alone(line) if line::is_prose(&line.text) => *cut = Cut::Heading(line.clone()),
            Cut::Joined(_) => break,
            _ => {}
        }
    }
}

pub(super) fn join(lines: &[Waiting]) -> Line {
    let texts: Vec<&str> = lines.iter().map(|waiting| &*waiting.line.text).collect();
    Line { number: lines[0].line.number, text: texts.join("\n") }
}
