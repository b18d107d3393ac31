//! How much work a question may take, and how a caller stops it.

use alloc::boxed::Box;

use crate::Error;

/// How much a [`Solver`](super::Solver) may do for one question. Past a limit it refuses; it never
/// gives an answer that is not exact.
///
/// ```
/// use knight_moves::solver::{Limits, Solver};
/// use knight_moves::{Board, Error, Leaper};
///
/// let mut limits = Limits::default();
/// limits.digits = 10;
/// let mut solver = Solver::new(Board::plane(), Leaper::KNIGHT);
/// solver.set_limits(limits);
/// assert_eq!(solver.count_routes((0, 0), (100, 100)), Err(Error::Overflow));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The squares that a search may visit one by one, and one more for each wall. They take up to
    /// a kilobyte each. By default 2¹⁷, which is refused within a second.
    pub visits: u64,
    /// The squares that a flood may cover, at up to 5 bytes each. By default 2²⁷.
    pub area: u64,
    /// The decimal digits of a count. By default 100,000.
    pub digits: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { visits: 1 << 17, area: 1 << 27, digits: 100_000 }
    }
}

/// Work is counted in looks at a square of an array, of about a nanosecond each.
pub type Work = u64;

/// A look at a square in a hash map, with its distance on the plane.
pub const PROBE: Work = 32;
/// A visit to a square probes its neighbours.
pub const VISIT: Work = 8 * PROBE;
const BETWEEN_POLLS: Work = 1 << 18;

pub type Interrupt = Box<dyn FnMut() -> bool + Send + Sync>;

#[derive(Default)]
pub struct Effort {
    pub limits: Limits,
    pub interrupt: Option<Interrupt>,
    /// All the work ever done.
    spent: Work,
    /// Where the present attempt must stop.
    deadline: Work,
    next_poll: Work,
}

impl Effort {
    pub fn spent(&self) -> Work {
        self.spent
    }

    /// The most work that one search of single squares may take.
    pub fn most(&self) -> Work {
        self.limits.visits.saturating_mul(VISIT)
    }

    /// A count takes little memory, and has no other method waiting.
    pub fn most_for_a_count(&self) -> Work {
        self.most().saturating_mul(8)
    }

    /// Begins an attempt that may take so much work.
    pub fn allow(&mut self, work: Work) {
        self.deadline = self.spent.saturating_add(work);
    }

    /// The work that the present attempt may still take.
    pub fn left(&self) -> Work {
        self.deadline.saturating_sub(self.spent)
    }

    /// Counts work against the present attempt.
    #[inline]
    pub fn spend(&mut self, work: Work) -> Result<(), Error> {
        self.note(work)?;
        if self.spent > self.deadline { Err(Error::WorkspaceFull) } else { Ok(()) }
    }

    /// Counts work whose size was accepted beforehand.
    #[inline]
    pub fn note(&mut self, work: Work) -> Result<(), Error> {
        self.spent = self.spent.saturating_add(work);
        if self.spent < self.next_poll {
            return Ok(());
        }
        self.next_poll = self.spent.saturating_add(BETWEEN_POLLS);
        match self.interrupt.as_mut().is_some_and(|is_due| is_due()) {
            true => Err(Error::Interrupted),
            false => Ok(()),
        }
    }

    /// Runs work that is done once and kept, without charging it to the present attempt.
    pub fn aside<T>(&mut self, work: Work, run: impl FnOnce(&mut Self) -> T) -> T {
        let left = self.left();
        self.allow(work);
        let result = run(self);
        self.allow(left);
        result
    }
}

/// `None` if an attempt ran out of work, so that another method may have its turn.
pub fn unless_too_large<T>(attempt: Result<T, Error>) -> Result<Option<T>, Error> {
    match attempt {
        Err(Error::WorkspaceFull) => Ok(None),
        other => other.map(Some),
    }
}
