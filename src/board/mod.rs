//! Boards, and distances on them.

mod diameter;
pub mod methods;
pub(crate) mod plane;
mod squares;

use core::fmt;
use core::hash::{Hash, Hasher};

pub use self::squares::Squares;
use crate::Error;
use crate::coord::{Coord, scalar_gaps, words};
use crate::word::Word;
use crate::word::bits64::formula::{board, shape};

/// Of two coordinates, the larger is the one that can be off the board. Testing only that measures
/// better on a host, and worse on a chip's constant board.
const TESTS_THE_LARGER: bool = usize::BITS == 64;
/// Cortex-M0 is short of registers, and frees one sooner if it tests an axis at a time.
const TESTS_BY_AXIS: bool = cfg!(all(target_arch = "arm", not(wide_multiply)));

/// The squares that the knight may use: the plane, a quadrant or a rectangle.
///
/// A board's corner is `(0, 0)`, and x runs along its width. Edges lengthen a few short trips:
///
/// ```text
/// the plane     a corner      4 wide        3×3
/// 2 1 4 3       2 1 4 3       2 1 4 3       2 1 4
/// 3 2 1 2       3 4 1 2       3 4 1 2       3 - 1
/// N 3 2 3       N 3 2 3       N 3 2 5       N 3 2
/// ```
///
/// ```
/// use knight_moves::Board;
///
/// const CHESS: Board<u8> = Board::new(8, 8);
/// assert_eq!(CHESS.distance((0, 0), (1, 1)), Ok(4));
/// assert_eq!(CHESS.distance((3, 3), (4, 4)), Ok(2));
/// ```
///
/// Boards of one shape are equal, whichever constructor made them.
#[derive(Clone, Copy)]
pub struct Board<T>(Given<T>);

/// The constructor's arguments. A generic `const fn` can do no arithmetic on them.
#[derive(Clone, Copy)]
enum Given<T> {
    Plane,
    Quadrant,
    Sides(T, T),
    FarCorner(T, T),
}

/// A board in its one canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape<T> {
    Plane,
    Quadrant,
    Empty,
    Rectangle { far_corner: (T, T) },
}

impl<T: Coord> Board<T> {
    /// The endless plane.
    ///
    /// ```
    /// assert_eq!(knight_moves::Board::plane().distance((0, 0), (-1, -1)), Ok(2));
    /// ```
    #[must_use]
    pub const fn plane() -> Self {
        Self(Given::Plane)
    }

    /// The squares with `x >= 0` and `y >= 0`: one corner, and no end.
    ///
    /// ```
    /// assert_eq!(knight_moves::Board::quadrant().distance((0, 0), (1, 1)), Ok(4));
    /// ```
    #[must_use]
    pub const fn quadrant() -> Self {
        Self(Given::Quadrant)
    }

    /// The squares with `0 <= x < width` and `0 <= y < height`; none if a side is 0 or less.
    ///
    /// ```
    /// assert_eq!(knight_moves::Board::new(4, 9).distance((0, 0), (3, 0)), Ok(5));
    /// ```
    #[must_use]
    pub const fn new(width: T, height: T) -> Self {
        Self(Given::Sides(width, height))
    }

    /// The squares from `(0, 0)` to `corner`, both included; none if a coordinate is negative.
    ///
    /// This reaches the sizes that `T` itself cannot hold.
    ///
    /// ```
    /// let board = knight_moves::Board::<u8>::with_far_corner((255, 255)); // 256×256
    /// assert_eq!(board.distance((0, 0), (255, 255)), Ok(170));
    /// ```
    #[must_use]
    pub const fn with_far_corner(corner: (T, T)) -> Self {
        Self(Given::FarCorner(corner.0, corner.1))
    }

    /// The corner opposite `(0, 0)`, or `None` if the board is endless or empty.
    ///
    /// ```
    /// assert_eq!(knight_moves::Board::new(8, 5).far_corner(), Some((7, 4)));
    /// ```
    #[inline]
    #[must_use]
    pub fn far_corner(&self) -> Option<(T, T)> {
        match self.shape() {
            Shape::Rectangle { far_corner } => Some(far_corner),
            _ => None,
        }
    }

    /// Whether the board has no square.
    ///
    /// ```
    /// assert!(knight_moves::Board::new(8, 0).is_empty());
    /// ```
    #[inline]
    #[must_use]
    pub fn is_empty(&self) -> bool {
        matches!(self.shape(), Shape::Empty)
    }

    /// Whether the board is the plane or the quadrant.
    ///
    /// ```
    /// assert!(knight_moves::Board::<u8>::quadrant().is_endless());
    /// ```
    #[inline]
    #[must_use]
    pub fn is_endless(&self) -> bool {
        matches!(self.0, Given::Plane | Given::Quadrant)
    }

    /// Whether the square is on the board.
    ///
    /// ```
    /// let board = knight_moves::Board::new(8, 5);
    /// assert!(board.contains((7, 4)));
    /// assert!(!board.contains((4, 7)));
    /// ```
    #[inline]
    #[must_use]
    pub fn contains(&self, square: (T, T)) -> bool {
        self.shape().contains(square)
    }

    /// The least number of moves between two squares, without leaving the board. Constant time.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if either square is off the board. [`Error::Unreachable`] if no route
    /// joins them, which happens only on 3×3 and on boards 1 or 2 wide.
    ///
    /// ```
    /// use knight_moves::{Board, Error};
    ///
    /// let board = Board::new(100, 2);
    /// assert_eq!(board.distance((0, 0), (98, 1)), Ok(49));
    /// assert_eq!(board.distance((0, 0), (98, 0)), Err(Error::Unreachable));
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn distance(&self, from: (T, T), to: (T, T)) -> Result<u64, Error> {
        self.shape().distance(from, to).map(Word::to_u64)
    }

    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn shape(&self) -> Shape<T> {
        match self.0 {
            Given::Plane => Shape::Plane,
            Given::Quadrant => Shape::Quadrant,
            Given::Sides(width, height) if width > T::ZERO && height > T::ZERO => {
                Shape::Rectangle { far_corner: (width.wrapping_step(-1), height.wrapping_step(-1)) }
            }
            Given::FarCorner(x, y) if x >= T::ZERO && y >= T::ZERO => {
                Shape::Rectangle { far_corner: (x, y) }
            }
            _ => Shape::Empty,
        }
    }
}

impl<T: Coord> Shape<T> {
    /// The lowest coordinate and the highest square that `T` can hold; `None` if there are none.
    #[inline]
    pub(crate) fn bounds(self) -> Option<(T, (T, T))> {
        let highest = (T::HIGHEST, T::HIGHEST);
        match self {
            Self::Plane => Some((T::LOWEST, highest)),
            Self::Quadrant => Some((T::ZERO, highest)),
            Self::Empty => None,
            Self::Rectangle { far_corner } => Some((T::ZERO, far_corner)),
        }
    }

    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn contains(self, square: (T, T)) -> bool {
        match self {
            Self::Plane => true,
            Self::Quadrant => square.0 >= T::ZERO && square.1 >= T::ZERO,
            Self::Empty => false,
            Self::Rectangle { far_corner } => {
                let (square, far) = (words(square), words(far_corner));
                square.0 <= far.0 && square.1 <= far.1
            }
        }
    }

    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn distance(self, from: (T, T), to: (T, T)) -> Result<T::Distance, Error> {
        let on_board = match self {
            Self::Rectangle { far_corner } if TESTS_THE_LARGER => {
                let (from, to, far) = (words(from), words(to), words(far_corner));
                from.0.max(to.0) <= far.0 && from.1.max(to.1) <= far.1
            }
            Self::Rectangle { far_corner } if TESTS_BY_AXIS => {
                let (from, to, far) = (words(from), words(to), words(far_corner));
                from.1 <= far.1 && to.1 <= far.1 && from.0 <= far.0 && to.0 <= far.0
            }
            _ => self.contains(from) && self.contains(to),
        };
        match self {
            Self::Plane => Ok(Word::plane(scalar_gaps(from, to))),
            Self::Quadrant if on_board => Ok(Word::quadrant(&[words(from), words(to)])),
            Self::Rectangle { far_corner } if on_board => {
                Word::rectangle(words(far_corner), words(from), words(to)).ok_or(Error::Unreachable)
            }
            _ => Err(Error::OffBoard),
        }
    }
}

impl Board<i64> {
    /// [`Board::distance`] as a `const fn`.
    ///
    /// # Errors
    ///
    /// The same as [`Board::distance`].
    ///
    /// ```
    /// use knight_moves::{Board, Error};
    ///
    /// const MOVES: Result<u64, Error> = Board::new(3, 4).const_distance((1, 1), (1, 2));
    /// assert_eq!(MOVES, Ok(5));
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub const fn const_distance(&self, from: (i64, i64), to: (i64, i64)) -> Result<u64, Error> {
        let far = match self.0 {
            Given::Plane => return Ok(crate::const_distance(from, to)),
            Given::Quadrant => (i64::MAX, i64::MAX),
            Given::Sides(width, height) => (width.saturating_sub(1), height.saturating_sub(1)),
            Given::FarCorner(x, y) => (x, y),
        };
        let (Some(from), Some(to)) = (words_within(far, from), words_within(far, to)) else {
            return Err(Error::OffBoard);
        };
        let far = (far.0 as u64, far.1 as u64);
        if matches!(self.0, Given::Quadrant) {
            return Ok(board::quadrant(from, to));
        }
        match shape::const_rectangle(far, from, to) {
            Some(moves) => Ok(moves),
            None => Err(Error::Unreachable),
        }
    }
}

#[cfg_attr(optimised, inline(always))]
const fn words_within(far: (i64, i64), (x, y): (i64, i64)) -> Option<(u64, u64)> {
    if 0 <= x && x <= far.0 && 0 <= y && y <= far.1 { Some((x as u64, y as u64)) } else { None }
}

impl<T: Coord> PartialEq for Board<T> {
    fn eq(&self, other: &Self) -> bool {
        self.shape() == other.shape()
    }
}

impl<T: Coord> Eq for Board<T> {}

impl<T: Coord> Hash for Board<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape().hash(state);
    }
}

impl<T: Coord> fmt::Debug for Board<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shape().fmt(f)
    }
}
