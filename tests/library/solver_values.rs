//! The solver's small types.

use knight_moves::solver::Window;
use knight_moves::{Board, Error};

use crate::solver_far::solver;

#[test]
fn a_window_knows_its_squares() {
    let window = Window { low: (-1, 5), high: (1, 6) };
    assert_eq!((window.area(), window.contains((1, 5))), (Some(6), true));
    assert!(!window.contains((2, 5)));
    let nothing = solver(Board::new(0, 0), "knight", &[]).field(&[], None).unwrap();
    assert_eq!(
        (nothing.window().area(), nothing.distance((0, 0))),
        (Some(0), Err(Error::OffBoard))
    );
}

#[test]
fn best_moves_know_how_many_are_left() {
    let mut best = solver(Board::plane(), "wazir", &[]).best_moves((0, 0), (1, 1)).unwrap();
    assert_eq!((best.len(), best.next().is_some(), best.len()), (2, true, 1));
    let by_the_end = solver(Board::plane(), "knight", &[]).best_moves((i64::MAX, 0), (i64::MAX, 2));
    assert!(best.is_complete() && !by_the_end.unwrap().is_complete());
}

#[test]
fn debug_output_is_short() {
    let mut horse = solver(Board::new(9, 10), "horse", &[(4, 4)]);
    let (route, routes) = (horse.route((0, 0), (2, 1)), horse.all_routes((0, 0), (2, 1)));
    assert_eq!(
        format!("{route:?} {routes:?}"),
        "Ok(Route { moves: 1, .. }) Ok(AllRoutes { moves: 1, .. })"
    );
    assert_eq!(
        format!("{:?}", horse.field(&[], None).unwrap()),
        "Field { window: Window { low: (0, 0), high: (8, 9) }, .. }"
    );
    assert!(format!("{horse:?}").ends_with("piece: horse, walls: 1 }"));
}
