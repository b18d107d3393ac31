//! From the flags that every question takes to the engine that answers it.

use std::ops::RangeInclusive;

use knight_query::{BoardChoice, Engine, Refusal, Settings, Terrain};

use crate::args::Common;
use crate::failure::Failure;
use crate::input::{self, Input};
use crate::walls_file;

pub fn engine(args: &Common) -> Result<Engine, Failure> {
    if args.board == Some(BoardChoice::EachRow) {
        return Err(Failure::Conflict("--board row is for `batch`, whose rows can name a board"));
    }
    checked(args, read(args, false)?)
}

/// Reads the files that the flags name.
pub fn read(args: &Common, is_stdin_taken: bool) -> Result<Settings, Failure> {
    let files = args.maze.iter().chain(&args.avoid_file);
    if files.filter(|path| Input::is_stdin(Some(path))).count() + usize::from(is_stdin_taken) > 1 {
        let conflict = "standard input can be read only once; name a file for the others";
        return Err(Failure::Conflict(conflict));
    }
    let terrain = match (&args.maze, args.fen.clone()) {
        (Some(path), _) => {
            let legend = args.legend.clone().unwrap_or_default();
            Terrain::Maze(input::maze(path, &legend, args.row_order())?)
        }
        (_, Some(position)) => Terrain::Position { position, is_safe: args.safe },
        (None, None) => Terrain::Open,
    };
    let mut avoid = args.avoid.concat();
    for path in &args.avoid_file {
        walls_file::read(path, upward(args, &terrain), &mut avoid)?;
    }
    let (piece, is_one_based) = (args.leaper.clone().or(args.moves.clone()), args.one_based);
    Ok(Settings { board: args.board, is_one_based, piece, terrain, avoid, ..Settings::default() })
}

pub fn checked(args: &Common, settings: Settings) -> Result<Engine, Failure> {
    let flag = if args.maze.is_some() { "--maze" } else { "--fen" };
    Engine::new(settings).map_err(|refusal| match refusal {
        Refusal::OtherBoard { own, given } => Failure::OtherBoard { flag, own, given },
        Refusal::BoardForEachRow => Failure::BoardForEachRow { flag },
        _ => refusal.into(),
    })
}

/// The values of y, if they count up from the last line of a maze.
pub fn upward(args: &Common, terrain: &Terrain) -> Option<RangeInclusive<i64>> {
    let (Terrain::Maze(drawing), false) = (terrain, args.top_down) else { return None };
    let first = i64::from(args.one_based);
    Some(first..=drawing.sides.1 - 1 + first)
}
