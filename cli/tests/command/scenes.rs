//! Small random boards, as the command's flags and as the oracle's world.

use checks::dice::Dice;
use oracle::pieces::{Move, World};
use oracle::{Area, JUMPS, Point};

pub struct Scene {
    pub flags: String,
    pub walls: Vec<Point>,
    area: Area,
    moves: Vec<Move>,
}

impl Scene {
    pub fn draw(dice: &mut impl Dice) -> Self {
        let (width, height) = (3 + dice.below(7), 2 + dice.below(8));
        let moves: Vec<Move> = match dice.below(4) {
            0 => JUMPS.map(|jump| (jump, vec![])).into(),
            1 => [(2, 1), (1, 2), (-1, 0), (0, -1)].map(|jump| (jump, vec![])).into(),
            _ => JUMPS.map(|(x, y)| ((x, y), vec![(x / 2, y / 2)])).into(),
        };
        let area = Area::board(width, height);
        let (crowding, all) = (dice.pick(&[5, 9, 255]), area.points());
        let walls = Vec::from_iter(all.filter(|_| dice.one_in(crowding)));
        let spelt = moves.iter().map(|(jump, legs)| listed(&[&[*jump], &legs[..]].concat(), "/"));
        let (spelt, avoid) = (Vec::from_iter(spelt).join(" "), listed(&walls, " "));
        let flags = format!("--board {width}x{height} --moves '{spelt}' --avoid ' {avoid}'");
        Self { flags, walls, area, moves }
    }

    pub fn squares(&self) -> Vec<Point> {
        self.area.points().collect()
    }

    /// For a piece that began on `home`.
    pub fn ask<T>(&self, home: Point, question: impl FnOnce(World) -> T) -> T {
        let is_blocked = |at| self.walls.contains(&at);
        question(World { area: self.area, moves: &self.moves, is_blocked: &is_blocked, home })
    }
}

pub fn listed(squares: &[Point], between: &str) -> String {
    Vec::from_iter(squares.iter().map(|(x, y)| format!("{x},{y}"))).join(between)
}

/// The lines in a fixed order.
pub fn sorted(text: &str) -> Vec<&str> {
    let mut lines = Vec::from_iter(text.lines());
    lines.sort_unstable();
    lines
}
