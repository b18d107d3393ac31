//! The output of `knight batch`.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};

use knight_moves_cli::reader::{AppendPoint, Fault, Sink};
use knight_query::{Excerpt, Refusal, simplified};

use crate::advice::{self, advised};
use crate::failure::{tell, worded};
use crate::progress::Progress;

/// Collects the output for one block of input, so that its size is bounded by the block's.
pub struct Printer<W> {
    out: W,
    progress: Progress,
    appends: bool,
    answers: Vec<u8>,
    messages: Vec<String>,
    /// Neither a header nor a row has come yet.
    is_at_top: bool,
    has_told_gap: bool,
    bad_rows: u64,
    run: Option<Run>,
}

/// Rows in a row that have one fault. It is told once.
struct Run {
    fault: String,
    /// The first and the last line that repeat it.
    repeats: Option<(u64, u64)>,
}

impl<W: Write> Printer<W> {
    pub fn new(out: W, progress: Progress, appends: bool) -> Self {
        let (answers, messages, has_told_gap, bad_rows, run) = Default::default();
        let is_at_top = !progress.is_typed;
        Self { out, progress, appends, answers, messages, is_at_top, has_told_gap, bad_rows, run }
    }

    /// `Ok(None)` is a trip with no route.
    #[inline(always)]
    pub fn answer(
        &mut self,
        line: u64,
        moves: Result<Option<u64>, Refusal>,
        point: Option<AppendPoint>,
    ) {
        self.is_at_top = false;
        match moves {
            Ok(Some(moves)) => self.write(itoa::Buffer::new().format(moves).as_bytes(), point),
            Ok(None) => self.write(b"unreachable", point),
            Err(refusal) => return self.blame(line, worded(&refusal), None, point),
        }
        if self.run.is_some() {
            self.end_run();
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
        if let Some(AppendPoint(before, after)) = point {
            return [&before, cell, &after]
                .iter()
                .for_each(|it| self.answers.extend_from_slice(it));
        }
        self.answers.extend_from_slice(cell);
        self.answers.push(b'\n');
    }

    #[cold]
    fn blame(
        &mut self,
        line: u64,
        fault: String,
        advice: Option<String>,
        point: Option<AppendPoint>,
    ) {
        self.write(b"error", point);
        self.bad_rows += 1;
        let is_same = |run: &&mut Run| run.fault == fault && advice.is_none();
        if let Some(run) = self.run.as_mut().filter(is_same).filter(|_| !self.progress.is_typed) {
            run.repeats.get_or_insert((line, line)).1 = line;
            return;
        }
        self.end_run();
        self.messages.push(format!("error: line {line}: {}", advised(&fault, advice)));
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

impl<W: Write> Sink for Printer<W> {
    fn refuse(&mut self, line: u64, fault: Fault, point: Option<AppendPoint>) {
        let advice = advice::on_row(line, &fault, std::mem::take(&mut self.is_at_top));
        self.blame(line, fault.to_string(), advice, point);
    }

    fn header(&mut self, headings: &[&[u8]], point: Option<AppendPoint>) {
        self.is_at_top = false;
        if point.is_none() {
            return;
        }
        let simple = |heading| simplified(&String::from_utf8_lossy(heading));
        let taken: HashSet<String> = headings.iter().copied().map(simple).collect();
        let mut name = String::from("moves");
        for number in 2.. {
            if !taken.contains(&simplified(&name)) {
                break;
            }
            name = format!("moves_{number}");
        }
        if let Some(old) = headings.iter().find(|heading| simple(heading) == "moves") {
            let old = Excerpt::of(old);
            self.messages.push(format!(
                "note: the table has a column {old} already, so the new one is `{name}`"
            ));
        }
        self.write(name.as_bytes(), point);
    }

    fn harmless(&mut self, text: &[u8]) {
        if self.appends {
            self.answers.extend_from_slice(text);
        }
    }

    fn gap(&mut self, line: u64) {
        if !self.appends && !std::mem::replace(&mut self.has_told_gap, true) {
            self.messages.push(format!(
                "note: line {line} and any like it are empty and get no answer, so later answers \
                 move up; --append keeps each answer beside its row"
            ));
        }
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
