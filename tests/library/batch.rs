use std::ops::RangeInclusive;

use checks::batch::pairs;
use checks::case::Case;
use checks::with_int;
use knight_moves::{Board, Error, distance, distances};
use oracle::Area;

#[test]
fn slices_of_different_lengths_are_refused_and_left_alone() {
    let squares = [(0, 0); 3];
    for (from, to, room) in [(2, 3, 3), (3, 2, 3), (2, 2, 3), (3, 3, 2)] {
        let mut out = [7_u32; 3];
        let (from, to) = (&squares[..from], &squares[..to]);
        assert_eq!(distances::<i32>(from, to, &mut out[..room]), Err(Error::LengthMismatch));
        assert_eq!(
            Board::new(8, 8).distances(from, to, &mut out[..room]),
            Err(Error::LengthMismatch)
        );
        assert_eq!(out, [7; 3]);
    }
}

#[test]
fn a_field_needs_one_place_a_square() {
    let field =
        |xs, ys, room| Board::<i64>::plane().distance_field((0, 0), xs, ys, &mut vec![0; room]);
    let (all, none) = (|| i64::MIN..=i64::MAX, || RangeInclusive::new(1, 0));
    assert_eq!(field(0..=2, 0..=1, 6), Ok(()));
    assert_eq!(field(0..=2, 0..=1, 5), Err(Error::LengthMismatch));
    assert_eq!(field(0..=2, 0..=1, 9), Err(Error::LengthMismatch));
    assert_eq!(field(all(), all(), 0), Err(Error::LengthMismatch));
    assert_eq!(field(1..=1 << 32, 1..=1 << 32, 0), Err(Error::LengthMismatch));
    assert_eq!(field(none(), all(), 0), Ok(()));
    assert_eq!(field(all(), none(), 0), Ok(()));
    assert_eq!(field(none(), 0..=0, 1), Err(Error::LengthMismatch));
}

#[test]
fn a_field_covers_the_whole_range_of_a_type() {
    let mut out = vec![0; 256 * 256];
    Board::plane()
        .distance_field((i8::MIN, i8::MIN), i8::MIN..=i8::MAX, i8::MIN..=i8::MAX, &mut out)
        .unwrap();
    assert_eq!([out[0], out[255], out[257], out[256 * 256 - 1]], [0, 129, 2, 170]);
}

#[test]
fn the_far_rows_of_a_narrow_board_are_not_the_plane() {
    let mut out = [0; 2];
    Board::<u8>::new(2, 30).distance_field((0, 0), 0..=1, 20..=20, &mut out).unwrap();
    assert_eq!(out, [10, u8::MAX]);
}

#[test]
fn a_field_is_right_where_its_offsets_outgrow_16_bits() {
    let edges = [-65_540, -32_790, -32_768, -32_767, -20, 32_730, 32_750, 32_767, 32_768, 65_530];
    let windows = edges.iter().flat_map(|&x| edges.map(|y| (x..=x + 30, y)));
    for (xs, y) in windows.chain([(-30_000..=40_000, 9)]) {
        let mut out = vec![0; xs.clone().count()];
        Board::<i32>::plane().distance_field((0, 0), xs.clone(), y..=y, &mut out).unwrap();
        let expected = xs.clone().map(|x| distance((0, 0), (x, y)));
        assert!(out.into_iter().map(u64::from).eq(expected), "{xs:?} at {y}");
    }
}

#[test]
fn vector_blocks_notice_large_values_that_come_together() {
    for (int, large) in [(4, 9), (4, 1 << 30), (6, 9), (6, 1 << 40)] {
        for (area, places) in [Area::PLANE, Area::QUADRANT, Area::board(9, 9)]
            .into_iter()
            .flat_map(|area| (0..256).map(move |places| (area, places)))
        {
            // The first two pairs have the large values, and the rest fill a group of vectors.
            let cases = (0..17).map(|pair| {
                let is_large = |bit: u32| pair < 2 && places >> (4 * pair + bit) & 1 == 1;
                let [x1, y1, x2, y2] =
                    [0, 1, 2, 3].map(|bit| if is_large(bit) { large } else { 1 });
                Case { int, area, from: (x1, y1), to: (x2, y2) }
            });
            with_int!(int, pairs(area, &Vec::from_iter(cases)));
        }
    }
}
