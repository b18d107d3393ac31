//! Trips too long for the oracle. Each is checked against it while short, and then grows evenly.

use knight_moves::solver::{MoveSet, Solver, Square};
use knight_moves::{Board, Error, Leaper};
use oracle::pieces::World;
use oracle::survey::leaps;
use oracle::{Area, Point};

const G: i64 = 1_000_000_000;

pub fn solver(board: Board<i64>, piece: &str, walls: &[Square]) -> Solver {
    let piece = piece.parse().or_else(|_| MoveSet::from_offsets(piece)).unwrap();
    let mut solver = Solver::new(board, piece);
    walls.iter().for_each(|&wall| solver.set_blocked(wall, true).unwrap());
    solver
}

/// The distance and the count.
pub fn by_search(
    area: Area,
    leaper: Leaper,
    walls: &[Square],
    to: Square,
) -> Option<(u64, String)> {
    let (a, b) = leaper.legs();
    let moves: Vec<_> = leaps(a.into(), b.into()).into_iter().map(|it| (it, Vec::new())).collect();
    let is_blocked = |at: Point| walls.contains(&checks::square(at));
    let routes = World { area, moves: &moves, is_blocked: &is_blocked, home: (0, 0) }
        .routes((0, 0), checks::point(to));
    Some((routes.get(&checks::point(to))?.0, routes[&(0, 0)].1.to_string()))
}

#[test]
fn known_far_trips_have_their_answers() {
    let (plane, quadrant) = (Board::plane(), Board::quadrant());
    let ends = [(2, 1), (2, -1), (9_999_998, 1), (9_999_998, -1)];
    for (board, piece, walls, to, moves) in [
        (
            Board::new(G / 10, G / 10),
            "knight",
            &[(60_000_000, 45_000_000)][..],
            (G / 10 - 1, G / 10 - 1),
            66_666_666,
        ),
        (plane, "knight", &ends, (10_000_000, 0), 5_000_002),
        (plane, "knight", &[(G, G / 2), (G + 1, G / 2)], (2 * G + 1, G), 1_000_000_001),
        (plane, "knight", &[(G, G / 2)], (2 * G, G), 1_000_000_002),
        (quadrant, "zebra", &[], (G, 5), 333_333_335),
        (Board::new(G, 5), "zebra", &[], (G - 1, 4), 333_333_335),
        (Board::new(G, G), "wazir", &[], (G - 1, 0), 999_999_999),
        (plane, "2,1 1,2", &[], (3000 * G, 3000 * G), 2_000_000_000_000),
    ] {
        let mut solver = solver(board, piece, walls);
        assert_eq!(solver.distance((0, 0), to), Ok(moves), "{solver:?}");
        let route = solver.route((0, 0), to).unwrap();
        assert_eq!(route.moves(), moves);
        assert!(route.take(500).all(|at| board.contains(at) && !walls.contains(&at)));
    }
    assert_eq!(
        solver(Board::new(3, G), "zebra", &[]).distance((0, 0), (2, 1)),
        Err(Error::Unreachable)
    );
}

#[test]
fn a_piece_that_cannot_go_back_crosses_a_strip() {
    let (half, ok) = (G / 2, Ok::<u64, Error>);
    for (board, piece, walls, (from, to), moves) in [
        (
            Board::new(G + 6, 3),
            "horse",
            &[(half + 1, 1), (half + 3, 1), (G + 3, 1)][..],
            ((4, 0), (G + 2, 0)),
            Err(Error::Unreachable),
        ),
        (Board::new(G, 3), "1,1 1,-1 2,-3 -3,2", &[], ((3, 2), (G - 2, 0)), ok(999_999_999)),
        (
            Board::new(50_400_000_006, 4),
            "1,0/1,1 -2,-2/-2,-1/2,0 -2,1/-2,-1/-1,-2 3,-2 -2,-3 0,3 2,-2/1,-1/-2,-2",
            &[(25_200_000_003, 0), (50_400_000_003, 1), (50_400_000_001, 1)],
            ((50_400_000_005, 0), (5, 1)),
            ok(25_200_000_002),
        ),
        (
            Board::new(50_400_000_006, 3),
            "0,-3/-2,1 -3,3 2,2 -3,1 1,-3/1,-1/-2,2 -3,-1",
            &[(25_200_000_004, 0)],
            ((50_400_000_001, 1), (5, 2)),
            Err(Error::Unreachable),
        ),
    ] {
        assert_eq!(solver(board, piece, walls).distance(from, to), moves, "{piece}");
    }
}

#[test]
fn a_distance_past_64_bits_says_so_among_walls_too() {
    let mut wazir = solver(Board::plane(), "wazir", &[(0, 0)]);
    assert_eq!(wazir.distance((i64::MIN, i64::MIN), (i64::MAX, i64::MAX)), Err(Error::Overflow));
}

#[test]
fn a_trip_with_walls_at_its_ends_and_middle_grows_evenly() {
    for name in ["knight", "camel", "zebra", "giraffe", "antelope", "wazir", "ferz", "alfil"] {
        let leaper: Leaper = name.parse().unwrap();
        let (a, b) = (i64::from(leaper.legs().0), i64::from(leaper.legs().1));
        // Along an edge, along a move, and along two strips.
        for (width, rise) in [(None, 0), (None, a), (Some(a + b), 0), (Some(2 * b + 3), 0)] {
            let trip = |n: i64| {
                let (middle, to) = ((2 * n * b, 2 * n * rise), (4 * n * b, 4 * n * rise));
                (vec![(b, a), middle, (to.0 - b, to.1 + a), (to.0 - 2 * b, to.1)], to)
            };
            let (board, area) = match width {
                None => (Board::quadrant(), Area::board(160, 160)),
                Some(width) => (Board::new(i64::MAX, width), Area::board(160, width.into())),
            };
            let short = |n| {
                let (walls, to) = trip(n);
                by_search(area, leaper, &walls, to).map(|found| found.0)
            };
            assert_eq!(short(6).map(|moves| moves + 8), short(8));
            for n in [8, 1000, G, G * G / 4] {
                let (mut walls, to) = trip(n);
                walls.retain(|&wall| board.contains(wall));
                let expected =
                    short(8).map(|moves| moves + 4 * (n - 8) as u64).ok_or(Error::Unreachable);
                assert_eq!(
                    solver(board, name, &walls).distance((0, 0), to),
                    expected,
                    "{name} {board:?} {to:?}"
                );
            }
        }
    }
}

#[test]
fn a_route_is_legal_all_through_the_part_that_was_skipped() {
    for (board, piece, walls, to) in [
        (Board::new(30_000, 5), "zebra", vec![(9000, 0), (9000, 2), (20_001, 4)], (29_999, 4)),
        (Board::quadrant(), "knight", vec![(5000, 2500), (12_002, 6000)], (20_000, 10_000)),
        (Board::quadrant(), "giraffe", vec![(4, 1)], (20_000, 3)),
        (Board::plane(), "horse", vec![(1, 0), (5001, 2500), (9999, 5000)], (10_000, 5000)),
        (
            Board::plane(),
            "2,1 1,2 -1,0",
            (0..90).map(|x| (4000 + x, 4045 - x)).collect(),
            (9001, 9000),
        ),
    ] {
        let mut solver = solver(board, piece, &walls);
        let route = solver.route((0, 0), to).unwrap();
        let squares: Vec<_> = route.clone().collect();
        assert_eq!(route.size_hint(), (squares.len(), Some(squares.len())));
        assert_eq!(
            (squares[0], squares.last(), squares.len() as u64),
            ((0, 0), Some(&to), route.moves() + 1)
        );
        assert!(squares.windows(2).all(|pair| solver.distance(pair[0], pair[1]) == Ok(1)));
        for skipped in [1, 2, 77, 1500, squares.len() - 1, squares.len()] {
            assert!(route.clone().step_by(skipped).eq(squares.iter().copied().step_by(skipped)));
            let mut rest = route.clone();
            for at in (skipped..squares.len()).step_by(skipped + 1).take(9) {
                assert_eq!(rest.nth(skipped), Some(squares[at]));
                assert_eq!(rest.size_hint().0, squares.len() - at - 1);
            }
        }
    }
}

#[test]
fn with_nothing_in_the_way_the_answers_are_those_of_the_formula() {
    let (board, to) = (Board::new(G, G), (G - 1, G / 3));
    let mut knight = solver(board, "knight", &[(0, 5), (G / 2, G - 1)]);
    let expected = board.route((0, 0), to).unwrap().take(99);
    assert!(knight.route((0, 0), to).unwrap().take(99).eq(expected));

    for (board, piece, from) in [(board, "knight", (0, 0)), (Board::quadrant(), "zebra", (G, G))] {
        let (mut solver, to) = (solver(board, piece, &[]), (from.0 + G - 1, from.1 + 7));
        let mut routes = solver.all_routes(from, to).unwrap();
        assert!(routes.is_complete());
        let second = routes.next().unwrap().nth(1);
        assert_eq!(second, solver.best_moves(from, to).unwrap().next());
    }
    // On the plane this wall is out of the way, but from a corner it is on a shortest route.
    let mut cornered = solver(Board::new(8, 8), "knight", &[(2, 1)]);
    assert!(cornered.all_routes((0, 0), (1, 1)).unwrap().flatten().all(|at| at != (2, 1)));
    // Even the next square takes this leaper millions of moves.
    let huge = Leaper::new(1_000_000, 1_000_001);
    let moves = solver(Board::plane(), &huge.to_string(), &[(G, G)]).distance((0, 0), (1, 0));
    assert_eq!(moves, huge.distance((0, 0), (1, 0)));
}

#[test]
fn a_wall_far_from_every_shortest_route_changes_nothing() {
    let top = i64::MAX;
    for (piece, from, to) in [
        ("knight", (top, top), (top - 1, top - 1)),
        ("zebra", (top, 0), (top - 1, 0)),
        ("knight", (top, 5), (top - 60, 17)),
        ("camel", (G, G), (G + 300, G + 2)),
        ("horse", (-G, 0), (-G + 40, 41)),
        ("zebra", (i64::MIN, 1 << 62), (top - 2, 1 << 62)),
    ] {
        let answers = |walls: &[Square]| {
            let mut solver = solver(Board::plane(), piece, walls);
            let route = solver.route(from, to).map(|route| route.take(200).collect::<Vec<_>>());
            let best =
                solver.best_moves(from, to).map(|it| (it.is_complete(), it.collect::<Vec<_>>()));
            (solver.distance(from, to), route, best, solver.count_digits(from, to))
        };
        assert_eq!(answers(&[]), answers(&[(0, -top)]), "{piece} {from:?}");
        assert!(answers(&[]).0.is_ok());
    }
    let mut solver = solver(Board::plane(), "knight", &[(0, 0)]);
    assert_eq!(solver.distance((top, top), (top - 1, top - 1)), Ok(2));
    assert_eq!(solver.route((top, top), (top - 1, top - 1)).err(), Some(Error::OutOfRange));
}

#[test]
fn a_trip_across_the_whole_range_may_start_outwards() {
    let (from, to) = ((i64::MIN, 0), (i64::MAX, 0));
    let ahead = [(2, 1), (2, -1), (1, 2), (1, -2)].map(|(x, y)| (i64::MIN + x, y));
    let near =
        solver(Board::plane(), "knight", &ahead).distance(from, (i64::MIN + 1023, 0)).unwrap();
    let far = solver(Board::plane(), "knight", &ahead).distance(from, to);
    assert_eq!(far, Ok(near + (u64::MAX - 1023) / 2));
    assert_eq!(solver(Board::plane(), "wazir", &[]).distance(from, to), Ok(u64::MAX));
    assert_eq!(solver(Board::plane(), "wazir", &[(0, 0)]).distance(from, to), Err(Error::Overflow));
}

#[test]
fn a_long_wall_is_gone_round_at_any_scale() {
    let wall = || (-150..150).flat_map(|y| [(0, y), (1, y)]);
    let area = Area::around((0, 0), (0, 0), 170);
    let moves =
        oracle::search(area, (-10, 0), |(x, y)| (0..2).contains(&x) && (-150..150).contains(&y))((
            10, 0,
        ));
    for scale in [1, 3, 1 << 30] {
        let at = |(x, y): Square| (7 + x * scale, y * scale - 2);
        let walls: Vec<_> =
            wall().map(at).chain([(8, 5)].into_iter().filter(|_| scale > 1)).collect();
        let mut solver = solver(Board::plane(), &format!("{scale},{}", 2 * scale), &walls);
        // A scale must cost no more work, so the limits leave little to spare.
        crate::solver_detours::limit(&mut solver, 0, 1 << 21);
        assert_eq!(solver.distance(at((-10, 0)), at((10, 0))).ok(), moves);
        let route: Vec<_> = solver.route(at((-10, 0)), at((10, 0))).unwrap().collect();
        assert!(route.windows(2).all(|pair| solver.distance(pair[0], pair[1]) == Ok(1)));
    }
    let mut solver = solver(Board::plane(), "knight", &wall().collect::<Vec<_>>());
    assert_eq!(solver.distance((-G, 0), (G, 0)), Ok(G as u64));
}

#[test]
fn an_end_that_is_walled_in_is_unreachable_from_anywhere() {
    for (piece, radius) in [("knight", 3), ("horse", 3), ("knight+camel", 4), ("knight", 150)] {
        let square = Area::around((0, 0), (0, 0), radius + 2).points();
        let ring: Vec<_> =
            square.filter(|(x, y)| x.abs().max(y.abs()) >= radius).map(checks::square).collect();
        let mut solver = solver(Board::plane(), piece, &ring);
        let mut limits = solver.limits();
        limits.visits = 1000;
        solver.set_limits(limits);
        let outside = if radius < 100 { (G, 1) } else { (200, 1) };
        assert_eq!(solver.distance((0, 0), outside), Err(Error::Unreachable));
        assert_eq!(solver.distance(outside, (0, 0)), Err(Error::Unreachable));
    }
    let fence: Vec<_> = (0..12).flat_map(|y| [(G, y), (G + 1, y)]).collect();
    let mut solver = solver(Board::new(G * G, 12), "knight", &fence);
    assert_eq!(solver.distance((G / 2, 0), (2 * G, 3)), Err(Error::Unreachable));
}

#[test]
fn a_list_is_complete_if_walls_keep_its_routes_in_range() {
    let (from, to) = ((i64::MAX - 1, 0), (i64::MAX - 1, 4));
    for (walls, is_complete) in [(&[][..], false), (&[(i64::MAX, 1)], true)] {
        let routes = solver(Board::plane(), "1,1 -1,1", walls).all_routes(from, to);
        assert_eq!(routes.map(|it| it.is_complete()), Ok(is_complete));
    }
}
