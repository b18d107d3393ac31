//! What holds for all of a user's questions.

use knight_moves::Error;
use knight_moves::solver::{Limits, MoveSet};

use crate::{BoardSpec, Drawing, Position, Refusal, Written};

/// [`Engine::new`](crate::Engine::new) checks them.
#[derive(Default)]
pub struct Settings {
    /// Without one, the first square of a question chooses it.
    pub board: Option<BoardChoice>,
    pub is_one_based: bool,
    /// `None` is the knight.
    pub piece: Option<MoveSet>,
    pub terrain: Terrain,
    pub avoid: Vec<Written>,
    pub limits: Limits,
    pub interrupt: Interrupt,
}

/// Long work calls the function, and ends with [`Refusal::Interrupted`] if it returns true.
#[derive(Clone, Copy, Default)]
pub struct Interrupt(pub Option<fn() -> bool>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChoice {
    Fixed(BoardSpec),
    /// Each row of a table brings its own, and a wall that is off it is no fault.
    EachRow,
}

/// What stands on the board. A maze or a position sets the board too.
#[derive(Default)]
pub enum Terrain {
    #[default]
    Open,
    Maze(Drawing),
    /// If `is_safe`, the piece keeps off what the other side attacks.
    Position {
        position: Position,
        is_safe: bool,
    },
}

impl Interrupt {
    /// For loops whose steps are each too short for the solver to call it.
    pub(super) fn check(self) -> Result<(), Error> {
        if self.0.is_some_and(|is_due| is_due()) { Err(Error::Interrupted) } else { Ok(()) }
    }
}

impl Settings {
    /// The board of every question, if the settings give one.
    pub(super) fn fixed_board(&self) -> Result<Option<BoardSpec>, Refusal> {
        let own = match &self.terrain {
            Terrain::Open => None,
            Terrain::Maze(drawing) => Some(BoardSpec::Rectangle(drawing.sides)),
            Terrain::Position { .. } => Some(BoardSpec::CHESS),
        };
        match (own, self.board) {
            (Some(_), Some(BoardChoice::EachRow)) => Err(Refusal::BoardForEachRow),
            (Some(own), Some(BoardChoice::Fixed(given))) if own != given => {
                Err(Refusal::OtherBoard { own, given })
            }
            (_, Some(BoardChoice::Fixed(given))) => Ok(Some(given)),
            _ => Ok(own),
        }
    }
}
