//! `knight distance`.

use std::io::{self, Write};

use knight_query::{BoardSpec, Working};

use crate::failure::Failure;
use crate::{args, json, question, settings};

pub fn run(args: &args::Distance, out: &mut impl Write) -> Result<(), Failure> {
    let mut engine = settings::engine(&args.common)?;
    if args.explain && !engine.is_knight() {
        let conflict = "--explain shows the knight's formula, which other pieces do not use";
        return Err(Failure::Conflict(conflict));
    }
    let question = question::trip(&engine, &args.ends, &args.stops.visit)?;
    let answer = engine.distance(&question)?;
    let (status, moves) = (question::status(&answer), answer.value.ok());
    if let (true, Some(to)) = (args.explain, answer.to) {
        let working = Working { board: answer.axes.board(), from: answer.from, to };
        explain(working, out)?;
        if engine.has_walls() || engine.position().is_some() {
            explain_walls(working.on_board().zip(moves), out)?;
        }
    }
    if args.json {
        json::write(&json::Distance::new(&engine, &question, &answer, moves), out)?;
    } else {
        writeln!(out, "{}", moves.map_or("unreachable".into(), |moves| moves.to_string()))?;
    }
    status
}

fn explain(working: Working, out: &mut impl Write) -> io::Result<()> {
    let walk = working.reduction();
    let (n_x, n_y, on_plane) = (walk.n_x(), walk.n_y(), walk.distance());
    let rest = on_plane - n_x - n_y;
    let table = if n_x + n_y == 0 { "from a standing start" } else { "after a move" };
    writeln!(out, "offset  {:?}, folded so that x >= y >= 0", walk.offset())?;
    writeln!(out, "n_x     {n_x} of the move (2, ±1)")?;
    writeln!(out, "n_y     {n_y} of the move (1, 2)")?;
    writeln!(out, "rest    {:?}, which costs {rest} {table}", walk.rest())?;
    writeln!(out, "plane   {n_x} + {n_y} + {rest} = {on_plane}")?;
    if working.board == BoardSpec::Plane {
        return Ok(());
    }
    let is_narrow =
        matches!(working.board, BoardSpec::Rectangle(sides) if sides.0.min(sides.1) < 5);
    let (board, cause) = (working.board.name(), if is_narrow { "the edges" } else { "the corner" });
    match working.on_board().map(|moves| moves - on_plane) {
        Some(0) => writeln!(out, "board   no correction on {board}"),
        Some(extra) => writeln!(out, "board   + {extra} for {cause} of {board}"),
        None => writeln!(out, "board   no route fits between the edges of {board}"),
    }
}

/// `moves` has the distance without the walls, and with them.
fn explain_walls(moves: Option<(u64, u64)>, out: &mut impl Write) -> io::Result<()> {
    match moves.map(|(free, walled)| walled - free) {
        Some(0) => writeln!(out, "walls   no detour"),
        Some(extra) => writeln!(out, "walls   + {extra} for the way round, found by search"),
        None => writeln!(out, "walls   no way round"),
    }
}
