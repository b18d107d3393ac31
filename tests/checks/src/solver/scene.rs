//! Random pieces, boards and walls, drawn so that every method of the solver gets its turn.

use std::collections::BTreeSet;

use knight_moves::solver::{Limits, Move, MoveSet, Solver};
use oracle::pieces;
use oracle::{Area, Point};

use super::pieces::{draw_piece, reach_of};
use crate::dice::Dice;
use crate::{board, point, range_of, square};

#[derive(Debug)]
pub struct Scene {
    pub moves: Vec<pieces::Move>,
    pub area: Area,
    /// The ends of trips and the walls lie in here.
    pub focus: Area,
    pub walls: BTreeSet<Point>,
    /// The piece began there, and every trip starts from a free square.
    pub vacated: Option<Point>,
    pub solver: Solver,
}

impl Scene {
    /// Trips are up to so many squares long.
    pub fn draw(dice: &mut impl Dice, longest: u8) -> Self {
        let piece = draw_piece(dice);
        let length = if dice.one_in(2) { 2 + dice.below(12) } else { 2 + dice.below(longest) };
        let width = if dice.one_in(3) { length } else { 1 + dice.below(12) };
        let mut scene = Self::of_size(dice, piece, [length, width], true);
        let mut limits = Limits::default();
        match dice.below(4) {
            0 => (limits.area, limits.visits) = (0, 1 << 12),
            1 => (limits.area, limits.visits) = (1 << 20, dice.pick(&[0, 1 << 6])),
            _ => {}
        }
        scene.solver.set_limits(limits);
        scene
    }

    /// Long enough to be searched from its two ends, and with no flood allowed.
    pub fn draw_long(dice: &mut impl Dice) -> Self {
        let piece = draw_piece(dice);
        let length = (50 + dice.below(30)) * reach_of(&piece).max(1);
        let width = if dice.one_in(4) { length / 2 } else { 1 + dice.below(12) };
        let mut scene = Self::of_size(dice, piece, [length, width], true);
        let mut limits = Limits::default();
        (limits.area, limits.visits) = (0, 1 << 12);
        scene.solver.set_limits(limits);
        scene
    }

    /// The focus has these sides, in either order.
    pub fn of_size(
        dice: &mut impl Dice,
        piece: MoveSet,
        [length, width]: [i128; 2],
        may_be_endless: bool,
    ) -> Self {
        let sides = if dice.one_in(2) { (length, width) } else { (width, length) };
        let huge = |side| if side == width && width < length { side } else { 1 << 40 };
        let area = match dice.below(8) {
            _ if !may_be_endless => Area::board(sides.0, sides.1),
            0 | 1 => Area::PLANE,
            2 => Area::QUADRANT,
            3 | 4 => Area::board(huge(sides.0), huge(sides.1)),
            _ => Area::board(sides.0, sides.1),
        };
        let room = area.within(range_of::<i64>());
        let mut place = |low: i128, high: i128, side| {
            dice.pick(&[0, 0, (low + high - side + 1) / 2, low, high - side + 1])
        };
        let low =
            (place(room.low.0, room.high.0, sides.0), place(room.low.1, room.high.1, sides.1));
        let focus = Area { low, high: (low.0 + sides.0 - 1, low.1 + sides.1 - 1) };

        let solver = Solver::new(board(area), piece.clone());
        let plain =
            |it: &Move| (point(it.offset()), it.legs().iter().map(|&leg| point(leg)).collect());
        Self {
            moves: piece.moves().iter().map(plain).collect(),
            area,
            focus,
            walls: BTreeSet::new(),
            vacated: None,
            solver,
        }
    }

    pub fn reach(&self) -> i128 {
        reach_of(self.solver.piece())
    }

    pub fn square(&self, dice: &mut impl Dice) -> Point {
        let Area { low, high } = self.focus;
        let mut along = |low: i128, high: i128| match (dice.below(3), dice.word() as i128) {
            (0, any) => low + any % (high - low + 1),
            (1, near) => (low + near % 4).min(high),
            (_, near) => (high - near % 4).max(low),
        };
        (along(low.0, high.0), along(low.1, high.1))
    }

    /// Often nearly along one move, where the shortest routes are few and walls matter most.
    pub fn ends(&self, dice: &mut impl Dice) -> (Point, Point) {
        let (from, to) = (self.square(dice), self.square(dice));
        if self.moves.is_empty() || dice.one_in(2) {
            return (from, to);
        }
        let far = |&((dx, dy), _): &pieces::Move| {
            let line = (0..).map(|times| (from.0 + times * dx, from.1 + times * dy));
            line.take_while(|&at| self.focus.contains(at)).enumerate().last().unwrap()
        };
        let (_, end) = self.moves.iter().map(far).max().unwrap();
        (from, if dice.one_in(2) { end } else { self.beside(dice, end) })
    }

    /// At opposite ends of the focus.
    pub fn far_ends(&self, dice: &mut impl Dice) -> (Point, Point) {
        let gap = |&(from, to): &(Point, Point)| (from.0 - to.0).abs().max((from.1 - to.1).abs());
        (0..6).map(|_| self.ends(dice)).max_by_key(gap).unwrap()
    }

    /// Far from the ends of the focus too, so that a wave runs off both ways.
    pub fn inner_ends(&self, dice: &mut impl Dice) -> (Point, Point) {
        let Area { low, high } = self.focus;
        let mut inner = |low: i128, high: i128| low + (high - low) * (64 + dice.below(128)) / 255;
        let mut end = || (inner(low.0, high.0), inner(low.1, high.1));
        (end(), end())
    }

    /// Adds walls round an end, on a route, across the board or all over it; or takes some away.
    pub fn change_walls(&mut self, dice: &mut impl Dice, (from, to): (Point, Point)) {
        let (end, fence) = (dice.pick(&[from, to]), self.square(dice));
        let squares: Vec<Point> = match dice.below(8) {
            0 => Vec::new(),
            1 | 2 => (0..dice.below(16)).map(|_| self.beside(dice, end)).collect(),
            3..=5 => {
                let route = self.solver.route(square(from), square(to));
                let route: Vec<_> = route.into_iter().flatten().map(point).collect();
                (0..route.len().min(3)).map(|_| route[dice.word() as usize % route.len()]).collect()
            }
            6 => {
                let (depth, is_upright) =
                    (dice.below(4), self.focus.sides().0 > self.focus.sides().1);
                let past = |(x, y): Point| if is_upright { x - fence.0 } else { y - fence.1 };
                self.focus
                    .points()
                    .filter(|&at| (0..=depth).contains(&past(at)) && !dice.one_in(24))
                    .collect()
            }
            _ => self.focus.points().take(2000).filter(|_| dice.one_in(5)).collect(),
        };
        for at in squares {
            if self.focus.contains(at) {
                self.set_blocked(at, true);
            }
        }
        if dice.one_in(4) {
            self.walls.clone().into_iter().step_by(2).for_each(|at| self.set_blocked(at, false));
        } else if dice.one_in(8) {
            self.walls.clear();
            self.solver.clear();
        }
        assert_eq!(self.solver.has_walls(), !self.walls.is_empty());
    }

    /// A straight wall or a room, thick enough to stop the piece, round a square of the trip.
    pub fn add_long_wall(&mut self, dice: &mut impl Dice, (from, to): (Point, Point)) {
        let middle = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        let (near, size) = (dice.pick(&[from, to, middle]), 2 + dice.below(24));
        let (center, thickness) = (self.beside(dice, near), self.reach());
        let shape = dice.below(5);
        let is_wall = |&(x, y): &Point| {
            let (x, y) = (x - center.0, y - center.1);
            let depth = [x, y, x + y, x - y, size - x.abs().max(y.abs())][shape as usize];
            (0..thickness).contains(&depth)
        };
        let around = Area::around(center, center, size).within(self.focus);
        around.points().filter(is_wall).for_each(|at| self.set_blocked(at, true));
    }

    /// Puts a wall where it may block a leg of the trip, and says that the piece began there.
    pub fn vacate(&mut self, dice: &mut impl Dice, (from, to): (Point, Point)) {
        let near = dice.pick(&[from, from, to]);
        let legs = self.moves.iter().flat_map(|(_, legs)| legs);
        let legs = legs.map(|leg| (near.0 + leg.0, near.1 + leg.1));
        let mut choices = Vec::from_iter(legs.filter(|&at| self.focus.contains(at)));
        choices.push(self.beside(dice, near));
        let home = dice.pick(&choices);
        self.set_blocked(home, true);
        self.set_blocked(from, false);
        self.set_vacated(Some(home));
    }

    pub fn set_vacated(&mut self, home: Option<Point>) {
        self.solver.set_vacated(home.map(square));
        self.vacated = home;
    }

    pub fn has_low_limits(&self) -> bool {
        self.solver.limits() != Limits::default()
    }

    fn set_blocked(&mut self, at: Point, is_blocked: bool) {
        self.solver.set_blocked(square(at), is_blocked).unwrap();
        assert_eq!(self.solver.is_blocked(square(at)), is_blocked);
        _ = if is_blocked { self.walls.insert(at) } else { self.walls.remove(&at) };
    }

    fn beside(&self, dice: &mut impl Dice, (x, y): Point) -> Point {
        let reach = self.reach();
        let mut aside = || dice.below(2 * reach as u8 + 1) - reach;
        Some((x + aside(), y + aside())).filter(|&at| self.focus.contains(at)).unwrap_or((x, y))
    }
}
