//! The pieces that show on more than one face of a picture, and whether a cube has them.

use std::sync::LazyLock;

use super::color;
use crate::cube::Face;
use crate::scheme::Scheme;

/// The face on which each name belongs, in the Western scheme and in the Japanese one.
static HOMES: LazyLock<[[usize; 6]; 2]> = LazyLock::new(|| {
    [Scheme::WESTERN, Scheme::JAPANESE].map(|scheme| {
        let home = |name| Face::ALL.iter().position(|&face| scheme[face] == color(name));
        std::array::from_fn(|name| home(name).expect("both schemes have the usual colours"))
    })
});

/// The stickers of each piece that shows more than one, clockwise. Fixed centres count as a piece.
pub(super) fn pieces(side: usize, stickers: usize) -> Vec<Vec<usize>> {
    let (area, faces) = (side * side, stickers / (side * side));
    let on_each_face = |place: usize| Vec::from_iter((0..faces).map(|face| face * area + place));
    let edges = (0..if faces == 3 { 3 } else { faces - 1 }).flat_map(|face| {
        (1..side).map(move |nth| vec![face * area + nth * side, (face + 1) % 3 * area + nth])
    });
    let corners = [Some(0), (side % 2 == 1).then_some(area / 2)].into_iter().flatten();
    corners.filter(|_| faces > 1).map(on_each_face).chain(edges).collect()
}

/// Whether the Western scheme, the Japanese one and every other lack a piece with some of the usual
/// colours' names, clockwise.
pub(super) fn is_lacking(names: &[usize]) -> [bool; 3] {
    let [western, japanese] = HOMES.map(|homes| match *names {
        [a, b] => homes[a] % 3 == homes[b] % 3,
        // U R F go clockwise, and each face that is changed for its opposite makes a mirror image.
        [a, b, c] => {
            let [a, b, c] = [a, b, c].map(|name| homes[name]);
            let step = 1 + (a / 3 + b / 3 + c / 3) % 2;
            (a + step) % 3 != b % 3 || (b + step) % 3 != c % 3
        }
        _ => false,
    });
    let has_twins = (1..names.len()).any(|at| names[..at].contains(&names[at]));
    [western, japanese, has_twins]
}
