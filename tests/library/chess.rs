use cozy_chess::{BitBoard, get_knight_moves};
use knight_moves::Error;
use knight_moves::chess::{self, Square};

use checks::dice::{Dice, seeded};

#[test]
fn every_pair_matches_search() {
    let mut dice = seeded();
    for from in Square::ALL {
        for to in Square::ALL {
            checks::blocked::chess(from, to, dice.word() & dice.word());
        }
        assert_eq!(chess::at_distance(from, 7) | chess::at_distance(from, u8::MAX), 0);
    }
}

#[test]
fn floods_from_sets_match_search() {
    let mut dice = seeded();
    for round in 0..1000 {
        let squares = (0..=round % 7).fold(u64::MAX, |squares, _| squares & dice.word());
        checks::blocked::chess_sets(dice.pick(&Square::ALL), squares, dice.word() & dice.word());
    }
}

#[test]
fn squares_convert_as_cozy_chess_does() {
    for theirs in cozy_chess::Square::ALL {
        let (index, name) = (theirs as u8, theirs.to_string());
        let ours = Square::try_from(index).unwrap();
        assert_eq!((u8::from(ours), usize::from(ours)), (index, index.into()));
        assert_eq!(<(u8, u8)>::from(ours), (theirs.file() as u8, theirs.rank() as u8));
        assert_eq!(
            (usize::from(index).try_into(), <(u8, u8)>::from(ours).try_into()),
            (Ok(ours), Ok(ours))
        );
        assert_eq!(Square::new(ours.file(), ours.rank()), Some(ours));
        assert_eq!((ours.to_string(), format!("{ours:?}")), (name.clone(), name.to_uppercase()));
        assert_eq!((name.parse(), name.to_uppercase().parse()), (Ok(ours), Ok(ours)));
        assert_eq!(ours.bitboard().trailing_zeros().try_into(), Ok(ours));
        assert_eq!(BitBoard(ours.bitboard()), theirs.bitboard());
        assert_eq!(BitBoard(chess::moves(ours)), get_knight_moves(theirs));
    }
    assert!(Square::ALL.is_sorted());
}

#[test]
fn a_cozy_chess_position_can_be_asked_directly() {
    let position = cozy_chess::Board::default();
    let knights = position.colored_pieces(cozy_chess::Color::White, cozy_chess::Piece::Knight);
    let to_d5 = knights.into_iter().map(|knight| {
        chess::distance_avoiding(
            Square::from_index(knight as u8).unwrap(),
            Square::D5,
            position.occupied().0,
        )
    });
    assert_eq!(to_d5.collect::<Vec<_>>(), [Some(2), Some(3)]);
}

#[test]
fn other_values_are_no_squares() {
    assert_eq!(Square::try_from(64), Err(Error::OffBoard));
    assert_eq!(Square::try_from(256 + 28_usize), Err(Error::OffBoard));
    assert_eq!(Square::try_from(0_u64.trailing_zeros()), Err(Error::OffBoard));
    assert_eq!(Square::try_from((8, 0)), Err(Error::OffBoard));
    assert_eq!([Square::new(8, 0), Square::new(0, 8), Square::new(255, 255)], [None; 3]);
    for name in ["", "a", "a0", "a9", "i1", "a10", "1a", "é", " a1"] {
        assert!(name.parse::<Square>().unwrap_err().to_string().contains("a to h"), "{name}");
    }
}

#[test]
fn everything_works_at_compile_time() {
    const FROM: Square = Square::from_name("a1").unwrap();
    const ANSWERS: (u8, u64, u64, Option<u8>) = (
        chess::distance(FROM, Square::B2),
        chess::best_moves(FROM, Square::B3),
        chess::at_distance(FROM, 0),
        chess::distance_avoiding(FROM, Square::H8, 0),
    );
    assert_eq!(ANSWERS, (4, 1 << 17, 1, Some(6)));
}
