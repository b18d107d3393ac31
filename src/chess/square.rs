//! A square of the chessboard.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::table::{CODES, code};
use crate::Error;
use crate::target::IS_CHIP;

/// One of the 64 squares, ordered by index.
///
/// ```
/// use knight_moves::chess::Square;
///
/// let square: Square = "e4".parse()?;
/// assert_eq!(square, Square::E4);
/// assert_eq!((square.index(), square.file(), square.rank()), (28, 4, 3));
/// assert_eq!(square.to_string(), "e4");
/// # Ok::<(), knight_moves::chess::ParseSquareError>(())
/// ```
// The index times `CODES`, plus the square's code in the distance table. On a chip, just the index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u16);

macro_rules! squares {
    ($($name:ident)*) => {
        enum Index { $($name),* }

        impl Square {
            $(
                #[doc = concat!("The square ", stringify!($name), ".")]
                pub const $name: Self = Self::at(Index::$name as u8);
            )*

            /// Every square, in the order of their indices.
            ///
            /// ```
            /// use knight_moves::chess::Square;
            ///
            /// assert_eq!(Square::ALL[8], Square::A2);
            /// ```
            pub const ALL: [Self; 64] = [$(Self::$name),*];
        }
    };
}

squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    #[inline]
    const fn at(index: u8) -> Self {
        Self(if IS_CHIP { index as u16 } else { index as u16 * CODES + code(index % 8, index / 8) })
    }

    #[inline]
    pub(super) const fn packed(self) -> u16 {
        self.0
    }

    /// The square on a file and a rank, each counted from 0, or `None` if one is over 7.
    ///
    /// ```
    /// # use knight_moves::chess::Square;
    /// assert_eq!(Square::new(4, 3), Some(Square::E4));
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        Self::checked(file, rank)
    }

    // Apart from `new`, which `cargo mutants` skips.
    #[inline]
    const fn checked(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self::at(8 * rank + file)) } else { None }
    }

    /// The square with an index, or `None` if that is over 63.
    ///
    /// ```
    /// # use knight_moves::chess::Square;
    /// assert_eq!(Square::from_index(63), Some(Square::H8));
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_index(index: u8) -> Option<Self> {
        match index {
            64.. => None,
            _ if IS_CHIP => Some(Self::at(index)),
            _ => Some(Self::ALL[index as usize]),
        }
    }

    /// The square with a name such as `e4` or `E4`, or `None` if the text is anything else.
    ///
    /// ```
    /// # use knight_moves::chess::Square;
    /// assert_eq!(Square::from_name("H8"), Some(Square::H8));
    /// ```
    #[must_use]
    pub const fn from_name(name: &str) -> Option<Self> {
        let [file, rank] = name.as_bytes() else { return None };
        Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    /// From 0 for A1 and 1 for B1, to 63 for H8.
    ///
    /// ```
    /// assert_eq!(knight_moves::chess::Square::A2.index(), 8);
    /// ```
    #[inline]
    #[must_use]
    pub const fn index(self) -> u8 {
        // The remainder changes nothing, but lets the compiler drop the caller's bounds checks.
        (if IS_CHIP { self.0 } else { self.0 / CODES } % 64) as u8
    }

    /// From 0 for the a-file to 7 for the h-file.
    ///
    /// ```
    /// assert_eq!(knight_moves::chess::Square::C7.file(), 2);
    /// ```
    #[inline]
    #[must_use]
    pub const fn file(self) -> u8 {
        self.index() % 8
    }

    /// From 0 for the first rank to 7 for the eighth.
    ///
    /// ```
    /// assert_eq!(knight_moves::chess::Square::C7.rank(), 6);
    /// ```
    #[inline]
    #[must_use]
    pub const fn rank(self) -> u8 {
        self.index() / 8
    }

    /// The bitboard of this square alone.
    ///
    /// ```
    /// assert_eq!(knight_moves::chess::Square::A2.bitboard(), 1 << 8);
    /// ```
    #[inline]
    #[must_use]
    pub const fn bitboard(self) -> u64 {
        if IS_CHIP { self.bitboard_in_halves() } else { 1 << self.index() }
    }

    /// A chip would call a routine to shift 64 bits.
    #[cfg_attr(optimised, inline(always))]
    const fn bitboard_in_halves(self) -> u64 {
        let (is_upper, place) = (self.index() as u32 / 32, self.index() % 32);
        ((is_upper << place) as u64) << 32 | ((1 - is_upper) << place) as u64
    }

    /// The name in lower case, with no formatting code.
    ///
    /// ```
    /// assert_eq!(&knight_moves::chess::Square::E4.to_ascii(), b"e4");
    /// ```
    #[must_use]
    pub const fn to_ascii(self) -> [u8; 2] {
        [b'a' + self.file(), b'1' + self.rank()]
    }
}

impl From<Square> for u8 {
    fn from(square: Square) -> Self {
        square.index()
    }
}

impl From<Square> for usize {
    fn from(square: Square) -> Self {
        square.index().into()
    }
}

/// The file and the rank, as a square of `Board::new(8, 8)`.
impl From<Square> for (u8, u8) {
    fn from(square: Square) -> Self {
        (square.file(), square.rank())
    }
}

macro_rules! from_index {
    ($($index:ty)*) => {$(
        /// Fails with [`Error::OffBoard`] unless the index is from 0 to 63.
        impl TryFrom<$index> for Square {
            type Error = Error;

            fn try_from(index: $index) -> Result<Self, Error> {
                u8::try_from(index).ok().and_then(Self::from_index).ok_or(Error::OffBoard)
            }
        }
    )*};
}

// With a choice of types, a bare literal becomes an `i32`, so that must be one of them.
from_index!(u8 u32 usize i32);

/// From the file and the rank. Fails with [`Error::OffBoard`] if one is over 7.
impl TryFrom<(u8, u8)> for Square {
    type Error = Error;

    fn try_from((file, rank): (u8, u8)) -> Result<Self, Error> {
        Self::new(file, rank).ok_or(Error::OffBoard)
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(name: &str) -> Result<Self, ParseSquareError> {
        Self::from_name(name).ok_or(ParseSquareError(()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_ascii().iter().try_for_each(|byte| f.write_char(byte.to_ascii_uppercase().into()))
    }
}

/// The text was not the name of a square.
///
/// ```
/// assert!("i9".parse::<knight_moves::chess::Square>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ParseSquareError(());

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a square is a letter from a to h, then a digit from 1 to 8")
    }
}

impl core::error::Error for ParseSquareError {}

#[cfg(test)]
#[test]
fn a_chip_gets_the_same_bitboards() {
    assert_eq!(Square::ALL.map(Square::bitboard_in_halves), Square::ALL.map(Square::bitboard));
}
