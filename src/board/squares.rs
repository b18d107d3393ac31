//! All the squares of a board.

use core::iter::FusedIterator;

use crate::{Board, Coord};

impl<T: Coord> Board<T> {
    /// The squares row by row, as a field has them: x changes fastest, and the lowest y comes
    /// first. Of an endless board, these are the squares that `T` can hold.
    ///
    /// ```
    /// assert!(knight_moves::Board::new(2, 2).squares().eq([(0, 0), (1, 0), (0, 1), (1, 1)]));
    /// ```
    pub fn squares(&self) -> Squares<T> {
        let bounds = self.shape().bounds();
        let (low, high) = bounds.unwrap_or((T::ZERO, (T::ZERO, T::ZERO)));
        Squares { next: bounds.map(|_| (low, low)), low, high }
    }
}

/// An iterator over the squares of a board, from [`Board::squares`].
///
/// ```
/// assert_eq!(knight_moves::Board::new(8, 5).squares().count(), 40);
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "iterators are lazy"]
pub struct Squares<T> {
    next: Option<(T, T)>,
    low: T,
    high: (T, T),
}

impl<T: Coord> Iterator for Squares<T> {
    type Item = (T, T);

    #[inline]
    fn next(&mut self) -> Option<(T, T)> {
        let (x, y) = self.next?;
        self.next = if x < self.high.0 {
            Some((x.wrapping_step(1), y))
        } else {
            (y < self.high.1).then(|| (self.low, y.wrapping_step(1)))
        };
        Some((x, y))
    }
}

impl<T: Coord> FusedIterator for Squares<T> {}
