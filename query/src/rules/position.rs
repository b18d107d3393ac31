//! A chess position as walls. Drills have no kings, so the position need not be legal.
//!
//! The piece that travels is the one on the start, or a knight set down there if that is empty.
//! All the others stand still.

use crate::{Caution, Square};
use knight_moves::Board;

const CHESS: Board<i64> = Board::new(8, 8);
const STRAIGHT: [Square; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const DIAGONAL: [Square; 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    White,
    Black,
}

/// Each is its black letter in FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Role {
    Pawn = b'p',
    Knight = b'n',
    Bishop = b'b',
    Rook = b'r',
    Queen = b'q',
    King = b'k',
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chessman {
    pub colour: Colour,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// All on the board.
    pieces: Vec<(Square, Chessman)>,
    to_move: Option<Colour>,
}

impl Chessman {
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let colour = if letter.is_ascii_uppercase() { Colour::White } else { Colour::Black };
        let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
        roles.into_iter().map(|role| Self { colour, role }).find(|it| it.letter() == letter)
    }

    /// As FEN has it: white's are capitals.
    pub fn letter(self) -> char {
        let letter = char::from(self.role as u8);
        if self.colour == Colour::White { letter.to_ascii_uppercase() } else { letter }
    }
}

impl Position {
    pub(crate) fn new(pieces: Vec<(Square, Chessman)>, to_move: Option<Colour>) -> Self {
        Self { pieces, to_move }
    }

    /// In the order of FEN, from a8 to h1.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Chessman)> + Clone {
        self.pieces.iter().copied()
    }

    pub fn piece_on(&self, square: Square) -> Option<Chessman> {
        self.pieces().find(|&(at, _)| at == square).map(|(_, piece)| piece)
    }

    /// The piece that travels from there. On an empty square it is a knight of the side to move,
    /// or else a white one.
    pub fn traveller(&self, from: Square) -> Chessman {
        let colour = self.to_move.unwrap_or(Colour::White);
        self.piece_on(from).unwrap_or(Chessman { colour, role: Role::Knight })
    }

    pub fn is_capture(&self, from: Square, to: Square) -> bool {
        self.enemies(from).any(|(at, _)| at == to)
    }

    /// What the other side attacks once the piece has left `from`, which may be among them.
    pub fn attacked(&self, from: Square) -> Vec<Square> {
        let is_occupied = |square| square != from && self.piece_on(square).is_some();
        let mut attacked: Vec<Square> =
            self.enemies(from).flat_map(|(at, piece)| attacks(at, piece, is_occupied)).collect();
        attacked.sort_unstable();
        attacked.dedup();
        attacked
    }

    /// Where the piece from `from` may not land on its way to the goals, where it may capture.
    /// Its own square is never one: it is there already, attacked or not.
    pub fn walls(&self, from: Square, goals: &[Square], is_safe: bool) -> Vec<Square> {
        let side = self.traveller(from).colour;
        let standing = self.pieces().filter(|(at, it)| it.colour == side || !goals.contains(at));
        let attacked = if is_safe { self.attacked(from) } else { Vec::new() };
        standing.map(|(at, _)| at).chain(attacked).filter(|&at| at != from).collect()
    }

    /// What had to be assumed of the piece on the start.
    pub fn assumption(&self, from: Square, moves_as_knight: bool) -> Option<Caution> {
        match self.piece_on(from) {
            None => self.to_move.is_none().then_some(Caution::TakenForWhite),
            Some(piece) => (moves_as_knight && piece.role != Role::Knight)
                .then_some(Caution::MovedAsKnight(piece)),
        }
    }

    /// Where a trip that starts with one of `first_moves` breaks the rules of chess.
    pub fn cautions(&self, from: Square, goals: &[Square], first_moves: &[Square]) -> Vec<Caution> {
        let is_king = |&at: &Square| self.piece_on(at).is_some_and(|it| it.role == Role::King);
        let kings = goals.iter().copied().filter(|&goal| goal != from).filter(is_king);
        let illegal = first_moves.iter().find_map(|&to| self.checker(from, to));
        let first_move = illegal.map(|by| {
            let is_legal = |&to: &Square| self.checker(from, to).is_none();
            let legal = first_moves.iter().copied().filter(is_legal).collect();
            match self.checker(from, from) {
                Some(by) => Caution::InCheck { by, legal },
                None => Caution::Pinned { at: from, by, legal },
            }
        });
        first_move.into_iter().chain(kings.map(Caution::KingOnGoal)).collect()
    }

    /// A piece that attacks the traveller's king, once the traveller has gone from `from` to `to`.
    fn checker(&self, from: Square, to: Square) -> Option<Square> {
        let king = Chessman { role: Role::King, ..self.traveller(from) };
        let is_occupied = |at| at == to || (at != from && self.piece_on(at).is_some());
        let is_king = |at| at != from && self.piece_on(at) == Some(king);
        self.enemies(from)
            .find(|&(at, piece)| {
                at != to && attacks(at, piece, is_occupied).into_iter().any(is_king)
            })
            .map(|(at, _)| at)
    }

    fn enemies(&self, from: Square) -> impl Iterator<Item = (Square, Chessman)> {
        let side = self.traveller(from).colour;
        self.pieces().filter(move |(_, piece)| piece.colour != side)
    }
}

fn attacks(at: Square, piece: Chessman, is_occupied: impl Fn(Square) -> bool) -> Vec<Square> {
    let forward = if piece.colour == Colour::White { 1 } else { -1 };
    let (directions, reach) = match piece.role {
        Role::Knight => return CHESS.moves(at).collect(),
        Role::Pawn => ([(-1, forward), (1, forward)].into(), 1),
        Role::Bishop => (DIAGONAL.into(), 7),
        Role::Rook => (STRAIGHT.into(), 7),
        Role::Queen => ([STRAIGHT, DIAGONAL].concat(), 7),
        Role::King => ([STRAIGHT, DIAGONAL].concat(), 1),
    };
    let mut attacked = Vec::new();
    for (dx, dy) in directions {
        let ray = (1..=reach).map(|steps| (at.0 + steps * dx, at.1 + steps * dy));
        for square in ray.take_while(|&square| CHESS.contains(square)) {
            attacked.push(square);
            if is_occupied(square) {
                break;
            }
        }
    }
    attacked
}
