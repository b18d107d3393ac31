#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(clippy::float_arithmetic, clippy::missing_errors_doc, missing_debug_implementations)]

#[cfg(feature = "std")]
extern crate std;

// Data flows down this list: the tables, the formula in each width, the plane, boards, and then
// routes, batches and chess.
mod tables;

mod coord;
mod error;
mod word;

pub mod methods;
mod plane;

mod board;
mod diameter;

mod frame;
mod line;
mod moves;
mod pathfinder;
mod route;
mod step;

mod batch;
mod field;
mod vector;

pub mod chess;

#[cfg(feature = "defmt")]
#[cfg_attr(docsrs, doc(cfg(feature = "defmt")))]
mod defmt_support;
#[cfg(feature = "serde")]
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
mod serde_support;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

// Never compiled from here: it only shows the build script's code to `cargo mutants`.
#[cfg(false)]
#[path = "../build/mod.rs"]
mod build;

pub use batch::distances;
pub use board::Board;
pub use coord::Coord;
pub use error::Error;
pub use moves::Moves;
pub use pathfinder::Pathfinder;
pub use plane::{const_distance, distance};
pub use route::Route;
