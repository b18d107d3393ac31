//! Which squares a picture shows.

use knight_query::{Area, BoardSpec, RowOrder, Square, Window};

use crate::failure::Failure;

/// The longest side of a picture.
pub const LARGEST: i64 = 500;

/// A small board whole, or else the route with a square to spare on each side.
pub fn covering(spec: BoardSpec, route: impl Iterator<Item = Square>) -> Result<Window, Failure> {
    let board = spec.range();
    if board.high.0.max(board.high.1) < Area::WHOLE_SIDE {
        return Ok(board);
    }
    let Window { mut low, mut high } = Window { low: board.high, high: board.low };
    for (x, y) in route {
        low = (
            low.0.min(x.saturating_sub(1)).max(board.low.0),
            low.1.min(y.saturating_sub(1)).max(board.low.1),
        );
        high = (
            high.0.max(x.saturating_add(1)).min(board.high.0),
            high.1.max(y.saturating_add(1)).min(board.high.1),
        );
        if high.0.abs_diff(low.0).max(high.1.abs_diff(low.1)) >= LARGEST.unsigned_abs() {
            return Err(Failure::RouteTooLong);
        }
    }
    Ok(Window { low, high })
}

/// The y of each row, from the top down.
pub fn rows(Window { low, high }: Window, order: RowOrder) -> impl Iterator<Item = i64> + Clone {
    (low.1..=high.1).map(move |y| match order {
        RowOrder::TopDown => y,
        RowOrder::BottomUp => high.1 - (y - low.1),
    })
}
