//! All the shortest routes, and their number.

use std::collections::HashMap;
use std::iter::successors;

use knight_moves::{Board, Distance, Error, Leaper};

use super::{Solver, Square, Window};

/// If a count on the plane has not overflowed after this many moves, it will not soon.
const PATIENCE: u64 = 1000;

/// What knows the best moves towards one goal.
enum Guide {
    Knight(Board<i64>),
    Plane(Leaper),
    /// The distances to the goal, over a region that holds every shortest route.
    Field(Leaper, Window, Vec<u32>),
}

/// The shortest routes of one trip, in dictionary order by the order of the moves.
///
/// A route is kept as the few places where it does not take the first best move, so its length
/// costs no memory.
pub struct Routes {
    guide: Guide,
    from: Square,
    to: Square,
    moves: u64,
    /// At which move, and which of the best moves.
    choices: Vec<(u64, usize)>,
}

impl Solver {
    pub fn count(&mut self, from: Square, to: Square) -> Result<u128, Error> {
        if self.is_plain() {
            return self.board.count_routes(from, to);
        }
        // On the plane the count is the same anywhere, so the trip moves away from the range's ends.
        let centred =
            to.0.checked_sub(from.0)
                .zip(to.1.checked_sub(from.1))
                .filter(|_| self.is_exact_without_search());
        let (from, to) = centred.map_or((from, to), |offset| ((0, 0), offset));
        let routes = self.routes(from, to)?;
        match routes.guide {
            Guide::Knight(board) => board.count_routes(from, to),
            Guide::Plane(_) if routes.moves > self.limits.visits as u64 => {
                routes.count(PATIENCE, self.limits.visits)
            }
            Guide::Plane(_) => routes.count(routes.moves, self.limits.visits),
            Guide::Field(..) => routes.count(routes.moves, usize::MAX),
        }
    }

    /// The routes to all of the goals together, which must be equally near.
    pub fn count_to_any(&mut self, from: Square, goals: &[Square]) -> Result<u128, Error> {
        let add = |sum: u128, &to| sum.checked_add(self.count(from, to)?).ok_or(Error::Overflow);
        Some(goals.iter().try_fold(0, add)?).filter(|&sum| sum > 0).ok_or(Error::Unreachable)
    }

    pub fn routes(&mut self, from: Square, to: Square) -> Result<Routes, Error> {
        let moves = self.distance(from, to)?;
        let is_unhindered = !self.is_drawn
            && Ok(moves) == self.estimate(from, to)
            && self.walls_on_a_free_route(from, to, moves).next().is_none();
        let guide = match self.leaper {
            Leaper::KNIGHT if is_unhindered => {
                self.board.route(from, to).map(|_| Guide::Knight(self.board))?
            }
            leaper if is_unhindered && self.board == Board::plane() => Guide::Plane(leaper),
            leaper => {
                // What a route does not need to cover the gap, it can spend going aside and back.
                let reach = moves.saturating_mul(leaper.legs().1.into());
                let aside = |gap: u64| if self.is_drawn { u64::MAX } else { (reach - gap) / 2 };
                let margins = [aside(from.0.abs_diff(to.0)), aside(from.1.abs_diff(to.1))];
                let region = Window { low: from, high: from }.grown(to, margins, &self.board);
                Guide::Field(leaper, region, self.flood(region, &[to])?)
            }
        };
        Ok(Routes { guide, from, to, moves, choices: Vec::new() })
    }
}

impl Routes {
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The squares of the present route. Only a leaper's at the very end of the range can fail.
    pub fn squares(&self) -> impl Iterator<Item = Result<Square, Error>> + Clone {
        let (mut played, mut choices) = (0, &self.choices[..]);
        successors(Some(Ok(self.from)), move |at| {
            let at = at.ok().filter(|_| played < self.moves)?;
            let choice =
                choices.first().filter(|&&(place, _)| place == played).map(|&(_, choice)| choice);
            choices = &choices[usize::from(choice.is_some())..];
            played += 1;
            Some(
                self.best_moves(at, self.moves - played)
                    .get(choice.unwrap_or(0))
                    .copied()
                    .ok_or(Error::OutOfRange),
            )
        })
    }

    /// Changes the last move that has a later best move. False if this was the last route.
    pub fn advance(&mut self) -> bool {
        let route = self.squares().flatten();
        let steps = (0..).zip(route.clone().zip(route.skip(1)));
        let later = steps.filter_map(|(played, (at, next))| {
            let best = self.best_moves(at, self.moves - played - 1);
            let choice = best.iter().position(|&square| square == next)? + 1;
            (choice < best.len()).then_some((played, choice))
        });
        let Some((place, choice)) = later.last() else { return false };
        self.choices.retain(|&(earlier, _)| earlier < place);
        self.choices.push((place, choice));
        true
    }

    /// The squares one move on that are `left` moves from the goal.
    fn best_moves(&self, at: Square, left: u64) -> heapless::Vec<Square, 8> {
        match &self.guide {
            Guide::Knight(board) => board.best_moves(at, self.to).into_iter().flatten().collect(),
            Guide::Plane(leaper) => leaper.best_moves(at, self.to).into_iter().flatten().collect(),
            Guide::Field(leaper, region, field) => leaper
                .moves(at)
                .filter(|&next| region.contains(next) && field[region.index(next)].as_u64() == left)
                .collect(),
        }
    }

    /// Move by move. Every square on the way leads to the goal, so any overflow is the answer's.
    fn count(&self, most_moves: u64, mut visits: usize) -> Result<u128, Error> {
        let (mut layer, mut total) = (HashMap::from([(self.from, 1)]), 1_u128);
        for played in 1..=self.moves {
            visits = visits
                .checked_sub(layer.len())
                .filter(|_| played <= most_moves)
                .ok_or(Error::WorkspaceFull)?;
            total = 0;
            for (at, routes) in std::mem::take(&mut layer) {
                for next in self.best_moves(at, self.moves - played) {
                    total = total.checked_add(routes).ok_or(Error::Overflow)?;
                    *layer.entry(next).or_insert(0) += routes;
                }
            }
        }
        Ok(total)
    }
}
