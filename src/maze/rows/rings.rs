//! The rings round a square, one at a time.

use core::iter::FusedIterator;
use core::{array, fmt};

use super::flood::{Flood, first_ring};
use super::{Row, RowMaze};
use crate::Error;

impl<R: Row, const H: usize> RowMaze<R, H> {
    /// The square `from`, even if it is blocked, then the squares that are one move away, then
    /// two, and so on while there are any. Each ring comes as rows of bits, like the walls.
    ///
    /// A ring takes one pass over the rows, so a task can yield between two.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`].
    ///
    /// ```
    /// let maze = knight_moves::maze::RowMaze::new(3, [0b000_u8, 0b100, 0b000]);
    /// let mut rings = maze.rings((0, 0))?;
    /// assert_eq!(rings.next(), Some([0b001, 0b000, 0b000]));
    /// assert_eq!(rings.next(), Some([0b000, 0b000, 0b010]));
    /// assert_eq!(rings.count(), 5);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn rings(&self, from: (u8, u8)) -> Result<RowRings<'_, R, H>, Error> {
        self.check(from)?;
        Ok(RowRings {
            flood: Flood::from(self, from, first_ring(from)),
            has_begun: false,
            has_ended: false,
        })
    }
}

/// An iterator over the rings round a square, from [`RowMaze::rings`].
///
/// ```
/// let maze = knight_moves::maze::RowMaze::new(8, [0_u8; 8]);
/// assert_eq!(maze.rings((0, 0))?.last(), Some([0, 0, 0, 0, 0, 0, 0, 0x80]));
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct RowRings<'a, R, const H: usize> {
    flood: Flood<'a, R, H, [R; H]>,
    has_begun: bool,
    has_ended: bool,
}

impl<R: Row, const H: usize> Iterator for RowRings<'_, R, H> {
    type Item = [R; H];

    fn next(&mut self) -> Option<[R; H]> {
        self.has_ended = self.has_ended || self.has_begun && !self.flood.advance();
        self.has_begun = true;
        (!self.has_ended).then(|| array::from_fn(|y| self.flood.row(y)))
    }
}

impl<R: Row, const H: usize> FusedIterator for RowRings<'_, R, H> {}

impl<R, const H: usize> fmt::Debug for RowRings<'_, R, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RowRings").finish_non_exhaustive()
    }
}
