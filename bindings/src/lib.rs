//! The C interface. The doc comments of its items become the header's.

#![no_std]

/// cbindgen:ignore
#[cfg(all(target_arch = "avr", not(feature = "rust-runtime")))]
mod avr;
mod board;
mod by_value;
mod chess;
mod empty;
mod leaper;
mod maze;
mod pointers;
mod row_maze;

use core::ffi::c_char;

use abi::KnightStatus;

/// A static English sentence for any status. Never null.
#[unsafe(no_mangle)]
pub extern "C" fn knight_status_message(status: KnightStatus) -> *const c_char {
    abi::message(status).as_ptr()
}

/// `no_std` requires one, though nothing here can panic.
#[cfg(not(test))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

// Rust's runtime names this routine, which only unwinding would call. It is weak, so that it gives
// way to that of any other Rust library in the program.
#[cfg(all(feature = "rust-runtime", target_os = "linux"))]
core::arch::global_asm!(
    ".weak rust_eh_personality",
    ".hidden rust_eh_personality",
    "rust_eh_personality:"
);
