//! Columns that are not read, though they may change the answer.

use knight_query::{BoardChoice, Sides, piece, square_list};

use super::{Options, Row, RowKind};

/// What a column may hold, by its name.
#[derive(Clone, Copy)]
pub enum Concern {
    Position,
    Piece,
    Board,
    Width,
    /// In a file of walls, whether the square is one.
    WallOrNot,
    Squares,
}

impl Concern {
    pub fn of(name: &str, kind: RowKind) -> Option<Self> {
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        Some(match (name, kind == RowKind::Wall) {
            ("fen" | "epd", false) => Self::Position,
            ("piece" | "leaper", false) => Self::Piece,
            ("board" | "size" | "boardsize" | "gridsize", _) => Self::Board,
            ("wall" | "blocked", true) => Self::WallOrNot,
            _ if has(&["width"]) || matches!(name, "w" | "boardw") => Self::Width,
            _ if has(&["avoid", "wall", "blocked", "obstacle", "via", "visit"]) => Self::Squares,
            _ => return None,
        })
    }

    /// Whether the cell bears the name out, and says something that the row and the options do not.
    pub fn matters(self, cell: &[u8], row: &Row, options: &Options) -> bool {
        let board = row.board.map(BoardChoice::Fixed).or(options.board);
        let text = || String::from_utf8_lossy(cell).to_lowercase();
        let own_piece = || options.piece.clone().or(piece("knight").ok());
        match self {
            Self::Position => !cell.is_empty(),
            Self::Piece => piece(&text()).is_ok_and(|it| Some(it) != own_piece()),
            Self::Board => text().parse().is_ok_and(|it| Some(BoardChoice::Fixed(it)) != board),
            Self::Width => row.board.is_none() && Sides::side(cell).is_ok(),
            Self::WallOrNot if matches!(&*text(), "0" | "false" | "no") => true,
            Self::WallOrNot | Self::Squares => square_list(cell).is_ok_and(|it| !it.is_empty()),
        }
    }
}
