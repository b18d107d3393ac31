//! The nearest of several goals in a maze.

use core::iter::FusedIterator;
use core::{fmt, slice};

use super::grid::Grid;
use super::{Maze, Tile, tile};
use crate::{Coord, Error, Piece};

impl<T: Coord, S: AsRef<[Tile]> + AsMut<[Tile]>, P: Piece> Maze<T, S, P> {
    /// All the goals that take the fewest moves, each once and in their given order, and the moves.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if any square is, and [`Error::Unreachable`] if every goal is.
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// let mut maze = Maze::new(&Board::new(8, 8), [Tile::EMPTY])?;
    /// let (goals, moves) = maze.nearest((0, 0), &[(1, 1), (3, 3), (7, 7), (4, 2)])?;
    /// assert!(goals.eq([(3, 3), (4, 2)]) && moves == 2);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn nearest<'a>(
        &'a mut self,
        from: (T, T),
        goals: &'a [(T, T)],
    ) -> Result<(Nearest<'a, T>, u64), Error> {
        let moves = self.flood_to_nearest(&[from], goals)?;
        Ok((Nearest { goals: goals.iter(), tiles: self.storage.as_mut(), grid: &self.grid }, moves))
    }

    /// Leaves a mark on each free goal that is farther than the nearest.
    fn flood_to_nearest(&mut self, from: &[(T, T)], goals: &[(T, T)]) -> Result<u64, Error> {
        let grid = self.grid;
        let mut flood = self.flood_from(from)?;
        for &goal in goals {
            let place = grid.place(goal)?;
            if let Some(tile) = tile::at_mut(flood.tiles, place.tile) {
                tile.marks |= place.bit & !tile.blocked;
            }
        }
        while flood.has_front() {
            let (moves, mut reached) = (flood.moves, 0);
            flood.advance(|tile, front| {
                reached |= tile.marks & front;
                tile.marks &= !front;
            });
            if reached != 0 {
                return Ok(moves);
            }
        }
        Err(Error::Unreachable)
    }
}

/// An iterator over the goals from [`Maze::nearest`]. It has at least one.
///
/// ```
/// # use knight_moves::{Board, maze::{Maze, Tile}};
/// let mut maze = Maze::new(&Board::new(8, 8), [Tile::EMPTY])?;
/// assert_eq!(maze.nearest((0, 0), &[(7, 7), (4, 2), (3, 3)])?.0.next(), Some((4, 2)));
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[must_use = "iterators are lazy"]
pub struct Nearest<'a, T> {
    goals: slice::Iter<'a, (T, T)>,
    tiles: &'a mut [Tile],
    grid: &'a Grid<T>,
}

impl<T: Coord> Iterator for Nearest<'_, T> {
    type Item = (T, T);

    fn next(&mut self) -> Option<(T, T)> {
        self.goals.find_map(|&goal| {
            let place = self.grid.place(goal).ok()?;
            let tile = tile::at_mut(self.tiles, place.tile)?;
            let is_nearest = (tile.marks | tile.blocked) & place.bit == 0;
            // The mark keeps a goal that is listed twice from coming again.
            tile.marks |= place.bit;
            is_nearest.then_some(goal)
        })
    }
}

impl<T: Coord> FusedIterator for Nearest<'_, T> {}

impl<T> fmt::Debug for Nearest<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Nearest").finish_non_exhaustive()
    }
}
