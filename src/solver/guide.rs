//! The one source of best moves. Hints, counts and lists of routes all follow a guide.

use alloc::vec::Vec;

use super::flood::Flood;
use super::ground::{Ground, Heading};
use super::layers::Layers;
use super::memory::Shared;
use super::plane::leaper_distance;
use super::point::{Moves, Point, Rect};
use super::trip::Trip;
use crate::{Board, Leaper};

/// How the distances to the goal are known.
pub enum Known {
    /// No wall is on a shortest route of the empty board.
    Knight(Board<i64>),
    /// The same, and no edge either.
    Plane(Leaper),
    Flood(Flood),
    Layers(Layers),
    /// Only for a first move: the squares that are one move nearer.
    Asked(Vec<Point>),
}

pub struct Guide {
    pub ground: Ground,
    pub trip: Trip,
    pub moves: Moves,
    pub known: Known,
}

impl Guide {
    pub fn new(ground: Ground, trip: Trip, moves: Moves, known: Known) -> Self {
        Self { ground, trip, moves, known }
    }

    /// From a square of a shortest route, the next squares, which are `left` moves from the goal.
    pub fn best_moves(&self, at: Point, left: Moves) -> impl Iterator<Item = Point> {
        let to = self.trip.to;
        let by_formula = match (&self.known, at.square().zip(to.square())) {
            (Known::Knight(board), Some((at, to))) => board.best_moves(at, to).ok(),
            _ => None,
        };
        let by_search = by_formula.is_none().then(|| self.ground.next(Heading::Forward, at));
        let is_nearer = move |&next: &Point| match &self.known {
            Known::Knight(_) => false,
            Known::Plane(leaper) => leaper_distance(*leaper, to - next) == Ok(Some(left)),
            Known::Flood(flood) => flood.get(next) == Some(left),
            Known::Layers(layers) => layers.contains(left, next),
            Known::Asked(nearer) => nearer.contains(&next),
        };
        let by_formula = by_formula.into_iter().flatten().map(Point::from);
        by_formula.chain(by_search.into_iter().flatten().filter(is_nearer))
    }

    /// A rectangle round every square that the guide leads to.
    pub fn extent(&self) -> Rect {
        match &self.known {
            Known::Flood(flood) => flood.region,
            Known::Layers(layers) => layers.extent,
            _ => self.ground.bounds,
        }
    }
}

/// The squares of one shortest route, after its start.
///
/// The route is kept as the few places where it does not take the first best move.
#[derive(Clone)]
pub struct Walk {
    pub guide: Shared<Guide>,
    at: Point,
    left: Moves,
    /// The moves left after each such choice, and which of the best moves it is; the last first.
    choices: Vec<(Moves, usize)>,
}

impl Walk {
    /// The first in dictionary order.
    pub fn first(guide: Guide) -> Self {
        Self {
            at: guide.trip.from,
            left: guide.moves,
            choices: Vec::new(),
            guide: Shared::new(guide),
        }
    }

    /// The next in dictionary order, which changes the last move that has a later best move.
    pub fn following(&self) -> Option<Self> {
        let (mut walk, mut change) = (self.clone(), None);
        while walk.left > 0 {
            let (at, left, choice) = (walk.at, walk.left - 1, walk.choice());
            if self.guide.best_moves(at, left).nth(choice + 1).is_some() {
                change = Some((left, choice + 1));
            }
            walk.next()?;
        }
        let change = change?;
        let earlier = self.choices.iter().copied().filter(|choice| choice.0 > change.0);
        Some(Self { choices: [change].into_iter().chain(earlier).collect(), ..self.clone() })
    }

    fn choice(&self) -> usize {
        self.choices.last().filter(|choice| choice.0 == self.left - 1).map_or(0, |choice| choice.1)
    }
}

impl Iterator for Walk {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let (left, choice) = (Some(self.left - 1).filter(|&left| left >= 0)?, self.choice());
        self.choices.pop_if(|choice| choice.0 == left);
        let next = self.guide.best_moves(self.at, left).nth(choice)?;
        (self.at, self.left) = (next, left);
        Some(next)
    }
}
