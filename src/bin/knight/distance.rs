//! `knight distance`.

use std::io::{self, Write};

use knight_moves::{Error, Leaper, methods};

use crate::failure::{Failure, reachable};
use crate::scene::Scene;
use crate::{args, json};
use knight_moves::text::{Shape, Square};

pub fn run(args: &args::Distance, out: &mut impl Write) -> Result<(), Failure> {
    let mut scene = Scene::of(&args.common)?;
    if args.explain && scene.leaper != Leaper::KNIGHT {
        return Err("--explain shows the knight's formula, which other leapers do not use"
            .to_string()
            .into());
    }
    let (trip, shape) = (scene.trip(&args.ends)?, scene.setting.shape());
    let moves = reachable(trip.to().and_then(|to| scene.last_solver().distance(trip.from, to)))?;
    if let (true, Ok(to)) = (args.explain, trip.to()) {
        let free = shape.board().distance(trip.from, to);
        explain(shape, trip.from, to, free, out)?;
        match (free, moves) {
            _ if !scene.last_solver().has_walls() => {}
            (Ok(free), Some(moves)) if moves == free => writeln!(out, "walls   no detour")?,
            (Ok(free), Some(moves)) => {
                writeln!(out, "walls   + {} for the way round, found by search", moves - free)?
            }
            _ => writeln!(out, "walls   no way round")?,
        }
    }
    if args.json {
        json::open_trip(&scene, &trip, moves, out)?;
        writeln!(out, "}}")?;
    } else {
        writeln!(out, "{}", moves.map_or("unreachable".into(), |moves| moves.to_string()))?;
    }
    moves.map(drop).ok_or(Failure::Unreachable)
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
