//! `Pathfinder` beside the `pathfinding` crate, on a 300×300 board.

use std::hint::black_box;
use std::sync::Mutex;

use knight_moves::{Board, Pathfinder};

use crate::lab::Lab;
use crate::search::{Square, a_star, breadth_first};

const SIDE: i32 = 300;
const SQUARES: usize = (SIDE * SIDE) as usize;

static WORKSPACE: Mutex<Pathfinder<i32, SQUARES>> = Mutex::new(Pathfinder::new());

pub fn measure(lab: &mut Lab) {
    let (board, from, to) = (Board::new(SIDE, SIDE), (10, 10), (290, 100));
    let mut rng = fastrand::Rng::with_seed(1);
    let doors: Vec<_> = board.best_moves(to, from).unwrap().collect();
    let map = |blocks: &mut dyn FnMut(Square) -> bool| -> Vec<bool> {
        (0..SIDE)
            .flat_map(|y| (0..SIDE).map(move |x| (x, y)))
            .map(|at| at != from && at != to && blocks(at))
            .collect()
    };
    let columns = [
        ("free", vec![map(&mut |_| false)]),
        ("30% blocked", (0..16).map(|_| map(&mut |_| rng.u8(..10) < 3)).collect()),
        ("goal shielded", vec![map(&mut |at| doors.contains(&at))]),
        ("long wall", vec![map(&mut |(x, y)| (150..=151).contains(&x) && y < 280)]),
    ];

    let mut pathfinder = WORKSPACE.lock().unwrap();
    for (column, maps) in columns {
        if !lab.select("Route", column) {
            return;
        }
        let is_open =
            |map: &[bool], (x, y): Square| board.contains((x, y)) && !map[(y * SIDE + x) as usize];
        let expected: Vec<u64> =
            maps.iter().map(|map| breadth_first(from, to, |at| is_open(map, at))).collect();
        let mut time = |row, search: &mut dyn FnMut(&[bool]) -> u64| {
            lab.time(row, maps.len(), || {
                assert!(maps.iter().map(|map| search(black_box(map))).eq(expected.iter().copied()))
            });
        };
        time("`Pathfinder`", &mut |map| {
            pathfinder.route(&board, from, to, |at| !is_open(map, at)).unwrap().len() as u64 - 1
        });
        time("`pathfinding` A*", &mut |map| a_star(from, to, |at| is_open(map, at)));
        time("`pathfinding` BFS", &mut |map| breadth_first(from, to, |at| is_open(map, at)));
    }
}
