//! The part of a board that the coordinate type can hold. Routes stay inside it.

use crate::coord::{Coord, gaps};
use crate::route::step::Steps;
use crate::word::Word;
use crate::{Board, Error, Knight, Piece};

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
    pub fn for_trip(
        board: &Board<T>,
        &[from, to]: &[(T, T); 2],
    ) -> Result<(Self, T::Distance), Error> {
        let moves = board.shape().distance(from, to)?;
        match Self::of(board) {
            Some(frame) if frame.distance(&[from, to]) == Some(moves) => Ok((frame, moves)),
            _ => Err(Error::OutOfRange),
        }
    }

    pub fn legal_steps(&self, from: (T, T)) -> Steps {
        self.legal_steps_of(Knight, from)
    }

    #[inline]
    pub fn legal_steps_of(&self, piece: impl Piece, from: (T, T)) -> Steps {
        let contains =
            |(x, y)| (self.low..=self.high.0).contains(&x) && (self.low..=self.high.1).contains(&y);
        piece.steps().only(|step| piece.checked(step, from).is_some_and(contains))
    }

    /// Those of the `legal` steps that start a shortest route.
    pub fn closer_steps(&self, legal: Steps, &[from, to]: &[(T, T); 2]) -> Steps {
        let here = self.distance(&[from, to]);
        legal.only(|step| self.distance(&[step.taken_from(from), to]) < here)
    }

    /// The distance without leaving the frame.
    #[cfg_attr(optimised, inline(always))]
    pub fn distance(&self, &[from, to]: &[(T, T); 2]) -> Option<T::Distance> {
        let corner = (self.low, self.low);
        Word::rectangle(gaps(corner, self.high), gaps(corner, from), gaps(corner, to))
    }
}
