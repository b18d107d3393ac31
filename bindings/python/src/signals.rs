//! Ctrl-C during long work.

use std::cell::Cell;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use knight_query::Refusal;
use pyo3::prelude::*;

use crate::errors::{invalid, refused};

/// Another thread may keep the GIL for 5 ms, so asking much more often would slow the work.
const BETWEEN_TURNS: Duration = Duration::from_millis(50);

thread_local! {
    static LAST_TURN: Cell<Instant> = Cell::new(Instant::now());
}

/// Lets signal handlers run during work that has released the GIL, and tells whether one has raised
/// an exception. That stays pending, for `refused` to fetch.
pub fn have_raised() -> bool {
    if LAST_TURN.get().elapsed() < BETWEEN_TURNS {
        return false;
    }
    LAST_TURN.set(Instant::now());
    Python::attach(|py| {
        PyErr::occurred(py) || py.check_signals().map_err(|error| error.restore(py)).is_err()
    })
}

/// Fewer are read or set in a moment.
const MANY_SQUARES: usize = 1 << 22;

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
        let (sender, receiver) = channel();
        let worker = thread::Builder::new().spawn(move || drop(sender.send(work())));
        worker.map_err(|_| refused(Refusal::OutOfMemory))?;
        loop {
            match receiver.recv_timeout(BETWEEN_TURNS) {
                Err(RecvTimeoutError::Timeout) if have_raised() => {
                    return Err(refused(Refusal::Interrupted));
                }
                Err(RecvTimeoutError::Timeout) => {}
                outcome => return outcome.map_err(invalid),
            }
        }
    })
}
