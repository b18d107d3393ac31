//! The input as lines, whichever way they end, with a view of those ahead.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::rc::Rc;

use super::shapes::has_odd_quotes;
use super::shortcut::Shortcut;
use super::{Fault, LONGEST, Sink, Stop, Take};

/// A line, or the several lines of one record, with its line end.
#[derive(Clone)]
pub struct Line {
    pub number: u64,
    pub last: u64,
    pub raw: Rc<Vec<u8>>,
}

pub struct Lines<'a, S> {
    input: BufReader<Box<dyn Read + 'a>>,
    pub sink: &'a mut S,
    longest: usize,
    /// The number of the first line that is still needed. Those read from there on are `held`.
    pub first: u64,
    held: VecDeque<Line>,
    /// A line feed may still arrive, and then starts the next line.
    is_after_return: bool,
    /// Why the lines have ended early.
    pub failure: Option<Stop>,
}

impl Line {
    pub fn text(&self) -> &[u8] {
        parts(&self.raw)[1]
    }
}

impl<'a, S: Sink> Lines<'a, S> {
    pub fn new(input: impl Read + 'a, sink: &'a mut S, longest: usize) -> Self {
        // Even a block of nothing but bad rows then has few messages.
        let input = BufReader::with_capacity(32 * 1024, Box::new(input) as _);
        let (held, is_after_return, failure) = Default::default();
        Self { input, sink, longest, first: 1, held, is_after_return, failure }
    }

    pub fn get(&mut self, number: u64) -> Option<Line> {
        let place = (number - self.first) as usize;
        if place == self.held.len() && self.failure.is_none() {
            self.failure = self.read(number).err();
        }
        self.held.get(place).cloned()
    }

    pub fn release(&mut self, line: &Line) {
        self.held.drain(..=(line.last - self.first) as usize);
        self.first = line.last + 1;
    }

    fn read(&mut self, number: u64) -> Result<(), Stop> {
        let mut raw = Vec::new();
        loop {
            if self.input.buffer().is_empty() {
                self.sink.flush().map_err(Stop::Output)?;
            }
            let bytes = self.input.fill_buf()?;
            let late = usize::from(self.is_after_return && bytes.starts_with(b"\n"));
            let past = |at: usize| at + 1 + usize::from(bytes[at..].starts_with(b"\r\n"));
            let end = memchr::memchr2(b'\n', b'\r', &bytes[late..]).map(|at| past(late + at));
            let count = end.unwrap_or(bytes.len());
            raw.try_reserve(count).map_err(|error| Stop::Input(error.into()))?;
            raw.extend_from_slice(&bytes[..count]);
            self.consume(count);
            if parts(&raw)[1].len() > self.longest {
                self.sink.refuse(number, Fault::LongLine, None);
                return Err(Stop::Overlong(number));
            } else if end.is_some() || count == 0 {
                let line =
                    (!raw.is_empty()).then(|| Line { number, last: number, raw: raw.into() });
                self.held.extend(line);
                return Ok(());
            }
        }
    }

    fn consume(&mut self, count: usize) {
        self.input.buffer()[..count].last().inspect(|&&it| self.is_after_return = it == b'\r');
        self.input.consume(count);
    }

    /// Extends a line whose quote is open to the line that closes it, or to just past the limit.
    pub fn closing(&mut self, line: &Line) -> Option<Line> {
        let mut whole = line.clone();
        loop {
            let next = self.get(whole.last + 1)?;
            whole.last = next.last;
            Rc::make_mut(&mut whole.raw).extend_from_slice(&next.raw);
            if has_odd_quotes(&next.raw) || whole.text().len() > LONGEST {
                return Some(whole);
            }
        }
    }

    /// Hands over the rows at hand, until one needs more than the short cut. Returns their number.
    #[inline(never)]
    pub fn take(&mut self, shortcut: Shortcut, take: &mut impl Take<S>) -> u64 {
        let all = if self.held.is_empty() { self.input.buffer() } else { &[] };
        let (mut rest, mut count) = (all, 0);
        while let Some((row, after)) = shortcut.read(rest) {
            take(self.sink, self.first + count, row, None);
            (rest, count) = (after, count + 1);
        }
        self.consume(all.len() - rest.len());
        self.first += count;
        count
    }
}

/// What stands before a line's text, the text, and what stands after it.
pub fn parts(raw: &[u8]) -> [&[u8]; 3] {
    // Joined files bring their byte order marks along, and DOS ends a file with Ctrl-Z.
    let (starts, ends) = (["\n", "\u{feff}"].map(str::as_bytes), [b"\n", b"\r", b"\x1a"]);
    let marked = starts.iter().fold(raw, |it, &start| it.strip_prefix(start).unwrap_or(it));
    let text = ends.iter().fold(marked, |it, &end| it.strip_suffix(end).unwrap_or(it));
    [&raw[..raw.len() - marked.len()], text, &marked[text.len()..]]
}
