//! What the stickers of one slot show, and which slots of an orbit cannot be right.

use std::array;
use std::sync::LazyLock;

use super::naming::Sticker;
use super::{Fault, FaultKind, Naming};
use crate::cube::Face;
use crate::cube::pieces::Piece;
use crate::cube::slots::{CORNERS, EDGES, identify};

/// How often each colour appears.
pub(crate) fn tally<S: Sticker>(stickers: &[S]) -> [usize; 6] {
    let mut counts = [0; 6];
    for color in stickers.iter().filter_map(|&sticker| sticker.into()) {
        counts[color.index()] += 1;
    }
    counts
}

/// What the stickers of one slot show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    Piece(Piece),
    Impossible,
    /// One of the stickers is blank.
    Unknown,
}

impl Seen {
    /// Looks at a corner or an edge.
    pub(crate) fn at<S: Sticker>(slot: &[usize], stickers: &[S], naming: Naming) -> Seen {
        static CORNER_CODES: LazyLock<Vec<Seen>> = LazyLock::new(|| by_code(&CORNERS));
        static EDGE_CODES: LazyLock<Vec<Seen>> = LazyLock::new(|| by_code(&EDGES));
        let mut code = 0;
        for &index in slot {
            let Some(color) = stickers[index].into() else { return Seen::Unknown };
            code = 6 * code + naming.face(color).index();
        }
        if slot.len() == 3 { CORNER_CODES[code] } else { EDGE_CODES[code] }
    }

    pub(crate) fn piece(self) -> Option<Piece> {
        match self {
            Seen::Piece(piece) => Some(piece),
            _ => None,
        }
    }
}

/// What each run of colours shows, indexed by the colours as the digits of a number in base six.
fn by_code<const SIDES: usize>(pieces: &[[Face; SIDES]]) -> Vec<Seen> {
    let weight = |side: usize| 6_usize.pow((SIDES - 1 - side) as u32);
    let seen = |code: usize| {
        let shown = array::from_fn(|side| Face::ALL[code / weight(side) % 6]);
        identify(pieces, shown)
            .map_or(Seen::Impossible, |(home, turn)| Seen::Piece(Piece::new(home, turn)))
    };
    (0..6 * weight(0)).map(seen).collect()
}

/// `identity` numbers the pieces of the orbit.
pub(super) fn misfits(seen: &[Seen], identity: impl Fn(Piece) -> usize) -> usize {
    let (mut known, mut homes) = (0, 0_u32);
    for &slot in seen {
        known += usize::from(slot != Seen::Unknown);
        homes |= slot.piece().map_or(0, |piece| 1 << identity(piece));
    }
    known - homes.count_ones() as usize
}

pub(super) fn faulty<const SIDES: usize>(
    seen: &[Seen],
    slots: &[[usize; SIDES]],
    identity: impl Fn(Piece) -> usize,
) -> Vec<Fault> {
    let slots = || seen.iter().zip(slots);
    let impossible = slots()
        .filter(|(seen, _)| **seen == Seen::Impossible)
        .map(|(_, slot)| Fault { kind: FaultKind::ImpossiblePiece, stickers: slot.to_vec() });
    let duplicates = (0..seen.len()).filter_map(|home| {
        let alike = slots().filter(|(seen, _)| seen.piece().map(&identity) == Some(home));
        let stickers: Vec<usize> = alike.flat_map(|(_, slot)| *slot).collect();
        (stickers.len() > SIDES).then_some(Fault { kind: FaultKind::DuplicatePiece, stickers })
    });
    impossible.chain(duplicates).collect()
}
