//! Any question, for any piece, round any walls. It needs the `solver` feature, and an allocator.
//!
//! A [`Solver`] picks the method, so that no caller has to. Every answer is exact, and a far trip
//! takes no longer than a near one unless many walls are in its way.
//!
//! ```
//! use knight_moves::solver::Solver;
//! use knight_moves::{Board, Leaper};
//!
//! let mut solver = Solver::new(Board::new(8, 8), Leaper::KNIGHT);
//! solver.set_blocked((2, 1), true)?;
//! assert_eq!(solver.distance((0, 0), (7, 7))?, 6);
//! assert_eq!(solver.count_routes((0, 0), (7, 7))?.to_string(), "54");
//! # Ok::<(), knight_moves::Error>(())
//! ```

// Each group uses only those above it.
mod budget;
mod memory;
mod piece;
mod point;

mod hull;
mod tile;
mod trip;
mod tuning;
mod window;

mod walls;

mod ground;

mod flood;
mod line;

mod plane;
mod way;

mod problem;

mod strays;
mod wave;

mod methods;

mod guide;

mod count;
mod held_karp;
mod kept;
mod route;

mod questions;

pub use self::budget::Limits;
pub use self::count::Count;
pub use self::piece::{Move, MoveSet, MoveSetError};
pub use self::questions::{AllRoutes, BestMoves, Field, Rings, Solver, Tour, TourEnd, TourError};
pub use self::route::Route;
pub use self::window::Window;
// For the tests and the fuzzer, which hold each method to the oracle alone.
#[doc(hidden)]
pub use self::{count::CountMethod, methods::Method};

/// A square, or an offset, as (x, y).
pub type Square = (i64, i64);
