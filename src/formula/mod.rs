//! All the arithmetic, as `const fn`s over an unsigned `Word`.
//!
//! Traits cannot be called in a `const fn`, so `word` includes this folder once for each width.
//! `proof/check` translates these files for z3: they keep to the plain Rust that it reads.

// A cast that does nothing at one width is needed at another.
#![allow(clippy::unnecessary_cast)]

use super::{Double, Word};

pub mod board;
pub mod far_field;
pub mod lane;
pub mod narrow;
pub mod octagon;
pub mod offset;
pub mod plane;
pub mod shape;
pub mod short_form;
pub mod strip;
pub mod third;
pub mod walk;
