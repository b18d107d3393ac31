//! What a search needs to know of its piece.

use crate::leaper::course::Course;
use crate::route::frame::Frame;
use crate::route::line::Line;
use crate::route::piece::Jumps;
use crate::route::step::{Step, Steps};
use crate::target::IS_CHIP;
use crate::word::Word;
use crate::{Coord, Leaper};

/// A piece on a board, with an estimate of the distance that every move changes by exactly 1.
pub(super) trait Estimator<T> {
    /// What picks among the closer steps.
    type Aim;

    /// `None` if even the estimate says that there is no way.
    fn estimate(&self, trip: &[(T, T); 2]) -> Option<u64>;
    /// The legal steps: those that come closer, and the others.
    fn steps(&self, trip: &[(T, T); 2]) -> (Steps, Steps);
    fn taken(&self, step: Step, from: (T, T)) -> (T, T);
    fn aim(&self, trip: &[(T, T); 2]) -> Self::Aim;
    fn follow(aim: &mut Self::Aim, steps: Steps) -> Option<Step>;
}

/// The knight's estimate is its distance on the empty board.
impl<T: Coord> Estimator<T> for Frame<T> {
    type Aim = Line<T>;

    fn estimate(&self, trip: &[(T, T); 2]) -> Option<u64> {
        self.distance(trip).map(Word::to_u64)
    }

    #[inline]
    fn steps(&self, trip: &[(T, T); 2]) -> (Steps, Steps) {
        if !IS_CHIP && let Some(closer) = self.best_steps_in_the_open(trip) {
            return (closer, Steps::ALL.without(closer));
        }
        let legal = self.legal_steps(trip[0]);
        let closer = self.closer_steps(trip);
        (closer, legal.without(closer))
    }

    #[inline]
    fn taken(&self, step: Step, from: (T, T)) -> (T, T) {
        step.taken_from(from)
    }

    #[inline]
    fn aim(&self, &[from, to]: &[(T, T); 2]) -> Line<T> {
        Line::between(from, to)
    }

    #[inline]
    fn follow(line: &mut Line<T>, steps: Steps) -> Option<Step> {
        line.follow(steps)
    }
}

/// Another leaper's is its distance on the plane, so the board's edges are walls like any other.
impl<T: Coord> Estimator<T> for (Frame<T>, &Leaper) {
    type Aim = Course;

    fn estimate(&self, trip: &[(T, T); 2]) -> Option<u64> {
        Some(self.1.moves_between(trip)?.try_into().unwrap_or(u64::MAX))
    }

    fn steps(&self, trip: &[(T, T); 2]) -> (Steps, Steps) {
        let legal = self.0.legal_steps_of(*self.1, trip[0]);
        let closer = self.1.closer_steps(legal, trip);
        (closer, legal.without(closer))
    }

    fn taken(&self, step: Step, from: (T, T)) -> (T, T) {
        self.1.taken(step, from)
    }

    fn aim(&self, trip: &[(T, T); 2]) -> Course {
        Course::between(self.1, trip)
    }

    fn follow(course: &mut Course, steps: Steps) -> Option<Step> {
        course.follow(steps)
    }
}
