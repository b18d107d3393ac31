//! What moves: the knight, or another leaper.

use super::step::{Step, Steps};
use crate::Coord;

/// The [`Knight`] or a [`Leaper`](crate::Leaper). The trait is sealed.
///
/// Types that serve both take one as a parameter, so that a program which only has a knight links
/// nothing for the others.
///
/// ```
/// use knight_moves::{Board, Leaper, Moves, Piece};
///
/// fn choices<P: Piece>(moves: Moves<i32, P>) -> usize {
///     moves.len()
/// }
/// assert_eq!(choices(Board::plane().moves((0, 0))), 8);
/// assert_eq!(choices(Leaper::new(2, 2).moves((0, 0))), 4);
/// ```
#[allow(private_bounds)]
pub trait Piece: Copy + Send + Sync + 'static + Jumps {}

/// The knight as a [`Piece`]. It is the default wherever a type takes one.
///
/// ```
/// use knight_moves::{Board, Knight, Moves};
///
/// let moves: Moves<i32, Knight> = Board::new(8, 8).moves((0, 0));
/// assert_eq!(moves.len(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Knight;

pub(crate) trait Jumps: Copy {
    fn is_knight(self) -> bool;
    /// The steps that differ from each other.
    fn steps(self) -> Steps;
    fn offset(self, step: Step) -> (i64, i64);
    /// Where the step lands, if the type can hold it.
    fn checked<T: Coord>(self, step: Step, from: (T, T)) -> Option<(T, T)>;
    /// Where a step that is known to be legal lands.
    fn taken<T: Coord>(self, step: Step, from: (T, T)) -> (T, T);
}

impl Piece for Knight {}

impl Jumps for Knight {
    #[inline]
    fn is_knight(self) -> bool {
        true
    }

    #[inline]
    fn steps(self) -> Steps {
        Steps::ALL
    }

    #[inline]
    fn offset(self, step: Step) -> (i64, i64) {
        let (dx, dy) = step.offset();
        (dx.into(), dy.into())
    }

    #[inline]
    fn checked<T: Coord>(self, step: Step, from: (T, T)) -> Option<(T, T)> {
        step.checked_from(from)
    }

    #[inline]
    fn taken<T: Coord>(self, step: Step, from: (T, T)) -> (T, T) {
        step.taken_from(from)
    }
}

#[cfg(test)]
#[test]
fn the_knight_is_the_leaper_of_that_name() {
    assert!(Knight.is_knight());
    assert!(Knight.steps().all(|step| Knight.offset(step) == crate::Leaper::KNIGHT.offset(step)));
}
