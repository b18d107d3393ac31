//! `knight route`.

use std::collections::HashMap;
use std::io::Write;

use knight_moves::Error;

use crate::failure::{Failure, reachable};
use crate::frontend::solver::{Path, Routes};
use crate::picture::{Cell, Picture, window};
use crate::scene::{Game, Trip};
use crate::{args, json};
use knight_moves::text::{Setting, Square, Written};

/// The most squares that are looked through for one without a name.
const LONGEST_NAMED: usize = 1 << 21;

trait Squares: Iterator<Item = Result<Square, Error>> + Clone {}
impl<I: Iterator<Item = Result<Square, Error>> + Clone> Squares for I {}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Lines,
    OneLine,
    Json,
}

pub fn run(args: &args::Route, out: &mut impl Write) -> Result<(), Failure> {
    let mut game = Game::of(&args.common)?;
    let trip = game.trip(&args.ends)?;
    if args.all {
        return all(&mut game, &trip, args.json, out);
    }
    let path = reachable(trip.to().and_then(|to| game.last_solver().route(trip.from, to)))?;
    if args.json {
        json::open_trip(&game, &trip, path.as_ref().map(Path::moves), out)?;
        write!(out, r#","route":"#)?;
    }
    let Some(path) = path else {
        writeln!(out, "{}", if args.json { "null}" } else { "unreachable" })?;
        return Err(Failure::Unreachable);
    };
    if args.draw || args.svg {
        return Ok(draw(&mut game, path)?.write(args.svg, out)?);
    }
    write(game.setting(), path, if args.json { Style::Json } else { Style::Lines }, out)?;
    Ok(writeln!(out, "{}", if args.json { "}" } else { "" })?)
}

fn all(game: &mut Game, trip: &Trip, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let mut is_first = true;
    for &to in &trip.goals {
        let found: Option<Routes> = reachable(game.last_solver().routes(trip.from, to))?;
        let Some(mut routes) = found else { break };
        if as_json && is_first {
            json::open_trip(game, trip, Some(routes.moves()), out)?;
            write!(out, r#","routes":["#)?;
        }
        loop {
            out.write_all(if as_json && !is_first { b"," } else { b"" })?;
            write(
                game.setting(),
                routes.squares(),
                if as_json { Style::Json } else { Style::OneLine },
                out,
            )?;
            out.write_all(if as_json { b"" } else { b"\n" })?;
            is_first = false;
            if !routes.advance() {
                break;
            }
        }
    }
    match (is_first, as_json) {
        (false, false) => {}
        (false, true) => writeln!(out, "]}}")?,
        (true, false) => writeln!(out, "unreachable")?,
        (true, true) => {
            json::open_trip(game, trip, None, out)?;
            writeln!(out, r#","routes":[]}}"#)?;
        }
    }
    if is_first { Err(Failure::Unreachable) } else { Ok(()) }
}

/// Streams the squares, with no line end after the last.
fn write(
    setting: &Setting,
    route: impl Squares,
    style: Style,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let by_name = setting.is_algebraic() && all_have_names(setting, route.clone().flatten());
    let [mut before, between, after] = match style {
        Style::Lines => ["", "\n", ""],
        Style::OneLine => ["", " ", ""],
        Style::Json => ["[", ",", "]"],
    };
    for square in route {
        let (x, y) = square?;
        match Written::named((x, y)) {
            _ if style == Style::Json => {
                write!(out, "{before}{}", json::square(setting, (x, y), by_name))?
            }
            Some(name) if by_name => write!(out, "{before}{name}")?,
            _ => write!(out, "{before}{},{}", setting.counted(x), setting.counted(y))?,
        }
        before = between;
    }
    Ok(write!(out, "{after}")?)
}

/// A route too long to look through before printing counts as nameless, unless the board says no.
fn all_have_names(setting: &Setting, mut route: impl Iterator<Item = Square>) -> bool {
    let has_name = |square| Written::named(square).is_some();
    setting.spec().board().far_corner().is_some_and(has_name)
        || (route.by_ref().take(LONGEST_NAMED).all(has_name) && route.next().is_none())
}

fn draw(game: &mut Game, path: Path) -> Result<Picture, Failure> {
    let window =
        window::covering(game.setting().spec(), path.clone().flatten()).map_err(Failure::other)?;
    let route = path.collect::<Result<Vec<Square>, _>>()?;
    let moves_to: HashMap<Square, u64> = route.iter().copied().zip(0..).collect();
    let blocked: Vec<bool> =
        window.squares().map(|square| game.last_solver().is_blocked(square)).collect();
    let cell = |square| match moves_to.get(&square) {
        Some(&moves) => Cell::Moves(moves),
        None if blocked[window.index(square)] => Cell::Blocked,
        None => Cell::Empty,
    };
    Ok(Picture::new(game.setting(), window, cell).joining(&route))
}
