//! The reader on a random table: the right trip, or an error, at the line of every record,
//! and no cell changed by `--append`.

#![no_main]

use arbitrary::Unstructured;
use checks::table::Table;
use fuzzing::Reading;
use knight_moves_cli::reader::{Options, Row};
use knight_query::Written;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let table = Table::draw(&mut Unstructured::new(bytes));
    let columns = table.columns.clone();
    let options =
        Options { skip: columns.is_some().into(), columns, appends: true, ..Options::default() };
    let reading = Reading::of(&table.bytes[..], &options);

    let point = |square: Written| (square.x.into(), square.y.into());
    let trip = |row: Row| [point(row.from.unwrap()), point(row.to)];
    let found: Vec<_> =
        reading.rows.into_iter().map(|(line, row)| (line, row.ok().map(trip))).collect();
    assert!(
        reading.is_complete && found == table.records,
        "{}",
        String::from_utf8_lossy(&table.bytes)
    );
    assert!(table.is_kept_in(&reading.echo), "{}", String::from_utf8_lossy(&reading.echo));
});
