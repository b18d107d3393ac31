//! Reads a batch file as people save it, in bounded memory.
//!
//! Bytes are decoded and cut into blocks of whole lines (`blocks`). Plain rows of numbers take a
//! short cut (`plain`). Every other line goes to `table`, which knows about titles, headers and
//! count lines.

mod blocks;
mod cells;
mod header;
pub mod plain;
mod table;

use std::io::{self, Read};

use self::blocks::{Blocks, LONGEST_LINE, split_line};
use self::table::Table;
use crate::text::Squares;

#[derive(Clone, Copy)]
pub struct Options {
    /// The squares in a row: one or two.
    pub squares: usize,
    pub skip: u64,
}

/// Receives the rows in order.
pub trait Sink {
    fn row(&mut self, line: u64, row: Result<Squares, String>);
    /// Called before each wait for input.
    fn flush(&mut self) -> io::Result<()>;
}

#[derive(Debug)]
pub enum Stop {
    Input(io::Error),
    Sink(io::Error),
    Invalid(String),
}

pub fn read(input: impl Read, options: Options, sink: &mut impl Sink) -> Result<(), Stop> {
    let mut blocks = Blocks::new(input).map_err(Stop::Input)?;
    let (mut table, mut line) = (Table::new(options.squares), 0);
    while let Some(mut block) = blocks.next().map_err(Stop::Input)? {
        while !block.is_empty() {
            line += 1;
            if let Some((squares, rest)) = table.plain_form().and_then(|form| form.read(block)) {
                table.count_row();
                sink.row(line, Ok(squares));
                block = rest;
                continue;
            }
            let (text, rest) = split_line(block);
            if text.len() > LONGEST_LINE {
                table.release(sink);
                sink.row(line, Err("the line is longer than 64 KiB".into()));
                return Err(Stop::Invalid(format!("stopped reading at line {line}")));
            }
            if line > options.skip {
                table.take(line, text, sink);
            }
            block = rest;
        }
        sink.flush().map_err(Stop::Sink)?;
    }
    table.finish(sink).map_err(Stop::Invalid)
}
