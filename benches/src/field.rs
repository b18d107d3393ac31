//! The distances from one square to all of a 1000×1000 board, by the square.

use std::hint::black_box;

use knight_moves::Board;

use crate::lab::Lab;
use crate::routes::{Map, WALLS};
use oracle::JUMPS;

const SIDE: usize = 1000;
/// A border two squares thick spares the search every test for an edge.
const STRIDE: usize = SIDE + 4;
const SOURCE: (usize, usize) = (400, 300);

/// `blank` has 0 on the border and on walls, and the maximum elsewhere.
fn array_search(blank: &[u32], found: &mut [u32], queue: &mut Vec<u32>) {
    found.copy_from_slice(blank);
    let jumps = JUMPS.map(|(dx, dy)| (dy * STRIDE as i128 + dx) as i32);
    let source = (SOURCE.1 + 2) * STRIDE + SOURCE.0 + 2;
    found[source] = 0;
    queue.clear();
    queue.push(source as u32);
    let mut head = 0;
    while let Some(&at) = queue.get(head) {
        let moves = found[at as usize] + 1;
        for next in jumps.map(|jump| at.wrapping_add_signed(jump)) {
            if found[next as usize] == u32::MAX {
                found[next as usize] = moves;
                queue.push(next);
            }
        }
        head += 1;
    }
}

fn inner(found: &[u32]) -> impl Iterator<Item = u32> {
    found.chunks(STRIDE).skip(2).take(SIDE).flat_map(|row| &row[2..2 + SIDE]).copied()
}

fn time_array_search(lab: &mut Lab, is_open: impl Fn((i32, i32)) -> bool) -> Vec<u32> {
    let square = |index: usize| ((index % STRIDE) as i32 - 2, (index / STRIDE) as i32 - 2);
    let blank: Vec<u32> = (0..STRIDE * STRIDE)
        .map(|index| if is_open(square(index)) { u32::MAX } else { 0 })
        .collect();
    let (mut found, mut queue) = (blank.clone(), Vec::with_capacity(SIDE * SIDE));
    array_search(&blank, &mut found, &mut queue);
    lab.time("array BFS", SIDE * SIDE, || array_search(&blank, black_box(&mut found), &mut queue));
    found
}

pub fn measure(lab: &mut Lab) {
    if !lab.select("Field", "empty") {
        return;
    }
    on_an_empty_board(lab);
    let source = (SOURCE.0 as i32, SOURCE.1 as i32);
    for (column, walls) in WALLS.into_iter().skip(1) {
        lab.select("Field", column);
        let map = Map::new(SIDE as i32, walls, source);
        let found = time_array_search(lab, |at| map.is_open(at));
        let (mut maze, mut out) = (map.maze(), vec![0_u32; SIDE * SIDE]);
        lab.time("`Maze::distance_field`", SIDE * SIDE, || {
            maze.distance_field(&[source], black_box(&mut out)).unwrap()
        });
        assert!(
            inner(&found)
                .zip(out)
                .all(|(theirs, ours)| theirs == ours || (theirs, ours) == (0, u32::MAX))
        );
    }
}

fn on_an_empty_board(lab: &mut Lab) {
    let found = time_array_search(lab, |at| Board::new(SIDE as i32, SIDE as i32).contains(at));
    macro_rules! field {
        ($row:literal, $int:ty) => {
            let (board, last) =
                (black_box(Board::new(SIDE as $int, SIDE as $int)), SIDE as $int - 1);
            let (from, mut out) =
                (black_box((SOURCE.0 as $int, SOURCE.1 as $int)), vec![0; SIDE * SIDE]);
            lab.time($row, SIDE * SIDE, || {
                board.distance_field(from, 0..=last, 0..=last, black_box(&mut out)).unwrap()
            });
            assert!(inner(&found).map(u64::from).eq(out.into_iter().map(u64::from)));
        };
    }
    field!("`distance_field`, i32", i32);
    field!("`distance_field`, i16", i16);
}
