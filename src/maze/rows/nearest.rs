//! The nearest of several goals.

use core::array;

use super::flood::{Flood, first_ring};
use super::{Row, RowMaze};
use crate::Error;

impl<R: Row, const H: usize> RowMaze<R, H> {
    /// All the `goals` that take the fewest moves, and how many moves that is. Both sets are rows of
    /// bits like the walls, so bits that are off the board may hold anything. The ends count as in
    /// [`RowMaze::distance`].
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if the start is, and [`Error::Unreachable`] if every goal is.
    ///
    /// ```
    /// let maze = knight_moves::maze::RowMaze::new(4, [0_u8; 4]);
    /// let goals = [0b0100, 0b0010, 0b0000, 0b1000]; // (2, 0), (1, 1) and (3, 3).
    /// assert_eq!(maze.nearest((0, 0), &goals)?, ([0b0100, 0, 0, 0b1000], 2));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[inline]
    pub fn nearest(&self, from: (u8, u8), goals: &[R; H]) -> Result<([R; H], u64), Error> {
        self.check(from)?;
        let mut words = first_ring(from);
        let (mut flood, mut moves) = (Flood::from(self, from, &mut words), 0_u16);
        loop {
            let met = |y: usize| flood.row(y) & goals[y] & !self.walls[y];
            if (0..H).any(|y| met(y) != R::NONE) {
                return Ok((array::from_fn(met), moves.into()));
            }
            if !flood.advance() {
                return Err(Error::Unreachable);
            }
            // Each ring has a square, and there are at most 2¹⁴.
            moves = moves.wrapping_add(1);
        }
    }
}
