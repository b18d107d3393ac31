//! Runs the manual's recipes that need no allocator, and prints a dot for each that holds.

#![no_std]
#![no_main]

use programs::chip;

const RECIPES: &[fn()] = include!(concat!(env!("OUT_DIR"), "/recipes.rs"));

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    chip::exit()
}

programs::program!({
    for recipe in RECIPES {
        recipe();
        chip::print(b'.');
    }
    chip::print(b'\n');
});
