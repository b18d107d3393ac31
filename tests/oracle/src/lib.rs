//! The independent answers. Nothing here comes from `src/` or the build script.

pub mod pieces;
pub mod survey;

use std::collections::VecDeque;

pub type Point = (i128, i128);

pub const JUMPS: [Point; 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// The squares from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub low: Point,
    pub high: Point,
}

/// Far beyond every 64-bit square.
const ENDLESS: i128 = 1 << 100;

impl Area {
    pub const PLANE: Self = Self { low: (-ENDLESS, -ENDLESS), high: (ENDLESS, ENDLESS) };
    pub const QUADRANT: Self = Self { low: (0, 0), high: (ENDLESS, ENDLESS) };

    pub fn board(width: i128, height: i128) -> Self {
        Self { low: (0, 0), high: (width - 1, height - 1) }
    }

    /// The smallest area that has `margin` squares on every side of both points.
    pub fn around(a: Point, b: Point, margin: i128) -> Self {
        let low = (a.0.min(b.0) - margin, a.1.min(b.1) - margin);
        Self { low, high: (a.0.max(b.0) + margin, a.1.max(b.1) + margin) }
    }

    pub fn within(self, other: Self) -> Self {
        let low = (self.low.0.max(other.low.0), self.low.1.max(other.low.1));
        Self { low, high: (self.high.0.min(other.high.0), self.high.1.min(other.high.1)) }
    }

    pub fn sides(self) -> Point {
        (self.high.0 - self.low.0 + 1, self.high.1 - self.low.1 + 1)
    }

    pub fn contains(self, (x, y): Point) -> bool {
        self.low.0 <= x && x <= self.high.0 && self.low.1 <= y && y <= self.high.1
    }

    /// Row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.low.1..=self.high.1)
            .flat_map(move |y| (self.low.0..=self.high.0).map(move |x| (x, y)))
    }

    pub fn neighbours(self, (x, y): Point) -> impl Iterator<Item = Point> {
        JUMPS.iter().map(move |(dx, dy)| (x + dx, y + dy)).filter(move |&next| self.contains(next))
    }
}

/// Breadth-first search of a whole area. The result gives the distance to any point.
pub fn search(
    area: Area,
    from: Point,
    is_blocked: impl Fn(Point) -> bool,
) -> impl Fn(Point) -> Option<u64> {
    let (width, height) = area.sides();
    let index = move |(x, y): Point| ((y - area.low.1) * width + (x - area.low.0)) as usize;
    let mut found = vec![None; (width * height) as usize];
    found[index(from)] = Some(0);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((point, moves)) = queue.pop_front() {
        for next in area.neighbours(point) {
            if found[index(next)].is_none() && !is_blocked(next) {
                found[index(next)] = Some(moves + 1);
                queue.push_back((next, moves + 1));
            }
        }
    }
    move |to| if area.contains(to) && !is_blocked(to) { found[index(to)] } else { None }
}

/// The textbook formula, in 128 bits. It is right on the plane away from the origin.
pub fn textbook(from: Point, to: Point) -> u64 {
    let (x, y) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    let bound = x.max(y).div_ceil(2).max((x + y).div_ceil(3));
    u64::try_from(bound + (bound + x + y) % 2).unwrap()
}

/// The distance in an area of any size: by search for near points, by the textbook for far ones.
pub fn distance(area: Area, from: Point, to: Point) -> Option<u64> {
    if !area.contains(from) || !area.contains(to) {
        return None;
    }
    let (dx, dy) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    let (along, across) = (dx.max(dy), dx.min(dy));
    if along <= 6 {
        return search(Area::around(from, to, 5).within(area), from, |_| false)(to);
    }
    match area.sides().0.min(area.sides().1) {
        1 => None,
        2 => (along % 2 == 0 && along / 2 % 2 == across).then_some((along / 2) as u64),
        _ => Some(textbook(from, to)),
    }
}

/// Whether the points are `moves` legal moves from `from` to `to`.
pub fn is_route(area: Area, points: &[Point], from: Point, to: Point, moves: u64) -> bool {
    points.len() as u64 == moves + 1
        && (points.first(), points.last()) == (Some(&from), Some(&to))
        && points.windows(2).all(|pair| area.neighbours(pair[0]).any(|next| next == pair[1]))
}
