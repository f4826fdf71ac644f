//! The one place that decides whether text is moves or stickers.
//!
//! [`Form`] decides it for the whole text of one cube. [`line`] decides what a line of a file can be,
//! before the lines around it are known.

pub(crate) mod line;

use super::link::Link;
use super::listing::Listing;
use super::pieces;
use super::text::{self, FEWEST_STICKERS};
use super::{LONGEST_STICKER_TEXT, ReadError};
use crate::cube::Size;
use crate::notation::{self, ParseError, Spelling, Written};

/// What the text of one cube turns out to be.
pub(super) enum Form {
    Link(Link),
    Moves(Written),
    Stickers(Listing),
}

impl Form {
    pub(super) fn of(text: &str, size: Option<Size>) -> Result<Form, ReadError> {
        let moves = moves(text, size);
        let count = moves.as_ref().map_or(0, |written| written.tokens.len());
        let is_other_puzzle = moves.as_ref().is_err_and(|error| error.other_puzzle().is_some());
        if is_other_puzzle || (1..FEWEST_STICKERS).contains(&count) {
            return Ok(Form::Moves(moves?));
        }
        if let Some(link) = Link::find(text) {
            return link.map(Form::Link).map_err(ReadError::Link);
        }
        let cleaned = text::clean(text);
        let has_marks = text::has_move_marks(&cleaned);
        let is_grouped = cleaned.contains(['(', '[']) && !notation::is_list(text);
        if count > 0 && !has_marks && !is_grouped {
            return stickers(text, size).map(Form::Stickers);
        }
        // Stickers come in brackets and quotes too, and then their numbers tell them from moves.
        let may_be_stickers = count == 0 || !has_marks;
        let is_stickers = |listing: &Listing| match has_marks {
            // A mark may be a slip, or part of a title. No scramble makes a move twice in a row.
            true => listing.resembles_cube() && text::repeats(&listing.symbols),
            false => listing.resembles_cube() || count == 0 && listing.is_long(),
        };
        match may_be_stickers.then(|| stickers(text, size)) {
            Some(Ok(listing)) if is_stickers(&listing) => Ok(Form::Stickers(listing)),
            Some(Err(error @ ReadError::Pieces(_))) => Err(error),
            _ => Ok(Form::Moves(moves?)),
        }
    }
}

/// A text as moves in SiGN, for this size or else for any.
pub(super) fn moves(text: &str, size: Option<Size>) -> Result<Written, ParseError> {
    size.map_or_else(|| notation::survey(text), |it| notation::parse_as(text, it, Spelling::SIGN))
}

/// The stickers of a text that lists them, or that lists the pieces.
pub(super) fn stickers(text: &str, size: Option<Size>) -> Result<Listing, ReadError> {
    if text.len() > LONGEST_STICKER_TEXT {
        return Err(ReadError::TooLong);
    }
    let cleaned = text::clean(text);
    let faces = pieces::labelled_faces(&cleaned).transpose().map_err(ReadError::Pieces)?;
    Ok(Listing::new(&faces.unwrap_or(cleaned), size))
}
