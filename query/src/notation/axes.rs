//! How written squares stand for the squares of a board, and back.

use super::{BoardSpec, Notation, Square, Written};
use crate::Refusal;

/// The board of a question, what its numbers count from, and the notation of its first square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    given: Option<BoardSpec>,
    /// 0 or 1.
    base: i64,
    first: Option<Notation>,
}

impl Axes {
    /// Without a board, the first square that is placed chooses one.
    pub fn new(given: Option<BoardSpec>, is_one_based: bool) -> Self {
        Self { given, base: is_one_based.into(), first: None }
    }

    #[inline]
    pub fn board(&self) -> BoardSpec {
        self.given.unwrap_or(if self.is_algebraic() { BoardSpec::CHESS } else { BoardSpec::Plane })
    }

    /// Whether the board was given, so that notations may be mixed.
    pub fn has_board(&self) -> bool {
        self.given.is_some()
    }

    #[inline]
    pub fn is_algebraic(&self) -> bool {
        self.first == Some(Notation::Algebraic)
    }

    /// The square on the board that was meant.
    #[inline(always)]
    pub fn place(&mut self, Written { x, y, notation }: Written) -> Result<Square, Refusal> {
        let is_mixed = *self.first.get_or_insert(notation) != notation && self.given.is_none();
        let base = if notation == Notation::Numbers { self.base } else { 0 };
        match x.checked_sub(base).zip(y.checked_sub(base)) {
            Some(square) if !is_mixed && self.board().contains(square) => Ok(square),
            _ => Err(self.refusal((x, y), notation)),
        }
    }

    /// A coordinate as the user counts it. Counted from 1, that can pass `i64::MAX`.
    #[inline]
    pub fn counted(&self, coordinate: i64) -> i128 {
        i128::from(coordinate) + i128::from(self.base)
    }

    #[inline]
    pub(crate) fn set_board(&mut self, board: BoardSpec) {
        self.given = Some(board);
    }

    /// With `None`, the next square chooses the notation anew.
    pub(crate) fn with_notation(self, first: Option<Notation>) -> Self {
        Self { first, ..self }
    }

    /// The square comes in parts, which lets the rows of a table stay in registers.
    #[cold]
    fn refusal(&self, (x, y): Square, notation: Notation) -> Refusal {
        let square = Written { x, y, notation };
        match (self.board(), self.given) {
            (board, None) if self.first != Some(notation) => {
                Refusal::MixedNotations { square, board }
            }
            (BoardSpec::Plane, _) => Refusal::SquarePastRange(square),
            (_, None) => Refusal::OffChessboard(square),
            (board, Some(_)) => Refusal::OffBoard { square, board, base: self.base },
        }
    }
}
