//! `knight batch`.

use std::io::{self, IsTerminal, Read, Write};

use knight_moves_cli::reader::{Options, Reader, RowKind, Stop};
use knight_query::{BoardChoice, Settings};

use crate::failure::Failure;
use crate::input::Input;
use crate::printer::Printer;
use crate::progress::Progress;
use crate::{args, settings};

pub fn run(args: &args::Batch, out: &mut impl Write) -> Result<(), Failure> {
    let reads_stdin = Input::is_stdin(args.file.as_deref());
    let settings = settings::read(&args.common, reads_stdin)?;
    let options = Options {
        kind: if args.from.is_some() { RowKind::Goal } else { RowKind::Trip },
        skip: args.skip,
        columns: args.columns.clone(),
        piece: settings.piece.clone(),
        upward: settings::upward(&args.common, &settings.terrain),
        board: settings.board,
        has_no_comments: args.no_comments,
        is_typed: reads_stdin && io::stdin().is_terminal(),
        appends: args.append,
    };
    let input = Input::open(args.file.as_deref())?;
    if input.is_also_output {
        return Err(Failure::Conflict("the output goes to the input file; send it to another"));
    }
    let progress = Progress::new(input.size, options.is_typed);
    let bytes = progress.bar.wrap_read(input.bytes);
    let mut printer = Printer::new(out, progress, args.append);
    let result = answer(bytes, args, settings, &options, &mut printer);
    match (result, printer.finish()?) {
        (Err(Failure::Table(Stop::Input(error))), _) => {
            Err(Failure::Unreadable { name: input.name, error })
        }
        (Err(Failure::Table(Stop::Output(error))), _) => Err(error.into()),
        (Ok(()), rows @ 1..) => Err(Failure::BadRows(rows)),
        (result, _) => result,
    }
}

fn answer(
    bytes: impl Read,
    args: &args::Batch,
    mut settings: Settings,
    options: &Options,
    printer: &mut Printer<impl Write>,
) -> Result<(), Failure> {
    let reader = Reader::open(bytes, options, printer)?;
    if reader.has_boards() && args.common.maze.is_none() && args.common.fen.is_none() {
        settings.board.get_or_insert(BoardChoice::EachRow);
    }
    let has_one_board = settings.board != Some(BoardChoice::EachRow);
    let mut engine = settings::checked(&args.common, settings)?;
    if has_one_board {
        // A fault in the arguments is told once, and not for every row.
        engine.begin_table(args.from)?;
    }
    Ok(reader.read(
        #[inline(always)]
        |printer, line, row, point| {
            let from = row.from.or(args.from).unwrap_or(row.to);
            printer.answer(line, engine.row(row.board, from, row.to), point);
        },
    )?)
}
