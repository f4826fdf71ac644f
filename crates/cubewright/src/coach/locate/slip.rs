//! What people do in place of a planned move.

use crate::cube::{Face, Layers, Move, Size, rotations};
use crate::notation;

/// A departure from a plan, at the move with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slip {
    pub(super) at: usize,
    pub(super) kind: SlipKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SlipKind {
    /// Another amount, another face or another number of layers.
    Replaced(Move),
    Skipped,
    Repeated,
    /// The whole cube was turned so first, and the plan went on as if it had not been.
    Regripped(Move),
    /// A face was turned as well, after the planned move.
    Added(Move),
}

impl Slip {
    /// Every slip at one move of a plan, the commonest first.
    pub(super) fn all(plan: &[Move], at: usize, size: Size) -> impl Iterator<Item = Slip> {
        let planned = plan[at];
        let (side, layers, amount) = (planned.side(), planned.layers(), planned.amount().into());
        let amounts = (1..4).map(move |amount| Move::new(side, layers, amount));
        let faces = Face::ALL.map(|face| Move::new(face, layers, amount));
        let widths = match layers {
            Layers::Range(1, width) if size > Size::THREE => [width - 1, width + 1].to_vec(),
            _ => Vec::new(),
        };
        let widths =
            widths.into_iter().map(move |it| Move::new(side, Layers::Range(1, it), amount));
        let others = amounts.chain(faces).chain(widths);
        let others = others.filter(move |&other| other != planned && other.span(size).is_some());
        let grips =
            rotations().iter().filter(|it| it.len() == 1).map(|it| SlipKind::Regripped(it[0]));
        let kinds = others.map(SlipKind::Replaced).chain([SlipKind::Skipped, SlipKind::Repeated]);
        kinds.chain(grips).map(move |kind| Slip { at, kind })
    }

    /// Every stray quarter turn after one move of a plan. These are looked for only as the one slip.
    pub(super) fn strays(at: usize) -> impl Iterator<Item = Slip> {
        let turns = Face::ALL.into_iter().flat_map(|face| [1, -1].map(|it| Move::face(face, it)));
        turns.map(move |turn| Slip { at, kind: SlipKind::Added(turn) })
    }

    /// How many moves of the plan were made as planned before it.
    pub(super) fn followed(self) -> usize {
        self.at + usize::from(matches!(self.kind, SlipKind::Added(_)))
    }

    /// The moves that were made in place of the planned one.
    pub(super) fn moves(self, plan: &[Move]) -> impl Iterator<Item = Move> + use<> {
        let planned = plan[self.at];
        let made = match self.kind {
            SlipKind::Replaced(other) => [Some(other), None],
            SlipKind::Skipped => [None, None],
            SlipKind::Repeated => [Some(planned); 2],
            SlipKind::Regripped(rotation) => [Some(rotation), Some(planned)],
            SlipKind::Added(stray) => [Some(planned), Some(stray)],
        };
        made.into_iter().flatten()
    }

    /// A clause such as "at move 14 you turned the right face the wrong way".
    pub(super) fn in_words(self, plan: &[Move]) -> String {
        let (planned, number) = (plan[self.at], self.at + 1);
        let subject = notation::subject(planned);
        match self.kind {
            SlipKind::Skipped => format!("you left out move {number} ({planned})"),
            SlipKind::Repeated => format!("you made move {number} ({planned}) twice"),
            SlipKind::Regripped(rotation) => {
                format!("before move {number} you turned the whole cube in your hands ({rotation})")
            }
            SlipKind::Added(stray) => {
                let face = notation::subject(stray);
                format!("after move {number} you turned {face} ({stray}), which was not planned")
            }
            SlipKind::Replaced(made) if made == planned.inverse() => {
                format!("at move {number} you turned {subject} the wrong way")
            }
            SlipKind::Replaced(made) if notation::subject(made) != subject => {
                let other = notation::subject(made);
                format!("at move {number} you turned {other} in place of {subject}")
            }
            SlipKind::Replaced(made) if made.side() != planned.side() => {
                format!("at move {number} you turned {subject} another way ({made}, not {planned})")
            }
            SlipKind::Replaced(made) if made.amount() == 2 => {
                format!("at move {number} you turned {subject} too far, by half a turn")
            }
            SlipKind::Replaced(_) => {
                format!("at move {number} you turned {subject} a quarter turn, and not half a turn")
            }
        }
    }
}
