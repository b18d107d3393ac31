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
    /// a kilobyte each. By default 2¹⁷.
    pub visits: u64,
    /// The squares of a board or a window that a flood may cover, at about 8 bytes each. On a
    /// larger board, a search may flood about a quarter as many. By default 2²⁷.
    pub area: u64,
    /// The decimal digits of a count. By default 100,000.
    pub digits: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { visits: 1 << 17, area: 1 << 27, digits: 100_000 }
    }
}

/// A unit of work takes about a nanosecond, and at most about a byte.
pub type Work = u64;

/// A look at a square in a hash map, with its distance on the plane.
pub const PROBE: Work = 32;
/// A visit to a square probes its neighbours.
pub const VISIT: Work = 256;
const BETWEEN_POLLS: Work = 262_144;

/// Why some work stops before it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It would take more than it is allowed.
    PastLimit,
    OutOfMemory,
    Interrupted,
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::PastLimit => Self::WorkspaceFull,
            Halt::OutOfMemory => Self::OutOfMemory,
            Halt::Interrupted => Self::Interrupted,
        }
    }
}

#[derive(Default)]
pub struct Budget {
    pub limits: Limits,
    pub interrupt: Option<Box<dyn FnMut() -> bool + Send + Sync>>,
    /// The work on the present question.
    spent: Work,
    /// Where the innermost part of that work must stop.
    deadline: Work,
    until_poll: Work,
}

impl Budget {
    /// Begins a question that may take so much work in all.
    pub fn begin(&mut self, work: Work) {
        (self.spent, self.deadline) = (0, work);
    }

    pub fn spent(&self) -> Work {
        self.spent
    }

    /// Pays for work that is about to be done, or refuses it.
    #[inline]
    pub fn spend(&mut self, work: Work) -> Result<(), Halt> {
        if self.spent.saturating_add(work) > self.deadline {
            self.spent = self.spent.max(self.deadline);
            return Err(Halt::PastLimit);
        }
        self.note(work)
    }

    /// Counts work whose size was accepted beforehand.
    #[inline]
    pub fn note(&mut self, work: Work) -> Result<(), Halt> {
        self.spent = self.spent.saturating_add(work);
        self.until_poll = self.until_poll.saturating_sub(work);
        if self.until_poll == 0 {
            self.until_poll = BETWEEN_POLLS;
            if self.interrupt.as_mut().is_some_and(|is_due| is_due()) {
                return Err(Halt::Interrupted);
            }
        }
        Ok(())
    }

    /// Runs a part that may take so much work. `None` if it needs more, and some is left for
    /// another part.
    pub fn allowing<T>(
        &mut self,
        work: Work,
        part: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        match self.until(self.deadline.min(self.spent.saturating_add(work)), part) {
            Err(Halt::PastLimit) => self.spend(1).map(|()| None),
            done => done.map(Some),
        }
    }

    /// Runs a part whose size is known to be within the limits, unless no work at all is left.
    pub fn accepting<T>(
        &mut self,
        part: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        self.spend(1)?;
        self.until(Work::MAX, part)
    }

    /// Runs a part that is done once and kept. It has its own allowance, and costs the question
    /// nothing.
    pub fn aside<T>(&mut self, work: Work, part: impl FnOnce(&mut Self) -> T) -> T {
        let spent = core::mem::take(&mut self.spent);
        let done = self.until(work, part);
        self.spent = spent;
        done
    }

    fn until<T>(&mut self, deadline: Work, part: impl FnOnce(&mut Self) -> T) -> T {
        let outer = core::mem::replace(&mut self.deadline, deadline);
        let done = part(self);
        self.deadline = outer;
        done
    }
}

#[cfg(test)]
#[test]
fn a_part_stops_at_its_own_allowance_or_at_the_whole() {
    let mut budget = Budget::default();
    budget.begin(100);
    assert_eq!(budget.allowing(10, |it| it.spend(10)), Ok(Some(())));
    assert_eq!(budget.allowing(10, |it| it.spend(1000)), Ok(None));
    assert_eq!(budget.aside(500, |it| it.spend(500).and(it.spend(1))), Err(Halt::PastLimit));
    assert_eq!(budget.spent(), 21);
    assert_eq!(budget.accepting(|it| it.spend(1000)), Ok(()));
    assert_eq!(budget.allowing(10, |it| it.spend(1)), Err(Halt::PastLimit));
    assert_eq!(budget.accepting(|_| Ok(())), Err(Halt::PastLimit));
}
