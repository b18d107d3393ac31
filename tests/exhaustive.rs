//! Too slow without optimisation: `cargo test --profile checked --test exhaustive -- --ignored`.

#[allow(dead_code)]
#[path = "../src/formula/third.rs"]
mod third;
type Word = u32;

use checks::{Int, square};
use oracle::Area;

fn all_pairs<T: Int>() {
    let found = oracle::search(Area::around((0, 0), (0, 0), 270), (0, 0), |_| false);
    // Indexed by the signed offset plus 255, so that the oracle is asked about every direction.
    let rows: Vec<Vec<u64>> =
        (-255..=255).map(|dy| (-255..=255).map(|dx| found((dx, dy)).unwrap()).collect()).collect();
    let values: Vec<T> = (T::RANGE.0..=T::RANGE.1).map(|value| square((value, value)).0).collect();

    for (column, row) in (0..256).flat_map(|column| (0..256).map(move |row| (column, row))) {
        let from = (values[column], values[row]);
        for (&y, expected) in values.iter().zip(&rows[255 - row..]) {
            let answers = values.iter().map(|&x| knight_moves::distance(from, (x, y)));
            let agree =
                answers.zip(&expected[255 - column..]).fold(true, |all, (a, &b)| all & (a == b));
            assert!(agree, "from {from:?} to row {y}");
        }
    }
}

#[test]
#[ignore = "exhaustive"]
fn all_pairs_of_i8_squares() {
    all_pairs::<i8>();
}

#[test]
#[ignore = "exhaustive"]
fn all_pairs_of_u8_squares() {
    all_pairs::<u8>();
}

#[test]
#[ignore = "exhaustive"]
fn every_pair_and_diameter_on_every_board_to_24x24_and_4x80() {
    let narrow = Area { low: (1, 25), high: (4, 80) }.points().flat_map(|(w, h)| [(w, h), (h, w)]);
    for (width, height) in (Area { low: (1, 1), high: (24, 24) }).points().chain(narrow) {
        checks::distance::whole_board::<i16>(width, height);
    }
}

#[test]
#[ignore = "exhaustive"]
fn every_leaper_to_12_out_to_three_times_its_long_leg_squared() {
    for (a, b) in (0..=12).flat_map(|b| (0..=b).map(move |a| (a, b))) {
        checks::leaper::near(a, b, (3 * b * b).into());
    }
}

#[test]
#[ignore = "exhaustive"]
fn every_count_on_every_board_to_12x12_and_on_long_ones() {
    for area in (Area { low: (1, 1), high: (12, 12) }).points().map(|(w, h)| Area::board(w, h)) {
        area.points().for_each(|from| checks::count::whole_area(area, from));
    }
    for (width, height) in [(600, 3), (4, 500), (90, 70)] {
        checks::count::whole_area(Area::board(width, height), (0, 1));
    }
}

#[test]
#[ignore = "exhaustive"]
fn a_third_of_every_u32() {
    let wrong =
        (0..=u32::MAX).find(|&n| third::third_without_division(std::hint::black_box(n)) != n / 3);
    assert_eq!(wrong, None);
}

#[test]
#[ignore = "exhaustive"]
#[should_panic = "overflow"]
fn overflow_checks_are_on() {
    std::hint::black_box(std::hint::black_box(u8::MAX) + 1);
}
