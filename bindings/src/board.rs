//! Squares and boards as C sees them. cbindgen cannot see into macros, so the types are spelt out.

use knight_moves::Board;

use crate::status::{KNIGHT_INVALID_BOARD, KnightStatus};

/// The squares with 0 <= x < width and 0 <= y < height.
pub const KNIGHT_RECTANGLE: i32 = 0;
/// The endless plane. The sides are ignored.
pub const KNIGHT_PLANE: i32 = 1;
/// The squares with x >= 0 and y >= 0. The sides are ignored.
pub const KNIGHT_QUADRANT: i32 = 2;

/// A square. A board's corner is (0, 0), and x runs along its width.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct KnightSquare32 {
    pub x: i32,
    pub y: i32,
}

/// A square with 64-bit coordinates.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct KnightSquare64 {
    pub x: i64,
    pub y: i64,
}

/// A board, such as `{KNIGHT_RECTANGLE, 8, 8}` or `{KNIGHT_PLANE, 0, 0}`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct KnightBoard32 {
    pub kind: i32,
    pub width: i32,
    pub height: i32,
}

/// A board with 64-bit sides.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct KnightBoard64 {
    pub kind: i32,
    pub width: i64,
    pub height: i64,
}

macro_rules! conversions {
    ($int:ty, $square:ty, $board:ty) => {
        impl From<$square> for ($int, $int) {
            fn from(square: $square) -> Self {
                (square.x, square.y)
            }
        }

        impl From<($int, $int)> for $square {
            fn from((x, y): ($int, $int)) -> Self {
                Self { x, y }
            }
        }

        impl $board {
            pub fn to_board(self) -> Result<Board<$int>, KnightStatus> {
                match self.kind {
                    KNIGHT_RECTANGLE => Ok(Board::new(self.width, self.height)),
                    KNIGHT_PLANE => Ok(Board::plane()),
                    KNIGHT_QUADRANT => Ok(Board::quadrant()),
                    _ => Err(KNIGHT_INVALID_BOARD),
                }
            }
        }
    };
}

conversions!(i32, KnightSquare32, KnightBoard32);
conversions!(i64, KnightSquare64, KnightBoard64);
