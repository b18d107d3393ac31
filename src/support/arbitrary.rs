//! Random values for users' fuzz targets. They lean towards the cases that break programs.

use core::ops::RangeInclusive;

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::chess::Square;
use crate::methods::{Reduction, reduction};
use crate::{Board, Coord, Distance, Error, Leaper};

/// Every shape, and about half of them rectangles of up to 16×16. For squares that are on the
/// board, see [`BoardWithSquares`]. Needs the `arbitrary` feature.
impl<'a, T: Coord + Arbitrary<'a>> Arbitrary<'a> for Board<T> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let short = |bytes: &mut Unstructured<'a>| {
            bytes.int_in_range(0..=16).map(|side| T::ZERO.wrapping_step(side))
        };
        Ok(match bytes.int_in_range(0..=11_u8)? {
            0 => Self::plane(),
            1 => Self::quadrant(),
            2 | 3 => Self::with_far_corner(bytes.arbitrary()?),
            4 => Self::new(bytes.arbitrary()?, short(bytes)?),
            5 => Self::new(short(bytes)?, bytes.arbitrary()?),
            _ => Self::new(short(bytes)?, short(bytes)?),
        })
    }
}

/// A random board that is not empty, and `N` squares on it. Needs the `arbitrary` feature.
///
/// Squares that are drawn apart from their board nearly always miss it. These lie anywhere on it,
/// but often by a corner or near each other.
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
    /// Some may be equal.
    pub squares: [(T, T); N],
}

impl<'a, T: Coord + Arbitrary<'a>, const N: usize> Arbitrary<'a> for BoardWithSquares<T, N> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (board, origin) = (bytes.arbitrary::<Board<T>>()?, (T::ZERO, T::ZERO));
        let (board, (low, high)) = match board.shape().bounds() {
            Some(bounds) => (board, bounds),
            None => (Board::with_far_corner(origin), (T::ZERO, origin)),
        };
        let (mut squares, mut last) = ([origin; N], origin);
        for square in &mut squares {
            let place = *bytes.choose(&[Place::NearTheLast, Place::ByACorner, Place::Anywhere])?;
            last = (
                place.draw(bytes, low..=high.0, last.0)?,
                place.draw(bytes, low..=high.1, last.1)?,
            );
            *square = last;
        }
        Ok(Self { board, squares })
    }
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
            Self::ByACorner => (behind, 2),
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
