//! `knight route`.

use std::cell::{OnceCell, RefCell};
use std::io::Write;

use knight_moves::Error;
use serde::ser::{Serialize, SerializeSeq, Serializer};

use crate::failure::{Failure, reachable};
use crate::frontend::solver::{Path, Routes};
use crate::json::{Detail, Distance, Place, Stream};
use crate::picture::{self, Cell, Picture, window};
use crate::scene::{Game, Trip};
use crate::{args, json};
use knight_moves::text::{RowOrder, Setting, Square, Written};

/// The most squares that are looked through for one without a name.
const LONGEST_NAMED: usize = 1 << 21;

trait Squares: Iterator<Item = Result<Square, Error>> + Clone {}
impl<I: Iterator<Item = Result<Square, Error>> + Clone> Squares for I {}

pub fn run(args: &args::Route, out: &mut impl Write) -> Result<(), Failure> {
    let mut game = Game::of(&args.common)?;
    let trip = game.trip(&args.ends)?;
    if args.all {
        return all(&mut game, &trip, args.json, out);
    }
    let path = reachable(trip.to().and_then(|to| game.last_solver().route(trip.from, to)))?;
    let moves = path.as_ref().map(Path::moves);
    match path {
        Some(path) if args.draw || args.svg => picture::write(
            &draw(&mut game, path, args.common.row_order())?,
            &game,
            trip.from,
            args.svg,
            out,
        )?,
        path if args.json => {
            let fault = OnceCell::new();
            let route = path.map(|path| Stream::new(places(game.setting(), path, &fault)));
            json::write(&Distance::new(&game, &trip, moves).with(Detail::Route(route)), out)?;
            fault.into_inner().map_or(Ok(()), Err)?;
        }
        Some(path) => write(game.setting(), path, "\n", out)?,
        None => writeln!(out, "unreachable")?,
    }
    moves.map(drop).ok_or(Failure::Unreachable)
}

fn all(game: &mut Game, trip: &Trip, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let lists = trip.goals.iter().map(|&to| game.last_solver().routes(trip.from, to));
    let lists = reachable(lists.collect::<Result<Vec<Routes>, _>>())?.unwrap_or_default();
    let (moves, setting) = (lists.first().map(Routes::moves), game.setting());
    if as_json {
        let every = Every { setting, lists: RefCell::new(lists), fault: OnceCell::new() };
        json::write(&Distance::new(game, trip, moves).with(Detail::Routes(&every)), out)?;
        every.fault.into_inner().map_or(Ok(()), Err)?;
    } else if moves.is_none() {
        writeln!(out, "unreachable")?;
    } else {
        for mut routes in lists {
            write(setting, routes.squares(), " ", out)?;
            while routes.advance() {
                write(setting, routes.squares(), " ", out)?;
            }
        }
    }
    moves.map(drop).ok_or(Failure::Unreachable)
}

/// The routes to each of the goals, as one JSON list.
struct Every<'a> {
    setting: &'a Setting,
    lists: RefCell<Vec<Routes>>,
    fault: OnceCell<Error>,
}

impl Serialize for Every<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for mut routes in self.lists.take() {
            loop {
                let route = places(self.setting, routes.squares(), &self.fault);
                list.serialize_element(&Stream::new(route))?;
                if !routes.advance() {
                    break;
                }
            }
        }
        list.end()
    }
}

fn places(
    setting: &Setting,
    route: impl Squares,
    fault: &OnceCell<Error>,
) -> impl Iterator<Item = Place> {
    let by_name = setting.is_algebraic() && all_have_names(setting, route.clone().flatten());
    route
        .map_while(|square| square.map_err(|error| fault.set(error)).ok())
        .map(move |square| Place::new(setting, square, by_name))
}

/// Streams the squares, and ends the line.
fn write(
    setting: &Setting,
    route: impl Squares,
    between: &str,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let by_name = setting.is_algebraic() && all_have_names(setting, route.clone().flatten());
    let mut before = "";
    for square in route {
        let (x, y) = square?;
        match Written::named((x, y)) {
            Some(name) if by_name => write!(out, "{before}{name}")?,
            _ => write!(out, "{before}{},{}", setting.counted(x), setting.counted(y))?,
        }
        before = between;
    }
    Ok(writeln!(out)?)
}

/// A route too long to look through before printing counts as nameless, unless the board says no.
fn all_have_names(setting: &Setting, mut route: impl Iterator<Item = Square>) -> bool {
    let has_name = |square| Written::named(square).is_some();
    setting.spec().board().far_corner().is_some_and(has_name)
        || (route.by_ref().take(LONGEST_NAMED).all(has_name) && route.next().is_none())
}

fn draw(game: &mut Game, path: Path, order: RowOrder) -> Result<Picture, Failure> {
    let window = window::covering(game.setting().spec(), path.clone().flatten())?;
    let route = path.collect::<Result<Vec<Square>, _>>()?;
    let blocked: Vec<bool> =
        window.squares().map(|square| game.last_solver().is_blocked(square)).collect();
    let cell = |square| if blocked[window.index(square)] { Cell::Blocked } else { Cell::Empty };
    Ok(Picture::new(game.setting(), window, order, cell).with_route(route, &[]))
}
