//! Leaves out of a wave the squares from which the target is too far, even on the empty plane.

use super::Period;
use crate::solver::budget::{Budget, Halt, PROBE, Work};
use crate::solver::flood::Front;
use crate::solver::ground::Piece;
use crate::solver::hull::Side;
use crate::solver::point::{Moves, Point};
use crate::solver::problem::Problem;
use crate::solver::trip::Heading;
use crate::solver::{tile, tuning};

#[derive(Clone, Copy)]
pub enum Lens {
    /// Only the directions in which the piece cannot go at all leave squares out.
    Open,
    /// A route has at most so many moves, and none gains more than the piece's speed.
    BySpeed(Moves),
    /// The same, and each square's distance on the plane counts too. That is slower, but a piece
    /// with long jumps needs far more moves than its speed says.
    ByDistance(Moves),
}

impl Lens {
    pub fn new(piece: &Piece, most: Option<Moves>) -> Self {
        match most {
            None => Self::Open,
            Some(most) if tuning::is_a_long_jump(piece.reach / piece.scale) => {
                Self::ByDistance(most)
            }
            Some(most) => Self::BySpeed(most),
        }
    }

    /// Trims the front that so many moves have reached.
    pub fn trim(
        self,
        problem: &Problem,
        heading: Heading,
        played: Moves,
        front: &mut Front,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let (Front { atlas, patches, .. }, target) = (front, problem.trip.target(heading));
        let left = match self {
            Self::Open => 0,
            Self::BySpeed(most) | Self::ByDistance(most) => most - played,
        };
        let applies = |side: &&Side| side.speed == 0 || !matches!(self, Self::Open);
        for side in problem.ground.piece.hull.sides.iter().filter(applies) {
            budget.spend(3 * patches.len() as Work)?;
            // A point of the grid stays if it is at least so far along the normal.
            let (normal, grid) = (heading.turn(side.normal), atlas.grid);
            let short = normal.dot(target - grid.square(Point::ZERO)) - side.speed * left;
            let least = -(-short).div_euclid(grid.scale);
            let behind_corner = 7 * (normal.x.min(0) + normal.y.min(0));
            for patch in patches.iter_mut() {
                let tile = atlas.tile(patch.slot);
                if normal.dot(tile::corner(tile)) + behind_corner < least {
                    patch.squares = tile::only(tile, patch.squares, |it| normal.dot(it) >= least);
                }
            }
        }
        if let Self::ByDistance(_) = self {
            for patch in patches.iter_mut() {
                for point in tile::points(atlas.tile(patch.slot), patch.squares) {
                    budget.spend(PROBE)?;
                    // A square stays if its table would be too large.
                    let to_go =
                        |it: &mut _| problem.left_from(heading, atlas.grid.square(point), it);
                    let to_go = budget.allowing(Work::MAX, to_go)?;
                    if to_go.is_some_and(|moves| moves.is_none_or(|moves| moves > left)) {
                        patch.squares -= tile::place(point).1;
                    }
                }
            }
        }
        patches.retain(|patch| patch.squares != 0);
        Ok(())
    }

    /// Whether a square that was left out would be left out again, a period later and so much
    /// farther on. It would, if the shift can be played in the period's moves. By speed alone that
    /// always holds, as the wave has just kept up with the shift.
    pub fn keeps_out(
        self,
        problem: &Problem,
        heading: Heading,
        period: Period,
        budget: &mut Budget,
    ) -> Result<bool, Halt> {
        let (shift, moves) = (heading.turn(period.shift), period.moves as Moves);
        let sides = &problem.ground.piece.hull.sides;
        debug_assert!(sides.iter().all(|side| side.normal.dot(shift) <= side.speed * moves));
        Ok(match self {
            Self::ByDistance(_) => {
                problem.plane.distance(shift, budget)?.is_some_and(|it| it <= moves)
            }
            Self::Open | Self::BySpeed(_) => true,
        })
    }
}

#[cfg(test)]
#[test]
fn a_shift_that_takes_too_many_moves_may_let_squares_back_in() {
    use crate::solver::ground::Ground;
    use crate::solver::plane::{Plane, Tables};
    use crate::solver::{point::Rect, trip::Trip, walls::Walls};

    let (board, piece) = (&crate::Board::plane(), &Piece::new(crate::Leaper::new(1, 12).into()));
    let (walls, bounds, mut tables) = (&Walls::default(), Rect::PLANE, Tables::default());
    let ground = Ground::new(board, piece, walls, bounds);
    let trip = Trip { from: Point::ZERO, to: (9600, 0).into() };
    let problem = Problem { ground, plane: Plane::new(piece, &mut tables), trip };
    // Two moves are fast enough for either shift, but only the first can be played in them.
    let keeps_out = |x| {
        let period = Period { moves: 2, shift: Point { x, y: 0 } };
        Lens::new(piece, Some(900)).keeps_out(
            &problem,
            Heading::Forward,
            period,
            &mut Budget::default(),
        )
    };
    assert_eq!([24, 16].map(keeps_out), [Ok(true), Ok(false)]);
}
