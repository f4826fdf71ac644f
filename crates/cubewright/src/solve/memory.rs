//! Memory for tables that are read at random: on huge pages, and fetched ahead of use.

#![allow(unsafe_code)]

use std::io;
use std::ops::{Deref, DerefMut, Range};

use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed bytes that start on a huge page. With small pages, nearly every random read of a large
/// table would miss the address cache as well as the data cache.
#[derive(Debug)]
pub(crate) struct Memory {
    map: MmapMut,
    used: Range<usize>,
}

impl Memory {
    pub(crate) fn zeroed(bytes: usize) -> io::Result<Memory> {
        let map = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE) + HUGE_PAGE)?;
        // Advice only: the table works on any pages. A small one starts sooner on small pages.
        #[cfg(target_os = "linux")]
        if bytes > 4 * HUGE_PAGE {
            let _ = map.advise(memmap2::Advice::HugePage);
        }
        let start = map.as_ptr().align_offset(HUGE_PAGE);
        Ok(Memory { map, used: start..start + bytes })
    }
}

impl Deref for Memory {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.map[self.used.clone()]
    }
}

impl DerefMut for Memory {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.map[self.used.clone()]
    }
}

/// Starts to bring `values[index]` into the cache, and returns without waiting for it.
///
/// It does wait for the address to be translated, which for a large table in a virtual machine is
/// slow. Only prefetches that are close together overlap those waits, so they get a loop of their own.
#[inline(always)]
pub(crate) fn prefetch<T>(values: &[T], index: usize) {
    let address = values.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is a hint, which neither faults nor changes memory at any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: as above.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}
