//! The first four moves, which divide a search into some 43,000 jobs.
//!
//! Only the last length searched can end early, so the jobs that looked most promising at one length
//! go first at the next. And a symmetric cube needs only one job of each set that its symmetries take
//! to each other: the superflip has 40 times fewer.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::cube::Cube;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{Turn, TurnSet, tidied};

pub(super) const LENGTH: usize = 4;

#[derive(Debug)]
pub(super) struct Prefix {
    pub(super) turns: [Turn; LENGTH],
    /// The turns that may follow.
    pub(super) next: TurnSet,
    /// How promising the nodes below it looked. Only the thread that searches it writes this.
    score: AtomicU32,
}

impl Prefix {
    #[inline(always)]
    pub(super) fn credit(&self, weight: u32) {
        self.score.store(self.score.load(Relaxed).saturating_add(weight), Relaxed);
    }
}

/// The symmetries that leave a cube as it is, apart from the identity.
pub(super) fn symmetries_of(cube: &Cube) -> Vec<Symmetry> {
    Symmetry::all().skip(1).filter(|symmetry| symmetry.cube(cube) == *cube).collect()
}

/// One prefix of each set that the symmetries take to each other.
pub(super) fn prefixes(symmetries: &[Symmetry]) -> Vec<Prefix> {
    let mut all = vec![([Turn::default(); LENGTH], TurnSet::ALL)];
    for place in 0..LENGTH {
        let extend = |(mut turns, next): ([Turn; LENGTH], TurnSet)| {
            next.map(move |turn| {
                turns[place] = turn;
                (turns, TurnSet::after(turn))
            })
        };
        all = all.into_iter().flat_map(extend).collect();
    }
    let is_least = |turns: &[Turn; LENGTH]| {
        symmetries.iter().all(|symmetry| turns[..] <= tidied(turns.map(|t| symmetry.turn(t)))[..])
    };
    let prefix = |(turns, next): ([Turn; LENGTH], TurnSet)| {
        // A symmetry may swap two opposite faces, so after such a prefix they come in either order.
        let other_faces = TurnSet::ALL.without(TurnSet::of_face(turns[LENGTH - 1].face()));
        let next = if symmetries.is_empty() { next } else { other_faces };
        Prefix { turns, next, score: 0.into() }
    };
    all.into_iter().filter(|(turns, _)| is_least(turns)).map(prefix).collect()
}

/// Puts first the prefixes that promise most for the work below them, and clears the scores.
pub(super) fn reorder(prefixes: &mut [Prefix]) {
    prefixes.sort_by_cached_key(|prefix| {
        let score = u64::from(prefix.score.swap(0, Relaxed));
        std::cmp::Reverse(score * 60 / u64::from(prefix.next.0.count_ones()))
    });
}
