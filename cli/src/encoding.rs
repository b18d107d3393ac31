//! The bytes of any input file as UTF-8.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// UTF-16 with a byte order mark is decoded, and loses the mark. All else stays as it is.
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input)
}
