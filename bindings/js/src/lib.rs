//! The compiled part of the npm package. It only converts; `knight-query` does the rest.
//!
//! `lib/` checks the types of the arguments, and hands them over as texts and arrays of numbers. So no
//! code of the user's runs, and none can throw, while a call is inside the WebAssembly.

#![cfg(target_arch = "wasm32")]

// Each group uses only those above it.
mod fault;
mod messages;

mod squares;

mod routes;
mod setup;

mod solver;

mod arrays;
mod page;
