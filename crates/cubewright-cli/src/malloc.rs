//! glibc sets aside 64 MB of address space for each thread's heap, for as long as any is left. Under
//! `ulimit -v` that leaves none for tables, so there the threads share fewer heaps.

#![allow(unsafe_code)]

/// Call this before any thread is started.
pub fn fit_address_limit() {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
    // SAFETY: the pointer is to a live `rlimit`, which is left as it is if the call fails.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
    if limit.rlim_cur != libc::RLIM_INFINITY {
        let gigabytes = (limit.rlim_cur >> 30).min(1024) as i32;
        // SAFETY: this only sets a number in the allocator, under its own lock.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1 + gigabytes) };
    }
}
