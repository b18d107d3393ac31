//! The integer types that a row of squares can be.

use core::fmt::Debug;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A row of a [`RowMaze`](super::RowMaze), with bit x for the square in column x: `u8`, `u16`,
/// `u32` or `u64`. The trait is sealed.
///
/// ```
/// use knight_moves::maze::{Row, RowMaze};
///
/// fn is_trapped<R: Row, const H: usize>(maze: &RowMaze<R, H>, knight: (u8, u8)) -> bool {
///     maze.moves(knight).len() == 0
/// }
/// assert!(is_trapped(&RowMaze::new(3, [0_u8; 3]), (1, 1)));
/// ```
#[allow(private_bounds)]
pub trait Row: Copy + Eq + Debug + Send + Sync + 'static + Bits {}

pub(crate) trait Bits:
    Copy
    + Eq
    + From<u8>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const NONE: Self;
    const EVEN_COLUMNS: Self;
    const COLUMNS: usize = 8 * size_of::<Self>();

    fn widened(self) -> u64;
    /// `None` if the row has a column that the type lacks.
    #[cfg(feature = "serde")]
    fn narrowed(row: u64) -> Option<Self>;

    /// The square in a column that the type has.
    #[inline]
    fn column(x: u8) -> Self {
        Self::from(1) << (usize::from(x) % Self::COLUMNS)
    }

    /// The squares from column 0 to one that the type has.
    #[inline]
    fn up_to(x: u8) -> Self {
        !(!Self::from(1) << (usize::from(x) % Self::COLUMNS))
    }

    /// False for a column that the type lacks.
    #[inline]
    fn has(self, x: usize) -> bool {
        x < Self::COLUMNS && (self >> x) & 1.into() != Self::NONE
    }

    /// `inside` in these columns, and `outside` in the others.
    #[inline]
    fn choose(self, inside: Self, outside: Self) -> Self {
        outside ^ ((inside ^ outside) & self)
    }
}

macro_rules! row {
    ($($row:ty)*) => {$(
        impl Row for $row {}

        impl Bits for $row {
            const NONE: Self = 0;
            const EVEN_COLUMNS: Self = Self::MAX / 3;

            #[inline]
            fn widened(self) -> u64 {
                self.into()
            }
            #[cfg(feature = "serde")]
            #[inline]
            fn narrowed(row: u64) -> Option<Self> {
                row.try_into().ok()
            }
        }
    )*};
}

row!(u8 u16 u32 u64);
