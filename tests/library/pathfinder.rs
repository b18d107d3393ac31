use std::sync::Mutex;

use knight_moves::{Board, Error, Pathfinder, PathfinderView, Slot, distance};

use checks::dice::{Dice, seeded};
use checks::{point, square};
use oracle::Area;

const PLANE: Board<i32> = Board::plane();

#[test]
fn a_free_route_is_the_plain_one_and_asks_once_a_square() {
    let (from, to) = ((-7, 3), (993, 303));
    let plain: Vec<_> = PLANE.route(from, to).unwrap().collect();
    let mut questions = 0;
    let mut just_enough = Pathfinder::<i32, 501>::new();
    let route = just_enough.route(&PLANE, from, to, |_| {
        questions += 1;
        false
    });
    assert_eq!(route, Ok(&plain[..]));
    assert_eq!(questions, 501);
    assert_eq!(
        Pathfinder::<i32, 500>::new().route(&PLANE, from, to, |_| false),
        Err(Error::WorkspaceFull)
    );
}

#[test]
fn an_enclosure_that_just_fits_is_unreachable_from_either_end() {
    let (inside, outside) = ((2, 2), (1_000_000, -5));
    let (pen, wall) = (Area::board(5, 5), Area::around((0, 0), (4, 4), 2));
    let is_wall = |at| wall.contains(point(at)) && !pen.contains(point(at));
    for (from, to) in [(inside, outside), (outside, inside)] {
        assert_eq!(
            Pathfinder::<i32, 25>::new().route(&PLANE, from, to, is_wall),
            Err(Error::Unreachable)
        );
        assert_eq!(
            Pathfinder::<i32, 24>::new().route(&PLANE, from, to, is_wall),
            Err(Error::WorkspaceFull)
        );
    }
}

#[test]
fn a_wall_beside_either_end_costs_little() {
    static WORKSPACE: Mutex<Pathfinder<i32, 200_000>> = Mutex::new(Pathfinder::new());
    let (start, goal) = ((0, 0), (300, 90));
    let doors: Vec<_> = PLANE.best_moves(goal, start).unwrap().collect();
    for (from, to) in [(start, goal), (goal, start)] {
        let mut questions = 0;
        let mut pathfinder = WORKSPACE.lock().unwrap();
        let route = pathfinder.route(&PLANE, from, to, |at| {
            questions += 1;
            doors.contains(&at)
        });
        let route: Vec<_> = route.unwrap().iter().copied().map(point).collect();
        assert!(oracle::is_route(
            Area::PLANE,
            &route,
            point(from),
            point(to),
            distance(from, to) + 2
        ));
        assert!(questions < 1000, "{questions} questions");
    }
}

#[test]
fn mazes_match_search_with_one_reused_workspace() {
    let (area, board) = (Area::board(30, 30), Board::<i16>::new(30, 30));
    let (mut dice, mut pathfinder) = (seeded(), Pathfinder::<i16, 900>::default());
    for density in (0..120).map(|round| 100 + round) {
        let walls: Vec<bool> = (0..900).map(|_| dice.byte() < density).collect();
        let is_wall = |(x, y): (i128, i128)| walls[(30 * y + x) as usize];
        let from = (dice.below(30), dice.below(30));
        let found = oracle::search(area, from, is_wall);
        for to in [(); 5].map(|()| (dice.below(30), dice.below(30))) {
            let route = pathfinder.route(&board, square(from), square(to), |at| is_wall(point(at)));
            assert_eq!(
                route.map(|route| route.len() as u64 - 1),
                found(to).ok_or(Error::Unreachable)
            );
        }
    }
}

#[test]
fn a_blocked_start_may_be_left_but_a_blocked_goal_is_unreachable() {
    let mut pathfinder = Pathfinder::<i32, 8>::new();
    assert_eq!(
        pathfinder.route(&PLANE, (0, 0), (2, 1), |at| at == (0, 0)),
        Ok(&[(0, 0), (2, 1)][..])
    );
    assert_eq!(
        pathfinder.route(&PLANE, (0, 0), (2, 1), |at| at == (2, 1)),
        Err(Error::Unreachable)
    );
    assert_eq!(pathfinder.route(&PLANE, (0, 0), (0, 0), |_| true), Err(Error::Unreachable));
    assert_eq!(pathfinder.route(&PLANE, (0, 0), (0, 0), |_| false), Ok(&[(0, 0)][..]));
    assert_eq!(
        Pathfinder::<i32, 0>::new().route(&PLANE, (0, 0), (0, 0), |_| false),
        Err(Error::WorkspaceFull)
    );
    assert_eq!(format!("{pathfinder:?}"), "Pathfinder { capacity: 8 }");
}

#[test]
fn a_square_takes_the_documented_bytes() {
    fn bytes<T>() -> usize {
        (size_of::<Pathfinder<T, 2000>>() - size_of::<Pathfinder<T, 1000>>()) / 1000
    }
    assert_eq!([bytes::<i8>(), bytes::<i16>(), bytes::<i32>(), bytes::<i64>()], [18, 20, 24, 32]);
}

#[test]
fn a_walled_in_end_is_noticed_with_few_questions() {
    let (inside, outside) = ((0, 0), (1_000_000, 3));
    let mut slots = vec![Slot::EMPTY; 100_000];
    for (from, to) in [(inside, outside), (outside, inside)] {
        let (mut pathfinder, mut questions) = (PathfinderView::new(&mut slots), 0);
        let route = pathfinder.route(&PLANE, from, to, |at| {
            questions += 1;
            distance(at, inside) == 1
        });
        assert_eq!(route.err(), Some(Error::Unreachable));
        assert!(questions < 50, "{questions} questions");
    }
}

#[test]
fn squares_beyond_the_type_count_as_blocked() {
    let mut slots = [Slot::<u8>::EMPTY; 5];
    assert_eq!(format!("{:?}", slots[0]), "Slot");
    let mut pathfinder = PathfinderView::new(&mut slots);
    assert_eq!(format!("{pathfinder:?}"), "PathfinderView { capacity: 5 }");
    assert_eq!(
        pathfinder.route(&Board::plane(), (0, 0), (1, 1), |_| false).map(|it| it.len()),
        Ok(5)
    );
    assert_eq!(
        format!("{:?}", pathfinder.route(&Board::plane(), (0, 0), (0, 0), |_| false)),
        "Ok([(0, 0)])"
    );
}
