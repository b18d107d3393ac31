//! What the page asks of the crate. These exports serve the page alone, and may change with it.
//!
//! Lists of numbers go in through `push` and come back through the page's `emit`. Boards and
//! statuses are those of the C interface.

#![cfg(target_arch = "wasm32")]

mod messages;
mod picture;
mod questions;
mod text;

use std::cell::RefCell;

use knight_moves::text::Square;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn emit(first: i64, second: i64);
    safe fn milliseconds() -> u32;
}

thread_local! {
    static PUSHED: RefCell<Vec<Square>> = RefCell::default();
}

/// Adds a pair to the list that the next call takes.
#[unsafe(no_mangle)]
extern "C" fn push(first: i64, second: i64) {
    PUSHED.with_borrow_mut(|pushed| pushed.push((first, second)));
}

fn emit_unsigned((first, second): (u64, u64)) {
    emit(first as i64, second as i64);
}
