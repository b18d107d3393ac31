//! A part of the board with labelled axes, for the terminal or as SVG.

mod chessmen;
mod diagram;
mod grid;
mod svg;
mod terminal;
pub mod window;

use std::io::{self, Write};

use knight_query::{Game, Square};

pub use self::grid::{Cell, Picture};

/// A position in SVG is a chess diagram. `from` is the square of the piece that travels.
pub fn write(
    picture: &Picture,
    game: &Game,
    from: Square,
    as_svg: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    match (as_svg, game.scene.position()) {
        (true, Some(position)) => {
            diagram::write(picture, position, from, game.scene.is_safe(), out)
        }
        (true, None) => svg::write(picture, out),
        (false, _) => terminal::write(picture, out),
    }
}
