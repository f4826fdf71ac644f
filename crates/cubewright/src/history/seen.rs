//! An index from a cube to the first step that had it.
//!
//! Each cube is filed twice: as it is held, and as it looks in whichever of its 24 holds sorts
//! first, which is the same however it is held. The keys are 128-bit hashes of the stickers.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_128;

use crate::cube::{Size, Stickers, rotations, sources};

#[derive(Clone, Debug)]
pub(super) struct Seen {
    /// For each hold, the place from which each sticker comes.
    holds: Vec<Vec<usize>>,
    /// The first steps by the cube as held, and by the cube held any way.
    first: [HashMap<u128, usize>; 2],
}

impl Seen {
    pub(super) fn new(size: Size) -> Seen {
        let holds = rotations().iter().map(|rotation| sources(size, rotation)).collect();
        Seen { holds, first: Default::default() }
    }

    pub(super) fn insert(&mut self, cube: &Stickers, step: usize) {
        for (key, first) in self.keys(cube).into_iter().zip(&mut self.first) {
            first.entry(key).or_insert(step);
        }
    }

    /// Forgets a cube, unless some step before `step` has it too.
    pub(super) fn forget(&mut self, cube: &Stickers, step: usize) {
        for (key, first) in self.keys(cube).into_iter().zip(&mut self.first) {
            if first.get(&key).is_some_and(|&first| first >= step) {
                first.remove(&key);
            }
        }
    }

    /// The first step with this cube as it is held, and then the first with it held any way.
    pub(super) fn first_steps(&self, cube: &Stickers) -> impl Iterator<Item = usize> {
        let is_same_size = cube.size().stickers() == self.holds[0].len();
        let keys = is_same_size.then(|| self.keys(cube)).into_iter().flatten();
        keys.zip(&self.first).filter_map(|(key, first)| first.get(&key).copied())
    }

    fn keys(&self, cube: &Stickers) -> [u128; 2] {
        let held = |hold: usize| self.holds[hold].iter().map(|&place| cube[place] as u8);
        let least = (0..self.holds.len()).min_by(|&a, &b| held(a).cmp(held(b))).unwrap_or(0);
        [0, least].map(|hold| xxh3_128(&held(hold).collect::<Vec<u8>>()))
    }
}
