//! Moves, scrambles and patterns.

use std::collections::HashSet;

use cubewright::cube::{Face, Layers, Move, Sequence, Size};
use cubewright::solve::scramble::Scrambler;
use cubewright::{notation, patterns};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Answer, fields};
use crate::refusal::Refusal;

/// The most moves in one text. The page keeps, draws and saves every one.
const MOST_MOVES: usize = 10_000;

#[derive(Deserialize)]
pub(super) struct OfSize {
    #[serde(default = "fields::three", deserialize_with = "fields::size")]
    size: Size,
}

/// Every move of a size. Of those with the same effect, the one that people would write is first.
pub(super) fn moves(OfSize { size }: OfSize) -> Answer {
    let depth = size.get() as u8;
    let ranges =
        (1..=depth).flat_map(|last| (1..=last).map(move |first| Layers::Range(first, last)));
    let mut moves = Vec::new();
    for layers in [Layers::All, Layers::Slice].into_iter().chain(ranges) {
        // A slice or a rotation is listed once, from the face that its letter follows.
        for face in Face::ALL.into_iter().filter(|&face| Move::new(face, layers, 1).side() == face)
        {
            moves.extend((1..=3).filter_map(|amount| entry(Move::new(face, layers, amount), size)));
        }
    }
    Ok(json!({ "moves": moves }))
}

fn entry(step: Move, size: Size) -> Option<Value> {
    let span = step.span(size)?;
    Some(json!({
        "name": step,
        "words": notation::in_words(step),
        "inverse": step.inverse(),
        "face": step.side(),
        "first": span.start(),
        "last": span.end(),
        "amount": step.amount(),
    }))
}

#[derive(Deserialize)]
pub(super) struct Parse {
    text: String,
    #[serde(default = "fields::three", deserialize_with = "fields::size")]
    size: Size,
}

pub(super) fn parse(Parse { text, size }: Parse) -> Answer {
    Ok(json!({ "moves": sequence(&text, size)? }))
}

/// The moves of a text that turn something. A mistake has its span in UTF-16, as browsers count.
pub(super) fn sequence(text: &str, size: Size) -> Result<Sequence, Refusal> {
    let moves = notation::parse(text, size).map_err(|error| {
        let span =
            [error.span().start, error.span().end].map(|at| text[..at].encode_utf16().count());
        Refusal::new("notation", error.reason()).with_detail("span", json!(span))
    })?;
    if moves.len() > MOST_MOVES {
        let message =
            format!("that is {} moves, and the app takes {MOST_MOVES} at once", moves.len());
        return Err(Refusal::new("too-long", message));
    }
    Ok(moves.into_iter().filter(|step| step.amount() != 0).collect())
}

pub(super) fn scramble(OfSize { size }: OfSize) -> Answer {
    Ok(json!(Scrambler::unseeded(size).next()))
}

/// The patterns that look different on this size. A 2x2 has no slices, so it skips those moves.
pub(super) fn patterns(OfSize { size }: OfSize) -> Answer {
    let mut seen = HashSet::new();
    let shown = patterns::all().iter().filter(|pattern| pattern.algorithm().is_none());
    let entries = shown.filter_map(|pattern| {
        let stickers = pattern.stickers(size);
        let moves: Sequence =
            pattern.moves().iter().copied().filter(|step| step.span(size).is_some()).collect();
        let entry = json!({ "name": pattern.name(), "moves": moves, "facelets": stickers });
        (!stickers.is_solved() && seen.insert(stickers)).then_some(entry)
    });
    Ok(json!({ "patterns": entries.collect::<Vec<_>>() }))
}
