//! The part of a board that the coordinate type can hold. Routes stay inside it.

use crate::coord::{Coord, scalar_gaps};
use crate::route::step::{Step, Steps};
use crate::word::{Pair, Word};
use crate::{Board, Error, Piece};

/// A rectangle, by its lowest coordinate on both axes and its highest square.
#[derive(Clone, Copy)]
pub(crate) struct Frame<T> {
    low: T,
    high: (T, T),
}

impl<T: Coord> Frame<T> {
    /// `None` for an empty board.
    pub fn of(board: &Board<T>) -> Option<Self> {
        board.shape().bounds().map(|(low, high)| Self { low, high })
    }

    /// The frame and the distance, if a shortest route between the squares fits the frame.
    #[cfg_attr(optimised, inline(always))]
    pub fn for_trip(board: &Board<T>, trip: &[(T, T); 2]) -> Result<(Self, T::Distance), Error> {
        let frame = Self::around(board, trip)?;
        let moves = frame.distance(trip).ok_or(Error::Unreachable)?;
        // An endless board's frame has corners that the board lacks, and they cost a detour.
        let may_be_cornered = board.is_endless() && moves == 4.into();
        if may_be_cornered && board.shape().distance(trip[0], trip[1]) != Ok(moves) {
            return Err(Error::OutOfRange);
        }
        Ok((frame, moves))
    }

    /// The frame, if the board has both squares.
    #[cfg_attr(optimised, inline(always))]
    pub fn around(board: &Board<T>, &[from, to]: &[(T, T); 2]) -> Result<Self, Error> {
        let frame = Self::of(board).filter(|_| board.contains(from) && board.contains(to));
        frame.ok_or(Error::OffBoard)
    }

    /// The knight's steps from a square of the frame that stay inside it.
    #[cfg_attr(optimised, inline(always))]
    pub fn legal_steps(&self, from: (T, T)) -> Steps {
        Steps(Word::legal(self.place(self.high), self.place(from)))
    }

    #[inline]
    pub fn legal_steps_of(&self, piece: impl Piece, from: (T, T)) -> Steps {
        piece.steps().only(|step| piece.checked(step, from).is_some_and(|next| self.contains(next)))
    }

    /// The steps that start a shortest route, on a trip that takes `moves`.
    #[cfg_attr(optimised, inline(always))]
    pub fn best_steps(&self, trip: &[(T, T); 2], moves: T::Distance) -> Steps {
        let ([from, to], far) = (*trip, self.place(self.high));
        let steps = Steps(Word::best(&[far, self.place(from), self.place(to)], moves));
        if Word::is_exact(far, moves) {
            return steps;
        }
        steps.only(|step| self.distance(&[step.taken_from(from), to]) < Some(moves))
    }

    /// The best steps of a long trip from a square where every step is legal. On a chip this
    /// short cut is not worth its flash.
    #[cfg_attr(optimised, inline(always))]
    pub fn best_steps_in_the_open(&self, &[from, to]: &[(T, T); 2]) -> Option<Steps> {
        Word::best_in_the_open(&[self.place(self.high), self.place(from), self.place(to)])
            .map(Steps)
    }

    /// The best steps, for a caller that does not know the distance.
    #[inline]
    pub fn closer_steps(&self, trip: &[(T, T); 2]) -> Steps {
        self.distance(trip).map_or(Steps::NONE, |moves| self.best_steps(trip, moves))
    }

    /// The steps that land in the goal's octagon. They hold every best step of the rest of the
    /// route, as its moves could be played in any order on the plane.
    #[inline]
    pub fn steps_in_octagon(&self, &[from, to]: &[(T, T); 2], moves: T::Distance) -> Steps {
        Steps(Word::in_octagon(&[self.place(from), self.place(to)], moves))
    }

    /// Whether a step starts a shortest route, on a trip too long to meet a detour.
    #[inline]
    pub fn is_best(&self, step: Step, &[from, to]: &[(T, T); 2], moves: T::Distance) -> bool {
        let is_closer = |next| Word::plane(scalar_gaps(next, to)) < moves;
        step.checked_from(from).is_some_and(|next| self.contains(next) && is_closer(next))
    }

    #[inline]
    fn contains(&self, square: (T, T)) -> bool {
        let (far, square) = (self.place(self.high), self.place(square));
        square.0 <= far.0 && square.1 <= far.1
    }

    /// The distance without leaving the frame.
    #[cfg_attr(optimised, inline(always))]
    pub fn distance(&self, &[from, to]: &[(T, T); 2]) -> Option<T::Distance> {
        Word::rectangle(self.place(self.high), self.place(from), self.place(to))
    }

    /// A square as seen from the frame's lowest corner.
    #[inline]
    fn place(&self, (x, y): (T, T)) -> Pair<T::Distance> {
        (x.above(self.low), y.above(self.low))
    }
}
