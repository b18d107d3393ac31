//! Leapers other than the knight, on the plane.

pub(crate) mod course;
mod lattice;
mod name;
mod route;

use core::fmt;

use self::lattice::Lattice;
pub use self::name::ParseLeaperError;
pub use self::route::LeaperRoute;
use crate::coord::{Coord, gaps, wide_constant};
use crate::route::piece::Jumps;
use crate::route::step::{Step, Steps};
use crate::word::Word;
use crate::{Board, Error, Moves, Piece};

/// A piece that jumps `a` squares along one axis and `b` along the other.
///
/// Its own methods answer on the plane, in constant time. On a board or round walls it takes a
/// search: see [`Maze::as_leaper`](crate::maze::Maze::as_leaper) and
/// [`Pathfinder::leaper_route`](crate::Pathfinder::leaper_route).
///
/// ```
/// use knight_moves::{Error, Leaper};
///
/// assert_eq!(Leaper::ZEBRA.distance((0, 0), (1, 0)), Ok(5));
/// assert_eq!(Leaper::CAMEL.distance((0, 0), (1, 0)), Err(Error::Unreachable));
/// assert_eq!(Leaper::new(2, 1), Leaper::KNIGHT);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Leaper {
    short: u32,
    long: u32,
    lattice: Lattice,
}

impl Leaper {
    /// The (1, 2) leaper.
    pub const KNIGHT: Self = Self::new(1, 2);
    /// The (1, 3) leaper.
    pub const CAMEL: Self = Self::new(1, 3);
    /// The (2, 3) leaper.
    pub const ZEBRA: Self = Self::new(2, 3);
    /// The (1, 4) leaper.
    pub const GIRAFFE: Self = Self::new(1, 4);

    /// The leaper with these legs, in either order. Any will do: (0, 0) stays where it is.
    ///
    /// This runs Euclid's algorithm, so make a leaper once and ask it often.
    ///
    /// ```
    /// const WAZIR: knight_moves::Leaper = knight_moves::Leaper::new(0, 1);
    /// assert_eq!(WAZIR.distance((0, 0), (3, -4)), Ok(7));
    /// ```
    #[must_use]
    pub const fn new(a: u32, b: u32) -> Self {
        Self::with_legs(a, b)
    }

    // Apart from `new`, which `cargo mutants` skips.
    const fn with_legs(a: u32, b: u32) -> Self {
        let (short, long) = if a < b { (a, b) } else { (b, a) };
        Self { short, long, lattice: Lattice::of(short, long) }
    }

    /// The two legs, the shorter first.
    ///
    /// ```
    /// assert_eq!(knight_moves::Leaper::new(5, 2).legs(), (2, 5));
    /// ```
    #[must_use]
    pub const fn legs(&self) -> (u32, u32) {
        (self.short, self.long)
    }

    /// The least number of moves between two squares of the endless plane, in constant time.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`] if no moves join the squares. [`Error::Overflow`] if the answer
    /// passes 64 bits, which only that of the (0, 1) leaper can.
    ///
    /// ```
    /// let far = knight_moves::Leaper::new(3, 4).distance((0, 0), (1_000_000_000, 1_000_000_000));
    /// assert_eq!(far, Ok(285_714_288));
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn distance<T: Coord>(&self, from: (T, T), to: (T, T)) -> Result<u64, Error> {
        let moves = self.moves_between(&[from, to]).ok_or(Error::Unreachable)?;
        (moves <= wide_constant(u64::MAX.into())).then_some(moves as u64).ok_or(Error::Overflow)
    }

    /// The squares one move away that `T` can hold, each once.
    ///
    /// ```
    /// assert!(knight_moves::Leaper::ZEBRA.moves((0_u8, 0)).eq([(3, 2), (2, 3)]));
    /// ```
    pub fn moves<T: Coord>(&self, from: (T, T)) -> Moves<T, Self> {
        let steps = self.steps().only(|step| self.checked(step, from).is_some());
        Moves { piece: *self, from, steps }
    }

    /// Those of the [moves](Leaper::moves) that start a shortest route, in constant time. There
    /// are none if the leaper has arrived.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], and [`Error::OutOfRange`] if `T` can hold none of them.
    ///
    /// ```
    /// let best = knight_moves::Leaper::ZEBRA.best_moves((0, 0), (6, 0))?;
    /// assert!(best.eq([(3, 2), (3, -2)]));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    #[cfg_attr(optimised, inline(always))]
    pub fn best_moves<T: Coord>(&self, from: (T, T), to: (T, T)) -> Result<Moves<T, Self>, Error> {
        let steps = if self.is_knight() {
            Board::plane().best_moves(from, to)?.steps
        } else {
            self.moves_between(&[from, to]).ok_or(Error::Unreachable)?;
            self.closer_steps(self.moves(from).steps, &[from, to])
        };
        if steps.size() == 0 && from != to {
            return Err(Error::OutOfRange);
        }
        Ok(Moves { piece: *self, from, steps })
    }

    /// Those of the `legal` steps that start a shortest route on the plane.
    pub(crate) fn closer_steps<T: Coord>(&self, legal: Steps, &[from, to]: &[(T, T); 2]) -> Steps {
        let here = self.moves_between(&[from, to]);
        legal.only(|step| self.moves_between(&[self.taken(step, from), to]) < here)
    }

    #[inline]
    pub(crate) fn moves_between<T: Coord>(&self, &[from, to]: &[(T, T); 2]) -> Option<u128> {
        let (dx, dy) = gaps(from, to);
        self.lattice.distance(dx.max(dy).to_u64(), dx.min(dy).to_u64())
    }
}

impl Piece for Leaper {}

impl Jumps for Leaper {
    #[inline]
    fn is_knight(self) -> bool {
        self.legs() == (1, 2)
    }

    #[inline]
    fn steps(self) -> Steps {
        match self.legs() {
            (_, 0) => Steps::NONE,
            (short, long) if short == 0 || short == long => Steps::EVERY_OTHER,
            _ => Steps::ALL,
        }
    }

    /// The knight's step, with each leg stretched.
    #[inline]
    fn offset(self, step: Step) -> (i64, i64) {
        let stretched = |leg: i8| {
            let size = i64::from(if leg.unsigned_abs() == 1 { self.short } else { self.long });
            if leg.is_negative() { -size } else { size }
        };
        let (dx, dy) = step.offset();
        (stretched(dx), stretched(dy))
    }

    #[inline]
    fn checked<T: Coord>(self, step: Step, (x, y): (T, T)) -> Option<(T, T)> {
        let (dx, dy) = self.offset(step);
        Some((x.checked_leap(dx)?, y.checked_leap(dy)?))
    }

    #[inline]
    fn taken<T: Coord>(self, step: Step, from: (T, T)) -> (T, T) {
        self.checked(step, from).unwrap_or(from)
    }
}

impl fmt::Debug for Leaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Leaper").field(&self.short).field(&self.long).finish()
    }
}
