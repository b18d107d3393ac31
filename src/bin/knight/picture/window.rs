//! Which squares a picture shows.

use crate::frontend::solver::Window;
use std::fmt;

use knight_moves::text::{BoardSpec, RowOrder, Sides, Square};

const LARGEST: i64 = 500;
/// A side up to this long is shown whole.
const WHOLE: i64 = 26;
const USUAL: i64 = 17;

#[derive(Debug)]
pub enum TooLarge {
    Window,
    Route,
}

/// Centred if the board allows, and otherwise pushed back onto it.
pub fn around(spec: BoardSpec, center: Square, sides: Option<Sides>) -> Result<Window, TooLarge> {
    if sides.is_some_and(|Sides(width, height)| width.max(height) > LARGEST) {
        return Err(TooLarge::Window);
    }
    let Window { low, high } = Window::all_of(&spec.board());
    let span = |center: i64, side: Option<i64>, low: i64, high: i64| {
        let side = side.unwrap_or(if high < WHOLE { WHOLE } else { USUAL });
        let first = center.saturating_sub((side - 1) / 2).min(high - (side - 1)).max(low);
        (first, high.min(first + (side - 1)))
    };
    let xs = span(center.0, sides.map(|sides| sides.0), low.0, high.0);
    let ys = span(center.1, sides.map(|sides| sides.1), low.1, high.1);
    Ok(Window { low: (xs.0, ys.0), high: (xs.1, ys.1) })
}

/// A small board whole, or else the route with a square to spare on each side.
pub fn covering(spec: BoardSpec, route: impl Iterator<Item = Square>) -> Result<Window, TooLarge> {
    let board = Window::all_of(&spec.board());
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
        if high.0 - low.0 >= LARGEST || high.1 - low.1 >= LARGEST {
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

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = match self {
            Self::Window => "a window",
            Self::Route => "the route is too long to draw: a picture",
        };
        write!(f, "{subject} is at most {LARGEST}x{LARGEST}")
    }
}

impl std::error::Error for TooLarge {}
