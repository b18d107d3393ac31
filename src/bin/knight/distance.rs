//! `knight distance`.

use std::io::{self, Write};

use knight_moves::{Error, methods};

use crate::args;
use crate::failure::Failure;
use crate::frontend::text::{Shape, Square};

pub fn run(args: &args::Distance, out: &mut impl Write) -> Result<(), Failure> {
    let mut setting = args.common.setting()?;
    let (from, to) = (setting.place(args.from)?, setting.place(args.to)?);
    let moves = setting.shape().board().distance(from, to);
    if args.explain {
        explain(setting.shape(), from, to, moves, out)?;
    }
    Ok(writeln!(out, "{}", moves?)?)
}

fn explain(
    shape: Shape,
    from: Square,
    to: Square,
    moves: Result<u64, Error>,
    out: &mut impl Write,
) -> io::Result<()> {
    let walk = methods::reduction(from, to);
    let (n_x, n_y, on_plane) = (walk.n_x(), walk.n_y(), walk.distance());
    let rest = on_plane - n_x - n_y;
    let table = if n_x + n_y == 0 { "from a standing start" } else { "after a move" };
    writeln!(out, "offset  {:?}, folded so that x >= y >= 0", walk.offset())?;
    writeln!(out, "n_x     {n_x} of the move (2, ±1)")?;
    writeln!(out, "n_y     {n_y} of the move (1, 2)")?;
    writeln!(out, "rest    {:?}, which costs {rest} {table}", walk.rest())?;
    writeln!(out, "plane   {n_x} + {n_y} + {rest} = {on_plane}")?;
    if shape == Shape::Plane {
        return Ok(());
    }
    let is_narrow = matches!(shape, Shape::Rectangle(sides) if sides.0.min(sides.1) < 5);
    let (board, cause) = (shape.name(), if is_narrow { "the edges" } else { "the corner" });
    match moves.map(|moves| moves - on_plane) {
        Ok(0) => writeln!(out, "board   no correction on {board}"),
        Ok(extra) => writeln!(out, "board   + {extra} for {cause} of {board}"),
        Err(_) => writeln!(out, "board   no route fits between the edges of {board}"),
    }
}
