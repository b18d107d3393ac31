//! The reader on any bytes: no panic, no line lost, and the same rows however the bytes arrive.

#![no_main]

use std::io::Read;

use fuzzing::Reading;
use knight_moves_cli::reader::{Options, RowKind};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, file @ ..] = bytes else { return };
    let kind = if choice % 2 == 1 { RowKind::Goal } else { RowKind::Trip };
    let options = Options { kind, ..Options::default() };
    Reading::of(file, &Options { kind: RowKind::Wall, ..Options::default() });
    let whole = Reading::of(file, &options);

    // Appending also turns the short cut off.
    let (front, back) = file.split_at(usize::from(choice / 2).min(file.len()));
    let in_parts = Reading::of(front.chain(back), &Options { appends: true, ..options });
    assert_eq!((&whole.rows, whole.is_complete), (&in_parts.rows, in_parts.is_complete));

    if in_parts.is_complete && !file.contains(&0) && !matches!(file, [0xfe | 0xff, ..]) {
        let content = |text: &[u8]| {
            text.iter().copied().filter(|byte| !b" \t,;\"\n".contains(byte)).collect::<Vec<_>>()
        };
        assert_eq!(content(&in_parts.echo), content(file));
    }
});
