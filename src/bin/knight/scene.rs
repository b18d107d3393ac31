//! The settings that every question takes: the board, the leaper and the walls.

use knight_moves::{Error, Leaper};

use crate::args::{BoardChoice, Common, Ends};
use crate::failure::{Failure, note};
use crate::frontend::solver::Solver;
use crate::input::Input;
use crate::reader::is_comment;
use knight_moves::text::Position;
use knight_moves::text::{Drawing, Setting, Shape, Square, Written, square_list};

pub struct Scene {
    pub setting: Setting,
    pub leaper: Leaper,
    /// Not yet placed, because the question's own first square chooses the board.
    avoided: Vec<Written>,
    drawing: Option<Drawing>,
    /// The squares that the maze marks.
    starts: Vec<Square>,
    goals: Vec<Square>,
    position: Option<Position>,
    is_safe: bool,
    solver: Option<Solver>,
    has_board_per_row: bool,
}

/// A start, and the goals that are nearest to it. There are none if no marked goal can be reached.
pub struct Trip {
    pub from: Square,
    pub goals: Vec<Square>,
}

impl Trip {
    pub fn to(&self) -> Result<Square, Error> {
        self.goals.first().copied().ok_or(Error::Unreachable)
    }
}

impl Scene {
    pub fn of(args: &Common) -> Result<Self, String> {
        if let Some(BoardChoice::Row) = args.board {
            return Err("--board row is for `batch`, whose rows can name a board".into());
        }
        Self::for_batch(args, false, false)
    }

    pub fn for_batch(
        args: &Common,
        has_board_per_row: bool,
        reads_stdin: bool,
    ) -> Result<Self, String> {
        let files = args.maze.iter().chain(&args.avoid_file);
        if files.filter(|path| Input::is_stdin(Some(path))).count() + usize::from(reads_stdin) > 1 {
            return Err("standard input can be read only once; name a file for the others".into());
        }
        let mut avoided: Vec<Written> = args.avoid.iter().flatten().copied().collect();
        for path in &args.avoid_file {
            avoided.extend(Input::parse(path, squares_in)?);
        }
        let legend = args.legend.clone().unwrap_or_default();
        let read = |path| Input::parse(path, |text| Drawing::read(text, &legend));
        let mut drawing = args.maze.as_deref().map(read).transpose()?;

        let own = drawing.as_ref().map(|it| (Shape::Rectangle(it.sides), "--maze"));
        let shape = match (own.or(args.fen.as_ref().map(|_| (Shape::CHESS, "--fen"))), args.board) {
            (Some((_, flag)), _) if has_board_per_row => {
                return Err(format!("{flag} sets the board, so the rows cannot"));
            }
            (Some((own, flag)), Some(BoardChoice::Fixed(given))) if own != given => {
                return Err(format!(
                    "{flag} sets {}, but --board gives {}",
                    own.name(),
                    given.name()
                ));
            }
            (Some((shape, _)), _) | (_, Some(BoardChoice::Fixed(shape))) => Some(shape),
            _ => None,
        };
        let marks = drawing
            .as_mut()
            .map(|it| (std::mem::take(&mut it.starts), std::mem::take(&mut it.goals)));
        let (starts, goals) = marks.unwrap_or_default();
        Ok(Self {
            setting: Setting::new(shape, args.one_based),
            leaper: args.leaper.unwrap_or(Leaper::KNIGHT),
            avoided,
            drawing,
            starts,
            goals,
            position: args.fen.clone(),
            is_safe: args.safe,
            solver: None,
            has_board_per_row,
        })
    }

    /// Whether the knight's own constant-time calls answer everything.
    pub fn is_plain(&self) -> bool {
        let is_open = self.avoided.is_empty() && self.drawing.is_none() && self.position.is_none();
        is_open
            && self.leaper == Leaper::KNIGHT
            && self.solver.as_ref().is_none_or(Solver::is_plain)
    }

    pub fn has_position(&self) -> bool {
        self.position.is_some()
    }

    /// The given start, or else the marked one.
    pub fn start(&mut self, given: Option<Written>) -> Result<Square, String> {
        let from = match (given, &self.starts[..]) {
            (Some(given), _) => self.setting.place(given)?,
            (None, &[marked]) => marked,
            (None, []) => return Err("the maze marks no start, so FROM is needed".into()),
            (None, all) => {
                return Err(format!("the maze marks {} starts, so FROM is needed", all.len()));
            }
        };
        match self.position.as_ref().map(|it| (it.piece_on(from), it.is_white(from))) {
            Some((_, None)) => note(
                "the FEN has no side to move and no piece on the start, so the knight is taken for white",
            ),
            Some((Some(piece), _)) if !"nN".contains(piece) && self.leaper == Leaper::KNIGHT => {
                note(&format!("the `{piece}` on the start is moved as a knight"));
            }
            _ => {}
        }
        Ok(from)
    }

    pub fn trip(&mut self, ends: &Ends) -> Result<Trip, Failure> {
        // A lone square is the one that the maze leaves open.
        let is_goal = ends.to.is_none() && self.goals.is_empty() && !self.starts.is_empty();
        let (from, to) = if is_goal { (None, ends.from) } else { (ends.from, ends.to) };
        let from = self.start(from)?;
        let goals = match to {
            Some(to) => vec![self.setting.place(to)?],
            None if self.goals.is_empty() => {
                return Err("the maze marks no goal, so TO is needed".to_string().into());
            }
            None => self.goals.clone(),
        };
        match self.solver(from, goals[0])?.nearest(from, &goals) {
            Err(Error::Unreachable) => Ok(Trip { from, goals: Vec::new() }),
            goals => Ok(Trip { from, goals: goals? }),
        }
    }

    /// The solver of the last call to [`Scene::solver`] or [`Scene::trip`].
    pub fn last_solver(&mut self) -> &mut Solver {
        self.solver
            .get_or_insert_with(|| Solver::new(self.setting.shape().board(), self.leaper, []))
    }

    /// A position's walls depend on the trip.
    pub fn solver(&mut self, from: Square, to: Square) -> Result<&mut Solver, String> {
        let board = self.setting.shape().board();
        if self.position.is_some() || self.solver.as_ref().is_none_or(|it| it.board() != board) {
            let mut walls = self.walls()?;
            walls.extend(self.position.iter().flat_map(|it| it.walls(from, to, self.is_safe)));
            self.solver = Some(match self.drawing.take() {
                Some(drawing) => Solver::in_maze(drawing.maze, self.leaper, walls)
                    .map_err(|it| it.to_string())?,
                None => Solver::new(board, self.leaper, walls),
            });
        }
        Ok(self.last_solver())
    }

    /// The squares to avoid. Where the board changes, those off it block nothing.
    pub fn walls(&mut self) -> Result<Vec<Square>, String> {
        let placed = self.avoided.iter().map(|&square| self.setting.place(square));
        if self.has_board_per_row { Ok(placed.flatten().collect()) } else { placed.collect() }
    }
}

/// Any number of squares a line. Comments are as in a batch, and `x,y` may head the file.
fn squares_in(text: &str) -> Result<Vec<Written>, String> {
    let mut squares = Vec::new();
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        let line = line.trim_matches(|it: char| it.is_whitespace() || "\u{feff}\x1a".contains(it));
        let letters: String = line.chars().filter(|it| !" \t,;\"".contains(*it)).take(7).collect();
        let is_header = squares.is_empty() && matches!(&*letters.to_lowercase(), "xy" | "square");
        if !is_header && !letters.is_empty() && !is_comment(line.as_bytes()) {
            squares.extend(
                square_list(line.as_bytes()).map_err(|fault| format!("line {number}: {fault}"))?,
            );
        }
    }
    Ok(squares)
}
