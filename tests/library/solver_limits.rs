//! What a question may cost. The interrupt's calls measure work, so no test reads a clock.

use knight_moves::solver::{Method, Square, Window};
use knight_moves::{Board, Error};
use oracle::Area;

use crate::solver_detours::{limit, search};
use crate::solver_far::solver;
use crate::solver_questions::polls;
use crate::solver_walls::wall;

const G: i64 = 1_000_000_000;

#[test]
fn a_far_map_beside_a_wall_is_that_of_a_near_one() {
    let window = |x| Window { low: (x + 3, -4), high: (x + 10, 4) };
    let near = solver(Board::plane(), "knight", &wall((200, 0), 40));
    let expected = search(&near, Area::around((0, 0), (220, 0), 40), (0, 0));
    let mut far = solver(Board::plane(), "knight", &wall((G + 200, 0), 40));
    let field = far.field(&[(0, 0)], window(G + 200)).unwrap();
    for (x, y) in window(200).squares() {
        let moves = expected((x.into(), y.into())).unwrap() + G as u64 / 2;
        assert_eq!(field.distance((G + x, y)), Ok(moves));
    }
}

#[test]
fn a_question_of_many_searches_has_one_budget() {
    let mut knight = solver(Board::plane(), "knight", &wall((G, 0), 100));
    limit(&mut knight, 1 << 12, 1 << 20);
    let window = Window { low: (G + 3, -200), high: (G + 402, 199) };
    assert!(window.squares().step_by(9973).all(|to| knight.distance((0, 0), to).is_ok()));
    let (field, work) = polls(&mut knight, |it| it.field(&[(0, 0)], window));
    assert!(field.err() == Some(Error::WorkspaceFull) && work < 200, "{work}");
}

#[test]
fn a_field_in_slices_goes_on_after_a_square_that_is_refused() {
    // Only the squares just behind the wall need more than a few visits.
    let mut wazir = solver(Board::plane(), "wazir", &wall((G, 0), 400));
    limit(&mut wazir, 1 << 8, 1 << 10);
    let (before, behind) = ((G - 2, 0), (G + 4, 0));
    let window = Window { low: (G - 3, -1), high: (G + 5, 1) };
    let mut field = wazir.start_field(&[(0, 0)], window).unwrap();
    let calls = std::iter::repeat_with(|| wazir.continue_field(&mut field, || false));
    assert!(calls.take_while(|&it| it != Ok(true)).eq([Err(Error::WorkspaceFull); 9]));
    assert_eq!(field.distance(before), Ok(G as u64 - 2));
    assert_eq!(field.distance(behind), Err(Error::WorkspaceFull));
    assert_eq!(field.distance((G + 1, 0)), Err(Error::Unreachable));
}

#[test]
fn a_trip_pays_nothing_for_walls_that_are_far_from_it() {
    let far: Vec<Square> = (0..20_000).map(|n| (G + n * 7919, n * n % 100_003 - G)).collect();
    for piece in ["knight", "zebra", "horse"] {
        let work = |walls: &[Square]| {
            let mut solver = solver(Board::plane(), piece, walls);
            let mut trips = (0..1000).map(|n| ((n, -n), (n * n % 1009, n * 997)));
            polls(&mut solver, |it| trips.all(|(from, to)| it.distance(from, to).is_ok())).1
        };
        let (one, all) = (work(&far[..1]), work(&far));
        assert!(all <= 2 * one, "{piece}: {all} against {one}");
    }
}

#[test]
fn a_flood_covers_just_the_area_that_the_limits_allow() {
    let mut zebra = solver(Board::new(30, 20), "zebra", &[]);
    for (area, error) in [(600, None), (599, Some(Error::WorkspaceFull))] {
        limit(&mut zebra, 0, area);
        assert_eq!(zebra.field(&[(0, 0)], None).err(), error);
    }
}

#[test]
fn the_nearer_of_two_goals_takes_no_flood() {
    let mut knight = solver(Board::plane(), "knight", &[(2, 1)]);
    let (found, work) = polls(&mut knight, |it| it.nearest((0, 0), &[(900, 900), (3, 3)]));
    assert!(found == Ok((vec![(3, 3)], 2)) && work < 2, "{work}");
}

#[test]
fn one_flood_serves_unless_legs_and_several_starts_and_a_blocked_one_come_together() {
    let (open, blocked) = ((0, 0), (5, 5));
    for (piece, starts, is_whole) in [
        ("horse", &[open, (9, 9)][..], true),
        ("horse", &[blocked], true),
        ("knight", &[open, blocked], true),
        ("horse", &[open, blocked], false),
    ] {
        let mut solver = solver(Board::new(20, 20), piece, &[blocked]);
        let mut field = solver.start_field(starts, None).unwrap();
        assert_eq!(solver.continue_field(&mut field, || true), Ok(is_whole), "{piece} {starts:?}");
    }
}

#[test]
fn a_field_behind_a_long_wall_widens_its_flood() {
    let mut knight = solver(Board::plane(), "knight", &wall((5, 0), 300));
    let window = Window { low: (8, -15), high: (37, 14) };
    let (field, work) = polls(&mut knight, |it| it.field(&[(0, 0)], window).unwrap());
    let expected = search(&knight, Area::around((0, 0), (40, 0), 160), (0, 0));
    assert!(window.squares().all(|at| field.distance(at).ok() == expected(checks::point(at))));
    assert!(work < 100, "{work}");
}

#[test]
fn walls_that_only_run_beside_a_line_are_paid_for_too() {
    let work = |length| {
        let walls: Vec<_> = (0..length).flat_map(|x| [(x, -7), (x, 7)]).collect();
        let mut wazir = solver(Board::plane(), "wazir", &walls);
        let (route, work) = polls(&mut wazir, |it| it.route_by(Method::BestFirst, (0, 0), (G, 0)));
        assert_eq!(route.map(|it| it.moves()), Ok(G as u64));
        work
    };
    assert_eq!((work(100), work(200_000) > 3), (1, true));
}
