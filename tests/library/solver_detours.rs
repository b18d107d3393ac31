//! Routes that go far round, where a flood of part of the board could mislead.

use checks::dice::{Dice, seeded};
use checks::solver::METHODS;
use checks::{point, square};
use knight_moves::solver::{Method, Move, Solver, Square, TourEnd, Window};
use knight_moves::{Board, Error};
use oracle::pieces::World;
use oracle::{Area, Point};

use crate::solver_far::solver;

/// The oracle's distances from a start, on so much of the plane.
pub fn search(solver: &Solver, area: Area, from: Square) -> impl Fn(Point) -> Option<u64> + use<> {
    let legs = |it: &Move| it.legs().iter().map(|&leg| point(leg)).collect();
    let moves = solver.piece().moves().iter().map(|it| (point(it.offset()), legs(it)));
    let (moves, is_blocked) = (&moves.collect::<Vec<_>>(), &|at| solver.is_blocked(square(at)));
    World { area, moves, is_blocked, home: point(from) }.search(point(from))
}

pub fn limit(solver: &mut Solver, visits: u64, area: u64) {
    let mut limits = solver.limits();
    (limits.visits, limits.area) = (visits, area);
    solver.set_limits(limits);
}

/// Walls that stand up and hang down in turn, so that a route can weave through or go round.
fn comb(teeth: i64, gap: i64, [short, long]: [i64; 2]) -> Vec<Square> {
    let tooth = |n: i64| (-short..=long).map(move |y| (n * gap, if n % 2 == 0 { y } else { -y }));
    (1..=teeth).flat_map(tooth).collect()
}

#[test]
fn a_route_that_weaves_is_not_taken_for_the_shortest() {
    let mut wazir = solver(Board::plane(), "wazir", &comb(9, 4, [20, 40]));
    for method in &METHODS[1..] {
        match wazir.route_by(*method, (0, 0), (40, 0)) {
            Ok(route) => assert_eq!(route.moves(), 122),
            Err(error) => assert_eq!((method, error), (&Method::TwoEnds, Error::WorkspaceFull)),
        }
    }
}

#[test]
fn a_scaled_flood_keeps_to_the_squares_that_the_piece_sees() {
    let at = |(x, y): Square| (3 * x + 2, 3 * y + 1);
    let wall = (0..100).flat_map(|y| [(20, y), (21, y)]);
    let unseen = Window { low: (0, 0), high: (12, 12) }.squares().map(|(x, y)| at((x, y)));
    let walls: Vec<_> = wall.clone().map(at).chain(unseen.map(|(x, y)| (x + 1, y + 1))).collect();
    let unscaled = solver(Board::quadrant(), "knight", &wall.collect::<Vec<_>>());
    let mut scaled = solver(Board::quadrant(), "3,6", &walls);
    limit(&mut scaled, 0, 1 << 18);
    let route: Vec<_> = scaled.route(at((5, 5)), at((40, 5))).unwrap().collect();
    let moves = search(&unscaled, Area::board(150, 150), (5, 5))((40, 5));
    assert_eq!((Some(route.len() as u64 - 1), route.last()), (moves, Some(&at((40, 5)))));
    assert!(route.windows(2).all(|pair| scaled.distance(pair[0], pair[1]) == Ok(1)));
}

#[test]
fn a_field_sees_the_short_way_outside_its_first_flood() {
    let (mut dice, area) = (seeded(), Area::around((0, 0), (0, 0), 50));
    for _ in 0..120 {
        let piece = dice.pick(&["wazir", "wazir", "ferz", "1,0 0,1 -1,-1", "1,0 0,1 0,-1"]);
        let (teeth, short) = (1 + dice.below(8) as i64, dice.below(20) as i64);
        let walls = comb(teeth, 2, [short, short + dice.below(12) as i64]);
        let mut solver = solver(Board::plane(), piece, &walls);
        let window = Window { low: (0, -2), high: (2 * teeth + 3, 2) };
        let (forward, goal) = (search(&solver, area, (0, 0)), window.high);
        let field = solver.field(&[(0, 0)], window).unwrap();
        for at in window.squares() {
            assert_eq!(field.distance(at).ok(), forward(point(at)), "{at:?} {solver:?}");
        }
        let to_goal = solver.field_to(&[goal], window).unwrap();
        assert_eq!(to_goal.distance((0, 0)).ok(), forward(point(goal)), "{solver:?}");
    }
}

#[test]
fn a_blocked_start_is_no_gap_for_anyone_else() {
    let wall: Vec<_> = (0..29).map(|y| (15, y)).collect();
    let mut wazir = solver(Board::new(30, 30), "wazir", &wall);
    for &from in wall.iter().cycle().take(200) {
        assert_eq!(wazir.distance(from, (0, 0)), Ok(15 + from.1 as u64));
    }
    assert_eq!(wazir.distance((16, 0), (0, 0)), Ok(16 + 2 * 29));

    let mut wazir = solver(Board::plane(), "wazir", &[(2, 0)]);
    let tour = wazir.tour((2, 0), &[(1, 0), (3, 0)], TourEnd::Anywhere);
    assert_eq!(tour.map(|it| it.moves()), Ok(5));
}

#[test]
fn a_blocked_start_frees_a_leg_for_its_own_piece_alone() {
    let mut horse = solver(Board::new(6, 6), "horse", &[(1, 1)]);
    let tour = horse.tour((1, 1), &[(1, 0)], TourEnd::At((0, 2)));
    assert_eq!(
        tour.map(|it| it.moves()).ok(),
        horse.distance((1, 1), (1, 0)).ok().map(|it| it + 1)
    );

    for starts in [&[(1, 1)][..], &[(1, 1), (1, 0)], &[(1, 1), (1, 0), (5, 5)]] {
        let field = horse.field(starts, None).unwrap();
        for to in field.window().squares() {
            let least = starts.iter().filter_map(|&from| horse.distance(from, to).ok()).min();
            assert_eq!(field.distance(to).ok(), least, "{starts:?} {to:?}");
        }
    }
}

#[test]
fn the_routes_to_many_equally_near_goals_add_up() {
    let mut knight = solver(Board::new(20, 20), "knight", &[(7, 6), (9, 9)]);
    let distance = search(&knight, Area::board(20, 20), (5, 5));
    let ring = Area::board(20, 20).points().filter(|&at| distance(at) == Some(4));
    let goals: Vec<_> = ring.map(square).collect();
    let each = goals.iter().map(|&to| knight.count_routes((5, 5), to).unwrap().to_u128().unwrap());
    let sum = each.sum::<u128>();
    assert_eq!(knight.count_routes_to_any((5, 5), &goals), Ok(sum.into()));
}

#[test]
fn the_last_of_many_starts_may_be_the_only_one_that_gets_round() {
    // The others are of the other colour, for which the wall has a gap.
    let mut wall: Vec<_> = (-90..90).flat_map(|y| [(3, y), (4, y)]).collect();
    wall.retain(|at| ![(3, 1), (4, 0)].contains(at));
    let mut ferz = solver(Board::plane(), "ferz", &wall);
    let others = Window { low: (-4, -4), high: (1, 1) }.squares().filter(|(x, y)| (x + y) % 2 == 0);
    let starts: Vec<_> = others.chain([(2, 1)]).collect();
    let field = ferz.field(&starts, Window { low: (5, -3), high: (9, 3) }).unwrap();
    let expected = search(&ferz, Area::around((0, 0), (0, 0), 99), (2, 1))((7, 0));
    assert!(expected.is_some() && field.distance((7, 0)).ok() == expected);
}

#[test]
fn a_field_looks_outside_its_flood_wherever_the_way_there_is_shorter() {
    for (piece, x) in [("wazir", 0), ("1,0 0,1 0,-1", -1000)] {
        for long in (46..66).step_by(3) {
            let walls: Vec<_> = comb(3, 4, [26, long]).iter().map(|at| (x + at.0, at.1)).collect();
            let mut solver = solver(Board::plane(), piece, &walls);
            let window = Window { low: (x + 13, -20), high: (x + 30, 20) };
            let field = solver.field(&[(x, 0)], window).unwrap();
            let expected = search(&solver, Area::around((x.into(), 0), (x.into(), 0), 70), (x, 0));
            assert!(window.squares().all(|at| field.distance(at).ok() == expected(point(at))));
        }
    }
}
