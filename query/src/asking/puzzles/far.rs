//! Long puzzles for the knight on an empty board, by its formula.

use std::collections::HashSet;

use knight_moves::{Board, Error};

use super::dice::Dice;
use super::{Draw, Trip};
use crate::asking::memory::push;
use crate::{Area, Engine, Sides, Square, Window};

/// Up to this length a flood is quick, and gives each goal the same chance.
const LONGEST_FLOODED: u32 = 300;
const MOST_MISSES: u32 = 1 << 16;

impl Engine {
    /// `None` if the formula cannot serve, or finds too few.
    pub(super) fn far_trips(
        &self,
        starts: Window,
        Draw { length, is_unique, count, .. }: Draw,
        dice: &mut Dice,
    ) -> Result<Option<Vec<Trip>>, Error> {
        if !self.is_plain || is_unique || length <= LONGEST_FLOODED {
            return Ok(None);
        }
        let (board, side) = (self.axes.board(), 8 * i64::from(length));
        let (mut trips, mut drawn, mut misses) = (Vec::new(), HashSet::new(), 0);
        while (trips.len() as u64) < count && trips.len() <= Draw::MOST_PUZZLES {
            self.interrupt.check()?;
            drawn.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
            let from = dice.square(starts);
            let far = dice.square(Area::around(board, from, Some(Sides(side, side))));
            match on_the_way(board.to_board(), (from, far), length.into()) {
                Some(to) if drawn.insert((from, to)) => {
                    misses = 0;
                    push(&mut trips, (from, to))?;
                }
                _ if misses == MOST_MISSES => return Ok(None),
                _ => misses += 1,
            }
        }
        Ok(Some(trips))
    }
}

/// A square that lies so many moves from the start, near the line to the far square.
fn on_the_way(board: Board<i64>, (from, far): Trip, length: u64) -> Option<Square> {
    let spare = |to| board.distance(from, to).ok()?.checked_sub(length);
    let (mut near, mut far) = (from, Some(far).filter(|&far| spare(far).is_some())?);
    while near.0.abs_diff(far.0).max(near.1.abs_diff(far.1)) > 1 {
        let middle = (near.0.midpoint(far.0), near.1.midpoint(far.1));
        match board.distance(from, middle) {
            Ok(moves) if moves < length => near = middle,
            _ => far = middle,
        }
    }
    // The two are neighbours, so only a few moves are to spare.
    board.route(far, from).ok()?.nth(spare(far)? as usize)
}
