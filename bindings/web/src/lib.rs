//! What the page asks of the crate. These exports serve the page alone, and may change with it.
//!
//! Boards and statuses are those of the C interface.

#![cfg(target_arch = "wasm32")]

// Each group uses only those above it.
mod messages;
mod page;

mod text;

mod engine;

mod chess;
mod questions;
