//! Two moves, mixed evenly. Such a line can be too long to walk, but a wall is tested against it
//! by arithmetic.

use super::budget::{Budget, Halt};
use super::ground::Ground;
use super::hull::Facet;
use super::point::{Moves, Point, Rect};
use super::trip::Heading;

#[derive(Clone, Copy)]
pub struct Line {
    origin: Point,
    facet: Facet,
    /// Backward if it runs against the moves.
    heading: Heading,
    /// Not 0, and under 2⁶⁴.
    pub moves: Moves,
    /// How many of them are the facet's `b`.
    bs: Moves,
}

impl Line {
    /// With so many of the facet's `a`, as x, and of its `b`, as y. `None` if that is no moves, or
    /// too many.
    pub fn new(origin: Point, facet: Facet, counts: Point, heading: Heading) -> Option<Self> {
        debug_assert!(counts.x >= 0 && counts.y >= 0 && (facet.has_b || counts.y == 0));
        let line = Self { origin, facet, heading, moves: counts.x + counts.y, bs: counts.y };
        (1..=u64::MAX.into()).contains(&line.moves).then_some(line)
    }

    /// The line between the squares that two counts of the same two moves lead to.
    pub fn between(&self, first: Point, last: Point) -> Option<Self> {
        Self::new(self.after_counts(first), self.facet, last - first, self.heading)
    }

    /// How many of so many moves are `a`, and how many `b`.
    pub fn counts(&self, moves: Moves) -> Point {
        let bs = (moves as u128 * self.bs as u128 / self.moves as u128) as Moves;
        Point { x: moves - bs, y: bs }
    }

    pub fn after(&self, moves: Moves) -> Point {
        self.after_counts(self.counts(moves))
    }

    pub fn after_counts(&self, counts: Point) -> Point {
        self.origin + self.heading.turn(self.facet.a * counts.x + self.facet.b * counts.y)
    }

    /// A rectangle that holds the squares of so many moves. Rounding puts each at most one
    /// exchange of `b` for `a` off the straight line.
    pub fn extent(&self, moves: Moves) -> Rect {
        let (Facet { a, b, .. }, end) = (self.facet, self.after(moves));
        let exchange =
            if self.bs % self.moves == 0 { Point::ZERO } else { self.heading.turn(a - b) };
        let rounded = if moves == self.moves { Point::ZERO } else { exchange };
        let corners = [self.origin + exchange, end, end + exchange, end - rounded];
        corners.into_iter().fold(Rect::at(self.origin), Rect::with)
    }

    /// A rectangle that holds the squares of the moves between two times, in any order.
    pub fn reordered(&self, first: Moves, last: Moves) -> Rect {
        let (first, last) = (self.counts(first), self.counts(last));
        let corners = [last, Point { x: first.x, ..last }, Point { y: first.y, ..last }];
        let corners = corners.into_iter().map(|counts| self.after_counts(counts));
        corners.fold(Rect::at(self.after_counts(first)), Rect::with)
    }

    /// After how many moves it first lands on a wall, or stands where a wall could block a leg.
    pub fn first_wall(&self, ground: &Ground, budget: &mut Budget) -> Result<Option<Moves>, Halt> {
        let own = [self.facet.a, self.facet.b].map(|it| self.heading.turn(it));
        let moves = ground.piece.set(self.heading).moves().iter();
        let legs = moves.filter(|it| own.contains(&it.offset().into())).flat_map(|it| it.legs());
        let meeting = |wall: Point| {
            let hobbled = legs.clone().filter_map(|&leg| self.moves_to(wall - leg.into()));
            hobbled.chain(self.moves_to(wall).filter(|&moves| moves != 0)).min()
        };
        let reach = Point::both(ground.piece.reach);
        let near = |steps: core::ops::RangeInclusive<_>| {
            self.reordered(*steps.start(), *steps.end()).grown(reach)
        };
        ground.walls.first_met(self.moves, near, meeting, budget)
    }

    /// Whether all its moves are sure to be legal.
    pub fn is_clear(&self, ground: &Ground, budget: &mut Budget) -> Result<bool, Halt> {
        Ok(ground.bounds.holds(self.extent(self.moves))
            && self.first_wall(ground, budget)?.is_none())
    }

    fn moves_to(&self, square: Point) -> Option<Moves> {
        let moves = self.facet.cost(self.heading.turn(square - self.origin)) / self.facet.whole();
        ((0..=self.moves).contains(&moves) && self.after(moves) == square).then_some(moves)
    }
}

#[cfg(test)]
#[test]
fn a_line_knows_its_squares_without_a_walk() {
    let around = Rect::at(Point::ZERO).grown(Point::both(2));
    let facets =
        around.points().flat_map(|a| around.points().map(move |b| Facet { a, b, has_b: true }));
    for facet in facets.filter(|facet| facet.whole() > 0) {
        for counts in [(0, 3), (3, 0), (1, 4), (5, 2), (2, 9), (7, 4)] {
            let line = Line::new(Point::ZERO, facet, counts.into(), Heading::Backward).unwrap();
            for moves in 0..=line.moves {
                assert!((0..=moves).all(|it| line.extent(moves).contains(line.after(it))));
                let rest = line.reordered(moves, line.moves);
                assert!((moves..=line.moves).all(|it| rest.contains(line.after(it))));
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

#[cfg(test)]
#[test]
fn a_line_is_clear_only_of_both_walls_and_edges() {
    let (board, piece) =
        (&crate::Board::plane(), &super::ground::Piece::new(crate::Leaper::KNIGHT.into()));
    let (mut walls, mut budget) = (super::walls::Walls::default(), Budget::default());
    walls.add((20, 10)).unwrap();
    budget.begin(u64::MAX);
    let bounds = Rect::at(Point::ZERO).grown(Point::both(30));
    let ground = Ground::new(board, piece, &walls, bounds);
    let facet = Facet { a: (2, 1).into(), b: (1, 2).into(), has_b: true };
    let lines = [(9, 0), (10, 0), (0, 15), (0, 16)]
        .map(|it| Line::new(Point::ZERO, facet, it.into(), Heading::Forward));
    let are_clear = lines.map(|line| line.unwrap().is_clear(&ground, &mut budget).unwrap());
    assert_eq!(are_clear, [true, false, true, false]);
}
