//! A Bloom filter in which each key sets four bits of one word, so that a lookup reads memory once.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::classes::Key;
use crate::solve::memory::prefetch;

#[derive(Debug)]
pub(super) struct Filter(Vec<AtomicU64>);

/// The word and the bits that stand for a key.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mark {
    word: usize,
    bits: u64,
}

impl Filter {
    /// An empty filter with room for this many keys, five to a word.
    pub(super) fn new(keys: usize) -> Filter {
        Filter((0..keys / 5 + 64).map(|_| AtomicU64::new(0)).collect())
    }

    /// The mark of a key. Its word starts on its way from memory.
    #[inline]
    pub(super) fn mark(&self, (corners, edges): Key) -> Mark {
        let mix = |value: u64| {
            let product = u128::from(value) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        };
        let hash = mix(mix(edges) ^ corners);
        let word = (((hash >> 32) * self.0.len() as u64) >> 32) as usize;
        prefetch(&self.0, word);
        let bit = |shift: u32| 1 << (hash >> shift & 63);
        Mark { word, bits: bit(0) | bit(6) | bit(12) | bit(18) }
    }

    #[inline]
    pub(super) fn insert(&self, mark: Mark) {
        self.0[mark.word].fetch_or(mark.bits, Relaxed);
    }

    #[inline]
    pub(super) fn contains(&self, mark: Mark) -> bool {
        self.0[mark.word].load(Relaxed) & mark.bits == mark.bits
    }
}
