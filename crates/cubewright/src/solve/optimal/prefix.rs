//! The first few moves, which divide a search into jobs: some 43,000 of them at four moves.
//!
//! Only the last length searched can end early, so the jobs that looked most promising at one length
//! go first at the next. In a long search they are ranked by their fifth move too, which finds a
//! solution a fifth sooner. And a symmetric cube needs only one prefix of each set that its symmetries
//! take to each other: the superflip has 40 times fewer.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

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
    /// By the next turn, how promising the nodes below looked. Each has only one thread to write it.
    scores: [AtomicU16; Turn::COUNT],
}

impl Prefix {
    #[inline(always)]
    pub(super) fn turns(&self) -> &[Turn] {
        &self.turns[..self.length.into()]
    }

    #[inline(always)]
    pub(super) fn credit(&self, turn: Turn, weight: u16) {
        let score = &self.scores[turn.index()];
        score.store(score.load(Relaxed).saturating_add(weight), Relaxed);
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
        Prefix { turns, length: length as u8, next, scores: Default::default() }
    };
    let is_least = |prefix: &Prefix| {
        let image = |symmetry: &Symmetry| tidied(prefix.turns().iter().map(|&t| symmetry.turn(t)));
        symmetries.iter().all(|symmetry| prefix.turns() <= &image(symmetry)[..])
    };
    all.into_iter().map(prefix).filter(is_least).collect()
}

/// The subtree that one thread takes: all that follows a prefix, or a prefix and one more turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Job {
    pub(super) prefix: u16,
    pub(super) turn: Option<Turn>,
}

/// The jobs of some prefixes, with those first that promise most for the work below them. This
/// clears the scores.
pub(super) fn jobs(prefixes: &[Prefix], by_turn: bool) -> Vec<Job> {
    // A job is sorted as one number, which is several times quicker than by a key.
    let mut ranked: Vec<u64> = Vec::new();
    let mut add = |prefix: usize, turn: usize, score: u32, next: TurnSet| {
        let promise = score * 60 / next.0.count_ones();
        ranked.push(u64::from(!promise) << 32 | (prefix << 16 | turn) as u64);
    };
    for (number, prefix) in prefixes.iter().enumerate() {
        let score = |turn: Turn| u32::from(prefix.scores[turn.index()].load(Relaxed));
        if by_turn {
            prefix.next.for_each(|it| add(number, it.index(), score(it), TurnSet::after(it)));
        } else {
            add(number, 0, Turn::all().map(score).sum(), prefix.next);
        }
        prefix.scores.iter().for_each(|score| score.store(0, Relaxed));
    }
    ranked.sort_unstable();
    let job = |rank: u64| Job {
        prefix: (rank >> 16) as u16,
        turn: by_turn.then(|| Turn::from_index(usize::from(rank as u8))),
    };
    ranked.into_iter().map(job).collect()
}
