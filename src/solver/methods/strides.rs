//! Many moves at once, along a line that starts a shortest route of the plane.

use crate::solver::budget::{Budget, Halt, PROBE};
use crate::solver::ground::Ground;
use crate::solver::line::Line;
use crate::solver::point::{Moves, Point};
use crate::solver::problem::Problem;
use crate::solver::trip::Heading;
use crate::solver::tuning;

/// A line, and for how many moves it is clear.
pub type Stride = (Line, Moves);

/// Straight for the target; and if a wall stops that, past the wall on either side.
pub fn strides(
    problem: &Problem,
    heading: Heading,
    at: Point,
    to_go: Moves,
    budget: &mut Budget,
) -> Result<[Option<Stride>; 3], Halt> {
    let (ground, mut strides) = (&problem.ground, [None; 3]);
    let Some(straight) = straight(problem, heading, at, to_go, budget)? else { return Ok(strides) };
    let wall = straight.first_wall(ground, budget)?;
    strides[0] = clear_part(straight, wall, ground);
    if let Some(wall) = wall {
        let turns = bends(&straight, tuning::past_a_wall(wall, straight.moves), Moves::MAX, ground);
        for (stride, turn) in strides[1..].iter_mut().zip(turns) {
            if let Some(aside) = turn.and_then(|turn| straight.between(Point::ZERO, turn)) {
                *stride = clear_part(aside, aside.first_wall(ground, budget)?, ground);
            }
        }
    }
    Ok(strides)
}

/// The longest line after which the target is that much nearer on the plane.
fn straight(
    problem: &Problem,
    heading: Heading,
    at: Point,
    to_go: Moves,
    budget: &mut Budget,
) -> Result<Option<Line>, Halt> {
    let offset = problem.trip.rest(heading, at);
    let Some(facet) = problem.ground.piece.hull.widest_facet(offset) else { return Ok(None) };
    let all = facet.shares(offset).zip(Point::both(facet.whole()), i128::div_euclid);
    // The odd moves that a route needs take the place of a few of these.
    for kept_back in (0..).map(|power| 2_i128.pow(power) - 1).take_while(|&it| it < all.size()) {
        budget.spend(2 * PROBE)?;
        let counts = (all - Point::both(kept_back)).zip(Point::ZERO, i128::max);
        if let Some(line) = Line::new(at, facet, counts, heading)
            && problem.left_from(heading, line.after(line.moves), budget)?
                == Some(to_go - line.moves)
        {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// On either side of a line: other counts of its two moves that it could have after so many, and
/// still end where it does. They exchange up to `most` moves, and lead to a square of the board.
pub fn bends(line: &Line, moves: Moves, most: Moves, ground: &Ground) -> [Option<Point>; 2] {
    let (played, left) = (line.counts(moves), line.counts(line.moves) - line.counts(moves));
    debug_assert!(played + left == line.counts(line.moves));
    let bend = |exchange: Point, to_give: Moves| {
        let turns = tuning::exchanges(to_give.min(most)).map(|times| played + exchange * times);
        turns.into_iter().find(|&turn| ground.bounds.contains(line.after_counts(turn)))
    };
    [bend((1, -1).into(), left.x.min(played.y)), bend((-1, 1).into(), left.y.min(played.x))]
}

fn clear_part(line: Line, wall: Option<Moves>, ground: &Ground) -> Option<Stride> {
    let mut lengths = tuning::stride_lengths(wall.unwrap_or(line.moves), wall.is_some());
    let length = lengths.find(|&length| ground.bounds.holds(line.extent(length)))?;
    debug_assert!(length <= line.moves && wall.is_none_or(|wall| length < wall));
    Some((line, length))
}
