//! `knight route`.

use std::io::{self, Write};

use knight_query::{Answer, Axes, Engine, Question, Route, Written};

use crate::failure::Failure;
use crate::json::{self, Detail, Distance, Place, Stream};
use crate::picture::{self, Cell, Picture, window};
use crate::{args, question, settings};

/// The most squares that are looked through for one without a name.
const LONGEST_NAMED: u64 = 1 << 21;

pub fn run(args: &args::Route, out: &mut impl Write) -> Result<(), Failure> {
    let mut engine = settings::engine(&args.common)?;
    let question = question::trip(&engine, &args.ends, &args.stops.visit)?;
    if args.all {
        return all(&mut engine, &question, args.json, out);
    }
    let answer = engine.route(&question)?;
    let status = question::status(&answer);
    match answer.value.clone().ok() {
        Some(route) if args.draw || args.svg => draw(args, &mut engine, &answer, route, out)?,
        route if args.json => {
            let distance = Distance::new(&engine, &answer, route.as_ref().map(Route::moves));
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
    let distance = Distance::new(engine, &answer, answer.value.as_ref().ok().map(|it| it.moves));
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
    let by_name = goes_by_name(axes, &route);
    route.map(move |square| Place::new(axes, square, by_name))
}

/// Streams the squares, and ends the line.
fn write(axes: Axes, route: Route, between: &str, out: &mut impl Write) -> io::Result<()> {
    let (by_name, mut before) = (goes_by_name(axes, &route), "");
    for (x, y) in route {
        match Written::named((x, y)) {
            Some(name) if by_name => write!(out, "{before}{name}")?,
            _ => write!(out, "{before}{},{}", axes.counted(x), axes.counted(y))?,
        }
        before = between;
    }
    writeln!(out)
}

fn goes_by_name(axes: Axes, route: &Route) -> bool {
    axes.is_algebraic() && route.has_names(axes.board(), LONGEST_NAMED)
}

fn draw(
    args: &args::Route,
    engine: &mut Engine,
    answer: &Answer<Route>,
    route: Route,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let window = window::covering(answer.axes.board(), route.clone())?;
    let mut taken = engine.attacked(answer.from)?;
    taken.extend(engine.position().iter().flat_map(|it| it.men()).map(|man| man.at));
    let is_blocked = |square| engine.is_blocked(square) || taken.contains(&square);
    let cell = |square| Ok(if is_blocked(square) { Cell::Blocked } else { Cell::Empty });
    let picture = Picture::new(answer.axes, window, args.common.row_order(), cell)?;
    let picture = picture.with_route(route.collect(), answer.stops.as_deref().unwrap_or_default());
    picture::write(&picture, engine, answer.from, args.svg, out)
}
