//! `knight route`.

use std::io::{self, Write};

use knight_query::{Answer, Axes, Ends, Engine, Placed, Question, Route, Written};

use crate::failure::{Failure, note};
use crate::json::{self, Detail, Distance, Place, Stream};
use crate::picture::{self, Diagram, Picture, window};
use crate::{args, question, settings};

pub fn run(args: &args::Route, out: &mut impl Write) -> Result<(), Failure> {
    let mut engine = settings::engine(&args.common)?;
    let question = question::trip(&engine, &args.ends, &args.stops.visit)?;
    if args.all {
        return all(&mut engine, &question, args.json, out);
    }
    let answer = engine.route(&question)?;
    let status = question::status(&answer);
    match answer.value.clone().ok() {
        route if args.no_solution => draw_question(args, &mut engine, &question, route, out)?,
        Some(route) if args.draw || args.svg => draw(args, &mut engine, &answer, route, out)?,
        route if args.json => {
            let distance =
                Distance::new(&engine, &question, &answer, route.as_ref().map(Route::moves));
            let route = route.map(|route| Stream::new(places(answer.axes, route)));
            json::write(&distance.with(Detail::Route(route)), out)?;
        }
        Some(route) => write(answer.axes, route, "\n", out)?,
        None => writeln!(out, "unreachable")?,
    }
    status
}

fn all(
    engine: &mut Engine,
    question: &Question,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let answer = engine.all_routes(question)?;
    let (status, axes) = (question::status(&answer), answer.axes);
    let distance =
        Distance::new(engine, question, &answer, answer.value.as_ref().ok().map(|it| it.moves));
    match answer.value {
        routes if as_json => {
            let routes = routes.into_iter().flatten().map(|it| Stream::new(places(axes, it)));
            json::write(&distance.with(Detail::Routes(Stream::new(routes))), out)?;
        }
        Ok(mut routes) => routes.try_for_each(|route| write(axes, route, " ", out))?,
        Err(_) => writeln!(out, "unreachable")?,
    }
    status
}

fn places(axes: Axes, route: Route) -> impl Iterator<Item = Place> {
    let by_name = route.goes_by_name(axes);
    route.map(move |square| Place::new(axes, square, by_name))
}

/// Streams the squares, and ends the line.
fn write(axes: Axes, route: Route, between: &str, out: &mut impl Write) -> io::Result<()> {
    let (by_name, mut before) = (route.goes_by_name(axes), "");
    for (x, y) in route {
        match Written::named((x, y)) {
            Some(name) if by_name => write!(out, "{before}{name}")?,
            _ => write!(out, "{before}{},{}", axes.counted(x), axes.counted(y))?,
        }
        before = between;
    }
    writeln!(out)
}

fn draw(
    args: &args::Route,
    engine: &mut Engine,
    answer: &Answer<Route>,
    route: Route,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let window = window::PICTURE.of_route(answer.axes.board(), route.clone())?;
    let board =
        Picture::of_board(engine, answer.axes, answer.from, window, args.common.row_order())?;
    let picture = board.with_route(route.collect(), answer.stops.as_deref().unwrap_or_default());
    picture::write(&picture, engine, answer.from, args.svg, out)
}

/// The picture has room for the route, if there is one, but does not show it.
fn draw_question(
    args: &args::Route,
    engine: &mut Engine,
    question: &Question,
    route: Option<Route>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Placed { axes, ends: Ends { starts, goals }, stops } = engine.place(question)?;
    let (from, is_possible) = (starts[0], route.is_some());
    let marked = [&starts[..], &goals, &stops].concat();
    let window = window::PICTURE.of_question(axes.board(), &marked, route.into_iter().flatten())?;
    let board = Picture::of_board(engine, axes, from, window, args.common.row_order())?;
    let picture = board.with_stops(stops, question.via.is_some()).with_ends(from, goals);
    if !is_possible {
        note("the question has no solution");
    }
    Ok(match args.svg {
        true => Diagram::new(&picture, engine, from)?.write(out),
        false => picture::write_text(&picture, out),
    }?)
}
