//! Which squares a picture shows.

use knight_moves::solver::Window;
use knight_query::{BoardSpec, RowOrder, Sides, Square};
use thiserror::Error;

const LARGEST: i64 = 500;
/// A side up to this long is shown whole.
const WHOLE: i64 = 26;
const USUAL: i64 = 17;

#[derive(Debug, Error)]
pub enum TooLarge {
    #[error("a window is at most {LARGEST}x{LARGEST}; --csv takes any size")]
    Window,
    #[error("the route is too long to draw: a picture is at most {LARGEST}x{LARGEST}")]
    Route,
}

pub fn check_size(Sides(width, height): Sides) -> Result<(), TooLarge> {
    if width.max(height) > LARGEST { Err(TooLarge::Window) } else { Ok(()) }
}

/// All that 64 bits hold of the board.
fn whole(spec: BoardSpec) -> Window {
    let low = if spec == BoardSpec::Plane { i64::MIN } else { 0 };
    Window::of(&spec.board()).unwrap_or(Window { low: (low, low), high: (i64::MAX, i64::MAX) })
}

/// Centred if the board allows, and otherwise pushed back onto it.
pub fn around(spec: BoardSpec, center: Square, sides: Option<Sides>) -> Window {
    let Window { low, high } = whole(spec);
    let span = |center: i64, side: Option<i64>, low: i64, high: i64| {
        let side = side.unwrap_or(if high < WHOLE { WHOLE } else { USUAL });
        let first = center.saturating_sub((side - 1) / 2).min(high - (side - 1)).max(low);
        (first, high.min(first + (side - 1)))
    };
    let xs = span(center.0, sides.map(|sides| sides.0), low.0, high.0);
    let ys = span(center.1, sides.map(|sides| sides.1), low.1, high.1);
    Window { low: (xs.0, ys.0), high: (xs.1, ys.1) }
}

/// A small board whole, or else the route with a square to spare on each side.
pub fn covering(spec: BoardSpec, route: impl Iterator<Item = Square>) -> Result<Window, TooLarge> {
    let board = whole(spec);
    if board.high.0.max(board.high.1) < WHOLE {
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
            return Err(TooLarge::Route);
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
