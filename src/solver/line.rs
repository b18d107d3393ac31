//! Two moves, mixed evenly. Such a line can be too long to walk, but a wall is tested against it
//! by arithmetic.

use super::ground::{Ground, Heading};
use super::plane::Facet;
use super::point::{Moves, Point, Rect};

#[derive(Clone, Copy)]
pub struct Line {
    origin: Point,
    facet: Facet,
    /// Not 0, and under 2⁶⁴.
    pub moves: Moves,
    /// How many of them are the facet's `b`.
    bs: Moves,
    /// 1, or −1 if it runs against the moves.
    sign: i128,
}

impl Line {
    /// `None` if it would have no moves, or too many.
    pub fn new(origin: Point, facet: Facet, counts: Point, heading: Heading) -> Option<Self> {
        let (moves, sign) = (counts.x + counts.y, if heading == Heading::Forward { 1 } else { -1 });
        (1..=u64::MAX.into()).contains(&moves).then_some(Self {
            origin,
            facet,
            moves,
            bs: counts.y,
            sign,
        })
    }

    pub fn after(&self, moves: Moves) -> Point {
        let bs = self.bs_after(moves);
        self.origin + (self.facet.a * (moves - bs) + self.facet.b * bs) * self.sign
    }

    fn bs_after(&self, moves: Moves) -> Moves {
        (moves as u128 * self.bs as u128 / self.moves as u128) as Moves
    }

    /// A rectangle that holds the squares of so many moves. Rounding puts each at most one
    /// exchange of `b` for `a` off the straight line.
    pub fn extent(&self, moves: Moves) -> Rect {
        let (Facet { a, b, .. }, end) = (self.facet, self.after(moves));
        let exchange = if self.bs % self.moves == 0 { Point::ZERO } else { (a - b) * self.sign };
        let rounded = if moves == self.moves { Point::ZERO } else { exchange };
        let corners = [self.origin + exchange, end, end + exchange, end - rounded];
        corners.into_iter().fold(Rect::at(self.origin), Rect::with)
    }

    /// After how many moves it first lands on a wall, or stands where a wall could block a leg.
    pub fn first_wall(&self, ground: &Ground, heading: Heading) -> Option<Moves> {
        let own = [self.facet.a, self.facet.b].map(|it| it * self.sign);
        let moves = ground.piece.set(heading).moves().iter();
        let legs = moves.filter(|it| own.contains(&it.offset().into())).flat_map(|it| it.legs());
        let landings = ground.walls.iter().filter(|&wall| wall != self.origin);
        let hobbled = legs.flat_map(|&leg| ground.walls.iter().map(move |wall| wall - leg.into()));
        landings.chain(hobbled).filter_map(|square| self.moves_to(square)).min()
    }

    fn moves_to(&self, square: Point) -> Option<Moves> {
        let (shares, whole) =
            (self.facet.shares((square - self.origin) * self.sign), self.facet.whole());
        if shares.x < 0 || shares.y < 0 {
            return None;
        }
        let moves = (shares.x + shares.y) / whole;
        (moves <= self.moves && self.after(moves) == square).then_some(moves)
    }
}

#[cfg(test)]
#[test]
fn a_line_knows_its_squares_without_a_walk() {
    let around = Rect::at(Point::ZERO).grown(Point::both(2));
    let facets =
        around.points().flat_map(|a| around.points().map(move |b| Facet { a, b, has_b: true }));
    for facet in facets.filter(|facet| facet.whole() > 0) {
        for counts in [(0, 3), (3, 0), (1, 4), (5, 2)] {
            let line = Line::new(Point::ZERO, facet, counts.into(), Heading::Backward).unwrap();
            for moves in 0..=line.moves {
                assert!((0..=moves).all(|it| line.extent(moves).contains(line.after(it))));
            }
            for square in around.points() {
                assert_eq!(
                    line.moves_to(square),
                    (0..=line.moves).find(|&it| line.after(it) == square)
                );
            }
            let is_straight = counts.0 * counts.1 == 0;
            let span = Rect::at(Point::ZERO).with(line.after(line.moves));
            assert!(!is_straight || line.extent(line.moves) == span);
        }
    }
}
