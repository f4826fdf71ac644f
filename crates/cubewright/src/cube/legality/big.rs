//! The laws of the wings and the moving centres of sizes 4 to 7.
//!
//! Each orbit of wings holds all 24 once, and each orbit of centres four of every colour. Any order
//! will do: what looks like a parity error is hidden by swapping two centres of one colour.

use super::seen::{Seen, faulty, misfits};
use super::{Fault, FaultKind, Naming, Sticker, tally};
use crate::cube::orbits::{CenterOrbit, Orbits, SLOTS, WingOrbit, wing_home};
use crate::cube::pieces::Piece;
use crate::cube::{Face, Size};

/// The centres of each colour in an orbit.
const SHARE: usize = SLOTS / 6;

/// How many wings are impossible or repeated, and how many centres are surplus.
pub(super) fn count_misfits<S: Sticker>(size: Size, stickers: &[S], naming: Naming) -> usize {
    let Orbits { wings, centers } = Orbits::of(size);
    let wings = wings.iter().map(|orbit| misfits(&seen(orbit, stickers, naming), wing));
    let counts = centers.iter().flat_map(|orbit| counts(orbit, stickers));
    wings.chain(counts.map(|count| count.saturating_sub(SHARE))).sum()
}

/// A fault for each impossible wing, each set of duplicates, and each colour of which an orbit has
/// too many centres.
pub(super) fn faults<S: Sticker>(size: Size, stickers: &[S], naming: Naming) -> Vec<Fault> {
    let Orbits { wings, centers } = Orbits::of(size);
    let wings =
        wings.iter().flat_map(|orbit| faulty(&seen(orbit, stickers, naming), &orbit.slots, wing));
    let centers = centers.iter().flat_map(|orbit| {
        let counts = counts(orbit, stickers);
        Face::ALL.into_iter().filter(move |color| counts[color.index()] > SHARE).map(|color| {
            let alike = orbit.slots.into_iter().filter(|&at| stickers[at].into() == Some(color));
            Fault { kind: FaultKind::Centers, stickers: alike.collect() }
        })
    });
    wings.chain(centers).collect()
}

fn counts<S: Sticker>(orbit: &CenterOrbit, stickers: &[S]) -> [usize; 6] {
    tally(&orbit.slots.map(|index| stickers[index]))
}

/// Each wing as the edge where it belongs, flipped if it is the second of that edge's twins.
fn seen<S: Sticker>(orbit: &WingOrbit, stickers: &[S], naming: Naming) -> [Seen; SLOTS] {
    orbit.slots.map(|slot| match slot.map(|index| stickers[index].into()) {
        [Some(first), Some(second)] => wing_home([naming.face(first), naming.face(second)])
            .map_or(Seen::Impossible, |home| {
                Seen::Piece(Piece::new(home as u8 / 2, home as u8 % 2))
            }),
        _ => Seen::Unknown,
    })
}

/// Which of the 24 wings this is.
fn wing(piece: Piece) -> usize {
    2 * piece.home() + usize::from(piece.orientation())
}
