//! The step from unchecked stickers to a legal cube.

use std::fmt;

use serde::Serialize;

use super::pieces::{Piece, is_odd, total_orientation};
use super::slots::{CORNER_STICKERS, CORNERS, EDGE_STICKERS, EDGES, identify};
use super::{Cube, Face, Size, Stickers};

/// The ways in which stickers can fail to be a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FaultKind {
    /// There are too many stickers, or too few.
    StickerCount,
    /// A color appears too often, or too seldom.
    ColorCount,
    /// The centers are alike, or do not suit the other pieces.
    Centers,
    /// No piece has these colors in this order.
    ImpossiblePiece,
    /// A piece appears more than once.
    DuplicatePiece,
    /// A corner is twisted in place.
    Twist,
    /// An edge is flipped in place.
    Flip,
    /// Two pieces are swapped.
    Parity,
}

/// One reason why some stickers are not a legal cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    kind: FaultKind,
    stickers: Vec<usize>,
}

impl Fault {
    /// What is wrong.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The indices of the stickers at fault. There are none if the fault has no one place.
    pub fn stickers(&self) -> &[usize] {
        &self.stickers
    }
}

/// Stickers that no turning of a solved cube can give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Illegal {
    faults: Vec<Fault>,
}

impl Illegal {
    /// Every fault. There is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.faults[0].kind {
            FaultKind::StickerCount => "the cube has the wrong number of stickers",
            FaultKind::ColorCount => "a color appears the wrong number of times",
            FaultKind::Centers => "the centers are wrong",
            FaultKind::ImpossiblePiece => "a piece has impossible colors",
            FaultKind::DuplicatePiece => "a piece appears twice",
            FaultKind::Twist => "a corner is twisted",
            FaultKind::Flip => "an edge is flipped",
            FaultKind::Parity => "two pieces are swapped",
        })
    }
}

impl TryFrom<&Stickers> for Cube {
    type Error = Illegal;

    /// Validates a 3x3, held any way: its centers decide which color belongs to which face.
    fn try_from(stickers: &Stickers) -> Result<Cube, Illegal> {
        let only = |kind| Illegal { faults: vec![Fault { kind, stickers: Vec::new() }] };
        if stickers.size() != Size::THREE {
            return Err(only(FaultKind::StickerCount));
        }
        let stickers = stickers.by_centers().ok_or_else(|| only(FaultKind::Centers))?;
        let mut faults = Vec::new();
        let corners = read_pieces(&stickers, &CORNERS, &CORNER_STICKERS, &mut faults);
        let edges = read_pieces(&stickers, &EDGES, &EDGE_STICKERS, &mut faults);
        if faults.is_empty() {
            let laws = [
                (FaultKind::Twist, total_orientation(&corners, 3) == 0),
                (FaultKind::Flip, total_orientation(&edges, 2) == 0),
                (FaultKind::Parity, is_odd(&corners) == is_odd(&edges)),
            ];
            let broken = laws.into_iter().filter(|(_, holds)| !holds);
            faults.extend(broken.map(|(kind, _)| Fault { kind, stickers: Vec::new() }));
        }
        if faults.is_empty() { Ok(Cube { corners, edges }) } else { Err(Illegal { faults }) }
    }
}

fn read_pieces<const SIDES: usize, const N: usize>(
    stickers: &Stickers,
    colors: &[[Face; SIDES]; N],
    slots: &[[usize; SIDES]; N],
    faults: &mut Vec<Fault>,
) -> [Piece; N] {
    let mut seen = [false; N];
    slots.map(|slot| {
        let mut report = |kind| faults.push(Fault { kind, stickers: slot.to_vec() });
        let Some((home, orientation)) = identify(colors, slot.map(|index| stickers[index])) else {
            report(FaultKind::ImpossiblePiece);
            return Piece(0);
        };
        if std::mem::replace(&mut seen[usize::from(home)], true) {
            report(FaultKind::DuplicatePiece);
        }
        Piece::new(home, orientation)
    })
}
