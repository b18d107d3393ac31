//! What the fuzz targets of the table reader share.

use std::io::Read;

use knight_moves_cli::reader::{AppendPoint, Fault, Options, Reader, Row, Sink};

/// Everything that the reader reports.
#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub rows: Vec<(u64, Result<Row, Fault>)>,
    /// The input as `--append` writes it back, with an empty cell for each answer.
    pub echo: Vec<u8>,
    pub is_complete: bool,
}

impl Reading {
    pub fn of(input: impl Read, options: &Options) -> Self {
        let mut reading = Self::default();
        let outcome = Reader::open(input, options, &mut reading).and_then(|reader| {
            reader.read(|reading: &mut Self, line, row, point| reading.add(line, Ok(row), point))
        });
        Self { is_complete: outcome.is_ok(), ..reading }
    }

    fn add(&mut self, line: u64, row: Result<Row, Fault>, point: Option<AppendPoint>) {
        self.rows.push((line, row));
        self.header(&[], point);
    }
}

impl Sink for Reading {
    fn refuse(&mut self, line: u64, fault: Fault, point: Option<AppendPoint>) {
        self.add(line, Err(fault), point);
    }

    fn header(&mut self, _: &[&[u8]], point: Option<AppendPoint>) {
        self.echo.extend(point.into_iter().flat_map(|it| [it.0, it.1].concat()));
    }

    fn harmless(&mut self, text: &[u8]) {
        self.echo.extend(text);
    }
}
