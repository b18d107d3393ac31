//! The bytes of any input file as UTF-8.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Stays at its end. A terminal does not: each Ctrl-D ends only one read.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.0.take_if(|_| count == 0 && !buffer.is_empty());
        Ok(count)
    }
}

/// The input as UTF-8, if it is UTF-16; otherwise as it is. A byte order mark stays one.
pub fn decoded<'a>(input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let (mut input, mut head) = (Fused(Some(input)), Vec::new());
    input.by_ref().take(2).read_to_end(&mut head)?;
    // Without a byte order mark, a zero byte gives it away.
    let encoding = match head[..] {
        [0xff, 0xfe] | [1..=127, 0] => UTF_16LE,
        [0xfe, 0xff] | [0, 1..=127] => UTF_16BE,
        _ => return Ok(Box::new(Cursor::new(head).chain(input))),
    };
    let mark = if head.contains(&0) { &[] } else { "\u{feff}".as_bytes() };
    let bytes = Cursor::new(head).chain(input);
    Ok(Box::new(mark.chain(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes))))
}
