//! Counts of routes, and their sizes.

use knight_moves::solver::{CountMethod, Solver};
use knight_moves::{Board, Error, Leaper};
use oracle::Area;

use crate::solver_far::{by_search, solver};
use crate::solver_questions::polls;

const G: i64 = 1_000_000_000;

#[test]
fn counts_along_strips_match_search() {
    for (leaper, width, walls) in [
        (Leaper::KNIGHT, 3, vec![]),
        (Leaper::KNIGHT, 4, vec![(1200, 0), (1201, 1)]),
        (Leaper::ZEBRA, 5, vec![(3, 2)]),
        (Leaper::new(0, 1), 3, vec![(700, 0), (1500, 1)]),
    ] {
        let (mut solver, to) =
            (solver(Board::new(3000, width), &leaper.to_string(), &walls), (2999, 0));
        let count = solver.count_routes((0, 0), to).map(|count| count.to_string());
        let expected = by_search(Area::board(3000, width.into()), leaper, &walls, to);
        assert_eq!(count, expected.map(|it| it.1).ok_or(Error::Unreachable));
    }
}

#[test]
fn thin_counts_take_no_flood() {
    let count = |mut solver: Solver, to| solver.count_routes((0, 0), to).unwrap().to_u128();
    assert_eq!(
        count(solver(Board::plane(), "knight", &[(1, 2)]), (16_000, 8003)),
        Some(31_996_000)
    );
    assert_eq!(count(solver(Board::quadrant(), "zebra", &[]), (15_000, 10_000)), Some(1));
    // The one (1, 2) may come anywhere but first, where its leg is blocked.
    let horse = solver(Board::plane(), "horse", &[(0, 1)]);
    assert_eq!(count(horse, (2 * G + 1, G + 2)), Some(G as u128));
    // One wall cannot stop a move that has two ways.
    let two_ways = solver(Board::plane(), "2,0 1,1/1,0 1,1/0,1", &[(0, 1)]);
    assert_eq!(count(two_ways, (2 * G + 1, 1)), Some(G as u128 + 1));
    // The wazir steps up before the wall, and down after it.
    let wazir = solver(Board::quadrant(), "wazir", &[(G, 0)]);
    assert_eq!(count(wazir, (1000 * G, 0)), Some(999 * (G as u128).pow(2)));
}

#[test]
fn big_counts_match_search() {
    let moves = oracle::JUMPS.map(|jump| (jump, Vec::new()));
    for walls in [&[][..], &[(1, 2), (120, 119), (121, 121), (248, 247)]] {
        let is_blocked = |at| walls.contains(&checks::square(at));
        let world = oracle::pieces::World {
            area: Area::board(251, 251),
            moves: &moves,
            is_blocked: &is_blocked,
            home: (0, 0),
        };
        let mut solver = solver(Board::new(251, 251), "knight", walls);
        let (count, work) = polls(&mut solver, |it| it.count_routes((0, 0), (250, 250)).unwrap());
        let expected = &world.routes((0, 0), (250, 250))[&(0, 0)].1;
        assert_eq!(
            (count.to_le_bytes(), format!("{count:?}")),
            (expected.to_bytes_le(), expected.to_string())
        );
        assert!(count.to_u128().is_none() && work < 8, "{work}");
    }
}

#[test]
fn a_count_past_the_limit_is_refused_with_its_size() {
    for (board, piece, to) in [
        (Board::plane(), "knight", (30_000, 30_000)),
        (Board::plane(), "zebra", (30_000, 20_001)),
        (Board::quadrant(), "knight", (30_000, 20_000)),
        (Board::new(30_001, 3), "knight", (30_000, 0)),
        (Board::new(8, 8), "knight", (7, 7)),
    ] {
        let mut solver = solver(board, piece, &[]);
        let digits = solver.count_routes((0, 0), to).unwrap().to_string().len() as u64;
        let mut limits = solver.limits();
        for (limit, is_refused) in [(digits, false), (digits - 1, true), (1, true)] {
            limits.digits = limit;
            solver.set_limits(limits);
            assert_eq!(
                solver.count_routes((0, 0), to).err(),
                is_refused.then_some(Error::Overflow)
            );
            let size = solver.count_digits((0, 0), to).unwrap();
            assert!(size.abs_diff(digits) <= if is_refused { 3 } else { 0 }, "{size} for {digits}");
        }
    }
    let mut solver = solver(Board::quadrant(), "knight", &[]);
    assert_eq!(solver.count_digits((G, G), (2 * G, 2 * G)).map(|it| it / 1_000_000), Ok(200));
    let (count, work) = polls(&mut solver, |it| it.count_routes((0, 0), (G * G, G * G)));
    assert!(count == Err(Error::Overflow) && work < 3);
}

#[test]
fn a_count_is_refused_as_too_long_only_if_it_is() {
    // On the plane this trip has over 105,000 digits, but the edges take many routes away.
    let mut strip = solver(Board::new(700_000, 8), "knight", &[]);
    assert_eq!(strip.count_digits((0, 0), (699_999, 7)), Ok(95_910));

    // The one odd move has ten million places on the plane. The wall leaves it four.
    let mut wazir = solver(Board::plane(), "wazir", &[(4, 0)]);
    let mut limits = wazir.limits();
    limits.digits = 1;
    wazir.set_limits(limits);
    assert_eq!(wazir.count_routes((0, 0), (10_000_000, 1)), Ok(4.into()));

    // Its size on the plane says nothing of this strip, and it is too wide to count along.
    let mut wide = solver(Board::new(G, 300), "knight", &[]);
    (limits.visits, limits.area, limits.digits) = (1 << 10, 0, 1000);
    wide.set_limits(limits);
    assert_eq!(wide.count_digits((0, 0), (G - 1, 0)), Err(Error::WorkspaceFull));
}

#[test]
fn the_size_of_a_far_count_is_near_that_of_its_formula() {
    // Along an edge the knight's routes are Catalan's number. The others are a binomial.
    let (catalan, middle, skew) = (150_514_985, 602_059_987, 488_438_097);
    for (board, walls, to, digits) in [
        (Board::quadrant(), &[][..], (G, 0), catalan),
        (Board::quadrant(), &[], (0, G), catalan),
        (Board::new(G + 1, G), &[(2, 3), (G - 2, 3)], (G, 0), catalan),
        (Board::plane(), &[(G, G), (2, 1)], (3 * G, 3 * G), middle),
        (Board::plane(), &[], (7 * G / 2, 5 * G / 2), skew),
    ] {
        let size = solver(board, "knight", walls).count_digits((0, 0), to);
        assert!(size.is_ok_and(|it| it.abs_diff(digits) < 30), "{size:?} to {to:?}, {walls:?}");
    }
}

#[test]
fn a_count_of_just_the_most_digits_is_given_though_the_plane_has_more() {
    let mut knight = solver(Board::quadrant(), "knight", &[]);
    let mut limits = knight.limits();
    // The 400th Catalan number.
    limits.digits = 237;
    knight.set_limits(limits);
    assert_eq!(knight.count_routes((0, 0), (1600, 0)).map(|it| it.to_string().len()), Ok(237));
}

#[test]
fn far_counts_take_no_notice_of_scale_or_of_the_number_of_goals() {
    let (scale, to) = (1 << 20, (2 * G + 3, G));
    let unscaled = solver(Board::plane(), "knight", &[]).count_routes((0, 0), to);
    let mut scaled = solver(Board::plane(), &format!("{scale},{}", 2 * scale), &[]);
    assert!(
        unscaled.is_ok()
            && scaled.count_by(CountMethod::Obstacles, (0, 0), (to.0 * scale, to.1 * scale))
                == unscaled
    );

    let goals = oracle::JUMPS.map(|(x, y)| (x as i64 * G, y as i64 * G));
    let mut knight = solver(Board::plane(), "knight", &[]);
    assert_eq!(knight.count_routes_to_any((0, 0), &goals), Ok(8.into()));
}
