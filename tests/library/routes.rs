use knight_moves::{Board, Error};

use checks::route::keeps_to_the_line;
use checks::{board, point, square};
use oracle::{Area, Point};

/// The documented rule, spelt out with search and exact cross products.
#[test]
fn routes_follow_the_documented_tie_break_on_small_boards() {
    for area in [(1, 3), (2, 9), (3, 3), (3, 4), (7, 3), (4, 4), (4, 7), (5, 5), (8, 8)]
        .map(|(w, h)| Area::board(w, h))
    {
        for to in area.points() {
            let to_go = oracle::search(area, to, |_| false);
            for from in area.points() {
                let off_line = |(x, y): Point| {
                    ((x - from.0) * (to.1 - from.1) - (y - from.1) * (to.0 - from.0)).abs()
                };
                let next = |&at: &Point| {
                    area.neighbours(at)
                        .filter(|&next| to_go(next) < to_go(at))
                        .min_by_key(|&next| off_line(next))
                };
                let expected = to_go(from)
                    .map(|_| std::iter::successors(Some(from), next).collect::<Vec<_>>());
                let route = board::<u8>(area).route(square(from), square(to));
                assert_eq!(
                    route.map(|route| route.map(point).collect()),
                    expected.ok_or(Error::Unreachable)
                );
            }
        }
    }
}

/// Every direction, with and without an edge beside the line.
#[test]
fn long_routes_follow_it_too() {
    let rim = |area: Area| {
        area.points()
            .filter(move |at| [area.low.0, area.high.0].contains(&at.0) || at.1 == area.high.1)
    };
    for (area, from) in [(Area::board(91, 91), (45, 45)), (Area::board(61, 40), (0, 39))]
        .into_iter()
        .chain((3..7).map(|lanes| (Area::board(127, lanes), (0, 1))))
    {
        for (from, to) in rim(area).flat_map(|at| [(from, at), (at, from)]) {
            let route = board::<i8>(area).route(square(from), square(to)).unwrap();
            let points: Vec<Point> = route.map(point).collect();
            assert!(keeps_to_the_line(area, &points, to), "{from:?} to {to:?} on {area:?}");
            assert_eq!(points.last(), Some(&to));
        }
    }
}

#[test]
fn routes_stay_within_three_squares_of_the_straight_line() {
    let edge =
        Area::around((0, 0), (0, 0), 61).points().filter(|(x, y)| x.abs().max(y.abs()) >= 60);
    for to in edge.chain([(i64::MAX.into(), 12_345), (i64::MIN.into(), i64::MAX.into())]) {
        let length = (to.0 as f64).hypot(to.1 as f64);
        for (x, y) in Board::<i64>::plane().route((0, 0), square(to)).unwrap().take(100).map(point)
        {
            assert!(
                (x * to.1 - y * to.0).abs() as f64 <= 3.0 * length,
                "({x}, {y}) on the way to {to:?}"
            );
        }
    }
}

#[test]
fn a_route_across_the_whole_range_stays_inside_it() {
    let route: Vec<_> =
        Board::plane().route((i8::MIN, i8::MIN), (i8::MAX, i8::MIN)).unwrap().map(point).collect();
    assert!(oracle::is_route(Area::PLANE, &route, (-128, -128), (127, -128), 129));
}

#[test]
fn only_a_corner_of_the_range_is_out_of_range() {
    let plane = Board::<u8>::plane();
    assert_eq!(plane.distance((0, 0), (1, 1)), Ok(2));
    assert_eq!(plane.route((0, 0), (1, 1)).err(), Some(Error::OutOfRange));
    assert_eq!(plane.best_moves((254, 1), (255, 0)).err(), Some(Error::OutOfRange));
    assert_eq!(plane.route((0, 1), (1, 2)).unwrap().count(), 3);
    assert_eq!(Board::<u8>::quadrant().route((0, 0), (1, 1)).unwrap().count(), 5);
}

#[test]
fn collecting_never_truncates() {
    let route = Board::new(8, 8).route((0, 0), (7, 7)).unwrap();
    let squares: Vec<_> = route.clone().collect();
    assert_eq!(route.size_hint(), (7, Some(7)));

    let mut buffer = [(9, 9); 8];
    assert_eq!(route.clone().write_to(&mut buffer[..6]), Err(Error::BufferTooSmall));
    assert_eq!(buffer, [(9, 9); 8]);
    assert_eq!(route.clone().write_to(&mut buffer[..7]), Ok(&squares[..]));
    assert_eq!(route.clone().write_to(&mut buffer), Ok(&squares[..]));
    assert_eq!(route.clone().to_heapless::<6>(), Err(Error::BufferTooSmall));
    assert_eq!(route.clone().to_heapless::<7>().unwrap(), squares[..]);

    let mut rest = route;
    rest.nth(2);
    assert_eq!((rest.remaining_moves(), rest.size_hint()), (4, (4, Some(4))));
    assert_eq!(rest.write_to(&mut buffer[..4]), Ok(&squares[3..]));
}

#[test]
fn debug_output_shows_where_the_knight_is() {
    let board = Board::new(8, 8);
    assert_eq!(format!("{:?}", board.moves((0, 0))), "[(2, 1), (1, 2)]");
    assert_eq!(
        format!("{:?}", board.route((0, 0), (7, 7)).unwrap()),
        "Route { at: (0, 0), to: (7, 7), remaining_moves: 6 }"
    );
}

#[test]
fn the_count_and_the_last_square_need_no_walk() {
    let goal = (1_000_000_000_000_000_000_i64, 0);
    let route = Board::plane().route((0, 0), goal).unwrap();
    assert_eq!((route.clone().count() as u64, route.last()), (500_000_000_000_000_001, Some(goal)));

    let mut route = Board::new(8, 8).route((0, 0), (2, 1)).unwrap();
    for left in [2, 1, 0] {
        assert_eq!(
            (route.clone().count(), route.clone().last()),
            (left, (left > 0).then_some((2, 1)))
        );
        route.next();
    }
}
