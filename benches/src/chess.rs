//! `chess::distance` beside the 64×64 table that engines use.

use std::hint::black_box;

use knight_moves::chess::{self, Square};

use crate::lab::Lab;
use oracle::Area;

const PAIRS: usize = 1 << 12;

pub fn measure(lab: &mut Lab) {
    if !lab.select("Chess", "a pair") {
        return;
    }
    let point = |index: usize| (index as i128 % 8, index as i128 / 8);
    let table: [[u8; 64]; 64] = std::array::from_fn(|from| {
        let found = oracle::search(Area::board(8, 8), point(from), |_| false);
        std::array::from_fn(|to| found(point(to)).unwrap() as u8)
    });
    let mut rng = fastrand::Rng::with_seed(1);
    let indices: Vec<_> = (0..PAIRS).map(|_| (rng.u8(..64), rng.u8(..64))).collect();
    let square = |index: u8| Square::from_index(index % 64).unwrap();
    let squares: Vec<_> = indices.iter().map(|&(from, to)| (square(from), square(to))).collect();

    let looked_up =
        run(lab, "4 KiB table", &indices, |from, to| table[from as usize % 64][to as usize % 64]);
    assert_eq!(run(lab, "`chess::distance`", &squares, chess::distance), looked_up);
    let converted = |from, to| chess::distance(square(from), square(to));
    assert_eq!(run(lab, "the same, converting both indices", &indices, converted), looked_up);
}

fn run<S: Copy>(
    lab: &mut Lab,
    row: &str,
    pairs: &[(S, S)],
    distance: impl Fn(S, S) -> u8,
) -> Vec<u8> {
    let mut out = vec![0; pairs.len()];
    lab.time(row, pairs.len(), || {
        for (&(from, to), place) in black_box(pairs).iter().zip(black_box(&mut out[..])) {
            *place = distance(from, to);
        }
    });
    out
}
