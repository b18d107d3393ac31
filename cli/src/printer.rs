//! The output of `knight batch`.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::mem::{Discriminant, discriminant};

use knight_moves_cli::reader::{AppendPoint, Fault, Note, Row, Sink, simplified};
use knight_query::{Excerpt, Refusal};

use crate::advice::{self, advised};
use crate::failure::{tell, worded};
use crate::progress::Progress;

/// Collects the output for one block of input, so that its size is bounded by the block's.
pub struct Printer<W, F> {
    out: W,
    progress: Progress,
    appends: bool,
    /// The distance, `None` if there is no route, or why the row is bad.
    answer: F,
    answers: Vec<u8>,
    messages: Vec<String>,
    /// Each kind of note is told once.
    told: HashSet<Discriminant<Note>>,
    bad_rows: u64,
    run: Option<Run>,
}

/// Rows in a row that have one fault. It is told once.
struct Run {
    fault: String,
    /// The first and the last line that repeat it.
    repeats: Option<(u64, u64)>,
}

impl<W: Write, F: FnMut(Row) -> Result<Option<u64>, Refusal>> Printer<W, F> {
    pub fn new(out: W, progress: Progress, appends: bool, answer: F) -> Self {
        Self {
            out,
            progress,
            appends,
            answer,
            answers: Vec::new(),
            messages: Vec::new(),
            told: HashSet::new(),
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

impl<W: Write, F: FnMut(Row) -> Result<Option<u64>, Refusal>> Sink for Printer<W, F> {
    #[inline(always)]
    fn row(&mut self, line: u64, row: Result<Row, Fault>, point: Option<AppendPoint>) {
        match row.map(&mut self.answer) {
            Ok(Ok(Some(moves))) => self.write(itoa::Buffer::new().format(moves).as_bytes(), point),
            Ok(Ok(None)) => self.write(b"unreachable", point),
            Ok(Err(refusal)) => return self.blame(line, worded(&refusal), None, point),
            Err(fault) => {
                return self.blame(line, fault.to_string(), advice::on_row(line, &fault), point);
            }
        }
        if self.run.is_some() {
            self.end_run();
        }
    }

    fn header(&mut self, headings: &[String], point: Option<AppendPoint>) {
        if point.is_none() {
            return;
        }
        let taken: HashSet<String> = headings.iter().map(|heading| simplified(heading)).collect();
        let mut name = String::from("moves");
        for number in 2.. {
            if !taken.contains(&simplified(&name)) {
                break;
            }
            name = format!("moves_{number}");
        }
        if let Some(old) = headings.iter().find(|heading| simplified(heading) == "moves") {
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

    fn note(&mut self, note: Note) {
        let is_moot = self.appends && matches!(note, Note::EmptyRecord(_));
        if !is_moot && self.told.insert(discriminant(&note)) {
            self.messages.push(format!("note: {}", advised(&note, advice::on_note(&note))));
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
