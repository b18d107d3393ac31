//! Which squares a picture shows.

use knight_query::{Area, BoardSpec, RowOrder, Square, Window};

use crate::failure::Failure;

/// The longest side of a picture.
pub const LARGEST: i64 = 500;

/// The squares to spare on each side of a route, and at least on each side of a question.
const BESIDE_A_ROUTE: i64 = 1;
const BESIDE_A_QUESTION: i64 = 3;

pub const PICTURE: Frame = Frame { whole: Area::WHOLE_SIDE, largest: LARGEST };
/// On paper, the largest has squares of about 2 mm.
pub const ON_A_SHEET: Frame = Frame { whole: 16, largest: 32 };

/// How much of a board is shown.
pub struct Frame {
    /// A board with no longer side is shown whole.
    whole: i64,
    pub largest: i64,
}

impl Frame {
    pub fn of_route(
        &self,
        spec: BoardSpec,
        route: impl Iterator<Item = Square>,
    ) -> Result<Window, Failure> {
        self.covering(spec, route, BESIDE_A_ROUTE)
    }

    /// The window has room for the route. It has as much on every side of the question's squares,
    /// so that it does not give away which way the route goes.
    pub fn of_question(
        &self,
        spec: BoardSpec,
        marked: &[Square],
        route: impl Iterator<Item = Square>,
    ) -> Result<Window, Failure> {
        let marked = marked.iter().copied();
        let inner = self.covering(spec, marked.clone(), 0)?;
        let Window { low, high } = self.covering(spec, marked.clone().chain(route), 0)?;
        let (below, above) = (inner.low, inner.high);
        let beyond = [below.0 - low.0, below.1 - low.1, high.0 - above.0, high.1 - above.1];
        let spare =
            beyond.map(|it| it + BESIDE_A_ROUTE).into_iter().fold(BESIDE_A_QUESTION, i64::max);
        self.covering(spec, marked, spare)
    }

    fn covering(
        &self,
        spec: BoardSpec,
        squares: impl Iterator<Item = Square>,
        spare: i64,
    ) -> Result<Window, Failure> {
        let board = spec.range();
        if board.high.0.max(board.high.1) < self.whole {
            return Ok(board);
        }
        let Window { mut low, mut high } = Window { low: board.high, high: board.low };
        for (x, y) in squares {
            low = (
                low.0.min(x.saturating_sub(spare)).max(board.low.0),
                low.1.min(y.saturating_sub(spare)).max(board.low.1),
            );
            high = (
                high.0.max(x.saturating_add(spare)).min(board.high.0),
                high.1.max(y.saturating_add(spare)).min(board.high.1),
            );
            if high.0.abs_diff(low.0).max(high.1.abs_diff(low.1)) >= self.largest.unsigned_abs() {
                return Err(Failure::RouteTooLong(self.largest));
            }
        }
        Ok(Window { low, high })
    }
}

/// The y of each row, from the top down.
pub fn rows(Window { low, high }: Window, order: RowOrder) -> impl Iterator<Item = i64> + Clone {
    (low.1..=high.1).map(move |y| match order {
        RowOrder::TopDown => y,
        RowOrder::BottomUp => high.1 - (y - low.1),
    })
}
