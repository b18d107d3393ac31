//! The distances of many trips: the rows of a table, or of two arrays.

use knight_moves::{Board, Coord, Distance, Error};

use crate::{Axes, BoardSpec, Ends, Engine, Refusal, Square, Window, Written};

/// A short cut for one question about the knight on an empty board, which needs no [`Engine`].
/// `None` leaves all else to one: the errors, and the trips with no route.
#[inline]
pub fn knight_distance(axes: &mut Axes, from: Written, to: Written) -> Option<u64> {
    let (from, to) = (axes.place(from).ok()?, axes.place(to).ok()?);
    axes.board().to_board().distance(from, to).ok()
}

impl Engine {
    /// Begins a table whose rows share one board. `first` is a square that is known before them.
    pub fn begin_table(&mut self, first: Option<Written>) -> Result<Axes, Refusal> {
        self.begin();
        first.map(|square| self.axes.place(square)).transpose()?;
        self.check_notation_of_walls().map(|()| self.axes)
    }

    /// The distance of a table's next row, on its own `board` if it has one. `None` is no route.
    #[inline(always)]
    pub fn row(
        &mut self,
        board: Option<BoardSpec>,
        from: Written,
        to: Written,
    ) -> Result<Option<u64>, Refusal> {
        if let Some(board) = board {
            if let Some(fixed) = self.fixed.filter(|&fixed| fixed != board) {
                return Err(Refusal::RowOnOtherBoard { row: board, fixed });
            }
            self.axes.set_board(board);
        }
        let (from, to) = (self.axes.place(from)?, self.axes.place(to)?);
        match self.is_plain {
            // Both squares are on the board, so the only error left is that there is no route.
            true => Ok(self.axes.board().to_board().distance(from, to).ok()),
            false => self.searched_row(from, to),
        }
    }

    /// Whether [`Engine::distances`] can use the batch kernels, with coordinates up to `largest`.
    pub fn has_kernel_for(&self, largest: u64) -> bool {
        let holds = |(x, y): Square| x.max(y).unsigned_abs() <= largest;
        self.is_plain && self.axes.board().window().is_none_or(|whole| holds(whole.high))
    }

    /// Whether some trip on the table's board may have no route.
    pub fn may_lack_routes(&self) -> bool {
        let is_narrow = |whole: Window| whole.high.0.min(whole.high.1) < 3;
        !self.is_plain || self.axes.board().window().is_some_and(is_narrow)
    }

    /// The next rows of a table whose squares are counted from 0. A trip with no route gets
    /// [`Distance::NO_ANSWER`].
    pub fn distances<T>(
        &mut self,
        from: &[(T, T)],
        to: &[(T, T)],
        out: &mut [T::Distance],
    ) -> Result<(), Refusal>
    where
        T: Coord<Distance: TryFrom<u64>> + TryFrom<i64> + TryInto<i64>,
    {
        if let Some(board) = narrowed::<T>(self.axes.board()).filter(|_| self.is_plain) {
            return board.distances(from, to, out).map_err(|error| self.refusal(error));
        }
        let board = self.axes.board();
        let wide = |(x, y): (T, T)| {
            x.try_into().ok().zip(y.try_into().ok()).filter(|&it| board.contains(it))
        };
        for (row, ((&from, &to), place)) in from.iter().zip(to).zip(out).enumerate() {
            if row % 16 == 15 {
                self.interrupt.check().map_err(|error| self.refusal(error))?;
            }
            let (from, to) = wide(from).zip(wide(to)).ok_or(Refusal::Library(Error::OffBoard))?;
            *place = entry(self.searched_row(from, to)?)?;
        }
        Ok(())
    }

    pub(super) fn searched_row(
        &mut self,
        from: Square,
        to: Square,
    ) -> Result<Option<u64>, Refusal> {
        if self.position().is_some() {
            self.check_start(from)?;
            self.check_colour(&Ends { starts: vec![from], goals: vec![to] })?;
        }
        let moves = self.ground(from).and_then(|mut ground| ground.distance(to));
        self.reachable(moves)
    }
}

/// A distance as an array holds it.
pub(super) fn entry<D: Distance + TryFrom<u64>>(moves: Option<u64>) -> Result<D, Refusal> {
    let Some(moves) = moves else { return Ok(D::NO_ANSWER) };
    D::try_from(moves).ok().filter(|&it| it != D::NO_ANSWER).ok_or(Refusal::Overflow)
}

/// `None` if the type cannot hold the far corner.
fn narrowed<T: Coord + TryFrom<i64>>(board: BoardSpec) -> Option<Board<T>> {
    Some(match board {
        BoardSpec::Plane => Board::plane(),
        BoardSpec::Quadrant => Board::quadrant(),
        BoardSpec::Rectangle(sides) => {
            Board::with_far_corner(((sides.0 - 1).try_into().ok()?, (sides.1 - 1).try_into().ok()?))
        }
    })
}
