//! Boards as C sees them.

use abi::KnightStatus;
use knight_moves::Board;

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

impl KnightBoard32 {
    pub fn to_board(self) -> Result<Board<i32>, KnightStatus> {
        abi::board(self.kind, self.width, self.height)
    }
}

impl KnightBoard64 {
    pub fn to_board(self) -> Result<Board<i64>, KnightStatus> {
        abi::board(self.kind, self.width, self.height)
    }
}
