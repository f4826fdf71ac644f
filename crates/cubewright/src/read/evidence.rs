//! What is known of a text besides its moves: the names that it and its file give to the puzzle.

use std::sync::{Arc, OnceLock};

use super::puzzle::Puzzle;
use super::shape::Shape;
use super::weigh::Cost;
use crate::cube::Size;
use crate::notation::stages::Stage;
use crate::notation::{self, Written};

/// What a file, or the way in which a text was given, says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evidence {
    pub(crate) label: Option<Label>,
    pub(crate) neighbors: Nearby,
    /// The text itself, as those next to it have it.
    pub(crate) own: Option<Arc<Neighbor>>,
    /// Whether it stands among scrambles, and so is no algorithm or handful of turns.
    pub(crate) is_scramble: bool,
    /// Whether its lines are known to be one sequence.
    pub(crate) is_joined: bool,
}

/// The texts next to one in its file, the nearest first.
pub(crate) type Nearby = [Option<Arc<Neighbor>>; 3];

/// A text in a file. Its shape is worked out once, by its own reader or by that of a text next to it.
#[derive(Debug, Eq)]
pub(crate) struct Neighbor {
    text: Box<str>,
    shape: OnceLock<Option<Shape>>,
}

impl PartialEq for Neighbor {
    fn eq(&self, other: &Neighbor) -> bool {
        self.text == other.text
    }
}

impl Neighbor {
    pub(crate) fn new(text: &str) -> Arc<Neighbor> {
        Arc::new(Neighbor { text: text.into(), shape: OnceLock::new() })
    }

    /// Takes the shape of a text that was read with no size given, if it is this one.
    pub(super) fn learn(&self, text: &str, shape: Shape) {
        if *self.text == *text {
            self.shape.get_or_init(|| Some(shape));
        }
    }

    fn shape(&self) -> Option<Shape> {
        *self.shape.get_or_init(|| Some(Shape::of(&notation::survey(&self.text).ok()?)))
    }
}

impl Evidence {
    /// The puzzle that the nearest telling neighbor is for, and whether that is a whole scramble.
    pub(super) fn neighbor(&self) -> Option<(Puzzle, bool)> {
        self.neighbors.iter().flatten().find_map(|neighbor| {
            let shape = neighbor.shape()?;
            Some((shape.suggests()?, shape.is_scramble()))
        })
    }
}

/// A name for the puzzle, and where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) puzzle: Puzzle,
    pub(crate) source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// The cube's own row or object, under a name such as `size` or `puzzle`.
    Record,
    /// A title, a heading or a comment.
    Heading,
    /// The size that the user has in front of them.
    Usual,
    /// A timer's session or a like group, which may have been used for other puzzles before.
    Session,
    Neighbor,
    /// Words that could well mean something else.
    Hint,
}

impl Label {
    pub(crate) fn new(puzzle: Puzzle, source: Source) -> Label {
        let is_unknown = matches!(puzzle, Puzzle::Unknown(_));
        Label { puzzle, source: if is_unknown { Source::Hint } else { source } }
    }

    /// How far it lowers the cost of its puzzle. A scramble's shape is worth 12, so it outranks a
    /// session, ties with a heading, and yields to its own record.
    pub(super) fn weight(&self) -> Cost {
        match self.source {
            Source::Record => 20,
            Source::Heading => 12,
            Source::Usual => 10,
            Source::Session => 8,
            Source::Neighbor => 6,
            Source::Hint => 4,
        }
    }

    /// The puzzle that a text's own comments and names speak of. In a solve, only a comment on a line
    /// of its own or on the scramble counts, since "3x3" may be a stage there.
    pub(super) fn in_remarks(text: &str, written: &Written) -> Option<Label> {
        let named = written.remarks.iter().filter_map(|remark| {
            let words = text[remark.span.clone()].trim_start_matches(['/', '*', '#', ' ']);
            let puzzle = match remark.line {
                None => Puzzle::in_title(words)?,
                Some(0) => Puzzle::leading(words)?,
                Some(_) => return None,
            };
            let is_block = puzzle == Puzzle::Cube(Size::TWO)
                && remark.line.is_some()
                && Stage::leads(words)
                && written.tokens.iter().any(|token| !token.is_pocket_turn());
            match (is_block, written.line_ends.len()) {
                (true, 1) => Some(Label::new(puzzle, Source::Hint)),
                (_, 2..) if remark.line.is_some() && Stage::leads(words) => None,
                _ => Some(Label::new(puzzle, Source::Heading)),
            }
        });
        // A big cube's solve may go on under the heading "3x3".
        named.max_by_key(|label| label.puzzle.size())
    }
}
