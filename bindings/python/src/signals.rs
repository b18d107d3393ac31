//! Ctrl-C during long work.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use knight_moves::Error;
use pyo3::prelude::*;

use crate::errors::{invalid, raised};

/// Lets signal handlers run during work that has released the GIL.
pub struct Signals {
    last_turn: Instant,
}

impl Signals {
    /// Another thread may keep the GIL for 5 ms, so asking much more often would slow the work.
    const BETWEEN_TURNS: Duration = Duration::from_millis(50);

    pub fn new() -> Self {
        Self { last_turn: Instant::now() }
    }

    /// Whether a handler has raised an exception. That stays pending, for `raised` to fetch.
    pub fn have_raised(&mut self) -> bool {
        if self.last_turn.elapsed() < Self::BETWEEN_TURNS {
            return false;
        }
        self.last_turn = Instant::now();
        Python::attach(|py| {
            PyErr::occurred(py) || py.check_signals().map_err(|error| error.restore(py)).is_err()
        })
    }

    pub fn check(&mut self) -> PyResult<()> {
        if self.have_raised() { Err(raised(Error::Interrupted)) } else { Ok(()) }
    }
}

/// Fewer are read or set in a moment.
pub const MANY_SQUARES: usize = 1 << 22;

/// For work that cannot be interrupted. If it covers many squares, it gets a thread, which Ctrl-C
/// leaves to finish alone.
pub fn unattended<T: Send + 'static>(
    py: Python,
    squares: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    if squares < MANY_SQUARES {
        return Ok(work());
    }
    py.detach(|| {
        let ((sender, receiver), mut signals) = (channel(), Signals::new());
        let worker = thread::Builder::new().spawn(move || drop(sender.send(work())));
        worker.map_err(|_| raised(Error::OutOfMemory))?;
        loop {
            match receiver.recv_timeout(Signals::BETWEEN_TURNS) {
                Err(RecvTimeoutError::Timeout) => signals.check()?,
                outcome => return outcome.map_err(invalid),
            }
        }
    })
}
