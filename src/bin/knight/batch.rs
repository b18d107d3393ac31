//! `knight batch`.

use std::io::{self, IsTerminal, Write};

use crate::args::{self, BoardChoice};
use crate::failure::Failure;
use crate::frontend::text::{Setting, Written};
use crate::input::Input;
use crate::printer::Printer;
use crate::progress::Progress;
use crate::reader::{self, Layout, Options, Row};

pub fn run(args: &args::Batch, out: &mut impl Write) -> Result<(), Failure> {
    let is_typed = Input::is_stdin(args.file.as_deref()) && io::stdin().is_terminal();
    let options = options(args, is_typed)?;
    let mut setting = args.common.setting()?;
    let start = args
        .from
        .filter(|_| !options.has_board_per_row)
        .map(|from| setting.place(from))
        .transpose()?;
    let input = Input::open(args.file.as_deref())?;
    let progress = Progress::new(input.size, is_typed);
    let bytes = progress.bar.wrap_read(input.bytes);
    let mut printer = Printer::new(
        out,
        progress,
        args.append,
        #[inline(always)]
        |row: Row| answer(&mut setting, start, args.from, row),
    );
    let result = reader::read(bytes, &options, &mut printer);
    match (result, printer.finish()?) {
        (Err(reader::Stop::Input(error)), _) => {
            Err(format!("cannot read {}: {error}", input.name).into())
        }
        (Err(reader::Stop::Sink(error)), _) => Err(error.into()),
        (Err(reader::Stop::Invalid(message)), _) => Err(message.into()),
        (Ok(()), 0) => Ok(()),
        (Ok(()), 1) => Err("1 row has no answer".to_string().into()),
        (Ok(()), rows) => Err(format!("{rows} rows have no answer").into()),
    }
}

fn options(args: &args::Batch, is_typed: bool) -> Result<Options, String> {
    let squares = if args.from.is_some() { 1 } else { 2 };
    let layout =
        args.columns.as_deref().map(|list| Layout::from_list(list, squares)).transpose()?;
    let has_board_per_row = match (args.common.board, layout.as_ref().map(Layout::has_board)) {
        (Some(BoardChoice::Fixed(_)), Some(true)) => {
            return Err("--board and --columns both give the board; leave one out".into());
        }
        (Some(BoardChoice::Row), Some(false)) => {
            return Err("--board row needs `board`, or `width` and `height`, in --columns".into());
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
        wants_seams: args.append,
    })
}

#[inline(always)]
fn answer(
    setting: &mut Setting,
    _: Option<(i64, i64)>,
    start: Option<Written>,
    row: Row,
) -> Result<Option<u64>, String> {
    if let Some(board) = row.board {
        setting.set_shape(board);
    }
    let from = setting.place(row.squares.from.or(start).unwrap_or(row.squares.to))?;
    let to = setting.place(row.squares.to)?;
    Ok(setting.shape().board().distance(from, to).ok())
}
