//! The best moves from each square of a trip's shortest routes, which counts and lists follow.

use alloc::vec::Vec;

use super::budget::{Budget, Halt};
use super::flood::{self, Atlas};
use super::ground::{Ground, Terrain};
use super::memory::Shared;
use super::methods::walls_in_the_way;
use super::plane::leaper_distance;
use super::point::{Moves, Point};
use super::problem::Problem;
use super::trip::{Heading, Trip};
use super::tuning;
use super::wave::{Layers, Wave};
use crate::Leaper;

/// How the distances to the goal are known.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a box could not report a refused allocation")]
pub enum Known {
    /// No wall is on a shortest route of the empty board.
    Knight,
    /// The same, and no edge either.
    Plane(Leaper),
    Layers(Atlas, Layers),
}

#[derive(Clone)]
pub struct Guide {
    pub trip: Trip,
    pub moves: Moves,
    pub known: Known,
}

impl Guide {
    /// No route has fewer moves. `None` if none has so few.
    pub fn of(problem: &Problem, moves: Moves, budget: &mut Budget) -> Result<Option<Self>, Halt> {
        let work = tuning::a_search(budget.limits, problem.ground.walls.len());
        match budget.allowing(work, |budget| by_formula(problem, moves, budget))?.flatten() {
            Some(known) => Ok(Some(Self { trip: problem.trip, moves, known })),
            None => Self::by_wave(problem, moves, budget),
        }
    }

    /// The same, always from layers, which show where the routes repeat.
    pub fn by_wave(
        problem: &Problem,
        moves: Moves,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Halt> {
        let run = |budget: &mut _| Wave::run(problem, Heading::Backward, Some(moves), budget);
        let wave = if flood::fits(problem.region(moves), budget.limits) {
            budget.accepting(run)?
        } else {
            let work = tuning::a_wave(budget.limits, problem.ground.walls.len());
            budget.allowing(work, run)?.ok_or(Halt::PastLimit)?
        };
        Ok(wave.map(|wave| {
            debug_assert!(wave.depth() == moves);
            let (atlas, layers) = wave.into_layers();
            Self { trip: problem.trip, moves, known: Known::Layers(atlas, layers) }
        }))
    }

    /// From a square of a shortest route, the next squares, which are `left` moves from the goal.
    pub fn best_moves(
        &self,
        ground: Ground,
        at: Point,
        left: Moves,
    ) -> impl Iterator<Item = Point> {
        let to = self.trip.to;
        let by_formula = match (&self.known, at.square().zip(to.square())) {
            (Known::Knight, Some((at, to))) => ground.board.best_moves(at, to).ok(),
            _ => None,
        };
        let is_nearer = move |next: Point| match &self.known {
            Known::Knight => false,
            Known::Plane(leaper) => leaper_distance(*leaper, to - next) == Ok(Some(left)),
            Known::Layers(atlas, layers) => layers.contains(atlas, left, next),
        };
        let by_search =
            by_formula.is_none().then(|| ground.next_where(Heading::Forward, at, is_nearer));
        by_formula.into_iter().flatten().map(Point::from).chain(by_search.into_iter().flatten())
    }
}

/// `None` if something may be in the way.
fn by_formula(problem: &Problem, moves: Moves, budget: &mut Budget) -> Result<Option<Known>, Halt> {
    let Problem { ground, trip, .. } = *problem;
    let Some((leaper, (from, to))) =
        ground.piece.leaper().zip(trip.from.square().zip(trip.to.square()))
    else {
        return Ok(None);
    };
    if ground.by_formula(trip.from, trip.to) != Some(moves)
        || walls_in_the_way(problem, moves, budget, |_| true)?
    {
        return Ok(None);
    }
    Ok(match leaper {
        Leaper::KNIGHT => ground.board.route(from, to).ok().map(|_| Known::Knight),
        _ if problem.any_stray(ground.bounds, moves, budget, |_, _, _| Ok(true))? => None,
        _ => Some(Known::Plane(leaper)),
    })
}

/// A guide to the routes that stay in range, with the terrain that it was made for.
pub type Plan = (Terrain, Guide);

/// The squares of one shortest route, after its start.
///
/// The route is kept as the few places where it does not take the first best move.
#[derive(Clone)]
pub struct Walk {
    plan: Shared<Plan>,
    pub at: Point,
    left: Moves,
    /// The moves left after each such choice, and which of the best moves it is; the last first.
    choices: Vec<(Moves, usize)>,
}

impl Walk {
    /// The first in dictionary order.
    pub fn first(plan: Plan) -> Self {
        let (at, left) = (plan.1.trip.from, plan.1.moves);
        Self { plan: Shared::new(plan), at, left, choices: Vec::new() }
    }

    /// The next in dictionary order, which changes the last move that has a later best move.
    pub fn following(&self) -> Option<Self> {
        let (mut walk, mut change) = (self.clone(), None);
        while walk.left > 0 {
            let choice = walk.choice();
            if walk.best_move(choice + 1).is_some() {
                change = Some((walk.left - 1, choice + 1));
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

    fn best_move(&self, choice: usize) -> Option<Point> {
        let (terrain, guide) = &*self.plan;
        let ground = terrain.ground().leaving(guide.trip.from);
        guide.best_moves(ground, self.at, self.left - 1).nth(choice)
    }
}

impl Iterator for Walk {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        debug_assert!(self.left > 0);
        (self.at, self.left) = (self.best_move(self.choice())?, self.left - 1);
        self.choices.pop_if(|choice| choice.0 == self.left);
        Some(self.at)
    }
}
