//! A chess engine's question: how soon can the knight reach d5, if it avoids its own pieces and
//! the squares that enemy pawns attack?

use knight_moves::chess::{self, Square};

fn main() {
    let own_pieces = 0x0000_0000_0000_ffff;
    let attacked = Square::C3.bitboard() | Square::E3.bitboard();
    for (label, blocked) in [("at once", own_pieces), ("safely", own_pieces | attacked)] {
        match chess::distance_avoiding(Square::B1, Square::D5, blocked) {
            Some(moves) => println!("{label}: {moves} moves"),
            None => println!("{label}: never"),
        }
    }
}
