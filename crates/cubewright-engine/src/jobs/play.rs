//! Moves and patterns.

use std::collections::HashSet;

use cubewright::cube::{Face, Layers, Move, Sequence, Size, Stickers};
use cubewright::notation::Dialect;
use cubewright::read::{ReadError, Reader};
use cubewright::scheme::Scheme;
use cubewright::{notation, patterns};
use serde::{Deserialize, Serialize};

use super::{Context, Request};
use crate::Error;

/// The most moves in one text. The page keeps, draws and saves every one.
const MOST_MOVES: usize = 10_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListMoves {
    #[serde(default)]
    size: Size,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MoveList {
    moves: Vec<MoveEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MoveEntry {
    name: String,
    words: String,
    inverse: String,
    /// The layers that turn are `first` to `last`, counted from 1 at this face.
    face: Face,
    first: usize,
    last: usize,
    /// Quarter turns clockwise, from 1 to 3.
    amount: u8,
}

impl Request for ListMoves {
    type Answer = MoveList;

    /// Every move of a size. Of those with the same effect, the one that people would write is first.
    fn answer(self, _: &Context) -> Result<MoveList, Error> {
        let depth = self.size.get() as u8;
        let ranges =
            (1..=depth).flat_map(|last| (1..=last).map(move |first| Layers::Range(first, last)));
        let mut moves = Vec::new();
        for layers in [Layers::All, Layers::Slice].into_iter().chain(ranges) {
            // A slice or a rotation is listed once, from the face that its letter follows.
            for face in Face::ALL.into_iter().filter(|&it| Move::new(it, layers, 1).side() == it) {
                let steps = (1..=3).map(|amount| Move::new(face, layers, amount));
                moves.extend(steps.filter_map(|step| MoveEntry::new(step, self.size)));
            }
        }
        Ok(MoveList { moves })
    }
}

impl MoveEntry {
    fn new(step: Move, size: Size) -> Option<MoveEntry> {
        let (first, last) = step.span(size)?.into_inner();
        Some(MoveEntry {
            name: step.to_string(),
            words: notation::in_words(step),
            inverse: step.inverse().to_string(),
            face: step.side(),
            first,
            last,
            amount: step.amount(),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Parse {
    text: String,
    #[serde(default)]
    size: Size,
    #[cfg_attr(test, ts(optional))]
    notation: Option<Dialect>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Parsed {
    moves: Sequence,
}

impl Request for Parse {
    type Answer = Parsed;

    fn answer(self, _: &Context) -> Result<Parsed, Error> {
        Ok(Parsed { moves: read(&self.text, self.size, self.notation)? })
    }
}

/// The moves of a text in SiGN.
pub(super) fn sequence(text: &str, size: Size) -> Result<Sequence, Error> {
    read(text, size, Some(Dialect::Sign))
}

/// The moves of a text. A mistake has its span in UTF-16, as browsers count.
fn read(text: &str, size: Size, notation: Option<Dialect>) -> Result<Sequence, Error> {
    let reading = Reader::new().with_size(Some(size)).with_notation(notation).read_moves(text);
    let moves = reading.map(|reading| reading.sequence()).map_err(|error| match error {
        ReadError::Moves(error) => {
            let span = [error.span().start, error.span().end];
            let span = span.map(|at| text[..at].encode_utf16().count());
            Error::new(error.kind(), error.reason()).with_span(span)
        }
        error => super::enter::refusal(&error, &Scheme::default()),
    })?;
    if moves.len() > MOST_MOVES {
        let message =
            format!("that is {} moves, and the app takes {MOST_MOVES} at once", moves.len());
        return Err(Error::new("too-long", message));
    }
    Ok(moves)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListPatterns {
    #[serde(default)]
    size: Size,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PatternList {
    patterns: Vec<Pattern>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pattern {
    name: String,
    moves: Sequence,
    facelets: Stickers,
}

impl Request for ListPatterns {
    type Answer = PatternList;

    /// The patterns that this size shows.
    fn answer(self, _: &Context) -> Result<PatternList, Error> {
        let (size, mut seen) = (self.size, HashSet::new());
        let shown = patterns::all().iter().filter(|pattern| pattern.algorithm().is_none());
        let entries = shown.filter(|pattern| pattern.shows_on(size)).map(|pattern| Pattern {
            name: pattern.name().to_owned(),
            moves: pattern.moves().clone(),
            facelets: pattern.stickers(size),
        });
        let is_new = |it: &Pattern| !it.facelets.is_solved() && seen.insert(it.facelets.clone());
        Ok(PatternList { patterns: entries.filter(is_new).collect() })
    }
}
