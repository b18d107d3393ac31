//! The solver against plain search, while the walls change between questions.

mod any_size;
mod scene;

use knight_moves::Error;
use knight_moves::solver::{Square, TourEnd, Window};
use oracle::pieces::{Routes, World};
use oracle::{Area, Point};

pub use self::any_size::any_size;
pub use self::scene::{Scene, draw_piece};
use crate::dice::Dice;
use crate::{point, range_of, square};

/// The oracle looks no farther than this for the routes of an endless board.
const LARGEST_AREA: i128 = 100_000;

/// Asks a few questions of one solver. It returns how many distances were not refused.
pub fn questions(dice: &mut impl Dice, longest: u8) -> usize {
    let (mut scene, mut answered) = (Scene::draw(dice, longest), 0);
    let mut ends = scene.ends(dice);
    for _ in 0..4 {
        answered += usize::from(trip(&mut scene, ends));
        match dice.below(6) {
            0 => field(&mut scene, dice),
            1 => nearest(&mut scene, dice),
            2 => tour(&mut scene, dice),
            _ => {}
        }
        if dice.one_in(3) {
            ends = (dice.pick(&[ends.0, ends.1]), scene.square(dice));
        }
        if !dice.one_in(4) {
            scene.change_walls(dice, ends);
        }
    }
    answered
}

/// Asks for one long route again and again, as walls gather. It returns how often it got one.
pub fn long_routes(dice: &mut impl Dice) -> usize {
    let (mut scene, mut found) = (Scene::draw_long(dice), 0);
    let (from, to) = scene.far_ends(dice);
    for _ in 0..4 {
        scene.change_walls(dice, (from, to));
        let route = scene.solver.route(square(from), square(to));
        let route = scene.answer(route).filter(|it| !matches!(it, Err(Error::OutOfRange)));
        let Some(route) = route else { continue };
        let claimed = route.clone().map(|it| it.moves());
        assert_eq!(claimed, distance(&scene, from, to, claimed), "{from:?} to {to:?} in {scene:?}");
        let Ok((moves, route)) = route.map(|it| (it.moves(), points(it))) else { break };
        assert!(route.last() == Some(&to) && is_route(&scene, &route, moves), "{scene:?}");
        found += 1;
    }
    found
}

/// Runs the oracle with a margin round the focus, which by default holds a shortest route.
fn ask<T>(scene: &Scene, home: Point, margin: i128, question: impl FnOnce(World) -> T) -> T {
    let margin = margin.max(12 * scene.reach());
    let area = Area::around(scene.focus.low, scene.focus.high, margin).within(scene.area);
    let is_blocked = |at| scene.walls.contains(&at);
    question(World { area, moves: &scene.moves, is_blocked: &is_blocked, home })
}

/// Any piece but a leaper may have to go far round, so where it seems to, the oracle looks again.
fn distance(
    scene: &Scene,
    from: Point,
    to: Point,
    claimed: Result<u64, Error>,
) -> Result<u64, Error> {
    let within =
        |margin| ask(scene, from, margin, |it| it.search(from)(to).ok_or(Error::Unreachable));
    Some(within(0)).filter(|&near| near == claimed).unwrap_or_else(|| within(400))
}

fn is_route(scene: &Scene, route: &[Point], moves: u64) -> bool {
    let is_blocked = |at| scene.walls.contains(&at);
    let world =
        World { area: scene.area, moves: &scene.moves, is_blocked: &is_blocked, home: route[0] };
    route.len() as u64 == moves + 1 && route.windows(2).all(|it| world.next(it[0]).contains(&it[1]))
}

fn points(squares: impl IntoIterator<Item = Square>) -> Vec<Point> {
    squares.into_iter().map(point).collect()
}

/// Every question about one trip. It returns whether the distance was given.
fn trip(scene: &mut Scene, (from, to): (Point, Point)) -> bool {
    let (start, goal) = (square(from), square(to));
    let claimed = scene.solver.distance(start, goal);
    let Some(claimed) = scene.answer(claimed) else { return false };
    let moves = distance(scene, from, to, claimed);
    assert_eq!(claimed, moves, "{from:?} to {to:?} in {scene:?}");

    let route = scene.solver.route(start, goal);
    let route = scene.answer(route).map(|route| route.map(points));
    if let Some(Ok(route)) = &route {
        let is_right = (route[0], route[route.len() - 1]) == (from, to);
        assert!(is_right && is_route(scene, route, moves.unwrap()), "{route:?} in {scene:?}");
    }
    let Ok(moves) = moves else {
        assert!(route.is_none_or(|route| route == Err(Error::Unreachable)));
        return true;
    };
    let gap = (from.0 - to.0).abs().min((from.1 - to.1).abs());
    let margin = (i128::from(moves) * scene.reach() - gap) / 2;
    let (width, height) = ask(scene, from, margin, |world| world.area.sides());
    if width * height <= LARGEST_AREA {
        let is_in_range = every_route(scene, (from, to), margin);
        assert!(route.is_none_or(|it| it.err() == (!is_in_range).then_some(Error::OutOfRange)));
    }
    true
}

/// The count, the best moves and the list. It returns whether any route is in range.
fn every_route(scene: &mut Scene, (from, to): (Point, Point), margin: i128) -> bool {
    let (start, goal, range) = (square(from), square(to), range_of::<i64>());
    let (all, best) = ask(scene, from, margin, |world| {
        let routes = world.routes(from, to);
        let best = world.best_moves(&routes, from);
        (routes, best)
    });
    let is_complete = all.keys().all(|&at| range.contains(at));
    let list = ask(scene, from, margin, |world| {
        let world = World { area: world.area.within(range), ..world };
        let routes: Routes = if is_complete { all.clone() } else { world.routes(from, to) };
        let is_as_short = routes.get(&to).map(|it| it.0) == Some(all[&to].0);
        is_as_short.then(|| world.list(&routes, from, 5)).ok_or(Error::OutOfRange)
    });

    let count = scene.solver.count_routes(start, goal);
    if let Some(count) = scene.answer(count) {
        let digits = all[&from].1.to_string();
        assert_eq!(count.unwrap().to_string(), digits, "{from:?} to {to:?} in {scene:?}");
        let claimed = scene.solver.count_digits(start, goal);
        assert!(scene.answer(claimed).is_none_or(|it| it == Ok(digits.len() as u64)));
    }
    let hint = scene.solver.best_moves(start, goal);
    if let Some(hint) = scene.answer(hint) {
        let held: Vec<_> = best.iter().copied().filter(|&at| range.contains(at)).collect();
        let is_any = !held.is_empty() || from == to;
        let expected = is_any.then_some((held.len() == best.len(), held)).ok_or(Error::OutOfRange);
        assert_eq!(
            hint.map(|it| (it.is_complete(), points(it))),
            expected,
            "{from:?} to {to:?} in {scene:?}"
        );
    }
    let routes = scene.solver.all_routes(start, goal);
    if let Some(routes) = scene.answer(routes) {
        let is_sure = scene.solver.limits() == Default::default();
        assert!(routes.iter().all(|it| it.is_complete() == is_complete || is_complete && !is_sure));
        let routes = routes.map(|it| it.take(5).map(points).collect::<Vec<_>>());
        assert_eq!(routes, list, "{from:?} to {to:?} in {scene:?}");
    }
    list.is_ok()
}

fn field(scene: &mut Scene, dice: &mut impl Dice) {
    let sources: Vec<_> = (0..=dice.below(3)).map(|_| scene.square(dice)).collect();
    let (corner, is_forward) = (scene.square(dice), dice.one_in(2));
    let side = dice.below(if is_forward { 20 } else { 3 });
    let shown = Area::around(corner, corner, side).within(scene.focus);
    let window = Window { low: square(shown.low), high: square(shown.high) };
    let squares: Vec<_> = sources.iter().map(|&at| square(at)).collect();
    let field = match is_forward {
        true => scene.solver.field(&squares, window),
        false => scene.solver.field_to(&squares, window),
    };
    let Some(field) = scene.answer(field).map(Result::unwrap) else { return };
    let search = |from, margin| ask(scene, from, margin, |world| world.search(from));
    let from_sources: Vec<_> = sources.iter().map(|&from| search(from, 0)).collect();
    for at in shown.points() {
        let claimed = field.distance(square(at));
        let by_search = |margin| match is_forward {
            _ if scene.walls.contains(&at) => None,
            true if margin == 0 => from_sources.iter().filter_map(|search| search(at)).min(),
            true => sources.iter().filter_map(|&from| search(from, margin)(at)).min(),
            false => sources.iter().copied().filter_map(search(at, margin)).min(),
        };
        let is_right =
            [0, 400].into_iter().any(|it| by_search(it).ok_or(Error::Unreachable) == claimed);
        assert!(is_right, "{claimed:?} at {at:?} of {sources:?}, {is_forward} in {scene:?}");
        let Ok(moves) = claimed else { continue };
        assert!(
            field.downhill(square(at)).all(|next| field.distance(next).unwrap_or(0) + 1 == moves)
        );
        match scene.answer(field.walk(square(at)).map(points)) {
            None => {}
            Some(Ok(mut route)) => {
                assert!(route[0] == at && sources.contains(&route[route.len() - 1]));
                if is_forward {
                    route.reverse();
                }
                assert!(is_route(scene, &route, moves), "{route:?} in {scene:?}");
            }
            Some(Err(error)) => {
                let around = Area::around(at, at, i128::from(moves) * scene.reach());
                let may_leave = around.within(range_of::<i64>()) != around;
                assert!(error == Error::OutOfRange && may_leave, "{at:?} in {scene:?}");
            }
        }
    }
}

fn nearest(scene: &mut Scene, dice: &mut impl Dice) {
    let from = scene.square(dice);
    let goals: Vec<_> = (0..dice.pick(&[0, 1, 3, 40])).map(|_| scene.square(dice)).collect();
    let squares: Vec<_> = goals.iter().map(|&at| square(at)).collect();
    let found = scene.solver.nearest(square(from), &squares);
    let Some(found) = scene.answer(found) else { return };
    let by_search = |margin| {
        let distance = ask(scene, from, margin, |world| world.search(from));
        let least = goals.iter().filter_map(|&to| distance(to)).min().ok_or(Error::Unreachable)?;
        let is_first = |place: usize| !goals[..place].contains(&goals[place]);
        let places =
            (0..goals.len()).filter(|&it| distance(goals[it]) == Some(least) && is_first(it));
        Ok((places.map(|it| squares[it]).collect(), least))
    };
    assert!(found == by_search(0) || found == by_search(400), "{from:?} to {goals:?} in {scene:?}");

    let Ok((nearest, _)) = found else { return };
    let each: Result<Vec<_>, _> =
        nearest.iter().map(|&to| scene.solver.count_routes(square(from), to)).collect();
    let together = scene.solver.count_routes_to_any(square(from), &squares);
    if let (Some(each), Some(together)) = (scene.answer(each), scene.answer(together)) {
        let sum = each.unwrap().iter().try_fold(0_u128, |sum, it| sum.checked_add(it.to_u128()?));
        assert_eq!(together.unwrap().to_u128(), sum);
    }
}

fn tour(scene: &mut Scene, dice: &mut impl Dice) {
    let (from, other) = (scene.square(dice), scene.square(dice));
    let stops: Vec<_> = (0..dice.below(6)).map(|_| scene.square(dice)).collect();
    let end = dice.pick(&[None, Some(from), Some(other)]);
    let squares: Vec<_> = stops.iter().map(|&at| square(at)).collect();
    let ending = end.map_or(TourEnd::Anywhere, |at| TourEnd::At(square(at)));
    let found = scene.solver.tour(square(from), &squares, ending);
    assert!(found.as_ref().err().and_then(|it| it.stop).is_none_or(|stop| squares.contains(&stop)));
    let Some(found) = scene.answer(found.map_err(|it| it.error)) else { return };
    let claimed = found.as_ref().map(|tour| tour.moves()).map_err(|&error| error);
    let by_search =
        |margin| ask(scene, from, margin, |it| it.tour(&stops, end)).ok_or(Error::Unreachable);
    assert!(
        claimed == by_search(0) || claimed == by_search(400),
        "{from:?} {stops:?} {end:?} in {scene:?}"
    );

    let Ok(tour) = found else { return };
    let route = scene.solver.tour_route(&tour);
    if let Some(route) =
        scene.answer(route).filter(|it| it.as_ref().err() != Some(&Error::OutOfRange))
    {
        let route = points(route.unwrap());
        assert!(
            route[0] == from && is_route(scene, &route, tour.moves()),
            "{route:?} in {scene:?}"
        );
        assert!(stops.iter().all(|it| route.contains(it) && tour.order().contains(&square(*it))));
        assert!(end.is_none_or(|end| route.last() == Some(&end)));
    }
}
