//! Turns searches into the tables that `src/tables.rs` includes.

use std::collections::BTreeMap;
use std::fmt::Debug;

use super::formula::far_field::far_field;
use super::formula::lane::{Axis, LONGEST_GAP, lane_slot};
use super::formula::offset::{DETOUR, DETOUR_SLOTS, NEAR, Offset};
use super::formula::strip::{LAST_NARROW_LANE, Strip};
use super::offsets::OFFSETS;
use super::search::{Search, Square};

/// How far from the source the plane and the quadrant are compared with the closed form.
const RADIUS: usize = 16;
/// The side of the board that stands in for an endless one; its edges are well beyond `RADIUS`.
const ENDLESS: usize = 64;
/// Narrow boards are searched up to this length, well past the last that adds a key.
const LONGEST_STRIP: usize = 14;
/// More moves than any entry of a table.
const UNREACHABLE: u8 = 15;

/// The Rust source of all the tables.
pub fn source() -> Result<String, String> {
    let plane = endless_from(ENDLESS / 2);
    let quadrant = endless_from(0);

    let origin = pack_near(&plane);
    // A greedy move from (x + 2, y + 1) lands on (x, y).
    let after_a_move = pack_near(|at| plane(Offset { x: at.x + 2, y: at.y + 1 }) - 1);
    let origin_detours = pack_detours(&plane, far_field)?;
    let corner_detours = pack_detours(&quadrant, &plane)?;

    let nearby: Vec<_> = squares((4, 4)).map(|to| farther_moves(&plane, to)).collect();
    let edge = pack_sets(|(x, _), room| room + x < 0);
    let rims = [pack_sets(|(x, _), room| room + x < 2), pack_sets(|(_, y), room| room + y < 2)];
    let sides =
        [pack_sets(|(x, _), slack| 2 - x > slack), pack_sets(|(_, y), slack| 2 - y > slack)];
    let slant = pack_sets(|(x, y), half_slack| 3 - x - y > 2 * half_slack);

    let narrow = narrow_exceptions(&plane)?;
    let mut map = phf_codegen::Map::new();
    for (key, moves) in &narrow {
        map.entry(key, moves.to_string());
    }
    let map = map.build();
    let lane_detours = pack_lane_detours(&plane)?;

    Ok(format!(
        "pub const ORIGIN: u32 = {origin:#x};
pub const AFTER_A_MOVE: u32 = {after_a_move:#x};
pub const ORIGIN_DETOURS: u8 = {origin_detours:#b};
pub const CORNER_DETOURS: u8 = {corner_detours:#b};
pub const BARRED_BY_EDGE: u32 = {edge:#x};
pub const BARRED_BY_SIDES: [u32; 2] = {sides:?};
pub const BARRED_BY_SLANT: u32 = {slant:#x};
pub const BARRED_NEARBY: [u8; 25] = {nearby:?};
pub const ONTO_RIMS: [u32; 2] = {rims:?};
pub const UNREACHABLE: u8 = {UNREACHABLE};
pub const LANE_DETOURS: u32 = {lane_detours:#x};
const NARROW_MAP: phf::Map<u16, u8> = {map};
"
    ))
}

/// Distances by offset from the square (`source`, `source`) of a large board.
fn endless_from(source: usize) -> impl Fn(Offset) -> usize {
    let search = Search::run((ENDLESS, ENDLESS), (source, source));
    move |at| search.distance_to((source + at.x, source + at.y)).unwrap_or(UNREACHABLE).into()
}

fn offsets(radius: usize) -> impl Iterator<Item = Offset> {
    (0..=radius).flat_map(|x| (0..=x).map(move |y| Offset { x, y }))
}

fn squares(far: Square) -> impl Iterator<Item = Square> {
    (0..=far.0).flat_map(move |x| (0..=far.1).map(move |y| (x, y)))
}

/// One hexadecimal digit for each offset near the origin.
fn pack_near(distance: impl Fn(Offset) -> usize) -> u32 {
    offsets(NEAR).map(|at| (distance(at) as u32) << at.near_shift()).sum()
}

/// One byte for each slack from 0 to 3, with a bit for each move that is in its set.
fn pack_sets(has: impl Fn((i8, i8), i8) -> bool) -> u32 {
    pack_bits((0..4).flat_map(|slack| OFFSETS.map(|offset| has(offset, slack))))
}

/// The moves from the origin of the plane that lead away from a square.
fn farther_moves(plane: impl Fn(Offset) -> usize, to: Square) -> u32 {
    let to_go = |(x, y): (i8, i8)| {
        let gap = |step: i8, goal: usize| (goal as isize).abs_diff(step.into());
        plane(Offset::folded(gap(x, to.0), gap(y, to.1)))
    };
    pack_bits(OFFSETS.into_iter().map(|offset| to_go(offset) > to_go((0, 0))))
}

fn pack_bits(bits: impl Iterator<Item = bool>) -> u32 {
    bits.enumerate().map(|(place, bit)| u32::from(bit) << place).sum()
}

/// One bit for each slot: set where the truth is a detour longer than the estimate.
pub fn pack_detours(
    truth: impl Fn(Offset) -> usize,
    estimate: impl Fn(Offset) -> usize,
) -> Result<u8, String> {
    let mut slots = BTreeMap::new();
    for at in offsets(RADIUS) {
        let (slot, is_detour) = (at.detour_slot(), truth(at) != estimate(at));
        if is_detour && (truth(at) != estimate(at) + DETOUR || slot >= DETOUR_SLOTS) {
            return Err(format!("the distance to ({}, {}) fits no detour table", at.x, at.y));
        }
        record(&mut slots, slot, is_detour)?;
    }
    Ok(slots.into_iter().filter(|&(_, is_detour)| is_detour).map(|(slot, _)| 1 << slot).sum())
}

/// The keys and distances of the pairs that differ from the plane on boards 3 or 4 wide.
pub fn narrow_exceptions(plane: impl Fn(Offset) -> usize) -> Result<Vec<(u16, u8)>, String> {
    let mut keys = BTreeMap::new();
    for (far, from, to, moves) in narrow_trips() {
        let moves = moves.unwrap_or(UNREACHABLE);
        let differs = usize::from(moves) != plane(Offset::between(from, to));
        match Strip::lengthwise(far, from, to).key() {
            Some(key) => record(&mut keys, key, differs.then_some(moves))?,
            None if differs => return Err(format!("{from:?} to {to:?} has no key")),
            None => {}
        }
    }
    Ok(keys.into_iter().filter_map(|(key, moves)| Some((key, moves?))).collect())
}

/// One bit for each slot: set where a trip along a lane takes a detour. It may run either way
/// across the board.
pub fn pack_lane_detours(plane: impl Fn(Offset) -> usize) -> Result<u32, String> {
    let mut slots = BTreeMap::new();
    for (far, from, to, moves) in narrow_trips() {
        let (at, [x, y]) = (Offset::between(from, to), Axis::both(far, from, to));
        let Some(moves) = moves.filter(|_| at.y == 0) else { continue };
        let is_detour = usize::from(moves) != plane(at);
        if is_detour && (usize::from(moves) != plane(at) + DETOUR || at.x > LONGEST_GAP) {
            return Err(format!("{from:?} to {to:?} fits no lane table"));
        }
        if at.x <= LONGEST_GAP {
            let slot = if y.gap() == 0 { lane_slot(&x, &y) } else { lane_slot(&y, &x) };
            record(&mut slots, slot, is_detour)?;
        }
    }
    Ok(slots.into_iter().map(|(slot, is_detour)| u32::from(is_detour) << slot).sum())
}

/// Every pair of squares on boards 3 or 4 wide: the far corner, both ends and the distance.
fn narrow_trips() -> impl Iterator<Item = (Square, Square, Square, Option<u8>)> {
    let boards = (2..=LAST_NARROW_LANE)
        .flat_map(|last_lane| (last_lane..LONGEST_STRIP).map(move |end| (end, last_lane)));
    let starts = boards.flat_map(|far| squares(far).map(move |from| (far, from)));
    starts.flat_map(|(far, from)| {
        let search = Search::run(far, from);
        squares(far).map(move |to| (far, from, to, search.distance_to(to)))
    })
}

/// Fails if the key already stands for another value: the table would be wrong for one of them.
fn record<K: Ord + Copy + Debug, V: PartialEq + Copy + Debug>(
    table: &mut BTreeMap<K, V>,
    key: K,
    value: V,
) -> Result<(), String> {
    match table.insert(key, value) {
        Some(old) if old != value => Err(format!("key {key:?} is both {old:?} and {value:?}")),
        _ => Ok(()),
    }
}
