//! The rings round a start, and which of their squares have one shortest route.

use std::collections::BTreeMap;

use knight_moves::Error;
use oracle::Point;
use oracle::pieces::World;

use super::{Scene, points};
use crate::{range_of, square};

/// The rings are compared until they hold so many squares in all.
const MOST_SQUARES: usize = 3000;

impl Scene {
    pub fn check_rings(&self, from: Point) {
        let (is_blocked, home) = (|at| self.walls.contains(&at), self.vacated.unwrap_or(from));
        let world = World { area: self.area, moves: &self.moves, is_blocked: &is_blocked, home };
        let (mut rings, mut squares) = (self.solver.rings(square(from)).unwrap(), 0);
        for ring in world.rings(from) {
            let held = |keeps: fn(u64) -> bool| {
                let is_held = |&(at, routes): &_| range_of::<i64>().contains(at) && keeps(routes);
                let ring = BTreeMap::clone(&ring).into_iter();
                Vec::from_iter(ring.filter(is_held).map(|it| it.0))
            };
            let mut claimed = [points(rings.squares()), points(rings.unique_squares())];
            claimed.iter_mut().for_each(|it| it.sort_unstable());
            let expected = [held(|_| true), held(|routes| routes == 1)];
            assert_eq!((rings.size(), claimed), (ring.len() as u64, expected), "{from:?} {self:?}");
            squares += ring.len();
            match rings.advance() {
                Err(Error::WorkspaceFull) if self.has_low_limits() => return,
                outcome => outcome.unwrap(),
            }
            if squares > MOST_SQUARES {
                return;
            }
        }
        assert_eq!(rings.size(), 0, "{from:?} in {self:?}");
    }
}
