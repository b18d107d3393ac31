//! `knight map`.

use std::collections::HashMap;
use std::io::Write;

use knight_moves::Error;
use knight_moves::solver::{Field, Solver, Window};
use knight_query::{Game, GameError, RowOrder, Setting, Square};

use crate::failure::{Failure, note};
use crate::picture::{self, Cell, Picture, window};
use crate::{args, json, setup};

/// What `distance` would say of each square.
enum Cells<'a> {
    Field(Box<Field>, &'a Solver),
    /// In a position each square is a trip with walls of its own.
    Listed(HashMap<Square, Cell>),
}

pub fn run(args: &args::Map, out: &mut impl Write) -> Result<(), Failure> {
    let mut game = setup::game(&args.common)?;
    let from = game.scene.start(args.from)?;
    let center = args.center.map(|center| game.scene.setting.place(center)).transpose()?;
    let (setting, order) = (game.scene.setting.clone(), args.common.row_order());
    let around = window::around(setting.spec(), center.unwrap_or(from), args.window);
    let window = match Window::of(&setting.spec().board()) {
        Some(whole) if args.csv && center.is_none() && args.window.is_none() => whole,
        _ if args.csv => around,
        _ => args.window.map_or(Ok(()), window::check_size).map(|()| around)?,
    };
    let question = json::Question::new(&game, from);
    let cells = Cells::of(&mut game, from, window)?;
    if args.csv {
        return write_csv(&cells, window, order, out);
    }
    let picture = Picture::new(&setting, window, order, |square| cells.get(square))?;
    match args.json {
        true => Ok(json::write(&as_json(question, &setting, &picture), out)?),
        false => Ok(picture::write(&picture, &game, from, args.svg, out)?),
    }
}

impl<'a> Cells<'a> {
    fn of(game: &'a mut Game, from: Square, window: Window) -> Result<Self, GameError> {
        if game.scene.position().is_none() {
            let solver = game.solver(from, &[])?;
            return Ok(Self::Field(solver.field(&[from], window)?.into(), solver));
        }
        let (mut cells, mut neighbours) = (HashMap::new(), Vec::new());
        for to in game.scene.setting.spec().board().squares() {
            let solver = game.solver(from, &[to])?;
            let cell = cell(solver.distance(from, to), || solver.is_blocked(to))?;
            neighbours.extend((cell.moves() == Some(1)).then_some(to));
            cells.insert(to, cell);
        }
        game.cautions(from, &neighbours, &neighbours)?.into_iter().for_each(note);
        Ok(Self::Listed(cells))
    }

    #[inline]
    fn get(&self, square: Square) -> Result<Cell, Error> {
        match self {
            Self::Field(field, solver) => {
                cell(field.distance(square), || solver.is_blocked(square))
            }
            Self::Listed(cells) => cells.get(&square).copied().ok_or(Error::OffBoard),
        }
    }
}

fn cell(moves: Result<u64, Error>, is_blocked: impl Fn() -> bool) -> Result<Cell, Error> {
    match moves {
        Err(Error::Unreachable) => Ok(if is_blocked() { Cell::Blocked } else { Cell::Unreachable }),
        moves => moves.map(Cell::Moves),
    }
}

fn write_csv(
    cells: &Cells,
    window: Window,
    order: RowOrder,
    out: &mut impl Write,
) -> Result<(), Failure> {
    // Alone on its line, an empty cell would be skipped as a blank line.
    let empty = if window.low.0 == window.high.0 { "\"\"" } else { "" };
    let mut digits = itoa::Buffer::new();
    for y in window::rows(window, order) {
        for x in window.low.0..=window.high.0 {
            let text = cells.get((x, y))?.moves().map_or(empty, |moves| digits.format(moves));
            out.write_all(text.as_bytes())?;
            out.write_all(if x == window.high.0 { b"\n" } else { b"," })?;
        }
    }
    Ok(())
}

fn as_json(question: json::Question, setting: &Setting, picture: &Picture) -> json::Map {
    let Picture { window, order, rows, .. } = picture;
    let blocked = window.squares().filter(|&at| matches!(picture.cell(at).0, Cell::Blocked));
    json::Map {
        question,
        x: (window.low.0..=window.high.0).map(|x| setting.counted(x)).collect(),
        y: window::rows(*window, *order).map(|y| setting.counted(y)).collect(),
        moves: rows.iter().map(|row| row.cells.iter().map(|it| it.0.moves()).collect()).collect(),
        blocked: blocked.map(|at| json::Place::new(setting, at, setting.is_algebraic())).collect(),
    }
}
