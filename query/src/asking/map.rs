//! The distances to every square of a window. Each is what a question about that square would get.

use knight_moves::solver::{Field, Window};
use knight_moves::{Board, Error};

use super::batch::entry;
use crate::{Axes, BoardSpec, Cell, Engine, Question, Refusal, Sides, Square, Written};

/// Which squares a map is to cover.
#[derive(Clone, Copy)]
pub enum Area {
    WholeBoard,
    /// The lowest square and the highest.
    Between([Written; 2]),
    /// Round a square, or else the start. Without sides, a small board is covered whole.
    Around {
        center: Option<Written>,
        sides: Option<Sides>,
    },
}

/// The distances from the nearest start. It borrows nothing.
pub struct Map {
    pub axes: Axes,
    /// The first start.
    pub from: Square,
    pub window: Window,
    source: Source,
}

enum Source {
    Formula(Board<i64>),
    Field(Box<Field>),
    /// A position has a cell for each square of the window, in the order of [`Window::squares`].
    Listed(Vec<Cell>),
}

impl Area {
    /// A side up to this long is covered whole.
    pub const WHOLE_SIDE: i64 = 26;
    pub(super) const USUAL_SIDE: i64 = 17;

    /// Centred if the board allows, and otherwise pushed back onto it.
    pub(super) fn around(board: BoardSpec, center: Square, sides: Option<Sides>) -> Window {
        let Window { low, high } = board.range();
        let span = |center: i64, side: Option<i64>, low: i64, high: i64| {
            let usual = if high < Self::WHOLE_SIDE { Self::WHOLE_SIDE } else { Self::USUAL_SIDE };
            let side = side.unwrap_or(usual);
            let first = center.saturating_sub((side - 1) / 2).min(high - (side - 1)).max(low);
            (first, high.min(first + (side - 1)))
        };
        let xs = span(center.0, sides.map(|sides| sides.0), low.0, high.0);
        let ys = span(center.1, sides.map(|sides| sides.1), low.1, high.1);
        Window { low: (xs.0, ys.0), high: (xs.1, ys.1) }
    }
}

impl Engine {
    /// The squares of an area, so that a front end can refuse too many before any work is done.
    pub fn window(&mut self, question: &Question, area: Area) -> Result<Window, Refusal> {
        let from = self.ends(question)?.starts[0];
        self.place_area(from, area)
    }

    fn place_area(&mut self, from: Square, area: Area) -> Result<Window, Refusal> {
        let axes = &mut self.axes;
        match area {
            Area::WholeBoard => axes.board().window().ok_or(Refusal::EndlessBoard),
            Area::Between([low, high]) => match (axes.place(low)?, axes.place(high)?) {
                (low, high) if high.0 < low.0 || high.1 < low.1 => Err(Refusal::ReversedWindow),
                (low, high) => Ok(Window { low, high }),
            },
            Area::Around { center, sides } => {
                let center = center.map_or(Ok(from), |center| axes.place(center))?;
                Ok(Area::around(axes.board(), center, sides))
            }
        }
    }

    /// The distances from the question's starts. Its goals play no part.
    pub fn map(&mut self, question: &Question, area: Area) -> Result<Map, Refusal> {
        let starts = self.ends(question)?.starts;
        let (window, axes) = (self.place_area(starts[0], area)?, self.axes);
        self.check_notation_of_walls()?;
        let source = match (self.position(), &starts[..]) {
            (None, [_]) if self.is_plain => Source::Formula(axes.board().to_board()),
            (None, _) => {
                let field = self.solver().and_then(|solver| solver.field(&starts, window));
                Source::Field(field.map_err(|error| self.refusal(error))?.into())
            }
            (Some(_), _) => Source::Listed(self.agreed_cells(&starts, window)?),
        };
        Ok(Map { axes, from: starts[0], window, source })
    }

    /// A square of a map that was made under the present walls.
    #[inline]
    pub fn cell(&self, map: &Map, square: Square) -> Result<Cell, Refusal> {
        Ok(match (&map.source, map.moves(square)?) {
            (_, Some(moves)) => Cell::Moves(moves),
            (Source::Listed(cells), None) => cells[map.place(square)],
            _ if self.is_blocked(square) => Cell::Blocked,
            _ => Cell::Unreachable,
        })
    }

    /// If the knight's colour is open, a square that is blocked for only one is just unreachable.
    pub(super) fn agreed_cells(
        &mut self,
        starts: &[Square],
        window: Window,
    ) -> Result<Vec<Cell>, Refusal> {
        let (white, black) = self.for_each_colour(starts, |engine| engine.cells(starts, window))?;
        let Some(black) = black else { return Ok(white) };
        let agreed = |cells| match cells {
            (white, black) if white == black => Ok(white),
            (Cell::Moves(_), _) | (_, Cell::Moves(_)) => Err(Refusal::NoSideToMove),
            _ => Ok(Cell::Unreachable),
        };
        white.into_iter().zip(black).map(agreed).collect()
    }

    /// In a position each start has rules of its own, and the best of their cells counts.
    fn cells(&mut self, starts: &[Square], window: Window) -> Result<Vec<Cell>, Error> {
        let mut cells = Vec::from_iter(window.squares().map(|_| Cell::Blocked));
        for &from in starts {
            if let Some(play) = self.ground(from)?.play {
                window.squares().zip(&mut cells).for_each(|(to, it)| *it = play.cell(to).min(*it));
            }
        }
        Ok(cells)
    }
}

impl Map {
    /// Writes a part of the window row by row, from the lowest. A square with no route gets the
    /// type's maximum.
    pub fn fill(&self, part: Window, out: &mut [u64]) -> Result<(), Refusal> {
        let Window { low, high } = part;
        if let Source::Formula(board) = &self.source {
            let filled = board.distance_field(self.from, low.0..=high.0, low.1..=high.1, out);
            return filled.map_err(Refusal::Library);
        }
        let mut places = part.squares().zip(out);
        places.try_for_each(|(to, place)| entry(self.moves(to)?).map(|moves| *place = moves))
    }

    fn place(&self, (x, y): Square) -> usize {
        let Window { low, high } = self.window;
        ((y - low.1) * (high.0 - low.0 + 1) + x - low.0) as usize
    }

    #[inline]
    fn moves(&self, to: Square) -> Result<Option<u64>, Refusal> {
        let moves = match &self.source {
            Source::Formula(board) => board.distance(self.from, to),
            Source::Field(field) => field.distance(to),
            Source::Listed(cells) => match cells[self.place(to)] {
                Cell::Moves(moves) => Ok(moves),
                _ => Err(Error::Unreachable),
            },
        };
        match moves {
            Ok(moves) => Ok(Some(moves)),
            Err(Error::Unreachable) => Ok(None),
            Err(Error::Overflow) => Err(Refusal::Overflow),
            Err(error) => Err(Refusal::Library(error)),
        }
    }
}
