//! Tells the words around cubes from the cubes.
//!
//! A title is skipped, and then every answer moves up a line. So whatever may be a cube with a
//! mistake in it is not prose, and gets an error in its place.

use super::lines::Line;
use crate::cube::{Sequence, Size};
use crate::notation;
use crate::read::listing::Listing;
use crate::read::palette::{Meaning, Palette};
use crate::read::text;
use crate::scheme::Scheme;

const LONGEST_PROSE: usize = 1000;

/// Fewer colour letters than this are as likely to spell a word, such as "Bob".
const FEWEST_COLORS: usize = 6;

/// Whether a line is words, rather than moves or stickers with a mistake in them.
pub(super) fn is_prose(line: &Line) -> bool {
    let text = text::clean(&line.text);
    text.len() <= LONGEST_PROSE && !is_like_moves(&text) && !is_like_stickers(&text)
}

/// Whether a text is one move or more, on some size.
pub(super) fn is_moves(text: &str) -> bool {
    moves(text).is_some_and(|moves| !moves.is_empty())
}

/// Whether a word is just one move, on some size.
pub(super) fn is_one_move(word: &str) -> bool {
    moves(word).is_some_and(|moves| moves.len() == 1)
}

/// Whether a line has only what stands around moves: a number, a time, a date or a label. As
/// notation, that would be a solved cube.
pub(super) fn is_only_margin(line: &str) -> bool {
    let line = line.trim();
    (line.starts_with(|first: char| first.is_ascii_digit()) || line.ends_with(':'))
        && !text::has_move_marks(line)
        && moves(line).is_some_and(|moves| moves.is_empty())
}

fn moves(text: &str) -> Option<Sequence> {
    notation::parse(text, Size::all().last().expect("there are sizes")).ok()
}

fn is_like_moves(text: &str) -> bool {
    let letters = text.matches(char::is_alphabetic).count();
    let face_letters = text.matches(['U', 'R', 'F', 'D', 'L', 'B']).count();
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_one_letter =
        |word: &str| word.trim_end_matches(['\'', '2']).parse().is_ok_and(char::is_alphabetic);
    let short = words.iter().filter(|word| is_one_letter(word) || is_one_move(word)).count();
    letters > 0 && (2 * face_letters >= letters || 2 * short > words.len())
        || words.windows(2).any(|pair| pair.iter().all(|word| is_one_move(word)))
        || is_moves(text)
}

fn is_like_stickers(text: &str) -> bool {
    let listing = Listing::new(&text.to_uppercase(), None);
    let Listing { symbols, colors, .. } = &listing;
    let in_colors = symbols.iter().filter(|symbol| colors.contains(symbol)).count();
    let are_known = Palette::new(colors, &Scheme::WESTERN).meaning != Meaning::Arbitrary;
    let is_enough = listing.is_long() || are_known && symbols.len() >= FEWEST_COLORS;
    listing.resembles_cube() || is_enough && 10 * in_colors >= 9 * symbols.len()
}
