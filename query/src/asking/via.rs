//! Stops in a given order.
//!
//! The piece is on a stop when its turn ends, and has captured on just the stops so far. So no hop
//! from one stop to the next depends on the route of another, and each is a trip of its own.

use knight_moves::Error;

use super::ground::Ground;
use super::memory::{collect, push};
use crate::{
    Answer, Count, Engine, NoRoute, Placed, Question, Refusal, Route, Routes, Square, Written,
};

/// The start, and where each hop ends: the stops, and then the goal if there is one.
struct Hops {
    from: Square,
    ends: Vec<Square>,
}

impl Engine {
    pub(super) fn distance_via(&mut self, question: &Question) -> Result<Answer<u64>, Refusal> {
        self.via(question, |_, _, moves| Ok(moves))
    }

    pub(super) fn route_via(&mut self, question: &Question) -> Result<Answer<Route>, Refusal> {
        self.via(question, |engine, hops, _| {
            let routes = engine.each_hop(hops, |ground, to| ground.route(to));
            routes.map(Route::joined).map_err(|error| engine.refusal(error))
        })
    }

    pub(super) fn all_routes_via(
        &mut self,
        question: &Question,
    ) -> Result<Answer<Routes>, Refusal> {
        self.via(question, |engine, hops, moves| {
            let lists = engine.each_hop(hops, |ground, to| ground.all_routes(to));
            lists.map(|it| Routes::joined(moves, it)).map_err(|error| engine.refusal(error))
        })
    }

    pub(super) fn count_via(&mut self, question: &Question) -> Result<Answer<Count>, Refusal> {
        self.via(question, |engine, hops, _| {
            let (most, mut product) = (engine.limits.digits, Count::from(1_u8));
            let multiplied = engine.each_hop(hops, |ground, to| {
                product *= ground.count(&[to])?;
                // A digit holds more than three bits, and fewer than four.
                if product.bits() / 4 > most { Err(Error::Overflow) } else { Ok(()) }
            });
            let fits = || product.bits() / 3 < most || product.to_string().len() as u64 <= most;
            match multiplied {
                Ok(_) if fits() => Ok(product),
                Ok(_) | Err(Error::Overflow) => Err(Refusal::TooManyDigits { digits: None, most }),
                Err(error) => Err(engine.refusal(error)),
            }
        })
    }

    /// Shows that each hop has a route, and then has `work` find the value, given all the moves.
    fn via<V>(
        &mut self,
        question: &Question,
        work: impl FnOnce(&mut Self, &Hops, u64) -> Result<V, Refusal>,
    ) -> Result<Answer<V>, Refusal> {
        let Placed { axes, ends, stops } = self.place(question)?;
        let (from, goal) = ends.of_stops()?;
        let to = goal.or(stops.last().copied()).unwrap_or(from);
        // Without a goal the last hop has no moves, so there is always one.
        let ends = collect(stops.iter().copied().chain([to])).map_err(|it| self.refusal(it))?;
        let (hops, written) = (Hops { from, ends }, question.stops()?.unwrap_or_default());
        let moves = match self.for_each_colour(&[from], |it| it.moves_via(&hops, written))? {
            (Err(white), Some(Err(black))) if white != black => Err(NoRoute::Unexplained),
            (white, Some(black)) if white != black => return Err(Refusal::NoSideToMove),
            (moves, _) => moves,
        };
        if moves.is_ok() && self.lacks_colour(&[from]) {
            self.agreed(&[from], |engine| engine.each_hop(&hops, |ground, to| ground.choices(to)))?;
        }
        let value = match moves {
            Ok(moves) => Ok(work(self, &hops, moves)?),
            Err(reason) => Err(reason),
        };
        Ok(Answer { axes, from, to: Some(to), stops: Some(stops), value })
    }

    fn moves_via(&mut self, hops: &Hops, stops: &[Written]) -> Result<Result<u64, NoRoute>, Error> {
        let (mut turns, mut reason) = (stops.iter().copied().zip(1..), NoRoute::TourEnd);
        let each = self.each_hop(hops, |ground, to| {
            let turn = turns.next();
            ground.distance(to).inspect_err(|_| match (turn, ground.bar_on(to)) {
                (Some((stop, number)), bar) => reason = NoRoute::Turn { number, stop, bar },
                (None, bar) => reason = bar.map_or(NoRoute::TourEnd, NoRoute::Goal),
            })
        });
        match each {
            Err(Error::Unreachable) => Ok(Err(reason)),
            each => each?.into_iter().try_fold(0, u64::checked_add).map(Ok).ok_or(Error::Overflow),
        }
    }

    /// Asks about each hop in turn, on the board as the piece then finds it.
    fn each_hop<V>(
        &mut self,
        hops: &Hops,
        mut ask: impl FnMut(&mut Ground, Square) -> Result<V, Error>,
    ) -> Result<Vec<V>, Error> {
        let (interrupt, mut values) = (self.interrupt, Vec::new());
        let mut ground = self.ground(hops.from)?;
        let is_a_wall = ground.solver.is_blocked(hops.from);
        ground.solver.set_vacated(Some(hops.from).filter(|_| is_a_wall));
        let outcome = hops.ends.iter().try_for_each(|&to| {
            interrupt.check()?;
            push(&mut values, ask(&mut ground, to)?).map(|()| ground.move_to(to))
        });
        ground.solver.set_vacated(None);
        outcome.map(|()| values)
    }
}
