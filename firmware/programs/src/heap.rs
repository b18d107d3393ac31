//! An allocator and a larger stack for the solver's probes, on the MPS2 board.

use linked_list_allocator::LockedHeap;

// The solver's stack does not fit in the RAM that the linker knows of.
core::arch::global_asm!(".global _stack_start", ".set _stack_start, 0x20080000");

#[global_allocator]
static HEAP: LockedHeap = LockedHeap::empty();

/// A program calls it once, before it allocates.
pub fn start() {
    // SAFETY: the board has this megabyte of RAM, and the linker puts nothing there.
    unsafe { HEAP.lock().init(0x2010_0000 as *mut u8, 1 << 20) }
}
