use checks::dice::seeded;
use knight_moves::maze::RowMaze;
use knight_moves::{Board, Error};

#[test]
fn random_mazes_match_search() {
    let mut dice = seeded();
    (0..2000).for_each(|_| checks::rows::any_maze(&mut dice));
}

#[test]
fn squares_off_the_board_are_errors() {
    let mut maze = RowMaze::new(5, [0_u8; 3]);
    for off in [(5, 0), (0, 3), (8, 1), (255, 255)] {
        assert_eq!(maze.set_blocked(off, false), Err(Error::OffBoard));
        assert_eq!(maze.distance(off, (0, 0)), Err(Error::OffBoard));
        assert_eq!(maze.distance((0, 0), off), Err(Error::OffBoard));
        assert_eq!(maze.rings(off).err(), Some(Error::OffBoard));
        assert!(maze.is_blocked(off) && maze.moves(off).len() == 0);
    }
}

#[test]
fn a_maze_without_squares_says_why() {
    let (flat, thin) = (RowMaze::<u8, 0>::new(8, []), RowMaze::new(0, [0_u8; 8]));
    assert_eq!([flat.board(), thin.board()], [Board::new(0, 0); 2]);
    assert_eq!(flat.distance((0, 0), (0, 0)), Err(Error::OffBoard));
    assert_eq!(thin.distance((0, 0), (0, 0)), Err(Error::OffBoard));

    let mut too_wide = RowMaze::new(9, [0_u8; 8]);
    assert!(too_wide.board().is_empty() && too_wide.is_blocked((0, 0)));
    assert_eq!(too_wide.distance((0, 0), (2, 1)), Err(Error::WorkspaceFull));
    assert_eq!(too_wide.set_blocked((0, 0), true), Err(Error::WorkspaceFull));
}

#[test]
fn the_largest_maze_is_shared_between_threads() {
    static MAZE: RowMaze<u64, 256> = RowMaze::new(64, [0; 256]);
    let asked = std::thread::spawn(|| MAZE.distance((0, 0), (63, 255)));
    assert_eq!(MAZE.distance((63, 255), (62, 254)), Ok(4));
    assert_eq!(asked.join().unwrap(), Ok(128));
}

#[test]
fn a_route_is_written_whole_or_not_at_all() {
    let maze = RowMaze::new(8, [0_u8; 8]);
    let (mut route, mut buffer) = (maze.route((0, 0), (4, 2)).unwrap(), [(9, 9); 2]);
    assert_eq!(route.clone().write_to(&mut buffer), Err(Error::BufferTooSmall));
    assert_eq!((buffer, route.next()), ([(9, 9); 2], Some((0, 0))));
    assert_eq!(format!("{route:?}"), "RowRoute { at: (0, 0), remaining_moves: 2 }");
    assert_eq!(route.write_to(&mut buffer).unwrap(), [(2, 1), (4, 2)]);
    assert_eq!(format!("{:?}", maze.rings((0, 0)).unwrap()), "RowRings { .. }");
}
