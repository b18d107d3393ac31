//! The library's tests, in one program so that they link once.

#[path = "../../build/mod.rs"]
mod build;
#[path = "../checks/mod.rs"]
mod checks;
#[path = "../oracle/mod.rs"]
mod oracle;

mod batch;
mod boards;
mod build_script;
mod chess;
mod pathfinder;
mod plane;
mod properties;
mod routes;
#[cfg(feature = "serde")]
mod stored;
