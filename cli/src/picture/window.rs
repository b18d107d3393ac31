//! Which squares a picture shows.

use knight_query::{Area, BoardSpec, RowOrder, Square, Window};

use crate::failure::Failure;

/// The longest side of a picture.
pub const LARGEST: i64 = 500;

pub const PICTURE: Frame = Frame { whole: Area::WHOLE_SIDE, spare: 1, largest: LARGEST };
/// On paper, the largest has squares of about 2 mm.
pub const ON_A_SHEET: Frame = Frame { whole: 16, spare: 2, largest: 32 };

/// How much of a board is shown round a route.
pub struct Frame {
    /// A board with no longer side is shown whole.
    whole: i64,
    /// The squares to spare on each side of the route.
    spare: i64,
    largest: i64,
}

impl Frame {
    pub fn covering(
        &self,
        spec: BoardSpec,
        route: impl Iterator<Item = Square>,
    ) -> Result<Window, Failure> {
        let (board, spare) = (spec.range(), self.spare);
        if board.high.0.max(board.high.1) < self.whole {
            return Ok(board);
        }
        let Window { mut low, mut high } = Window { low: board.high, high: board.low };
        for (x, y) in route {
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
