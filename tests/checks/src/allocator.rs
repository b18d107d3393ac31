//! An allocator that refuses one chosen call of a thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// The calls that succeed before one is refused.
    static GRANTED: Cell<Option<usize>> = const { Cell::new(None) };
}

/// A test program makes it the global allocator.
pub struct Refusing;

// SAFETY: it passes every call on to the system's allocator, or reports a failure.
unsafe impl GlobalAlloc for Refusing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match GRANTED.replace(GRANTED.get().and_then(|calls| calls.checked_sub(1))) {
            Some(0) => std::ptr::null_mut(),
            // SAFETY: the caller's promises are those that this call needs.
            _ => unsafe { System.alloc(layout) },
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block came from the system's allocator.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Runs some work, and refuses the allocation that follows so many. It also tells whether the work
/// came to that one.
pub fn refusing_after<T>(calls: usize, work: impl FnOnce() -> T) -> (T, bool) {
    GRANTED.set(Some(calls));
    let done = work();
    (done, GRANTED.take().is_none())
}
