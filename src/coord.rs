//! The integer types that a square can be made of.

use core::fmt::{Debug, Display};
use core::hash::Hash;

use crate::word::{Pair, Word};

/// A coordinate: any of `i8`…`i64`, `u8`…`u64`, `isize` and `usize`.
///
/// A square is a tuple `(x, y)`. All the arithmetic is done in the coordinate's own width, so
/// the smallest type that fits is also the cheapest.
///
/// ```
/// use knight_moves::{Coord, distance};
///
/// fn is_attacked<T: Coord>(knight: (T, T), square: (T, T)) -> bool {
///     distance(knight, square) == 1
/// }
/// assert!(is_attacked((0_u8, 0), (1, 2)));
/// assert!(!is_attacked((i64::MIN, 0), (i64::MAX, 0)));
/// ```
///
/// The trait is sealed: other crates can neither implement it nor call what is behind it.
///
/// ```compile_fail,E0624
/// fn peek<T: knight_moves::Coord>(x: T) {
///     x.to_word();
/// }
/// ```
#[allow(private_bounds)]
pub trait Coord:
    Copy + Ord + Hash + Debug + Display + Send + Sync + 'static + Integer<<Self as Coord>::Distance>
{
    /// The unsigned type of the same width, which holds any distance. Batch calls fill buffers
    /// of it.
    type Distance: Distance;
}

/// An entry of a buffer of distances: any of `u8`…`u64` and `usize`. The trait is sealed.
///
/// ```
/// use knight_moves::{Board, Coord, Distance};
///
/// fn moves<T: Coord>(board: &Board<T>, from: (T, T), to: (T, T)) -> Option<u64> {
///     let mut out = [T::Distance::NO_ANSWER];
///     board.distances(&[from], &[to], &mut out).ok()?;
///     (out[0] != T::Distance::NO_ANSWER).then(|| out[0].as_u64())
/// }
/// assert_eq!(moves(&Board::new(3_usize, 3), (0, 0), (2, 2)), Some(4));
/// assert_eq!(moves(&Board::new(3_usize, 3), (0, 0), (1, 1)), None);
/// ```
#[allow(private_bounds)]
pub trait Distance:
    Copy + Ord + Hash + Debug + Display + Default + Send + Sync + 'static + Word
{
    /// The type's maximum, which marks a square that has no distance.
    const NO_ANSWER: Self = <Self as Word>::MAX;

    /// The same number in 64 bits.
    #[inline]
    #[must_use]
    fn as_u64(self) -> u64 {
        self.to_u64()
    }
}

/// What generic code needs of a coordinate whose unsigned twin is `W`.
pub(crate) trait Integer<W> {
    const ZERO: Self;
    const LOWEST: Self;
    const HIGHEST: Self;

    /// The same bits, so that a negative number lands above every other.
    fn to_word(self) -> W;
    /// The value, for any but the upper half of `u64`.
    fn low_i64(self) -> i64;
    fn gap_to(self, other: Self) -> W;
    /// The gap to a number that is no higher.
    fn above(self, low: Self) -> W;
    fn checked_step(self, step: i8) -> Option<Self>
    where
        Self: Sized;
    fn checked_leap(self, leap: i64) -> Option<Self>
    where
        Self: Sized;
    fn wrapping_step(self, step: i8) -> Self;
    fn wrapping_advance(self, count: usize) -> Self;
}

macro_rules! coord {
    ($word:ty: $coord:ty, $checked_add:ident) => {
        impl Coord for $coord {
            type Distance = $word;
        }

        impl Integer<$word> for $coord {
            const ZERO: Self = 0;
            const LOWEST: Self = Self::MIN;
            const HIGHEST: Self = Self::MAX;

            #[inline]
            fn to_word(self) -> $word {
                self as $word
            }
            #[inline]
            fn low_i64(self) -> i64 {
                self as i64
            }
            #[inline]
            fn gap_to(self, other: Self) -> $word {
                self.abs_diff(other)
            }
            #[inline]
            fn above(self, low: Self) -> $word {
                self.wrapping_sub(low) as $word
            }
            #[inline]
            fn checked_step(self, step: i8) -> Option<Self> {
                self.$checked_add(step.into())
            }
            #[inline]
            fn checked_leap(self, leap: i64) -> Option<Self> {
                // Not by way of `i128`, whose range test the AVR compiler gets wrong.
                let size = <$word>::try_from(leap.unsigned_abs()).ok()?;
                let room = self.abs_diff(if leap < 0 { Self::MIN } else { Self::MAX });
                (size <= room).then(|| self.wrapping_add(leap as Self))
            }
            #[inline]
            fn wrapping_step(self, step: i8) -> Self {
                self.wrapping_add(step as Self)
            }
            #[inline]
            fn wrapping_advance(self, count: usize) -> Self {
                self.wrapping_add(count as Self)
            }
        }
    };
    ($($signed:ty, $unsigned:ty;)*) => {$(
        impl Distance for $unsigned {}
        coord!($unsigned: $signed, checked_add);
        coord!($unsigned: $unsigned, checked_add_signed);
    )*};
}

coord! {
    i8, u8;
    i16, u16;
    i32, u32;
    i64, u64;
    isize, usize;
}

/// How far apart two squares are along each axis.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn gaps<T: Coord>(from: (T, T), to: (T, T)) -> Pair<T::Distance> {
    (from.0.gap_to(to.0), from.1.gap_to(to.1))
}

/// The same for one pair. With `gaps` the compiler would take 32-bit squares to a vector register
/// and back, which is slow.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn scalar_gaps<T: Coord>(from: (T, T), to: (T, T)) -> Pair<T::Distance> {
    if size_of::<T>() != 4 || usize::BITS != 64 {
        return gaps(from, to);
    }
    let gap = |from: T, to: T| Word::from_u64((from.low_i64() - to.low_i64()).unsigned_abs());
    (gap(from.0, to.0), gap(from.1, to.1))
}

/// A square of a board, in unsigned words.
#[inline]
pub(crate) fn words<T: Coord>(square: (T, T)) -> Pair<T::Distance> {
    (square.0.to_word(), square.1.to_word())
}

/// Hides a 128-bit constant from the AVR compiler, which can get a sum or a comparison with one wrong.
#[inline]
pub(crate) fn wide_constant<W>(value: W) -> W {
    if cfg!(target_arch = "avr") { core::hint::black_box(value) } else { value }
}

/// `to - from`, which no coordinate type can overflow.
#[inline]
pub(crate) fn difference<T: Coord>(from: T, to: T) -> i128 {
    let gap = i128::from(from.gap_to(to).to_u64());
    if to < from { -gap } else { gap }
}
