//! Distances, hints and routes: a flood from the goal, until it touches the start's neighbours.

use core::fmt;
use core::iter::FusedIterator;
use core::task::Poll;

use super::flood::{Flood, first_ring};
use super::{Row, RowMaze};
use crate::route::buffer;
use crate::route::step::Steps;
use crate::{Error, Knight, Moves};

impl<R: Row, const H: usize> RowMaze<R, H> {
    /// The least number of moves that land on no blocked square.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] and [`Error::Unreachable`].
    ///
    /// ```
    /// let maze = knight_moves::maze::RowMaze::new(8, [0_u8, 0b100, 0, 0, 0]);
    /// assert_eq!(maze.distance((0, 0), (4, 2)), Ok(4));
    /// ```
    #[inline]
    pub fn distance(&self, from: (u8, u8), to: (u8, u8)) -> Result<u64, Error> {
        self.flood_back(from, to, |_, _| {}).map(|(_, moves)| moves.into())
    }

    /// Every move that starts a shortest route: a hint. There are none if the knight has arrived.
    ///
    /// # Errors
    ///
    /// The same as [`RowMaze::distance`].
    ///
    /// ```
    /// let maze = knight_moves::maze::RowMaze::new(8, [0_u8, 0b100, 0, 0, 0]);
    /// assert!(maze.best_moves((0, 0), (4, 2))?.eq([(1, 2)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[inline]
    pub fn best_moves(&self, from: (u8, u8), to: (u8, u8)) -> Result<Moves<u8>, Error> {
        self.flood_back(from, to, |_, _| {}).map(|(steps, _)| Moves { piece: Knight, from, steps })
    }

    /// A shortest route, as an iterator over its squares, both ends included. Of the best moves,
    /// each step takes the first in the order of [`Moves`], as in a [`Maze`](crate::maze::Maze).
    ///
    /// # Errors
    ///
    /// The same as [`RowMaze::distance`].
    ///
    /// ```
    /// let maze = knight_moves::maze::RowMaze::new(8, [0_u8, 0b100, 0, 0, 0]);
    /// assert!(maze.route((0, 0), (3, 3))?.eq([(0, 0), (1, 2), (3, 3)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[inline]
    pub fn route(&self, from: (u8, u8), to: (u8, u8)) -> Result<RowRoute<R, H>, Error> {
        let mut layers = [[R::NONE; 2]; H];
        let (_, moves) = self.flood_back(from, to, |flood, moves| {
            for (y, row) in layers.iter_mut().enumerate() {
                row[layer(moves)] = row[layer(moves)] | flood.row(y);
            }
        })?;
        Ok(RowRoute { layers, at: from, moves, has_begun: false })
    }

    /// Refuses a square off the board. Then it gives the best steps, if they need no search.
    #[inline]
    pub(super) fn without_a_flood(
        &self,
        from: (u8, u8),
        to: (u8, u8),
    ) -> Result<Poll<Result<Steps, Error>>, Error> {
        self.check(from)?;
        self.check(to)?;
        Ok(if self.is_blocked(to) {
            Poll::Ready(Err(Error::Unreachable))
        } else if from == to {
            Poll::Ready(Ok(Steps::NONE))
        } else {
            Poll::Pending
        })
    }

    /// The best steps and the distance. `visit` sees each ring that is nearer than the start.
    #[inline]
    fn flood_back(
        &self,
        from: (u8, u8),
        to: (u8, u8),
        mut visit: impl FnMut(&Flood<'_, R, H, &mut [R; H]>, u16),
    ) -> Result<(Steps, u16), Error> {
        if let Poll::Ready(steps) = self.without_a_flood(from, to)? {
            return steps.map(|steps| (steps, 0));
        }
        let mut words = first_ring(to);
        let (mut flood, mut moves) = (Flood::from(self, to, &mut words), 0_u16);
        loop {
            visit(&flood, moves);
            // Each ring has a square, and there are at most 2¹⁴.
            moves = moves.wrapping_add(1);
            if let Poll::Ready(steps) = flood.approach(from) {
                return steps.map(|steps| (steps, moves));
            }
        }
    }
}

/// Bit 1 of a distance, which tells a square's nearer neighbours from its farther ones.
#[inline]
fn layer(moves: u16) -> usize {
    usize::from(moves / 2 % 2)
}

/// An iterator over the squares of a shortest route, from [`RowMaze::route`]. It borrows nothing,
/// and takes twice the room of the walls.
///
/// ```
/// let maze = knight_moves::maze::RowMaze::new(8, [0_u8; 8]);
/// assert_eq!(maze.route((0, 0), (7, 7))?.len(), 7);
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct RowRoute<R, const H: usize> {
    /// Each row's squares that are nearer than the start, by their `layer`.
    layers: [[R; 2]; H],
    pub(crate) at: (u8, u8),
    moves: u16,
    has_begun: bool,
}

impl<R: Row, const H: usize> RowRoute<R, H> {
    /// The moves from the square last yielded to the goal; before the first, the whole distance.
    ///
    /// ```
    /// let maze = knight_moves::maze::RowMaze::new(8, [0_u8; 8]);
    /// assert_eq!(maze.route((0, 0), (7, 7))?.remaining_moves(), 6);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[must_use]
    pub fn remaining_moves(&self) -> u64 {
        self.moves.into()
    }

    /// Writes the squares not yet yielded to the front of `buffer`, and returns that part.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] if they do not all fit. The buffer is then untouched.
    ///
    /// ```
    /// let (maze, mut buffer) = (knight_moves::maze::RowMaze::new(8, [0_u8; 8]), [(0, 0); 7]);
    /// assert_eq!(maze.route((0, 0), (4, 2))?.write_to(&mut buffer)?, [(0, 0), (2, 1), (4, 2)]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn write_to(self, buffer: &mut [(u8, u8)]) -> Result<&[(u8, u8)], Error> {
        buffer::write(self, buffer)
    }
}

impl<R: Row, const H: usize> Iterator for RowRoute<R, H> {
    type Item = (u8, u8);

    #[inline]
    fn next(&mut self) -> Option<(u8, u8)> {
        if self.has_begun {
            let (moves, at) = (self.moves.checked_sub(1)?, (self.at.0.into(), self.at.1.into()));
            let is_closer = |(x, y): (usize, usize)| {
                self.layers.get(y).is_some_and(|row| row[layer(moves)].has(x))
            };
            let step = Steps::matching(|step| is_closer(step.taken_from(at))).next()?;
            (self.at, self.moves) = (step.taken_from(self.at), moves);
        }
        self.has_begun = true;
        Some(self.at)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::from(self.moves) + usize::from(!self.has_begun);
        (left, Some(left))
    }
}

impl<R: Row, const H: usize> ExactSizeIterator for RowRoute<R, H> {}

impl<R: Row, const H: usize> FusedIterator for RowRoute<R, H> {}

impl<R, const H: usize> fmt::Debug for RowRoute<R, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RowRoute")
            .field("at", &self.at)
            .field("remaining_moves", &self.moves)
            .finish()
    }
}
