use knight_moves::{Board, const_distance, distance, methods};

use checks::case::Case;
use checks::distance::{methods_give, on_the_plane};
use checks::with_int;
use checks::{Int, square};
use oracle::Area;

#[test]
fn the_plane_matches_search_out_to_150() {
    let found = oracle::search(Area::around((0, 0), (0, 0), 160), (0, 0), |_| false);
    for to in Area::around((0, 0), (0, 0), 150).points() {
        let moves = found(to).unwrap();
        assert_eq!(distance::<i16>((0, 0), square(to)), moves, "{to:?}");
        if 0 <= to.1 && to.1 <= to.0 {
            methods_give::<i32>(&Case { int: 4, area: Area::PLANE, from: (0, 0), to }, moves);
        }
    }
}

#[test]
fn the_quadrant_matches_search_out_to_150() {
    for from in [(0, 0), (1, 0), (0, 1), (1, 1), (2, 2)] {
        let found = oracle::search(Area::board(160, 160), from, |_| false);
        for to in Area::board(151, 151).points() {
            let (start, end) = (square::<u8>(from), square(to));
            assert_eq!(Board::quadrant().distance(start, end).ok(), found(to), "{from:?} {to:?}");
            assert_eq!(Board::quadrant().distance(end, start).ok(), found(to), "{to:?} {from:?}");
        }
    }
}

#[test]
fn every_type_is_exact_at_the_ends_of_its_range() {
    fn check<T: Int>(int: u8) {
        let (low, high) = T::RANGE;
        let middle = (low + high + 1) / 2;
        let ends =
            [low, low + 1, low + 2, middle - 1, middle, middle + 1, high - 2, high - 1, high];
        for from in [(low, low), (low, high), (middle, high)] {
            for to in ends.iter().flat_map(|&x| ends.map(|y| (x, y))) {
                on_the_plane::<T>(&Case { int, area: Area::PLANE, from, to });
            }
        }
    }
    (0..10).for_each(|int| with_int!(int, check(int)));
}

#[test]
fn the_longest_line_is_known_at_compile_time() {
    const MOVES: u64 = const_distance((i64::MIN, 0), (i64::MAX, 0));
    assert_eq!(MOVES, 9_223_372_036_854_775_809);
}

/// Miller and Farnsworth's count.
#[test]
fn ring_k_has_28k_minus_20_squares() {
    let mut rings = [0; 50];
    for to in Area::around((0, 0), (0, 0), 60).points() {
        rings[distance::<i8>((0, 0), square(to)) as usize] += 1;
    }
    (5..=30).for_each(|k| assert_eq!(rings[k], 28 * k - 20, "ring {k}"));
}

#[test]
fn the_reduction_shows_its_working() {
    let walk = methods::reduction((3, 3), (-18, 33));
    assert_eq!((walk.offset(), walk.n_x(), walk.n_y(), walk.rest()), ((30, 21), 13, 3, (2, 1)));
    let near = methods::reduction((0, 0), (2, 2));
    assert_eq!((near.n_x(), near.n_y(), near.rest(), near.distance()), (0, 0, (2, 2), 4));
}

/// Steep trips are where the short form's sum is largest.
#[test]
fn both_sides_of_every_power_of_two() {
    for gap in (3..64).flat_map(|power| [(1_i128 << power) - 2, (1 << power) - 1, 1 << power]) {
        for to in [(gap, gap), (gap, gap - 1), (gap / 2, gap), (gap, 1)] {
            let moves = oracle::textbook((0, 0), to);
            assert_eq!(distance::<u64>((0, 0), square(to)), moves, "{to:?}");
            if let Some(to) = checks::try_square::<u32>(to) {
                let mut out = [0; 2];
                knight_moves::distances(&[(0, 0)], &[to], &mut out[..1]).unwrap();
                Board::quadrant().distances(&[to], &[(0, 0)], &mut out[1..]).unwrap();
                assert_eq!(
                    (distance((0, 0), to), out.map(u64::from)),
                    (moves, [moves; 2]),
                    "{to:?}"
                );
            }
        }
    }
}
