//! Squares and boards as C sees them. cbindgen cannot see into macros, so the types are spelt out.

use abi::KnightStatus;
use knight_moves::Board;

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
                abi::board(self.kind, self.width, self.height)
            }
        }
    };
}

conversions!(i32, KnightSquare32, KnightBoard32);
conversions!(i64, KnightSquare64, KnightBoard64);
