//! Distances, hints and routes in a maze.
//!
//! A route needs no stored distances. Every move changes the distance by exactly 1, so bit 1 of
//! the distance tells a square's nearer neighbours from its farther ones. The flood starts at the
//! goal and keeps that bit.

use core::fmt;
use core::iter::FusedIterator;

use super::flood::Flood;
use super::grid::Grid;
use super::{Maze, Tile};
use crate::route::buffer;
use crate::route::step::Step;
use crate::{Coord, Error, Knight, Moves, Piece};

impl<T: Coord, S: AsRef<[Tile]> + AsMut<[Tile]>, P: Piece> Maze<T, S, P> {
    /// The least number of moves that land on no blocked square.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] and [`Error::Unreachable`].
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// let mut maze = Maze::new(&Board::new(8, 8), [Tile::EMPTY])?;
    /// maze.set_blocked((2, 1), true)?;
    /// assert_eq!(maze.distance((0, 0), (4, 2)), Ok(4));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn distance(&mut self, from: (T, T), to: (T, T)) -> Result<u64, Error> {
        self.flood_back(&[from, to])
    }

    /// A shortest route, as an iterator over its squares, both ends included. Of the best moves,
    /// each step takes the first in the order of [`Moves`].
    ///
    /// # Errors
    ///
    /// The same as [`Maze::distance`].
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// let mut maze = Maze::new(&Board::new(8, 8), [Tile::EMPTY])?;
    /// maze.set_blocked((2, 1), true)?;
    /// assert!(maze.route((0, 0), (3, 3))?.eq([(0, 0), (1, 2), (3, 3)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn route(&mut self, from: (T, T), to: (T, T)) -> Result<MazeRoute<'_, T, P>, Error> {
        let moves = self.flood_back(&[from, to])?;
        Ok(MazeRoute {
            tiles: self.storage.as_ref(),
            grid: &self.grid,
            piece: self.piece,
            at: from,
            moves,
            has_begun: false,
        })
    }

    /// Every move that starts a shortest route: a hint. There are none if the piece has arrived.
    ///
    /// # Errors
    ///
    /// The same as [`Maze::distance`].
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// let mut maze = Maze::new(&Board::new(8, 8), [Tile::EMPTY])?;
    /// maze.set_blocked((2, 1), true)?;
    /// assert!(maze.best_moves((0, 0), (4, 2))?.eq([(1, 2)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn best_moves(&mut self, from: (T, T), to: (T, T)) -> Result<Moves<T, P>, Error> {
        let route = self.route(from, to)?;
        Ok(Moves {
            piece: route.piece,
            from,
            steps: route.piece.steps().only(|step| route.closer_by(step).is_some()),
        })
    }

    /// Floods from the goal until the start is reached.
    fn flood_back(&mut self, &[from, to]: &[(T, T); 2]) -> Result<u64, Error> {
        let (start, goal) = (self.grid.place(from)?, self.grid.place(to)?);
        let mut flood = Flood::over(self.storage.as_mut(), &self.grid, self.piece);
        flood.reach(goal.tile, goal.bit);
        if from != to {
            flood.open(start);
        }
        while flood.has_front() {
            if start.has(flood.tiles, |tile| tile.closed) {
                return Ok(flood.moves);
            }
            flood.marking = mark_of(flood.moves + 1);
            flood.advance(|_, _| {});
        }
        Err(Error::Unreachable)
    }
}

/// Bit 1 of a distance, for a whole tile.
#[inline]
fn mark_of(moves: u64) -> u64 {
    if moves & 2 == 0 { 0 } else { u64::MAX }
}

/// An iterator over the squares of a shortest route, from [`Maze::route`].
///
/// ```
/// # use knight_moves::{Board, maze::{Maze, Tile}};
/// let mut maze = Maze::new(&Board::new(8, 8), [Tile::EMPTY])?;
/// assert_eq!(maze.route((0, 0), (7, 7))?.last(), Some((7, 7)));
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct MazeRoute<'a, T, P = Knight> {
    tiles: &'a [Tile],
    grid: &'a Grid<T>,
    piece: P,
    pub(crate) at: (T, T),
    moves: u64,
    has_begun: bool,
}

impl<T: Coord, P: Piece> MazeRoute<'_, T, P> {
    /// The moves from the square last yielded to the goal; before the first, the whole distance.
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// let mut maze = Maze::new(&Board::new(8, 8), [Tile::EMPTY])?;
    /// assert_eq!(maze.route((0, 0), (7, 7))?.remaining_moves(), 6);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[must_use]
    pub fn remaining_moves(&self) -> u64 {
        self.moves
    }

    /// Writes the squares not yet yielded to the front of `buffer`, and returns that part.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] if they do not all fit. The buffer is then untouched.
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// let (mut maze, mut buffer) = (Maze::new(&Board::new(8, 8), [Tile::EMPTY])?, [(0, 0); 7]);
    /// assert_eq!(maze.route((0, 0), (4, 2))?.write_to(&mut buffer)?, [(0, 0), (2, 1), (4, 2)]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn write_to(self, buffer: &mut [(T, T)]) -> Result<&[(T, T)], Error> {
        buffer::write(self, buffer)
    }

    /// Where the step lands, if that is a move nearer the goal.
    #[inline]
    fn closer_by(&self, step: Step) -> Option<(T, T)> {
        let (next, mark) =
            (self.piece.checked(step, self.at)?, mark_of(self.moves.checked_sub(1)?));
        let nearer = |tile: &Tile| tile.closed & !tile.blocked & !(tile.marks ^ mark);
        self.grid.place(next).ok()?.has(self.tiles, nearer).then_some(next)
    }
}

impl<T: Coord, P: Piece> Iterator for MazeRoute<'_, T, P> {
    type Item = (T, T);

    #[inline]
    fn next(&mut self) -> Option<(T, T)> {
        if self.has_begun {
            self.at = self.piece.steps().find_map(|step| self.closer_by(step))?;
            self.moves -= 1;
        }
        self.has_begun = true;
        Some(self.at)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.moves + u64::from(!self.has_begun)).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl<T: Coord, P: Piece> FusedIterator for MazeRoute<'_, T, P> {}

impl<T: Coord, P> fmt::Debug for MazeRoute<'_, T, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MazeRoute")
            .field("at", &self.at)
            .field("remaining_moves", &self.moves)
            .finish()
    }
}
