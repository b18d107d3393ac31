//! Counts and lists of shortest routes.

use knight_moves::Error;
use oracle::survey::Survey;
use oracle::{Area, JUMPS, Point};

use crate::case::Case;
use crate::{Int, board, expected, point, range_of, square};

/// A trip up to this many moves is searched and listed.
const SEARCHED: u64 = 7;

/// What `Board::count_routes` must return, given the oracle's count.
pub fn as_answer(routes: Option<u128>) -> Result<u128, Error> {
    Some(routes.ok_or(Error::Unreachable)?)
        .filter(|&routes| routes < u128::MAX)
        .ok_or(Error::Overflow)
}

/// From one square to each of the goals, against a search of the whole area.
pub fn to_each(area: Area, from: Point, goals: impl Iterator<Item = Point>) {
    let (found, board) = (Survey::of(area, &JUMPS, &[from], |_| false), board::<i16>(area));
    for to in goals {
        assert_eq!(
            board.count_routes(square(from), square(to)),
            as_answer(found.routes(to)),
            "{area:?} {from:?} {to:?}"
        );
    }
}

pub fn whole_area(area: Area, from: Point) {
    to_each(area, from, area.points());
}

pub fn count_and_list<T: Int>(case: &Case) {
    let (board, (from, to)) = (board::<T>(case.area), case.squares::<T>());
    let count = board.count_routes(from, to);
    match expected(case.area, case.from, case.to) {
        Err(error) => assert_eq!(count, Err(error), "{case:?}"),
        Ok(moves @ ..=SEARCHED) => {
            let around = Area::around(case.from, case.to, moves.into()).within(case.area);
            let found = Survey::of(around, &JUMPS, &[case.to], |_| false);
            assert_eq!(count, as_answer(found.routes(case.from)), "{case:?}");
            list::<T>(case, found.all_routes(case.from));
        }
        // Too far to search, but each route starts with one of the best moves.
        Ok(moves) if case.area.neighbours(case.from).all(|next| range_of::<T>().contains(next)) => {
            let best = case
                .area
                .neighbours(case.from)
                .filter(|&next| oracle::distance(case.area, next, case.to) < Some(moves));
            let counts = best.map(|next| board.count_routes(square(next), to).unwrap_or(u128::MAX));
            assert_eq!(count, as_answer(counts.reduce(u128::saturating_add)), "{case:?}");
        }
        Ok(_) => assert_eq!(count, board.count_routes(to, from), "{case:?}"),
    }
}

fn list<T: Int>(case: &Case, mut routes: Vec<Vec<Point>>) {
    let (board, (from, to), length) = (board::<T>(case.area), case.squares::<T>(), routes[0].len());
    routes.retain(|route| route.iter().all(|&at| range_of::<T>().contains(at)));
    let mut buffer = vec![to; length + 1];
    let Ok(mut listed) = board.all_routes(from, to, &mut buffer) else {
        return assert!(routes.is_empty(), "{case:?}");
    };
    for route in routes {
        assert_eq!(
            listed.next_route().map(|it| it.iter().copied().map(point).collect()),
            Some(route),
            "{case:?}"
        );
    }
    assert!(listed.next_route().is_none() && listed.next_route().is_none(), "{case:?}");
    assert_eq!(board.all_routes(from, to, &mut buffer[2..]).err(), Some(Error::BufferTooSmall));
    assert!(board.all_routes(from, to, &mut buffer[1..]).is_ok());
}
