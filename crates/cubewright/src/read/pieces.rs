//! Michael Reid's piece strings, which name the piece in each place of a 3x3.
//!
//! The solved cube is its own key: `UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB
//! DBR`. Each letter of a piece is the colour on the face that the key has at that letter.

use super::text;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::slots::stickers_of;
use crate::cube::{Size, Stickers};

#[rustfmt::skip]
const EDGES: [[Face; 2]; 12] = [
    [U, F], [U, R], [U, B], [U, L], [D, F], [D, R], [D, B], [D, L], [F, R], [F, L], [B, R], [B, L],
];

const CORNERS: [[Face; 3]; 8] =
    [[U, F, R], [U, R, B], [U, B, L], [U, L, F], [D, R, F], [D, F, L], [D, L, B], [D, B, R]];

/// Whether a cleaned text is a piece string, perhaps with a slip or several times over.
pub(super) fn are_listed(text: &str) -> bool {
    let words = text::words(text::unnumbered(text));
    // Rows of stickers often repeat a letter, and a piece never does.
    let pieces = || words.iter().filter_map(|word| faces(word.text)).filter(|f| are_adjacent(f));
    let with_sides = |sides| pieces().filter(|piece| piece.len() == sides).count();
    words.len() >= 16 && with_sides(2) >= 9 && with_sides(3) >= 5 && {
        5 * (with_sides(2) + with_sides(3)) >= 3 * words.len() && !text::has_move_marks(text)
    }
}

/// Whether a text is nothing but cycles of pieces, such as `(UF UB) (UFR, UBL)`.
pub(super) fn are_cycles(text: &str) -> bool {
    let is_piece = |word: &str| faces(word).is_some_and(|it| it.len() > 1 && are_adjacent(&it));
    let is_cycle = |group: &&str| {
        let names = group.split([' ', ',']).map(|name| name.trim_end_matches(['+', '-']));
        let names = Vec::from_iter(names.filter(|name| !name.is_empty()));
        names.iter().all(|name| is_piece(name) && name.len() == names[0].len())
            && (names.len() < 2 || names.iter().any(|name| *name != names[0]))
    };
    let cleaned = text::clean(text);
    let groups = Vec::from_iter(cleaned.split(['(', ')', '\n']).map(str::trim));
    groups.iter().all(is_cycle) && groups.iter().any(|group| group.contains([' ', ',']))
}

/// The cube of a piece string as six labelled faces, or what is wrong with the string. `None` if the
/// cleaned text is something else.
pub(super) fn labelled_faces(text: &str) -> Option<Result<String, String>> {
    let labelled = |stickers: Stickers| {
        let letters = |face| String::from_iter(stickers.face(face).iter().map(|f| f.letter()));
        Face::ALL.map(|face| format!("{face}: {}\n", letters(face))).concat()
    };
    are_listed(text).then(|| stickers(text).map(labelled))
}

fn stickers(text: &str) -> Result<Stickers, String> {
    let words = text::words(text::unnumbered(text));
    if words.len() != EDGES.len() + CORNERS.len() {
        return Err(format!("it has {} pieces, not 12 edges and then 8 corners", words.len()));
    }
    let edges = EDGES.map(|edge| stickers_of(Size::THREE, edge).to_vec());
    let corners = CORNERS.map(|corner| stickers_of(Size::THREE, corner).to_vec());
    let mut stickers = Stickers::solved(Size::THREE);
    for ((slot, word), number) in edges.iter().chain(&corners).zip(words).zip(1..) {
        let colors = faces(word.text).filter(|colors| colors.len() == slot.len());
        let colors = colors.ok_or_else(|| {
            let shown = String::from_iter(word.text.chars().take(20));
            format!(
                "piece {number}, `{shown}`, should be {} of the letters U R F D L B",
                slot.len()
            )
        })?;
        slot.iter().zip(colors).for_each(|(&index, color)| stickers[index] = color);
    }
    Ok(stickers)
}

fn faces(word: &str) -> Option<Vec<Face>> {
    word.chars().map(|letter| Face::from_letter(letter.to_ascii_uppercase())).collect()
}

fn are_adjacent(faces: &[Face]) -> bool {
    (0..3).all(|axis| faces.iter().filter(|face| face.axis() == axis).count() <= 1)
}
