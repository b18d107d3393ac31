//! The fewest moves that land on several squares.

use knight_moves::Error;
use knight_moves::solver::{Solver, Tour, TourEnd};

use super::engine::place_all;
use crate::{Answer, Caution, Engine, NoRoute, Question, Refusal, Square, Written};

impl Engine {
    /// Finds the best order of the stops, and has `work` find the value for it.
    pub(super) fn tour<V>(
        &mut self,
        question: &Question,
        written: &[Written],
        work: impl Fn(&mut Solver, &Tour) -> Result<V, Error>,
    ) -> Result<Answer<V>, Refusal> {
        let ends = self.ends(question)?;
        let (from, goal) = match (&ends.starts[..], &ends.goals[..]) {
            (&[from], [] | [_]) => (from, ends.goals.first().copied()),
            ([_], goals) => return Err(Refusal::SeveralEnds(goals.len())),
            (starts, _) => return Err(Refusal::SeveralStarts(starts.len())),
        };
        let stops = place_all(&mut self.axes, written)?;
        self.check_notation_of_walls()?;
        let (axes, limits) = (self.axes, self.limits);
        let refused = |error| Refusal::of(error, limits);

        let targets = [&stops[..], &ends.goals].concat();
        let is_attacked = self.attacked(from).contains(&from);
        let ahead = Vec::from_iter(stops.iter().copied().filter(|&it| !is_attacked || it != from));
        let solver = self.solver(from, &targets).map_err(refused)?;
        if is_attacked {
            solver.set_blocked(from, true).map_err(refused)?;
        }
        let answer = match solver.tour(from, &ahead, goal.map_or(TourEnd::Anywhere, TourEnd::At)) {
            Ok(tour) => {
                let (order, value) = (tour.order(), Ok(work(solver, &tour).map_err(refused)?));
                let to = goal.or(order.last().copied());
                Answer { axes, from, to, stops: Some(order.into()), value }
            }
            Err(failure) if failure.error == Error::Unreachable => {
                let reason = match stops.iter().zip(written).find(|it| Some(*it.0) == failure.stop)
                {
                    Some((&at, &stop)) if solver.distance(from, at).is_ok() => {
                        NoRoute::DeadEnd(stop)
                    }
                    Some((_, &stop)) => NoRoute::Stop(stop),
                    None => NoRoute::TourEnd,
                };
                Answer { axes, from, to: None, stops: None, value: Err(reason) }
            }
            Err(failure) => return Err(refused(failure.error)),
        };
        let is_capture = |&at: &Square| self.position().is_some_and(|it| it.is_capture(from, at));
        if matches!(self.position, Some((_, true)))
            && targets.len() > 1
            && stops.iter().any(is_capture)
        {
            self.caution(Caution::CapturedPiecesAttack);
        }
        let first = answer.stops.iter().flatten().copied().find(|&it| it != from).or(answer.to);
        self.caution_trip(from, &targets, first.as_slice()).map_err(refused)?;
        Ok(answer)
    }
}
