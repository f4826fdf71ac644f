//! Insertions, as fewest-moves solvers write them: a mark among the moves, and a line that says what
//! it stands for.
//!
//! ```text
//! R U * F D2       // all but three corners
//! * = U R U' L'    // or `Insert at *: U R U' L'`
//! ```

use std::ops::Range;

use super::MAX_INSERTIONS;
use super::cursor::Cursor;

pub(super) const MARKS: &str = "*@#$%&+^!~";

/// What a mark stands for.
#[derive(Clone, Debug)]
pub(super) struct Insertion {
    pub(super) mark: Range<usize>,
    pub(super) moves: Range<usize>,
    pub(super) is_used: bool,
}

/// The insertions that the lines of a text define.
pub(super) fn all(mut cursor: Cursor, text: &str) -> Vec<Insertion> {
    let mut insertions = Vec::new();
    if !text.bytes().any(|byte| byte == b'=' || byte == b':') {
        return insertions;
    }
    while cursor.peek().is_some() && insertions.len() <= MAX_INSERTIONS {
        insertions.extend(definition(&mut cursor));
        cursor.eat_line();
        cursor.bump();
    }
    insertions
}

/// Passes a line that defines an insertion.
pub(super) fn definition(cursor: &mut Cursor) -> Option<Insertion> {
    let mut ahead = *cursor;
    ahead.eat_spaces();
    for word in ["insert", "at"] {
        ahead.attempt(|ahead| ahead.eat_word(word) && ahead.eat_spaces());
    }
    // `#1:` numbers a line.
    let may_have_colon = ahead.peek() != Some('#');
    let mark = mark(&mut ahead)?;
    ahead.eat_spaces();
    if !(ahead.eat('=') && ahead.peek() != Some('=') || may_have_colon && ahead.eat(':')) {
        return None;
    }
    let start = ahead.offset();
    ahead.eat_line();
    *cursor = ahead;
    Some(Insertion { mark, moves: ahead.since(start), is_used: false })
}

/// Passes a mark such as `*`, `**` or `@1`.
pub(super) fn mark(cursor: &mut Cursor) -> Option<Range<usize>> {
    let (start, symbol) = (cursor.offset(), cursor.peek().filter(|&next| MARKS.contains(next))?);
    cursor.eat_while(|next| next == symbol);
    cursor.attempt(|ahead| ahead.eat_digits() && !ahead.at_letter());
    Some(cursor.since(start))
}

/// Whether a line says what a mark stands for.
pub(crate) fn is_insertion(line: &str) -> bool {
    definition(&mut Cursor::new(line, 0..line.len())).is_some()
}
