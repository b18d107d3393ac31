//! Move sets: their limits, their text, and their distance on the plane.

use checks::dice::{Dice, seeded};
use checks::solver::draw_piece;
use checks::{point, square};
use knight_moves::solver::{Move, MoveSet, MoveSetError, Solver};
use knight_moves::{Board, Error, Leaper};
use oracle::Area;
use oracle::pieces::World;

#[test]
fn any_moves_match_search_all_over_the_plane() {
    let mut dice = seeded();
    for _ in 0..60 {
        let piece = draw_piece(&mut dice);
        let moves: Vec<_> =
            piece.moves().iter().map(|it| (point(it.offset()), Vec::new())).collect();
        let area = Area::around((0, 0), (0, 0), 60);
        let search =
            World { area, moves: &moves, is_blocked: &|_| false, home: (0, 0) }.search((0, 0));
        let mut solver = Solver::new(Board::plane(), piece);
        // From the outside in, so that the table of near squares does not answer for all.
        let mut goals: Vec<_> = Area::around((0, 0), (0, 0), 40).points().collect();
        goals.sort_by_key(|&(x, y)| -x.abs().max(y.abs()));
        for to in goals.into_iter().filter(|_| dice.one_in(2)) {
            assert_eq!(solver.distance((0, 0), square(to)).ok(), search(to), "{to:?} {solver:?}");
        }
    }
}

#[test]
fn far_distances_obey_the_rule_of_search() {
    // A distance is one more than the least of those one move back.
    let mut dice = seeded();
    for _ in 0..200 {
        let piece = draw_piece(&mut dice);
        let mut solver = Solver::new(Board::plane(), piece.clone());
        let mut to = (dice.below(9) as i64 - 4, dice.below(9) as i64 - 4);
        for (x, y) in piece.moves().iter().map(Move::offset) {
            let times = dice.pick(&[0, 0, 0, 3, 1 << 56]);
            to = (to.0 + times * x, to.1 + times * y);
        }
        let before = piece.moves().iter().map(|it| (to.0 - it.offset().0, to.1 - it.offset().1));
        let least = before.filter_map(|at| solver.distance((0, 0), at).ok()).min();
        let expected = if to == (0, 0) { Some(0) } else { least.map(|moves| moves + 1) };
        assert_eq!(
            solver.distance((0, 0), to),
            expected.ok_or(Error::Unreachable),
            "{to:?} {solver:?}"
        );
    }
}

#[test]
fn a_repeated_move_counts_once() {
    let twice = MoveSet::from_offsets("1,0 0,1 1,0 1,0/0,1").unwrap();
    assert_eq!(twice.to_string(), "{1,0 0,1}");
    assert_eq!("horse+knight".parse::<MoveSet>().unwrap().as_leaper(), Some(Leaper::KNIGHT));

    let either_leg = MoveSet::from_offsets("1,1/1,0 2,0 1,1/0,1/0,0/1,1").unwrap();
    assert_eq!(either_leg.to_string(), "{1,1/1,0 1,1/0,1 2,0}");
    let mut solver = Solver::new(Board::plane(), either_leg);
    for (wall, routes) in
        [((5, 5), Ok(1.into())), ((1, 0), Ok(1.into())), ((0, 1), Err(Error::Unreachable))]
    {
        solver.set_blocked(wall, true).unwrap();
        assert_eq!(solver.count_routes((0, 0), (1, 1)), routes);
    }
}

#[test]
fn a_set_that_is_a_leaper_is_known_as_one() {
    let far = MoveSet::from_offsets("0,-99 99,0 -99,0 0,99").unwrap();
    assert_eq!((far.as_leaper(), far.to_string()), (Some(Leaper::new(0, 99)), "0,99".into()));
    assert_eq!(MoveSet::from_offsets("0,-1 1,0 -1,0").unwrap().as_leaper(), None);
    assert_eq!(MoveSet::from_offsets("0,-1 1,0 -1,0 0,2").unwrap().as_leaper(), None);
    assert!(far.is_reversible() && !far.has_legs());
    assert!(!MoveSet::horse().is_reversible() && MoveSet::horse().has_legs());
    assert!(MoveSet::from_offsets("2,2/1,1 -2,-2/-1,-1").unwrap().is_reversible());
}

#[test]
fn text_reads_back() {
    for text in ["horse", "knight", "0,0", "knight+camel", "wazir+0,3+5,7", "{1,2}"] {
        assert_eq!(text.parse::<MoveSet>().unwrap().to_string(), text);
    }
    assert_eq!(" HORSE ".parse(), Ok(MoveSet::horse()));
    let mut dice = seeded();
    for piece in (0..200).map(|_| draw_piece(&mut dice)).filter(|it| !it.moves().is_empty()) {
        let offsets: Vec<_> = piece.moves().iter().map(Move::to_string).collect();
        assert_eq!(MoveSet::from_offsets(&offsets.join("\n")).as_ref(), Ok(&piece));
        assert_eq!(piece.to_string().parse(), Ok(piece));
    }
}

#[test]
fn limits_and_bad_text_are_named() {
    let many = |count| MoveSet::new((0..count).map(|n| (1 + n % 20, n / 20)));
    assert_eq!(many(256).unwrap().moves().len(), 256);
    assert!(MoveSet::from_offsets("32,-32/-32,32").is_ok());
    for (result, error, words) in [
        (many(i64::MAX), MoveSetError::TooManyMoves, "at most 256 moves"),
        (MoveSet::from_offsets("1,1 0,0"), MoveSetError::StandsStill, "0,0 is not a move"),
        (MoveSet::from_offsets("1,1 -33,0"), MoveSetError::TooLong((-33, 0)), "-33,0 is too long"),
        (MoveSet::from_offsets("1,1/0,33"), MoveSetError::TooLong((1, 1)), "within 32 squares"),
        (MoveSet::new([(i64::MIN, 0)]), MoveSetError::TooLong((i64::MIN, 0)), "too long"),
        (MoveSet::from_offsets("1,1 2,1/ 3,3"), MoveSetError::NotAMove(2), "move 2 cannot be read"),
        (MoveSet::from_offsets(" "), MoveSetError::NoMoves, "no moves"),
        ("knight+".parse(), MoveSetError::UnknownPiece, "alfil; or give horse"),
    ] {
        assert_eq!(result, Err(error));
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn pieces_go_by_their_usual_names() {
    for (name, spelt_out) in [
        ("Fers", "1,1"),
        ("MAO", "horse"),
        ("king", "0,1+1,1"),
        ("gnu", "1,2+1,3"),
        ("bison + fers", "1,3+2,3+1,1"),
    ] {
        assert_eq!(name.parse::<MoveSet>().unwrap(), spelt_out.parse().unwrap(), "{name}");
    }
    assert_eq!("fers".parse(), Ok(Leaper::new(1, 1)));
}
