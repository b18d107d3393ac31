//! The command line.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Parser};
use knight_query::{
    BoardChoice, Draw, Legend, MoveSet, Position, RowOrder, Sides, TextError, Written, moves,
    piece, square_list,
};

use crate::argv::{path, unmarked, value, whole};

/// Exact knight distances and shortest routes, on any board.
#[derive(Parser)]
#[command(
    name = "knight",
    version,
    after_help = "\
A square is x,y (counted from 0) or a name such as e4 or j10.

Examples:
  knight distance 0,0 2,2
  knight route --avoid c2,d4 a1 h8
  knight count --leaper zebra a1 h8
  knight map --board 12x5 0,0
  knight puzzles --length 3 --unique
  knight batch pairs.csv

Exit status: 0 with an answer, 1 if the square is unreachable, 2 for bad input."
)]
pub enum Command {
    /// Print the least number of moves between two squares
    Distance(Distance),
    /// Print a shortest route, one square a line
    Route(Route),
    /// Print the number of shortest routes
    Count(Count),
    /// Draw the distances from a square
    Map(Map),
    /// Print how many squares lie at each distance
    Rings(Rings),
    /// Draw random trips of a given length, as lines or as a sheet to print
    Puzzles(Puzzles),
    /// Print one distance for each row of a file
    Batch(Batch),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(knight completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Common {
    /// plane, quadrant, chess, N or WxH; in a batch also row [default: plane for x,y and chess for names]
    #[arg(long, value_name = "B", value_parser = board)]
    pub board: Option<BoardChoice>,
    /// Count numeric coordinates from 1, in the input and the output
    #[arg(long)]
    pub one_based: bool,
    /// Take the first line of a maze, and of a map, for y = 0
    #[arg(long)]
    pub top_down: bool,
    /// The piece: its jump A,B, a name such as camel, zebra or horse, or several joined by + [default: knight]
    #[arg(long, value_name = "PIECE", value_parser = |text: &str| piece(unmarked(text)))]
    pub leaper: Option<MoveSet>,
    /// Or exactly these moves, one way, such as '2,1 1,2'; 2,1/1,0 needs the offset 1,0 free
    #[arg(long, value_name = "OFFSETS", value_parser = |text: &str| moves(unmarked(text)), conflicts_with = "leaper")]
    pub moves: Option<MoveSet>,
    /// Never land on these squares, such as c2,b3 or '1,2 3,4'; may be repeated
    #[arg(long, value_name = "SQUARES", value_parser = squares, help_heading = "Walls")]
    pub avoid: Vec<SquareList>,
    /// The same, from a file
    #[arg(long, value_name = "FILE", value_parser = path(), help_heading = "Walls")]
    pub avoid_file: Vec<PathBuf>,
    /// Take the board and its walls from a grid of up to 134217728 squares; - is standard input
    #[arg(long, value_name = "FILE", value_parser = path(), help_heading = "Walls")]
    pub maze: Option<PathBuf>,
    /// What the maze's characters mean; `space` names the space [default: 'free=.0_ blocked=#*X1 start=KNS goal=GHET']
    #[arg(long, value_name = "TEXT", value_parser = value::<Legend>, requires = "maze", help_heading = "Walls")]
    pub legend: Option<Legend>,
    /// Never land on a piece of this chess position, except to capture on the goal
    #[arg(long, value_parser = value::<Position>, conflicts_with = "maze", help_heading = "Walls")]
    pub fen: Option<Position>,
    /// Nor on a square that the other side attacks
    #[arg(long, requires = "fen", help_heading = "Walls")]
    pub safe: bool,
}

impl Common {
    pub fn row_order(&self) -> RowOrder {
        if self.top_down { RowOrder::TopDown } else { RowOrder::BottomUp }
    }
}

fn board(text: &str) -> Result<BoardChoice, TextError> {
    match text.eq_ignore_ascii_case("row") {
        true => Ok(BoardChoice::EachRow),
        false => value(text).map(BoardChoice::Fixed),
    }
}

/// One argument's squares. Under this name clap does not take them for several arguments.
type SquareList = Vec<Written>;

#[derive(Debug, thiserror::Error)]
enum ListError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(
        "the list ends with a comma; if it goes on, leave out the spaces or put it in quotes, and if not, remove the comma"
    )]
    Cut,
}

fn squares(text: &str) -> Result<SquareList, ListError> {
    let lines = unmarked(text).lines().map(|line| square_list(line.as_bytes()));
    let lists = lines.collect::<Result<Vec<_>, _>>();
    let lists = lists.map_err(|it| TextError::NotASquare(it.into()))?;
    // The shell splits `c2, b3` in two, and b3 would pass for FROM.
    let is_cut = text.ends_with(',') && !text.contains(char::is_whitespace);
    if is_cut { Err(ListError::Cut) } else { Ok(lists.concat()) }
}

/// An empty list is more likely a script's mistake than a tour.
fn stops(text: &str) -> Result<SquareList, ListError> {
    let none = TextError::WrongCount { wanted: 1, numbers: 0, names: 0 };
    let list = Some(squares(text)?).filter(|list| !list.is_empty());
    Ok(list.ok_or(TextError::NotASquare(none.into()))?)
}

#[derive(Args)]
pub struct Start {
    /// The start: x,y or a name such as e4. A maze may mark it instead
    #[arg(value_parser = value::<Written>, required_unless_present = "maze")]
    pub from: Option<Written>,
}

#[derive(Args)]
pub struct Ends {
    #[command(flatten)]
    pub start: Start,
    /// The goal. Of several, the nearest counts. A maze may mark them instead
    #[arg(value_parser = value::<Written>, required_unless_present_any = ["maze", "via"])]
    pub to: Vec<Written>,
    /// Land on these squares in this order; without TO, end on the last
    #[arg(long, value_name = "SQUARES", value_parser = stops)]
    pub via: Vec<SquareList>,
}

#[derive(Args)]
#[command(mut_arg("to", |to| to.required_unless_present("visit")))]
pub struct Stops {
    /// Land on all these squares, up to 20, in the best order; without TO, end on any of them
    #[arg(long, value_name = "SQUARES", value_parser = stops, conflicts_with = "via")]
    pub visit: Vec<SquareList>,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  knight distance 0,0 -257,-3186
  knight distance a1 b2
  knight distance --board 4x9 --explain 0,0 3,0
  knight distance --leaper 2,3 --avoid d3 a1 h8
  knight distance --leaper knight+camel g1 a8 e5 h8
  knight distance --visit a8,h8,d4 g1 g1
  knight distance --via h8,b3 a1 g1
  knight distance --maze maze.txt")]
pub struct Distance {
    #[command(flatten)]
    pub ends: Ends,
    #[command(flatten)]
    pub stops: Stops,
    /// Show the working
    #[arg(long, conflicts_with_all = ["visit", "via"])]
    pub explain: bool,
    /// Write the question and the answer as JSON
    #[arg(long, conflicts_with = "explain")]
    pub json: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  knight route a1 h8
  knight route --board 10 a1 j10 --avoid b3 --draw
  knight route --visit a8,h8,d4 --draw g1
  knight route --via h8,b3 --svg --no-solution a1 g1 > question.svg
  knight route --all --board 4 0,0 3,3
  knight route 0,0 1000000000000000000,0 | head")]
#[command(group = ArgGroup::new("picture").args(["draw", "svg"]).multiple(true))]
pub struct Route {
    #[command(flatten)]
    pub ends: Ends,
    #[command(flatten)]
    pub stops: Stops,
    /// Print every shortest route, one a line
    #[arg(long, conflicts_with_all = ["draw", "svg", "visit"])]
    pub all: bool,
    /// Number the moves on a picture of the board
    #[arg(long)]
    pub draw: bool,
    /// Write that picture as SVG
    #[arg(long)]
    pub svg: bool,
    /// Leave the route out of the picture, and mark the start, the stops and the goal
    #[arg(long, requires = "picture")]
    pub no_solution: bool,
    /// Write the question and the answer as JSON
    #[arg(long, conflicts_with_all = ["draw", "svg"])]
    pub json: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(after_help = "\
With no route it prints 0, and the exit status is 1. A count may have 100000 digits.

Examples:
  knight count a1 h8
  knight count --avoid d4,e5 a1 h8
  knight count --via d4 a1 a1")]
pub struct Count {
    #[command(flatten)]
    pub ends: Ends,
    /// Write the question and the answer as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  knight map a1
  knight map --center 100,40 --window 12x6 0,0
  knight map --csv --top-down --board 2000 0,0 > matrix.csv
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
    /// Write the distances as JSON
    #[arg(long, conflicts_with = "svg")]
    pub json: bool,
    /// Write the bare matrix as CSV: a whole board, or a larger window
    #[arg(long, conflicts_with_all = ["svg", "json"])]
    pub csv: bool,
    #[command(flatten)]
    pub start: Start,
}

#[derive(Args)]
#[command(after_help = "\
Each line has a distance, and the number of squares that lie so far from FROM.

Examples:
  knight rings a1
  knight rings --up-to 6 --avoid '1,2 2,1' 0,0")]
pub struct Rings {
    #[command(flatten)]
    pub start: Start,
    /// Stop after this distance; an endless board needs it
    #[arg(long, value_name = "N", value_parser = |text: &str| whole(text, u64::MAX))]
    pub up_to: Option<u64>,
    /// Write the question and the answer as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(after_help = "\
Each line is FROM and TO, as `knight batch` reads them. Without --board, the board is 8x8. If there
are fewer puzzles than --count, it prints them all and says so, and the exit status is 1.

Examples:
  knight puzzles --length 4 --count 10 --seed 1
  knight puzzles --length 3 --unique --count 12 --sheet > sheet.html
  knight puzzles --length 5 --safe --fen '5N2/8/8/3q4/8/8/8/8 w'")]
pub struct Puzzles {
    /// The number of moves in each puzzle's shortest route
    #[arg(long, value_name = "N", value_parser = |text: &str| whole(text, u32::MAX))]
    pub length: u32,
    /// Only puzzles that have exactly one solution
    #[arg(long)]
    pub unique: bool,
    /// How many puzzles to draw
    #[arg(long, value_name = "K", default_value_t = Draw::USUAL_COUNT, value_parser = |text: &str| whole(text, u64::MAX))]
    pub count: u64,
    /// The same seed gives the same puzzles [default: a random one, which is printed on stderr]
    #[arg(long, value_name = "S", value_parser = |text: &str| whole(text, u64::MAX))]
    pub seed: Option<u64>,
    /// Write a page to print, as HTML: six diagrams a page, and then the solutions
    #[arg(long)]
    pub sheet: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(after_help = "\
A row is `x1 y1 x2 y2` or `a1 h8`, with spaces, tabs, commas or semicolons between. A header such
as `x1,y1,x2,y2` or `from,to` picks the columns. A bad row prints `error`, and the exit status is 2.

Examples:
  echo '0 0 2 2' | knight batch
  knight batch --board 1000 --one-based pairs.csv
  knight batch --from e4 squares.txt
  knight batch --append --columns 'from=Knight pos,to=Pawn pos' games.csv
  knight batch --columns width,height,_,x1,y1,x2,y2 contest.txt")]
pub struct Batch {
    #[command(flatten)]
    pub common: Common,
    /// Start every trip here; each row then holds one square
    #[arg(long, value_name = "SQUARE", value_parser = value::<Written>)]
    pub from: Option<Written>,
    /// Ignore the first N lines
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = |text: &str| whole(text, u64::MAX))]
    pub skip: u64,
    /// Name the columns in order, as in _,x1,y1,x2,y2, or by heading, as in 'from=Knight pos,to=Pawn pos'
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
