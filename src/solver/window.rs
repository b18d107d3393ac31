//! A rectangle of squares.

use super::Square;
use super::point::Rect;
use crate::Board;

/// The squares from `low` to `high`, both included.
///
/// ```
/// let window = knight_moves::solver::Window { low: (-1, 5), high: (0, 6) };
/// assert!(window.squares().eq([(-1, 5), (0, 5), (-1, 6), (0, 6)]));
/// assert_eq!((window.area(), window.contains((0, 4))), (Some(4), false));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    /// The least x and y.
    pub low: Square,
    /// The greatest x and y.
    pub high: Square,
}

impl Window {
    /// The whole board; `None` if it is endless or empty.
    #[must_use]
    pub fn of(board: &Board<i64>) -> Option<Self> {
        board.far_corner().map(|high| Self { low: (0, 0), high })
    }

    /// The number of squares; `None` if `usize` cannot hold it.
    #[must_use]
    pub fn area(self) -> Option<usize> {
        self.rect().area().try_into().ok()
    }

    /// Row by row, from the lowest.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        let Self { low, high } = self;
        (low.1..=high.1).flat_map(move |y| (low.0..=high.0).map(move |x| (x, y)))
    }

    /// Whether the square is one of them.
    #[must_use]
    pub fn contains(self, square: Square) -> bool {
        self.rect().contains(square.into())
    }

    pub(super) fn rect(self) -> Rect {
        Rect { low: self.low.into(), high: self.high.into() }
    }
}
