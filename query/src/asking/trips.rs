//! The questions about a trip from the nearest start to the nearest goal.

use knight_moves::Error;

use super::memory::{collect, push};
use super::starts::{Nearest, Ties};
use crate::{
    Answer, Bar, Count, Ends, Engine, Move, NoRoute, Question, Refusal, Route, Routes, Square,
};

/// How an answer treats several starts.
#[derive(Clone, Copy, PartialEq)]
enum Starts {
    Nearest(Ties),
    Refused,
}

impl Engine {
    /// The least number of moves.
    pub fn distance(&mut self, question: &Question) -> Result<Answer<u64>, Refusal> {
        match (&question.visit, &question.via) {
            (Some(stops), _) => self.tour(question, stops, false, |tour| Some(tour.moves)),
            (_, Some(_)) => self.distance_via(question),
            _ => self.trip(question, Starts::Nearest(Ties::First), Self::moves),
        }
    }

    /// Why there is no route, if there is none. An answer does not trouble to say that its goal is a
    /// wall, but this does.
    pub fn why_unreachable(&mut self, question: &Question) -> Result<Option<NoRoute>, Refusal> {
        let Answer { value, to, .. } = self.distance(question)?;
        let is_a_wall = to.is_some_and(|to| self.is_blocked(to));
        Ok(value.err().map(|reason| match reason {
            NoRoute::Unexplained if is_a_wall => NoRoute::Goal(Bar::Wall),
            _ => reason,
        }))
    }

    /// One shortest route.
    pub fn route(&mut self, question: &Question) -> Result<Answer<Route>, Refusal> {
        match (&question.visit, &question.via) {
            (Some(stops), _) => self.tour(question, stops, true, |tour| tour.route),
            (_, Some(_)) => self.route_via(question),
            _ => self.trip(question, Starts::Nearest(Ties::First), |engine, nearest| {
                let (from, to) = nearest.first();
                engine.ground(from)?.route(to)
            }),
        }
    }

    /// Every shortest route, between all the ends that are equally near.
    pub fn all_routes(&mut self, question: &Question) -> Result<Answer<Routes>, Refusal> {
        if question.via.is_some() {
            return self.all_routes_via(question);
        }
        self.trip(question, Starts::Nearest(Ties::All), |engine, nearest| {
            let mut lists = Vec::new();
            for (from, to) in nearest.pairs() {
                push(&mut lists, engine.ground(from)?.all_routes(to)?)?;
            }
            Ok(Routes::of(lists))
        })
    }

    /// The number of those routes.
    pub fn count(&mut self, question: &Question) -> Result<Answer<Count>, Refusal> {
        if question.via.is_some() {
            return self.count_via(question);
        }
        let answer = self.trip(question, Starts::Nearest(Ties::All), |engine, nearest| {
            let add =
                |sum, (from, goals): &(_, Vec<_>)| Ok(sum + engine.ground(*from)?.count(goals)?);
            nearest.starts.iter().try_fold(Count::ZERO, add)
        });
        match answer {
            Err(Refusal::Overflow) => Err(self.too_many_digits(question)?),
            answer => answer,
        }
    }

    /// The goals that take the fewest moves from the one start, in their given order.
    pub fn nearest(&mut self, question: &Question) -> Result<Answer<Vec<Square>>, Refusal> {
        self.trip(question, Starts::Refused, |engine, nearest| {
            engine.moves(nearest)?;
            collect(nearest.pairs().map(|(_, to)| to))
        })
    }

    /// The moves from the one start that begin a shortest route, in the order of the piece's moves.
    pub fn best_moves(&mut self, question: &Question) -> Result<Answer<Vec<Square>>, Refusal> {
        self.trip(question, Starts::Refused, |engine, nearest| {
            let (from, mut best) = (nearest.first().0, Vec::new());
            for (_, to) in nearest.pairs() {
                best.extend(engine.ground(from)?.best_moves(to)?);
            }
            let landing = |it: &Move| {
                best.iter().copied().find(|next| (next.0 - from.0, next.1 - from.1) == it.offset())
            };
            let mut squares = Vec::from_iter(engine.piece.moves().iter().filter_map(landing));
            squares.dedup();
            Ok(squares)
        })
    }

    /// Finds the nearest ends, and has `work` find the value for them.
    fn trip<V>(
        &mut self,
        question: &Question,
        starts: Starts,
        work: impl FnOnce(&mut Self, &Nearest) -> Result<V, Error>,
    ) -> Result<Answer<V>, Refusal> {
        let ends = self.ends(question)?;
        let ties = match (starts, ends.starts.len()) {
            _ if ends.goals.is_empty() => return Err(Refusal::NoGoal),
            (Starts::Nearest(ties), _) => ties,
            (Starts::Refused, 1) => Ties::All,
            (Starts::Refused, count) => return Err(Refusal::SeveralStarts(count)),
        };
        self.check_notation_of_walls()?;
        self.check_colour(&ends)?;
        let (mut from, mut to) = (ends.starts[0], None);
        let outcome = self.nearest_ends(&ends, ties).and_then(|nearest| {
            (from, to) = (nearest.first().0, Some(nearest.first().1));
            work(self, &nearest)
        });
        let value = self.reachable(outcome)?.ok_or_else(|| self.reason(&ends));
        Ok(Answer { axes: self.axes, from, to, stops: None, value })
    }

    /// Only a position gives a reason, and only one that holds for every start and either colour.
    fn reason(&mut self, Ends { starts, goals }: &Ends) -> NoRoute {
        let reason =
            |engine: &mut Self| Ok(engine.ground(starts[0])?.play.map(|it| it.reason(goals)));
        let agreed = self.agreed(starts, reason).ok().flatten();
        agreed.filter(|_| starts.len() == 1).unwrap_or(NoRoute::Unexplained)
    }

    fn moves(&mut self, nearest: &Nearest) -> Result<u64, Error> {
        let (from, to) = nearest.first();
        nearest.moves.map_or_else(|| self.ground(from)?.distance(to), Ok)
    }

    /// The refusal of a count that overflowed, unless its distance did.
    fn too_many_digits(&mut self, question: &Question) -> Result<Refusal, Refusal> {
        let answer = self.trip(question, Starts::Nearest(Ties::All), |engine, nearest| {
            engine.moves(nearest)?;
            let mut longest = 0;
            for (from, to) in nearest.pairs() {
                match engine.solver()?.count_digits(from, to) {
                    Err(Error::WorkspaceFull) => return Ok(None),
                    digits => longest = longest.max(digits?),
                }
            }
            Ok(Some(longest))
        })?;
        let most = self.limits.digits;
        // Only the sum of several counts may be past the limit.
        let digits = answer.value.ok().flatten().filter(|&digits| digits > most);
        Ok(Refusal::TooManyDigits { digits, most })
    }
}
