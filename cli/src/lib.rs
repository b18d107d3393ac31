//! The tables that the `knight` command reads.
//!
//! They are a library so that the fuzz targets can read them too. It may change in any version.

pub mod encoding;
pub mod reader;
