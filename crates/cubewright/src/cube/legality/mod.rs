//! The step from unchecked stickers to a legal cube.
//!
//! Three questions are asked in turn. Which colour belongs on which face (a [`Naming`])? Is every
//! piece a real one, and there just once (a [`Survey`])? And do the pieces obey the three [`Laws`]
//! that no turn can break?

mod big;
mod naming;
mod seen;
mod survey;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::Serialize;

pub(crate) use self::naming::{Naming, Sticker, center, centers};
pub(crate) use self::seen::{Seen, tally};
pub(crate) use self::survey::{Laws, Slots, Survey};
use super::{Cube, Face, Size, Stickers};

/// The ways in which stickers can fail to be a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FaultKind {
    /// There are too many stickers, or too few.
    StickerCount,
    /// A colour appears too often, or too seldom.
    ColorCount,
    /// The fixed centres are alike or do not suit the other pieces, or a big cube has too many
    /// centres of one kind and colour.
    Centers,
    /// No piece has these colours in this order.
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
    /// A short, stable name for the kind of error, as it appears in JSON.
    pub fn kind(&self) -> &'static str {
        "illegal-cube"
    }

    /// Every fault. There is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }
}

impl FaultKind {
    /// The fault in a few words, without its place.
    pub(crate) fn summary(self) -> &'static str {
        match self {
            FaultKind::StickerCount => "the cube has the wrong number of stickers",
            FaultKind::ColorCount => "the colours do not add up",
            FaultKind::Centers => "the centres do not suit the other pieces",
            FaultKind::ImpossiblePiece => "a piece has impossible colours",
            FaultKind::DuplicatePiece => "a piece appears twice",
            FaultKind::Twist => "a corner is twisted",
            FaultKind::Flip => "an edge is flipped",
            FaultKind::Parity => "two pieces are swapped",
        }
    }
}

impl Fault {
    fn anywhere(kind: FaultKind) -> Fault {
        Fault { kind, stickers: Vec::new() }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.faults[0].kind.summary())
    }
}

impl Stickers {
    /// Checks that turning can solve this cube, in any colour scheme and held any way.
    pub fn validate(&self) -> Result<(), Illegal> {
        let faults = faults(self.size(), self.colors());
        if faults.is_empty() { Ok(()) } else { Err(Illegal { faults }) }
    }
}

impl TryFrom<&Stickers> for Cube {
    type Error = Illegal;

    /// Validates a 3x3, held any way: its centres decide which colour belongs to which face.
    fn try_from(stickers: &Stickers) -> Result<Cube, Illegal> {
        legal_pieces(Size::THREE, stickers)
    }
}

/// The pieces of a legal cube of this size. A 2x2 counts as having its edges at home.
pub(crate) fn legal_pieces(size: Size, stickers: &Stickers) -> Result<Cube, Illegal> {
    if stickers.size() != size {
        return Err(Illegal { faults: vec![Fault::anywhere(FaultKind::StickerCount)] });
    }
    Survey::sound(size, stickers.colors())
        .and_then(|survey| survey.cube())
        .ok_or_else(|| Illegal { faults: faults(size, stickers.colors()) })
}

/// Every fault that shows on a cube, some of whose stickers may be blank.
pub(crate) fn faults<S: Sticker>(size: Size, stickers: &[S]) -> Vec<Fault> {
    let mut faults = Vec::new();
    if tally(stickers).iter().any(|&count| count > size.area()) {
        faults.push(Fault::anywhere(FaultKind::ColorCount));
    }
    let survey = Survey::likeliest(size, stickers);
    let misplaced = misplaced_centers(size, stickers, survey.naming);
    if !misplaced.is_empty() {
        faults.push(Fault { kind: FaultKind::Centers, stickers: misplaced });
    }
    faults.extend(survey.faulty_pieces());
    faults.extend(big::faults(size, stickers, survey.naming));
    faults.extend(survey.laws().into_iter().flat_map(Laws::broken).map(Fault::anywhere));
    faults
}

/// The indices of the centres whose colour belongs on another face.
fn misplaced_centers<S: Sticker>(size: Size, stickers: &[S], naming: Naming) -> Vec<usize> {
    let shown = Face::ALL.into_iter().zip(centers(size, stickers));
    shown
        .filter(|&(face, color)| color.is_some_and(|color| naming.face(color) != face))
        .map(|(face, _)| center(size, face))
        .collect()
}
