//! The fewest moves that land on several squares.

use knight_moves::Error;
use knight_moves::solver::{Solver, TourEnd};

use super::play::Drill;
use crate::{Answer, Engine, NoRoute, Placed, Question, Refusal, Route, Square, Written};

/// The stops as squares of the board, and as they were written.
struct Stops<'a> {
    placed: Vec<Square>,
    written: &'a [Written],
}

/// A best tour.
#[derive(PartialEq)]
pub(super) struct Tour {
    pub moves: u64,
    order: Vec<Square>,
    /// Only if it was asked for: a route may leave the range of 64 bits where its length does not.
    pub route: Option<Route>,
}

impl Engine {
    pub(super) fn tour<V>(
        &mut self,
        question: &Question,
        written: &[Written],
        needs_route: bool,
        value: impl FnOnce(Tour) -> Option<V>,
    ) -> Result<Answer<V>, Refusal> {
        let Placed { ends, stops: placed, .. } = self.place(question)?;
        let ((from, goal), stops) = (ends.of_stops()?, Stops { placed, written });
        let search = |engine: &mut Self| engine.best_tour(from, &stops, goal, needs_route);
        let tour = match self.for_each_colour(&[from], search)? {
            (Err(white), Some(Err(black))) if white != black => Err(NoRoute::Unexplained),
            (white, Some(black)) if white != black => return Err(Refusal::NoSideToMove),
            (tour, _) => tour,
        };
        let order = tour.as_ref().ok().map(|tour| tour.order.clone());
        let to = order.as_ref().and_then(|order| goal.or(order.last().copied()));
        let value = tour.and_then(|tour| value(tour).ok_or(NoRoute::Unexplained));
        Ok(Answer { axes: self.axes, from, to, stops: order, value })
    }

    fn best_tour(
        &mut self,
        from: Square,
        stops: &Stops,
        goal: Option<Square>,
        needs_route: bool,
    ) -> Result<Result<Tour, NoRoute>, Error> {
        let interrupt = self.interrupt;
        let ground = self.ground(from)?;
        let Some(play) = &ground.play else {
            return among_walls(ground.solver, from, stops, goal, needs_route);
        };
        let drill = Drill::search(play, &stops.placed, goal, || interrupt.check())?;
        let Some(route) = drill.route() else { return Ok(Err(drill.reason(stops.both()))) };
        let mut order = Vec::new();
        for square in &route {
            if stops.placed.contains(square) && !order.contains(square) {
                order.push(*square);
            }
        }
        let route = Route::from(route);
        Ok(Ok(Tour { moves: route.moves(), order, route: Some(route) }))
    }
}

impl Stops<'_> {
    fn both(&self) -> impl Iterator<Item = (Square, Written)> + Clone {
        self.placed.iter().copied().zip(self.written.iter().copied())
    }
}

fn among_walls(
    solver: &mut Solver,
    from: Square,
    stops: &Stops,
    goal: Option<Square>,
    needs_route: bool,
) -> Result<Result<Tour, NoRoute>, Error> {
    match solver.tour(from, &stops.placed, goal.map_or(TourEnd::Anywhere, TourEnd::At)) {
        Ok(tour) => {
            let route = needs_route.then(|| solver.tour_route(&tour)).transpose()?.map(Route::from);
            Ok(Ok(Tour { moves: tour.moves(), order: tour.order().into(), route }))
        }
        Err(failure) if failure.error == Error::Unreachable => {
            Ok(Err(match stops.both().find(|it| Some(it.0) == failure.stop) {
                Some((at, stop)) if solver.distance(from, at).is_ok() => NoRoute::DeadEnd(stop),
                Some((_, stop)) => NoRoute::Stop(stop, None),
                None => NoRoute::TourEnd,
            }))
        }
        Err(failure) => Err(failure.error),
    }
}
