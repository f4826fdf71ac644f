//! Names for pieces, stickers and lists, as a beginner would say them.

use std::fmt::Display;

use super::palette::Palette;
use crate::cube::legality::{Slots, Sticker};
use crate::cube::orbits::{Orbits, WINGS, wing_end};
use crate::cube::{Face, Size};

/// The most stickers that a sentence names one by one.
pub(super) const MOST_NAMED: usize = 4;

/// "a", "a and b", or "a, b and c".
pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// "one sticker" or "3 stickers".
pub(super) fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("one {noun}") } else { format!("{count} {noun}s") }
}

/// The text with a capital at its start.
pub(super) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// The face that a sticker is on.
pub(super) fn side(size: Size, index: usize) -> Face {
    Face::ALL[index / size.area()]
}

/// Where a sticker is on its face, counted from 1.
pub(super) fn row_and_column(size: Size, index: usize) -> (usize, usize) {
    (index % size.area() / size.get() + 1, index % size.get() + 1)
}

/// What to call the edges that a 3x3 has, on a cube of this size.
pub(super) fn edge_kind(size: Size) -> &'static str {
    if size > Size::THREE { "middle edge" } else { "edge" }
}

/// "corner", "edge" or "middle edge".
pub(super) fn piece_kind(size: Size, slot: &[usize]) -> &'static str {
    if slot.len() == 3 { "corner" } else { edge_kind(size) }
}

/// "the top-front edge piece in layer 2 from the left", if these are the stickers of a wing.
pub(super) fn wing(size: Size, slot: &[usize]) -> Option<String> {
    Orbits::of(size).wings.iter().find_map(|orbit| {
        let end = wing_end(WINGS[orbit.slots.iter().position(|wing| wing == slot)?]).name();
        Some(format!(
            "the {} edge piece in layer {} from the {end}",
            place(size, slot),
            orbit.layer
        ))
    })
}

/// The stickers of a slot in the order of its name: top or bottom, front or back, left or right.
fn in_spoken_order(size: Size, slot: &[usize]) -> Vec<usize> {
    let mut stickers = slot.to_vec();
    stickers.sort_by_key(|&index| [0, 2, 1][side(size, index).axis()]);
    stickers
}

/// "top-front-right".
pub(super) fn place(size: Size, slot: &[usize]) -> String {
    let sides = in_spoken_order(size, slot).into_iter().map(|index| side(size, index).name());
    sides.collect::<Vec<_>>().join("-")
}

/// "the top-front-right corner".
pub(super) fn piece(size: Size, slot: &[usize]) -> String {
    wing(size, slot)
        .unwrap_or_else(|| format!("the {} {}", place(size, slot), piece_kind(size, slot)))
}

/// "white, green and red", in the order of the slot's name.
pub(super) fn colors<S: Sticker>(size: Size, slot: &[usize], of: &[S], names: &Palette) -> String {
    let colors = in_spoken_order(size, slot).into_iter().filter_map(|index| of[index].into());
    list(colors.map(|color| names.name(color)))
}

/// "the front sticker of the top-front edge", "the front centre", or a row and a column.
pub(super) fn sticker(size: Size, index: usize) -> String {
    let face = side(size, index).name();
    match Slots::of(size).all().find(|slot| slot.contains(&index)) {
        _ if size > Size::THREE => {
            let (row, column) = row_and_column(size, index);
            format!("the sticker in row {row}, column {column} of the {face} face")
        }
        Some(slot) => format!("the {face} sticker of {}", piece(size, slot)),
        None => format!("the {face} centre"),
    }
}
