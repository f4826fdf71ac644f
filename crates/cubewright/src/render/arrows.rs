//! Where the pieces of the last layer belong, judged by the layers below.

use crate::cube::slots::{CORNERS, EDGES, stickers_of};
use crate::cube::{Face, Stickers};

/// The colour that a face has once the last layer is solved, if the layers below are.
pub(super) fn goal(stickers: &Stickers, face: Face) -> Face {
    let size = stickers.size().get();
    // The centre, or on an even size the sticker below and right of the middle.
    let middle = |face| stickers.face(face)[size / 2 * size + size / 2];
    if face == Face::U { middle(Face::D).opposite() } else { middle(face) }
}

/// For each misplaced corner and middle edge of the top layer that belongs in it: the index of its
/// sticker on the top face, and of the one where it belongs.
pub(super) fn journeys(stickers: &Stickers) -> Vec<(usize, usize)> {
    let mut journeys = among(stickers, &CORNERS);
    if stickers.size().get() % 2 == 1 {
        journeys.extend(among(stickers, &EDGES));
    }
    journeys
}

fn among<const SIDES: usize>(stickers: &Stickers, slots: &[[Face; SIDES]]) -> Vec<(usize, usize)> {
    let on_top = || slots.iter().filter(|slot| slot[0] == Face::U);
    let journey = |&slot: &[Face; SIDES]| {
        let from = stickers_of(stickers.size(), slot);
        let colors = from.map(|index| stickers[index]);
        let fits =
            |home: &&[Face; SIDES]| home.iter().all(|&f| colors.contains(&goal(stickers, f)));
        let home = *on_top().find(fits)?;
        (home != slot).then(|| (from[0], stickers_of(stickers.size(), home)[0]))
    };
    on_top().filter_map(journey).collect()
}
