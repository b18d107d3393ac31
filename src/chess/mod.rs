//! The 8×8 board for chess programs. Every function is `const`.
//!
//! Squares count from A1 = 0 along the rank to H8 = 63. A bitboard is a plain `u64` with bit `i`
//! for square `i`, as in most chess crates.
//!
//! ```
//! use knight_moves::chess::{self, Square};
//!
//! assert_eq!(chess::distance(Square::A1, Square::H8), 6);
//!
//! let pawns = Square::B3.bitboard() | Square::C2.bitboard();
//! assert_eq!(chess::distance_avoiding(Square::A1, Square::H8, pawns), None);
//! ```

mod bitboard;
mod blocked;
mod flood;
mod route;
mod square;
mod table;
mod unique;

pub use self::bitboard::{at_distance, best_moves, count_routes, moves};
pub use self::blocked::{at_distance_avoiding, best_moves_avoiding, distance_avoiding};
pub use self::flood::{Rings, distance_field, nearest, rings};
pub use self::route::{Route, route, route_avoiding};
pub use self::square::{ParseSquareError, Square};
pub use self::table::distance;
pub use self::unique::unique_at_distance;
