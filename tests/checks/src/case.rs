//! Random questions that favour the hard places: corners, edges, narrow boards and range ends.

use super::{Int, range_of};
use crate::dice::Dice;
use crate::with_int;
use oracle::{Area, Point};

/// A board and two squares, all within the range of the type numbered `int` by `with_int!`.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub int: u8,
    pub area: Area,
    pub from: Point,
    pub to: Point,
}

impl Case {
    pub fn draw(dice: &mut impl Dice) -> Self {
        let int = dice.byte() % 10;
        let range = with_int!(int, range_of());
        let area = match dice.below(6) {
            0 => Area::PLANE,
            1 => Area::QUADRANT,
            _ => Area::board(side(dice, range.high.0), side(dice, range.high.1)),
        };
        Self::draw_on(dice, int, area)
    }

    pub fn draw_on(dice: &mut impl Dice, int: u8, area: Area) -> Self {
        let range = with_int!(int, range_of());
        let Area { low, high } = area.within(range);
        let from = (coordinate(dice, low.0, high.0), coordinate(dice, low.1, high.1));
        let to = match dice.below(4) {
            0 => (from.0 + dice.below(3) - 1, from.1 + dice.below(3) - 1),
            1 => (from.0 + dice.below(15) - 7, from.1 + dice.below(15) - 7),
            _ => (coordinate(dice, low.0, high.0), coordinate(dice, low.1, high.1)),
        };
        // Most squares are pulled onto the board; the others test `OffBoard`.
        let bounds = if dice.below(8) == 7 { range } else { area.within(range) };
        let hold = |point| clamp(clamp(point, bounds), range);
        Self { int, area, from: hold(from), to: hold(to) }
    }

    pub fn squares<T: Int>(&self) -> ((T, T), (T, T)) {
        (super::square(self.from), super::square(self.to))
    }
}

fn clamp((x, y): Point, Area { low, high }: Area) -> Point {
    (x.min(high.0).max(low.0), y.min(high.1).max(low.1))
}

fn side(dice: &mut impl Dice, highest: i128) -> i128 {
    match dice.below(8) {
        0..=3 => 1 + dice.below(6),
        4 | 5 => dice.below(30),
        6 => highest + 1 - dice.below(3),
        _ => 1 + i128::from(dice.word()) % highest,
    }
}

fn coordinate(dice: &mut impl Dice, low: i128, high: i128) -> i128 {
    match dice.below(8) {
        0 | 1 => low + (dice.below(6) - 1) / 2 * dice.below(2),
        2 | 3 => high - (dice.below(6) - 1) / 2 * dice.below(2),
        4 => dice.below(9) - 4,
        5 => (1 << dice.below(64)) * (1 - 2 * dice.below(2)) + dice.below(5) - 2,
        _ => low - 1 + i128::from(dice.word()) % (high - low + 3),
    }
}
