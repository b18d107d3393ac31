//! `knight distance`.

use std::io::{self, Write};

use knight_moves::{Error, methods};
use knight_query::{BoardSpec, Square};

use crate::failure::{Conflict, Failure};
use crate::trip::Trip;
use crate::{args, json, setup};

pub fn run(args: &args::Distance, out: &mut impl Write) -> Result<(), Failure> {
    let mut game = setup::game(&args.common)?;
    if args.explain && !game.is_knight() {
        return Err(Conflict::ExplainForLeaper.into());
    }
    let trip = Trip::of(&mut game, &args.ends, &args.stops.visit)?;
    let (moves, spec) = (trip.moves(&mut game)?, game.scene.setting.spec());
    if let (true, &[to, ..]) = (args.explain, trip.goals()) {
        let free = spec.board().distance(trip.from, to);
        explain(spec, trip.from, to, free, out)?;
        match (free, moves) {
            _ if !trip.solver(&mut game)?.has_walls() => {}
            (Ok(free), Some(moves)) if moves == free => writeln!(out, "walls   no detour")?,
            (Ok(free), Some(moves)) => {
                writeln!(out, "walls   + {} for the way round, found by search", moves - free)?
            }
            _ => writeln!(out, "walls   no way round")?,
        }
    }
    if args.json {
        json::write(&json::Distance::new(&game, &trip, moves), out)?;
    } else {
        writeln!(out, "{}", moves.map_or("unreachable".into(), |moves| moves.to_string()))?;
    }
    moves.map(drop).ok_or(Failure::Unreachable)
}

fn explain(
    spec: BoardSpec,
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
    if spec == BoardSpec::Plane {
        return Ok(());
    }
    let is_narrow = matches!(spec, BoardSpec::Rectangle(sides) if sides.0.min(sides.1) < 5);
    let (board, cause) = (spec.name(), if is_narrow { "the edges" } else { "the corner" });
    match moves.map(|moves| moves - on_plane) {
        Ok(0) => writeln!(out, "board   no correction on {board}"),
        Ok(extra) => writeln!(out, "board   + {extra} for {cause} of {board}"),
        Err(_) => writeln!(out, "board   no route fits between the edges of {board}"),
    }
}
