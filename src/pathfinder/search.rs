//! A* in one direction, without a priority queue.
//!
//! The heuristic is exact on the empty board, so a move either comes one closer, which keeps the
//! estimate of the whole route, or goes one farther, which adds two. Diving along closer moves
//! first, and then trying the farther moves of each square in the order of its visit, therefore
//! meets squares in the order of their estimates. Each is stored once, with its best parent.

use super::visited::{Index, Visit, Visited};
use crate::Error;
use crate::coord::Coord;
use crate::route::frame::Frame;
use crate::route::line::Line;

pub(super) struct Search<'a, T, F, const N: usize> {
    pub visited: &'a mut Visited<T, N>,
    pub frame: Frame<T>,
    pub goal: (T, T),
    pub is_blocked: F,
}

impl<T: Coord, F: FnMut((T, T)) -> bool, const N: usize> Search<'_, T, F, N> {
    /// On success the goal is the square visited last.
    pub fn run(mut self, start: (T, T)) -> Result<(), Error> {
        if self.dive(start, Index::NONE)? {
            return Ok(());
        }
        let mut index = Index::FIRST;
        while let Some((square, visit)) = self.visited.get(index) {
            for step in visit.farther {
                let next = step.taken_from(square);
                if self.is_open(next) && self.dive(next, index)? {
                    return Ok(());
                }
            }
            index = index.next();
        }
        Err(Error::Unreachable)
    }

    /// Visits what closer moves reach from `start`, depth first. True if that includes the goal.
    fn dive(&mut self, start: (T, T), parent: Index) -> Result<bool, Error> {
        let mut line = Line::between(start, self.goal);
        let mut index = self.visit(start, parent)?;
        while let Some((square, visit)) = self.visited.get(index).filter(|_| index != parent) {
            if square == self.goal {
                return Ok(true);
            }
            let Some(step) = line.follow(visit.closer) else {
                index = visit.parent;
                line = Line::between(square, self.goal);
                continue;
            };
            visit.closer.remove(step);
            let next = step.taken_from(square);
            if self.is_open(next) {
                index = self.visit(next, index)?;
            } else {
                line = Line::between(square, self.goal);
            }
        }
        Ok(false)
    }

    fn is_open(&mut self, square: (T, T)) -> bool {
        !self.visited.contains(square) && !(self.is_blocked)(square)
    }

    fn visit(&mut self, square: (T, T), parent: Index) -> Result<Index, Error> {
        let legal = self.frame.legal_steps(square);
        let closer = self.frame.closer_steps(legal, &[square, self.goal]);
        self.visited.insert(square, Visit::new(parent, closer, legal.without(closer)))
    }
}
