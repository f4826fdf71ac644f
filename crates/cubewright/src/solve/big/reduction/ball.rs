//! The states that are a few turns from a stage's goal, in all of its coordinates at once.
//!
//! Near the goal a sum of tables misleads: a state that each table puts two turns away is mostly
//! far off, since each needs two different turns. So a beam has only to hit this ball, and is then
//! led in exactly.
//!
//! ```text
//! bucket  four entries in 64 bits, the latest lowest
//! entry   tttt tttt tttt dddd    t: twelve bits of the hash, never zero; d: the distance
//! ```
//!
//! About one stranger in 2,000 passes for a member, which costs the beam one place for one turn.

use super::batch::{Batch, PARENTS, hash};
use super::coordinate::Coordinate;
use crate::solve::limits::Deadline;
use crate::solve::memory::prefetch;

/// No member is as far as this from the goal.
pub(super) const BEYOND: u16 = 16;

const LANES: u64 = 0x0001_0001_0001_0001;

/// The place of a hash's bucket, and its entry at distance zero.
#[inline]
fn locate(buckets: &[u64], hash: u64) -> (usize, u64) {
    ((((hash >> 32) * buckets.len() as u64) >> 32) as usize, (hash & 0xFFF0).max(0x10))
}

#[inline]
fn find(bucket: u64, tag: u64) -> u16 {
    let differences = bucket ^ (tag * LANES);
    let least = [0, 16, 32, 48].map(|shift| (differences >> shift) as u16);
    least.into_iter().fold(BEYOND, u16::min)
}

/// A filled ball. The word before its buckets is the distance up to which it is whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ball<'a> {
    radius: usize,
    buckets: &'a [u64],
}

impl<'a> Ball<'a> {
    /// The ball of a stage that has none.
    pub(super) const EMPTY: Ball<'static> = Ball { radius: 0, buckets: &[0] };

    pub(super) fn new(bytes: &'a [u8]) -> Ball<'a> {
        let words: &[u64] = bytemuck::cast_slice(bytes);
        Ball { radius: words[0] as usize, buckets: &words[1..] }
    }

    /// A state outside the ball is further than this from the goal.
    pub(super) fn radius(self) -> usize {
        self.radius
    }

    #[inline]
    pub(super) fn prefetch(self, hash: u64) {
        prefetch(self.buckets, locate(self.buckets, hash).0);
    }

    /// The distance of a state, or [`BEYOND`].
    #[inline]
    pub(super) fn distance(self, hash: u64) -> u16 {
        let (place, tag) = locate(self.buckets, hash);
        find(self.buckets[place], tag)
    }

    /// Whether a state that seems to be at this distance is.
    pub(super) fn leads_in(
        self,
        coordinates: &[Coordinate],
        values: &[u32],
        distance: u16,
    ) -> bool {
        let mut batch = Batch::new(coordinates.len());
        batch.take_children(coordinates, values);
        distance == 0
            || (0..batch.len()).any(|child| {
                self.distance(batch.hash(child)) == distance - 1
                    && self.leads_in(
                        coordinates,
                        &Vec::from_iter(batch.values(child)),
                        distance - 1,
                    )
            })
    }
}

/// Adds a state unless it is there or its bucket is full, and says whether it did.
#[inline]
fn insert(buckets: &mut [u64], hash: u64, distance: u16) -> bool {
    let (place, tag) = locate(buckets, hash);
    let bucket = &mut buckets[place];
    let is_added = find(*bucket, tag) == BEYOND && *bucket >> 48 == 0;
    *bucket = if is_added { *bucket << 16 | tag | u64::from(distance) } else { *bucket };
    is_added
}

/// Fills a zeroed ball with the states nearest to some goals, until it is three quarters full or the
/// deadline passes.
pub(super) fn fill(
    words: &mut [u64],
    coordinates: &[Coordinate],
    goals: Vec<u32>,
    deadline: &Deadline,
) {
    let (radius, buckets) = words.split_first_mut().expect("a ball has a radius");
    let (stride, mut room, mut is_whole) = (coordinates.len(), buckets.len() * 3, true);
    for goal in goals.chunks_exact(stride) {
        insert(buckets, hash(goal.iter().copied()), 0);
    }
    let (mut level, mut batch, mut hashes) = (goals, Batch::new(stride), Vec::new());
    for distance in 1..BEYOND {
        let (mut next, before) = (Vec::with_capacity((room / 6 + 1) * stride), room);
        for states in level.chunks(PARENTS * stride) {
            batch.take_children(coordinates, states);
            hashes.clear();
            hashes.extend((0..batch.len()).map(|child| batch.hash(child)));
            hashes.iter().for_each(|&hash| prefetch(buckets, locate(buckets, hash).0));
            for (child, &hash) in hashes.iter().enumerate() {
                if room > 0 && insert(buckets, hash, distance) {
                    room -= 1;
                    // Each state has several new neighbours, so few are needed to fill the room.
                    if next.len() < room / 6 * stride {
                        next.extend(batch.values(child));
                    }
                }
            }
            if room == 0 || deadline.has_passed() {
                return;
            }
        }
        *radius += u64::from(is_whole);
        is_whole &= next.len() == (before - room) * stride;
        level = next;
    }
}
