//! A small board whose walls are rows of bits.

mod flood;
mod nearest;
mod rings;
mod route;
mod row;
mod search;
mod unique;

use core::fmt;
use core::hash::{Hash, Hasher};

pub use self::rings::RowRings;
pub use self::route::RowRoute;
pub use self::row::Row;
pub use self::search::RowSearch;
use crate::route::step::Steps;
use crate::{Board, Error, Knight, Moves};

/// A rectangle of up to 64×256 squares, whose walls are the rows of bits that a sensor or an LED
/// matrix already has.
///
/// It can be built in a `const` and live in flash. Every question takes `&self` and keeps its
/// notes on the stack, in as much room as the walls, so an interrupt handler can share the maze.
///
/// ```text
/// walls[2] = 0b00000    . . . . G
/// walls[1] = 0b00100    . . # . .
/// walls[0] = 0b00000    N . . . .        Bit 0 is x = 0, so a literal reads right to left.
/// ```
///
/// ```
/// use knight_moves::maze::RowMaze;
///
/// static MAZE: RowMaze<u8, 3> = RowMaze::new(5, [0b00000, 0b00100, 0b00000]);
/// assert_eq!(MAZE.distance((0, 0), (4, 2)), Ok(6));
/// assert!(MAZE.best_moves((0, 0), (4, 2))?.eq([(1, 2)]));
/// # Ok::<(), knight_moves::Error>(())
/// ```
///
/// A question makes one pass over the rows for each move. For a larger or a winding board, or for
/// another leaper, use a [`Maze`](super::Maze).
///
/// Mazes are equal if they have the same board and the same walls on it.
#[derive(Clone)]
pub struct RowMaze<R, const H: usize> {
    pub(crate) walls: [R; H],
    pub(crate) width: u8,
    error_if_outside: Error,
}

impl<R: Row, const H: usize> RowMaze<R, H> {
    /// A board `width` by `H`, on which bit x of `walls[y]` blocks `(x, y)`. Bits from `width` on
    /// are off the board, and may hold anything.
    ///
    /// If `R` has fewer than `width` bits, the maze has no squares, and every call that can fail
    /// gives [`Error::TooWide`].
    ///
    /// ```
    /// use knight_moves::{Error, maze::RowMaze};
    ///
    /// assert_eq!(RowMaze::new(9, [0_u16; 9]).distance((0, 0), (8, 8)), Ok(6));
    /// assert_eq!(RowMaze::new(9, [0_u8; 9]).distance((0, 0), (2, 1)), Err(Error::TooWide));
    /// ```
    ///
    /// More rows than a `u8` can number do not compile:
    ///
    /// ```compile_fail,E0080
    /// let maze = knight_moves::maze::RowMaze::new(8, [0_u8; 257]);
    /// ```
    #[must_use]
    pub const fn new(width: u8, walls: [R; H]) -> Self {
        const { assert!(H <= 256, "a RowMaze has at most 256 rows") };
        Self::checked(width, walls)
    }

    // Apart from `new`, which `cargo mutants` skips.
    const fn checked(width: u8, walls: [R; H]) -> Self {
        if width as usize <= R::COLUMNS {
            Self { walls, width, error_if_outside: Error::OffBoard }
        } else {
            Self { walls, width: 0, error_if_outside: Error::TooWide }
        }
    }

    /// The board without its walls.
    ///
    /// ```
    /// use knight_moves::{Board, maze::RowMaze};
    ///
    /// assert_eq!(RowMaze::new(8, [0_u8; 5]).board(), Board::new(8, 5));
    /// ```
    #[must_use]
    pub const fn board(&self) -> Board<u8> {
        match (self.width.checked_sub(1), H.checked_sub(1)) {
            (Some(x), Some(y)) => Board::with_far_corner((x, y as u8)),
            _ => Board::new(0, 0),
        }
    }

    /// The rows as they were given, with every change since.
    ///
    /// ```
    /// let mut maze = knight_moves::maze::RowMaze::new(5, [0b001_u8, 0]);
    /// maze.set_blocked((2, 1), true)?;
    /// assert_eq!(maze.walls(), &[0b001, 0b100]);
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[must_use]
    pub const fn walls(&self) -> &[R; H] {
        &self.walls
    }

    /// Frees every square: each row becomes 0.
    ///
    /// ```
    /// let mut maze = knight_moves::maze::RowMaze::new(5, [0b001_u8, 0b100]);
    /// maze.clear();
    /// assert_eq!(maze.walls(), &[0, 0]);
    /// ```
    pub fn clear(&mut self) {
        self.walls = [R::NONE; H];
    }

    /// Blocks or frees a square, in constant time.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`].
    ///
    /// ```
    /// use knight_moves::{Error, maze::RowMaze};
    ///
    /// let mut maze = RowMaze::new(5, [0_u8; 5]);
    /// assert_eq!(maze.set_blocked((4, 4), true), Ok(()));
    /// assert_eq!(maze.set_blocked((5, 4), true), Err(Error::OffBoard));
    /// ```
    pub fn set_blocked(&mut self, (x, y): (u8, u8), blocked: bool) -> Result<(), Error> {
        self.check((x, y))?;
        let row = self.walls.get_mut(usize::from(y)).ok_or(Error::OffBoard)?;
        *row = if blocked { *row | R::column(x) } else { *row & !R::column(x) };
        Ok(())
    }

    /// Whether the knight cannot land on the square: it is blocked, or off the board.
    ///
    /// ```
    /// let maze = knight_moves::maze::RowMaze::new(5, [0b10_u8]);
    /// assert!(!maze.is_blocked((0, 0)) && maze.is_blocked((1, 0)) && maze.is_blocked((5, 0)));
    /// ```
    #[inline]
    #[must_use]
    pub fn is_blocked(&self, (x, y): (u8, u8)) -> bool {
        let is_wall = |&row: &R| row & R::column(x) != R::NONE;
        x >= self.width || self.walls.get(usize::from(y)).is_none_or(is_wall)
    }

    /// The free squares one move away. There are none if `from` is off the board.
    ///
    /// ```
    /// let maze = knight_moves::maze::RowMaze::new(8, [0_u8, 0b100, 0]);
    /// assert!(maze.moves((0, 0)).eq([(1, 2)]));
    /// ```
    pub fn moves(&self, from: (u8, u8)) -> Moves<u8> {
        let is_free = |next| self.check(from).is_ok() && !self.is_blocked(next);
        let steps = Steps::matching(|step| step.checked_from(from).is_some_and(is_free));
        Moves { piece: Knight, from, steps }
    }

    /// The squares of a set that is given as rows of bits, in the order of [`Board::squares`]. Bits
    /// that are off the board are passed over.
    ///
    /// ```
    /// let maze = knight_moves::maze::RowMaze::new(3, [0b1010_u8, 0b101]);
    /// assert!(maze.squares_in(maze.walls()).eq([(1, 0), (0, 1), (2, 1)]));
    /// ```
    pub fn squares_in<'a>(
        &self,
        set: &'a [R; H],
    ) -> impl Iterator<Item = (u8, u8)> + Clone + use<'a, R, H> {
        let is_member =
            |&(x, y): &(u8, u8)| set.get(usize::from(y)).is_some_and(|row| row.has(x.into()));
        self.board().squares().filter(is_member)
    }

    /// The width that `new` was given, unless that was too wide.
    pub(crate) fn width(&self) -> Result<u8, Error> {
        if self.error_if_outside == Error::TooWide { Err(Error::TooWide) } else { Ok(self.width) }
    }

    /// Each row, without the bits that are off the board.
    pub(crate) fn rows_on_board(&self) -> impl Iterator<Item = u64> {
        let columns = self.width.checked_sub(1).map_or(R::NONE, R::up_to);
        self.walls.iter().map(move |&row| (row & columns).widened())
    }

    #[inline]
    fn check(&self, (x, y): (u8, u8)) -> Result<(), Error> {
        if x < self.width && usize::from(y) < H { Ok(()) } else { Err(self.error_if_outside) }
    }
}

impl<R: Row, const H: usize> PartialEq for RowMaze<R, H> {
    fn eq(&self, other: &Self) -> bool {
        self.width() == other.width() && self.rows_on_board().eq(other.rows_on_board())
    }
}

impl<R: Row, const H: usize> Eq for RowMaze<R, H> {}

impl<R: Row, const H: usize> Hash for RowMaze<R, H> {
    fn hash<S: Hasher>(&self, state: &mut S) {
        self.width.hash(state);
        self.rows_on_board().for_each(|row| row.hash(state));
    }
}

impl<R: fmt::Debug, const H: usize> fmt::Debug for RowMaze<R, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RowMaze").field("width", &self.width).field("walls", &self.walls).finish()
    }
}
