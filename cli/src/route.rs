//! `knight route`.

use std::io::{self, Write};

use knight_moves::solver::{AllRoutes, Route};
use knight_query::{Game, Setting, Written};

use crate::failure::{Failure, note, reachable};
use crate::json::{self, Detail, Distance, Place, Stream};
use crate::picture::{self, Cell, Picture, window};
use crate::trip::Trip;
use crate::{args, setup};

/// The most squares that are looked through for one without a name.
const LONGEST_NAMED: u64 = 1 << 21;

pub fn run(args: &args::Route, out: &mut impl Write) -> Result<(), Failure> {
    let mut game = setup::game(&args.common)?;
    let trip = Trip::of(&mut game, &args.ends, &args.stops.visit)?;
    if args.all {
        return all(&mut game, &trip, args.json, out);
    }
    let route = trip.route(&mut game)?;
    let (moves, setting) = (route.as_ref().map(Route::moves), &game.scene.setting);
    match route {
        Some(route) if args.draw || args.svg => draw(args, &mut game, &trip, route, out)?,
        route if args.json => {
            let route = route.map(|route| Stream::new(places(setting, route)));
            json::write(&Distance::new(&game, &trip, moves).with(Detail::Route(route)), out)?;
        }
        Some(route) => write(setting, route, "\n", out)?,
        None => writeln!(out, "unreachable")?,
    }
    moves.map(drop).ok_or(Failure::Unreachable)
}

fn all(game: &mut Game, trip: &Trip, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let solver = trip.solver(game)?;
    let lists = trip.goals().iter().map(|&to| solver.all_routes(trip.from, to));
    let lists = reachable(lists.collect::<Result<Vec<_>, _>>())?.unwrap_or_default();
    if !lists.iter().all(AllRoutes::is_complete) {
        note("routes with a square past the range of 64 bits are left out; `count` includes them");
    }
    let (moves, setting) = (lists.first().map(AllRoutes::moves), &game.scene.setting);
    let mut routes = lists.into_iter().flatten();
    if as_json {
        let routes = Stream::new(routes.map(|route| Stream::new(places(setting, route))));
        json::write(&Distance::new(game, trip, moves).with(Detail::Routes(routes)), out)?;
    } else if moves.is_none() {
        writeln!(out, "unreachable")?;
    } else {
        routes.try_for_each(|route| write(setting, route, " ", out))?;
    }
    moves.map(drop).ok_or(Failure::Unreachable)
}

fn places(setting: &Setting, route: Route) -> impl Iterator<Item = Place> {
    let by_name = goes_by_name(setting, &route);
    route.map(move |square| Place::new(setting, square, by_name))
}

/// Streams the squares, and ends the line.
fn write(setting: &Setting, route: Route, between: &str, out: &mut impl Write) -> io::Result<()> {
    let (by_name, mut before) = (goes_by_name(setting, &route), "");
    for (x, y) in route {
        match Written::named((x, y)) {
            Some(name) if by_name => write!(out, "{before}{name}")?,
            _ => write!(out, "{before}{},{}", setting.counted(x), setting.counted(y))?,
        }
        before = between;
    }
    writeln!(out)
}

/// A route too long to look through before printing counts as nameless, unless the board says no.
fn goes_by_name(setting: &Setting, route: &Route) -> bool {
    let has_name = |square| Written::named(square).is_some();
    setting.is_algebraic()
        && (setting.spec().board().far_corner().is_some_and(has_name)
            || (route.moves() < LONGEST_NAMED && route.clone().all(has_name)))
}

fn draw(
    args: &args::Route,
    game: &mut Game,
    trip: &Trip,
    route: Route,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let setting = game.scene.setting.clone();
    let window = window::covering(setting.spec(), route.clone())?;
    let solver = trip.solver(game)?;
    let cell = |square| Ok(if solver.is_blocked(square) { Cell::Blocked } else { Cell::Empty });
    let picture = Picture::new(&setting, window, args.common.row_order(), cell)?;
    let picture = picture.with_route(route.collect(), trip.stops());
    Ok(picture::write(&picture, game, trip.from, args.svg, out)?)
}
