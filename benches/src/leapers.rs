//! Other leapers beside the knight, and counting routes beside a search that counts.

use std::hint::black_box;

use knight_moves::{Board, Leaper, distance};
use oracle::JUMPS;

use crate::lab::Lab;
use crate::workload::{Loop::PairByPair, Workload};

pub fn measure(lab: &mut Lab) {
    for (column, reach) in [("±30", 30), ("±10⁹", 1_000_000_000), ("±2⁶³", i64::MAX)] {
        if !lab.select("Leapers", column) {
            break;
        }
        let mut work = Workload::<i64>::random(1 << 16, -reach..=reach, -reach..=reach);
        work.formula(lab, "`distance`", PairByPair, None, distance);
        for (a, b) in [(2, 3), (4, 5), (1_134_903_170, 1_836_311_903)] {
            let leaper = black_box(Leaper::new(a, b));
            work.formula(lab, &format!("({a}, {b})"), PairByPair, None, move |from, to| {
                leaper.distance(from, to).unwrap_or(0)
            });
        }
    }
    for (width, height) in [(8, 8), (100, 100), (400, 3)] {
        if !lab.select("Count", &format!("{width}×{height}")) {
            return;
        }
        let board = Board::new(width, height);
        let count =
            || black_box(board).count_routes((0, 0), black_box((width - 1, height - 1))).unwrap();
        assert_eq!(count(), counting_search(width, height));
        lab.time("`count_routes`", 1, || _ = black_box(count()));
        lab.time("counting BFS", 1, || _ = black_box(counting_search(black_box(width), height)));
    }
}

/// Corner to corner, in arrays with a border that spares it every test for an edge.
fn counting_search(width: usize, height: usize) -> u128 {
    let stride = width + 4;
    let mut moves = vec![0_u32; stride * (height + 4)];
    moves.chunks_mut(stride).skip(2).take(height).for_each(|row| row[2..2 + width].fill(u32::MAX));
    let (mut routes, start) = (vec![0_u128; moves.len()], 2 * stride + 2);
    (moves[start], routes[start]) = (0, 1);
    let jumps = JUMPS.map(|(dx, dy)| (dy * stride as i128 + dx) as isize);
    let (mut queue, mut head) = (vec![start], 0);
    while let Some(&at) = queue.get(head) {
        for next in jumps.map(|jump| at.wrapping_add_signed(jump)) {
            if moves[next] == u32::MAX {
                moves[next] = moves[at] + 1;
                queue.push(next);
            }
            if moves[next] == moves[at] + 1 {
                routes[next] = routes[next].saturating_add(routes[at]);
            }
        }
        head += 1;
    }
    routes[(height + 1) * stride + width + 1]
}
