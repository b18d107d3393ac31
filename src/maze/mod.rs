//! Bounded boards with walls: a [`Maze`] of any size in the caller's storage, and a [`RowMaze`] of
//! up to 64 columns that can live in flash.
//!
//! ```
//! use knight_moves::Board;
//! use knight_moves::maze::{Maze, Tile, tiles};
//!
//! let mut maze = Maze::new(&Board::new(16, 16), [Tile::EMPTY; tiles(16, 16)])?;
//! maze.set_blocked((2, 1), true)?;
//! assert_eq!(maze.distance((0, 0), (4, 2)), Ok(4));
//! # Ok::<(), knight_moves::Error>(())
//! ```
//!
//! A `Maze` floods the board a tile of 8×8 squares at a time, so a question's time grows with the
//! area, however the walls wind. Nothing here allocates, panics or divides.
//!
//! A piece may leave a blocked start, but a blocked goal is unreachable, even if it is the start.

mod field;
mod flood;
mod grid;
mod nearest;
mod route;
mod rows;
mod tile;

use core::fmt;

use self::grid::Grid;
pub use self::nearest::Nearest;
pub use self::route::MazeRoute;
pub use self::rows::{Row, RowMaze, RowRings, RowRoute, RowSearch};
pub use self::tile::{Tile, tiles};
use crate::{Board, Coord, Error, Knight, Leaper, Moves, Piece};

/// A rectangle whose squares are each free or blocked.
///
/// The storage `S` is an array, a slice or a `Vec` of at least [`tiles`] tiles. It holds the walls
/// and the search's notes, which is why a question takes `&mut self`.
///
/// ```
/// use knight_moves::maze::{Maze, Tile, tiles};
/// use knight_moves::{Board, Error};
///
/// let (width, height) = (300, 200);
/// let mut maze = Maze::new(&Board::new(width, height), vec![Tile::EMPTY; tiles(width, height)])?;
/// for door in [(1, 2), (2, 1)] {
///     maze.set_blocked(door, true)?;
/// }
/// assert_eq!(maze.distance((0, 0), (299, 199)), Err(Error::Unreachable));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Maze<T, S, P = Knight> {
    storage: S,
    grid: Grid<T>,
    piece: P,
}

impl<T: Coord, S: AsRef<[Tile]> + AsMut<[Tile]>> Maze<T, S> {
    /// The board with nothing blocked, whatever the storage held before.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceFull`] if the storage has fewer than [`tiles`] tiles. None has enough for
    /// an endless board: use a [`Pathfinder`](crate::Pathfinder) there.
    ///
    /// ```
    /// use knight_moves::maze::{Maze, Tile};
    /// use knight_moves::{Board, Error};
    ///
    /// assert!(Maze::new(&Board::new(8, 8), [Tile::EMPTY]).is_ok());
    /// assert_eq!(Maze::new(&Board::new(8, 9), [Tile::EMPTY]).err(), Some(Error::WorkspaceFull));
    /// ```
    #[inline]
    pub fn new(board: &Board<T>, mut storage: S) -> Result<Self, Error> {
        let grid = Grid::lay_out(board, storage.as_mut()).ok_or(Error::WorkspaceFull)?;
        Ok(Self { storage, grid, piece: Knight })
    }
}

impl<T: Coord, S: AsRef<[Tile]> + AsMut<[Tile]>, P: Piece> Maze<T, S, P> {
    /// The same maze for another leaper, which borrows this one's walls.
    ///
    /// ```
    /// use knight_moves::maze::{Maze, Tile};
    /// use knight_moves::{Board, Leaper};
    ///
    /// let mut maze = Maze::new(&Board::new(5, 5), [Tile::EMPTY])?;
    /// assert_eq!(maze.as_leaper(Leaper::GIRAFFE).distance((0, 0), (4, 4)), Ok(8));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn as_leaper(&mut self, leaper: Leaper) -> Maze<T, &mut [Tile], Leaper> {
        Maze { storage: self.storage.as_mut(), grid: self.grid, piece: leaper }
    }

    /// The board without its walls.
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// assert_eq!(Maze::new(&Board::new(8, 5), [Tile::EMPTY])?.board(), Board::new(8, 5));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[must_use]
    pub fn board(&self) -> Board<T> {
        self.grid.board()
    }

    /// Blocks or frees a square, in constant time.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`].
    ///
    /// ```
    /// # use knight_moves::{Board, Error, maze::{Maze, Tile}};
    /// let mut maze = Maze::new(&Board::new(5, 5), [Tile::EMPTY])?;
    /// assert_eq!(maze.set_blocked((4, 4), true), Ok(()));
    /// assert_eq!(maze.set_blocked((5, 4), true), Err(Error::OffBoard));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set_blocked(&mut self, square: (T, T), blocked: bool) -> Result<(), Error> {
        let place = self.grid.place(square)?;
        let tile = tile::at_mut(self.storage.as_mut(), place.tile).ok_or(Error::OffBoard)?;
        tile.blocked = if blocked { tile.blocked | place.bit } else { tile.blocked & !place.bit };
        Ok(())
    }

    /// Frees every square, in time that grows with the number of tiles.
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// let mut maze = Maze::new(&Board::new(5, 5), [Tile::EMPTY])?;
    /// maze.set_blocked((4, 4), true)?;
    /// maze.clear();
    /// assert!(!maze.is_blocked((4, 4)));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn clear(&mut self) {
        Grid::lay_out(&self.board(), self.storage.as_mut());
    }

    /// Whether no piece can land on the square: it is blocked, or off the board.
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// let maze = Maze::new(&Board::new(5, 5), [Tile::EMPTY])?;
    /// assert!(!maze.is_blocked((4, 4)) && maze.is_blocked((5, 4)));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[must_use]
    pub fn is_blocked(&self, square: (T, T)) -> bool {
        !self
            .grid
            .place(square)
            .is_ok_and(|place| place.has(self.storage.as_ref(), |tile| !tile.blocked))
    }

    /// The free squares one move away. There are none if `from` is off the board.
    ///
    /// ```
    /// # use knight_moves::{Board, maze::{Maze, Tile}};
    /// let mut maze = Maze::new(&Board::new(5, 5), [Tile::EMPTY])?;
    /// maze.set_blocked((2, 1), true)?;
    /// assert!(maze.moves((0, 0)).eq([(1, 2)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn moves(&self, from: (T, T)) -> Moves<T, P> {
        let (piece, is_on_board) = (self.piece, self.grid.place(from).is_ok());
        let is_free = |next| is_on_board && !self.is_blocked(next);
        let steps = piece.steps().only(|step| piece.checked(step, from).is_some_and(is_free));
        Moves { piece, from, steps }
    }
}

#[cfg(feature = "solver")]
impl<S: AsRef<[Tile]>> Maze<i64, S> {
    pub(crate) fn walls(&self) -> impl Iterator<Item = (i64, i64)> {
        let tiles = self.storage.as_ref().iter().take(self.grid.count as usize);
        let blocked = tiles.filter(|tile| tile.blocked != 0).flat_map(|tile| {
            let (x, y) = (8 * i64::from(tile.column), 8 * i64::from(tile.row));
            let bits = (0..64).filter(|bit| tile.blocked >> bit & 1 == 1);
            bits.map(move |bit| (x + bit % 8, y + bit / 8))
        });
        let board = self.grid.board();
        blocked.filter(move |&wall| board.contains(wall))
    }
}

impl<T: Coord, S, P> fmt::Debug for Maze<T, S, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze").field("board", &self.grid.board()).finish_non_exhaustive()
    }
}
