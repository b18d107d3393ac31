//! `knight map`.

use std::io::Write;

use crate::failure::{Failure, reachable};
use crate::frontend::solver::Window;
use crate::picture::{self, Cell, Picture, window};
use crate::scene::Game;
use crate::{args, json};
use knight_moves::text::{RowOrder, Square};

pub fn run(args: &args::Map, out: &mut impl Write) -> Result<(), Failure> {
    let mut game = Game::of(&args.common)?;
    let from = game.start(args.from)?;
    let center = args.center.map_or(Ok(from), |center| game.scene.setting.place(center))?;
    let window = window::around(game.setting().spec(), center, args.window)?;
    let cells = cells(&mut game, from, window)?;
    let cell = |square| cells[window.index(square)];
    let order = args.common.row_order();
    if args.json {
        return Ok(json::write(&as_json(&game, from, window, order, cell), out)?);
    }
    let picture = Picture::new(game.setting(), window, order, cell);
    Ok(picture::write(&picture, &game, from, args.svg, out)?)
}

/// Each is what `distance` would say of that square.
fn cells(game: &mut Game, from: Square, window: Window) -> Result<Vec<Cell>, Failure> {
    let cell = |moves, is_blocked| match reachable(moves)? {
        Some(moves) => Ok(Cell::Moves(moves)),
        None => Ok(if is_blocked { Cell::Blocked } else { Cell::Unreachable }),
    };
    if game.scene.position().is_some() {
        let alone = |to| {
            game.solver(from, &[to]).and_then(|it| cell(it.distance(from, to), it.is_blocked(to)))
        };
        return window.squares().map(alone).collect();
    }
    let solver = game.solver(from, &[])?;
    let blocked: Vec<bool> = window.squares().map(|square| solver.is_blocked(square)).collect();
    let mut field = solver.field(from, window);
    window.squares().zip(blocked).map(|(to, is_blocked)| cell(field(to), is_blocked)).collect()
}

fn as_json(
    game: &Game,
    from: Square,
    window: Window,
    order: RowOrder,
    cell: impl Fn(Square) -> Cell,
) -> json::Map {
    let (setting, xs, ys) =
        (game.setting(), window.low.0..=window.high.0, window::rows(window, order));
    let moves = |square| cell(square).moves();
    let blocked = window.squares().filter(|&square| matches!(cell(square), Cell::Blocked));
    json::Map {
        question: json::Question::new(game, from),
        x: xs.clone().map(|x| setting.counted(x)).collect(),
        y: ys.clone().map(|y| setting.counted(y)).collect(),
        moves: ys.map(|y| xs.clone().map(|x| moves((x, y))).collect()).collect(),
        blocked: blocked.map(|at| json::Place::new(setting, at, setting.is_algebraic())).collect(),
    }
}
