//! Long walls and rooms. Each far trip is checked against the oracle while short, and grows evenly.

use checks::solver::METHODS;
use checks::{point, square};
use knight_moves::solver::{Method, Solver, Square, Window};
use knight_moves::{Board, Error};
use oracle::Area;

use crate::solver_detours::{limit, search};
use crate::solver_far::solver;

const G: i64 = 1_000_000_000;

/// Upright and three squares thick, with its middle on a square.
pub fn wall((x, y): Square, length: i64) -> Vec<Square> {
    Window { low: (x, y - length / 2), high: (x + 2, y + length / 2 - 1) }.squares().collect()
}

fn room(center: Square, radius: i128) -> Vec<Square> {
    let (x, y) = point(center);
    let is_wall = |&(a, b): &(i128, i128)| (a - x).abs().max((b - y).abs()) >= radius;
    Area::around((x, y), (x, y), radius + 2).points().filter(is_wall).map(square).collect()
}

/// The distance by one method, whose route is seen to be legal where it begins, is halfway, and ends.
fn by_method(solver: &mut Solver, method: Method, to: Square) -> Result<u64, Error> {
    let route = solver.route_by(method, (0, 0), to)?;
    let moves = route.moves() as usize;
    for first in [0, (moves / 2).saturating_sub(200), moves.saturating_sub(400)] {
        let squares: Vec<_> = route.clone().skip(first).take(401).collect();
        assert!(squares.windows(2).all(|pair| solver.distance(pair[0], pair[1]) == Ok(1)));
    }
    assert_eq!(route.clone().nth(moves), Some(to));
    Ok(route.moves())
}

#[test]
fn a_trip_round_a_long_wall_is_answered_at_any_length() {
    let walls: Vec<_> = (-250..250).flat_map(|y| [(10, y), (11, y)]).collect();
    let mut knight = solver(Board::plane(), "knight", &walls);
    assert_eq!(search(&knight, Area::around((0, 0), (1000, 0), 260), (0, 0))((1000, 0)), Some(622));
    for (x, moves) in [(1000, 622), (7000, 3622), (G, 500_000_122)] {
        assert_eq!(knight.distance((0, 0), (x, 0)), Ok(moves));
        assert_eq!(knight.distance((x, 0), (0, 0)), Ok(moves));
    }
    for (middle, moves) in [((G / 2, 0), 500_000_000), ((2 * G, G), 2_000_000_050)] {
        let walls: Vec<_> =
            wall(middle, 300).into_iter().filter(|it| it.0 < middle.0 + 2).collect();
        let to = (2 * middle.0, 2 * middle.1);
        assert_eq!(solver(Board::plane(), "knight", &walls).distance((0, 0), to), Ok(moves));
    }
}

#[test]
fn each_method_that_suits_a_far_trip_answers_it_alone() {
    use Method::*;
    let (plane, quadrant, strip) = (Board::plane(), Board::quadrant(), Board::new(i64::MAX, 40));
    let best_first = [BestFirst, BestFirstBack, TwoEnds];
    for (piece, (a, b)) in
        [("knight", (2, 1)), ("horse", (2, 1)), ("zebra", (3, 2)), ("2,4", (4, 2))]
    {
        // The rise of each move, where in eighths of the trip the walls stand, and what suits that.
        for (board, rise, places, methods) in [
            (plane, 0, &[4][..], &best_first[..]),
            (quadrant, 0, &[2, 4, 6], &best_first),
            (plane, 0, &[0], &[TwoEnds]),
            (plane, 0, &[0, 4, 8], &[TwoEnds]),
            (plane, b, &[4], &[Corridor, CorridorBack]),
            (quadrant, b, &[0, 3, 8], &[Corridor, CorridorBack]),
            (strip, 0, &[0, 4, 8], &[Flood, FloodBack, Corridor, CorridorBack]),
        ] {
            let trip = |moves: i64| {
                let at = |eighths: i64| (moves / 8 * eighths * a, moves / 8 * eighths * rise);
                let middle = |&eighths: &i64| (at(eighths).0 + 7 - 2 * eighths, at(eighths).1);
                let mut walls: Vec<_> = places.iter().flat_map(|it| wall(middle(it), 44)).collect();
                walls.retain(|&wall| board.contains(wall));
                (solver(board, piece, &walls), at(8))
            };
            let (short, to) = trip(192);
            let whole = Area::around((0, 0), point(to), 60);
            let area = [(plane, whole), (strip, Area::board(900, 40))]
                .into_iter()
                .find(|it| it.0 == board);
            let area = area.map_or(whole.within(Area::QUADRANT), |it| it.1);
            let extra = search(&short, area, (0, 0))(point(to)).unwrap() - 192;
            for (moves, &method) in [4096, 8 * G, 8 * G * G / 16]
                .into_iter()
                .flat_map(|n| methods.iter().map(move |it| (n, it)))
            {
                let (mut long, to) = trip(moves);
                limit(&mut long, 1 << 14, 0);
                let expected = Ok(moves as u64 + extra);
                assert_eq!(
                    by_method(&mut long, method, to),
                    expected,
                    "{method:?} {long:?} {places:?} {to:?}"
                );
                assert_eq!(long.distance((0, 0), to), expected, "{long:?} {places:?} {to:?}");
            }
        }
    }
}

#[test]
fn a_wall_in_a_wide_strip_is_passed_without_a_wave() {
    let walls = wall((G / 2, 150), 300);
    for is_upright in [false, true] {
        let turn = |(x, y): Square| if is_upright { (y, x) } else { (x, y) };
        let walls: Vec<_> = walls.iter().copied().map(turn).collect();
        let mut knight = solver(Board::with_far_corner(turn((G, 100_000))), "knight", &walls);
        limit(&mut knight, 1 << 10, 0);
        assert_eq!(by_method(&mut knight, Method::BestFirst, turn((G, 0))), Ok(G as u64 / 2));
    }
}

#[test]
fn a_sealed_room_is_unreachable_from_far_away() {
    for piece in ["knight", "horse", "knight+camel"] {
        let mut solver = solver(Board::plane(), piece, &room((G, 0), 100));
        assert_eq!(solver.distance((0, 0), (G, 0)), Err(Error::Unreachable));
        assert_eq!(solver.distance((G, 0), (0, 0)), Err(Error::Unreachable));
    }
}

#[test]
fn a_piece_that_keeps_to_a_line_or_a_band_cannot_pass_a_wall_across_it() {
    for (piece, walls, to) in [
        ("1,0 -1,0", &[(5, 0)][..], (10, 0)),
        ("1,0 -1,0", &[(G, 0)], (2 * G, 0)),
        ("0,1 0,-1", &[(0, -G)], (0, -2 * G)),
        ("2,2 -1,-1", &[(G, G), (G + 1, G + 1)], (2 * G, 2 * G)),
        ("1,0 -1,0 0,1", &[(5, 0), (5, 1), (5, 2)], (G, 2)),
        ("1,0 0,1", &[(1, 0), (46, 1)], (47, 1)),
    ] {
        let mut solver = solver(Board::plane(), piece, walls);
        assert_eq!(solver.distance((0, 0), to), Err(Error::Unreachable), "{piece}");
        limit(&mut solver, 1 << 10, 0);
        for method in METHODS {
            let error = solver.route_by(method, (0, 0), to).err().unwrap();
            let may_give_up = ![Method::Flood, Method::FloodBack].contains(&method);
            assert!(error == Error::Unreachable || may_give_up && error == Error::WorkspaceFull);
        }
    }
}

#[test]
fn strange_pieces_cross_narrow_boards_with_no_flood() {
    let elephant = "3,2/1,0/2,1 2,3/0,1/1,2 -2,3/0,1/-1,2 -3,2/-1,0/-2,1 \
                    -3,-2/-1,0/-2,-1 -2,-3/0,-1/-1,-2 2,-3/0,-1/1,-2 3,-2/1,0/2,-1";
    for ((width, height), piece, walls, (from, to), moves) in [
        ((57, 28), "1,0 -1,0 12,1 12,5 12,8 -12,-1 -12,-5 -12,-8", &[][..], ((51, 0), (0, 27)), 38),
        ((49, 54), "1,0 -1,0 12,-8 -12,8 12,-12 -12,12", &[], ((5, 5), (48, 53)), 53),
        ((2963, 7), elephant, &[(2575, 3), (2575, 5)], ((177, 3), (2616, 2)), 814),
    ] {
        let mut solver = solver(Board::new(width, height), piece, walls);
        let area = Area::board(width.into(), height.into());
        assert_eq!(search(&solver, area, from)(point(to)), Some(moves));
        limit(&mut solver, 1 << 14, 0);
        assert_eq!(solver.distance(from, to), Ok(moves));
        for method in [Method::Flood, Method::FloodBack, Method::Corridor, Method::CorridorBack] {
            assert_eq!(solver.route_by(method, from, to).map(|it| it.moves()), Ok(moves));
        }
    }
}

#[test]
fn the_formula_is_walked_past_a_wall_that_is_not_too_far() {
    for (wall, is_walked) in [((300, 50), true), ((30_000, 50), false)] {
        let route =
            solver(Board::plane(), "knight", &[wall]).route_by(Method::Formula, (0, 0), (G, 0));
        assert_eq!(route.is_ok(), is_walked);
    }
}

#[test]
fn a_piece_with_three_equally_fast_moves_passes_a_wall_at_no_cost() {
    for (piece, step) in [("king", 1), ("0,3+1,3", 3)] {
        let mut solver =
            solver(Board::plane(), piece, &[wall((G / 2, 0), 300), wall((5, 0), 2)].concat());
        assert_eq!(solver.distance((0, 0), (step * G, 0)), Ok(G as u64), "{piece}");
    }
}

#[test]
fn a_one_way_piece_may_need_hundreds_of_moves_to_pass_one_wall() {
    for (piece, (x, y), halves) in
        [("8,11 -12,3 -1,-5", (8, 11), 1), ("7,12 5,-11 -3,-5", (5, -11), 0)]
    {
        let trip = |moves: i64| {
            let wall = (moves / 2 * halves).max(1);
            (solver(Board::plane(), piece, &[(wall * x, wall * y)]), (moves * x, moves * y))
        };
        let (near, to) = trip(10);
        let extra =
            search(&near, Area::around((0, 0), point(to), 99), (0, 0))(point(to)).unwrap() - 10;
        let (mut far, to) = trip(G);
        limit(&mut far, 1 << 14, 1 << 20);
        assert!(extra > 150 && far.distance((0, 0), to) == Ok(G as u64 + extra), "{piece}");
    }
}

#[test]
fn a_dead_end_is_left_as_easily_as_it_is_entered() {
    let sides = (-5..600).flat_map(|x| [-5, -4, 4, 5].map(|y| (x, y)));
    let walls: Vec<_> = sides.chain(wall((-7, 0), 12)).collect();
    let mut knight = solver(Board::plane(), "knight", &walls);
    let moves = search(&knight, Area { low: (-20, -20), high: (620, 120) }, (0, 0))((0, 100));
    limit(&mut knight, 1 << 14, 0);
    assert!(moves > Some(590) && knight.distance((0, 0), (0, 100)).ok() == moves);
    assert_eq!(knight.distance((0, 100), (0, 0)).ok(), moves);
}
