//! Moves and routes.

use knight_moves::Error;

use super::case::Case;
use super::{Int, board, expected, point, range_of};
use oracle::{Area, Point};

/// Of a long route, only this many squares are followed.
const FOLLOWED: usize = 24;

pub fn moves_and_route<T: Int>(case: &Case) {
    let (from, to) = case.squares::<T>();
    let (board, usable) = (board::<T>(case.area), case.area.within(range_of::<T>()));

    let legal: Vec<Point> =
        usable.neighbours(case.from).filter(|_| usable.contains(case.from)).collect();
    assert_eq!(board.moves(from).map(point).collect::<Vec<_>>(), legal, "{case:?}");
    assert_eq!(board.moves(from).len(), legal.len(), "{case:?}");

    let to_go = |at| oracle::distance(usable, at, case.to);
    let moves = expected(case.area, case.from, case.to).and_then(|moves| {
        if to_go(case.from) == Some(moves) { Ok(moves) } else { Err(Error::OutOfRange) }
    });
    let best =
        moves.map(|moves| legal.into_iter().filter(|&next| to_go(next) < Some(moves)).collect());
    assert_eq!(
        board.best_moves(from, to).map(|best| best.map(point).collect::<Vec<_>>()),
        best,
        "{case:?}"
    );

    let route = board.route(from, to);
    assert_eq!(route.clone().map(|route| route.remaining_moves()), moves, "{case:?}");
    let (Ok(mut route), Ok(moves)) = (route, moves) else { return };

    let points: Vec<Point> = route.by_ref().take(FOLLOWED).map(point).collect();
    let (reached, taken) = (points[points.len() - 1], points.len() as u64 - 1);
    assert!(
        oracle::is_route(usable, &points, case.from, reached, moves.min(FOLLOWED as u64 - 1)),
        "{case:?}"
    );
    assert!(keeps_to_the_line(usable, &points, case.to), "{case:?}");
    assert_eq!(to_go(reached), Some(moves - taken), "{case:?}");
    assert_eq!(route.remaining_moves(), moves - taken, "{case:?}");
    assert_eq!(route.next().is_none(), reached == case.to, "{case:?}");
}

/// Whether each step is the first of the best moves that land nearest the straight line.
pub fn keeps_to_the_line(area: Area, points: &[Point], to: Point) -> bool {
    let (from, to_go) = (points[0], |at| oracle::distance(area, at, to));
    let off_line = |(x, y): Point| (x - from.0) * (to.1 - from.1) - (y - from.1) * (to.0 - from.0);
    points.windows(2).all(|pair| {
        let best = area.neighbours(pair[0]).filter(|&next| to_go(next) < to_go(pair[0]));
        best.min_by_key(|&next| off_line(next).abs()) == Some(pair[1])
    })
}
