//! Phrases about pieces, places and patterns, in the user's colors.
//!
//! Each phrase is read off a position, so what it says is true of the cube.

use super::course::Unit;
use super::methods::View;
use super::position::{Colors, Position};
use crate::cube::{Face, Size};
use crate::scheme::Scheme;
use crate::solve::goal::Slot;

/// The sides, in the order in which they come round.
const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];

/// More pieces than this are quicker to see on the cube than to read about.
const MOST_NAMED: usize = 3;

/// A scheme, and the color of the first layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Words<'a> {
    pub(super) scheme: &'a Scheme,
    pub(super) first: Face,
    pub(super) last: Face,
}

impl Words<'_> {
    pub(super) fn color(&self, color: Face) -> &str {
        self.scheme[color].name()
    }

    /// A method's text with its colors filled in.
    pub(super) fn fill(&self, text: &str) -> String {
        text.replace("{first}", self.color(self.first)).replace("{last}", self.color(self.last))
    }

    /// A piece's colors, with that of the first or the last layer leading.
    pub(super) fn ordered(&self, piece: &Colors) -> Vec<Face> {
        let mut colors = piece.0.clone();
        colors.sort_by_key(|&color| color != self.first && color != self.last);
        colors
    }

    /// "white-green"
    pub(super) fn hyphenated(&self, piece: &Colors) -> String {
        self.ordered(piece).iter().map(|&color| self.color(color)).collect::<Vec<_>>().join("-")
    }

    /// "white-green edge"
    pub(super) fn name(&self, piece: &Colors) -> String {
        format!("{} {}", self.hyphenated(piece), if piece.0.len() == 3 { "corner" } else { "edge" })
    }

    /// "the white-green edge and the white-red edge"
    pub(super) fn names(&self, pieces: &[Colors]) -> String {
        list(pieces.iter().map(|piece| format!("the {}", self.name(piece))))
    }

    /// The names of a few pieces, or for more "4 edges and 1 corner".
    pub(super) fn names_or_count(&self, pieces: &[Colors]) -> String {
        if pieces.len() <= MOST_NAMED {
            return self.names(pieces);
        }
        let corners = pieces.iter().filter(|piece| piece.0.len() == 3).count();
        let kinds = [(pieces.len() - corners, "edge"), (corners, "corner")].into_iter();
        list(kinds.filter(|&(count, _)| count > 0).map(|(count, kind)| counted(count, kind)))
    }

    /// "the top-left, with white facing up"
    pub(super) fn whereabouts(&self, position: &Position, piece: &Colors) -> String {
        let (slot, color) = (position.slot_of(piece), self.ordered(piece)[0]);
        let face = position.facing(slot, color).expect("a piece shows its own colours");
        format!("the {}, with {} facing {}", place(slot), self.color(color), direction(face))
    }

    /// "the white-green edge is at the top-left, with white facing up", and so on for each piece.
    pub(super) fn places(&self, position: &Position, pieces: &[Colors]) -> String {
        let clause =
            |piece| format!("the {} is at {}", self.name(piece), self.whereabouts(position, piece));
        pieces.iter().map(clause).collect::<Vec<_>>().join(if pieces.len() == 2 {
            ", and "
        } else {
            "; "
        })
    }

    /// What fixes the way that the cube is held, to follow "with".
    pub(super) fn hold(&self, position: &Position) -> String {
        let (first, front) = (self.color(self.first), self.color(position.color(Face::F)));
        if position.size != Size::TWO {
            return format!("the {first} centre on the bottom and the {front} centre facing you");
        }
        let piece = position.landmark();
        format!("the {} at {}", self.name(&piece), self.whereabouts(position, &piece))
    }

    /// What a learner sees who looks at the cube in this way.
    pub(super) fn view(
        &self,
        view: View,
        position: &Position,
        unit: &Unit,
        pieces: &[Colors],
    ) -> String {
        match view {
            View::Pieces => self.places(position, pieces),
            View::Shape => self.top_color(position, unit, &[Face::U]),
            View::TopColor => self.top_color(position, unit, &[&[Face::U], &SIDES[..]].concat()),
            View::Matches => matches(position, unit),
            View::Sides => SIDES.map(|side| self.top_row(position, side)).join("; "),
        }
    }

    /// "yellow faces up on the edges at the top-back and top-left"
    fn top_color(&self, position: &Position, unit: &Unit, faces: &[Face]) -> String {
        let clause = |&face: &Face| {
            let shows = |&slot: &Slot| position.facing(slot, self.last) == Some(face);
            let slots: Vec<Slot> = unit.slots().filter(shows).collect();
            match (slots.is_empty(), face) {
                (true, Face::U) => Some(format!("faces up on no {}", kind(unit))),
                (true, _) => None,
                _ => Some(format!("faces {} at the {}", direction(face), places(&slots))),
            }
        };
        let clauses: Vec<String> = faces.iter().filter_map(clause).collect();
        format!("{} {}", self.color(self.last), clauses.join("; it "))
    }

    /// "the front reads red, blue, red (headlights)", from left to right for someone facing it.
    fn top_row(&self, position: &Position, side: Face) -> String {
        let mut row: Vec<Slot> = Slot::all()
            .filter(|slot| slot.faces().contains(&Face::U) && slot.faces().contains(&side))
            .collect();
        row.sort_by_key(|slot| slot.sticker(Size::THREE, side));
        let on_side = |&slot: &Slot| position.shown(slot).find(|&(face, _)| face == side);
        let colors: Vec<&str> = row.iter().filter_map(on_side).map(|s| self.color(s.1)).collect();
        let feature = match (colors[0] == colors[2], colors[0] == colors[1]) {
            (true, true) => " (a bar)",
            (true, false) => " (headlights)",
            _ => "",
        };
        format!("the {} reads {}{feature}", side.name(), colors.join(", "))
    }
}

/// "the edges at the top-back and top-right are in place"
fn matches(position: &Position, unit: &Unit) -> String {
    let met = unit.targets.iter().filter(|target| target.condition.is_met(&position.cube));
    let slots: Vec<Slot> = met.map(|target| target.slots[0]).collect();
    match slots.len() {
        0 => format!("no top {} is in its place", kind(unit)),
        1 => format!("only the {} at the {} is in its place", kind(unit), places(&slots)),
        _ => format!("the {}s at the {} are in their places", kind(unit), places(&slots)),
    }
}

/// What a stage calls each of its targets.
pub(super) fn kind(unit: &Unit) -> &'static str {
    let corners = unit.slots().filter(|slot| slot.is_corner()).count();
    match corners {
        0 => "edge",
        _ if corners == unit.slots().count() => "corner",
        _ if unit.is_piecewise() => "pair",
        _ => "piece",
    }
}

/// "top-front-right"
pub(super) fn place(slot: Slot) -> String {
    let order = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];
    let faces = order.into_iter().filter(|face| slot.faces().contains(face));
    faces.map(Face::name).collect::<Vec<_>>().join("-")
}

fn places(slots: &[Slot]) -> String {
    list(slots.iter().copied().map(place))
}

/// The word that follows "facing".
fn direction(face: Face) -> &'static str {
    match face {
        Face::U => "up",
        Face::D => "down",
        Face::F => "you",
        Face::B => "away",
        _ => face.name(),
    }
}

/// "a, b and c"
pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Some text with a capital at its start.
pub(super) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Sentences with a space between each two. Empty ones are left out.
pub(super) fn sentences(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// "1 move" or "2 moves"
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
