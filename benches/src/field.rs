//! The distances from one square to all of a 1000×1000 board.

use std::hint::black_box;

use knight_moves::Board;

use crate::lab::Lab;
use oracle::JUMPS;

const SIDE: usize = 1000;
/// A border two squares thick spares the search every test for an edge.
const STRIDE: usize = SIDE + 4;
const SOURCE: (usize, usize) = (400, 300);

fn array_search(found: &mut [u32], queue: &mut Vec<u32>) {
    found.fill(0);
    for row in found.chunks_mut(STRIDE).skip(2).take(SIDE) {
        row[2..2 + SIDE].fill(u32::MAX);
    }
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

pub fn measure(lab: &mut Lab) {
    if !lab.select("Field", "a square of 1000×1000") {
        return;
    }
    let (mut found, mut queue) = (vec![0; STRIDE * STRIDE], Vec::with_capacity(SIDE * SIDE));
    lab.time("array BFS", SIDE * SIDE, || array_search(black_box(&mut found), &mut queue));
    let searched =
        || found.chunks(STRIDE).skip(2).take(SIDE).flat_map(|row| &row[2..2 + SIDE]).copied();

    macro_rules! field {
        ($row:literal, $int:ty) => {
            let (board, last) =
                (black_box(Board::new(SIDE as $int, SIDE as $int)), SIDE as $int - 1);
            let (from, mut out) =
                (black_box((SOURCE.0 as $int, SOURCE.1 as $int)), vec![0; SIDE * SIDE]);
            lab.time($row, SIDE * SIDE, || {
                board.distance_field(from, 0..=last, 0..=last, black_box(&mut out)).unwrap()
            });
            assert!(searched().map(u64::from).eq(out.into_iter().map(u64::from)));
        };
    }
    field!("`distance_field`, i32", i32);
    field!("`distance_field`, i16", i16);
}
