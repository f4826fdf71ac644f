//! Lanes on x86-64 processors with AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Cpu, Lane};

/// Proof that the processor has the features that [`enabled`] names.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn enabled<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(always)]
fn load(lane: Lane) -> __m128i {
    bytemuck::cast(lane.0)
}

#[inline(always)]
fn store(vector: __m128i) -> Lane {
    Lane(bytemuck::cast(vector))
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` proves that the processor has the features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn shuffle(self, first: Lane, next: Lane) -> Lane {
        // SAFETY: `self` proves that the processor has the instruction, and it touches no memory.
        // It reads only the low four bits of each index, so twists and flips do not disturb it.
        store(unsafe { _mm_shuffle_epi8(load(first), load(next)) })
    }

    #[inline(always)]
    fn edges(self, first: Lane, next: Lane) -> Lane {
        // SAFETY: `self` proves that the processor has the instructions, and they touch no memory.
        store(unsafe {
            let moved = load(self.shuffle(first, next));
            _mm_xor_si128(moved, _mm_and_si128(load(next), _mm_set1_epi8(0x10)))
        })
    }

    #[inline(always)]
    fn corners(self, first: Lane, next: Lane) -> Lane {
        // SAFETY: `self` proves that the processor has the instructions, and they touch no memory.
        store(unsafe {
            let whole_turn = _mm_set1_epi8(0x30);
            let moved = load(self.shuffle(first, next));
            let sum = _mm_add_epi8(moved, _mm_and_si128(load(next), whole_turn));
            // Taking three from a twist below three wraps to a larger byte, which loses.
            _mm_min_epu8(sum, _mm_sub_epi8(sum, whole_turn))
        })
    }

    #[inline(always)]
    fn plane(self, lane: Lane, bit: u32) -> usize {
        // SAFETY: `self` proves that the processor has the instructions, and they touch no memory.
        unsafe {
            let on_top = _mm_sll_epi16(load(lane), _mm_cvtsi32_si128(7 - bit as i32));
            _mm_movemask_epi8(on_top) as u16 as usize
        }
    }
}
