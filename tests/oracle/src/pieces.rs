//! Breadth-first search for any moves, with legs; and tours, by trying every order.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use num_bigint::BigUint;

use crate::{Area, Point};

/// An offset, and the offsets that must not be blocked.
pub type Move = (Point, Vec<Point>);

pub struct World<'a> {
    pub area: Area,
    pub moves: &'a [Move],
    pub is_blocked: &'a dyn Fn(Point) -> bool,
    /// Where the piece began, which blocks no leg.
    pub home: Point,
}

impl World<'_> {
    /// Each once, in the order of the moves.
    pub fn next(&self, (x, y): Point) -> Vec<Point> {
        let mut squares = Vec::with_capacity(self.moves.len());
        for ((dx, dy), legs) in self.moves {
            let to = (x + dx, y + dy);
            let mut legs = legs.iter().map(|(dx, dy)| (x + dx, y + dy));
            let is_hobbled = legs.any(|leg| leg != self.home && (self.is_blocked)(leg));
            if self.area.contains(to)
                && !(self.is_blocked)(to)
                && !is_hobbled
                && !squares.contains(&to)
            {
                squares.push(to);
            }
        }
        squares
    }

    /// The distance to any point. A blocked start is left, but has none.
    pub fn search(&self, from: Point) -> impl Fn(Point) -> Option<u64> + use<> {
        let (area, (width, height)) = (self.area, self.area.sides());
        let index = move |(x, y): Point| ((y - area.low.1) * width + (x - area.low.0)) as usize;
        let mut found = vec![None; (width * height) as usize];
        found[index(from)] = Some(0).filter(|_| !(self.is_blocked)(from));
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((at, moves)) = queue.pop_front() {
            for next in self.next(at) {
                if found[index(next)].is_none() {
                    found[index(next)] = Some(moves + 1);
                    queue.push_back((next, moves + 1));
                }
            }
        }
        move |to| if area.contains(to) { found[index(to)] } else { None }
    }

    /// The squares at each distance, with the number of their shortest routes, which saturates.
    pub fn rings(&self, from: Point) -> impl Iterator<Item = BTreeMap<Point, u64>> {
        let mut seen = BTreeSet::new();
        std::iter::successors(Some(BTreeMap::from([(from, 1_u64)])), move |ring| {
            seen.extend(ring.keys().copied());
            let mut following = BTreeMap::new();
            for (&at, &routes) in ring {
                for next in self.next(at).into_iter().filter(|next| !seen.contains(next)) {
                    let sum = following.entry(next).or_insert(0);
                    *sum = routes.saturating_add(*sum);
                }
            }
            Some(following).filter(|ring| !ring.is_empty())
        })
    }

    /// For each square of a shortest route, how many lead on from it to the goal, and after how
    /// many moves it is reached.
    pub fn routes(&self, from: Point, to: Point) -> Routes {
        let search = self.search(from);
        let distance = |at| if at == from && at != to { Some(0) } else { search(at) };
        let mut routes = Routes::new();
        let mut layer = Routes::from_iter(distance(to).map(|moves| (to, (moves, 1_u8.into()))));
        while !layer.is_empty() {
            let mut before = Routes::new();
            for (&(x, y), (moves, count)) in &layer {
                let mut origins: Vec<_> =
                    self.moves.iter().map(|((dx, dy), _)| (x - dx, y - dy)).collect();
                origins.sort();
                origins.dedup();
                for at in origins {
                    if distance(at).is_some_and(|it| it + 1 == *moves)
                        && self.next(at).contains(&(x, y))
                    {
                        before.entry(at).or_insert((moves - 1, BigUint::ZERO)).1 += count;
                    }
                }
            }
            routes.extend(std::mem::replace(&mut layer, before));
        }
        routes
    }

    pub fn best_moves(&self, routes: &Routes, at: Point) -> Vec<Point> {
        let is_next = |next: &Point| routes.get(next).is_some_and(|it| it.0 == routes[&at].0 + 1);
        self.next(at).into_iter().filter(is_next).collect()
    }

    /// The first so many routes, in dictionary order.
    pub fn list(&self, routes: &Routes, from: Point, most: usize) -> Vec<Vec<Point>> {
        let (mut done, mut begun) = (Vec::new(), vec![vec![from]]);
        while let Some(route) = begun.pop().filter(|_| done.len() < most) {
            let best = self.best_moves(routes, route[route.len() - 1]);
            begun.extend(best.iter().rev().map(|&next| [&route[..], &[next]].concat()));
            done.extend(best.is_empty().then_some(route));
        }
        done
    }

    /// The fewest moves from home that land on every stop, and then on the end if there is one.
    pub fn tour(&self, stops: &[Point], end: Option<Point>) -> Option<u64> {
        let searches = stops.iter().chain([&self.home]).map(|&from| (from, self.search(from)));
        let searches: BTreeMap<_, _> = searches.collect();
        every_order(&|from, to| searches[&from](to), self.home, stops, end)
    }
}

pub type Routes = BTreeMap<Point, (u64, BigUint)>;

fn every_order(
    distance: &dyn Fn(Point, Point) -> Option<u64>,
    at: Point,
    stops: &[Point],
    end: Option<Point>,
) -> Option<u64> {
    if stops.is_empty() {
        return end.map_or(Some(0), |end| distance(at, end));
    }
    let starting_with = |first: usize| {
        let others = [&stops[..first], &stops[first + 1..]].concat();
        Some(distance(at, stops[first])? + every_order(distance, stops[first], &others, end)?)
    };
    (0..stops.len()).filter_map(starting_with).min()
}
