//! What the fuzz targets of the table reader share.

use std::io::Read;

use knight_moves_cli::reader::{self, AppendPoint, Fault, Note, Options, Row, Sink};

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
        reading.is_complete = reader::read(input, options, &mut reading).is_ok();
        reading
    }
}

impl Sink for Reading {
    fn row(&mut self, line: u64, row: Result<Row, Fault>, point: Option<AppendPoint>) {
        self.rows.push((line, row));
        self.header(&[], point);
    }

    fn header(&mut self, _: &[String], point: Option<AppendPoint>) {
        self.echo.extend(point.into_iter().flat_map(|it| [it.0, it.1].concat()));
    }

    fn harmless(&mut self, text: &[u8]) {
        self.echo.extend(text);
    }

    fn note(&mut self, _: Note) {}
}
