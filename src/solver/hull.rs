//! The best way to travel if moves could be played in fractions. It needs at most two of them.

use alloc::vec::Vec;

use super::MoveSet;
use super::point::{Point, common_factor};

/// Two moves side by side on the convex hull of all the moves, `b` anticlockwise of `a`. Every
/// offset between them is covered fastest by these two.
///
/// If all the moves lie on one line, `b` is no move, and only completes the coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Facet {
    pub a: Point,
    pub b: Point,
    pub has_b: bool,
}

impl Facet {
    /// The unit of [`Facet::shares`].
    pub fn whole(self) -> i128 {
        self.a.cross(self.b)
    }

    /// How many of `a`, as x, and of `b`, as y, add up to the offset; times [`Facet::whole`].
    pub fn shares(self, offset: Point) -> Point {
        Point { x: offset.cross(self.b), y: self.a.cross(offset) }
    }

    /// Both shares together. No moves cover the offset in fewer.
    pub fn cost(self, offset: Point) -> i128 {
        self.shares(offset).x + self.shares(offset).y
    }

    /// What a move loses against `a` or `b`, in the same unit. It is never negative.
    pub fn loss(self, offset: Point) -> i128 {
        self.whole() - self.cost(offset)
    }

    fn spans(self, offset: Point) -> bool {
        let Point { x, y } = self.shares(offset);
        x >= 0 && (y == 0 || y > 0 && self.has_b)
    }
}

/// No move gains more than `speed` along the `normal`. The speed is 0 if the piece cannot go that way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side {
    pub normal: Point,
    pub speed: i128,
}

pub struct Hull {
    /// Each once.
    pub offsets: Vec<Point>,
    facets: Vec<Facet>,
    /// One for each facet, and those that bound the directions in which the piece can go.
    pub sides: Vec<Side>,
}

impl Hull {
    pub fn of(piece: &MoveSet) -> Self {
        let mut offsets: Vec<Point> = piece.moves().iter().map(|it| it.offset().into()).collect();
        offsets.dedup();
        let pairs = offsets.iter().flat_map(|&a| offsets.iter().map(move |&b| (a, b)));
        let is_facet = |&facet: &Facet| {
            let is_between = |it| facet.spans(it) && it != facet.a && it != facet.b;
            let is_beaten =
                |&it: &Point| facet.loss(it) < 0 || facet.loss(it) == 0 && is_between(it);
            facet.whole() > 0 && !offsets.iter().any(is_beaten)
        };
        let mut facets: Vec<_> =
            pairs.map(|(a, b)| Facet { a, b, has_b: true }).filter(is_facet).collect();
        if facets.is_empty() {
            let ray = |&a: &Point| Facet { a, b: a.turned_left(), has_b: false };
            let is_longest = |&ray: &Facet| offsets.iter().all(|&it| ray.loss(it) >= 0);
            facets = offsets.iter().map(ray).filter(is_longest).collect();
        }
        let side = |along: Point| {
            let unit = common_factor(along.x.abs(), along.y.abs());
            let normal = along.turned_left().zip(Point::both(unit), i128::div_euclid);
            Side { normal, speed: offsets.iter().map(|&it| normal.dot(it)).fold(0, i128::max) }
        };
        let barred =
            facets.iter().flat_map(|it| [-it.a, it.b]).map(side).filter(|it| it.speed == 0);
        let mut sides: Vec<_> = facets.iter().map(|it| side(it.a - it.b)).chain(barred).collect();
        sides.sort_unstable();
        sides.dedup();
        Self { offsets, facets, sides }
    }

    /// The facet that covers an offset, and its place. `None` if no moves lead that way.
    pub fn facet(&self, offset: Point) -> Option<(usize, Facet)> {
        self.facets.iter().copied().enumerate().find(|(_, facet)| facet.spans(offset))
    }

    /// The same with the two outermost of the moves that are as fast. Between these the routes can
    /// spread, as the king's do along an axis.
    pub fn widest_facet(&self, offset: Point) -> Option<Facet> {
        let (_, facet) = self.facet(offset)?;
        let as_fast = self.offsets.iter().copied().filter(|&it| facet.loss(it) == 0);
        let (a, b) = (
            as_fast.clone().min_by_key(|&it| facet.a.cross(it))?,
            as_fast.max_by_key(|&it| facet.a.cross(it))?,
        );
        Some(if facet.has_b { Facet { a, b, ..facet } } else { facet })
    }
}

#[cfg(test)]
#[test]
fn the_sides_bound_where_and_how_fast_a_piece_goes() {
    let sides = Hull::of(&"{4,2 1,3}".parse().unwrap()).sides;
    let sides = sides.iter().map(|side| (side.normal.x, side.normal.y, side.speed));
    assert!(sides.eq([(-3, 1, 0), (1, -2, 0), (1, 3, 10)]));
}

#[cfg(test)]
#[test]
fn the_widest_facet_passes_over_a_move_that_is_no_faster() {
    let hull = Hull::of(&"king".parse().unwrap());
    for offset in [(5, 1), (5, 0), (5, -1)] {
        let Facet { a, b, .. } = hull.widest_facet(offset.into()).unwrap();
        assert_eq!([a, b], [(1, -1).into(), (1, 1).into()]);
    }
}
