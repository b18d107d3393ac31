//! The output of `knight batch`.

use std::io::{self, IsTerminal, Write};

use crate::failure::{Failure, tell};
use crate::progress::Progress;
use crate::reader::{AppendPoint, Row, Sink};

/// Collects the output for one block of input, so that its size is bounded by the block's.
pub struct Printer<W, F> {
    out: W,
    progress: Progress,
    appends: bool,
    /// The distance, `None` if there is no route, or why the row is bad.
    answer: F,
    answers: Vec<u8>,
    messages: Vec<String>,
    bad_rows: u64,
    run: Option<Run>,
}

/// Rows in a row that have one fault. It is told once.
struct Run {
    fault: String,
    /// The first and the last line that repeat it.
    repeats: Option<(u64, u64)>,
}

impl<W: Write, F: FnMut(Row) -> Result<Option<u64>, Failure>> Printer<W, F> {
    pub fn new(out: W, progress: Progress, appends: bool, answer: F) -> Self {
        Self {
            out,
            progress,
            appends,
            answer,
            answers: Vec::new(),
            messages: Vec::new(),
            bad_rows: 0,
            run: None,
        }
    }

    /// The number of bad rows.
    pub fn finish(mut self) -> io::Result<u64> {
        self.end_run();
        self.flush()?;
        Ok(self.bad_rows)
    }

    #[inline(always)]
    fn write(&mut self, cell: &[u8], point: Option<AppendPoint>) {
        if let Some(point) = point {
            return point.write(cell, &mut self.answers);
        }
        self.answers.extend_from_slice(cell);
        self.answers.push(b'\n');
    }

    #[cold]
    fn blame(&mut self, line: u64, fault: String) {
        self.bad_rows += 1;
        // The first may carry advice too.
        let is_same = |run: &&mut Run| {
            run.fault
                .strip_prefix(&fault)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(';'))
        };
        if let Some(run) = self.run.as_mut().filter(is_same).filter(|_| !self.progress.is_typed) {
            run.repeats.get_or_insert((line, line)).1 = line;
            return;
        }
        self.end_run();
        self.messages.push(format!("error: line {line}: {fault}"));
        self.run = Some(Run { fault, repeats: None });
    }

    #[cold]
    fn end_run(&mut self) {
        match self.run.take().and_then(|run| run.repeats) {
            None => {}
            Some((first, last)) if first == last => {
                self.messages.push(format!("error: line {first}: the same"))
            }
            Some((first, last)) => {
                self.messages.push(format!("error: lines {first} to {last}: the same"))
            }
        }
    }
}

impl<W: Write, F: FnMut(Row) -> Result<Option<u64>, Failure>> Sink for Printer<W, F> {
    #[inline(always)]
    fn row(&mut self, line: u64, row: Result<Row, String>, point: Option<AppendPoint>) {
        match row.and_then(|row| (self.answer)(row).map_err(|failure| failure.to_string())) {
            Ok(Some(moves)) => self.write(itoa::Buffer::new().format(moves).as_bytes(), point),
            Ok(None) => self.write(b"unreachable", point),
            Err(fault) => {
                self.write(b"error", point);
                return self.blame(line, fault);
            }
        }
        if self.run.is_some() {
            self.end_run();
        }
    }

    fn header(&mut self, names: &[String], point: Option<AppendPoint>) {
        let Some(point) = point else { return };
        let taken =
            names.iter().filter(|name| name.trim_end_matches(char::is_numeric) == "moves").count();
        let name = if taken == 0 { "moves".into() } else { format!("moves_{}", taken + 1) };
        if taken > 0 {
            self.note(format!(
                "the table has a column `moves` already, so the new one is `{name}`"
            ));
        }
        point.write(name.as_bytes(), &mut self.answers);
    }

    fn harmless(&mut self, text: &[u8]) {
        if self.appends {
            self.answers.extend_from_slice(text);
        }
    }

    fn note(&mut self, message: String) {
        self.messages.push(format!("note: {message}"));
    }

    fn flush(&mut self) -> io::Result<()> {
        self.progress.show_if_due();
        let Self { out, answers, messages, .. } = self;
        let shares_terminal = !messages.is_empty() || io::stdout().is_terminal();
        let mut write = || {
            out.write_all(answers)?;
            answers.clear();
            out.flush()?;
            messages.drain(..).for_each(tell);
            Ok(())
        };
        if shares_terminal { self.progress.bar.suspend(write) } else { write() }
    }
}
