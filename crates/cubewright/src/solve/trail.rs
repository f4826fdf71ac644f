//! The moves that led to a node, packed so that the node can be copied.

/// The numbers of some moves at `BITS` bits each, the latest lowest. Each is stored plus one, so that
/// a zero marks the start.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail<const BITS: usize>(u128);

impl<const BITS: usize> Trail<BITS> {
    /// How many moves it holds. Any before those are lost.
    pub(super) const ROOM: usize = u128::BITS as usize / BITS;

    #[inline(always)]
    pub(super) fn then(self, number: usize) -> Self {
        Trail(self.0 << BITS | (number as u128 + 1))
    }

    /// The move that was made this many before the latest, if the trail is so long.
    #[inline(always)]
    pub(super) fn back(self, age: usize) -> Option<usize> {
        ((self.0 >> (BITS * age)) as usize % (1 << BITS)).checked_sub(1)
    }

    /// The same trail with a higher number for that move.
    #[inline(always)]
    pub(super) fn raising(self, age: usize, by: u128) -> Self {
        Trail(self.0 + (by << (BITS * age)))
    }

    pub(super) fn latest_first(self) -> impl Iterator<Item = usize> {
        (0..Self::ROOM).map_while(move |age| self.back(age))
    }
}
