//! The build script's work, as a module so that tests can include it too.

pub mod search;
pub mod tables;
pub mod target;

#[path = "../src/route/offsets.rs"]
mod offsets;

// The library's own index code, so that the writer and the reader of a table cannot disagree.
#[allow(dead_code)]
#[path = "../src/formula"]
pub mod formula {
    pub type Word = usize;
    pub mod far_field;
    pub mod lane;
    pub mod offset;
    pub mod strip;
    pub mod third;
}
