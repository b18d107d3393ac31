#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(clippy::float_arithmetic, clippy::missing_errors_doc, missing_debug_implementations)]

#[cfg(feature = "std")]
extern crate std;

// Each group uses only those above it. `word` includes `formula/` once for each width.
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

mod support;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

// Never compiled from here: it only shows the build script's code to `cargo mutants`.
#[cfg(false)]
#[path = "../build/mod.rs"]
mod build;

pub use batch::distances;
pub use board::plane::{const_distance, distance};
pub use board::{Board, Squares, methods};
pub use coord::{Coord, Distance};
pub use error::Error;
pub use leaper::{Leaper, LeaperRoute};
pub use pathfinder::{Detour, Pathfinder, PathfinderView, Slot};
pub use route::{AllRoutes, Knight, Moves, Piece, Route};
