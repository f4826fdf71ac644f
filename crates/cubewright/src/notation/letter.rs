//! The part of a move before its amount: a letter, and the layers that it turns.
//!
//! ```text
//! R      the face                  Rw  r      the two outer layers
//! 3R     the third layer alone     3Rw 3r     the three outer layers
//! 2-3R   2-3Rw  2-3r               the second to the third layer
//! M E S  the middle                m e s      all inner layers
//! x y z  X Y Z  Rv                 the whole cube
//! ```

use super::cursor::Cursor;
use super::error::{Problem, Spanned};
use crate::cube::{Face, Layers, Size};

/// The layer numbers before a letter.
#[derive(Clone, Copy)]
enum Prefix {
    None,
    One(u8),
    Range(u8, u8),
}

/// Reads from a digit or an ASCII letter. The cube is known to have the layers that come back.
#[inline]
pub(super) fn read(cursor: &mut Cursor, size: Size) -> Result<(Face, Layers), Spanned> {
    let start = cursor.offset();
    let prefix = prefix(cursor, size)?;
    let (letter, place) = (cursor.peek().unwrap_or_default(), cursor.here());
    cursor.bump();
    let is_capital = letter.is_ascii_uppercase();
    let (face, layers) = match letter.to_ascii_uppercase() {
        'M' => (Face::L, middle(size, is_capital)),
        'E' => (Face::D, middle(size, is_capital)),
        'S' => (Face::F, middle(size, is_capital)),
        'X' => (Face::R, Layers::All),
        'Y' => (Face::U, Layers::All),
        'Z' => (Face::F, Layers::All),
        'W' => return Err((Problem::StrayWide, place)),
        capital => match Face::from_letter(capital) {
            None => return Err((Problem::UnknownMove(letter), place)),
            Some(face) if is_capital && cursor.eat('v') => (face, Layers::All),
            Some(face) => {
                let is_wide = !is_capital || cursor.eat_if(|next| matches!(next, 'w' | 'W'));
                return Ok((face, prefix.layers(is_wide)));
            }
        },
    };
    match (prefix, layers) {
        (Prefix::None, Layers::Slice) if size == Size::TWO => Err((Problem::NoMiddle(size), place)),
        (Prefix::None, _) => Ok((face, layers)),
        _ => Err((Problem::LayersWithoutFace, cursor.since(start))),
    }
}

/// A small letter differs from a capital only on odd cubes with several inner layers.
fn middle(size: Size, is_capital: bool) -> Layers {
    match size.get() as u8 {
        layers @ (5 | 7) if !is_capital => Layers::Range(2, layers - 1),
        _ => Layers::Slice,
    }
}

#[inline]
fn prefix(cursor: &mut Cursor, size: Size) -> Result<Prefix, Spanned> {
    let start = cursor.offset();
    let Some(first) = cursor.number() else { return Ok(Prefix::None) };
    let last = cursor.eat('-').then(|| cursor.number());
    let fail = |problem| Err((problem, cursor.since(start)));
    let layer = |number| match u8::try_from(number) {
        Ok(layer) if (1..=size.get()).contains(&layer.into()) => Ok(layer),
        _ if number > super::MAX_NUMBER => fail(Problem::HugeNumber),
        _ => fail(Problem::NoSuchLayer(size, number)),
    };
    match last {
        _ if !cursor.at_letter() => Err((Problem::StrayNumber, cursor.since(start))),
        None => Ok(Prefix::One(layer(first)?)),
        Some(Some(last)) if first <= last => Ok(Prefix::Range(layer(first)?, layer(last)?)),
        Some(_) => Err((Problem::BadRange, cursor.since(start))),
    }
}

impl Prefix {
    fn layers(self, is_wide: bool) -> Layers {
        match (self, is_wide) {
            (Prefix::None, false) => Layers::Range(1, 1),
            (Prefix::None, true) => Layers::Range(1, 2),
            (Prefix::One(layer), false) => Layers::Range(layer, layer),
            (Prefix::One(last), true) => Layers::Range(1, last),
            (Prefix::Range(first, last), _) => Layers::Range(first, last),
        }
    }
}
