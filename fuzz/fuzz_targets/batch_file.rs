//! The reader of batch files: no panic, and the same rows however the bytes arrive.

#![no_main]

use std::io::{self, Read};

use fuzzing::reader::{self, Options, Sink};
use fuzzing::text::Squares;

#[derive(Debug, Default, PartialEq)]
struct Rows(Vec<(u64, Result<Squares, String>)>);

impl Sink for Rows {
    fn row(&mut self, line: u64, row: Result<Squares, String>) {
        self.0.push((line, row));
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A byte at a time. Every block is then one line, whose end is too near for the short cut.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Read::take(&mut self.0, 1).read(buffer)
    }
}

fn rows(input: impl Read, squares: usize) -> (Rows, bool) {
    let mut rows = Rows::default();
    let is_complete = reader::read(input, Options { squares, skip: 0 }, &mut rows).is_ok();
    (rows, is_complete)
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for squares in [1, 2] {
        let whole = rows(file, squares);
        assert_eq!(whole, rows(Trickle(file), squares));

        let good =
            |rows: Rows| rows.0.into_iter().filter_map(|(_, row)| row.ok()).collect::<Vec<_>>();
        let found = good(whole.0);
        let line = |row: &Squares| {
            format!("{} {}\n", row.from.map_or(String::new(), |from| from.to_string()), row.to)
        };
        let printed: String = found.iter().map(line).collect();
        assert_eq!(good(rows(printed.as_bytes(), squares).0), found);
    }
});
