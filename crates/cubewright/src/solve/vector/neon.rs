//! Lanes on 64-bit ARM processors.

#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::{Cpu, Lane};

/// Proof that the processor has NEON, as all but the smallest do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon(());

impl Neon {
    pub(super) fn detect() -> Option<Neon> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Neon(()))
    }
}

#[inline(always)]
fn load(lane: Lane) -> uint8x16_t {
    bytemuck::cast(lane.0)
}

#[inline(always)]
fn store(vector: uint8x16_t) -> Lane {
    Lane(bytemuck::cast(vector))
}

impl Cpu for Neon {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn shuffle(self, first: Lane, next: Lane) -> Lane {
        // SAFETY: `self` proves that the processor has the instructions, and they touch no memory.
        store(unsafe { vqtbl1q_u8(load(first), vandq_u8(load(next), vdupq_n_u8(0x0f))) })
    }

    #[inline(always)]
    fn edges(self, first: Lane, next: Lane) -> Lane {
        let moved = load(self.shuffle(first, next));
        // SAFETY: `self` proves that the processor has the instructions, and they touch no memory.
        store(unsafe { veorq_u8(moved, vandq_u8(load(next), vdupq_n_u8(0x10))) })
    }

    #[inline(always)]
    fn corners(self, first: Lane, next: Lane) -> Lane {
        let moved = load(self.shuffle(first, next));
        // SAFETY: `self` proves that the processor has the instructions, and they touch no memory.
        store(unsafe {
            let whole_turn = vdupq_n_u8(0x30);
            let sum = vaddq_u8(moved, vandq_u8(load(next), whole_turn));
            vminq_u8(sum, vsubq_u8(sum, whole_turn))
        })
    }

    #[inline(always)]
    fn plane(self, lane: Lane, bit: u32) -> usize {
        // No instruction gathers bits, so each byte takes its bit's weight, and each half is summed.
        let weights = load(Lane([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128]));
        // SAFETY: `self` proves that the processor has the instructions, and they touch no memory.
        let [low, high] = unsafe {
            let weighted = vandq_u8(vtstq_u8(load(lane), vdupq_n_u8(1 << bit)), weights);
            [vaddv_u8(vget_low_u8(weighted)), vaddv_u8(vget_high_u8(weighted))]
        };
        usize::from(low) | usize::from(high) << 8
    }
}
