//! `--avoid-file`.

use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

use knight_moves_cli::reader::{AppendPoint, Fault, Options, Reader, RowKind, Sink, Stop};
use knight_query::Written;

use crate::failure::Failure;
use crate::input::Input;

#[derive(Default)]
struct Faults {
    first: Option<(u64, Fault)>,
    is_out_of_memory: bool,
}

/// One bad line refuses the file: a missing wall would change the answer.
pub fn read(
    path: &Path,
    upward: Option<RangeInclusive<i64>>,
    squares: &mut Vec<Written>,
) -> Result<(), Failure> {
    let Input { name, bytes, .. } = Input::open(Some(path))?;
    let options = Options { kind: RowKind::Wall, upward, ..Options::default() };
    let mut faults = Faults::default();
    let result = Reader::open(bytes, &options, &mut faults).and_then(|reader| {
        reader.read(|faults: &mut Faults, _, row, _| {
            faults.is_out_of_memory |=
                squares.try_reserve(1).map(|()| squares.push(row.to)).is_err();
        })
    });
    match (result.and_then(|()| Ok(faults.flush()?)), faults.first) {
        (Err(Stop::Input(error) | Stop::Output(error)), _) => {
            Err(Failure::Unreadable { name, error })
        }
        (_, Some((line, fault))) => Err(Failure::BadWall { name, line, fault }),
        (result, None) => result.map_err(|stop| Failure::Walls { name, stop }),
    }
}

impl Sink for Faults {
    fn refuse(&mut self, line: u64, fault: Fault, _: Option<AppendPoint>) {
        self.first.get_or_insert((line, fault));
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.is_out_of_memory { Err(io::ErrorKind::OutOfMemory.into()) } else { Ok(()) }
    }
}
