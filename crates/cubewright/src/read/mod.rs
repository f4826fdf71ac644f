//! Cubes as people type them: moves or stickers, in any symbols and any common layout.
//!
//! A [`Reader`] turns text into a [`Reading`], which is always a legal cube, or into an error. The
//! error for illegal stickers carries a [`Diagnosis`], with every fault and the likeliest repairs.
//! No sticker is ever changed unasked.
//!
//! ```
//! use cubewright::read::Reader;
//!
//! let reader = Reader::new();
//! let typed = reader.read("wwgwwgwwg ooooooooo ggyggyggy rrrrrrrrr wbbwbbwbb yybyybyyb")?;
//! assert_eq!(typed.stickers(), reader.read("R")?.stickers());
//! assert_eq!(typed.layout().unwrap().to_string(), "ULFRBD");
//!
//! let diagnosis = reader.check("wwgwwgwww rrrrrrrrr ggyggyggy yybyybyyb ooooooooo wbbwbbwbb")?;
//! assert_eq!(
//!     diagnosis.repairs()[0].description(),
//!     "The top sticker of the top-front-right corner is green, not white."
//! );
//! # Ok::<(), cubewright::read::ReadError>(())
//! ```

mod diagnosis;
mod error;
mod explain;
mod file;
mod fit;
mod layout;
mod listing;
mod palette;
mod partial;
mod reading;
mod repair;
#[cfg(test)]
mod tests;
mod text;
mod typed;
mod wording;

use std::sync::Arc;

pub use self::diagnosis::{Cause, Diagnosis, Finding, Repair};
pub use self::error::ReadError;
pub use self::file::{FileError, Record, Splitter, decode};
pub use self::layout::{Layout, UnknownLayout};
use self::listing::Listing;
pub use self::partial::Partial;
pub use self::reading::Reading;
use self::text::{FEWEST_STICKERS, clean, has_move_marks};
use self::typed::Typed;
pub use self::typed::diagnose;
use crate::cube::legality::{Naming, Survey};
use crate::cube::{Move, Sequence, Size, Stickers};
use crate::notation;
use crate::scheme::Scheme;

/// The most bytes of text in which stickers are looked for. A 7x7 in words takes about 3,000.
const LONGEST_STICKER_TEXT: usize = 32_768;

/// Turns text into cubes.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    size: Option<Size>,
    layout: Option<Layout>,
    scheme: Arc<Scheme>,
    moves_hint: Option<String>,
}

/// What a text turns out to be.
enum Content {
    Moves(Sequence),
    Stickers(Listing),
}

impl Reader {
    /// A reader that works out the size and the layout, and takes the Western scheme as usual.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Sets the size. Without one, stickers imply theirs and moves turn a 3x3.
    #[must_use]
    pub fn with_size(self, size: Option<Size>) -> Reader {
        Reader { size, ..self }
    }

    /// Sets the layout of stickers that neither have labels nor are drawn as a net.
    #[must_use]
    pub fn with_layout(self, layout: Option<Layout>) -> Reader {
        Reader { layout, ..self }
    }

    /// Sets the usual colours: those of a cube given without any, and the letters that name them.
    #[must_use]
    pub fn with_scheme(self, scheme: Scheme) -> Reader {
        Reader { scheme: Arc::new(scheme), ..self }
    }

    /// Sets a sentence, without its full stop, that tells the user how to have a text read as moves.
    /// It is added when the number of stickers is wrong.
    #[must_use]
    pub fn with_moves_hint(self, hint: &str) -> Reader {
        Reader { moves_hint: Some(hint.to_owned()), ..self }
    }

    /// Reads moves or stickers. Twenty or more bare symbols, with no prime, amount or bracket, are
    /// stickers. An empty text is no moves, and so a solved cube.
    pub fn read(&self, text: &str) -> Result<Reading, ReadError> {
        if let Some(reading) = self.read_facelets(text) {
            return Ok(reading);
        }
        match self.content(text)? {
            Content::Moves(moves) => Ok(self.turned(&moves)),
            Content::Stickers(listing) => Typed::new(self, listing).read(),
        }
    }

    /// Reads moves, and makes them on a solved cube.
    pub fn read_moves(&self, text: &str) -> Result<Reading, ReadError> {
        Ok(self.turned(&notation::parse(text, self.size_for_moves())?))
    }

    /// Reads stickers.
    pub fn read_stickers(&self, text: &str) -> Result<Reading, ReadError> {
        Typed::new(self, self.listing(text)?).read()
    }

    /// Reads like [`Reader::read`], but an illegal cube gets a diagnosis just as a legal one does.
    pub fn check(&self, text: &str) -> Result<Diagnosis, ReadError> {
        match self.read(text) {
            Ok(reading) => Ok(Diagnosis::from(&reading)),
            Err(ReadError::Illegal(diagnosis)) => Ok(*diagnosis),
            Err(error) => Err(error),
        }
    }

    /// Reads moves, or stickers of which any number are `?`. Nothing is filled in, and the cube need
    /// not be legal. Stickers are named after the centres if all six are given.
    pub fn read_partial(&self, text: &str) -> Result<Partial, ReadError> {
        match self.content(text)? {
            Content::Stickers(listing) => Typed::new(self, listing).partial(),
            Content::Moves(moves) => {
                let colors =
                    self.turned(&moves).stickers().colors().iter().copied().map(Some).collect();
                Ok(Partial::new(colors, Scheme::clone(&self.scheme)).expect("a cube has a size"))
            }
        }
    }

    /// The fast path: a legal facelet string whose letters need no renaming.
    fn read_facelets(&self, text: &str) -> Option<Reading> {
        let size =
            [Size::TWO, Size::THREE].into_iter().find(|size| size.stickers() == text.len())?;
        if self.size.is_some_and(|s| s != size) || self.layout.is_some_and(|l| l != Layout::URFDLB)
        {
            return None;
        }
        let stickers: Stickers = text.parse().ok()?;
        let survey = Survey::sound(size, stickers.colors())?;
        (survey.naming == Naming::IDENTITY && survey.is_legal())
            .then(|| Reading::new(stickers, self.scheme.clone(), Some(Layout::URFDLB)))
    }

    fn content(&self, text: &str) -> Result<Content, ReadError> {
        let moves = notation::parse(text, self.size_for_moves());
        let count = moves.as_ref().map_or(0, |moves| moves.len());
        if (1..FEWEST_STICKERS).contains(&count) {
            return Ok(Content::Moves(moves?));
        }
        let cleaned = clean(text);
        let has_marks = has_move_marks(&cleaned);
        if count > 0 && !has_marks && !cleaned.contains(['(', '[']) {
            return self.listing(text).map(Content::Stickers);
        }
        // Stickers come in brackets and quotes too, and then their numbers tell them from moves.
        let may_be_stickers = count == 0 || !has_marks;
        let is_stickers = |listing: &Listing| match has_marks {
            // A mark may be a slip, or part of a title. No scramble makes a move twice in a row.
            true => listing.resembles_cube() && text::repeats(&listing.symbols),
            false => listing.resembles_cube() || count == 0 && listing.is_long(),
        };
        match may_be_stickers.then(|| self.listing(text)) {
            Some(Ok(listing)) if is_stickers(&listing) => Ok(Content::Stickers(listing)),
            _ => Ok(Content::Moves(moves?)),
        }
    }

    fn listing(&self, text: &str) -> Result<Listing, ReadError> {
        if text.len() > LONGEST_STICKER_TEXT {
            return Err(ReadError::TooLong);
        }
        Ok(Listing::new(&clean(text), self.size))
    }

    fn size_for_moves(&self) -> Size {
        self.size.unwrap_or(Size::THREE)
    }

    fn turned(&self, moves: &[Move]) -> Reading {
        Reading::new(Stickers::solved(self.size_for_moves()), self.scheme.clone(), None)
            .after(moves)
    }
}
