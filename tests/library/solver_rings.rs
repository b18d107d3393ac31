//! The flood that goes ring by ring. `solver_search` holds it to the oracle on random boards.

use knight_moves::solver::{Limits, Rings, Solver};
use knight_moves::{Board, Error};

use crate::solver_far::solver;

/// The flood may remember so many tiles of 64 squares.
fn within_tiles(mut solver: Solver, tiles: u64) -> Rings {
    let mut limits = Limits::default();
    (limits.area, limits.visits) = (0, tiles);
    solver.set_limits(limits);
    solver.rings((0, 0)).unwrap()
}

#[test]
fn the_squares_behind_the_ring_are_forgotten() {
    let walls = [(1, 0), (2, 1), (9, 2)];
    for (board, piece, tiles) in [
        (Board::plane(), "knight", 2500),
        (Board::plane(), "horse", 2500),
        (Board::quadrant(), "camel", 1500),
        (Board::plane(), "2,1 -1,2 -1,-2", 3000),
        (Board::plane(), "-1,2 1,2 0,1", 1000),
        (Board::new(1 << 40, 5), "knight", 12),
    ] {
        let (mut rings, mut squares) = (within_tiles(solver(board, piece, &walls), tiles), 0);
        for ring in 0..600 {
            assert_eq!(rings.advance(), Ok(()), "ring {ring} of the {piece}");
            squares += rings.size();
        }
        assert!(squares > 2 * 64 * tiles, "{squares} squares of the {piece}");
    }
}

#[test]
fn a_ring_past_the_limits_ends_the_flood_for_good() {
    let mut rings = within_tiles(solver(Board::plane(), "knight", &[]), 4);
    assert_eq!((rings.advance(), format!("{rings:?}")), (Ok(()), "Rings { size: 8, .. }".into()));
    assert_eq!((0..9).try_for_each(|_| rings.advance()), Err(Error::WorkspaceFull));
    assert_eq!((rings.advance(), rings.size()), (Err(Error::WorkspaceFull), 0));
    assert_eq!(solver(Board::new(8, 8), "knight", &[]).rings((8, 0)).err(), Some(Error::OffBoard));
}
