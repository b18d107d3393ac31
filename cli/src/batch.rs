//! `knight batch`.

use std::io::{self, IsTerminal, Write};

use knight_moves_cli::reader::{self, Layout, Note, Options, Row, RowKind, Stop};
use knight_query::BoardChoice;

use crate::advice::{self, advised};
use crate::failure::{Failure, note};
use crate::input::Input;
use crate::printer::Printer;
use crate::progress::Progress;
use crate::{args, settings};

pub fn run(args: &args::Batch, out: &mut impl Write) -> Result<(), Failure> {
    let reads_stdin = Input::is_stdin(args.file.as_deref());
    let is_typed = reads_stdin && io::stdin().is_terminal();
    let options = options(args, is_typed)?;
    let board = options.has_board_per_row.then_some(BoardChoice::EachRow).or(args.common.board);
    let mut engine = settings::batch_engine(&args.common, board, reads_stdin)?;
    if !options.has_board_per_row {
        // A fault in the arguments is told once, and not for every row.
        engine.begin_table(args.from)?;
    }
    let input = Input::open(args.file.as_deref())?;
    let progress = Progress::new(input.size, is_typed);
    let bytes = progress.bar.wrap_read(input.bytes);
    if options.is_bottom_up && options.layout.as_ref().is_some_and(Layout::names_rows) {
        note(advised(Note::RowsCountUp, advice::on_note(&Note::RowsCountUp)));
    }
    let mut printer = Printer::new(
        out,
        progress,
        args.append,
        #[inline(always)]
        |row: Row| engine.row(row.board, row.from.or(args.from).unwrap_or(row.to), row.to),
    );
    let result = reader::read(bytes, &options, &mut printer);
    match (result, printer.finish()?) {
        (Err(Stop::Input(error)), _) => Err(Failure::Unreadable { name: input.name, error }),
        (Err(Stop::Output(error)), _) => Err(error.into()),
        (Err(stop), _) => Err(Failure::Table(stop)),
        (Ok(()), 0) => Ok(()),
        (Ok(()), rows) => Err(Failure::BadRows(rows)),
    }
}

fn options(args: &args::Batch, is_typed: bool) -> Result<Options, Failure> {
    let kind = if args.from.is_some() { RowKind::Goal } else { RowKind::Trip };
    let layout = args.columns.as_deref().map(|list| Layout::from_list(list, kind));
    let layout = layout.transpose().map_err(|error| Failure::Columns(error, kind))?;
    let has_board_per_row = match (args.common.board, layout.as_ref().map(|it| it.board.is_some()))
    {
        (Some(BoardChoice::Fixed(_)), Some(true)) => {
            return Err(Failure::Conflict(
                "--board and --columns both give the board; leave one out",
            ));
        }
        (Some(BoardChoice::EachRow), Some(false)) => {
            let conflict = "--board row needs `board`, or `width` and `height`, in --columns";
            return Err(Failure::Conflict(conflict));
        }
        (Some(BoardChoice::EachRow), _) | (_, Some(true)) => true,
        _ => false,
    };
    Ok(Options {
        kind,
        skip: args.skip,
        layout,
        has_board_per_row,
        has_no_comments: args.no_comments,
        is_bottom_up: args.common.is_maze_bottom_up(),
        is_typed,
        appends: args.append,
    })
}
