//! The longest distance on a board.

use crate::Board;
use crate::coord::Coord;

impl<T: Coord> Board<T> {
    /// The greatest distance between two squares, in constant time. `None` if the board is
    /// endless or empty, or if some square cannot reach another.
    ///
    /// ```
    /// use knight_moves::Board;
    ///
    /// assert_eq!(Board::new(8, 8).diameter(), Some(6));
    /// assert_eq!(Board::new(3, 3).diameter(), None);
    /// ```
    #[must_use]
    pub fn diameter(&self) -> Option<u64> {
        let (x, y) = self.far_corner()?;
        let (length, width) = (x.max(y), x.min(y));
        let lengthwise = Self::with_far_corner((length, width));
        let (zero, one, two) = (T::ZERO, T::ZERO.wrapping_step(1), T::ZERO.wrapping_step(2));
        let corner = (zero, zero);
        // One of these is the longest trip, or on a disconnected board is impossible.
        let trips = [
            // The far end, in both colours: parity can make the nearer square cost more.
            (corner, (length, width)),
            (corner, (length, width.max(one).wrapping_step(-1))),
            // The detours, which win on small boards: at a corner, and across a side of 4.
            (corner, (one, one)),
            (corner, (zero, width)),
            // Next-door squares: cut off on boards 1 or 2 wide, and 5 apart in the middle of 3×4.
            (corner, (one, zero)),
            ((one, one), (two, one)),
        ];
        trips
            .into_iter()
            .filter(|&(_, to)| lengthwise.contains(to))
            .try_fold(0, |longest, (from, to)| {
                Some(lengthwise.distance(from, to).ok()?.max(longest))
            })
    }
}
