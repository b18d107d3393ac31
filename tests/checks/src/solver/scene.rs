//! Random pieces, boards and walls, drawn so that every method of the solver gets its turn.

use std::collections::BTreeSet;

use knight_moves::solver::{Limits, Move, MoveSet, Solver};
use knight_moves::{Error, Leaper};
use oracle::pieces;
use oracle::survey::leaps;
use oracle::{Area, Point};

use crate::dice::Dice;
use crate::{board, point, range_of, square};

#[derive(Debug)]
pub struct Scene {
    pub moves: Vec<pieces::Move>,
    pub area: Area,
    /// The ends of trips and the walls lie in here.
    pub focus: Area,
    pub walls: BTreeSet<Point>,
    pub solver: Solver,
}

impl Scene {
    /// Trips are up to so many squares long.
    pub fn draw(dice: &mut impl Dice, longest: u8) -> Self {
        let piece = draw_piece(dice);
        let length = if dice.one_in(2) { 2 + dice.below(12) } else { 2 + dice.below(longest) };
        let width = if dice.one_in(3) { length } else { 1 + dice.below(12) };
        Self::of_size(dice, piece, [length, width])
    }

    /// Long enough to be searched from its two ends, and with no flood allowed.
    pub fn draw_long(dice: &mut impl Dice) -> Self {
        let piece = draw_piece(dice);
        let reach =
            piece.moves().iter().map(|it| it.offset().0.abs().max(it.offset().1.abs())).max();
        let length = (50 + dice.below(30)) * i128::from(reach.unwrap_or(1));
        let width = if dice.one_in(4) { length / 2 } else { 1 + dice.below(12) };
        let mut scene = Self::of_size(dice, piece, [length, width]);
        let mut limits = Limits::default();
        (limits.area, limits.visits) = (0, 1 << 12);
        scene.solver.set_limits(limits);
        scene
    }

    fn of_size(dice: &mut impl Dice, piece: MoveSet, [length, width]: [i128; 2]) -> Self {
        let sides = if dice.one_in(2) { (length, width) } else { (width, length) };
        let huge = |side| if side == width && width < length { side } else { 1 << 40 };
        let area = match dice.below(8) {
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

        let mut solver = Solver::new(board(area), piece.clone());
        let mut limits = Limits::default();
        match dice.below(4) {
            0 => (limits.area, limits.visits) = (0, 1 << 12),
            1 => (limits.area, limits.visits) = (1 << 20, dice.pick(&[0, 1 << 6])),
            _ => {}
        }
        solver.set_limits(limits);
        let plain =
            |it: &Move| (point(it.offset()), it.legs().iter().map(|&leg| point(leg)).collect());
        Self {
            moves: piece.moves().iter().map(plain).collect(),
            area,
            focus,
            walls: BTreeSet::new(),
            solver,
        }
    }

    pub fn reach(&self) -> i128 {
        self.moves.iter().map(|((x, y), _)| x.abs().max(y.abs())).max().unwrap_or(0)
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

    /// `None` if the solver refuses, which is right only where the limits were lowered.
    pub fn answer<T>(&self, result: Result<T, Error>) -> Option<Result<T, Error>> {
        let is_refused = result.as_ref().err() == Some(&Error::WorkspaceFull);
        assert!(!is_refused || self.may_refuse(), "refused: {self:?}");
        (!is_refused).then_some(result)
    }

    /// On an endless board, a piece that cannot go back may find no proof that there is no way.
    fn may_refuse(&self) -> bool {
        let is_endless = self.area.sides().0.max(self.area.sides().1) > 1 << 20;
        self.solver.limits() != Limits::default()
            || is_endless && self.solver.piece().as_leaper().is_none()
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

pub fn draw_piece(dice: &mut impl Dice) -> MoveSet {
    let leaper = |dice: &mut dyn FnMut() -> i128| leaps(dice(), dice());
    let mut leg = || dice.below(4);
    let (first, second) = (leaper(&mut leg), leaper(&mut leg));
    let offset = |dice: &mut dyn FnMut() -> i128| square((dice() - 3, dice() - 3));
    match dice.below(10) {
        0 | 1 => Leaper::KNIGHT.into(),
        2..=4 => Leaper::new(dice.below(4) as u32, 1 + dice.below(4) as u32).into(),
        5 => MoveSet::horse(),
        6 => MoveSet::new(first.into_iter().chain(second).map(square)).unwrap(),
        kind => {
            let mut moves = Vec::new();
            for _ in 0..=dice.below(8) {
                let bare = Move::new(offset(&mut || dice.below(7)));
                let has_leg = kind == 7 && dice.one_in(2);
                moves.push(if has_leg {
                    bare.through(offset(&mut || 2 + dice.below(3)))
                } else {
                    bare
                });
            }
            MoveSet::new(moves.into_iter().filter(|it| it.offset() != (0, 0))).unwrap()
        }
    }
}
