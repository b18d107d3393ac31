//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser};

use crate::text::{Setting, Shape, Sides, Written};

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
    #[arg(long, value_name = "B")]
    board: Option<Shape>,
    /// Count numeric coordinates from 1, in the input and the output
    #[arg(long)]
    one_based: bool,
}

impl Common {
    pub fn setting(&self) -> Setting {
        Setting::new(self.board, self.one_based)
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
    pub from: Written,
    /// The goal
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
    #[arg(long, value_name = "SQUARE")]
    pub avoid: Vec<Written>,
    /// Number the moves on a picture of the board
    #[arg(long)]
    pub draw: bool,
    /// Write that picture as SVG
    #[arg(long)]
    pub svg: bool,
    /// The start: x,y or a name such as e4
    pub from: Written,
    /// The goal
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
    #[arg(long, value_name = "SQUARE", alias = "centre")]
    pub center: Option<Written>,
    /// The window's size, N or WxH, up to 500x500 [default: 17, or the whole board up to 26]
    #[arg(long, value_name = "SIZE")]
    pub window: Option<Sides>,
    /// Write the picture as SVG
    #[arg(long)]
    pub svg: bool,
    /// The start: x,y or a name such as e4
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
    #[arg(long, value_name = "SQUARE")]
    pub from: Option<Written>,
    /// Ignore the first N lines
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub skip: u64,
    /// The file to read; without one, or with -, standard input
    pub file: Option<PathBuf>,
}

/// clap takes `-3,7` for a flag, or else takes mistyped flags for squares. So a hyphen before a
/// digit becomes the Unicode minus, which squares accept anyway.
pub fn parse() -> Command {
    let mut is_past_flags = false;
    Command::parse_from(std::env::args_os().map(|argument| {
        is_past_flags |= argument == "--";
        match argument.to_str().and_then(|text| text.strip_prefix('-')) {
            Some(rest) if !is_past_flags && rest.starts_with(|c: char| c.is_ascii_digit()) => {
                OsString::from(format!("−{rest}"))
            }
            _ => argument,
        }
    }))
}
