//! A chess position as walls. Drills have no kings, so the position need not be legal.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::str::FromStr;

use crate::Board;

use super::{Square, quoted};

const STRAIGHT: [Square; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const DIAGONAL: [Square; 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
const CHESS: Board<i64> = Board::new(8, 8);

/// A field's name, what it should be, and the test of that.
type Rule = (&'static str, &'static str, fn(&str) -> bool);

#[derive(Clone)]
pub struct Position {
    /// White's letters are capitals.
    pieces: Vec<(Square, char)>,
    is_whites_move: Option<bool>,
}

impl Position {
    pub fn piece_on(&self, square: Square) -> Option<char> {
        self.pieces.iter().find(|&&(at, _)| at == square).map(|&(_, piece)| piece)
    }

    /// The colour of the piece on `from`, or else the side to move; `None` if neither is known.
    pub fn is_white(&self, from: Square) -> Option<bool> {
        self.piece_on(from).map(char::is_uppercase).or(self.is_whites_move)
    }

    /// Where the piece from `from` may not land on its way to `to`, where it may capture.
    pub fn walls(&self, from: Square, to: Square, is_safe: bool) -> Vec<Square> {
        let is_enemy = |piece: char| piece.is_uppercase() != self.is_white(from).unwrap_or(true);
        let mut walls = Vec::new();
        for &(at, piece) in self.pieces.iter().filter(|&&(at, _)| at != from) {
            if at != to || !is_enemy(piece) {
                walls.push(at);
            }
            if is_safe && is_enemy(piece) {
                walls.extend(self.attacks(at, piece, from));
            }
        }
        walls
    }

    fn attacks(&self, at: Square, piece: char, vacated: Square) -> Vec<Square> {
        let forward = if piece.is_uppercase() { 1 } else { -1 };
        let (directions, reach) = match piece.to_ascii_lowercase() {
            'n' => return CHESS.moves(at).collect(),
            'p' => (vec![(-1, forward), (1, forward)], 1),
            'b' => (DIAGONAL.into(), 7),
            'r' => (STRAIGHT.into(), 7),
            'q' => ([STRAIGHT, DIAGONAL].concat(), 7),
            _ => ([STRAIGHT, DIAGONAL].concat(), 1),
        };
        let mut attacked = Vec::new();
        for (dx, dy) in directions {
            for square in (1..=reach).map(|steps| (at.0 + steps * dx, at.1 + steps * dy)) {
                attacked.push(square);
                if square != vacated && self.piece_on(square).is_some() {
                    break;
                }
            }
        }
        attacked
    }
}

impl FromStr for Position {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let pieces = placement(fields.first().unwrap_or(&""))
            .map_err(|fault| format!("in the piece placement, {fault}"))?;
        let is_count = |field: &str| field.parse::<u32>().is_ok();
        let rules: [Rule; 5] = [
            ("the side to move", "w or b", |field| matches!(field, "w" | "b")),
            ("the castling field", "- or letters such as KQkq", |field| {
                field == "-"
                    || field
                        .bytes()
                        .all(|it| matches!(it.to_ascii_lowercase(), b'k' | b'q' | b'a'..=b'h'))
            }),
            ("the en passant field", "- or a square on rank 3 or 6", |field| {
                matches!(field.as_bytes(), b"-" | [b'a'..=b'h', b'3' | b'6'])
            }),
            ("the halfmove clock", "a number", is_count),
            ("the fullmove number", "a number", is_count),
        ];
        if let Some((field, (name, due, _))) =
            fields[1..].iter().zip(rules).find(|(field, (.., holds))| !holds(field))
        {
            return Err(format!("{name} is {}, but should be {due}", quoted(field.as_bytes())));
        }
        if let Some(extra) = fields.get(6) {
            return Err(format!("{} follows the sixth and last field", quoted(extra.as_bytes())));
        }
        Ok(Self { pieces, is_whites_move: fields.get(1).map(|&side| side == "w") })
    }
}

fn placement(field: &str) -> Result<Vec<(Square, char)>, String> {
    let ranks: Vec<&str> = field.split('/').collect();
    if ranks.len() != 8 {
        return Err(format!("the ranks number {}, not 8", ranks.len()));
    }
    let mut pieces = Vec::new();
    for (rank, y) in ranks.into_iter().zip((0..8).rev()) {
        let mut x = 0;
        for symbol in rank.chars() {
            if "pnbrqkPNBRQK".contains(symbol) {
                pieces.push(((x, y), symbol));
            } else if !('1'..='8').contains(&symbol) {
                return Err(format!(
                    "{} on rank {} is no piece",
                    quoted(symbol.to_string().as_bytes()),
                    y + 1
                ));
            }
            x += symbol.to_digit(10).map_or(1, i64::from);
        }
        if x != 8 {
            return Err(format!("rank {} has {x} squares, not 8", y + 1));
        }
    }
    Ok(pieces)
}
