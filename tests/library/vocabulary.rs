//! What a user learns on one type holds on the next.

use knight_moves::chess::{self, Square};
use knight_moves::maze::{Maze, RowMaze, Tile};
use knight_moves::solver::{Limits, Solver};
use knight_moves::{Board, Error, Leaper, PathfinderView, Slot};

/// The only shortest route from a1 to g4.
const LINE: [(i64, i64); 4] = [(0, 0), (2, 1), (4, 2), (6, 3)];

fn small((x, y): (i64, i64)) -> (u8, u8) {
    (x as u8, y as u8)
}

fn maze() -> Maze<i64, [Tile; 1]> {
    Maze::new(&Board::new(8, 8), [Tile::EMPTY]).unwrap()
}

fn solver() -> Solver {
    Solver::new(Board::new(8, 8), Leaper::KNIGHT)
}

/// After each of its squares, a route tells the moves that are left, and writes just the rest.
macro_rules! follows {
    ($route:expr, $squares:expr) => {{
        let (mut route, squares) = ($route, $squares);
        for (read, moves) in [3, 3, 2, 1, 0].into_iter().enumerate() {
            let (rest, mut buffer) = (&squares[read..], [squares[0]; 5]);
            assert_eq!(route.remaining_moves(), moves);
            if let Some(too_few) = rest.len().checked_sub(1) {
                let refused = route.clone().write_to(&mut buffer[..too_few]).err();
                assert_eq!((refused, buffer), (Some(Error::BufferTooSmall), [squares[0]; 5]));
            }
            assert_eq!(route.clone().write_to(&mut buffer), Ok(rest));
            assert_eq!(route.next().is_some(), !rest.is_empty());
        }
    }};
}

#[test]
fn every_route_counts_and_writes_alike() {
    let [from, .., to] = LINE;
    follows!(Board::new(8, 8).route(from, to).unwrap(), LINE);
    follows!(Leaper::KNIGHT.route(from, to).unwrap(), LINE);
    follows!(solver().route(from, to).unwrap(), LINE);
    follows!(
        chess::route(Square::A1, Square::G4),
        [Square::A1, Square::C2, Square::E3, Square::G4]
    );
    follows!(RowMaze::new(8, [0_u8; 8]).route(small(from), small(to)).unwrap(), LINE.map(small));
    let (mut maze, mut slots) = (maze(), [Slot::EMPTY; 64]);
    follows!(maze.route(from, to).unwrap(), LINE);
    let mut pathfinder = PathfinderView::new(&mut slots);
    follows!(pathfinder.route(&Board::new(8, 8), from, to, |_| false).unwrap(), LINE);
}

#[test]
fn a_leapers_route_that_leaves_the_range_is_not_written_as_whole() {
    let board = Board::<u8>::new(9, 9);
    let trips = board.squares().flat_map(|from| board.squares().map(move |to| (from, to)));
    let routes = trips.filter_map(|(from, to)| Leaper::GIRAFFE.route(from, to).ok());
    let stuck: Vec<_> = routes.filter(|route| route.clone().any(|it| it.is_err())).collect();
    assert!(!stuck.is_empty());
    for mut route in stuck {
        assert_eq!(route.clone().write_to(&mut [(0, 0); 20]), Err(Error::OutOfRange));
        route.by_ref().for_each(drop);
        assert_eq!(route.write_to(&mut [(0, 0); 20]), Err(Error::OutOfRange));
    }
}

#[test]
fn a_square_off_the_board_is_blocked() {
    for (at, is_off) in [((7, 7), false), ((8, 0), true), ((0, -1), true)] {
        let rows = RowMaze::new(8, [0_u8; 8]);
        let answers = [maze().is_blocked(at), rows.is_blocked(small(at)), solver().is_blocked(at)];
        assert_eq!(answers, [is_off; 3], "{at:?}");
    }
}

#[test]
fn nearest_gives_every_goal_once() {
    let (listed, nearest) = ([(7, 7), (4, 2), (3, 3), (4, 2)], vec![(4, 2), (3, 3)]);
    assert_eq!(solver().nearest((0, 0), &listed), Ok((nearest.clone(), 2)));
    let mut maze = maze();
    let (goals, moves) = maze.nearest((0, 0), &listed).unwrap();
    assert_eq!(format!("{goals:?}"), "Nearest { .. }");
    assert_eq!((Vec::from_iter(goals), moves), (nearest, 2));

    let both = Square::E3.bitboard() | Square::D4.bitboard();
    let goals = both | Square::H8.bitboard();
    assert_eq!(chess::nearest(Square::A1, goals, 0), Some((both, 2)));
    let rows = RowMaze::new(8, [0; 8]).nearest((0, 0), &goals.to_le_bytes());
    assert_eq!(rows, Ok((both.to_le_bytes(), 2)));
}

#[test]
fn a_blocked_start_is_ring_0_but_has_no_distance() {
    let (start, wall) = (Square::A1, Square::A1.bitboard());
    assert_eq!(chess::rings(wall, wall).next(), Some(wall));
    assert_eq!(chess::at_distance_avoiding(start, 0, wall), wall);
    assert_eq!(chess::unique_at_distance(start, 0, wall), wall);
    let rows = RowMaze::new(8, wall.to_le_bytes());
    assert_eq!(rows.rings((0, 0)).unwrap().next().as_ref(), Some(rows.walls()));
    assert_eq!(rows.unique_at_distance((0, 0), 0).as_ref(), Ok(rows.walls()));

    assert_eq!(chess::distance_avoiding(start, start, wall), None);
    assert_eq!(chess::distance_field(wall, wall)[0], u8::MAX);
    assert_eq!(rows.nearest((0, 0), rows.walls()), Err(Error::Unreachable));
    let (mut maze, mut solver, mut field) = (maze(), solver(), [0_u8; 64]);
    maze.set_blocked((0, 0), true).and(solver.set_blocked((0, 0), true)).unwrap();
    maze.distance_field(&[(0, 0)], &mut field).unwrap();
    assert_eq!(field, chess::distance_field(wall, wall));
    assert_eq!(solver.field(&[(0, 0)], None).unwrap().distance((0, 0)), Err(Error::Unreachable));
}

#[test]
fn a_copy_of_a_solver_goes_its_own_way() {
    let (mut first, mut limits) = (solver(), Limits::default());
    limits.digits = 7;
    first.set_limits(limits);
    first.set_blocked((2, 1), true).unwrap();
    first.set_interrupt(|| true);
    let mut copy = first.clone();
    first.clear();
    assert_eq!((copy.limits(), copy.distance((0, 0), (4, 2))), (limits, Ok(4)));
    assert_eq!(first.distance((0, 0), (4, 2)), Ok(2));
}
