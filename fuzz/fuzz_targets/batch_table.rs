//! The reader on a random table: the right trip, or an error, at the line of every record.

#![no_main]

use arbitrary::Unstructured;
use checks::table::Table;
use fuzzing::Reading;
use fuzzing::reader::{Layout, Options, Row};
use knight_moves::text::Written;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let table = Table::draw(&mut Unstructured::new(bytes));
    let layout = table.columns.as_ref().map(|list| Layout::from_list(list, 2).unwrap());
    let options = Options { skip: layout.is_some().into(), layout, ..Options::default() };
    let reading = Reading::of(&table.bytes[..], &options);

    let point = |square: Written| (square.x.into(), square.y.into());
    let trip = |row: Row| [point(row.squares.from.unwrap()), point(row.squares.to)];
    let found: Vec<_> =
        reading.rows.into_iter().map(|(line, row)| (line, row.ok().map(trip))).collect();
    assert!(
        reading.is_complete && found == table.records,
        "{}",
        String::from_utf8_lossy(&table.bytes)
    );
});
