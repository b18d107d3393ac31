//! The route that ignores the walls, and how to tell that it misses them.
//!
//! Such a route can be too long to walk, and must still be given.

use std::collections::{HashMap, VecDeque};
use std::iter::successors;
use std::vec;

use knight_moves::{Board, Error, Leaper, LeaperRoute, Route};

use super::{Solver, Square};

/// A free route may be walked for this many times as many squares as a search may visit.
const WALKS_PER_VISIT: u64 = 8;

/// A route: some listed squares, a free stretch of any length, and some more.
#[derive(Clone)]
pub struct Path {
    moves: u64,
    head: vec::IntoIter<Square>,
    knight: Option<Route<i64>>,
    leaper: Option<LeaperRoute<i64>>,
    tail: vec::IntoIter<Square>,
}

impl Path {
    pub(super) fn of(squares: Vec<Square>) -> Self {
        let moves = (squares.len() as u64).saturating_sub(1);
        Self {
            moves,
            head: squares.into_iter(),
            knight: None,
            leaper: None,
            tail: Vec::new().into_iter(),
        }
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }
}

impl Iterator for Path {
    /// Only a leaper's route at the very end of the range can fail on the way.
    type Item = Result<Square, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let listed = self.head.next().or_else(|| self.knight.as_mut()?.next());
        listed.map(Ok).or_else(|| self.leaper.as_mut()?.next()).or_else(|| self.tail.next().map(Ok))
    }
}

impl Solver {
    pub(super) fn free_route(&self, from: Square, to: Square) -> Result<Path, Error> {
        let empty = Path { moves: self.estimate(from, to)?, ..Path::of(Vec::new()) };
        Ok(match self.leaper {
            Leaper::KNIGHT => Path { knight: Some(self.board.route(from, to)?), ..empty },
            leaper => Path { leaper: Some(leaper.route(from, to)?), ..empty },
        })
    }

    /// The free route, if it can be shown to stay on the board and to miss every wall.
    pub(super) fn clear_route(&self, from: Square, to: Square) -> Option<Path> {
        let path = self.free_route(from, to).ok()?;
        let last_doubt = self.last_doubt(from, to, path.moves);
        let is_free = |square: Result<Square, Error>| {
            square.is_ok_and(|at| self.board.contains(at) && !self.is_blocked(at))
        };
        // Each square of a leaper's route costs about as much as a visit.
        let longest = self.limits.visits as u64
            * if self.leaper == Leaper::KNIGHT { WALKS_PER_VISIT } else { 1 };
        (last_doubt <= longest && path.clone().skip(1).take(last_doubt as usize).all(is_free))
            .then_some(path)
    }

    /// The last move at which the free route could meet a wall or an edge; 0 if none can.
    fn last_doubt(&self, from: Square, to: Square, moves: u64) -> u64 {
        let has_edges = self.leaper != Leaper::KNIGHT && self.board != Board::plane();
        if has_edges || self.is_drawn || moves <= self.listed.len() as u64 {
            return moves;
        }
        let doubts = self
            .walls_on_a_free_route(from, to, moves)
            .filter(|&(wall, _)| !self.is_far_from_line(wall, from, to));
        doubts.map(|(_, moves)| moves).max().unwrap_or(0)
    }

    /// The listed walls between the ends that some free route lands on, each with its move.
    pub(super) fn walls_on_a_free_route(
        &self,
        from: Square,
        to: Square,
        moves: u64,
    ) -> impl Iterator<Item = (Square, u64)> {
        self.listed.iter().filter(move |&&wall| wall != from && wall != to).filter_map(
            move |&wall| {
                let before = self.estimate(from, wall).ok()?;
                (self.estimate(wall, to).ok() == moves.checked_sub(before) && before < moves)
                    .then_some((wall, before))
            },
        )
    }

    /// Away from the edges, a free route keeps within one move of the straight line.
    fn is_far_from_line(&self, wall: Square, from: Square, to: Square) -> bool {
        let reach = i64::from(self.leaper.legs().0) + i64::from(self.leaper.legs().1);
        let has_room = |(x, y): Square| {
            let corner = |by: i64| x.checked_add(by).zip(y.checked_add(by));
            [-3 * reach, 3 * reach]
                .into_iter()
                .all(|by| corner(by).is_some_and(|at| self.board.contains(at)))
        };
        let offset = |(x, y): Square| {
            (i128::from(x) - i128::from(from.0), i128::from(y) - i128::from(from.1))
        };
        let ((x, y), (dx, dy)) = (offset(wall), offset(to));
        let drift = || x.checked_mul(dy)?.checked_sub(y.checked_mul(dx)?)?.checked_abs();
        has_room(from)
            && has_room(to)
            && drift().is_some_and(|drift| drift > i128::from(reach) * dx.abs().max(dy.abs()))
    }

    /// For walls near one end of a long trip: searches from each end for a square whose free route
    /// is clear. `None` if that takes more than `visits`.
    pub(super) fn escape(
        &self,
        from: Square,
        to: Square,
        visits: usize,
    ) -> Result<Option<Path>, Error> {
        if let Some(mut head) = self.way_out(from, to, from, visits)? {
            let free = self.free_route(head.remove(0), to)?;
            head.reverse();
            return Ok(Some(Path {
                moves: free.moves + head.len() as u64,
                head: head.into_iter(),
                ..free
            }));
        }
        let Some(mut tail) = self.way_out(to, from, from, visits)? else { return Ok(None) };
        let free = self.free_route(from, tail.remove(0))?;
        Ok(Some(Path { moves: free.moves + tail.len() as u64, tail: tail.into_iter(), ..free }))
    }

    /// A* that stops where the estimate is sure to be exact. The squares come last first.
    fn way_out(
        &self,
        start: Square,
        goal: Square,
        unblocked: Square,
        visits: usize,
    ) -> Result<Option<Vec<Square>>, Error> {
        let (mut parents, mut queue) = (HashMap::new(), VecDeque::from([(start, None)]));
        while let Some((at, parent)) = queue.pop_front() {
            if parents.len() > visits {
                return Ok(None);
            }
            if parents.contains_key(&at) {
                continue;
            }
            parents.insert(at, parent);
            let moves = self.estimate(at, goal)?;
            if self.last_doubt(at, goal, moves) == 0 {
                return Ok(Some(successors(Some(at), |at| parents[at]).collect()));
            }
            let is_open = |&next: &Square| {
                self.board.contains(next) && (next == unblocked || !self.is_blocked(next))
            };
            for next in self.leaper.moves(at).filter(is_open) {
                // A closer move keeps the estimate of the whole route, and any other adds two.
                if self.estimate(next, goal)? < moves {
                    queue.push_front((next, Some(at)));
                } else {
                    queue.push_back((next, Some(at)));
                }
            }
        }
        Err(Error::Unreachable)
    }
}
