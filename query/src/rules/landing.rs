//! The squares on which the piece may land, after some captures.
//!
//! No other piece moves, so those squares do not depend on where the piece stands.

use std::fmt;

use cozy_chess::BitBoard;

use super::{Colour, Man, Position, Role, Spot, spot};
use crate::Square;

/// Why the piece may not land on a square. It displays as the end of a sentence about that square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    Wall,
    OwnPiece(Role),
    /// The other side's king stands there.
    King,
    /// This piece would then attack the traveller's king.
    Exposes(Man),
    /// The route is to be safe, and this piece attacks the square.
    Attacked(Man),
}

/// A position without the piece that travels.
pub struct Rules<'a> {
    position: &'a Position,
    pub traveller: Man,
    pub walls: BitBoard,
    /// Where the traveller first stood, which blocks no leg even if it is a wall.
    home: Spot,
    /// Every other piece.
    pieces: BitBoard,
    own_kings: BitBoard,
    is_safe: bool,
}

/// The board as the piece finds it.
#[derive(Clone, Copy)]
pub struct Room {
    /// The piece may land on these, some of which hold a piece to capture.
    pub open: BitBoard,
    pub pieces: BitBoard,
    /// A move is barred if one of its legs is among these.
    pub blocked: BitBoard,
}

impl<'a> Rules<'a> {
    /// `assumed` is the traveller's colour if the position does not tell it.
    pub fn new(
        position: &'a Position,
        (from, assumed): (Square, Colour),
        walls: BitBoard,
        is_safe: bool,
    ) -> Self {
        let traveller = Man { at: from, piece: position.traveller(from, assumed) };
        let others = position.men.iter().filter(|man| man.at != from);
        let is_own_king =
            |man: &&Man| (man.piece.role, man.piece.colour) == (Role::King, traveller.piece.colour);
        let own_kings = others.clone().filter(is_own_king).map(|man| spot(man.at)).collect();
        let pieces = others.map(|man| spot(man.at)).collect();
        // A king that travels takes the rule about kings with it.
        let is_safe = is_safe || traveller.piece.role == Role::King;
        Self { position, traveller, walls, home: spot(from), pieces, own_kings, is_safe }
    }

    /// With the traveller on a square that it has reached, and with what stood there gone.
    pub fn moved_to(&self, at: Square) -> Self {
        let pieces = self.pieces - spot(at).bitboard();
        Self { traveller: Man { at, ..self.traveller }, pieces, ..*self }
    }

    pub fn start(&self) -> Spot {
        spot(self.traveller.at)
    }

    /// A piece may leave a wall, but has no route to one, even from there.
    pub fn is_wall(&self, square: Spot) -> bool {
        self.walls.has(square)
    }

    pub fn room(&self, captured: BitBoard) -> Room {
        let mut open = BitBoard::FULL;
        self.each_bar(captured, |_, squares| open -= squares);
        let pieces = self.pieces - captured;
        Room { open, pieces, blocked: (pieces | self.walls) - self.home.bitboard() }
    }

    /// Before any capture, each bar with the squares that it closes.
    pub fn bars(&self) -> Vec<(Bar, BitBoard)> {
        let mut bars = Vec::new();
        self.each_bar(BitBoard::EMPTY, |bar, squares| bars.push((bar, squares)));
        bars
    }

    /// Every rule about landing is here. What stands on a square comes before what attacks it.
    fn each_bar(&self, captured: BitBoard, mut bar: impl FnMut(Bar, BitBoard)) {
        let pieces = self.pieces - captured;
        let men = self.position.men.iter().filter(|man| pieces.has(spot(man.at)));
        let is_own = |man: &Man| man.piece.colour == self.traveller.piece.colour;
        bar(Bar::Wall, self.walls);
        for man in men.clone() {
            match man.piece.role {
                role if is_own(man) => bar(Bar::OwnPiece(role), spot(man.at).bitboard()),
                Role::King => bar(Bar::King, spot(man.at).bitboard()),
                _ => {}
            }
        }
        if !self.is_safe && self.own_kings.is_empty() {
            return;
        }
        for &enemy in men.filter(|man| !is_own(man)) {
            let (at, attacked) = (spot(enemy.at), enemy.attacks(pieces));
            for king in attacked & self.own_kings {
                // Only a capture of the attacker, or a landing in its line, shields the king.
                let shields = at.bitboard() | cozy_chess::get_between_rays(at, king);
                bar(Bar::Exposes(enemy), !shields);
            }
            if self.is_safe {
                bar(Bar::Attacked(enemy), attacked);
            }
        }
    }
}

impl fmt::Display for Bar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall => f.write_str("is blocked"),
            Self::OwnPiece(role) => write!(f, "holds a {role} of the same side"),
            Self::King => f.write_str("holds a king, which is never captured"),
            Self::Exposes(enemy) => write!(f, "leaves the king open to {enemy}"),
            Self::Attacked(enemy) => write!(f, "is attacked by {enemy}"),
        }
    }
}
