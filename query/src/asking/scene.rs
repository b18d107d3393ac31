//! The settings of a question, and the ends and the walls that they give a trip.

use std::collections::TryReserveError;
use std::{fmt, mem};

use crate::{BoardSpec, Drawing, PlaceError, Position, Setting, Sides, Square, Written};
use knight_moves::maze::{Maze, Tile};

/// What stands on the board. A maze or a position sets the board too.
#[derive(Clone, Debug, Default)]
pub enum Terrain {
    #[default]
    Open,
    Maze(Drawing),
    /// A maze whose walls have gone to a solver.
    TakenMaze(Sides),
    /// If `is_safe`, what the other side attacks is blocked as well.
    Position {
        position: Position,
        is_safe: bool,
    },
}

/// Ask for the start first, then the goals, then the walls: without a board, the first square
/// chooses it.
#[derive(Clone, Debug)]
pub struct Scene {
    pub setting: Setting,
    avoided: Vec<Written>,
    terrain: Terrain,
    /// The squares that a maze marks. They outlast its walls.
    starts: Vec<Square>,
    goals: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneError {
    /// The terrain sets its `own` board, and another is `given`.
    OtherBoard {
        own: BoardSpec,
        given: BoardSpec,
    },
    /// No start is given, and this many are marked.
    NoStart {
        marked: usize,
    },
    /// No goal is given or marked.
    NoGoal,
    Place(PlaceError),
}

impl Terrain {
    pub fn board(&self) -> Option<BoardSpec> {
        match self {
            Self::Open => None,
            Self::Maze(drawing) => Some(BoardSpec::Rectangle(drawing.sides)),
            Self::TakenMaze(sides) => Some(BoardSpec::Rectangle(*sides)),
            Self::Position { .. } => Some(BoardSpec::CHESS),
        }
    }
}

impl Scene {
    pub fn new(
        board: Option<BoardSpec>,
        is_one_based: bool,
        mut terrain: Terrain,
    ) -> Result<Self, SceneError> {
        if let Some((own, given)) = terrain.board().zip(board).filter(|(own, given)| own != given) {
            return Err(SceneError::OtherBoard { own, given });
        }
        let (starts, goals) = match &mut terrain {
            Terrain::Maze(drawing) => {
                (mem::take(&mut drawing.starts), mem::take(&mut drawing.goals))
            }
            _ => Default::default(),
        };
        let setting = Setting::new(terrain.board().or(board), is_one_based);
        Ok(Self { setting, avoided: Vec::new(), terrain, starts, goals })
    }

    /// Adds walls. They are not placed yet, so they have no say in the choice of the board.
    pub fn avoid(&mut self, squares: impl IntoIterator<Item = Written>) {
        self.avoided.extend(squares);
    }

    /// The same, for one of a list that memory may not hold.
    pub fn try_avoid(&mut self, square: Written) -> Result<(), TryReserveError> {
        self.avoided.try_reserve(1).map(|()| self.avoided.push(square))
    }

    /// Whether nothing is avoided, and there is no position and no maze.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.avoided.is_empty() && matches!(self.terrain, Terrain::Open)
    }

    /// With a position, each trip has walls of its own.
    pub fn position(&self) -> Option<&Position> {
        match &self.terrain {
            Terrain::Position { position, .. } => Some(position),
            _ => None,
        }
    }

    /// Whether attacked squares are walls.
    pub fn is_safe(&self) -> bool {
        matches!(self.terrain, Terrain::Position { is_safe: true, .. })
    }

    /// Whether a lone square is the goal, because a maze marks a start and no goal.
    pub fn marks_only_a_start(&self) -> bool {
        self.goals.is_empty() && !self.starts.is_empty()
    }

    /// All that a maze marks.
    pub fn starts(&self) -> &[Square] {
        &self.starts
    }

    /// The given start, or else the marked one.
    pub fn start(&mut self, given: Option<Written>) -> Result<Square, SceneError> {
        match (given, &self.starts[..]) {
            (Some(given), _) => Ok(self.setting.place(given)?),
            (None, &[marked]) => Ok(marked),
            (None, all) => Err(SceneError::NoStart { marked: all.len() }),
        }
    }

    /// The given goals, or else the marked ones. There is at least one.
    pub fn goals(&mut self, given: &[Written]) -> Result<Vec<Square>, SceneError> {
        match given {
            [] if self.goals.is_empty() => Err(SceneError::NoGoal),
            [] => Ok(self.goals.clone()),
            _ => given.iter().map(|&goal| Ok(self.setting.place(goal)?)).collect(),
        }
    }

    /// Hands the marked goals over, once: they may be too many to copy.
    pub fn take_goals(&mut self) -> Vec<Square> {
        mem::take(&mut self.goals)
    }

    /// Hands the maze's walls over, once: they may be too many to copy.
    pub fn take_maze(&mut self) -> Option<Maze<i64, Vec<Tile>>> {
        match mem::take(&mut self.terrain) {
            Terrain::Maze(drawing) => {
                self.terrain = Terrain::TakenMaze(drawing.sides);
                return Some(drawing.maze);
            }
            other => self.terrain = other,
        }
        None
    }

    pub(crate) fn is_maze_taken(&self) -> bool {
        matches!(self.terrain, Terrain::TakenMaze(_))
    }

    /// The avoided squares, each placed on the present board.
    pub fn avoided(&mut self) -> impl Iterator<Item = Result<Square, PlaceError>> {
        self.avoided.iter().map(|&square| self.setting.place(square))
    }

    /// A trip's walls, apart from a maze's: the avoided squares, and what a position blocks.
    pub fn walls(&mut self, from: Square, goals: &[Square]) -> Result<Vec<Square>, PlaceError> {
        let mut walls = self.avoided().collect::<Result<Vec<_>, _>>()?;
        walls.extend(self.position().iter().flat_map(|it| it.walls(from, goals, self.is_safe())));
        Ok(walls)
    }
}

impl From<PlaceError> for SceneError {
    fn from(error: PlaceError) -> Self {
        Self::Place(error)
    }
}

impl fmt::Display for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherBoard { own, given } => {
                write!(f, "the walls set {}, but {} is given", own.name(), given.name())
            }
            Self::NoStart { marked: 0 } => f.write_str("the maze marks no start"),
            Self::NoStart { marked } => write!(f, "the maze marks {marked} starts"),
            Self::NoGoal => f.write_str("the maze marks no goal"),
            Self::Place(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for SceneError {}
