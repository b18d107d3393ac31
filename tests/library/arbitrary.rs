use std::collections::HashSet;
use std::hash::Hash;

use arbitrary::{Arbitrary, Unstructured};
use checks::dice::{Dice, seeded};
use knight_moves::chess::Square;
use knight_moves::methods::Reduction;
use knight_moves::{Board, Error, Leaper};

fn drawn<T: for<'a> Arbitrary<'a> + Eq + Hash>() -> HashSet<T> {
    let mut dice = seeded();
    let draw = |_| Unstructured::new(&[(); 16].map(|()| dice.byte())).arbitrary().unwrap();
    (0..5000).map(draw).collect()
}

#[test]
fn random_values_reach_every_kind() {
    let boards = drawn::<Board<i64>>();
    for board in [Board::plane(), Board::quadrant(), Board::new(0, 0), Board::new(3, 4)] {
        assert!(boards.contains(&board), "{board:?}");
    }
    assert!(boards.iter().any(|board| board.contains((1 << 40, 1 << 40)) && !board.is_endless()));
    assert_eq!(drawn::<Square>().len(), 64);
    assert_eq!(drawn::<Error>().len(), 7);
    let leapers = drawn::<Leaper>();
    assert!(leapers.contains(&Leaper::KNIGHT) && leapers.len() > 2000);
    assert_eq!(drawn::<Reduction>().len(), 5000);
}
