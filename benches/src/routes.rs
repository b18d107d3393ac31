//! `Maze` and `Pathfinder` beside the `pathfinding` crate, from one side of a board to the other.

use std::hint::black_box;

use knight_moves::maze::{Maze, Tile, tiles};
use knight_moves::{Board, PathfinderView, Slot};

use crate::lab::Lab;
use crate::search::{Square, a_star, breadth_first};

/// Whether a square of a board with this side is blocked, given a random number below 100.
type Walls = fn(Square, i32, u8) -> bool;

pub const WALLS: [(&str, Walls); 5] = [
    ("free", |_, _, _| false),
    ("30%", |_, _, chance| chance < 30),
    ("55%", |_, _, chance| chance < 55),
    ("long wall", |(x, y), side, _| x / 2 == side / 4 && y < side - 20),
    ("serpentine", |(x, y), side, _| {
        x % 10 >= 8 && x < side - 2 && if x / 10 % 2 == 0 { y < side - 4 } else { y >= 4 }
    }),
];

pub struct Map {
    side: i32,
    blocked: Vec<bool>,
}

impl Map {
    /// The surroundings of `start`, and of the goal, are kept free of random walls.
    pub fn new(side: i32, walls: Walls, start: Square) -> Self {
        Self::seeded(side, walls, start, 1)
    }

    fn seeded(
        side: i32,
        walls: impl Fn(Square, i32, u8) -> bool,
        start: Square,
        seed: u64,
    ) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let is_near = |(x, y): Square| {
            [start, ends(side)[1]].iter().any(|end| x.abs_diff(end.0).max(y.abs_diff(end.1)) < 4)
        };
        let blocked = Board::new(side, side)
            .squares()
            .map(|at| walls(at, side, if is_near(at) { 99 } else { rng.u8(..100) }));
        Self { side, blocked: blocked.collect() }
    }

    pub fn is_open(&self, (x, y): Square) -> bool {
        (0..self.side).contains(&x)
            && (0..self.side).contains(&y)
            && !self.blocked[(y * self.side + x) as usize]
    }

    pub fn maze(&self) -> Maze<i32, Vec<Tile>> {
        let (board, side) = (Board::new(self.side, self.side), self.side as usize);
        let mut maze = Maze::new(&board, vec![Tile::EMPTY; tiles(side, side)]).unwrap();
        board.squares().for_each(|at| maze.set_blocked(at, !self.is_open(at)).unwrap());
        maze
    }
}

fn ends(side: i32) -> [Square; 2] {
    [(3, side / 30), (side - 4, side / 3)]
}

/// One map's luck can change a search's time a hundredfold, so this takes many.
fn scattered_walls(lab: &mut Lab) {
    const SIDE: i32 = 200;
    let (board, [from, to]) = (Board::new(SIDE, SIDE), ends(SIDE));
    let mut slots = vec![Slot::EMPTY; (SIDE * SIDE) as usize];
    let mut pathfinder = PathfinderView::new(&mut slots);
    for share in [5, 15, 25, 35, 45] {
        if !lab.select("Routes across 32 maps of 200×200", &format!("{share}%")) {
            return;
        }
        let map = |seed| Map::seeded(SIDE, |_, _, chance| chance < share, from, seed);
        let maps: Vec<_> = (0..32).map(map).collect();
        let expected: u64 = maps.iter().map(|map| map.maze().distance(from, to).unwrap()).sum();
        let mut time = |row, search: &mut dyn FnMut(&Map) -> u64| {
            lab.time_long(row, || assert_eq!(maps.iter().map(&mut *search).sum::<u64>(), expected))
        };
        time("`Pathfinder`", &mut |map| {
            pathfinder.route(&board, from, to, |at| !map.is_open(at)).unwrap().len() as u64 - 1
        });
        time("`pathfinding` A*", &mut |map| a_star(from, to, |at| map.is_open(at)));
    }
}

pub fn measure(lab: &mut Lab) {
    scattered_walls(lab);
    // The last has ten times the area of the one before, and the rivals would take too long.
    for side in [300, 1000, 3160] {
        for (column, walls) in WALLS {
            if !lab.select(&format!("Route across {side}×{side}"), column) {
                break;
            }
            let (board, [from, to]) = (Board::new(side, side), ends(side));
            let map = Map::new(side, walls, from);
            let mut maze = map.maze();
            let expected = maze.distance(from, to).unwrap();
            let mut time = |row, search: &mut dyn FnMut() -> u64| {
                lab.time_long(row, || assert_eq!(search(), expected))
            };
            time("`Maze`", &mut || {
                black_box(&mut maze).route(from, to).unwrap().count() as u64 - 1
            });
            if side > 1000 {
                continue;
            }
            let mut slots = vec![Slot::EMPTY; (side * side) as usize];
            let mut pathfinder = PathfinderView::new(&mut slots);
            time("`Pathfinder`", &mut || {
                pathfinder.route(&board, from, to, |at| !map.is_open(at)).unwrap().len() as u64 - 1
            });
            time("`pathfinding` A*", &mut || a_star(from, to, |at| map.is_open(at)));
            time("`pathfinding` BFS", &mut || breadth_first(from, to, |at| map.is_open(at)));
        }
    }
}
