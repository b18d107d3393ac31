//! A hint that its caller takes a ring at a time.

use core::fmt;
use core::task::Poll;

use super::flood::{Flood, first_ring};
use super::{Row, RowMaze};
use crate::route::step::Steps;
use crate::{Error, Knight, Moves};

impl<R: Row, const H: usize> RowMaze<R, H> {
    /// Begins a [`best_moves`](Self::best_moves) that can pause. Each [`step`](RowSearch::step)
    /// does one ring of the work.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`]. That there is no route is told by a step.
    ///
    /// ```
    /// use core::task::Poll;
    ///
    /// let maze = knight_moves::maze::RowMaze::new(8, [0_u8, 0b100, 0, 0, 0]);
    /// let mut search = maze.search((0, 0), (4, 2))?;
    /// let best = loop {
    ///     match search.step() {
    ///         Poll::Ready(best) => break best?,
    ///         Poll::Pending => { /* Scan the keys, or yield to another task. */ }
    ///     }
    /// };
    /// assert!(best.eq([(1, 2)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[inline]
    pub fn search(&self, from: (u8, u8), to: (u8, u8)) -> Result<RowSearch<'_, R, H>, Error> {
        let outcome = self.without_a_flood(from, to)?;
        Ok(RowSearch { flood: Flood::from(self, to, first_ring(to)), from, outcome })
    }
}

/// A search for the best moves, from [`RowMaze::search`]. It takes the room of the walls and a few
/// words more. It may be dropped at any time, sent to another task, or held across an `await`.
///
/// ```
/// let maze = knight_moves::maze::RowMaze::new(8, [0_u8; 8]);
/// assert!(maze.search((0, 0), (7, 7))?.step().is_pending());
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "a search does nothing until it is stepped"]
pub struct RowSearch<'a, R, const H: usize> {
    flood: Flood<'a, R, H, [R; H]>,
    pub(crate) from: (u8, u8),
    outcome: Poll<Result<Steps, Error>>,
}

impl<R: Row, const H: usize> RowSearch<'_, R, H> {
    /// One ring of work, which is one pass over the rows. A trip of n moves is ready at step n, and
    /// a trip of no moves at the first. It ends with what [`RowMaze::best_moves`] returns, and every
    /// later step returns that again.
    ///
    /// ```
    /// use core::task::Poll;
    /// use knight_moves::{Error, maze::RowMaze};
    ///
    /// let maze = RowMaze::new(8, [0_u8, 0b100, 0]);
    /// let to_a_wall = maze.search((0, 0), (2, 1))?.step();
    /// assert!(matches!(to_a_wall, Poll::Ready(Err(Error::Unreachable))));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn step(&mut self) -> Poll<Result<Moves<u8>, Error>> {
        if self.outcome.is_pending() {
            self.outcome = self.flood.approach(self.from);
        }
        self.outcome.map_ok(|steps| Moves { piece: Knight, from: self.from, steps })
    }
}

impl<R, const H: usize> fmt::Debug for RowSearch<'_, R, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RowSearch").field("from", &self.from).finish_non_exhaustive()
    }
}
