//! Breadth-first search for any leaper, from any number of starts, counting routes as it goes.

use std::collections::VecDeque;

use crate::{Area, Point};

/// A leaper's moves, anticlockwise, each once.
pub fn leaps(a: i128, b: i128) -> Vec<Point> {
    let (a, b) = (a.min(b), a.max(b));
    let mut leaps = Vec::new();
    for leap in [(b, a), (a, b), (-a, b), (-b, a), (-b, -a), (-a, -b), (a, -b), (b, -a)] {
        if leap != (0, 0) && !leaps.contains(&leap) {
            leaps.push(leap);
        }
    }
    leaps
}

pub struct Survey {
    area: Area,
    leaps: Vec<Point>,
    /// The distance and the number of routes, which stops at its maximum.
    found: Vec<Option<(u64, u128)>>,
}

impl Survey {
    /// A start may be blocked, and is then left but has no distance.
    pub fn of(
        area: Area,
        leaps: &[Point],
        starts: &[Point],
        is_blocked: impl Fn(Point) -> bool,
    ) -> Self {
        let (width, height) = area.sides();
        let mut found = vec![None; (width * height) as usize];
        let mut queue = VecDeque::new();
        for &start in starts {
            if found[index(area, start)].replace((0, 1_u128)).is_none() {
                queue.push_back(start);
            }
        }
        while let Some((x, y)) = queue.pop_front() {
            let (moves, routes) = found[index(area, (x, y))].unwrap();
            for next in leaps.iter().map(|(dx, dy)| (x + dx, y + dy)) {
                if area.contains(next) && !is_blocked(next) {
                    let (distance, count) = found[index(area, next)].get_or_insert_with(|| {
                        queue.push_back(next);
                        (moves + 1, 0)
                    });
                    if *distance == moves + 1 {
                        *count = count.saturating_add(routes);
                    }
                }
            }
        }
        starts.iter().filter(|&&at| is_blocked(at)).for_each(|&at| found[index(area, at)] = None);
        Self { area, leaps: leaps.into(), found }
    }

    pub fn distance(&self, to: Point) -> Option<u64> {
        self.entry(to).map(|(moves, _)| moves)
    }

    pub fn routes(&self, to: Point) -> Option<u128> {
        self.entry(to).map(|(_, routes)| routes)
    }

    /// The neighbours that are nearer to a start than any other, in the order of the leaps.
    pub fn nearest_neighbours(&self, (x, y): Point) -> Vec<Point> {
        let neighbours = || self.leaps.iter().map(|(dx, dy)| (x + dx, y + dy));
        let least = neighbours().filter_map(|next| self.distance(next)).min();
        neighbours().filter(|&next| least.is_some() && self.distance(next) == least).collect()
    }

    /// Every shortest route from the square to a start, in dictionary order.
    pub fn all_routes(&self, from: Point) -> Vec<Vec<Point>> {
        if self.distance(from) == Some(0) {
            return vec![vec![from]];
        }
        let rests =
            self.nearest_neighbours(from).into_iter().flat_map(|next| self.all_routes(next));
        rests.map(|rest| [vec![from], rest].concat()).collect()
    }

    fn entry(&self, at: Point) -> Option<(u64, u128)> {
        self.area.contains(at).then(|| self.found[index(self.area, at)])?
    }
}

fn index(area: Area, (x, y): Point) -> usize {
    ((y - area.low.1) * area.sides().0 + (x - area.low.0)) as usize
}

/// Whether the points are leaps apart, and all but the first are free.
pub fn is_walk(leaps: &[Point], points: &[Point], is_free: impl Fn(Point) -> bool) -> bool {
    points.windows(2).all(|pair| {
        leaps.contains(&(pair[1].0 - pair[0].0, pair[1].1 - pair[0].1)) && is_free(pair[1])
    })
}
