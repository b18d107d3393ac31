//! Random pairs, and the loops that every contender runs in.

use std::hint::black_box;
use std::ops::{BitXor, RangeInclusive};

use knight_moves::Coord;

use crate::lab::Lab;
use oracle::Area;

pub trait Int: Coord + Into<i64> + Into<i128> + BitXor<Output = Self> {
    fn cut(value: i64) -> Self;
    fn entry(moves: u64) -> Self::Distance;
}

macro_rules! int {
    ($($int:ty)*) => {$(
        impl Int for $int {
            #[inline(always)]
            fn cut(value: i64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn entry(moves: u64) -> Self::Distance {
                moves as Self::Distance
            }
        }
    )*};
}

int!(i16 i32 i64);

pub trait Formula<T>: Fn((T, T), (T, T)) -> u64 + Copy {}
impl<T, F: Fn((T, T), (T, T)) -> u64 + Copy> Formula<T> for F {}

#[derive(Clone, Copy, PartialEq)]
pub enum Loop {
    /// One pair at a time: a barrier keeps the compiler from vectorising.
    PairByPair,
    /// Each pair waits for the last answer.
    Dependent,
    /// A loop as users write it, which the compiler may vectorise for the baseline target.
    Plain,
    /// The same, compiled for the widest vectors that `distances` may use.
    Vectorised,
}

pub struct Workload<T: Int> {
    pub from: Vec<(T, T)>,
    pub to: Vec<(T, T)>,
    out: Vec<T::Distance>,
}

impl<T: Int> Workload<T> {
    pub fn random(pairs: usize, from: RangeInclusive<i64>, to: RangeInclusive<i64>) -> Self {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut squares = |range: RangeInclusive<i64>| {
            let mut any = || T::cut(rng.i64(range.clone()));
            (0..pairs).map(|_| (any(), any())).collect()
        };
        Self { from: squares(from), to: squares(to), out: vec![T::Distance::default(); pairs] }
    }

    pub fn formula(
        &mut self,
        lab: &mut Lab,
        row: &str,
        kind: Loop,
        area: Option<Area>,
        formula: impl Formula<T>,
    ) {
        self.batch(lab, row, area, |from, to, out| match kind {
            Loop::PairByPair => pair_by_pair(from, to, out, formula),
            Loop::Dependent => dependent(from, to, out, formula),
            Loop::Plain => plain(from, to, out, formula),
            Loop::Vectorised if is_avx512_off() => with_avx2(from, to, out, formula),
            Loop::Vectorised => with_avx512(from, to, out, formula),
        });
    }

    /// Checks the first answers against the oracle on `area`, and then takes the time.
    pub fn batch(
        &mut self,
        lab: &mut Lab,
        row: &str,
        area: Option<Area>,
        work: impl Fn(&[(T, T)], &[(T, T)], &mut [T::Distance]),
    ) {
        let Self { from, to, out } = self;
        out.fill(T::Distance::default());
        work(from, to, out);
        if let Some(area) = area {
            let point = |(x, y): (T, T)| (x.into(), y.into());
            for ((&from, &to), &entry) in from.iter().zip(&*to).zip(&*out).take(4096) {
                let expected = oracle::distance(area, point(from), point(to)).map(T::entry);
                assert_eq!(Some(entry), expected, "{row} is wrong from {from:?} to {to:?}");
            }
        }
        lab.time(row, out.len(), || work(black_box(from), black_box(to), black_box(out)));
    }
}

/// The variable that also keeps the library from AVX-512.
fn is_avx512_off() -> bool {
    option_env!("KNIGHT_MOVES_NO_AVX512").is_some_and(|value| !value.is_empty())
}

#[inline(never)]
fn pair_by_pair<T: Int>(
    from: &[(T, T)],
    to: &[(T, T)],
    out: &mut [T::Distance],
    formula: impl Formula<T>,
) {
    for ((&from, &to), place) in from.iter().zip(to).zip(out) {
        *place = T::entry(formula(from, to));
        black_box(());
    }
}

#[inline(never)]
fn dependent<T: Int>(
    from: &[(T, T)],
    to: &[(T, T)],
    out: &mut [T::Distance],
    formula: impl Formula<T>,
) {
    let (nothing, mut moves) = (black_box(0), 0);
    for ((&(x, y), &to), place) in from.iter().zip(to).zip(out) {
        let wait = T::cut((moves & nothing) as i64);
        moves = formula((x ^ wait, y ^ wait), to);
        *place = T::entry(moves);
    }
}

macro_rules! plain_loop {
    ($name:ident, #[$attribute:meta]) => {
        #[$attribute]
        fn $name<T: Int, F: Formula<T>>(
            from: &[(T, T)],
            to: &[(T, T)],
            out: &mut [T::Distance],
            formula: F,
        ) {
            for ((&from, &to), place) in from.iter().zip(to).zip(out) {
                *place = T::entry(formula(from, to));
            }
        }
    };
}

plain_loop!(plain, #[inline(never)]);
plain_loop!(with_avx2, #[multiversion::multiversion(targets("x86_64+avx2"))]);
plain_loop!(
    with_avx512,
    #[multiversion::multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
);
