//! From the flags that every question takes to the engine that answers it.

use knight_query::{BoardChoice, Engine, Refusal, Settings, Terrain};

use crate::args::Common;
use crate::failure::Failure;
use crate::input::{self, Input};
use crate::walls_file;

pub fn engine(args: &Common) -> Result<Engine, Failure> {
    if args.board == Some(BoardChoice::EachRow) {
        return Err(Failure::Conflict("--board row is for `batch`, whose rows can name a board"));
    }
    batch_engine(args, args.board, false)
}

pub fn batch_engine(
    args: &Common,
    board: Option<BoardChoice>,
    reads_stdin: bool,
) -> Result<Engine, Failure> {
    let files = args.maze.iter().chain(&args.avoid_file);
    if files.filter(|path| Input::is_stdin(Some(path))).count() + usize::from(reads_stdin) > 1 {
        let conflict = "standard input can be read only once; name a file for the others";
        return Err(Failure::Conflict(conflict));
    }
    let (terrain, flag) = terrain(args)?;
    let mut avoid = args.avoid.concat();
    for path in &args.avoid_file {
        walls_file::read(path, args.is_maze_bottom_up(), &mut avoid)?;
    }
    let (piece, is_one_based) = (args.leaper.clone().or(args.moves.clone()), args.one_based);
    let settings = Settings { board, is_one_based, piece, terrain, avoid, ..Settings::default() };
    Engine::new(settings).map_err(|refusal| match refusal {
        Refusal::OtherBoard { own, given } => Failure::OtherBoard { flag, own, given },
        Refusal::BoardForEachRow => Failure::BoardForEachRow { flag },
        _ => refusal.into(),
    })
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
