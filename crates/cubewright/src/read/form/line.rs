//! What a line of a file can be: a cube, a part of one, or the words around cubes.
//!
//! A title is skipped, and then every answer moves up a line. So whatever may be a cube with a
//! mistake in it is not prose, and gets an error in its place.

use std::collections::HashSet;

use crate::cube::Size;
use crate::notation::{self, Written};
use crate::read::link::Link;
use crate::read::listing::Listing;
use crate::read::palette::{Meaning, Palette};
use crate::read::puzzle::Puzzle;
pub(crate) use crate::read::text::FEWEST_STICKERS;
use crate::read::typed::Typed;
use crate::read::{LONGEST_STICKER_TEXT, Reader, pieces, text};
use crate::scheme::Scheme;

const LONGEST_PROSE: usize = 1000;

/// Fewer colour letters than this are as likely to spell a word, such as "Bob".
const FEWEST_COLORS: usize = 6;

/// The most symbols on a line that is part of a cube: a face of a 7x7, and a label.
const LONGEST_PART: usize = 52;

/// What a line is, with the text to go on with.
#[derive(Debug)]
pub(crate) enum Shape {
    /// Spaces, a comment or a rule.
    Blank,
    /// All of a cube, or nothing that other lines could make one of.
    Whole(String),
    /// Too short for a cube, with no prime or amount.
    Part(String, Part),
}

/// A line that may be a row, a face or a label.
#[derive(Debug)]
pub(crate) struct Part {
    /// How many symbols it has in all.
    pub(crate) symbols: usize,
    /// A number for each symbol after any caption, the same in either case. A blank has none.
    pub(crate) stickers: Vec<Option<u32>>,
    /// Whether it is the name of a face and a colon, and no more.
    pub(crate) is_label: bool,
    /// Whether it reads as moves that someone might write: none is made twice in a row.
    pub(crate) is_scramble: bool,
}

impl Shape {
    pub(crate) fn of(line: String) -> Shape {
        if is_plainly_whole(&line) || is_link(&line) {
            return Shape::Whole(line);
        }
        let cleaned = text::clean(&line);
        let has_control = cleaned.contains(|c: char| c.is_control() && !c.is_whitespace());
        let symbols = text::count_symbols(&cleaned);
        if (symbols == 0 || line.starts_with("```")) && !has_control || is_numbered_comment(&line) {
            return Shape::Blank;
        }
        let is_whole = text::has_move_marks(&cleaned) || !(1..=LONGEST_PART).contains(&symbols);
        if is_whole && !cleaned.contains('│') || symbols > 30 && pieces::are_listed(&cleaned) {
            return Shape::Whole(if line.contains('#') && !is_moves(&line) {
                cleaned
            } else {
                line
            });
        }
        let part = Part::of(&cleaned, symbols);
        // A scramble keeps its comment, which may say how it is meant.
        Shape::Part(if part.is_scramble && is_moves(&line) { line } else { cleaned }, part)
    }
}

impl Part {
    fn of(cleaned: &str, symbols: usize) -> Part {
        let words = text::words(text::unnumbered(cleaned));
        let caption = words.iter().position(|word| word.ends_caption).map_or(0, |last| last + 1);
        let (caption, rest) = words.split_at(caption);
        let number = |symbol: &str| {
            let letters = symbol.chars().flat_map(char::to_uppercase);
            letters.fold(0, |sum: u32, letter| sum.wrapping_mul(31).wrapping_add(letter.into()))
        };
        let each = rest.iter().flat_map(|word| text::symbols(word.text));
        let stickers: Vec<_> = each.map(|s| (s != text::BLANK).then(|| number(s))).collect();
        let repeats = stickers.windows(2).any(|pair| pair[0] == pair[1]);
        Part {
            symbols,
            is_label: rest.is_empty() && caption.iter().any(|w| text::face_named(w.text).is_some()),
            is_scramble: symbols < FEWEST_STICKERS && !repeats && is_moves(cleaned),
            stickers,
        }
    }
}

/// The fast path: a facelet string, or a plain scramble with a prime or a half turn.
pub(crate) fn is_plainly_whole(line: &str) -> bool {
    let bytes = line.as_bytes();
    let is_mark = |pair: &[u8]| b"URFDLB".contains(&pair[0]) && b"'2".contains(&pair[1]);
    if bytes.iter().all(u8::is_ascii_alphabetic) {
        return Size::with_stickers(bytes.len()).is_some();
    }
    bytes.iter().all(|byte| {
        matches!(byte, b'U' | b'R' | b'F' | b'D' | b'L' | b'B' | b'w' | b'\'' | b'2' | b' ')
    }) && bytes[0] != b'\''
        && bytes.windows(2).any(is_mark)
}

fn is_link(line: &str) -> bool {
    line.contains('=') && matches!(Link::find(line), Some(Ok(_)))
}

/// `#1 R U` is a numbered scramble, `#00ff00` a sticker, and `#1 is hard` a comment.
fn is_numbered_comment(line: &str) -> bool {
    let rest = line.trim_start().strip_prefix('#');
    rest.is_some_and(|rest| !text::starts_shade(rest) && !is_moves(line))
}

/// Whether a line has no words outside its comments.
pub(crate) fn is_blank(line: &str) -> bool {
    line.starts_with("```") || text::words(&text::clean(line)).is_empty() && !is_link(line)
}

/// Whether a line is a comment and no more. A spreadsheet's error, such as `#N/A`, starts none.
pub(crate) fn is_comment(line: &str) -> bool {
    let first_cell = line.split([',', ';', '\t']).next().filter(|cell| cell.len() < line.len());
    let is_error = |cell: &str| {
        cell == "#N/A" || cell.ends_with(['!', '?']) && !cell.contains(char::is_lowercase)
    };
    line.trim_start().starts_with(['#', '/']) && is_blank(line) && !first_cell.is_some_and(is_error)
}

/// Whether a line has a comment, or anything else that cleaning would drop.
pub(crate) fn has_comment(line: &str) -> bool {
    text::clean(line) != line
}

/// Whether a line is words, rather than moves or stickers with a mistake in them.
pub(crate) fn is_prose(line: &str) -> bool {
    let text = text::clean(line);
    text.len() <= LONGEST_PROSE
        && !is_like_moves(&text)
        && !is_like_stickers(&text)
        && !is_link(line)
}

/// Whether a line is a few words that name a puzzle, such as "4x4, round 2".
pub(crate) fn is_heading(line: &str) -> bool {
    const LONGEST: usize = 60;
    let may_be = line.len() <= LONGEST && line.contains(|next: char| !"URFDLBw'2 ".contains(next));
    may_be && Puzzle::in_title(line).is_some() && is_prose(line)
}

/// Whether a word is just one move, on some size.
fn is_one_move(word: &str) -> bool {
    moves(word).is_some_and(|written| written.tokens.len() == 1)
}

/// Whether the items of a list are one sequence, a move to an item, rather than stickers or cubes.
pub(crate) fn are_single_moves(items: &[&str]) -> bool {
    items.iter().all(|item| is_one_move(item)) && items.iter().any(|i| text::has_move_marks(i))
}

/// Whether some texts are each a scramble, rather than the moves of one or the faces of a cube.
pub(crate) fn are_scrambles(texts: &[&str]) -> bool {
    let is_sequence = |text: &&str| text.split_whitespace().count() > 1 && is_like_moves(text);
    texts.len() > 1
        && texts.iter().all(is_sequence)
        && texts.iter().any(|t| text::has_move_marks(t))
}

/// What a cell of a table or a string in JSON holds, going by its looks alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Content {
    Empty,
    Other,
    /// Moves that could as well be a name, such as `F`, `Ub` or `UBL`.
    Letters,
    /// A scramble or stickers, with a mistake in them.
    Flawed,
    Cube,
}

impl Content {
    pub(crate) fn of(text: &str) -> Content {
        if !text.contains(char::is_alphanumeric) {
            return Content::Empty;
        }
        let cleaned = text::clean(text);
        let words = Vec::from_iter(cleaned.split_whitespace());
        match notation::survey(text) {
            Ok(written) if text::has_move_marks(&cleaned) && !written.tokens.is_empty() => {
                let is_name =
                    written.tokens.len() < 2 || words.len() == 1 && written.tokens.len() < 4;
                if is_name { Content::Letters } else { Content::Cube }
            }
            Err(error) if error.other_puzzle().is_some() => Content::Cube,
            _ if is_link(text) || is_stickers(&cleaned) => Content::Cube,
            Ok(written) if !written.tokens.is_empty() => Content::Letters,
            _ if words.len() > 2
                && 3 * words.iter().filter(|it| is_one_move(it)).count() >= 2 * words.len() =>
            {
                Content::Flawed
            }
            _ => Content::Other,
        }
    }
}

/// Whether a cleaned text is all of a cube's stickers or pieces, but for a slip or two.
fn is_stickers(cleaned: &str) -> bool {
    let count = (cleaned.len() <= LONGEST_STICKER_TEXT).then(|| text::count_symbols(cleaned));
    // A face of a big cube has about as many stickers as a smaller cube.
    let is_enough = count.is_some_and(|it| it >= FEWEST_STICKERS && it.isqrt().pow(2) != it);
    is_enough && (pieces::are_listed(cleaned) || Listing::new(cleaned, None).resembles_cube())
}

/// Whether a part is surely not all there is: a face of a 3x3 in one word, or a label.
pub(crate) fn promises_more(part: &str) -> bool {
    match text::words(part)[..] {
        [word] if text::symbols(word.text).len() == Size::THREE.area() => kinds(word.text) <= 6,
        [first, ..] => first.ends_caption && text::face_named(first.text).is_some(),
        [] => false,
    }
}

/// Whether some lines are the stickers of a legal cube, in some layout.
pub(crate) fn is_legal(lines: &str) -> bool {
    let reader = Reader::new();
    reader.read_facelets(lines).is_some() || Typed::new(&reader, listing(lines)).fits_a_layout()
}

/// How many stickers are missing, surplus or stray in some lines, if they come close to a cube.
pub(crate) fn misfit(lines: &str) -> Option<usize> {
    let listing = listing(lines);
    let lacks_labels = (1..6).contains(&listing.labels.len());
    // Three faces of a 3x3 are not a 2x2 with three stickers too many.
    let is_other_size = lines.contains('\n')
        && listing.groups.iter().all(|&width| width > 1 && width % listing.size.get() != 0);
    (listing.resembles_cube() && !lacks_labels && (listing.misfit == 0 || !is_other_size))
        .then_some(listing.misfit)
}

/// A measure that is less for the lines that make a better cube.
pub(crate) fn badness(lines: &str) -> impl Ord + use<> {
    let listing = listing(lines);
    (listing.misfit, listing.labelled_layout().is_none())
}

/// Whether lines that do not add up to a cube were still meant as one.
pub(crate) fn is_broken_cube(lines: &str, are_short: bool) -> bool {
    let listing = listing(lines);
    !listing.labels.is_empty() || are_short && listing.is_long() && kinds(&text::clean(lines)) <= 7
}

fn listing(lines: &str) -> Listing {
    Listing::new(&text::clean(lines), None)
}

/// How many different symbols there are.
fn kinds(text: &str) -> usize {
    let words = text::words(text);
    let symbols = words.iter().flat_map(|word| text::symbols(word.text));
    HashSet::<String>::from_iter(symbols.map(str::to_uppercase)).len()
}

fn is_moves(text: &str) -> bool {
    moves(text).is_some_and(|written| !written.tokens.is_empty())
}

fn moves(text: &str) -> Option<Written> {
    notation::survey(text).ok()
}

/// Whether a text is moves, perhaps with a mistake in them.
pub(crate) fn is_like_moves(text: &str) -> bool {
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
