//! The distance as an A* heuristic, in a search that `Pathfinder` cannot do: squares have costs.

use knight_moves::Board;
use pathfinding::prelude::astar;

fn main() {
    let board = Board::new(40, 40);
    let (start, goal) = ((0, 0), (39, 20));
    let cost = |(x, y): (i32, i32)| if (15..25).contains(&x) && y < 25 { 5 } else { 1 };

    // No move costs less than 1, so the distance never overestimates.
    let estimate = |&square: &_| board.distance(square, goal).unwrap_or(0);
    let next = |&square: &_| board.moves(square).map(move |next| (next, cost(next)));
    if let Some((route, total)) = astar(&start, next, estimate, |&square| square == goal) {
        println!("{} moves around the swamp cost {total}", route.len() - 1);
    }
}
