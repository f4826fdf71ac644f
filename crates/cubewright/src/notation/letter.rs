//! The part of a move before its amount: a letter, and the layers that it turns.
//!
//! ```text
//! R      the face                  Rw  r      the two outer layers
//! 3R     the third layer alone     3Rw 3r     the three outer layers
//! R²'    R&sup3;   csTimer's suffixes for `Rw'` and `3Rw`, in a text that also has `R²2`
//! 2-3R   2-3Rw  2-3r               the second to the third layer
//! M E S  the middle                m e s      all inner layers
//! x y z  X Y Z  Rv                 the whole cube
//! ```

use super::cursor::Cursor;
use super::error::{Problem, Spanned};
use super::{Spelling, Token, Variant};
use crate::cube::{Face, Layers, Move, Size};

/// What decides the layers that a letter turns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) size: Size,
    pub(super) spelling: Spelling,
    has_raised_widths: bool,
}

impl Rules {
    pub(super) fn new(text: &str, size: Size, spelling: Spelling) -> Rules {
        // Before another amount, a raised number cannot be an amount itself.
        let may_have = !text.is_ascii() || text.contains('&');
        let has_raised_widths = may_have && ["²2", "³2", "&sup"].iter().any(|it| text.contains(it));
        Rules { size, spelling, has_raised_widths }
    }
}

/// The layer numbers before a letter.
#[derive(Clone, Copy)]
enum Prefix {
    None,
    One(u8),
    Range(u8, u8),
}

/// Reads from a digit or an ASCII letter. The cube is known to have the layers that come back.
#[inline]
pub(super) fn read(cursor: &mut Cursor, rules: Rules) -> Result<Token, Spanned> {
    let (start, size) = (cursor.offset(), rules.size);
    let prefix = if cursor.at_letter() { Prefix::None } else { prefix(cursor, size)? };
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
            Some(face) => return face_turn(cursor, rules, prefix, face, !is_capital),
        },
    };
    match (prefix, layers) {
        (Prefix::None, Layers::Slice) if size == Size::TWO => Err((Problem::NoMiddle(size), place)),
        (Prefix::None, _) => Ok(token(face, layers, 1)),
        _ => Err((Problem::LayersWithoutFace, cursor.since(start))),
    }
}

#[inline(always)]
fn face_turn(
    cursor: &mut Cursor,
    Rules { size, spelling, has_raised_widths }: Rules,
    prefix: Prefix,
    face: Face,
    is_small: bool,
) -> Result<Token, Spanned> {
    let start = cursor.offset();
    let has_w = !is_small && cursor.eat_if(|next| matches!(next, 'w' | 'W'));
    let is = |variant| spelling.has(variant);
    let (layers, times) = match (prefix, is_small) {
        _ if has_w => (prefix.layers(true), 1),
        (Prefix::None, true) if is(Variant::SmallIsSlice) => (Layers::Range(2, 2), 1),
        (Prefix::None, true) if is(Variant::SmallIsFace) => (Layers::Range(1, 1), 1),
        (Prefix::None, false)
            if is(Variant::SmallIsSlice) && cursor.eat(face.letter().to_ascii_lowercase()) =>
        {
            (Layers::Range(1, 2), 1)
        }
        (Prefix::None, false) if has_raised_widths => match raised_width(cursor) {
            width if usize::from(width) <= size.get() => (Layers::Range(1, width), 1),
            width => return Err((Problem::NoSuchLayer(size, width.into()), cursor.since(start))),
        },
        (Prefix::One(times), false) if is(Variant::NumberIsAmount) => (Layers::Range(1, 1), times),
        (Prefix::One(_), false) if is(Variant::NumberIsWidth) => (prefix.layers(true), 1),
        _ => (prefix.layers(is_small), 1),
    };
    let has_layer_number = !matches!(prefix, Prefix::None);
    Ok(Token { is_small, has_w, has_layer_number, ..token(face, layers, times.into()) })
}

#[inline]
fn token(face: Face, layers: Layers, times: i32) -> Token {
    let step = Move::new(face, layers, times);
    Token { step, times, is_small: false, has_w: false, has_layer_number: false, is_joined: false }
}

fn raised_width(cursor: &mut Cursor) -> u8 {
    let widths = [("²", 2), ("&sup2;", 2), ("³", 3), ("&sup3;", 3)];
    widths.into_iter().find(|(raised, _)| cursor.eat_word(raised)).map_or(1, |(_, width)| width)
}

/// A small letter differs from a capital only on odd cubes with several inner layers.
fn middle(size: Size, is_capital: bool) -> Layers {
    match size.get() as u8 {
        layers @ (5 | 7) if !is_capital => Layers::Range(2, layers - 1),
        _ => Layers::Slice,
    }
}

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
