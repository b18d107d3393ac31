use checks::case::Case;
use checks::dice::seeded;
use checks::leaper::{aim, anywhere, draw_legs, near};
use checks::with_int;
use knight_moves::{Board, Error, Leaper, PathfinderView, Slot};

#[test]
fn small_leapers_match_search() {
    // Plain rounding first fails at (4, 5), and needs the other outer points from (6, 7) on.
    let legs = (0..=5).flat_map(|b| (0..=b).map(move |a| (a, b)));
    legs.chain([(5, 6), (6, 7), (2, 6)]).for_each(|(a, b)| near(a, b, (3 * b * b).into()));
}

#[test]
fn the_conditions_hold_at_any_offset() {
    let mut dice = seeded();
    for round in 0..12_000 {
        let mut case = Case::draw(&mut dice);
        let legs = if round % 8 == 0 { (2, 1) } else { draw_legs(&mut dice) };
        if round % 3 > 0 {
            with_int!(case.int, aim(&mut dice, &mut case, legs));
        }
        with_int!(case.int, anywhere(&case, legs));
    }
}

#[test]
fn the_ends_of_the_range() {
    const M: u64 = u64::MAX;
    for (a, b, to, moves) in [
        (1, 2, (M, 0), Ok((1 << 63) + 1)),
        (0, 1, (M, 0), Ok(M)),
        (0, 1, (M, 1), Err(Error::Overflow)),
        (1, 1, (M, 1), Ok(M)),
        (1, 3, (M, M), Ok((1 << 63) + 1)),
        (254, 255, (M, 0), Ok(72_340_172_838_076_675)),
        (0, 0, (0, 0), Ok(0)),
        (0, 0, (0, 1), Err(Error::Unreachable)),
    ] {
        assert_eq!(Leaper::new(a, b).distance((0, 0), to), moves, "{a},{b} to {to:?}");
    }
}

#[test]
fn a_route_keeps_near_the_line_and_its_ends() {
    for (leaper, to) in [
        (Leaper::new(1, 254), (1, 0)),
        (Leaper::ZEBRA, (1000, -333)),
        (Leaper::new(4, 7), (-90, 2000)),
    ] {
        let route: Vec<(i64, i64)> =
            leaper.route((0, 0), to).unwrap().map(Result::unwrap).collect();
        let (reach, length) =
            (i64::from(leaper.legs().0 + leaper.legs().1), (to.0 * to.0 + to.1 * to.1).isqrt() + 1);
        assert_eq!(
            (Ok(route.len() as u64 - 1), route.last()),
            (leaper.distance((0, 0), to), Some(&to))
        );
        assert!(
            route.iter().all(|(x, y)| (x * to.1 - y * to.0).abs() <= reach * length),
            "{leaper:?}"
        );
        assert!(
            route.iter().all(|(x, y)| x.abs().max(y.abs()) <= length + 2 * reach),
            "{leaper:?}"
        );
    }
    let route = Leaper::ZEBRA.route((0, 0), (6, 0)).unwrap();
    assert_eq!(
        format!("{:?} {route:?}", Leaper::ZEBRA),
        "Leaper(2, 3) LeaperRoute { to: (6, 0), remaining_moves: 2 }"
    );
}

#[test]
fn of_the_best_moves_near_the_line_a_route_takes_one_nearest_the_goal() {
    for (leaper, to) in [(Leaper::ZEBRA, (41, -17)), (Leaper::new(4, 7), (-9, 60))] {
        let drift = |(x, y): (i32, i32)| (x * to.1 - y * to.0).abs();
        let one_move = leaper.moves((0, 0)).map(drift).max().unwrap();
        let to_go = |(x, y): (i32, i32)| (to.0 - x).abs() + (to.1 - y).abs();
        let route: Vec<_> = leaper.route((0, 0), to).unwrap().map(Result::unwrap).collect();
        for pair in route.windows(2) {
            let near = leaper.best_moves(pair[0], to).unwrap().filter(|&at| drift(at) <= one_move);
            assert_eq!(near.map(to_go).min(), Some(to_go(pair[1])), "{leaper:?} {pair:?}");
        }
    }
}

#[test]
fn a_huge_empty_board_costs_in_proportion_to_the_route() {
    let (board, mut slots) = (Board::new(20_000, 20_000), vec![Slot::EMPTY; 40_000]);
    for leaper in [Leaper::ZEBRA, Leaper::GIRAFFE, Leaper::new(3, 8)] {
        for to in [(19_999, 19_999), (19_999, 0), (19_998, 7_001)] {
            let mut pathfinder = PathfinderView::new(&mut slots);
            let route = pathfinder.leaper_route(&leaper, &board, (0, 0), to, |_| false);
            assert_eq!(
                route.map(|route| route.len() as u64 - 1),
                leaper.distance((0, 0), to),
                "{leaper:?} {to:?}"
            );
        }
    }
}

#[test]
fn a_square_of_the_other_colour_is_unreachable_without_a_search() {
    let mut no_room = PathfinderView::new(&mut []);
    let route = no_room.leaper_route(&Leaper::CAMEL, &Board::plane(), (0, 0), (1, 0), |_| false);
    assert_eq!(route.err(), Some(Error::Unreachable));
}

#[test]
fn a_leaper_reads_back_what_it_prints() {
    for (a, b) in (0..6).flat_map(|a| [0, 1, 2, 3, 4, u32::MAX].map(|b| (a, b))) {
        assert_eq!(Leaper::new(a, b).to_string().parse(), Ok(Leaper::new(a, b)));
    }
    for text in ["", "1", "1,2,3", "-1,2", "1,4294967296", "knights"] {
        let message = text.parse::<Leaper>().unwrap_err().to_string();
        assert!(message.ends_with(
            "or one of knight, camel, zebra, giraffe, antelope, wazir, ferz, dabbaba, alfil"
        ));
    }
}
