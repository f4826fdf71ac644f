//! The 24 ways to hold a cube.

use std::sync::LazyLock;

use super::{Face, Layers, Move, Sequence, Size, permute};

/// For each way to hold a cube, the fewest rotations that lead to it. The shorter come first, so
/// the first is empty.
pub(crate) fn rotations() -> &'static [Sequence] {
    static ROTATIONS: LazyLock<Vec<Sequence>> = LazyLock::new(|| {
        let about = |face| [0, 1, -1, 2].map(|amount| Move::new(face, Layers::All, amount));
        let tilts = about(Face::R)
            .into_iter()
            .chain([1, -1].map(|amount| Move::new(Face::F, Layers::All, amount)));
        let mut all: Vec<Sequence> = tilts
            .flat_map(|tilt| about(Face::U).map(|spin| [tilt, spin]))
            .map(|pair| pair.into_iter().filter(|step| step.amount() != 0).collect())
            .collect();
        // Half turns about two axes make a half turn about the third.
        let twice = all.iter_mut().find(|pair| pair.iter().map(|step| step.amount()).eq([2, 2]));
        *twice.expect("x2 y2 is among them") = vec![about(Face::F)[3]].into();
        all.sort_by_key(|rotation| rotation.len());
        all
    });
    &ROTATIONS
}

/// For each place in a facelet string, the place from which these moves bring a sticker to it.
pub(crate) fn sources(size: Size, moves: &[Move]) -> Vec<usize> {
    let mut places: Vec<usize> = (0..size.stickers()).collect();
    moves.iter().for_each(|&step| permute(&mut places, size, step));
    places
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn there_are_24_and_nine_of_them_are_single_moves() {
        let distinct: HashSet<_> = rotations().iter().map(|r| sources(Size::TWO, r)).collect();
        assert_eq!((rotations().len(), distinct.len()), (24, 24));
        assert!(rotations()[0].is_empty());
        assert!(rotations()[1..10].iter().all(|rotation| rotation.len() == 1));
    }
}
