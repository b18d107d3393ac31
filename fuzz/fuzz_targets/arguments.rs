//! Squares and boards as text: no panic, and what is printed parses back.

#![no_main]

use knight_moves::text::{BoardSpec, Setting, Written};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(board) = text.parse::<BoardSpec>() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    if let Ok(square) = text.parse::<Written>() {
        assert_eq!(square.to_string().parse(), Ok(square));
        let mut setting = Setting::new(None, true);
        assert!(
            setting.place(square).map_or(true, |placed| setting.spec().board().contains(placed))
        );
    }
});
