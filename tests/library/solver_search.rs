//! Random questions. Each test asserts how many were answered, as a refusal is compared with nothing.

use checks::dice::seeded;
use checks::solver::Shares;
use quickcheck::Gen;

/// Each question is asked at least so often, and answered in at least so many of a hundred cases.
fn assert_shares(
    rounds: usize,
    ask: impl Fn(&mut Gen, &mut Shares),
    least: &[(&str, usize, usize)],
) {
    let (mut dice, mut shares) = (seeded(), Shares::new());
    (0..rounds).for_each(|_| ask(&mut dice, &mut shares));
    let is_met = |&(name, asked, percent): &(&str, usize, usize)| {
        shares[name].asked >= asked && shares[name].percent() >= percent
    };
    assert!(shares.len() == least.len() && least.iter().all(is_met), "{shares:?}");
}

#[test]
fn every_question_matches_search() {
    let least = [
        ("distance", 2400, 99),
        ("route", 2400, 99),
        ("count", 1300, 99),
        ("digits", 1300, 99),
        ("best moves", 1300, 98),
        ("all routes", 1300, 99),
        ("field", 350, 78),
        ("walk", 8000, 99),
        ("nearest", 350, 98),
        ("count to any", 300, 98),
        ("tour", 300, 98),
        ("tour route", 150, 98),
    ];
    assert_shares(600, |dice, shares| checks::solver::questions(dice, 120, shares), &least);
}

#[test]
fn rings_and_later_trips_match_search() {
    let least = ["distance", "route", "count", "digits", "best moves", "all routes"];
    assert_shares(700, checks::solver::rings_and_later_trips, &least.map(|it| (it, 150, 98)));
}

#[test]
fn long_routes_match_search() {
    assert_shares(300, checks::solver::long_routes, &[("route", 700, 99)]);
}

#[test]
fn the_questions_agree_at_any_size() {
    let least = [
        ("route", 170, 82),
        ("nearest", 170, 85),
        ("all routes", 170, 24),
        ("field", 170, 85),
        ("digits", 170, 70),
        ("way back", 90, 90),
        ("a method alone", 1200, 38),
    ];
    assert_shares(600, checks::solver::any_size, &least);
}
