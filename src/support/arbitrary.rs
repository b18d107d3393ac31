//! Random values for users' fuzz targets. They lean towards the cases that break programs.

use core::ops::RangeInclusive;

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::chess::Square;
use crate::methods::{Reduction, reduction};
use crate::{Board, Coord, Distance, Error, Leaper};

/// The boards of [`BoardWithSquares`], and one time in 32 the empty board. Needs the `arbitrary`
/// feature.
impl<'a, T: Coord + Arbitrary<'a>> Arbitrary<'a> for Board<T> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        if is_one_in(32, bytes)? { Ok(Self::new(T::ZERO, T::ZERO)) } else { any_board(bytes) }
    }
}

/// It is never empty. When the bytes have run out, it is 8×8.
fn any_board<T: Coord>(bytes: &mut Unstructured<'_>) -> Result<Board<T>> {
    use Side::{Any, Longest, Narrow, Small};
    let sides = match bytes.int_in_range(0..=15_u8)? {
        0 | 1 => return Ok(Board::with_far_corner((small(7), small(7)))),
        2 | 3 => return Ok(Board::plane()),
        4 => return Ok(Board::quadrant()),
        5..=8 => [Small, Small],
        9..=11 => [Narrow, Small],
        12 => [Narrow, *bytes.choose(&[Longest, Any])?],
        13 => [Longest, Longest],
        14 => [*bytes.choose(&[Small, Longest])?, Any],
        _ => [Any, Any],
    };
    let (x, y) = (sides[0].last(bytes)?, sides[1].last(bytes)?);
    Ok(Board::with_far_corner(if bytes.arbitrary()? { (y, x) } else { (x, y) }))
}

#[derive(Clone, Copy)]
enum Side {
    Narrow,
    Small,
    Longest,
    Any,
}

impl Side {
    /// The last coordinate along such a side.
    fn last<T: Coord>(self, bytes: &mut Unstructured<'_>) -> Result<T> {
        Ok(match self {
            // Sides of 3 and 4 have the most exceptions.
            Self::Narrow => small(*bytes.choose(&[2, 3, 2, 3, 2, 1, 1, 0])?),
            Self::Small => small(bytes.int_in_range(0..=15)?),
            Self::Longest => T::HIGHEST.wrapping_step(-bytes.int_in_range(0..=1)?),
            Self::Any => Place::Anywhere.draw(bytes, T::ZERO..=T::HIGHEST, T::ZERO)?,
        })
    }
}

fn small<T: Coord>(value: i8) -> T {
    T::ZERO.wrapping_step(value)
}

/// False when the bytes have run out.
fn is_one_in(odds: u8, bytes: &mut Unstructured<'_>) -> Result<bool> {
    Ok(bytes.int_in_range(1..=odds)? == odds)
}

/// A random board that is not empty, and `N` squares on it. Needs the `arbitrary` feature.
///
/// Squares that are drawn apart from their board nearly always miss it. These lie anywhere on it,
/// but often by a corner or near each other. The corners of an endless board are those of `T`.
///
/// | Of 16 boards | Are |
/// |--:|---|
/// | 2 | 8×8 |
/// | 4 | any size up to 16×16 |
/// | 4 | narrow: up to 4 wide, and up to 16 long or far longer |
/// | 3 | large, often with a side that ends where `T` does |
/// | 3 | the plane or the quadrant |
///
/// ```
/// use arbitrary::Unstructured;
/// use knight_moves::{BoardWithSquares, Error};
///
/// let mut bytes = Unstructured::new(b"what a fuzzer gives");
/// let BoardWithSquares::<i32, 2> { board, squares: [from, to] } = bytes.arbitrary()?;
/// assert_ne!(board.distance(from, to), Err(Error::OffBoard));
/// # Ok::<(), arbitrary::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardWithSquares<T: Coord, const N: usize> {
    /// Of any shape.
    pub board: Board<T>,
    /// About one in thirty is the same as the one before.
    pub squares: [(T, T); N],
}

impl<'a, T: Coord + Arbitrary<'a>, const N: usize> Arbitrary<'a> for BoardWithSquares<T, N> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (board, origin) = (any_board(bytes)?, (T::ZERO, T::ZERO));
        let (low, high) = board.shape().bounds().unwrap_or((T::ZERO, origin));
        let (mut squares, mut last) = ([origin; N], origin);
        for (index, square) in squares.iter_mut().enumerate() {
            let place = *bytes.choose(&[Place::NearTheLast, Place::ByACorner, Place::Anywhere])?;
            *square = (
                place.draw(bytes, low..=high.0, last.0)?,
                place.draw(bytes, low..=high.1, last.1)?,
            );
            if index > 0 && is_one_in(32, bytes)? {
                *square = last;
            } else if index > 0 && *square == last {
                // On a small board, chance alone would repeat too many squares.
                *square = (beside(last.0, low..=high.0), beside(last.1, low..=high.1));
            }
            last = *square;
        }
        Ok(Self { board, squares })
    }
}

/// A neighbour on the line, if it has one.
fn beside<T: Coord>(at: T, line: RangeInclusive<T>) -> T {
    let mut neighbours = [1, -1].into_iter().filter_map(|step| at.checked_step(step));
    neighbours.find(|next| line.contains(next)).unwrap_or(at)
}

#[derive(Clone, Copy)]
enum Place {
    NearTheLast,
    ByACorner,
    Anywhere,
}

impl Place {
    /// One coordinate, a random leap from the last one or from an end of the `line`.
    fn draw<T: Coord>(
        self,
        bytes: &mut Unstructured<'_>,
        line: RangeInclusive<T>,
        last: T,
    ) -> Result<T> {
        let ((low, high), goes_up) = (line.into_inner(), bytes.arbitrary()?);
        let (behind, ahead) = if goes_up { (low, high) } else { (high, low) };
        let (start, reach) = match self {
            Self::NearTheLast => (last, 4),
            Self::ByACorner => (behind, 1 + i64::from(bytes.arbitrary::<bool>()?)),
            Self::Anywhere => (behind, i64::MAX),
        };
        let room = i64::try_from(start.gap_to(ahead).as_u64()).unwrap_or(i64::MAX);
        let leap = bytes.int_in_range(0..=reach.min(room))?;
        Ok(start.checked_leap(if goes_up { leap } else { -leap }).unwrap_or(ahead))
    }
}

/// Needs the `arbitrary` feature.
impl Arbitrary<'_> for Square {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        bytes.choose(&Self::ALL).copied()
    }
}

/// Needs the `arbitrary` feature.
impl Arbitrary<'_> for Reduction {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        Ok(reduction::<u64>((0, 0), bytes.arbitrary()?))
    }
}

/// Needs the `arbitrary` feature.
impl Arbitrary<'_> for Error {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let errors = [
            Self::OffBoard,
            Self::Unreachable,
            Self::OutOfRange,
            Self::LengthMismatch,
            Self::BufferTooSmall,
            Self::WorkspaceFull,
            Self::Overflow,
            Self::OutOfMemory,
            Self::Interrupted,
            Self::TooManyStops,
            Self::TooWide,
        ];
        bytes.choose(&errors).copied()
    }
}

/// Legs from 0 to 8 as often as any others. Needs the `arbitrary` feature.
impl Arbitrary<'_> for Leaper {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let longest = if bytes.arbitrary()? { u32::MAX } else { 8 };
        Ok(Self::new(bytes.int_in_range(0..=longest)?, bytes.int_in_range(0..=longest)?))
    }
}

#[cfg(test)]
#[test]
fn a_neighbour_is_found_at_both_ends() {
    assert_eq!([beside(0, 0..=7), beside(7, 0..=7), beside(255_u8, 0..=255)], [1, 6, 254]);
}
