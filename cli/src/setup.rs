//! From the settings that every question takes to the game that answers it.

use knight_moves::Leaper;
use knight_query::{Game, Scene, SceneError, Terrain};

use crate::args::{BoardChoice, Common};
use crate::failure::{Conflict, Failure};
use crate::input::{self, Input};
use crate::walls_file;

pub fn game(args: &Common) -> Result<Game, Failure> {
    if let Some(BoardChoice::Row) = args.board {
        return Err(Conflict::RowBoardOutsideBatch.into());
    }
    batch_game(args, false, false)
}

pub fn batch_game(
    args: &Common,
    has_board_per_row: bool,
    reads_stdin: bool,
) -> Result<Game, Failure> {
    let files = args.maze.iter().chain(&args.avoid_file);
    if files.filter(|path| Input::is_stdin(Some(path))).count() + usize::from(reads_stdin) > 1 {
        return Err(Conflict::StdinTwice.into());
    }
    let (terrain, flag) = terrain(args)?;
    if has_board_per_row && terrain.board().is_some() {
        return Err(Conflict::RowBoardAndFlag(flag).into());
    }
    let board = args.board.and_then(BoardChoice::fixed);
    let mut scene = Scene::new(board, args.one_based, terrain).map_err(|error| match error {
        SceneError::OtherBoard { own, given } => Conflict::BoardAndFlag { flag, own, given }.into(),
        error => Failure::from(error),
    })?;
    scene.avoid(args.avoid.iter().flatten().copied());

    for path in &args.avoid_file {
        walls_file::read(path, args.is_maze_bottom_up(), &mut scene)?;
    }
    let piece = args.leaper.as_ref().or(args.moves.as_ref());
    let mut game = Game::new(scene, piece.cloned().unwrap_or(Leaper::KNIGHT.into()));
    game.has_many_boards = has_board_per_row;
    Ok(game)
}

/// With the flag that gave it.
fn terrain(args: &Common) -> Result<(Terrain, &'static str), Failure> {
    Ok(match (&args.maze, args.fen.clone()) {
        (Some(path), _) => {
            let legend = args.legend.clone().unwrap_or_default();
            let drawing = input::maze(path, &legend, args.row_order())?;
            (Terrain::Maze(drawing), "--maze")
        }
        (_, Some(position)) => (Terrain::Position { position, is_safe: args.safe }, "--fen"),
        (None, None) => (Terrain::Open, "--board"),
    })
}
