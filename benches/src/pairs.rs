//! The formulas, on random pairs.

use std::hint::black_box;
use std::ops::RangeInclusive;

use knight_moves::{Board, distance, distances, methods};
use rivals::{textbook_32, textbook_64, textbook_128};

use crate::lab::Lab;
use crate::search::breadth_first;
use crate::workload::{Int, Loop, Workload};
use oracle::Area;

/// Too many for the branch predictor to learn, and few enough for the last cache.
pub const IN_CACHE: usize = 1 << 18;
/// Ten times a cache of 32 MiB.
const BEYOND_CACHE_BYTES: usize = 320 << 20;

pub const PLANE: Option<Area> = Some(Area::PLANE);

const TABLES: [(&str, Loop); 5] = [
    ("Pair by pair", Loop::PairByPair),
    ("Plain loop", Loop::Plain),
    ("Latency", Loop::Dependent),
    ("Vectors", Loop::Vectorised),
    ("Beyond the cache", Loop::Vectorised),
];

pub fn measure(lab: &mut Lab) {
    // "Wide" is as wide as every rival stays right.
    for_type::<i16>(lab, 1 << 14, |lab, work, kind| {
        work.formula(lab, "textbook, 32 bits", kind, PLANE, textbook_32)
    });
    for_type::<i32>(lab, 1 << 28, |lab, work, kind| {
        work.formula(lab, "textbook, 32 bits", kind, PLANE, textbook_32)
    });
    for_type::<i64>(lab, 1 << 49, |lab, work, kind| {
        work.formula(lab, "textbook, 128 bits", kind, PLANE, textbook_128)
    });

    for (column, range) in [("i32 8×8", 0..=7), ("i32 16×16", 0..=15)] {
        if lab.select("Pair by pair", column) {
            let mut work = Workload::<i32>::random(64, range.clone(), range);
            work.formula(lab, "`pathfinding` BFS", Loop::PairByPair, PLANE, |a, b| {
                breadth_first(a, b, |_| true)
            });
        }
    }
}

fn for_type<T: Int>(lab: &mut Lab, wide: i64, own_rival: fn(&mut Lab, &mut Workload<T>, Loop)) {
    let ranges: [(&str, RangeInclusive<i64>); 4] = [
        ("8×8", 0..=7),
        ("16×16", 0..=15),
        ("±10⁶", -1_000_000..=1_000_000),
        ("wide", -wide..=wide - 1),
    ];
    for (table, kind) in TABLES {
        for (name, range) in ranges.clone() {
            let is_beyond = table == "Beyond the cache";
            let is_wanted = match name {
                "±10⁶" => size_of::<T>() == 8 && kind != Loop::Dependent,
                _ => name == "wide" || kind != Loop::Vectorised,
            };
            if !is_wanted || !lab.select(table, &format!("{} {name}", std::any::type_name::<T>())) {
                continue;
            }
            let pairs =
                if is_beyond { BEYOND_CACHE_BYTES / (5 * size_of::<T>()) } else { IN_CACHE };
            let mut work = Workload::<T>::random(pairs, range.clone(), range.clone());

            if kind == Loop::Vectorised {
                work.batch(lab, "`distances`", PLANE, |from, to, out| {
                    distances(from, to, out).unwrap()
                });
            } else {
                work.formula(lab, "`distance`", kind, PLANE, distance);
            }
            own_rival(lab, &mut work, kind);
            work.formula(lab, "textbook, 64 bits", kind, PLANE, textbook_64);
            work.formula(lab, "limit", kind, None, |a: (T, T), b| {
                Into::<i64>::into(a.0 ^ a.1 ^ b.0 ^ b.1) as u64
            });
            if is_beyond {
                continue;
            }
            work.formula(lab, "δ form, float", kind, PLANE, delta_float);
            if kind == Loop::PairByPair {
                work.formula(lab, "`reduction`", kind, PLANE, |a, b| {
                    methods::reduction(a, b).distance()
                });
                if name == "8×8" {
                    work.formula(lab, "`greedy`", kind, PLANE, methods::greedy);
                }
            }
            on_a_board::<T>(lab, kind, range.end() + 1);
        }
    }
}

/// The board's size is hidden from the compiler.
fn on_a_board<T: Int>(lab: &mut Lab, kind: Loop, side: i64) {
    let board = black_box(Board::new(T::cut(side), T::cut(side)));
    let area = Some(Area::board(side.into(), side.into()));
    let mut work = Workload::<T>::random(IN_CACHE, 0..=side - 1, 0..=side - 1);
    if kind == Loop::Vectorised {
        work.batch(lab, "`Board::distances`", area, |from, to, out| {
            board.distances(from, to, out).unwrap()
        });
    } else {
        work.formula(
            lab,
            "`Board::distance`",
            kind,
            area,
            #[inline(always)]
            move |a, b| board.distance(a, b).unwrap_or(u64::MAX),
        );
    }
}

/// The form with δ = x − y and a floating-point floor. Exact up to about 2⁵³.
#[inline(always)]
fn delta_float<T: Into<i64>>(from: (T, T), to: (T, T)) -> u64 {
    let dx = (from.0.into() - to.0.into()).abs();
    let dy = (from.1.into() - to.1.into()).abs();
    let (x, y) = (dx.max(dy), dx.min(dy));
    if x == 1 && y == 0 {
        return 3;
    }
    if x == 2 && y == 2 {
        return 4;
    }
    let delta = x - y;
    let divisor = if y > delta { 3.0 } else { 4.0 };
    (delta - 2 * ((delta - y) as f64 / divisor).floor() as i64) as u64
}
