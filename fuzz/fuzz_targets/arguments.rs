//! Squares, boards, pieces and positions as text: no panic, and what is printed parses back.

#![no_main]

use knight_query::{Axes, BoardSpec, Position, Written, moves, piece};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(board) = text.parse::<BoardSpec>() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    if let Ok(set) = piece(text).or_else(|_| moves(text)) {
        let offsets = Vec::from_iter(set.moves().iter().map(ToString::to_string));
        assert!(offsets.is_empty() || moves(&offsets.join(" ")) == Ok(set));
    }
    if let Ok(position) = text.parse::<Position>() {
        assert!(position.men().iter().all(|man| BoardSpec::CHESS.contains(man.at)));
    }
    if let Ok(square) = text.parse::<Written>() {
        assert_eq!(square.to_string().parse(), Ok(square));
        let mut axes = Axes::new(None, true);
        assert!(axes.place(square).map_or(true, |placed| axes.board().contains(placed)));
    }
});
