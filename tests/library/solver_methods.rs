//! Each method alone, on each kind of trip. A method may give up, so each test asserts the share of
//! the trips that it settles.

use checks::dice::seeded;
use checks::solver::{COUNT_METHODS, Kind, METHODS, Share, Trial};

/// Of a hundred trips, the least that each method must settle, in the order of `METHODS` and of
/// `COUNT_METHODS`.
struct Least {
    with_a_route: [usize; 8],
    with_none: [usize; 8],
    counted: [usize; 2],
}

fn hold_to_the_oracle(kind: Kind, rounds: usize, least: Least) {
    let mut dice = seeded();
    let ([mut with_a_route, mut with_none], mut counted) =
        ([[Share::default(); 8]; 2], [Share::default(); 2]);
    for round in 0..rounds {
        let Some(mut trial) = Trial::draw(&mut dice, kind, round % 3 == 0) else { continue };
        let shares = if trial.moves.is_some() { &mut with_a_route } else { &mut with_none };
        shares.iter_mut().zip(METHODS).for_each(|(share, it)| share.note(trial.route_by(it)));
        for (share, method) in counted.iter_mut().zip(COUNT_METHODS) {
            trial.count_by(method).into_iter().for_each(|is_counted| share.note(is_counted));
        }
    }
    for (name, shares, least) in [
        ("with a route", &with_a_route[..], &least.with_a_route[..]),
        ("with none", &with_none, &least.with_none),
        ("counted", &counted, &least.counted),
    ] {
        let percents: Vec<_> = shares.iter().map(|share| share.percent()).collect();
        let is_met = percents.iter().zip(least).all(|(percent, least)| percent >= least);
        assert!(is_met && shares[0].asked >= rounds / 20, "{name}: {percents:?}, {shares:?}");
    }
}

#[test]
fn on_small_boards() {
    let least = Least {
        with_a_route: [38, 98, 97, 50, 97, 97, 98, 97],
        with_none: [0, 95, 95, 75, 55, 55, 90, 90],
        counted: [90, 100],
    };
    hold_to_the_oracle(Kind::SmallBoard, 1500, least);
}

#[test]
fn for_one_way_pieces() {
    let least = Least {
        with_a_route: [0, 97, 97, 82, 98, 98, 97, 98],
        with_none: [0, 95, 95, 93, 72, 72, 97, 97],
        counted: [70, 100],
    };
    hold_to_the_oracle(Kind::OneWayPiece, 1500, least);
}

#[test]
fn on_strips() {
    let least = Least {
        with_a_route: [33, 94, 93, 85, 97, 97, 93, 93],
        with_none: [0, 93, 92, 83, 52, 52, 93, 93],
        counted: [38, 100],
    };
    hold_to_the_oracle(Kind::Strip, 900, least);
}

#[test]
fn round_long_walls() {
    let least = Least {
        with_a_route: [10, 86, 85, 48, 98, 98, 98, 98],
        with_none: [0, 68, 70, 57, 28, 28, 95, 95],
        counted: [62, 100],
    };
    hold_to_the_oracle(Kind::LongWall, 600, least);
}

#[test]
fn for_long_jumps() {
    let least = Least {
        with_a_route: [6, 80, 80, 66, 86, 86, 86, 86],
        with_none: [0, 86, 86, 85, 60, 60, 88, 88],
        counted: [42, 96],
    };
    hold_to_the_oracle(Kind::LongJumps, 600, least);
}

#[test]
fn along_one_move() {
    let least = Least {
        with_a_route: [30, 92, 92, 75, 97, 97, 88, 86],
        with_none: [0, 85, 85, 85, 80, 80, 80, 80],
        counted: [80, 88],
    };
    hold_to_the_oracle(Kind::Diagonal, 120, least);
}
