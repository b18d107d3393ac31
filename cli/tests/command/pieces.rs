//! Any piece, several goals, and tours.

use checks::dice::{Dice, seeded};
use oracle::pieces::{Move, World};
use oracle::{Area, Point};
use serde_json::{Value, json};

use crate::{knight, knight_with};

fn spelt(squares: &[Point], between: &str) -> String {
    Vec::from_iter(squares.iter().map(|(x, y)| format!("{x},{y}"))).join(between)
}

fn draw_move(dice: &mut impl Dice) -> Move {
    let offset =
        dice.pick(&[(2, 1), (-1, 2), (-2, -1), (1, -2), (0, 1), (-1, 0), (3, -1), (-1, -1)]);
    (offset, if dice.one_in(3) { vec![(offset.0.signum(), 0)] } else { Vec::new() })
}

#[test]
fn random_pieces_goals_and_tours_match_search() {
    let mut dice = seeded();
    let mut tours = 0;
    for _ in 0..60 {
        let mut moves = Vec::from_iter((0..7).map(|_| draw_move(&mut dice)));
        moves
            .iter_mut()
            .for_each(|(offset, legs)| legs.retain(|leg| leg != offset && *leg != (0, 0)));
        let mut square = || (dice.below(7), dice.below(6));
        let (from, goals, walls) =
            (square(), [(); 3].map(|()| square()), [(); 4].map(|()| square()));
        let is_blocked = |at| walls.contains(&at);
        let world =
            World { area: Area::board(7, 6), moves: &moves, is_blocked: &is_blocked, home: from };
        let offsets =
            moves.iter().map(|(offset, legs)| spelt(&[&[*offset], &legs[..]].concat(), "/"));
        let settings = format!(
            "--json --board 7x6 --moves '{}' --avoid '{}' {}",
            Vec::from_iter(offsets).join(" "),
            spelt(&walls, " "),
            spelt(&[from], "")
        );
        let ask = |question: &str, rest: &str| -> Value {
            let run = knight(&format!("{question} {settings} {rest}"));
            serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{settings}: {}", run.err))
        };

        let (distance, listed) = (world.search(from), spelt(&goals, " "));
        let nearest = goals.iter().filter_map(|&goal| distance(goal)).min();
        assert_eq!(ask("distance", &listed)["moves"], json!(nearest), "{settings} {listed}");
        let routes = ask("route --all", &listed)["routes"].as_array().unwrap().len();
        assert_eq!(ask("count", &listed)["count"], json!(routes), "{settings} {listed}");
        let row = |y| Vec::from_iter((0..7).map(|x| distance((x, y))));
        assert_eq!(ask("map --top-down", "")["moves"], json!(Vec::from_iter((0..6).map(row))));

        let end = dice.pick(&[None, Some(from), Some((3, 3))]);
        let visit = format!("--visit '{listed}' {}", spelt(end.as_slice(), ""));
        let (tour, best) = (ask("route", &visit), world.tour(&goals, end));
        assert_eq!(tour["moves"], json!(best), "{settings} {visit}");
        if let Ok(route) = serde_json::from_value::<Vec<Point>>(tour["route"].clone()) {
            assert!(route.windows(2).all(|step| world.next(step[0]).contains(&step[1])));
            assert!(goals.iter().all(|stop| route.contains(stop)));
            tours += 1;
        }
    }
    assert!(tours > 10, "only {tours} tours could be made");
}

#[test]
fn pieces_by_name_and_by_their_moves() {
    for (arguments, code, answer) in [
        ("--leaper wazir+ferz a1 h8", 0, "7"),
        ("--leaper 0,1+1,1 0,0 -1000000000000,5", 0, "1000000000000"),
        ("--leaper '(+1, +2)' a1 h8", 0, "6"),
        ("--leaper horse --avoid b1 a1 c2", 0, "3"),
        ("--leaper horse --avoid b1 c2 a1", 0, "1"),
        ("--moves '-1,2 1,2' e1 e5", 0, "2"),
        ("--moves '(-1, 2), (1, 2)' e5 e1", 1, "unreachable"),
        ("--moves 2,0/1,0 --avoid 3,0 0,0 4,0", 1, "unreachable"),
    ] {
        knight(&format!("distance {arguments}")).prints(code, answer);
    }
    knight_with("batch --moves 1,0", "0 0 5 0\n5 0 0 0\n").prints(0, "5 unreachable");
    for (arguments, message) in [
        ("--moves '1,2 0,0'", "0,0 is not a move"),
        ("--moves '1,2 e4'", "move 2 cannot be read"),
        ("--moves '1,2 99,0'", "too long"),
        ("--leaper knight+unicorn", "join several with +"),
        ("--leaper knight --moves 1,2", "cannot be used with"),
    ] {
        knight(&format!("distance a1 h8 {arguments}")).prints(2, "").says(message);
    }
}

#[test]
fn the_nearest_of_several_goals_counts() {
    knight("route a1 h8 e3 d4").prints(0, "a1 c2 e3");
    knight("count a1 h8 e3 d4 d4").prints(0, "3");
    knight("distance --leaper camel a1 a2 b1").prints(1, "unreachable");
    knight("distance a1").prints(2, "").says("<TO>");
}

#[test]
fn a_tour_is_drawn_with_its_stops() {
    assert_eq!(
        knight("route --board 3x2 --draw --visit c2 a1 a1").out,
        "2 |   .   .  1*\n1 | 0/2   .   .\n  +------------\n      a   b   c\n"
    );
    assert!(knight("route --svg --visit e3 a1").out.contains(">2*<"));
    knight_with("distance --maze - --visit 2,1", "...\nK..\n").prints(0, "1");
}

#[test]
fn a_tour_that_cannot_be_made_says_why() {
    let run = knight("distance --board 3 --one-based --visit '3,3 2,2' 1,1");
    assert_eq!((run.code, &*run.out), (1, "unreachable\n"));
    run.says("the stop 2,2");
    knight("distance --moves '1,0 0,1' --visit 1,5 0,0 0,0").says("1,5 can be reached, but");
    let stops = Vec::from_iter((1..=21).map(|x| (x, 0)));
    for (arguments, message) in [
        (&*format!("distance --visit '{}' 0,0", spelt(&stops, " ")), "at most 20 stops"),
        ("distance --visit c2 a1 h8 h7", "one end"),
        ("distance --visit j9 a1", "j9 is off"),
        ("distance --visit '' a1", "found 0 values"),
        ("route --all --visit c2 a1", "cannot be used with"),
    ] {
        knight(arguments).prints(2, "").says(message);
    }
}

/// Users keep this output, so no expectation here may ever change.
#[test]
fn the_json_of_pieces_and_tours_is_fixed() {
    knight("distance --json --leaper knight+0,3 a1 a4").prints(
        0,
        r#"{"board":"8x8","leaper":null,"piece":"knight+0,3","from":"a1","to":"a4","moves":1}"#,
    );
    knight("route --json --visit e3,c2 a1").prints(
        0,
        r#"{"board":"8x8","leaper":[1,2],"from":"a1","to":"e3","moves":2,"visit":["c2","e3"],"route":["a1","c2","e3"]}"#,
    );
}
