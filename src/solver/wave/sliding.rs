//! What a rectangle meets as it is shifted again and again.

use crate::solver::point::{ENDLESS, Point, Rect};

/// How often a rectangle can be shifted and stay within bounds; `None` if it is not within them now.
/// An edge that runs along the shift does not count, as it is the same everywhere.
pub fn shifts_within(bounds: Rect, rect: Rect, shift: Point) -> Option<i128> {
    let (below, above) = (rect.low - bounds.low, bounds.high - rect.high);
    let room = |shift: i128, below: i128, above: i128| match shift {
        0 => Some(ENDLESS),
        _ if below.min(above).is_negative() => None,
        1.. => Some(above / shift),
        _ => Some(below / -shift),
    };
    Some(room(shift.x, below.x, above.x)?.min(room(shift.y, below.y, above.y)?))
}

/// The fewest shifts, from 0, after which a rectangle holds a point.
pub fn shifts_to_cover(rect: Rect, shift: Point, point: Point) -> Option<i128> {
    // The shifts must add up to something from `least` to `most`.
    let along = |shift: i128, least: i128, most: i128| match shift {
        0 => (least..=most).contains(&0).then_some((0, ENDLESS)),
        1.. => Some((-(-least).div_euclid(shift), most.div_euclid(shift))),
        _ => Some((-most.div_euclid(-shift), (-least).div_euclid(-shift))),
    };
    let (least, most) = (point - rect.high, point - rect.low);
    let (x, y) = (along(shift.x, least.x, most.x)?, along(shift.y, least.y, most.y)?);
    Some(x.0.max(y.0).max(0)).filter(|&first| first <= x.1.min(y.1))
}

#[cfg(test)]
#[test]
fn the_shifts_to_cover_a_point_are_those_of_a_walk() {
    let (rect, around) = (Rect { low: (-1, 0).into(), high: (2, 1).into() }, Point::both(7));
    for shift in Rect::at(Point::ZERO).grown(Point::both(3)).points() {
        for point in rect.grown(around).points() {
            let walked = (0..20).find(|&times| rect.moved(shift * times).contains(point));
            assert_eq!(shifts_to_cover(rect, shift, point), walked);
        }
    }
}

#[cfg(test)]
#[test]
fn only_an_edge_across_the_shift_stops_a_rectangle() {
    let bounds = Rect { low: (-20, 1).into(), high: (30, 9).into() };
    let within = |low_y, shift: (i64, i64)| {
        shifts_within(bounds, Rect { low: (2, low_y).into(), high: (5, 4).into() }, shift.into())
    };
    assert_eq!([within(3, (4, 0)), within(3, (-4, 0)), within(3, (4, 2))], [6, 5, 2].map(Some));
    assert_eq!([within(0, (4, 0)), within(0, (4, 2))], [Some(6), None]);
}
