use checks::dice::seeded;

#[test]
fn every_question_matches_search() {
    let (mut dice, rounds) = (seeded(), 250);
    let answered: usize = (0..rounds).map(|_| checks::solver::questions(&mut dice, 120)).sum();
    // Only lowered limits may refuse, and even they leave most questions an answer.
    assert!(answered > 4 * rounds * 9 / 10, "{answered}");
}

#[test]
fn long_routes_match_search() {
    let (mut dice, rounds) = (seeded(), 300);
    let found: usize = (0..rounds).map(|_| checks::solver::long_routes(&mut dice)).sum();
    assert!(found > rounds, "{found}");
}

#[test]
fn the_questions_agree_at_any_size() {
    let mut dice = seeded();
    (0..400).for_each(|_| checks::solver::any_size(&mut dice));
}
