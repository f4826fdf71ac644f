//! The first few moves, which divide a search into jobs: some 43,000 of them at four moves.
//!
//! Only the last length searched can end early, so the jobs that looked most promising at one length
//! go first at the next. And a symmetric cube needs only one job of each set that its symmetries take
//! to each other: the superflip has 40 times fewer.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::cube::Cube;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{Turn, TurnSet, tidied};

/// The most moves in a prefix.
pub(super) const LONGEST: usize = 4;

#[derive(Debug)]
pub(super) struct Prefix {
    turns: [Turn; LONGEST],
    length: u8,
    /// The turns that may follow.
    pub(super) next: TurnSet,
    /// How promising the nodes below it looked. Only the thread that searches it writes this.
    score: AtomicU32,
}

impl Prefix {
    #[inline(always)]
    pub(super) fn turns(&self) -> &[Turn] {
        &self.turns[..self.length.into()]
    }

    #[inline(always)]
    pub(super) fn credit(&self, weight: u32) {
        self.score.store(self.score.load(Relaxed).saturating_add(weight), Relaxed);
    }
}

/// The symmetries that leave a cube as it is, apart from the identity.
pub(super) fn symmetries_of(cube: &Cube) -> Vec<Symmetry> {
    Symmetry::all().skip(1).filter(|symmetry| symmetry.cube(cube) == *cube).collect()
}

/// One prefix of each set that the symmetries take to each other. `length` is at least 1.
pub(super) fn prefixes(length: usize, symmetries: &[Symmetry]) -> Vec<Prefix> {
    let mut all = vec![([Turn::default(); LONGEST], TurnSet::ALL)];
    for place in 0..length {
        let extend = |(mut turns, next): ([Turn; LONGEST], TurnSet)| {
            next.map(move |turn| {
                turns[place] = turn;
                (turns, TurnSet::after(turn))
            })
        };
        all = all.into_iter().flat_map(extend).collect();
    }
    let prefix = |(turns, next): ([Turn; LONGEST], TurnSet)| {
        // A symmetry may swap two opposite faces, so after such a prefix they come in either order.
        let other_faces = TurnSet::ALL.without(TurnSet::of_face(turns[length - 1].face()));
        let next = if symmetries.is_empty() { next } else { other_faces };
        Prefix { turns, length: length as u8, next, score: 0.into() }
    };
    let is_least = |prefix: &Prefix| {
        let image = |symmetry: &Symmetry| tidied(prefix.turns().iter().map(|&t| symmetry.turn(t)));
        symmetries.iter().all(|symmetry| prefix.turns() <= &image(symmetry)[..])
    };
    all.into_iter().map(prefix).filter(is_least).collect()
}

/// Puts first the prefixes that promise most for the work below them, and clears the scores.
pub(super) fn reorder(prefixes: &mut [Prefix]) {
    prefixes.sort_by_cached_key(|prefix| {
        let score = u64::from(prefix.score.swap(0, Relaxed));
        std::cmp::Reverse(score * 60 / u64::from(prefix.next.0.count_ones()))
    });
}
