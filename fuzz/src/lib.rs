//! The command's parsers, which are in no library.

#[path = "../../src/bin/knight/reader/mod.rs"]
pub mod reader;
#[path = "../../src/bin/knight/text/mod.rs"]
pub mod text;
