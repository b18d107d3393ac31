//! Every question of one solver, while the walls change between them.

use knight_moves::Error;
use knight_moves::solver::{TourEnd, Window};
use oracle::pieces::World;
use oracle::{Area, Point};

use super::{Scene, Shares, points};
use crate::dice::Dice;
use crate::{range_of, square};

/// Asks a few questions of one solver.
pub fn questions(dice: &mut impl Dice, longest: u8, shares: &mut Shares) {
    let mut asker = Asker { scene: Scene::draw(dice, longest), shares };
    let mut ends = asker.scene.ends(dice);
    for _ in 0..4 {
        asker.trip(ends);
        match dice.below(6) {
            0 => asker.field(dice),
            1 => asker.nearest(dice),
            2 => asker.tour(dice),
            _ => {}
        }
        if dice.one_in(3) {
            ends = (dice.pick(&[ends.0, ends.1]), asker.scene.square(dice));
        }
        if !dice.one_in(4) {
            asker.scene.change_walls(dice, ends);
        }
    }
}

/// Asks about a trip and the rings round its start: as a first trip, and as a later one of a piece
/// that began on a wall.
pub fn rings_and_later_trips(dice: &mut impl Dice, shares: &mut Shares) {
    let mut asker = Asker { scene: Scene::draw(dice, 30), shares };
    let ends = asker.scene.ends(dice);
    (0..2).for_each(|_| asker.scene.change_walls(dice, ends));
    asker.scene.check_rings(ends.0);
    if asker.scene.solver.piece().has_legs() {
        asker.scene.vacate(dice, ends);
        asker.scene.check_rings(ends.0);
        // The second time may be answered by a flood that was kept.
        (0..2).for_each(|_| asker.trip(ends));
        asker.scene.set_vacated(None);
        asker.trip(ends);
    }
}

/// Asks for one long route again and again, as walls gather.
pub fn long_routes(dice: &mut impl Dice, shares: &mut Shares) {
    let mut asker = Asker { scene: Scene::draw_long(dice), shares };
    let ends = asker.scene.far_ends(dice);
    for _ in 0..4 {
        asker.scene.change_walls(dice, ends);
        let moves = asker.scene.distance(ends.0, ends.1);
        asker.route(ends, moves);
        if moves.is_none() {
            break;
        }
    }
}

struct Asker<'a> {
    scene: Scene,
    shares: &'a mut Shares,
}

impl Asker<'_> {
    /// `None` if the solver refuses, which is right only where the limits were lowered.
    fn answer<T>(&mut self, name: &'static str, it: Result<T, Error>) -> Option<Result<T, Error>> {
        let is_refused = it.as_ref().err() == Some(&Error::WorkspaceFull);
        assert!(!is_refused || self.scene.has_low_limits(), "{name} refused: {:?}", self.scene);
        self.shares.entry(name).or_default().note(!is_refused);
        (!is_refused).then_some(it)
    }

    /// Every question about one trip.
    fn trip(&mut self, (from, to): (Point, Point)) {
        let moves = self.scene.distance(from, to);
        let claimed = self.scene.solver.distance(square(from), square(to));
        if let Some(claimed) = self.answer("distance", claimed) {
            assert_eq!(
                claimed,
                moves.ok_or(Error::Unreachable),
                "{from:?} to {to:?} in {:?}",
                self.scene
            );
        }
        self.route((from, to), moves);
        moves.into_iter().for_each(|moves| self.every_route((from, to), moves));
    }

    fn route(&mut self, (from, to): (Point, Point), moves: Option<u64>) {
        let route = self.scene.solver.route(square(from), square(to));
        let Some(route) = self.answer("route", route) else { return };
        let (scene, claimed) = (&self.scene, route.clone().map(|it| it.moves()));
        assert_eq!(
            claimed,
            scene.route_in_range(from, to, moves),
            "{from:?} to {to:?} in {scene:?}"
        );
        if let Ok((moves, squares)) = route.map(|it| (it.moves(), points(it))) {
            assert!(scene.is_route(&squares, (from, to), moves), "{squares:?} in {scene:?}");
        }
    }

    /// The count, the best moves and the list.
    fn every_route(&mut self, (from, to): (Point, Point), moves: u64) {
        let (start, goal, range) = (square(from), square(to), range_of::<i64>());
        let Some((all, best, list)) = self.scene.ask_about_all((from, to), moves, |world| {
            let all = world.routes(from, to);
            let best = world.best_moves(&all, from);
            let world = World { area: world.area.within(range), ..world };
            let in_range = world.routes(from, to);
            let is_as_short = in_range.get(&to).map(|it| it.0) == Some(moves);
            (
                all,
                best,
                is_as_short.then(|| world.list(&in_range, from, 5)).ok_or(Error::OutOfRange),
            )
        }) else {
            return;
        };
        let what = format!("{from:?} to {to:?} in {:?}", self.scene);

        let digits = all[&from].1.to_string();
        let count = self.scene.solver.count_routes(start, goal).map(|it| it.to_string());
        assert!(self.answer("count", count).is_none_or(|it| it == Ok(digits.clone())), "{what}");
        let size = self.scene.solver.count_digits(start, goal);
        assert!(
            self.answer("digits", size).is_none_or(|it| it == Ok(digits.len() as u64)),
            "{what}"
        );

        let hint = self.scene.solver.best_moves(start, goal);
        if let Some(hint) = self.answer("best moves", hint) {
            let held: Vec<_> = best.iter().copied().filter(|&at| range.contains(at)).collect();
            let is_any = !held.is_empty() || from == to;
            let expected =
                is_any.then_some((held.len() == best.len(), held)).ok_or(Error::OutOfRange);
            assert_eq!(hint.map(|it| (it.is_complete(), points(it))), expected, "{what}");
        }
        let routes = self.scene.solver.all_routes(start, goal);
        if let Some(routes) = self.answer("all routes", routes) {
            // With too little work to tell, it must say that routes may be left out.
            let is_complete = all.keys().all(|&at| range.contains(at));
            let may_doubt = is_complete && self.scene.has_low_limits();
            assert!(routes.iter().all(|it| it.is_complete() == is_complete || may_doubt), "{what}");
            assert_eq!(routes.map(|it| it.take(5).map(points).collect::<Vec<_>>()), list, "{what}");
        }
    }

    fn field(&mut self, dice: &mut impl Dice) {
        let scene = &mut self.scene;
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
        let Some(field) = self.answer("field", field).map(Result::unwrap) else { return };
        let search = |scene: &Scene, from| scene.ask(from, |world| world.search(from));
        let from_sources: Vec<_> = sources.iter().map(|&from| search(&self.scene, from)).collect();
        for at in shown.points() {
            let each: Vec<_> = match is_forward {
                _ if self.scene.walls.contains(&at) => Vec::new(),
                true => from_sources.iter().map(|search| search(at)).collect(),
                false => sources.iter().copied().map(search(&self.scene, at)).collect(),
            };
            let moves = each.iter().copied().flatten().min().ok_or(Error::Unreachable);
            let what = |it: &Self| format!("{at:?} of {sources:?}, {is_forward} in {:?}", it.scene);
            assert_eq!(field.distance(square(at)), moves, "{}", what(self));
            let Ok(moves) = moves else { continue };
            let mut downhill = field.downhill(square(at));
            assert!(downhill.all(|next| field.distance(next).unwrap_or(0) + 1 == moves));

            let nearest = sources.iter().zip(&each).filter(|it| *it.1 == Some(moves));
            let mut trips = nearest.map(|(&end, _)| if is_forward { (end, at) } else { (at, end) });
            let is_right = match self.answer("walk", field.walk(square(at)).map(points)) {
                None => true,
                Some(Ok(mut route)) => {
                    if is_forward {
                        route.reverse();
                    }
                    trips.any(|ends| self.scene.is_route(&route, ends, moves))
                }
                Some(Err(error)) => trips.all(|(from, to)| {
                    self.scene.route_in_range(from, to, Some(moves)) == Err(error)
                }),
            };
            assert!(is_right, "{}", what(self));
        }
    }

    fn nearest(&mut self, dice: &mut impl Dice) {
        let from = self.scene.square(dice);
        let goals: Vec<_> =
            (0..dice.pick(&[0, 1, 3, 40])).map(|_| self.scene.square(dice)).collect();
        let squares: Vec<_> = goals.iter().map(|&at| square(at)).collect();
        let distance = self.scene.ask(from, |world| world.search(from));
        let least = goals.iter().filter_map(|&to| distance(to)).min();
        let is_nearest = |&place: &usize| {
            distance(goals[place]) == least && !goals[..place].contains(&goals[place])
        };
        let nearest: Vec<_> = (0..goals.len()).filter(is_nearest).collect();
        let what = format!("{from:?} to {goals:?} in {:?}", self.scene);

        let found = self.scene.solver.nearest(square(from), &squares);
        let expected = least.map(|moves| (nearest.iter().map(|&it| squares[it]).collect(), moves));
        let expected = expected.ok_or(Error::Unreachable);
        assert!(self.answer("nearest", found).is_none_or(|it| it == expected), "{what}");

        let count =
            |&place: &usize| Some(self.scene.routes(from, goals[place], least?)?[&from].1.clone());
        let Some(each) = nearest.iter().map(count).collect::<Option<Vec<_>>>() else { return };
        let sum = each.into_iter().reduce(|sum, one| sum + one);
        let together = self.scene.solver.count_routes_to_any(square(from), &squares);
        if let Some(together) = self.answer("count to any", together) {
            let sum = sum.map(|it| it.to_string()).ok_or(Error::Unreachable);
            assert_eq!(together.map(|it| it.to_string()), sum, "{what}");
        }
    }

    fn tour(&mut self, dice: &mut impl Dice) {
        let scene = &mut self.scene;
        let (from, other) = (scene.square(dice), scene.square(dice));
        let stops: Vec<_> = (0..dice.below(6)).map(|_| scene.square(dice)).collect();
        let end = dice.pick(&[None, Some(from), Some(other)]);
        let squares: Vec<_> = stops.iter().map(|&at| square(at)).collect();
        let ending = end.map_or(TourEnd::Anywhere, |at| TourEnd::At(square(at)));
        let found = scene.solver.tour(square(from), &squares, ending);
        assert!(found.as_ref().err().and_then(|it| it.stop).is_none_or(|it| squares.contains(&it)));
        let Some(found) = self.answer("tour", found.map_err(|it| it.error)) else { return };
        let what = format!("{from:?} {stops:?} {end:?} in {:?}", self.scene);
        let moves = self.scene.ask(from, |world| world.tour(&stops, end)).ok_or(Error::Unreachable);
        assert_eq!(found.clone().map(|tour| tour.moves()), moves, "{what}");

        let Ok(tour) = found else { return };
        let route = self.scene.solver.tour_route(&tour).map(points);
        match self.answer("tour route", route) {
            None => {}
            Some(Ok(route)) => {
                let last = end.or(tour.order().last().map(|&it| crate::point(it))).unwrap_or(from);
                assert!(self.scene.is_route(&route, (from, last), tour.moves()), "{what}");
                assert!(
                    stops
                        .iter()
                        .all(|it| route.contains(it) && tour.order().contains(&square(*it)))
                );
            }
            Some(Err(error)) => {
                let is_near_the_end =
                    |world: World| world.area.within(range_of::<i64>()) != world.area;
                assert!(
                    error == Error::OutOfRange && self.scene.ask(from, is_near_the_end),
                    "{what}"
                );
            }
        }
    }
}
