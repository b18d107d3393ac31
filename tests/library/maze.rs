use checks::dice::seeded;
use checks::maze::{Puzzle, maze, pathfinders};
use checks::with_int;
use knight_moves::maze::{Maze, Tile, tiles};
use knight_moves::{Board, Error};

#[test]
fn random_mazes_match_search() {
    let mut dice = seeded();
    for round in 0..2000 {
        let puzzle = Puzzle::draw(&mut dice);
        with_int!(round % 10, maze(&puzzle));
        with_int!(round % 10, pathfinders(&puzzle));
    }
}

#[test]
fn storage_is_checked_and_may_be_larger_or_used() {
    assert_eq!(
        [tiles(0, 9), tiles(8, 8), tiles(9, 17), tiles(usize::MAX, usize::MAX)],
        [0, 1, 6, usize::MAX]
    );
    let mut storage = [Tile::EMPTY; 7];
    for board in [
        Board::plane(),
        Board::quadrant(),
        Board::new(9, 25),
        Board::new(u64::MAX, 1),
        Board::new(1, 1 << 35),
    ] {
        assert_eq!(Maze::new(&board, &mut storage).err(), Some(Error::WorkspaceFull), "{board:?}");
    }
    let mut first = Maze::new(&Board::new(56, 8), &mut storage).unwrap();
    first.set_blocked((2, 1), true).unwrap();
    let mut second = Maze::new(&Board::new(3, 3), &mut storage[..]).unwrap();
    assert_eq!(
        (second.distance((0, 0), (2, 1)), second.distance((0, 0), (1, 1))),
        (Ok(1), Err(Error::Unreachable))
    );
    assert_eq!(format!("{second:?}"), "Maze { board: Rectangle { far_corner: (2, 2) }, .. }");
    assert_eq!(
        format!("{:?}", second.route((0, 0), (2, 1)).unwrap()),
        "MazeRoute { at: (0, 0), remaining_moves: 1 }"
    );
}

#[test]
fn squares_off_the_board_are_errors() {
    let mut maze = Maze::new(&Board::<i8>::new(5, 3), [Tile::EMPTY]).unwrap();
    let mut out = [7_u8; 15];
    for off in [(5, 0), (0, 3), (-1, 0), (0, -128)] {
        assert_eq!(maze.set_blocked(off, false), Err(Error::OffBoard));
        assert_eq!(
            [maze.distance(off, (0, 0)), maze.distance((0, 0), off)],
            [Err(Error::OffBoard); 2]
        );
        assert_eq!(maze.nearest((0, 0), &[(0, 0), off]).err(), Some(Error::OffBoard));
        assert_eq!(maze.distance_field(&[off], &mut out), Err(Error::OffBoard));
        assert!(maze.is_blocked(off) && maze.moves(off).len() == 0);
    }
    assert_eq!(maze.distance_field(&[(0, 0)], &mut out[1..]), Err(Error::LengthMismatch));
    assert_eq!((out, maze.nearest((0, 0), &[]).err()), ([7; 15], Some(Error::Unreachable)));

    let mut empty = Maze::new(&Board::new(0, 4), [Tile::EMPTY]).unwrap();
    assert_eq!(
        (empty.board(), empty.distance((0, 0), (0, 0))),
        (Board::new(0, 0), Err(Error::OffBoard))
    );
    assert_eq!(empty.distance_field::<u8>(&[], &mut []), Ok(()));
    assert_eq!(empty.distance_field(&[], &mut out), Err(Error::LengthMismatch));
}

#[test]
fn a_field_that_outgrows_its_type_is_an_error() {
    for (length, result) in [(510, Ok(())), (511, Err(Error::Overflow))] {
        let mut maze = Maze::new(&Board::new(length, 2), [Tile::EMPTY; 64]).unwrap();
        let mut out = vec![0_u8; 2 * length];
        assert_eq!((maze.distance_field(&[(0, 0)], &mut out), out[508]), (result, 254));
    }
}

#[test]
fn a_maze_can_fill_the_range_of_its_type() {
    let mut maze =
        Maze::new(&Board::<u8>::with_far_corner((255, 255)), vec![Tile::EMPTY; 1024]).unwrap();
    assert_eq!(maze.route((255, 255), (254, 254)).unwrap().count(), 5);
    assert_eq!(maze.distance((0, 255), (255, 0)), Ok(170));
}
