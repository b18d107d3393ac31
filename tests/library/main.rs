//! The library's tests, in one program so that they link once.

#[path = "../../build/mod.rs"]
mod build;

mod arbitrary;
mod batch;
mod boards;
mod build_script;
mod chess;
mod counts;
mod leapers;
mod maze;
mod pathfinder;
mod plane;
mod properties;
mod puzzle;
mod routes;
mod row_maze;
mod solver_counts;
mod solver_detours;
mod solver_far;
mod solver_limits;
mod solver_memory;
mod solver_methods;
mod solver_pieces;
mod solver_questions;
mod solver_rings;
mod solver_search;
mod solver_skips;
mod solver_values;
mod solver_walls;
#[cfg(feature = "serde")]
mod stored;
mod vocabulary;
