//! Decodes the input, and cuts it into blocks that end where a line ends.

use std::io::{self, ErrorKind, Read};

use super::Line;
use crate::encoding::decoded;

/// Small enough that even a block of nothing but bad rows has few messages.
const LARGEST_READ: usize = 32 * 1024;

pub struct Blocks<'a> {
    input: Box<dyn Read + 'a>,
    longest_line: usize,
    buffer: Vec<u8>,
    /// The part of `buffer` that is read and not yet handed out: the start of a line.
    start: usize,
    end: usize,
    /// A line feed may still follow, and belongs to the same line.
    ended_with_return: bool,
}

impl<'a> Blocks<'a> {
    pub fn new(input: impl Read + 'a, longest_line: usize) -> io::Result<Self> {
        let (buffer, start, end, ended_with_return) = Default::default();
        Ok(Self { input: decoded(input)?, longest_line, buffer, start, end, ended_with_return })
    }

    /// Whether a line feed has completed the last block, and the next block. Only the last block,
    /// or one with a line over the limit, may lack a final line end.
    #[allow(clippy::should_implement_trait)] // It lends its buffer, which `Iterator` cannot.
    pub fn next(&mut self) -> io::Result<Option<(bool, &[u8])>> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        loop {
            self.buffer.try_reserve(LARGEST_READ)?;
            self.buffer.resize(self.end + LARGEST_READ, 0);
            let fresh = &mut self.buffer[self.end..];
            let count = match self.input.read(fresh) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => count?,
            };
            let last_line_end =
                memchr::memrchr2(b'\n', b'\r', &fresh[..count]).map(|at| self.end + at + 1);
            self.end += count;
            let unfinished = Line { number: 0, raw: &self.buffer[..self.end] };
            self.start = match last_line_end {
                Some(at) => at,
                None if self.end == 0 => return Ok(None),
                None if count == 0 || unfinished.text().len() > self.longest_line => self.end,
                None => continue,
            };
            let block = &self.buffer[..self.start];
            let stray_feed = self.ended_with_return && block.starts_with(b"\n");
            self.ended_with_return = block.ends_with(b"\r");
            return Ok(Some((stray_feed, &block[usize::from(stray_feed)..])));
        }
    }
}
