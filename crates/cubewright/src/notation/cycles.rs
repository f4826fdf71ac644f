//! The pieces that a sequence moves, as cycles.
//!
//! As in blindfold solving, a cycle follows one sticker, and a place is named from the face that
//! shows it: in `UFR → RDF`, the top sticker of one corner lands on the right side of the next. On
//! big cubes, small letters add the inner layers that hold the piece, as in `UFr` and `Uf3r`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cube::geometry::Place;
use crate::cube::{Face, Size};

/// The order in which faces appear in a name.
const NAMING: [Face; 6] = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];

/// A piece with three stickers, two or one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PieceKind {
    /// Three stickers.
    Corner,
    /// Two stickers.
    Edge,
    /// One sticker.
    Center,
}

/// How a piece has turned when it comes back to its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Twist {
    /// A corner, by a third of a turn.
    Clockwise,
    /// A corner, the other way.
    Counterclockwise,
    /// An edge.
    Flipped,
}

/// Pieces that take each other's places, or one that turns in its own.
/// It prints as `UF → UR → UB` or `UFR twisted clockwise`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cycle {
    /// What the pieces are.
    pub kind: PieceKind,
    /// The places. The piece in each goes to the next, and the last to the first.
    pub pieces: Vec<String>,
    /// How a piece has turned after going all the way round.
    pub twist: Option<Twist>,
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.pieces.join(" → "))?;
        f.write_str(match self.twist {
            None => "",
            Some(Twist::Clockwise) => " twisted clockwise",
            Some(Twist::Counterclockwise) => " twisted anticlockwise",
            Some(Twist::Flipped) => " flipped",
        })
    }
}

/// The cycles that can be seen, corners first, given the place to which each sticker goes.
pub(super) fn of(destinations: &[usize], size: Size) -> Vec<Cycle> {
    let mut starts: Vec<Place> = Place::all(size).collect();
    let rank = |face| NAMING.iter().position(|&named| named == face);
    starts.sort_by_cached_key(|&place| (Reverse(sides(place, size).count()), rank(place.face())));
    let mut visited = HashSet::new();
    let cycle_from = |start: Place| {
        let mut places = Vec::new();
        let mut place = start;
        while visited.insert(place.position) {
            places.push(place);
            place = Place::of(size, destinations[place.index(size)]);
        }
        describe(&places, place, size)
    };
    starts.into_iter().filter_map(cycle_from).collect()
}

/// The cycle in which a sticker visits `places` and comes back to the first piece at `end`.
fn describe(places: &[Place], end: Place, size: Size) -> Option<Cycle> {
    let start = *places.first()?;
    let kind = match sides(start, size).count() {
        3 => PieceKind::Corner,
        2 => PieceKind::Edge,
        _ => PieceKind::Center,
    };
    let twist = (end != start).then(|| match end.normal.cross(start.normal).dot(start.position) {
        _ if kind == PieceKind::Edge => Twist::Flipped,
        1.. => Twist::Clockwise,
        _ => Twist::Counterclockwise,
    });
    let is_unseen = match kind {
        PieceKind::Center => places.iter().all(|place| place.face() == start.face()),
        _ => places.len() == 1 && twist.is_none(),
    };
    let pieces = places.iter().map(|&place| name(place, size));
    (!is_unseen).then(|| Cycle { kind, pieces: pieces.collect(), twist })
}

/// The faces on which the piece at this place has stickers.
fn sides(place: Place, size: Size) -> impl Iterator<Item = Face> {
    NAMING.into_iter().filter(move |&face| place.layer(size, face) == 1)
}

fn name(place: Place, size: Size) -> String {
    let mut name = place.face().to_string();
    name.extend(sides(place, size).filter(|&face| face != place.face()).map(Face::letter));
    for face in NAMING {
        let layer = place.layer(size, face);
        if (2..=size.get() / 2).contains(&layer) {
            name.extend((layer > 2).then(|| layer.to_string()));
            name.push(face.letter().to_ascii_lowercase());
        }
    }
    name
}
