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
    pub fn place(&mut self, written: Written) -> Result<Square, Refusal> {
        if *self.first.get_or_insert(written.notation) != written.notation && self.given.is_none() {
            return Err(Refusal::MixedNotations { square: written, board: self.board() });
        }
        let base = if written.notation == Notation::Numbers { self.base } else { 0 };
        let square = written.x.checked_sub(base).zip(written.y.checked_sub(base));
        square
            .filter(|&square| self.board().contains(square))
            .ok_or_else(|| self.off_board(written))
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

    #[cold]
    fn off_board(&self, square: Written) -> Refusal {
        match (self.board(), self.given) {
            (BoardSpec::Plane, _) => Refusal::SquarePastRange(square),
            (_, None) => Refusal::OffChessboard(square),
            (board, Some(_)) => Refusal::OffBoard { square, board, base: self.base },
        }
    }
}
