use knight_moves::distance;
use quickcheck::{QuickCheck, Testable};

use checks::batch::{field, one_large_value, pairs};
use checks::blocked::pen;
use checks::case::Case;
use checks::dice::{Dice, seeded};
use checks::distance::{on_the_board, on_the_plane};
use checks::route::moves_and_route;
use checks::with_int;
use checks::{Int, board, try_square};
use oracle::{Area, Point};

fn holds(cases: u64, property: impl Testable) {
    QuickCheck::new().rng(seeded()).tests(cases).max_tests(cases).quickcheck(property);
}

/// The library's answer in the case's type, or `None` if it has none or a square does not fit.
fn ask(int: u8, area: Area, from: Point, to: Point) -> Option<u64> {
    fn typed<T: Int>(area: Area, from: Point, to: Point) -> Option<u64> {
        board::<T>(area).distance(try_square(from)?, try_square(to)?).ok()
    }
    with_int!(int, typed(area, from, to))
}

#[test]
fn distances_match_the_oracle() {
    holds(2000, (|case| with_int!(case.int, on_the_plane(&case))) as fn(Case));
    holds(5000, (|case| with_int!(case.int, on_the_board(&case))) as fn(Case));
}

#[test]
fn routes_match_the_oracle() {
    holds(1500, (|case| with_int!(case.int, moves_and_route(&case))) as fn(Case));
}

#[test]
fn routes_around_blocked_squares_match_the_oracle() {
    let mut dice = seeded();
    for _ in 0..3000 {
        let case = Case::draw(&mut dice);
        let mut half = || u128::from(dice.word()) << 64 | u128::from(dice.word());
        let walls = half() & half();
        with_int!(case.int, pen(&case, walls));
    }
}

/// CI runs the `vector` tests once for each kind of vector instruction.
#[test]
fn vector_paths_match_the_scalar_one_at_every_length() {
    let mut dice = seeded();
    for length in (0..=70).chain(126..=130).chain(254..=258).chain([513]) {
        for int in 0..10 {
            let wide = Area::board(5 + dice.below(120), 5 + dice.below(120));
            let narrow = Area::board(dice.below(5), dice.below(9));
            for area in [Area::PLANE, Area::QUADRANT, wide, narrow] {
                let mut cases = vec![Case::draw_on(&mut dice, int, area); length];
                cases
                    .iter_mut()
                    .take(24)
                    .for_each(|case| *case = Case::draw_on(&mut dice, int, area));
                cases.rotate_right((dice.word() as usize) % length.max(1));
                with_int!(int, pairs(area, &cases));
            }
        }
    }
}

#[test]
fn vector_blocks_notice_one_large_value_at_each_place() {
    let mut dice = seeded();
    for place in 0..4 * 515 {
        with_int!(dice.pick(&[4, 5, 6, 6, 7]), one_large_value(&mut dice, 515, place));
    }
    // Long enough for the blocks after a large value to be trusted again.
    for int in [4, 6] {
        (0..6).for_each(|place| with_int!(int, one_large_value(&mut dice, 9000, place)));
    }
}

#[test]
fn vector_fields_match_the_scalar_ones() {
    holds(1500, (|case, reach| with_int!(case.int, field(&case, reach))) as fn(Case, (u8, u8)));
}

#[test]
fn symmetry() {
    fn property(Case { int, area, from, to }: Case) -> bool {
        ask(int, area, from, to) == ask(int, area, to, from)
    }
    holds(5000, property as fn(Case) -> bool);
}

#[test]
fn the_eight_reflections() {
    fn property(Case { int, area, from, to }: Case) -> bool {
        let range = with_int!(int, range());
        let mirror = match area {
            Area::PLANE => (range.0 + range.1, range.0 + range.1),
            _ if area != Area::QUADRANT && area.contains(from) && area.contains(to) => area.high,
            _ => return true,
        };
        (0..8).all(|bits| {
            let turn = |(x, y): Point| if bits & 4 == 0 { (x, y) } else { (y, x) };
            let reflect = |(x, y): Point| {
                turn((
                    if bits & 1 == 0 { x } else { mirror.0 - x },
                    if bits & 2 == 0 { y } else { mirror.1 - y },
                ))
            };
            let turned = Area { low: area.low, high: turn(area.high) };
            ask(int, turned, reflect(from), reflect(to)) == ask(int, area, from, to)
        })
    }
    fn range<T: Int>() -> (i128, i128) {
        T::RANGE
    }
    holds(5000, property as fn(Case) -> bool);
}

#[test]
fn translation() {
    fn property(Case { int, from, to, .. }: Case, by: (i8, i16)) -> bool {
        let shift = |(x, y): Point| (x + i128::from(by.0), y + i128::from(by.1));
        let moved = ask(6, Area::PLANE, shift(from), shift(to));
        moved.is_none() || moved == ask(int, Area::PLANE, from, to)
    }
    holds(5000, property as fn(Case, (i8, i16)) -> bool);
}

#[test]
fn parity() {
    fn property(Case { int, area, from, to }: Case) -> bool {
        ask(int, area, from, to)
            .is_none_or(|moves| (i128::from(moves) + from.0 + from.1 + to.0 + to.1) % 2 == 0)
    }
    holds(5000, property as fn(Case) -> bool);
}

#[test]
fn the_triangle_inequality() {
    let mut dice = seeded();
    for _ in 0..5000 {
        let Case { int, area, from, to } = Case::draw(&mut dice);
        let via = Case::draw_on(&mut dice, int, area).from;
        if let (Some(first), Some(second)) = (ask(int, area, from, via), ask(int, area, via, to)) {
            assert!(
                ask(int, area, from, to).unwrap() <= first.saturating_add(second),
                "{area:?} {from:?} {via:?} {to:?}"
            );
        }
    }
}

#[test]
fn the_widths_agree() {
    fn on_the_plane<T: Int>(case: &Case) -> Option<u64> {
        Some(distance::<T>(try_square(case.from)?, try_square(case.to)?))
    }
    fn property(case: Case) -> bool {
        let own = with_int!(case.int, on_the_plane(&case)).unwrap();
        (0..10).filter_map(|int| with_int!(int, on_the_plane(&case))).all(|moves| moves == own)
    }
    holds(5000, property as fn(Case) -> bool);
}

#[test]
fn a_larger_board_never_lengthens_a_distance() {
    fn property(Case { int, area, from, to }: Case, by: (bool, bool)) -> bool {
        let Some(moves) = ask(int, area, from, to).filter(|_| area != Area::PLANE) else {
            return true;
        };
        let grown = Area {
            low: area.low,
            high: (area.high.0 + i128::from(by.0), area.high.1 + i128::from(by.1)),
        };
        let fits = try_square::<u64>(grown.high).is_some();
        [if fits { grown } else { Area::QUADRANT }, Area::QUADRANT, Area::PLANE]
            .iter()
            .all(|&larger| ask(7, larger, from, to).is_some_and(|shorter| shorter <= moves))
    }
    holds(5000, property as fn(Case, (bool, bool)) -> bool);
}
