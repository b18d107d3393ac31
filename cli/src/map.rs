//! `knight map`.

use std::io::Write;

use knight_query::{self as query, Area, Engine, Map, Refusal, RowOrder};

use crate::failure::Failure;
use crate::picture::{self, Cell, Picture, window};
use crate::{args, json, question, settings};

pub fn run(args: &args::Map, out: &mut impl Write) -> Result<(), Failure> {
    let mut engine = settings::engine(&args.common)?;
    let question = question::starting(&engine, args.start.from)?;
    if !args.csv && args.window.is_some_and(|sides| sides.0.max(sides.1) > window::LARGEST) {
        return Err(Failure::WindowTooLarge);
    }
    let is_whole = args.csv
        && (args.center, args.window) == (None, None)
        && engine.window(&question, Area::WholeBoard) != Err(Refusal::EndlessBoard);
    let around = Area::Around { center: args.center, sides: args.window };
    let map = engine.map(&question, if is_whole { Area::WholeBoard } else { around })?;
    let order = args.common.row_order();
    if args.csv {
        return write_csv(&engine, &map, order, out);
    }
    let cell = |square| engine.cell(&map, square).map(Cell::from);
    let picture = Picture::new(map.axes, map.window, order, cell)?;
    match args.json {
        true => Ok(json::write(&as_json(&engine, &map, &picture), out)?),
        false => picture::write(&picture, &mut engine, map.from, args.svg, out),
    }
}

fn write_csv(
    engine: &Engine,
    map: &Map,
    order: RowOrder,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let window = map.window;
    // Alone on its line, an empty cell would be skipped as a blank line.
    let empty = if window.low.0 == window.high.0 { "\"\"" } else { "" };
    let mut digits = itoa::Buffer::new();
    for y in window::rows(window, order) {
        for x in window.low.0..=window.high.0 {
            let text = match engine.cell(map, (x, y))? {
                query::Cell::Moves(moves) => digits.format(moves),
                _ => empty,
            };
            out.write_all(text.as_bytes())?;
            out.write_all(if x == window.high.0 { b"\n" } else { b"," })?;
        }
    }
    Ok(())
}

fn as_json(engine: &Engine, map: &Map, picture: &Picture) -> json::Map {
    let (Picture { window, order, rows, .. }, axes) = (picture, map.axes);
    let blocked = window.squares().filter(|&at| matches!(picture.cell(at).0, Cell::Blocked));
    json::Map {
        subject: json::Subject::new(engine, axes, map.from),
        x: (window.low.0..=window.high.0).map(|x| axes.counted(x)).collect(),
        y: window::rows(*window, *order).map(|y| axes.counted(y)).collect(),
        moves: rows.iter().map(|row| row.cells.iter().map(|it| it.0.moves()).collect()).collect(),
        blocked: blocked.map(|at| json::Place::new(axes, at, axes.is_algebraic())).collect(),
    }
}
