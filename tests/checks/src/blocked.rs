//! Blocked squares, and the chess module.

use knight_moves::chess::{self, Square};
use knight_moves::{Error, Pathfinder};

use super::case::Case;
use super::{Int, board, expected, point, range_of};
use oracle::survey::Survey;
use oracle::{Area, JUMPS, Point};

/// The case's start is walled into a pen of at most 11×11, which holds blocked squares too.
pub fn pen<T: Int>(case: &Case, walls: u128) {
    let pen = Area::around(case.from, case.from, 5).within(case.area).within(range_of::<T>());
    let is_blocked = |at: Point| {
        !pen.contains(at) || walls >> (11 * (at.0 - pen.low.0) + (at.1 - pen.low.1)) & 1 == 1
    };
    let (board, (from, to)) = (board::<T>(case.area), case.squares::<T>());
    let moves = match expected(case.area, case.from, case.to) {
        Err(Error::OffBoard) => Err(Error::OffBoard),
        _ => oracle::search(pen, case.from, is_blocked)(case.to).ok_or(Error::Unreachable),
    };
    let ask = |square| {
        assert!(board.contains(square), "{case:?} asked about {square:?}");
        is_blocked(point(square))
    };
    let verify = |found: Result<&[(T, T)], Error>| {
        assert_eq!(found.err(), moves.err(), "{case:?} {walls:#x}");
        let (Ok(route), Ok(moves)) = (found, moves) else { return };
        let points: Vec<Point> = route.iter().copied().map(point).collect();
        assert!(oracle::is_route(pen, &points, case.from, case.to, moves), "{case:?} {walls:#x}");
        assert!(!points[1..].iter().copied().any(is_blocked), "{case:?} {walls:#x}");
    };

    verify(Pathfinder::<T, 121>::new().route(&board, from, to, ask));
    // A small workspace may give up, but must not be wrong.
    match Pathfinder::<T, 9>::new().route(&board, from, to, ask) {
        Err(Error::WorkspaceFull) => {}
        found => verify(found),
    }
}

pub fn chess(from: Square, to: Square, blocked: u64) {
    let area = Area::board(8, 8);
    let point = |square: Square| (i128::from(square.index() % 8), i128::from(square.index() / 8));
    let bit = |(x, y): Point| 1_u64 << (8 * y + x);

    let to_go = oracle::search(area, point(to), |_| false);
    let moves = chess::distance(from, to);
    assert_eq!(Some(moves.into()), to_go(point(from)), "{from} {to}");

    let legal = || area.neighbours(point(from));
    assert_eq!(chess::moves(from), legal().map(bit).sum::<u64>(), "{from}");
    let best = legal().filter(|&next| to_go(next) < to_go(point(from)));
    assert_eq!(chess::best_moves(from, to), best.map(bit).sum::<u64>(), "{from} {to}");
    let ring = area.points().filter(|&at| to_go(at) == Some(moves.into()));
    assert_eq!(chess::at_distance(to, moves), ring.map(bit).sum::<u64>(), "{to} {moves}");

    let route: Vec<Point> = chess::route(from, to).map(point).collect();
    assert!(oracle::is_route(area, &route, point(from), point(to), moves.into()), "{from} {to}");

    let routes = Survey::of(area, &JUMPS, &[point(from)], |_| false).routes(point(to));
    assert_eq!(Some(chess::count_routes(from, to).into()), routes, "{from} {to}");

    let is_blocked = |at| blocked & bit(at) != 0;
    let found = oracle::search(area, point(from), is_blocked);
    let (avoiding, case) = (found(point(to)), format_args!("{from} {to} {blocked:#x}"));
    assert_eq!(chess::distance_avoiding(from, to, blocked).map(u64::from), avoiding, "{case}");
    let ring = area.points().filter(|&at| found(at) == Some(moves.into())).map(bit).sum();
    let ring = if moves == 0 { from.bitboard() } else { ring };
    assert_eq!(chess::at_distance_avoiding(from, moves, blocked), ring, "{case}");

    let counted = Survey::of(area, &JUMPS, &[point(from)], is_blocked);
    for moves in [moves, avoiding.map_or(u8::MAX, |moves| moves as u8)] {
        let is_unique = |&at: &_| found(at) == Some(moves.into()) && counted.routes(at) == Some(1);
        let unique = area.points().filter(is_unique).map(bit).sum();
        let unique = if moves == 0 { from.bitboard() } else { unique };
        assert_eq!(chess::unique_at_distance(from, moves, blocked), unique, "{case} {moves}");
    }

    let back = Survey::of(area, &JUMPS, &[point(to)], is_blocked);
    let best = |at| {
        back.nearest_neighbours(at)
            .into_iter()
            .filter(move |_| at != point(to) && avoiding.is_some())
    };
    assert_eq!(
        chess::best_moves_avoiding(from, to, blocked),
        best(point(from)).map(bit).sum::<u64>(),
        "{case}"
    );
    let route = chess::route_avoiding(from, to, blocked);
    assert_eq!(route.as_ref().map(|route| route.remaining_moves()), avoiding, "{case}");
    assert!(route.iter().all(|route| route.len() == route.clone().count()), "{case}");
    let lowest =
        std::iter::successors(Some(point(from)), |&at| best(at).min_by_key(|&next| bit(next)));
    assert!(route.is_none_or(|route| route.map(point).eq(lowest)), "{case}");
}

/// The floods from a set of squares, and to one.
pub fn chess_sets(from: Square, squares: u64, blocked: u64) {
    let (area, case) = (Area::board(8, 8), format_args!("{from} {squares:#x} {blocked:#x}"));
    let bit = |(x, y): Point| 1_u64 << (8 * y + x);
    let members = |set: u64| area.points().filter(|&at| set & bit(at) != 0).collect::<Vec<_>>();
    let survey = |starts| Survey::of(area, &JUMPS, &members(starts), |at| blocked & bit(at) != 0);
    let ring = |found: &Survey, moves| {
        area.points().filter(|&at| found.distance(at) == Some(moves)).map(bit).sum::<u64>()
    };

    let found = survey(squares);
    let field = area.points().map(|at| found.distance(at).map_or(u8::MAX, |moves| moves as u8));
    assert!(field.eq(chess::distance_field(squares, blocked)), "{case}");
    let rings = [squares].into_iter().chain((1..).map(|moves| ring(&found, moves)));
    assert!(rings.take_while(|&ring| ring != 0).eq(chess::rings(squares, blocked)), "{case}");

    let found = survey(from.bitboard());
    let least = members(squares).into_iter().filter_map(|goal| found.distance(goal)).min();
    let nearest = least.map(|moves| (ring(&found, moves) & squares, moves as u8));
    assert_eq!(chess::nearest(from, squares, blocked), nearest, "{case}");
}
