use checks::case::Case;
use checks::count::{count_and_list, to_each, whole_area};
use checks::dice::seeded;
use checks::{expected, with_int};
use knight_moves::{Board, Error};
use oracle::Area;

#[test]
fn every_pair_on_small_boards() {
    for area in (Area { low: (1, 1), high: (8, 5) }).points().map(|(w, h)| Area::board(w, h)) {
        area.points().for_each(|from| whole_area(area, from));
    }
    whole_area(Area::board(13, 70), (2, 66));
}

/// Long enough for the middle moves to be played at once, with an edge beside each end.
#[test]
fn from_a_corner_to_the_far_edges() {
    for area in [Area::board(90, 41), Area::board(61, 61)] {
        to_each(area, (0, 0), area.points().filter(|&(x, y)| x == area.high.0 || y == area.high.1));
    }
}

#[test]
fn counts_and_lists_match_the_oracle() {
    let mut dice = seeded();
    for round in 0..400 {
        let case = Case::draw(&mut dice);
        // Far trips are slow to count, and nearly all of them overflow.
        let is_far = expected(case.area, case.from, case.to).is_ok_and(|moves| moves > 100);
        if !is_far || round % 16 == 0 {
            with_int!(case.int, count_and_list(&case));
        }
    }
}

/// A board 3 wide has the fewest routes for its slack, so it is the last to overflow.
#[test]
fn counts_are_exact_until_they_overflow() {
    for (width, height, first) in [(590, 3, 500), (190, 190, 176)] {
        let goals =
            (first..width).filter(|x| x % 40 < 5 || height > 3).map(|x| (x, x.min(height - 1)));
        to_each(Area::board(width, height), (0, 0), goals);
    }
}

/// Beyond a slack of 136 the crate does not count. These trips have a little less, and no room
/// behind either end.
#[test]
fn the_fewest_routes_overflow_before_the_table_ends() {
    for (x, from_lane) in (532..536).flat_map(|x| [(x, 0), (x, 1)]) {
        for to_lane in 0..3 {
            let routes = Board::new(x + 1, 3).count_routes((0, from_lane), (x, to_lane));
            assert_eq!(routes, Err(Error::Overflow), "{from_lane} to ({x}, {to_lane})");
        }
    }
    for (x, y) in [(198, 198), (199, 198), (199, 199), (200, 199), (200, 200)] {
        assert_eq!(Board::new(x + 1, y + 1).count_routes((0, 0), (x, y)), Err(Error::Overflow));
    }
}

#[test]
fn far_counts_take_no_longer() {
    const M: u64 = u64::MAX;
    for (board, to, routes) in [
        (Board::plane(), (2_000_000_001, 1_000_000_000), Ok(1_000_000_001_000_000_000)),
        (Board::plane(), (M, M / 2), Ok((1 << 126) - (1 << 63))),
        (Board::plane(), (M, M / 2 + 1), Err(Error::Overflow)),
        (Board::quadrant(), (M - 1, M / 2), Ok(1)),
        (
            Board::new(2_000_000_002, 1_000_000_001),
            (2_000_000_001, 1_000_000_000),
            Ok(999_999_999_000_000_000),
        ),
        (Board::new(M, 3), (M - 1, 0), Err(Error::Overflow)),
        (Board::new(M, 2), (M - 3, 0), Ok(1)),
    ] {
        assert_eq!(board.count_routes((0, 0), to), routes, "{board:?} {to:?}");
    }
    let mut buffer = [(0, 0)];
    let routes = Board::plane().all_routes((1, 2), (1, 2), &mut buffer).unwrap();
    assert_eq!(format!("{routes:?}"), "AllRoutes { to: (1, 2), .. }");
}
