//! Lanes on any processor.

use super::{Cpu, Lane};

/// The plain twin of the vector code.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

/// The bytes of `first` in the order that the first `SLOTS` of `next` name them.
#[inline(always)]
fn shuffle<const SLOTS: usize>(first: Lane, next: Lane) -> Lane {
    let mut moved = next;
    for slot in 0..SLOTS {
        moved.0[slot] = first.0[usize::from(next.0[slot] & 15)];
    }
    moved
}

impl Cpu for Portable {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn shuffle(self, first: Lane, next: Lane) -> Lane {
        shuffle::<12>(first, next)
    }

    #[inline(always)]
    fn edges(self, first: Lane, next: Lane) -> Lane {
        let moved = shuffle::<12>(first, next);
        Lane(std::array::from_fn(|slot| moved.0[slot] ^ (next.0[slot] & 0x10)))
    }

    #[inline(always)]
    fn corners(self, first: Lane, next: Lane) -> Lane {
        let moved = shuffle::<8>(first, next);
        Lane(std::array::from_fn(|slot| {
            let sum = moved.0[slot] + (next.0[slot] & 0x30);
            sum.min(sum.wrapping_sub(0x30))
        }))
    }

    #[inline(always)]
    fn plane(self, lane: Lane, bit: u32) -> usize {
        // The product moves the low bit of byte `i` to bit `56 + i`, and no two terms collide.
        let gather = |half: u64| {
            ((half >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56)
                as usize
        };
        let [low, high] = lane.halves();
        gather(low) | gather(high) << 8
    }
}
