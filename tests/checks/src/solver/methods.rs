//! Each of the solver's methods alone. Whenever one does not give up, it must agree with the oracle.

use knight_moves::Error;
use knight_moves::solver::{CountMethod, Limits, Method, MoveSet};
use oracle::Point;

use super::pieces::{draw_long_jumper, draw_one_way, draw_piece, reach_of};
use super::{Scene, points};
use crate::dice::Dice;
use crate::square;

pub const METHODS: [Method; 8] = [
    Method::Formula,
    Method::BestFirst,
    Method::BestFirstBack,
    Method::TwoEnds,
    Method::Corridor,
    Method::CorridorBack,
    Method::Flood,
    Method::FloodBack,
];
pub const COUNT_METHODS: [CountMethod; 2] = [CountMethod::Obstacles, CountMethod::Layers];

/// The kinds of trip that make the methods take their different paths.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    SmallBoard,
    OneWayPiece,
    /// Long enough for a wave to repeat.
    Strip,
    LongWall,
    LongJumps,
    /// Along one move, and long enough for a corridor to repeat.
    Diagonal,
}

/// A trip that is neither trivial nor blocked at its goal, and the oracle's distance.
#[derive(Debug)]
pub struct Trial {
    scene: Scene,
    from: Point,
    to: Point,
    pub moves: Option<u64>,
}

impl Trial {
    /// The oracle is much quicker on a board that ends near the trip.
    pub fn draw(dice: &mut impl Dice, kind: Kind, may_be_endless: bool) -> Option<Self> {
        let piece = match kind {
            Kind::OneWayPiece => draw_one_way(dice),
            Kind::LongJumps => draw_long_jumper(dice),
            _ => draw_piece(dice),
        };
        let sides = sides(dice, kind, &piece);
        let mut scene = Scene::of_size(dice, piece, sides, may_be_endless);
        let mut limits = Limits::default();
        (limits.visits, limits.area, limits.digits) = (1 << 10, 1 << 18, 0);
        scene.solver.set_limits(limits);
        let (from, to) = match kind {
            Kind::SmallBoard | Kind::LongWall => scene.ends(dice),
            Kind::Strip if dice.one_in(3) => scene.inner_ends(dice),
            _ => scene.far_ends(dice),
        };
        for _ in 0..dice.below(3) {
            scene.change_walls(dice, (from, to));
        }
        for _ in 0..if let Kind::LongWall = kind { 1 + dice.below(2) } else { 0 } {
            scene.add_long_wall(dice, (from, to));
        }
        let is_trivial = from == to || scene.walls.contains(&to);
        (!is_trivial).then(|| Self { moves: scene.distance(from, to), scene, from, to })
    }

    /// Whether the method settles the trip.
    pub fn route_by(&mut self, method: Method) -> bool {
        let route = self.scene.solver.route_by(method, square(self.from), square(self.to));
        let route = match route {
            Err(Error::WorkspaceFull) => return false,
            route => route.map(|route| (route.moves(), points(route))),
        };
        let expected = self.scene.route_in_range(self.from, self.to, self.moves);
        assert_eq!(route.clone().map(|it| it.0), expected, "{method:?} on {self:?}");
        if let Ok((moves, squares)) = route {
            let ends = (self.from, self.to);
            assert!(self.scene.is_route(&squares, ends, moves), "{method:?} on {self:?}");
        }
        true
    }

    /// Whether the method counts the routes. `None` if there are none, or the oracle cannot.
    pub fn count_by(&mut self, method: CountMethod) -> Option<bool> {
        let routes = self.scene.routes(self.from, self.to, self.moves?)?;
        match self.scene.solver.count_by(method, square(self.from), square(self.to)) {
            Err(Error::WorkspaceFull) => Some(false),
            count => {
                let expected = Ok(routes[&self.from].1.to_string());
                assert_eq!(count.map(|it| it.to_string()), expected, "{method:?} on {self:?}");
                Some(true)
            }
        }
    }
}

/// The length and the width of the part of the board that holds the trip and the walls.
fn sides(dice: &mut impl Dice, kind: Kind, piece: &MoveSet) -> [i128; 2] {
    let reach = reach_of(piece).max(1);
    match kind {
        Kind::SmallBoard => [2 + dice.below(18), 1 + dice.below(19)],
        Kind::OneWayPiece => [8 + dice.below(56), 1 + dice.below(24)],
        Kind::Strip => [(40 + dice.below(200)) * reach, 1 + dice.below(9)],
        Kind::LongWall => [24 + dice.below(40), 16 + dice.below(32)],
        Kind::LongJumps if dice.one_in(2) => [(40 + dice.below(90)) * reach, 2 + dice.below(20)],
        Kind::LongJumps => [20 + dice.below(60), 20 + dice.below(40)],
        Kind::Diagonal => [(70 + dice.below(60)) * reach; 2],
    }
}
