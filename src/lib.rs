//! How few moves take a chess knight from one square to another? This crate answers exactly and in
//! constant time: on the endless plane, next to a corner, and on every rectangle.
//!
//! ```text
//!   the plane            a corner
//!   4 3 2 3 2 3 2 3 4    2 3 2 3 4
//!   3 2 3 2 3 2 3 2 3    3 2 3 2 3
//!   2 3 4 1 2 1 4 3 2    2 1 4 3 2
//!   3 2 1 2 3 2 1 2 3    3 4 1 2 3
//!   2 3 2 3 N 3 2 3 2    N 3 2 3 2
//! ```
//!
//! ```
//! use knight_moves::{Board, distance};
//!
//! assert_eq!(distance((0, 0), (1, 1)), 2);
//!
//! let chess = Board::new(8, 8);
//! assert_eq!(chess.distance((0, 0), (1, 1)), Ok(4)); // A corner costs two more.
//! assert!(chess.route((0, 0), (4, 2))?.eq([(0, 0), (2, 1), (4, 2)]));
//! # Ok::<(), knight_moves::Error>(())
//! ```
//!
//! A square is a tuple `(x, y)` of any [integer type](Coord) up to 64 bits. A board's corner is
//! `(0, 0)`, and x runs along its width. The crate is `no_std`, and never panics, and allocates
//! only in the `solver` feature. A program links only what it calls.
//!
//! | For | Use | Time |
//! |---|---|---|
//! | a distance | [`distance`], [`Board::distance`], [`const_distance`] | constant |
//! | a hint, or a route | [`Board::best_moves`], [`Board::route`] | constant a square |
//! | every route, or their number | [`Board::all_routes`], [`Board::count_routes`] | constant a square; bounded |
//! | many distances | [`distances`], [`Board::distance_field`] | constant each, in vectors |
//! | 8×8 and bitboards | [`chess`] | bounded |
//! | a small board with walls, in flash | [`maze::RowMaze`] | a pass over the rows a move |
//! | a puzzle with one solution | [`chess::unique_at_distance`], [`maze::RowMaze::unique_at_distance`] | a flood |
//! | a board with walls | [`maze::Maze`] | grows with the area |
//! | few walls on a huge board | [`Pathfinder`], [`PathfinderView`] | a search |
//! | other leapers | [`Leaper`] | constant on the plane |
//! | any question, any piece, any walls | the `solver` feature | that of the best method |
//! | why the formula is right | [`methods`] | |
//!
//! # Features
//!
//! None is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` | the run-time choice of vector instructions for the batch calls |
//! | `solver` | the `solver` module, which needs `alloc` but not `std` |
//! | `serde` | stored forms for [`Board`], [`Error`], [`Leaper`], [`chess::Square`], [`maze::RowMaze`] and [`methods::Reduction`] |
//! | `arbitrary` | random values of those but the maze, and of `BoardWithSquares`, for fuzzing your own code |
//! | `defmt` | `defmt::Format` for every public type |

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(clippy::float_arithmetic, clippy::missing_errors_doc, missing_debug_implementations)]

#[cfg(feature = "solver")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each group uses only those above it. `word` includes `formula/` once for each width.
mod target;

mod tables;

mod coord;
mod error;
mod word;

mod board;

mod route;

mod leaper;

mod batch;
pub mod chess;
pub mod maze;
mod pathfinder;

#[cfg(feature = "solver")]
pub mod solver;

mod support;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/leapers.md")]
struct Manual;

#[cfg(all(doctest, feature = "solver"))]
#[doc = include_str!("../docs/solver.md")]
#[doc = include_str!("../docs/recipes.md")]
struct SolverManual;

// Never compiled from here: it only shows the build script's code to `cargo mutants`.
#[cfg(false)]
#[path = "../build/mod.rs"]
mod build;

pub use batch::distances;
pub use board::plane::{const_distance, distance};
pub use board::{Board, Squares, methods};
pub use coord::{Coord, Distance};
pub use error::Error;
pub use leaper::{Leaper, LeaperRoute, ParseLeaperError};
pub use pathfinder::{Detour, Pathfinder, PathfinderView, Slot};
pub use route::{AllRoutes, Knight, Moves, Piece, Route};
#[cfg(feature = "arbitrary")]
pub use support::arbitrary::BoardWithSquares;
