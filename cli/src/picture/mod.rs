//! A part of the board with labelled axes, for the terminal or as SVG.

mod arrows;
mod chessmen;
mod diagram;
mod grid;
mod svg;
mod terminal;
pub mod window;

use std::io::Write;

use knight_query::{Engine, Square};

pub use self::diagram::Diagram;
pub use self::grid::{Cell, Picture};
pub use self::terminal::write as write_text;
use crate::failure::Failure;

/// A position in SVG is a chess diagram. `from` is the square of the piece that travels.
pub fn write(
    picture: &Picture,
    engine: &mut Engine,
    from: Square,
    as_svg: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    Ok(match (as_svg, engine.position().is_some()) {
        (true, true) => Diagram::new(picture, engine, from)?.write(out),
        (true, false) => svg::write(picture, out),
        (false, _) => write_text(picture, out),
    }?)
}
