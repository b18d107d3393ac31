//! The progress bar of a long `batch`.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A run shorter than this shows no bar.
const DELAY: Duration = Duration::from_millis(500);

pub struct Progress {
    pub bar: ProgressBar,
    pub is_typed: bool,
    appears_at: Option<Instant>,
}

impl Progress {
    /// `bytes` is the input's size, if it has one. Someone typing the rows gets no bar.
    pub fn new(bytes: Option<u64>, is_typed: bool) -> Self {
        let template = match bytes {
            Some(_) => "{wide_bar} {percent}% of {total_bytes}, {eta} left",
            None => "{spinner} {bytes} read",
        };
        let bar = ProgressBar::with_draw_target(bytes, ProgressDrawTarget::hidden())
            .with_style(
                ProgressStyle::with_template(template)
                    .unwrap_or_else(|_| ProgressStyle::default_bar()),
            )
            .with_finish(ProgressFinish::AndClear);
        let is_wanted = io::stderr().is_terminal() && !is_typed;
        Self { bar, is_typed, appears_at: is_wanted.then(|| Instant::now() + DELAY) }
    }

    pub fn show_if_due(&mut self) {
        if self.appears_at.take_if(|due| *due <= Instant::now()).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
}
