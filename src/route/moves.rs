//! The moves from one square.

use core::fmt;
use core::iter::FusedIterator;

use crate::coord::Coord;
use crate::route::frame::Frame;
use crate::route::step::Steps;
use crate::target::IS_CHIP;
use crate::{Board, Error, Knight, Piece};

impl<T: Coord> Board<T> {
    /// The squares one move away that are on the board and that `T` can hold. There are none if
    /// `from` is off the board.
    ///
    /// ```
    /// assert!(knight_moves::Board::new(8, 8).moves((0, 0)).eq([(2, 1), (1, 2)]));
    /// ```
    pub fn moves(&self, from: (T, T)) -> Moves<T> {
        let frame = Frame::of(self).filter(|_| self.contains(from));
        Moves {
            piece: Knight,
            from,
            steps: frame.map_or(Steps::NONE, |frame| frame.legal_steps(from)),
        }
    }

    /// Every move that starts a shortest route within the range of `T`, in constant time. There
    /// are none if the knight has arrived.
    ///
    /// # Errors
    ///
    /// The same as [`Board::route`].
    ///
    /// ```
    /// let best = knight_moves::Board::plane().best_moves((0, 0), (4, 0))?;
    /// assert!(best.eq([(2, 1), (2, -1)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn best_moves(&self, from: (T, T), to: (T, T)) -> Result<Moves<T>, Error> {
        if !IS_CHIP
            && let Some(steps) =
                Frame::around(self, &[from, to])?.best_steps_in_the_open(&[from, to])
        {
            return Ok(Moves { piece: Knight, from, steps });
        }
        let (frame, moves) = Frame::for_trip(self, &[from, to])?;
        Ok(Moves { piece: Knight, from, steps: frame.best_steps(&[from, to], moves) })
    }
}

/// An iterator over up to eight squares, from [`Board::moves`], [`Board::best_moves`] and
/// their kin.
///
/// They come in this order, with x to the right and y up, and likewise for any other leaper:
///
/// ```text
/// . 3 . 2 .
/// 4 . . . 1
/// . . N . .
/// 5 . . . 8
/// . 6 . 7 .
/// ```
///
/// ```
/// let mut moves = knight_moves::Board::plane().moves((0, 0));
/// assert_eq!(moves.len(), 8);
/// assert_eq!(moves.next(), Some((2, 1)));
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Moves<T, P = Knight> {
    pub(crate) piece: P,
    pub(crate) from: (T, T),
    pub(crate) steps: Steps,
}

impl<T: Coord, P: Piece> Iterator for Moves<T, P> {
    type Item = (T, T);

    #[inline]
    fn next(&mut self) -> Option<(T, T)> {
        self.steps.next().map(|step| self.piece.taken(step, self.from))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.steps.size(), Some(self.steps.size()))
    }
}

impl<T: Coord, P: Piece> ExactSizeIterator for Moves<T, P> {}

impl<T: Coord, P: Piece> FusedIterator for Moves<T, P> {}

impl<T: Coord, P: Piece> fmt::Debug for Moves<T, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
