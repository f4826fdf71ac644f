//! Short lines that may add up to one cube.
//!
//! `R U F` is a scramble, and also a row of a net. So a line that is too short for a cube and has no
//! prime or amount waits in a run. When the run has six colours equally often, it is a cube. When it
//! ends first, its start is a cube with a slip if it comes close, and otherwise separate lines.

use std::collections::{HashSet, VecDeque};

use super::lines::Line;
use super::prose::{is_moves, is_prose};
use crate::cube::Size;
use crate::read::Reader;
use crate::read::listing::Listing;
use crate::read::text::{self, FEWEST_STICKERS};

/// The most symbols on a line that is part of a cube: a face of a 7x7, and a label.
const LONGEST_PART: usize = 52;

/// The most symbols in a run: a 7x7 with a caption on each row.
const LONGEST_RUN: usize = 800;

/// Lines whose part is settled.
#[derive(Debug)]
pub(super) enum Cut {
    Alone(Line),
    Joined(Line),
    /// Words directly above a cube of several lines.
    Heading(Line),
}

#[derive(Debug)]
struct Part {
    line: Line,
    symbols: usize,
    /// Whether it reads as moves that someone might write: none is made twice in a row.
    is_scramble: bool,
    follows_blank: bool,
    /// How far the run up to here is from a cube, if it comes close.
    misfit: Option<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Run {
    parts: Vec<Part>,
    /// The symbols in all the parts, and how many of those parts are not scrambles.
    symbols: usize,
    non_scrambles: usize,
    follows_blank: bool,
    cuts: VecDeque<Cut>,
}

impl Run {
    pub(super) fn push(&mut self, line: Line) {
        let follows_blank = std::mem::take(&mut self.follows_blank);
        if self.is_empty() && is_plainly_whole(&line.text) {
            return self.cuts.push_back(Cut::Alone(line));
        }
        if text::is_blank(&line.text) && !is_bad_line(&line.text) || is_numbered_comment(&line.text)
        {
            self.follows_blank = true;
            return;
        }
        let cleaned = text::clean(&line.text);
        let symbols = text::count_symbols(&cleaned);
        let is_whole = text::has_move_marks(&cleaned) || symbols > LONGEST_PART || symbols == 0;
        if is_whole && !cleaned.contains('│') {
            self.end();
            let text = if line.text.contains('#') { cleaned } else { line.text };
            return self.cuts.push_back(Cut::Alone(Line { text, ..line }));
        }
        let is_scramble =
            symbols < FEWEST_STICKERS && is_moves(&cleaned) && !text::repeats(&folded(&cleaned));
        let line = Line { text: cleaned, ..line };
        self.add(Part { line, symbols, is_scramble, follows_blank, misfit: None });
        while self.symbols > LONGEST_RUN {
            self.settle_start();
        }
    }

    /// Settles every line that is waiting.
    pub(super) fn end(&mut self) {
        while !self.is_empty() {
            self.settle_start();
        }
    }

    pub(super) fn next_cut(&mut self) -> Option<Cut> {
        self.cuts.pop_front()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// Whether the lines that are waiting may be all there is. A face of a 3x3 in one word, or a
    /// label, is surely not.
    pub(super) fn may_stand_alone(&self) -> bool {
        let promises_more = |part: &Part| match text::words(&part.line.text)[..] {
            [word] if part.symbols == Size::THREE.area() => kinds(word.text) <= 6,
            [first, ..] => first.ends_caption && text::face_named(first.text).is_some(),
            [] => false,
        };
        let comes_close = self.parts.last().is_some_and(|part| part.misfit.is_some());
        !self.is_empty() && (comes_close || !self.parts.iter().any(promises_more))
    }

    fn add(&mut self, part: Part) {
        self.symbols += part.symbols;
        self.non_scrambles += usize::from(!part.is_scramble);
        self.parts.push(part);
        let misfit = self.misfit();
        self.parts.last_mut().expect("one was pushed").misfit = misfit;
        if misfit == Some(0) {
            self.cut_cube(self.parts.len());
        }
    }

    /// How far the whole run is from a cube, if it comes close.
    fn misfit(&self) -> Option<usize> {
        // Lines that could all be scrambles are a cube only if it is legal, which is never chance.
        if self.non_scrambles == 0 {
            let is_legal = || Reader::new().read_stickers(&join(&self.parts).text).is_ok();
            let adds_up = |labels| Size::all().any(|size| size.stickers() + labels == self.symbols);
            return ((adds_up(0) || adds_up(6)) && is_legal()).then_some(0);
        }
        let listing = (self.symbols >= FEWEST_STICKERS).then(|| listing(&self.parts))?;
        let lacks_labels = !listing.labels.is_empty() && listing.labels.len() < 6;
        (listing.resembles_cube() && !lacks_labels).then_some(listing.misfit)
    }

    /// Cuts at least one line off the start of the run, and starts again with the rest.
    fn settle_start(&mut self) {
        let close =
            self.parts.iter().zip(1..).filter_map(|(part, length)| Some((part.misfit?, length)));
        if let Some((_, length)) = close.min() {
            return self.cut_cube(length);
        }
        let mut parts = self.take_parts();
        let is_scramble = parts[0].is_scramble;
        let mut symbols = 0;
        let alike = parts.iter().take_while(|part| {
            let is_new_block = part.follows_blank && symbols >= FEWEST_STICKERS;
            symbols += part.symbols;
            part.is_scramble == is_scramble && !is_new_block
        });
        // A net may start with rows that could be scrambles, but none is taller than 28 rows.
        let length =
            if is_scramble { alike.count().saturating_sub(28).max(1) } else { alike.count() };
        let rest = parts.split_off(length);
        if !is_scramble && is_broken_cube(&parts) {
            self.cuts.push_back(Cut::Joined(join(&parts)));
        } else {
            self.cuts.extend(parts.into_iter().map(|part| Cut::Alone(part.line)));
        }
        rest.into_iter().for_each(|part| self.add(part));
    }

    /// Cuts off the first lines as a cube, less those at its start that it does not need.
    fn cut_cube(&mut self, length: usize) {
        let mut parts = self.take_parts();
        let rest = parts.split_off(length);
        let badness = |parts: &[Part]| {
            let listing = listing(parts);
            (listing.misfit, listing.labelled_layout().is_none())
        };
        let mut start = 0;
        while start + 1 < length && badness(&parts[start + 1..]) <= badness(&parts[start..]) {
            start += 1;
        }
        let cube = join(&parts[start..]);
        for Part { line, .. } in parts.drain(..start) {
            let is_heading = length - start > 1 && is_prose(&line);
            self.cuts.push_back(if is_heading { Cut::Heading(line) } else { Cut::Alone(line) });
        }
        self.cuts.push_back(Cut::Joined(cube));
        rest.into_iter().for_each(|part| self.add(part));
    }

    fn take_parts(&mut self) -> Vec<Part> {
        (self.symbols, self.non_scrambles) = (0, 0);
        std::mem::take(&mut self.parts)
    }
}

/// The fast path: a facelet string, or a plain scramble with a prime or a half turn.
fn is_plainly_whole(line: &str) -> bool {
    let bytes = line.as_bytes();
    let is_mark = |pair: &[u8]| b"URFDLB".contains(&pair[0]) && b"'2".contains(&pair[1]);
    if bytes.iter().all(u8::is_ascii_alphabetic) {
        return Size::with_stickers(bytes.len()).is_some();
    }
    bytes.iter().all(|byte| b"URFDLBw'2 ".contains(byte))
        && bytes[0] != b'\''
        && bytes.windows(2).any(is_mark)
}

/// Whether a line without symbols is more than spaces, a comment, a rule or brackets.
fn is_bad_line(line: &str) -> bool {
    text::clean(line)
        .contains(|character: char| character.is_control() && !character.is_whitespace())
}

/// `#1 R U` is a numbered scramble, `#00ff00` a sticker, and `#1 is hard` a comment.
fn is_numbered_comment(line: &str) -> bool {
    line.trim_start()
        .strip_prefix('#')
        .is_some_and(|rest| !text::starts_shade(rest) && !is_moves(line))
}

/// The symbols of a text, in capitals.
fn folded(text: &str) -> Vec<String> {
    text::words(text)
        .iter()
        .flat_map(|word| text::symbols(word.text))
        .map(str::to_uppercase)
        .collect()
}

/// How many different symbols there are.
fn kinds(text: &str) -> usize {
    HashSet::<String>::from_iter(folded(text)).len()
}

/// Whether lines that do not add up to a cube were still meant as one.
fn is_broken_cube(parts: &[Part]) -> bool {
    let listing = listing(parts);
    let are_short = parts.iter().all(|part| part.symbols < FEWEST_STICKERS);
    !listing.labels.is_empty() || are_short && listing.is_long() && kinds(&join(parts).text) <= 7
}

fn join(parts: &[Part]) -> Line {
    let texts: Vec<&str> = parts.iter().map(|part| &*part.line.text).collect();
    Line { number: parts[0].line.number, text: texts.join("\n") }
}

fn listing(parts: &[Part]) -> Listing {
    Listing::new(&join(parts).text, None)
}
