//! `knight batch`.

use std::io::{self, IsTerminal, Write};

use crate::args::{self, BoardChoice};
use crate::failure::{Conflict, Failure, reachable};
use crate::input::{Input, InputError};
use crate::printer::Printer;
use crate::progress::Progress;
use crate::reader::{self, Layout, Options, Row};
use crate::scene::Game;
use knight_moves::text::Written;

pub fn run(args: &args::Batch, out: &mut impl Write) -> Result<(), Failure> {
    let reads_stdin = Input::is_stdin(args.file.as_deref());
    let is_typed = reads_stdin && io::stdin().is_terminal();
    let options = options(args, is_typed)?;
    let mut game = Game::for_batch(&args.common, options.has_board_per_row, reads_stdin)?;
    if !options.has_board_per_row {
        // A fault in the arguments is told once, and not for every row.
        args.from.map(|from| game.start(Some(from))).transpose()?;
        game.scene.avoided().try_for_each(|wall| wall.map(drop))?;
    }
    let is_plain = game.is_plain();
    let input = Input::open(args.file.as_deref()).map_err(Failure::other)?;
    let progress = Progress::new(input.size, is_typed);
    let bytes = progress.bar.wrap_read(input.bytes);
    let mut printer = Printer::new(
        out,
        progress,
        args.append,
        #[inline(always)]
        |row: Row| answer(&mut game, is_plain, args.from, row),
    );
    let result = reader::read(bytes, &options, &mut printer);
    match (result, printer.finish()?) {
        (Err(reader::Stop::Input(error)), _) => {
            Err(Failure::other(InputError::Unreadable(input.name, error)))
        }
        (Err(reader::Stop::Sink(error)), _) => Err(error.into()),
        (Err(reader::Stop::Invalid(message)), _) => Err(Failure::Other(message.into())),
        (Ok(()), 0) => Ok(()),
        (Ok(()), 1) => Err(Failure::Other("1 row has no answer".into())),
        (Ok(()), rows) => Err(Failure::Other(format!("{rows} rows have no answer").into())),
    }
}

fn options(args: &args::Batch, is_typed: bool) -> Result<Options, Failure> {
    let squares = if args.from.is_some() { 1 } else { 2 };
    let layout = args
        .columns
        .as_deref()
        .map(|list| Layout::from_list(list, squares))
        .transpose()
        .map_err(|fault| Failure::Other(fault.into()))?;
    let has_board_per_row = match (args.common.board, layout.as_ref().map(Layout::has_board)) {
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
        has_start: args.from.is_some(),
        skip: args.skip,
        layout,
        has_board_per_row,
        has_no_comments: args.no_comments,
        is_typed,
        appends: args.append,
    })
}

#[inline(always)]
fn answer(
    game: &mut Game,
    is_plain: bool,
    start: Option<Written>,
    row: Row,
) -> Result<Option<u64>, Failure> {
    let setting = &mut game.scene.setting;
    if let Some(board) = row.board {
        setting.set_spec(board);
    }
    let from = setting.place(row.squares.from.or(start).unwrap_or(row.squares.to))?;
    let to = setting.place(row.squares.to)?;
    if is_plain {
        // Both squares are on the board, so the only error left is that there is no route.
        return Ok(setting.spec().board().distance(from, to).ok());
    }
    reachable(game.solver(from, &[to])?.distance(from, to))
}
