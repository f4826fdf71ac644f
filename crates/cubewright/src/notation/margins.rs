//! What other programs print before and after the moves on a line.
//!
//! ```text
//! 3. DNF(14.56)[pop]   R U R' U'   @2024-05-06 07:08:09      a timer's list
//! F2L-1: R U R' U'                                           a name
//! R[0] U[310] R'[620]                                        a smart cube's times
//! R1 U1 R3 U3 (4f*)                                          a solver's length
//! ```
//!
//! None of these can be read as moves, except for a length such as `(2f)`, which therefore counts
//! only at the end of a line. Each function moves the cursor only past what it recognizes.

use std::ops::Range;

use super::cursor::{Cursor, is_invisible};
use super::stages::Stage;
use crate::cube::Face;

/// The most bytes in the name of a line.
const LONGEST_NAME: usize = 40;

/// The units of a length. A word comes before any other that begins it.
const UNITS: [&str; 13] =
    ["moves", "move", "turns", "htm", "ftm", "qtm", "stm", "etm", "obtm", "f", "h", "q", "s"];

/// The part of `text` inside the quotation marks or backticks around all of it, if there are any.
pub(super) fn unquoted(text: &str) -> Range<usize> {
    let is_padding = |character: char| character.is_whitespace() || is_invisible(character);
    let rest = text.trim_start_matches(is_padding);
    let inside = |(open, close): (char, char)| {
        let inside = rest.strip_prefix(open)?.trim_end_matches(is_padding).strip_suffix(close)?;
        let start = text.len() - rest.len() + open.len_utf8();
        Some(start..start + inside.len())
    };
    [('"', '"'), ('“', '”'), ('`', '`')].into_iter().find_map(inside).unwrap_or(0..text.len())
}

/// Passes the bullet, the number and the timer's result that stand before the moves of a line.
pub(super) fn skip_heading(cursor: &mut Cursor) {
    cursor.attempt(bullet);
    let is_numbered = cursor.attempt(list_number);
    cursor.eat_spaces();
    if !cursor.attempt(result) && is_numbered {
        // A fewest-moves result is a whole number.
        cursor.attempt(|ahead| ahead.eat_digits() && ahead.eat_spaces());
    }
    cursor.eat_spaces();
    cursor.attempt(|ahead| ahead.eat('-') && ahead.eat_spaces() && ahead.at_letter());
    // Two cases of PLL have names that parse as moves.
    let is_case = |ahead: &mut Cursor| ahead.eat_any("UR") && ahead.eat('b') && !ahead.eat('\'');
    cursor.attempt(|ahead| is_case(ahead) && (ahead.eat_spaces() || ends_line(*ahead)));
}

/// What marks an item of a list, or a quoted line.
fn bullet(cursor: &mut Cursor) -> bool {
    cursor.eat_any("-*•>") && cursor.eat_spaces() && !ends_line(*cursor)
}

/// `1.`, `12)`, `(3)`, `4:` or `#5`, or a bare number before a tab or a time.
fn list_number(cursor: &mut Cursor) -> bool {
    // A competition numbers its extra scrambles `E1` and `E2`.
    if cursor.eat('E') {
        let is_first = cursor.peek() == Some('1');
        return cursor.eat_any("12")
            && (cursor.at_tab() || (cursor.eat_any(".)") || is_first) && cursor.eat_spaces());
    }
    let has_hash = cursor.eat('#');
    let is_bracketed = cursor.eat('(');
    if !cursor.eat_digits() {
        return false;
    }
    if is_bracketed {
        return cursor.eat(')');
    }
    if cursor.eat_any(".):,") {
        return !cursor.sees(Cursor::eat_digits);
    }
    has_hash || cursor.at_tab() || cursor.eat_spaces() && cursor.sees(result)
}

/// A timer's result, in brackets if it is the best or the worst, and the note that touches it.
fn result(cursor: &mut Cursor) -> bool {
    let is_bracketed = cursor.eat('(');
    if cursor.eat_word("dnf") || cursor.eat_word("dns") {
        cursor.attempt(|ahead| ahead.eat('(') && time(ahead) && ahead.eat(')'));
    } else if !time(cursor) {
        return false;
    }
    cursor.attempt(splits);
    cursor.attempt(note);
    if is_bracketed && !cursor.eat(')') {
        return false;
    }
    cursor.attempt(splits);
    cursor.attempt(note);
    matches!(cursor.peek(), None | Some(' ' | '\n'))
}

/// `12.34`, `12,34` or `1:02.34`, with or without a penalty.
fn time(cursor: &mut Cursor) -> bool {
    let part = |ahead: &mut Cursor| ahead.eat_any(".,:") && ahead.eat_digits();
    if !(cursor.eat_digits() && cursor.attempt(part)) {
        return false;
    }
    while cursor.attempt(part) {}
    let _ = cursor.eat_word("+2") || cursor.eat_word("(+2)") || cursor.eat_any("+s");
    true
}

/// The times of a solve's phases: `=2.10+7.52+2.72`.
fn splits(cursor: &mut Cursor) -> bool {
    cursor.eat('=') && cursor.eat_while(|next| next.is_ascii_digit() || ".:+".contains(next))
}

/// Free text in square brackets, which may hold more of them.
fn note(cursor: &mut Cursor) -> bool {
    let mut depth = usize::from(cursor.eat('['));
    while depth > 0 {
        match cursor.peek() {
            None | Some('\n') => return false,
            Some('[') => depth += 1,
            Some(']') => depth -= 1,
            Some(_) => {}
        }
        cursor.bump();
    }
    true
}

/// What stands before a line's colon.
pub(super) enum Name {
    /// `Scramble #2`, `cross` or `F2L-1`.
    Words(Range<usize>),
    /// One move, which could as well be a set-up.
    Move(Range<usize>),
}

/// The name that starts here, and a cursor after its colon. Moves before a commutator are no name.
pub(super) fn name<'a>(mut cursor: Cursor<'a>, text: &str) -> Option<(Name, Cursor<'a>)> {
    let start = cursor.offset();
    let at_dash = |cursor: Cursor| cursor.sees(|ahead| ahead.eat_word(" - "));
    while cursor.offset() < start + LONGEST_NAME
        && !at_dash(cursor)
        && !cursor.at_tab()
        && (cursor.eat_if(|next| next.is_alphanumeric() || " -+#.&()".contains(next))
            || cursor.attempt(|ahead| ahead.eat('/') && ahead.eat_digits()))
    {}
    let (span, name) = (cursor.since(start), text[cursor.since(start)].trim());
    let is_time =
        |after: Cursor| name.ends_with(char::is_numeric) && after.sees(Cursor::eat_digits);
    let may_be_moves = name.chars().all(|next| "URFDLBMESurfdlbxyzw2()".contains(next));
    // Only a colon can end what might be moves, and a tab only the letters of a case.
    let is_words = !may_be_moves
        && name.starts_with(char::is_alphabetic)
        && !name.split_whitespace().skip(1).any(is_move);
    let is_case = is_words && name.len() <= 2 && cursor.at_tab();
    let ends =
        cursor.eat(':') || is_words && (cursor.eat_word(" - ") || cursor.eat('=')) || is_case;
    if !ends || name.is_empty() || is_time(cursor) {
        return None;
    }
    let mut line = cursor;
    line.eat_line();
    let rest = text[line.since(cursor.offset())].split("//").next().unwrap_or_default();
    let is_word = |word: &str| word.len() > 2 && word.chars().skip(1).all(char::is_lowercase);
    let mut faces = ["up", "down"].into_iter().chain(Face::ALL.map(Face::name));
    if faces.any(|face| face.eq_ignore_ascii_case(name))
        || rest.split_whitespace().next().is_some_and(|word| is_word(word) && !is_move(word))
        || name.split_whitespace().filter(|word| is_move(word)).count() > 1
    {
        return None;
    }
    match name {
        _ if !may_be_moves || Stage::named(name).is_some() => Some((Name::Words(span), cursor)),
        _ if rest.contains([',', '/', ':']) => None,
        _ if is_move(name) => Some((Name::Move(span), cursor)),
        _ => Some((Name::Words(span), cursor)),
    }
}

/// Passes the name of a stage in round brackets, such as `(F2L)`, that ends its line.
pub(super) fn skip_stage(cursor: &mut Cursor, text: &str) -> Option<Range<usize>> {
    let mut ahead = *cursor;
    let start = ahead.eat('(').then(|| ahead.offset())?;
    ahead.eat_while(|next| next.is_alphanumeric() || " -#".contains(next));
    let name = ahead.since(start);
    let is_stage = ahead.eat(')') && ends_line(ahead) && Stage::leads(&text[name.clone()]);
    is_stage.then(|| {
        *cursor = ahead;
        name
    })
}

/// Whether a word is one move in plain notation.
pub(super) fn is_move(word: &str) -> bool {
    let letter = word.trim_start_matches(['2', '3']).trim_end_matches(['w', 'i', '2', '\'']);
    letter.len() == 1 && "URFDLBMESXYZurfdlbxyz".contains(letter)
}

/// Passes the time of a move, as smart cubes give it: `[310]` or `@310`, touching the move.
pub(super) fn skip_timestamp(cursor: &mut Cursor) {
    let number = |ahead: &mut Cursor| {
        ahead.eat_digits() && {
            ahead.attempt(|ahead| ahead.eat('.') && ahead.eat_digits());
            true
        }
    };
    let _ = cursor.attempt(|ahead| ahead.eat('[') && number(ahead) && ahead.eat(']'))
        || cursor.attempt(|ahead| ahead.eat('@') && number(ahead) && ahead.peek() != Some('-'));
}

/// Passes a length such as `(19f)`, `(18f*, 24q)`, `(20)` or `[12 moves]` that ends its line.
pub(super) fn skip_length(cursor: &mut Cursor) -> bool {
    let count = |ahead: &mut Cursor| {
        let has_number = ahead.eat_digits();
        ahead.eat_spaces();
        let _ = UNITS.iter().any(|unit| ahead.eat_word(unit));
        ahead.eat_while(|next| " *,/".contains(next));
        has_number
    };
    cursor.attempt(|ahead| {
        let close = if ahead.eat('(') { ')' } else { ']' };
        if !((close == ')' || ahead.eat('[')) && count(ahead)) {
            return false;
        }
        while ahead.attempt(count) {}
        ahead.eat(close) && ends_line(*ahead)
    })
}

/// Passes a date such as `@2024-05-06 07:08:09` that ends its line.
pub(super) fn skip_date(cursor: &mut Cursor) -> bool {
    cursor.attempt(|ahead| {
        ahead.eat('@');
        ahead.eat_spaces();
        let is_date = (0..2).all(|_| ahead.eat_digits() && ahead.eat_any("-/."));
        let is_date = is_date && ahead.eat_digits();
        ahead.eat_while(|next| next.is_ascii_digit() || " :.+-TZ".contains(next));
        is_date && ends_line(*ahead)
    })
}

pub(super) fn ends_line(mut cursor: Cursor) -> bool {
    cursor.eat_spaces();
    matches!(cursor.peek(), None | Some('\n' | '/'))
}
