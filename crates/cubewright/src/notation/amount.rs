//! What follows a move or a closing bracket: how many times, and in which direction.
//!
//! Every spelling comes down to one signed number: `2'`, `'2`, `2i`, `-2`, `^-2`, `^{-2}` and `⁻²`
//! are all -2.

use super::MAX_NUMBER;
use super::cursor::Cursor;
use super::error::{Problem, Spanned};

/// The amount after a move's letter. On a big cube, layer numbers are in everyday use.
#[inline]
pub(super) fn of_move(cursor: &mut Cursor, is_big: bool) -> Result<i32, Spanned> {
    let start = *cursor;
    let amount = signed(cursor)?;
    // There `U3Rw` and `U'2R` read two ways.
    if cursor.at_letter() && is_big && ends_in_layer_number(start) {
        return Err((Problem::AmbiguousNumber, cursor.since(start.offset())));
    }
    Ok(amount)
}

fn ends_in_layer_number(mut amount: Cursor) -> bool {
    let follows_prime = amount.eat('\'');
    amount.number().is_some_and(|number| amount.at_letter() && (follows_prime || number > 2))
}

/// The number of repeats after a closing bracket.
pub(super) fn of_group(cursor: &mut Cursor) -> Result<i32, Spanned> {
    let amount = signed(cursor)?;
    let start = cursor.offset();
    if !cursor.attempt(times_sign) {
        return Ok(amount);
    }
    let repeats = required(cursor, start)?;
    let product = amount.checked_mul(if cursor.eat('\'') { -repeats } else { repeats });
    product.ok_or((Problem::HugeNumber, cursor.since(start)))
}

/// `*` and `×` multiply, but for a mark of an insertion. So does `x` when it touches the bracket and its number, or when its
/// number could not be anything else: `(R U)x2` and `(R U) x 2`, but not `(R U) x2` or `(R U) x 2R`.
fn times_sign(cursor: &mut Cursor) -> bool {
    let touches_bracket = !cursor.eat_spaces();
    if cursor.eat('*') {
        cursor.eat_spaces();
        return touches_bracket || cursor.sees(|ahead| ahead.eat_digits() && !ahead.at_letter());
    }
    if !cursor.eat_any("xX") {
        return false;
    }
    let touches_number = !cursor.eat_spaces();
    cursor.sees(|ahead| {
        let has_number = ahead.eat_digits();
        let stands_alone = !ahead.at_letter() && ahead.peek() != Some('-');
        has_number && if touches_number { touches_bracket } else { stands_alone }
    })
}

/// Passes ` x3` or more, which is a rotation in SiGN and a repeat to most who write it.
#[inline]
pub(super) fn spaced_x(cursor: &mut Cursor) -> Option<i32> {
    let mut ahead = *cursor;
    let number = (ahead.eat_spaces() && ahead.eat_any("xX")).then(|| ahead.number())??;
    let is_alone = !ahead.at_letter() && ahead.peek() != Some('\'');
    ((3..=MAX_NUMBER).contains(&number) && is_alone).then(|| {
        *cursor = ahead;
        number as i32
    })
}

#[inline(always)]
fn signed(cursor: &mut Cursor) -> Result<i32, Spanned> {
    let start = cursor.offset();
    match cursor.peek() {
        Some('0'..='9') => {
            let number = required(cursor, start)?;
            Ok(if eat_prime(cursor) { -number } else { number })
        }
        Some('\'' | 'i') => {
            cursor.bump();
            Ok(-optional(cursor, start)?.unwrap_or(1))
        }
        Some('-') => minus(cursor),
        Some('+') => {
            cursor.bump();
            Ok(1)
        }
        Some('^') if !cursor.sees(opens_inverse) => exponent(cursor),
        Some(next) if !next.is_ascii() => superscript(cursor),
        _ => Ok(1),
    }
}

/// `^(` before moves, which are then on the inverse (NISS), rather than before an exponent.
pub(super) fn opens_inverse(cursor: &mut Cursor) -> bool {
    cursor.eat_word("^(") && !cursor.eat('-') && (!cursor.eat_digits() || cursor.at_letter())
}

fn eat_prime(cursor: &mut Cursor) -> bool {
    cursor.eat_if(|next| matches!(next, '\'' | 'i'))
}

/// `R-1`, or `R-` as some programs and web addresses write a prime.
fn minus(cursor: &mut Cursor) -> Result<i32, Spanned> {
    let hyphen = cursor.here();
    cursor.bump();
    if cursor.at_letter() {
        return Err((Problem::AmbiguousHyphen, hyphen));
    }
    Ok(-optional(cursor, hyphen.start)?.unwrap_or(1))
}

/// `^2`, `^-1`, `^{-1}` or `^(-1)`.
fn exponent(cursor: &mut Cursor) -> Result<i32, Spanned> {
    let start = cursor.offset();
    cursor.bump();
    let opening = cursor.here();
    let brackets = [("{", '}'), ("(", ')')].into_iter().find(|(open, _)| cursor.eat_any(open));
    let sign = if cursor.eat('-') { -1 } else { 1 };
    let number = required(cursor, start)?;
    match brackets {
        Some((open, close)) if !cursor.eat(close) => Err((Problem::Unclosed(open), opening)),
        _ => Ok(sign * number),
    }
}

/// `²`, `⁻¹` or `²'`.
fn superscript(cursor: &mut Cursor) -> Result<i32, Spanned> {
    let start = cursor.offset();
    let value = |digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip(0..).find(|&(d, _)| d == digit).map(|(_, v)| v);
    let is_negative = cursor.eat_any("⁻¯");
    let Some(number) = cursor.number_of(value) else {
        return Ok(if is_negative { -1 } else { 1 });
    };
    let number = in_range(number, cursor, start)?;
    Ok(if is_negative || eat_prime(cursor) { -number } else { number })
}

#[inline]
fn optional(cursor: &mut Cursor, start: usize) -> Result<Option<i32>, Spanned> {
    cursor.number().map(|number| in_range(number, cursor, start)).transpose()
}

#[inline]
fn required(cursor: &mut Cursor, start: usize) -> Result<i32, Spanned> {
    optional(cursor, start)?.ok_or_else(|| (Problem::MissingNumber, cursor.since(start)))
}

#[inline]
fn in_range(number: u32, cursor: &Cursor, start: usize) -> Result<i32, Spanned> {
    if number > MAX_NUMBER {
        return Err((Problem::HugeNumber, cursor.since(start)));
    }
    Ok(number as i32)
}
