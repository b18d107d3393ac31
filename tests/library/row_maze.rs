use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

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
        assert_eq!(maze.search(off, (0, 0)).err(), Some(Error::OffBoard));
        assert_eq!(maze.search((0, 0), off).err(), Some(Error::OffBoard));
        assert_eq!(maze.nearest(off, &[1; 3]), Err(Error::OffBoard));
        assert_eq!(maze.unique_at_distance(off, 0), Err(Error::OffBoard));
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
    assert_eq!(too_wide.distance((0, 0), (2, 1)), Err(Error::TooWide));
    assert_eq!(too_wide.set_blocked((0, 0), true), Err(Error::TooWide));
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

#[test]
fn mazes_are_equal_by_what_is_on_their_boards() {
    let maze = |width, rows: [u8; 2]| RowMaze::new(width, rows);
    let different =
        [maze(5, [1, 16]), maze(5, [1, 0]), maze(6, [1, 16]), maze(0, [0; 2]), maze(9, [0; 2])];
    let twins = [
        maze(5, [0x81, 0x30]),
        maze(5, [1, 32]),
        maze(6, [65, 16]),
        maze(0, [1; 2]),
        maze(99, [1; 2]),
    ];
    for (place, maze) in different.iter().enumerate() {
        assert!(twins.iter().enumerate().all(|(other, twin)| (maze == twin) == (place == other)));
    }
    let hash = |maze| BuildHasherDefault::<DefaultHasher>::default().hash_one(maze);
    assert_eq!(different.each_ref().map(hash), twins.each_ref().map(hash));
    assert!(different[1..4].iter().all(|maze| hash(maze) != hash(&different[0])));

    assert_eq!(format!("{:?}", different[0]), "RowMaze { width: 5, walls: [1, 16] }");

    let mut cleared = twins[0].clone();
    cleared.clear();
    assert_eq!((cleared.walls(), cleared.board()), (&[0; 2], Board::new(5, 2)));
}

#[test]
fn a_search_goes_on_in_another_thread() {
    static MAZE: RowMaze<u8, 8> = RowMaze::new(8, [0; 8]);
    let mut search = MAZE.search((0, 0), (4, 2)).unwrap();
    assert!(search.step().is_pending());
    assert_eq!(format!("{search:?}"), "RowSearch { from: (0, 0), .. }");
    let last = std::thread::spawn(move || search.step().map_ok(Vec::from_iter));
    assert_eq!(last.join().unwrap(), Ok(vec![(2, 1)]).into());
}

#[test]
fn a_puzzle_longer_than_any_trip_has_no_goal() {
    assert_eq!(RowMaze::new(8, [0_u8; 8]).unique_at_distance((0, 0), u32::MAX), Ok([0; 8]));
}
