use crate::build::formula::offset::Offset;
use crate::build::tables::{narrow_exceptions, pack_detours, pack_lane_detours, source};
use crate::build::target::multiplies_wide;
use oracle::Area;

fn plane(at: Offset) -> usize {
    oracle::distance(Area::PLANE, (0, 0), (at.x as i128, at.y as i128)).unwrap() as usize
}

#[test]
fn the_tables_come_out_the_same_every_time() {
    let built = include_str!(concat!(env!("OUT_DIR"), "/tables.rs"));
    assert_eq!(source().unwrap(), built);
    assert_eq!(narrow_exceptions(plane).unwrap().len(), 38);
}

#[test]
fn a_detour_table_refuses_what_it_cannot_hold() {
    let longer_at = |offsets: &'static [(usize, usize)], extra: usize| {
        pack_detours(move |at| if offsets.contains(&(at.x, at.y)) { 5 + extra } else { 5 }, |_| 5)
    };
    assert_eq!(longer_at(&[(2, 1), (3, 3)], 2), Ok(0b1000));
    assert_eq!(longer_at(&[(2, 1)], 2).unwrap_err(), "key 3 is both true and false");
    assert_eq!(longer_at(&[(1, 1)], 4).unwrap_err(), "the distance to (1, 1) fits no detour table");
    assert_eq!(longer_at(&[(4, 0)], 2).unwrap_err(), "the distance to (4, 0) fits no detour table");
}

#[test]
fn the_narrow_map_refuses_an_exception_that_has_no_key() {
    let wrong_far_away = narrow_exceptions(|at| if at.x == 13 { 0 } else { plane(at) });
    assert_eq!(wrong_far_away.unwrap_err(), "(0, 0) to (13, 0) has no key");
}

#[test]
fn the_lane_table_refuses_what_it_cannot_hold() {
    let shorter_at =
        |gap, less| pack_lane_detours(|at| plane(at) - less * usize::from(at.x == gap));
    assert_eq!(shorter_at(1, 0).map(u32::count_ones), Ok(3));
    assert_eq!(shorter_at(1, 1).unwrap_err(), "(0, 0) to (0, 1) fits no lane table");
    assert_eq!(shorter_at(4, 2).unwrap_err(), "(0, 0) to (4, 0) fits no lane table");
}

#[test]
fn only_known_chips_divide_inline() {
    assert!(multiplies_wide("thumbv7em-none-eabi", ""));
    assert!(multiplies_wide("riscv32imc-unknown-none-elf", "c,m"));
    assert!(!multiplies_wide("riscv32i-unknown-none-elf", "zmmul"));
    assert!(!multiplies_wide("thumbv6m-none-eabi", "m"));
    assert!(!multiplies_wide("avr-none", ""));
}
