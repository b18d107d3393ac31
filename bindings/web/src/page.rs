//! How lists and texts pass between the page and the crate.

use std::cell::RefCell;

use knight_query::Square;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Adds a pair to the present call's answer.
    pub safe fn emit(first: i64, second: i64);
    safe fn emit_utf8(bytes: *const u8, length: usize);
    pub safe fn milliseconds() -> u32;
}

thread_local! {
    static PUSHED: RefCell<Vec<Square>> = RefCell::default();
}

/// Adds a pair to the list that the next call takes.
#[unsafe(no_mangle)]
extern "C" fn push(first: i64, second: i64) {
    PUSHED.with_borrow_mut(|pushed| pushed.push((first, second)));
}

pub fn pushed() -> Vec<Square> {
    PUSHED.take()
}

/// A text is pushed a byte at a time.
pub fn pushed_text() -> String {
    let bytes: Vec<u8> = pushed().into_iter().map(|(byte, _)| byte as u8).collect();
    String::from_utf8_lossy(&bytes).into()
}

pub fn emit_square((x, y): Square) {
    emit(x, y);
}

pub fn emit_unsigned((first, second): (u64, u64)) {
    emit(first as i64, second as i64);
}

pub fn emit_text(text: impl ToString) {
    let text = text.to_string();
    emit_utf8(text.as_ptr(), text.len());
}
