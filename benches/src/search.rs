//! The `pathfinding` crate's searches, as a user would call them.

use pathfinding::prelude::{astar, bfs};

use oracle::JUMPS;

pub type Square = (i32, i32);

pub fn jumps((x, y): Square) -> impl Iterator<Item = Square> {
    JUMPS.iter().map(move |&(dx, dy)| (x + dx as i32, y + dy as i32))
}

pub fn breadth_first(from: Square, to: Square, is_open: impl Fn(Square) -> bool) -> u64 {
    let route = bfs(&from, |&at| jumps(at).filter(|&next| is_open(next)), |&at| at == to);
    route.expect("there is a route").len() as u64 - 1
}

/// With our distance as its heuristic.
pub fn a_star(from: Square, to: Square, is_open: impl Fn(Square) -> bool) -> u64 {
    let next = |&at: &Square| jumps(at).filter(|&next| is_open(next)).map(|next| (next, 1));
    astar(&from, next, |&at| knight_moves::distance(at, to), |&at| at == to)
        .expect("there is a route")
        .1
}
