//! Random values for users' fuzz targets. They lean towards the cases that break programs.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::chess::Square;
use crate::methods::{Reduction, reduction};
use crate::{Board, Coord, Error, Leaper};

/// Every shape, with sides from 0 to 8 as often as any others. Needs the `arbitrary` feature.
impl<'a, T: Coord + Arbitrary<'a>> Arbitrary<'a> for Board<T> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let side = |bytes: &mut Unstructured<'a>| match bytes.int_in_range(0..=17)? {
            short @ 0..=8 => Ok(T::ZERO.wrapping_step(short)),
            _ => bytes.arbitrary(),
        };
        Ok(match bytes.int_in_range(0..=5_u8)? {
            0 => Self::plane(),
            1 => Self::quadrant(),
            2 => Self::with_far_corner(bytes.arbitrary()?),
            _ => Self::new(side(bytes)?, side(bytes)?),
        })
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
