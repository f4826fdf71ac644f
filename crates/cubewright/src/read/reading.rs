//! A legal cube, and how it was read.

use std::sync::Arc;

use super::Layout;
use super::palette::Palette;
use crate::cube::legality::{Naming, Slots, Survey};
use crate::cube::slots::CORNERS;
use crate::cube::{Cube, Illegal, Move, Sequence, Size, Stickers};
use crate::notation::{Written, held_as_before};
use crate::scheme::Scheme;

/// A legal cube, as it is held, and how it was read.
#[derive(Clone, Debug, Eq)]
pub struct Reading {
    stickers: Stickers,
    scheme: Arc<Scheme>,
    layout: Option<Layout>,
    notes: Vec<String>,
    moves: Sequence,
    /// The moves that were made on the inverse. As many of the first moves undo them.
    on_inverse: Sequence,
}

impl PartialEq for Reading {
    /// Different moves that make one cube make one reading.
    fn eq(&self, other: &Reading) -> bool {
        (&self.stickers, &self.scheme, self.layout, &self.notes)
            == (&other.stickers, &other.scheme, other.layout, &other.notes)
    }
}

impl Reading {
    /// A reading again from its stickers, colors and moves, for a caller that has kept only those.
    pub fn restored(
        stickers: Stickers,
        scheme: Scheme,
        moves: Sequence,
    ) -> Result<Reading, Illegal> {
        stickers.validate()?;
        Ok(Reading { moves, ..Reading::new(stickers, Arc::new(scheme), None) })
    }

    /// Stickers that keep their names.
    pub(super) fn new(stickers: Stickers, scheme: Arc<Scheme>, layout: Option<Layout>) -> Reading {
        let (notes, moves, on_inverse) = Default::default();
        Reading { stickers, scheme, layout, notes, moves, on_inverse }
    }

    /// A solved cube after a text's moves. Those on the inverse are undone before all the others, which
    /// leaves whatever they reached on the inverse reached on the cube itself.
    pub(super) fn of_moves(size: Size, scheme: Arc<Scheme>, written: &Written) -> Reading {
        let moves: Sequence =
            written.premoves(size).iter().chain(&written.moves).copied().collect();
        let mut start = Reading::new(Stickers::solved(size), scheme, None);
        start.stickers.apply(&moves);
        Reading { moves, on_inverse: written.on_inverse.clone().into(), ..start }
    }

    /// This cube after the moves of another reading, or `None` if they cannot be made on its inverse.
    pub(super) fn followed_by(mut self, later: Reading) -> Option<Reading> {
        let (premoves, moves) = later.moves.split_at(later.on_inverse.len());
        if !premoves.is_empty() {
            let solved = Stickers::solved(self.stickers.size());
            let premoves = &held_as_before(premoves, &self.moves, solved.size());
            self.stickers = if solved.after(&self.moves) == self.stickers {
                self.moves = premoves.iter().chain(&self.moves).copied().collect();
                self.on_inverse.extend(later.on_inverse.iter().copied());
                solved.after(&self.moves)
            } else {
                let first = Cube::try_from(&solved.after(premoves)).ok()?;
                (first * Cube::try_from(&self.stickers).ok()?).stickers()
            };
        }
        Some(self.after(moves).with_notes(later.notes))
    }

    /// Typed stickers, renamed after the faces where they belong.
    pub(super) fn renamed(typed: &Stickers, palette: &Palette, layout: Layout) -> Reading {
        let naming = naming(typed);
        let scheme = Arc::new(palette.scheme(naming));
        Reading::new(naming.rename(typed), scheme, Some(layout))
    }

    pub(crate) fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Reading {
        self.notes.extend(notes);
        self
    }

    /// The cube. After moves, each letter is the face where that sticker started. Typed stickers are
    /// named after the centres; on an even size, after the corners.
    pub fn stickers(&self) -> &Stickers {
        &self.stickers
    }

    /// The colours in which to draw and describe the stickers: the user's own, if they gave any.
    pub fn scheme(&self) -> &Scheme {
        &self.scheme
    }

    /// The layout in which the stickers were read, or `None` for moves.
    pub fn layout(&self) -> Option<Layout> {
        self.layout
    }

    /// What was worked out: a size, a spelling or a layout, blanks that were filled in, or a repair.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The moves that were read, which are none for stickers.
    pub fn moves(&self) -> &Sequence {
        &self.moves
    }

    /// The moves as a solution has them: those on the inverse are undone last, and not first.
    pub fn sequence(&self) -> Sequence {
        let undone = self.on_inverse.inverse();
        self.moves[undone.len()..].iter().chain(&undone).copied().collect()
    }

    /// This cube after some moves.
    #[must_use]
    pub(crate) fn after(mut self, moves: &[Move]) -> Reading {
        self.stickers.apply(moves);
        self.moves = self.moves.iter().chain(moves).copied().collect();
        self
    }
}

/// The names for typed stickers, legal or not. Centres decide. On an even size the typed names stay
/// if they suit the corners, and otherwise the bottom-back-left corner is taken to be at home.
pub(super) fn naming(typed: &Stickers) -> Naming {
    const ANCHOR: usize = 7;
    let size = typed.size();
    if size.get() % 2 == 1 {
        return Naming::by_centers(size, typed.colors()).unwrap_or(Naming::IDENTITY);
    }
    let scheme = Survey::likeliest(size, typed.colors()).naming;
    if scheme.keeps_scheme() {
        return Naming::IDENTITY;
    }
    let anchor = Slots::of(size).corners[ANCHOR].map(|index| typed[index]);
    let is_home = |hold: &Naming| anchor.map(|color| hold.face(color)) == CORNERS[ANCHOR];
    scheme.holds().find(is_home).unwrap_or(scheme)
}
