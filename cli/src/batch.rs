//! `knight batch`.

use std::io::{self, IsTerminal, Write};

use knight_moves_cli::reader::{self, Layout, Note, Options, Row, RowKind, Stop};
use knight_query::{Caution, Game, PlaceError, Setting, Square, Written};

use crate::advice::{self, advised};
use crate::args::{self, BoardChoice};
use crate::failure::{Conflict, Failure, note, reachable};
use crate::input::{Input, InputError};
use crate::printer::Printer;
use crate::progress::Progress;
use crate::setup;

pub fn run(args: &args::Batch, out: &mut impl Write) -> Result<(), Failure> {
    let reads_stdin = Input::is_stdin(args.file.as_deref());
    let is_typed = reads_stdin && io::stdin().is_terminal();
    let options = options(args, is_typed)?;
    let mut game = setup::batch_game(&args.common, options.has_board_per_row, reads_stdin)?;
    if !options.has_board_per_row {
        // A fault in the arguments is told once, and not for every row.
        args.from.map(|from| game.scene.start(Some(from))).transpose()?;
        game.scene.avoided().try_for_each(|wall| wall.map(drop))?;
    }
    let (is_plain, mut cautions) = (game.is_plain(), Vec::new());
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
        |row: Row| {
            let (from, to) = place(&mut game.scene.setting, args.from, row)?;
            match is_plain {
                // Both squares are on the board, so the only error left is that there is no route.
                true => Ok(game.scene.setting.spec().board().distance(from, to).ok()),
                false => solve(&mut game, from, to, &mut cautions),
            }
        },
    );
    let result = reader::read(bytes, &options, &mut printer);
    match (result, printer.finish()?) {
        (Err(Stop::Input(error)), _) => {
            Err(InputError::Unreadable { name: input.name, error }.into())
        }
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
            return Err(Conflict::BoardAndColumns.into());
        }
        (Some(BoardChoice::Row), Some(false)) => {
            return Err(Conflict::RowBoardWithoutColumns.into());
        }
        (Some(BoardChoice::Row), _) | (_, Some(true)) => true,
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

#[inline(always)]
fn place(
    setting: &mut Setting,
    start: Option<Written>,
    row: Row,
) -> Result<(Square, Square), PlaceError> {
    if let Some(board) = row.board {
        setting.set_spec(board);
    }
    Ok((setting.place(row.from.or(start).unwrap_or(row.to))?, setting.place(row.to)?))
}

/// Each caution is `told` once, however many rows it concerns.
fn solve(
    game: &mut Game,
    from: Square,
    to: Square,
    told: &mut Vec<Caution>,
) -> Result<Option<u64>, Failure> {
    for caution in game.cautions(from, &[to], &[to])? {
        if !told.contains(&caution) {
            note(&caution);
            told.push(caution);
        }
    }
    reachable(game.solver(from, &[to])?.distance(from, to))
}
