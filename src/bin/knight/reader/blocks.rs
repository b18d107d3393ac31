//! Decodes the input, and cuts it into blocks that end where a line ends.

use std::io::{self, Chain, Cursor, ErrorKind, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub const LONGEST_LINE: usize = 64 * 1024;

/// Small enough that even a block of nothing but bad rows has few messages.
const READ_SIZE: usize = 32 * 1024;

type Decoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

pub struct Blocks<R> {
    input: Decoded<R>,
    buffer: Vec<u8>,
    /// The part of `buffer` that is read and not yet handed out: the start of a line.
    start: usize,
    end: usize,
    /// A line feed may still follow, and belongs to the same line.
    ended_with_return: bool,
}

impl<R: Read> Blocks<R> {
    pub fn new(mut input: R) -> io::Result<Self> {
        let mut head = Vec::new();
        input.by_ref().take(2).read_to_end(&mut head)?;
        // The decoder finds a byte order mark by itself. Without one, a zero byte gives it away.
        let encoding = match head[..] {
            [1..=127, 0] => Some(UTF_16LE),
            [0, 1..=127] => Some(UTF_16BE),
            _ => None,
        };
        let input = DecodeReaderBytesBuilder::new()
            .encoding(encoding)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(head).chain(input));
        Ok(Self {
            input,
            buffer: vec![0; LONGEST_LINE + READ_SIZE],
            start: 0,
            end: 0,
            ended_with_return: false,
        })
    }

    /// Only the last block, or one with a line over the limit, may lack a final line end.
    pub fn next(&mut self) -> io::Result<Option<&[u8]>> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        loop {
            let fresh = &mut self.buffer[self.end..self.end + READ_SIZE];
            let count = match self.input.read(fresh) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => count?,
            };
            let last_line_end =
                memchr::memrchr2(b'\n', b'\r', &fresh[..count]).map(|at| self.end + at + 1);
            self.end += count;
            self.start = match last_line_end {
                Some(at) => at,
                None if self.end == 0 => return Ok(None),
                None if count == 0 || self.end > LONGEST_LINE => self.end,
                None => continue,
            };
            let block = &self.buffer[..self.start];
            let first = usize::from(self.ended_with_return && block.starts_with(b"\n"));
            self.ended_with_return = block.ends_with(b"\r");
            return Ok(Some(&block[first..]));
        }
    }
}

/// The first line without its LF, CRLF or CR, and what follows.
pub fn split_line(block: &[u8]) -> (&[u8], &[u8]) {
    let (line, rest) = block.split_at(memchr::memchr2(b'\n', b'\r', block).unwrap_or(block.len()));
    (line, rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or(rest))
}
