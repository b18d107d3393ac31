//! Puzzles: the goals that have one solution.

use core::array;

use super::flood::{Flood, first_ring};
use super::{Row, RowMaze};
use crate::Error;

impl<R: Row, const H: usize> RowMaze<R, H> {
    /// The squares at exactly this distance that have just one shortest route, as rows of bits.
    /// There may be none. For 0 moves it is the start, as in [`rings`](Self::rings).
    ///
    /// It takes two passes over the rows for each move.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`].
    ///
    /// ```
    /// let maze = knight_moves::maze::RowMaze::new(4, [0_u8; 4]);
    /// assert_eq!(maze.rings((0, 0))?.nth(2), Some([0b0100, 0b1000, 0b0001, 0b1010]));
    /// // Two routes lead to (3, 3).
    /// assert_eq!(maze.unique_at_distance((0, 0), 2)?, [0b0100, 0b1000, 0b0001, 0b0010]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[inline]
    pub fn unique_at_distance(&self, from: (u8, u8), moves: u32) -> Result<[R; H], Error> {
        self.check(from)?;
        let mut words: [R; H] = first_ring(from);
        // The start has one route. An array of zeros would say so too, but link a large routine.
        let mut shared = array::from_fn(|y| !words[y]);
        let mut flood = Flood::from(self, from, &mut words);
        for _ in 0..moves {
            flood.find_shared(&mut shared);
            if !flood.advance() {
                break;
            }
        }
        Ok(array::from_fn(|y| flood.row(y) & !shared[y & !1]))
    }
}
