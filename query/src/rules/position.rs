//! The pieces on a chessboard. Drills have no kings, so a position need not be legal.

use std::fmt;

use cozy_chess::{BitBoard, Color};

use crate::{Refusal, Square, Written};

/// A square of the chessboard, as bitboards take it.
pub type Spot = cozy_chess::Square;

/// The square is on the chessboard.
pub fn spot((x, y): Square) -> Spot {
    Spot::index((8 * y + x) as usize)
}

pub fn from_spot(spot: Spot) -> Square {
    (spot.file() as i64, spot.rank() as i64)
}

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

/// A piece on its square. It displays as "the rook on e8".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub at: Square,
    pub piece: Chessman,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// In the order of FEN, from a8 to h1.
    pub(crate) men: Vec<Man>,
    pub(crate) to_move: Option<Colour>,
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

impl Man {
    /// Each line ends on the first `occupied` square, which is attacked too.
    pub(super) fn attacks(self, occupied: BitBoard) -> BitBoard {
        let at = spot(self.at);
        // The `const` forms need no magic tables, which would triple the size of the page.
        let straight = || cozy_chess::get_rook_moves_const(at, occupied);
        let diagonal = || cozy_chess::get_bishop_moves_const(at, occupied);
        match (self.piece.role, self.piece.colour) {
            (Role::Pawn, Colour::White) => cozy_chess::get_pawn_attacks(at, Color::White),
            (Role::Pawn, Colour::Black) => cozy_chess::get_pawn_attacks(at, Color::Black),
            (Role::Knight, _) => cozy_chess::get_knight_moves(at),
            (Role::Bishop, _) => diagonal(),
            (Role::Rook, _) => straight(),
            (Role::Queen, _) => straight() | diagonal(),
            (Role::King, _) => cozy_chess::get_king_moves(at),
        }
    }
}

impl Position {
    pub fn men(&self) -> &[Man] {
        &self.men
    }

    pub fn piece_on(&self, square: Square) -> Option<Chessman> {
        self.men.iter().find(|man| man.at == square).map(|man| man.piece)
    }

    /// The piece that travels from there. On an empty square it is a knight of the side to move,
    /// or else of the `assumed` one.
    pub fn traveller(&self, from: Square, assumed: Colour) -> Chessman {
        let colour = self.to_move.unwrap_or(assumed);
        self.piece_on(from).unwrap_or(Chessman { colour, role: Role::Knight })
    }

    /// The knights of the side to move. If only one side has any, no side need be given.
    pub fn knights_to_move(&self) -> Result<Vec<Square>, Refusal> {
        let knights = self.men.iter().filter(|man| man.piece.role == Role::Knight);
        let mut colours = knights.clone().map(|man| man.piece.colour);
        let side = match (self.to_move, colours.next()) {
            (None, Some(first)) if colours.any(|it| it != first) => {
                return Err(Refusal::KnightsOfBothSides);
            }
            (given, first) => given.or(first),
        };
        let own = knights.filter(|man| Some(man.piece.colour) == side).map(|man| man.at);
        Some(Vec::from_iter(own)).filter(|own| !own.is_empty()).ok_or(Refusal::NoKnight)
    }

    /// Whether nothing tells the colour of the piece that travels from there.
    pub(crate) fn lacks_colour(&self, from: Square) -> bool {
        self.to_move.is_none() && self.piece_on(from).is_none()
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pawn => "pawn",
            Self::Knight => "knight",
            Self::Bishop => "bishop",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::King => "king",
        })
    }
}

impl fmt::Display for Man {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} on {}", self.piece.role, Written::algebraic(self.at))
    }
}
