//! Leapers on the plane.

use knight_moves::{Board, Error, Leaper};
use oracle::survey::{Survey, is_walk, leaps};
use oracle::{Area, Point};

use crate::case::Case;
use crate::dice::Dice;
use crate::{Int, point, range_of, square, try_square};

/// Of a long route, only this many squares are followed.
const FOLLOWED: usize = 12;

pub fn draw_legs(dice: &mut impl Dice) -> (u32, u32) {
    let kind = dice.below(4);
    let mut leg = || match kind {
        0 => dice.below(5) as u32,
        1 => dice.byte().into(),
        2 => u32::MAX - dice.below(9) as u32,
        _ => dice.word() as u32 >> dice.below(32),
    };
    (leg(), leg())
}

/// Every offset out to `radius`, against search.
pub fn near(a: u32, b: u32, radius: i128) {
    let area = Area::around((0, 0), (0, 0), radius + 4 * i128::from(a + b));
    let (found, leaper) =
        (Survey::of(area, &leaps(a.into(), b.into()), &[(0, 0)], |_| false), Leaper::new(a, b));
    for to in (Area { low: (0, -radius), high: (radius, 0) }).points() {
        let moves = found.distance(to).ok_or(Error::Unreachable);
        assert_eq!(leaper.distance::<i16>((0, 0), square(to)), moves, "{leaper:?} {to:?}");
    }
}

/// At any offset: the conditions that make a function the distance, and that the moves add up.
pub fn anywhere<T: Int>(case: &Case, (a, b): (u32, u32)) {
    let (leaper, leaps, (from, to)) =
        (Leaper::new(a, b), leaps(a.into(), b.into()), case.squares::<T>());
    let here = leaper.distance(from, to);
    assert_eq!(
        here == Err(Error::Unreachable),
        !is_reachable(a.into(), b.into(), case),
        "{leaper:?} {case:?}"
    );
    assert_eq!(here == Ok(0), from == to, "{leaper:?} {case:?}");
    if leaper == Leaper::KNIGHT {
        agrees_with_the_knight::<T>(from, to);
    }

    let all = leaps.iter().map(|(dx, dy)| (case.from.0 + dx, case.from.1 + dy));
    let legal: Vec<Point> = all.filter(|&next| range_of::<T>().contains(next)).collect();
    assert!(leaper.moves(from).map(point).eq(legal.iter().copied()), "{leaper:?} {case:?}");
    let to_go = |at| leaper.distance(square(at), to);
    let moves = match here {
        Ok(moves) => moves,
        Err(error) => {
            let gaps = case.from.0.abs_diff(case.to.0) + case.from.1.abs_diff(case.to.1);
            assert!(
                error == Error::Unreachable || (leaper.legs() == (0, 1) && gaps > u64::MAX.into())
            );
            return assert_eq!(leaper.route(from, to).err(), Some(error));
        }
    };
    let is_steady =
        |&next: &Point| to_go(next).map_or(moves == u64::MAX, |there| there.abs_diff(moves) == 1);
    assert!(legal.iter().all(is_steady), "{leaper:?} {case:?}");
    let best: Vec<Point> = legal
        .iter()
        .copied()
        .filter(|&next| to_go(next).is_ok_and(|there| there < moves))
        .collect();
    assert!(moves == 0 || !best.is_empty() || legal.len() < leaps.len(), "{leaper:?} {case:?}");
    if leaper == Leaper::KNIGHT {
        return;
    }

    let best = if best.is_empty() && moves > 0 { Err(Error::OutOfRange) } else { Ok(best) };
    assert_eq!(
        leaper.best_moves(from, to).map(|it| it.map(point).collect()),
        best,
        "{leaper:?} {case:?}"
    );
    let Ok(mut route) = leaper.route(from, to) else { return assert!(best.is_err()) };
    let points: Vec<Point> = route.by_ref().take(FOLLOWED).flatten().map(point).collect();
    let (reached, taken) = (points[points.len() - 1], points.len() as u64 - 1);
    assert!(points[0] == case.from && is_walk(&leaps, &points, |_| true), "{leaper:?} {case:?}");
    assert_eq!(
        (to_go(reached), route.remaining_moves()),
        (Ok(moves - taken), moves - taken),
        "{leaper:?} {case:?}"
    );
    let is_stuck = leaper.best_moves(square(reached), to).is_err();
    assert!(reached == case.to || points.len() == FOLLOWED || is_stuck, "{leaper:?} {case:?}");
}

fn is_reachable(a: i128, b: i128, case: &Case) -> bool {
    let (x, y) = (case.to.0 - case.from.0, case.to.1 - case.from.1);
    let (mut factor, mut rest) = (a, b);
    while rest != 0 {
        (factor, rest) = (rest, factor % rest);
    }
    match factor {
        0 => (x, y) == (0, 0),
        _ => {
            x % factor == 0
                && y % factor == 0
                && ((a + b) / factor % 2 == 1 || (x + y) / factor % 2 == 0)
        }
    }
}

fn agrees_with_the_knight<T: Int>(from: (T, T), to: (T, T)) {
    let (plane, knight) = (Board::plane(), Leaper::KNIGHT);
    assert_eq!(knight.distance(from, to), plane.distance(from, to));
    assert_eq!(
        knight.best_moves(from, to).map(Vec::from_iter),
        plane.best_moves(from, to).map(Vec::from_iter)
    );
    let ours = knight
        .route(from, to)
        .and_then(|route| route.take(FOLLOWED).collect::<Result<Vec<_>, _>>());
    assert_eq!(ours, plane.route(from, to).map(|route| route.take(FOLLOWED).collect()));
}

/// Moves the goal to where a few of the leaper's moves lead, which chance would seldom hit.
pub fn aim<T: Int>(dice: &mut impl Dice, case: &mut Case, (a, b): (u32, u32)) {
    let (leaps, mut to) = (leaps(a.into(), b.into()), case.from);
    for _ in 0..dice.below(4).min(leaps.len() as i128) {
        let ((dx, dy), times) = (dice.pick(&leaps), i128::from(dice.word() >> dice.below(64)));
        to = (to.0 + times * dx, to.1 + times * dy);
        case.to = if try_square::<T>(to).is_some() { to } else { case.to };
    }
}
