//! A wave that skips what repeats must stop before a wall, an edge or its goal, wherever they stand.

use checks::point;
use knight_moves::solver::Method::{Corridor, Flood, FloodBack};
use knight_moves::{Board, Error};
use oracle::Area;

use crate::solver_detours::{limit, search};
use crate::solver_far::solver;

#[test]
fn on_a_strip_at_every_offset() {
    for (piece, height, reach, step) in [
        ("knight", 3, 2, 1),
        ("horse", 4, 2, 1),
        ("16,32", 33, 32, 16),
        ("1,12", 3, 12, 4),
        ("0,1+0,9", 1, 9, 4),
    ] {
        let length = 200 * reach;
        for offset in (0..8 * reach).step_by(step) {
            let fence =
                (0..reach).flat_map(|x| (0..height).map(move |y| (length / 2 + offset + x, y)));
            // The fence has one gap in every other case.
            let walls: Vec<_> = fence.skip(usize::from(offset / step as i64 % 2 == 0)).collect();
            for walls in [&walls[..], &walls[..1]] {
                let mut solver = solver(Board::new(length + 999, height), piece, walls);
                limit(&mut solver, 1 << 14, 0);
                let expected =
                    search(&solver, Area::board(i128::from(length) + 999, height.into()), (0, 0));
                let to = (length + offset, 0);
                for method in [Flood, FloodBack] {
                    let moves = solver.route_by(method, (0, 0), to).map(|it| it.moves());
                    assert_eq!(
                        moves,
                        expected(point(to)).ok_or(Error::Unreachable),
                        "{solver:?} {offset}"
                    );
                }
            }
        }
    }
}

#[test]
fn in_a_corridor_of_long_jumps() {
    let (short, far) = (40, 1_000_000_000);
    for (piece, (x, y)) in [("1,12", (12, 1)), ("1,0 -1,0 0,1 0,-1 11,3", (11, 3))] {
        let trip = |moves: i64| {
            (
                solver(Board::plane(), piece, &[(moves / 2 * x, moves / 2 * y)]),
                (moves * x, moves * y),
            )
        };
        let (near, to) = trip(short);
        let extra =
            search(&near, Area::around((0, 0), point(to), 40), (0, 0))(point(to)).unwrap() - 40;
        let (mut solver, to) = trip(far);
        limit(&mut solver, 1 << 14, 1 << 16);
        let moves = solver.route_by(Corridor, (0, 0), to).map(|it| it.moves());
        assert_eq!(moves, Ok(far as u64 + extra), "{piece}");
    }
}
