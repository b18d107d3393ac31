//! What the search in `checks` cannot see: limits, interrupts, slices, and the cost of questions.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use knight_moves::maze::{Maze, Tile, tiles};
use knight_moves::solver::{AllRoutes, Count, Field, Route, Solver, Tour, TourEnd, Window};
use knight_moves::{Board, Error, Leaper};
use oracle::Area;

use crate::solver_far::solver;

const G: i64 = 1_000_000_000;

/// The interrupt is polled once for so much work, so its calls measure work with no clock.
pub fn polls<T>(solver: &mut Solver, ask: impl FnOnce(&mut Solver) -> T) -> (T, u64) {
    let calls = Arc::new(AtomicU64::new(0));
    let counter = calls.clone();
    solver.set_interrupt(move || counter.fetch_add(1, Relaxed) == u64::MAX);
    (ask(solver), calls.load(Relaxed))
}

#[test]
fn many_questions_share_a_flood() {
    let squares: Vec<_> = Window { low: (100, 100), high: (199, 199) }.squares().collect();
    let expected = oracle::search(Area::board(200, 200), (0, 0), |at| at == (2, 1));
    let mut maze = solver(Board::new(200, 200), "knight", &[(2, 1)]);
    for is_from_one in [true, false] {
        let ((), work) = polls(&mut maze, |maze| {
            for &other in &squares {
                let (from, to) = if is_from_one { ((0, 0), other) } else { (other, (0, 0)) };
                assert_eq!(maze.distance(from, to).ok(), expected(checks::point(other)));
            }
        });
        assert!(work < 8, "{work}");
        maze.set_blocked((2, 1), false).unwrap();
        assert_eq!(maze.distance((0, 0), (2, 1)), Ok(1));
        maze.set_blocked((2, 1), true).unwrap();
    }
}

#[test]
fn blocked_starts_share_the_flood_of_their_goal() {
    let walls: Vec<_> = (0..2000).map(|n| (100 + n % 20 * 5, 100 + n / 20)).collect();
    let is_wall = |(x, y)| x >= 100 && y >= 100 && x % 5 == 0;
    let from_goal = oracle::search(Area::board(200, 200), (0, 0), is_wall);
    let ((), work) = polls(&mut solver(Board::new(200, 200), "knight", &walls), |maze| {
        for &from in &walls {
            let onward =
                Area::board(200, 200).neighbours(checks::point(from)).filter_map(&from_goal);
            let moves = onward.min();
            assert_eq!(maze.distance(from, (0, 0)).ok(), moves.map(|moves| moves + 1));
            let mut best = maze.best_moves(from, (0, 0)).unwrap();
            assert_eq!(best.next().and_then(|next| from_goal(checks::point(next))), moves);
        }
    });
    assert!(work < 8, "{work}");
}

#[test]
fn goals_behind_a_wall_on_the_plane_share_a_flood() {
    let wall: Vec<_> = (-30..30).flat_map(|y| [(0, y), (1, y)]).collect();
    let goals: Vec<_> = Window { low: (2, -9), high: (12, 9) }.squares().collect();
    let expected = oracle::search(Area::around((0, 0), (0, 0), 50), (-3, 0), |at| {
        wall.contains(&checks::square(at))
    });
    let least = goals.iter().filter_map(|&to| expected(checks::point(to))).min().unwrap();
    let nearest = goals.iter().copied().filter(|&to| expected(checks::point(to)) == Some(least));
    let (found, work) =
        polls(&mut solver(Board::plane(), "knight", &wall), |it| it.nearest((-3, 0), &goals));
    assert_eq!(found, Ok((nearest.collect(), least)));
    assert!(work < 8, "{work}");
}

#[test]
fn a_far_window_costs_what_its_squares_do() {
    for (board, piece, walls) in [
        (Board::plane(), "knight", &[(2, 1), (G + 9, G + 9), (G + 11, G + 10)][..]),
        (Board::quadrant(), "zebra", &[]),
        (Board::plane(), "horse", &[(G + 15, G + 15)]),
    ] {
        let (mut solver, window) =
            (solver(board, piece, walls), Window { low: (G, G), high: (G + 24, G + 24) });
        let (field, work) = polls(&mut solver, |it| it.field(&[(0, 0)], window).unwrap());
        assert!(work < 16, "{work}");
        assert!(window.squares().all(|to| field.distance(to) == solver.distance((0, 0), to)));
        assert_eq!((field.window(), field.distance((G - 1, G))), (window, Err(Error::OffBoard)));
        let mut walk = field.walk((G + 12, G + 12)).unwrap();
        assert_eq!(Ok(walk.moves()), field.distance((G + 12, G + 12)));
        assert_eq!(walk.nth(walk.moves() as usize), Some((0, 0)));

        let mut sliced = solver.start_field(&[(0, 0)], window).unwrap();
        assert!(walls.iter().skip(1).all(|&wall| sliced.distance(wall) == Err(Error::Unreachable)));
        let mut slices = 0;
        while !solver.continue_field(&mut sliced, || true).unwrap() {
            let at = (G + 12, G + 12);
            assert!([Err(Error::Interrupted), field.distance(at)].contains(&sliced.distance(at)));
            slices += 1;
        }
        assert!(
            (100..300).contains(&slices)
                && window.squares().all(|to| field.distance(to) == sliced.distance(to))
        );
    }
}

#[test]
fn a_formula_gives_a_field_of_any_size() {
    let field = solver(Board::plane(), "zebra", &[]).field(&[(0, 0), (6 * G, 0)], None).unwrap();
    assert_eq!(field.distance((9 * G, 2 * G)), Ok(G as u64));
    assert!(field.walk((6 * G + 6, 4)).unwrap().eq([(6 * G + 6, 4), (6 * G + 3, 2), (6 * G, 0)]));
    assert_eq!(field.walk((9 * G, 2 * G)).map(|it| it.moves()), Ok(G as u64));
    assert!(field.downhill((6, 0)).eq([(3, 2), (3, -2)]));
    let three = solver(Board::plane(), "knight", &[]).field(&[(0, 0), (G, 0), (0, G)], None);
    assert_eq!(three.unwrap().distance((4, G + 2)), Ok(2));
    let walled = solver(Board::plane(), "zebra", &[(1, 1)]).field(&[(0, 0)], None);
    assert_eq!(walled.err(), Some(Error::WorkspaceFull));
    let from_nowhere = solver(Board::plane(), "zebra", &[(1, 1)]).field(&[], None);
    assert_eq!(from_nowhere.unwrap().distance((G, 0)), Err(Error::Unreachable));
}

#[test]
fn a_walk_uses_the_leg_that_its_own_start_frees() {
    let field = solver(Board::new(4, 4), "horse", &[(1, 1)]).field(&[(1, 1), (1, 0)], None);
    assert!(field.unwrap().walk((0, 0)).unwrap().eq([(0, 0), (2, 1), (1, 3), (3, 2), (1, 1)]));
}

#[test]
fn monsters_that_block_each_other_share_a_field() {
    let mut maze = solver(Board::new(8, 8), "knight", &[(0, 0), (2, 1), (3, 3)]);
    let field = maze.field_to(&[(4, 2)], None).unwrap();
    for monster in [(0, 0), (2, 1), (3, 3), (7, 7)] {
        assert!(field.downhill(monster).eq(maze.best_moves(monster, (4, 2)).unwrap()));
    }
    assert_eq!(maze.field(&[(4, 2)], None).unwrap().downhill((0, 0)).next(), None);
}

#[test]
fn answers_outlive_the_walls_and_cross_threads() {
    fn is_shared<T: Send + Sync + 'static>() {}
    is_shared::<(Solver, Field, Route, AllRoutes, Tour, Count)>();

    let mut horse = solver(Board::new(9, 10), "horse", &[(1, 0)]);
    let (field, routes) =
        (horse.field_to(&[(3, 3)], None).unwrap(), horse.all_routes((0, 0), (3, 3)).unwrap());
    horse.set_blocked((0, 1), true).unwrap();
    assert_eq!(horse.distance((0, 0), (3, 3)), Err(Error::Unreachable));
    assert!(field.walk((0, 0)).unwrap().eq([(0, 0), (1, 2), (3, 3)]));
    assert!(routes.flatten().eq([(0, 0), (1, 2), (3, 3)]));
}

#[test]
fn a_maze_brings_its_walls() {
    let board = Board::new(19, 11);
    let mut maze = Maze::new(&board, vec![Tile::EMPTY; tiles(19, 11) + 1]).unwrap();
    let is_wall = |(x, y)| (x * 7 + y * 3) % 5 == 1;
    let squares = Window::of(&board).unwrap().squares();
    squares.clone().for_each(|at| maze.set_blocked(at, is_wall(at)).unwrap());
    let mut solver = Solver::in_maze(maze.clone(), Leaper::KNIGHT).unwrap();
    for to in squares {
        assert_eq!(solver.is_blocked(to), is_wall(to));
        assert_eq!(solver.route((0, 0), to).map(|it| it.moves()), maze.distance((0, 0), to));
    }
    assert!(solver.is_blocked((19, 0)) && solver.board() == board);
    assert_eq!(solver.set_blocked((19, 0), true), Err(Error::OffBoard));
    assert_eq!(solver.distance((0, 0), (0, 11)), Err(Error::OffBoard));
    assert_eq!(solver.nearest((0, 0), &[(2, 1), (-1, 0)]), Err(Error::OffBoard));
}

#[test]
fn an_interrupt_stops_any_long_question_and_spoils_nothing() {
    type Question<'a> = &'a dyn Fn(&mut Solver) -> Result<u64, Error>;
    let wall: Vec<_> = (0..280).flat_map(|y| [(150, y), (151, y)]).collect();
    let (from, to) = ((140, 0), (160, 0));
    let stops: Vec<_> = (0..14).map(|x| (x, 0)).collect();
    for piece in ["knight", "horse"] {
        let mut solver = solver(Board::new(300, 300), piece, &wall);
        let questions: [Question; 4] = [
            &|it| it.route(from, to).map(|route| route.moves()),
            &|it| it.field(&[from], None)?.distance(to),
            &|it| it.count_digits(from, to),
            &|it| {
                it.tour((0, 9), &stops, TourEnd::Anywhere)
                    .map(|it| it.moves())
                    .map_err(|it| it.error)
            },
        ];
        for question in questions {
            solver.set_interrupt(|| false);
            let answer = question(&mut solver);
            solver.set_interrupt(|| true);
            assert!((0..3).any(|_| question(&mut solver) == Err(Error::Interrupted)));
            solver.set_interrupt(|| false);
            assert!(answer.is_ok() && question(&mut solver) == answer);
        }
    }
}

#[test]
fn a_tour_names_its_trouble() {
    let mut chess = solver(Board::new(8, 8), "knight", &[(4, 4)]);
    let stops = [(0, 7), (7, 7), (3, 3), (0, 7)];
    let tour = chess.tour((6, 0), &stops, TourEnd::At((6, 0))).unwrap();
    assert_eq!((tour.moves(), tour.order().len()), (14, 3));

    let line = |count| (1..=count).map(|x| (x, 0)).collect::<Vec<_>>();
    let mut pawn = solver(Board::plane(), "1,0 0,1", &[]);
    let mut message = |stops: &[_], end| pawn.tour((0, 0), stops, end).unwrap_err().to_string();
    assert_eq!(message(&line(21), TourEnd::Anywhere), "a tour has at most 20 stops");
    assert_eq!(
        message(&[&line(19)[..], &[(0, 0), (-1, 0)]].concat(), TourEnd::Anywhere),
        "no tour can take in -1,0"
    );
    assert_eq!(message(&[(1, 0), (0, 1)], TourEnd::Anywhere), "no tour can take in 0,1");
    assert_eq!(message(&[(1, 0), (5, 0)], TourEnd::At((3, 0))), "no tour can take in 5,0");
    assert_eq!(message(&[], TourEnd::At((-1, 0))), Error::Unreachable.to_string());
    let failure = chess.tour((0, 0), &[(8, 0)], TourEnd::Anywhere).unwrap_err();
    assert_eq!(failure.to_string(), "the stop 8,0 is off the board");

    let corners = [(i64::MAX, 0), (i64::MIN, 0), (0, i64::MAX)];
    let failure = solver(Board::plane(), "wazir", &[]).tour((0, 0), &corners, TourEnd::Anywhere);
    assert_eq!(failure.unwrap_err().error, Error::Overflow);
}

#[test]
fn a_far_walk_of_a_one_way_piece_runs_against_its_moves_or_with_them() {
    let mut pawn = solver(Board::plane(), "2,1 1,2", &[(2, 1)]);
    let (near, far) = ((0, 0), (3 * G, 3 * G));
    let from_start = pawn.field(&[near], Window { low: far, high: far }).unwrap().walk(far);
    let to_goal = pawn.field_to(&[far], Window { low: near, high: near }).unwrap().walk(near);
    assert!(from_start.unwrap().skip(2 * G as usize - 1).eq([(1, 2), near]));
    assert!(to_goal.unwrap().take(2).eq([near, (1, 2)]));
}

#[test]
fn a_walk_within_a_flood_takes_the_first_step_downhill() {
    let field = solver(Board::new(30, 30), "knight", &[(2, 1)]).field_to(&[(0, 0)], None).unwrap();
    let downhill = std::iter::successors(Some((29, 20)), |&at| field.downhill(at).next());
    assert!(field.walk((29, 20)).unwrap().eq(downhill));
}
