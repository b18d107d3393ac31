//! `--avoid-file`.

use std::mem::discriminant;
use std::path::Path;

use knight_moves::text::Written;

use crate::advice::{self, advised};
use crate::failure::note;
use crate::input::{Input, InputError};
use crate::reader::{self, AppendPoint, Fault, Note, Options, Row, RowKind, Sink, Stop};

#[derive(Default)]
struct Walls {
    squares: Vec<Written>,
    first_fault: Option<(u64, Fault)>,
    /// The first of each kind.
    notes: Vec<Note>,
}

/// One bad line refuses the file: a missing wall would change the answer.
pub fn read(path: &Path, is_bottom_up: bool) -> Result<Vec<Written>, InputError> {
    let Input { name, bytes, .. } = Input::open(Some(path))?;
    let options = Options { kind: RowKind::Wall, is_bottom_up, ..Options::default() };
    let mut walls = Walls::default();
    match (reader::read(bytes, &options, &mut walls), walls.first_fault) {
        (Err(Stop::Input(error)), _) => return Err(InputError::Unreadable { name, error }),
        (_, Some((line, fault))) => return Err(InputError::BadLine { name, line, fault }),
        (Err(stop), None) => return Err(InputError::Table { name, stop }),
        (Ok(()), None) => {}
    }
    for remark in walls.notes {
        // The other flags are those of `batch`.
        let advice = advice::on_note(remark).filter(|_| matches!(remark, Note::RowsCountUp));
        note(format_args!("{name}: {}", advised(remark, advice)));
    }
    Ok(walls.squares)
}

impl Sink for Walls {
    fn row(&mut self, line: u64, row: Result<Row, Fault>, _: Option<AppendPoint>) {
        match row {
            Ok(row) => self.squares.push(row.to),
            Err(fault) => _ = self.first_fault.get_or_insert((line, fault)),
        }
    }

    fn note(&mut self, note: Note) {
        let is_new = self.notes.iter().all(|told| discriminant(told) != discriminant(&note));
        // An empty record shifts no wall.
        if is_new && !matches!(note, Note::EmptyRecord(_)) {
            self.notes.push(note);
        }
    }
}
