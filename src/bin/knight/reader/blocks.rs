//! Decodes the input, and cuts it into blocks that end where a line ends.

use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub const LONGEST_RECORD: usize = 64 * 1024;

/// Small enough that even a block of nothing but bad rows has few messages.
const LARGEST_READ: usize = 32 * 1024;

/// Reads start small and grow, so that a small file costs little.
const FIRST_READ: usize = 512;

/// Stays at its end. A terminal does not: each Ctrl-D ends only one read.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.0.take_if(|_| count == 0 && !buffer.is_empty());
        Ok(count)
    }
}

/// The input as UTF-8, if it is UTF-16; otherwise as it is.
pub fn decoded<'a>(input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let (mut input, mut head) = (Fused(Some(input)), Vec::new());
    input.by_ref().take(2).read_to_end(&mut head)?;
    // Without a byte order mark, a zero byte gives it away.
    let encoding = match head[..] {
        [0xff, 0xfe] | [1..=127, 0] => UTF_16LE,
        [0xfe, 0xff] | [0, 1..=127] => UTF_16BE,
        _ => return Ok(Box::new(Cursor::new(head).chain(input))),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(decoder.encoding(Some(encoding)).build(Cursor::new(head).chain(input))))
}

pub struct Blocks<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    read_size: usize,
    /// The part of `buffer` that is read and not yet handed out: the start of a line.
    start: usize,
    end: usize,
    /// A line feed may still follow, and belongs to the same line.
    ended_with_return: bool,
}

impl<'a> Blocks<'a> {
    pub fn new(input: impl Read + 'a) -> io::Result<Self> {
        let input = decoded(input)?;
        Ok(Self {
            input,
            buffer: Vec::new(),
            read_size: FIRST_READ,
            start: 0,
            end: 0,
            ended_with_return: false,
        })
    }

    /// Whether a line feed has completed the last block, and the next block. Only the last block,
    /// or one with a line over the limit, may lack a final line end.
    #[allow(clippy::should_implement_trait)] // It lends its buffer, which `Iterator` cannot.
    pub fn next(&mut self) -> io::Result<Option<(bool, &[u8])>> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        loop {
            self.buffer.resize(self.buffer.len().max(self.end + self.read_size), 0);
            let fresh = &mut self.buffer[self.end..self.end + self.read_size];
            let count = match self.input.read(fresh) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => count?,
            };
            let last_line_end =
                memchr::memrchr2(b'\n', b'\r', &fresh[..count]).map(|at| self.end + at + 1);
            self.end += count;
            self.read_size = (2 * count).clamp(self.read_size, LARGEST_READ);
            self.start = match last_line_end {
                Some(at) => at,
                None if self.end == 0 => return Ok(None),
                None if count == 0 || self.is_overlong() => self.end,
                None => continue,
            };
            let block = &self.buffer[..self.start];
            let stray_feed = self.ended_with_return && block.starts_with(b"\n");
            self.ended_with_return = block.ends_with(b"\r");
            return Ok(Some((stray_feed, &block[usize::from(stray_feed)..])));
        }
    }

    fn is_overlong(&self) -> bool {
        super::Line { number: 0, raw: &self.buffer[..self.end] }.text().len() > LONGEST_RECORD
    }
}

/// The first line with its LF, CRLF or CR, and what follows.
pub fn split_line(block: &[u8]) -> (&[u8], &[u8]) {
    let end = memchr::memchr2(b'\n', b'\r', block);
    block.split_at(
        end.map_or(block.len(), |at| at + 1 + usize::from(block[at..].starts_with(b"\r\n"))),
    )
}
