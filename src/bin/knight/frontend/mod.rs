//! What the command, the page and Python share: which search answers.
//!
//! `bindings/frontend` builds this folder as a crate, so no path here may start with `crate`.

pub mod solver;
