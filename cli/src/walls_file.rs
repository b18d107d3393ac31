//! `--avoid-file`.

use std::io;
use std::mem::discriminant;
use std::path::Path;

use knight_moves_cli::reader::{self, AppendPoint, Fault, Note, Options, Row, RowKind, Sink, Stop};
use knight_query::{Notation, Written};

use crate::advice::{self, advised};
use crate::failure::{Failure, note};
use crate::input::Input;

struct Walls<'a> {
    squares: &'a mut Vec<Written>,
    is_out_of_memory: bool,
    first_fault: Option<(u64, Fault)>,
    /// The first of each kind.
    notes: Vec<Note>,
    names: Names,
}

/// R heads its columns `V1` and `V2`, which are squares too.
#[derive(Clone, Copy, Default)]
enum Names {
    #[default]
    NoWalls,
    /// So far all the walls are names in this line.
    OneLine(u64),
    /// And since that line all are numbers.
    AboveNumbers(u64),
    Ordinary,
}

/// One bad line refuses the file: a missing wall would change the answer.
pub fn read(path: &Path, is_bottom_up: bool, squares: &mut Vec<Written>) -> Result<(), Failure> {
    let Input { name, bytes, .. } = Input::open(Some(path))?;
    let options = Options { kind: RowKind::Wall, is_bottom_up, ..Options::default() };
    let (is_out_of_memory, first_fault, notes, names) = Default::default();
    let mut walls = Walls { squares, is_out_of_memory, first_fault, notes, names };
    let result = reader::read(bytes, &options, &mut walls);
    match (result.and_then(|()| walls.flush().map_err(Stop::Input)), walls.first_fault) {
        (Err(Stop::Input(error) | Stop::Output(error)), _) => {
            return Err(Failure::Unreadable { name, error });
        }
        (_, Some((line, fault))) => return Err(Failure::BadWall { name, line, fault }),
        (Err(stop), None) => return Err(Failure::Walls { name, stop }),
        (Ok(()), None) => {}
    }
    if let Names::AboveNumbers(line) = walls.names {
        note(format_args!("{name}: line {line} is taken for walls; if it is a header, write x,y"));
    }
    for remark in walls.notes {
        // The other flags are those of `batch`.
        let advice = advice::on_note(&remark).filter(|_| matches!(remark, Note::RowsCountUp));
        note(format_args!("{name}: {}", advised(remark, advice)));
    }
    Ok(())
}

impl Sink for Walls<'_> {
    fn row(&mut self, line: u64, row: Result<Row, Fault>, _: Option<AppendPoint>) {
        match row {
            Ok(row) => {
                let kept = self.squares.try_reserve(1).map(|()| self.squares.push(row.to));
                self.is_out_of_memory |= kept.is_err();
                self.names = match (self.names, row.to.notation == Notation::Numbers) {
                    (Names::NoWalls, false) => Names::OneLine(line),
                    (Names::OneLine(first), false) if first == line => self.names,
                    (Names::OneLine(first) | Names::AboveNumbers(first), true) if first < line => {
                        Names::AboveNumbers(first)
                    }
                    _ => Names::Ordinary,
                };
            }
            Err(fault) => _ = self.first_fault.get_or_insert((line, fault)),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.is_out_of_memory { Err(io::ErrorKind::OutOfMemory.into()) } else { Ok(()) }
    }

    fn note(&mut self, note: Note) {
        let is_new = self.notes.iter().all(|told| discriminant(told) != discriminant(&note));
        // An empty record shifts no wall.
        if is_new && !matches!(note, Note::EmptyRecord(_)) {
            self.notes.push(note);
        }
    }
}
