//! The input as lines, whichever way they end, with a view of those ahead.

use std::io::{BufRead, BufReader, Read};

use memchr::{memchr_iter, memchr2};

use super::shortcut::Shortcut;
use super::{Fault, Row, Sink, Stop};

/// The most bytes in a record, but for a line of walls.
pub const LONGEST: usize = 64 * 1024;

/// Where a line, or the several lines of one record, lie in the buffer.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub number: u64,
    pub last: u64,
    start: u64,
    pub end: u64,
}

pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    longest: usize,
    /// The bytes of the input from `offset` on.
    buffer: Vec<u8>,
    offset: u64,
    /// No line up to this one is needed again.
    pub done: Span,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a, longest: usize) -> Self {
        // Even a block of nothing but bad rows then has few messages.
        let input = BufReader::with_capacity(32 * 1024, Box::new(input) as _);
        Self { input, longest, buffer: Vec::new(), offset: 0, done: Span::default() }
    }

    fn rest(&self, start: u64) -> &[u8] {
        &self.buffer[(start - self.offset) as usize..]
    }

    pub fn raw(&self, span: Span) -> &[u8] {
        &self.rest(span.start)[..(span.end - span.start) as usize]
    }

    pub fn text(&self, span: Span) -> &[u8] {
        parts(self.raw(span))[1]
    }

    pub fn after(&mut self, before: Span, sink: &mut impl Sink) -> Result<Option<Span>, Stop> {
        let (number, start) = (before.last + 1, before.end);
        let mut span = Span { number, last: number, start, end: start };
        loop {
            let rest = self.rest(span.end);
            // The line feed of a CRLF may arrive late, and then starts this line.
            let is_late =
                span.end == start && start > 0 && self.rest(start - 1).starts_with(b"\r\n");
            let found =
                memchr2(b'\n', b'\r', &rest[is_late.into()..]).map(|at| at + usize::from(is_late));
            let past = |at: usize| at + 1 + usize::from(rest[at..].starts_with(b"\r\n"));
            span.end += found.map_or(rest.len(), past) as u64;
            if self.text(span).len() > self.longest {
                sink.refuse(number, Fault::LongLine, None);
                return Err(Stop::Overlong(number));
            } else if found.is_some() || !self.fill(sink)? {
                return Ok((span.end > start).then_some(span));
            }
        }
    }

    /// False at the end of the input.
    fn fill(&mut self, sink: &mut impl Sink) -> Result<bool, Stop> {
        sink.flush().map_err(Stop::Output)?;
        let kept = self.done.end.saturating_sub(1);
        self.buffer.drain(..(kept - self.offset) as usize);
        self.offset = kept;
        let count = self.input.fill_buf()?.len();
        self.buffer.try_reserve(count).map_err(|error| Stop::Input(error.into()))?;
        self.buffer.extend_from_slice(self.input.buffer());
        self.input.consume(count);
        Ok(count > 0)
    }

    /// Extends a line whose quote is open to the line that closes it, or to just past the limit.
    pub fn closing(&mut self, mut span: Span, sink: &mut impl Sink) -> Result<Option<Span>, Stop> {
        while let Some(next) = self.after(span, sink)? {
            (span.last, span.end) = (next.last, next.end);
            if has_odd_quotes(self.raw(next)) || self.text(span).len() > LONGEST {
                return Ok(Some(span));
            }
        }
        Ok(None)
    }

    /// Hands over the rows at hand, until one needs more than the short cut. Returns their number.
    #[inline(always)]
    pub fn take_while(&mut self, shortcut: Shortcut, mut take: impl FnMut(u64, Row)) -> u64 {
        let (mut rest, mut count) = (self.rest(self.done.end), 0);
        while let Some((row, after)) = shortcut.read(rest) {
            (rest, count) = (after, count + 1);
            take(self.done.last + count, row);
        }
        self.done.end = self.offset + (self.buffer.len() - rest.len()) as u64;
        self.done.last += count;
        count
    }
}

/// What stands before a line's text, the text, and what stands after it.
pub fn parts(raw: &[u8]) -> [&[u8]; 3] {
    // Joined files bring their byte order marks along, and DOS ends a file with Ctrl-Z.
    let marked = ["\n", "\u{feff}"]
        .iter()
        .fold(raw, |it, mark| it.strip_prefix(mark.as_bytes()).unwrap_or(it));
    let text =
        [b"\n", b"\r", b"\x1a"].iter().fold(marked, |it, end| it.strip_suffix(*end).unwrap_or(it));
    [&raw[..raw.len() - marked.len()], text, &marked[text.len()..]]
}

pub fn has_odd_quotes(text: &[u8]) -> bool {
    memchr_iter(b'"', text).count() % 2 == 1
}
