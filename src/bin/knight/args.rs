//! The command line.

use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, Parser};

use crate::argv::{path, value};
use crate::frontend::text::{Setting, Shape, Sides, Written};

/// Exact knight distances and shortest routes, on any board.
#[derive(Parser)]
#[command(
    name = "knight",
    version,
    after_help = "\
A square is x,y (counted from 0) or a name such as e4 or j10.

Examples:
  knight distance 0,0 2,2
  knight route a1 h8
  knight map --board 12x5 0,0
  knight batch pairs.csv

Exit status: 0 with an answer, 1 if the square is unreachable, 2 for bad input."
)]
pub enum Command {
    /// Print the least number of moves between two squares
    Distance(Distance),
    /// Print a shortest route, one square a line
    Route(Route),
    /// Draw the distances from a square
    Map(Map),
    /// Print one distance for each row of a file
    Batch(Batch),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(knight completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Common {
    /// plane, quadrant, chess, N or WxH [default: plane for x,y and chess for names]
    #[arg(long, value_name = "B", value_parser = value::<BoardChoice>)]
    pub board: Option<BoardChoice>,
    /// Count numeric coordinates from 1, in the input and the output
    #[arg(long)]
    one_based: bool,
}

impl Common {
    pub fn setting(&self) -> Result<Setting, String> {
        let shape = match self.board {
            Some(BoardChoice::Fixed(shape)) => Some(shape),
            _ => None,
        };
        Ok(Setting::new(shape, self.one_based))
    }
}

#[derive(Clone, Copy)]
pub enum BoardChoice {
    Fixed(Shape),
    /// Each row of a batch brings its own.
    Row,
}

impl FromStr for BoardChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("row") { Ok(Self::Row) } else { text.parse().map(Self::Fixed) }
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  knight distance 0,0 -257,-3186
  knight distance a1 b2
  knight distance --board 4x9 --explain 0,0 3,0")]
pub struct Distance {
    #[command(flatten)]
    pub common: Common,
    /// Show the working
    #[arg(long)]
    pub explain: bool,
    /// The start: x,y or a name such as e4
    #[arg(value_parser = value::<Written>)]
    pub from: Written,
    /// The goal
    #[arg(value_parser = value::<Written>)]
    pub to: Written,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  knight route a1 h8
  knight route --board 10 a1 j10 --avoid b3 --draw
  knight route 0,0 1000000000000000000,0 | head")]
pub struct Route {
    #[command(flatten)]
    pub common: Common,
    /// Never land on this square; may be repeated. The search visits up to 2097152 squares
    #[arg(long, value_name = "SQUARE", value_parser = value::<Written>)]
    pub avoid: Vec<Written>,
    /// Number the moves on a picture of the board
    #[arg(long)]
    pub draw: bool,
    /// Write that picture as SVG
    #[arg(long)]
    pub svg: bool,
    /// The start: x,y or a name such as e4
    #[arg(value_parser = value::<Written>)]
    pub from: Written,
    /// The goal
    #[arg(value_parser = value::<Written>)]
    pub to: Written,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  knight map a1
  knight map --center 100,40 --window 12x6 0,0
  knight map --board quadrant --svg 0,0 > corner.svg")]
pub struct Map {
    #[command(flatten)]
    pub common: Common,
    /// Put the middle of the window here [default: FROM]
    #[arg(long, value_name = "SQUARE", value_parser = value::<Written>, alias = "centre")]
    pub center: Option<Written>,
    /// The window's size, N or WxH, up to 500x500 [default: 17, or the whole board up to 26]
    #[arg(long, value_name = "SIZE", value_parser = value::<Sides>)]
    pub window: Option<Sides>,
    /// Write the picture as SVG
    #[arg(long)]
    pub svg: bool,
    /// The start: x,y or a name such as e4
    #[arg(value_parser = value::<Written>)]
    pub from: Written,
}

#[derive(Args)]
#[command(after_help = "\
A row is `x1 y1 x2 y2` or `a1 h8`, with spaces, tabs, commas or semicolons between. A header such
as `x1,y1,x2,y2` or `from,to` picks the columns. A bad row prints `error`, and the exit status is 2.

Examples:
  echo '0 0 2 2' | knight batch
  knight batch --board 1000 --one-based pairs.csv
  knight batch --from e4 squares.txt")]
pub struct Batch {
    #[command(flatten)]
    pub common: Common,
    /// Start every trip here; each row then holds one square
    #[arg(long, value_name = "SQUARE", value_parser = value::<Written>)]
    pub from: Option<Written>,
    /// Ignore the first N lines
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value::<u64>)]
    pub skip: u64,
    /// Name the columns in order, such as _,x1,y1,x2,y2; each line then gets its reply at once
    #[arg(long, value_name = "LIST", value_parser = value::<String>)]
    pub columns: Option<String>,
    /// Write the input back, with a `moves` column
    #[arg(long)]
    pub append: bool,
    /// Read every line that starts with # as a row
    #[arg(long)]
    pub no_comments: bool,
    /// The file to read; without one, or with -, standard input
    #[arg(value_parser = path())]
    pub file: Option<PathBuf>,
}
