//! `--via`. `bindings/python/tests/test_rules.py` compares it with a search in chess positions.

use checks::dice::{Dice, seeded};
use oracle::Point;
use oracle::pieces::World;

use crate::knight;
use crate::scenes::{Scene, listed, sorted};

/// Every shortest route, by a search over the square and the number of stops that are done.
fn routes_via(world: World, stops: &[Point]) -> Vec<Vec<Point>> {
    let done_on = |at: Point, done: usize| match (world.is_blocked)(at) {
        true => done,
        false => done + stops[done..].iter().take_while(|&&stop| stop == at).count(),
    };
    let (mut seen, mut ring) = (Vec::new(), vec![(done_on(world.home, 0), vec![world.home])]);
    while !ring.is_empty() && ring.iter().all(|it| it.0 < stops.len()) {
        seen.extend(ring.iter().map(|(done, route)| (*done, route[route.len() - 1])));
        seen.sort_unstable();
        seen.dedup();
        let mut following = Vec::new();
        for (done, route) in ring {
            for to in world.next(route[route.len() - 1]) {
                if seen.binary_search(&(done_on(to, done), to)).is_err() {
                    following.push((done_on(to, done), [&route[..], &[to]].concat()));
                }
            }
        }
        ring = following;
    }
    ring.into_iter().filter(|it| it.0 == stops.len()).map(|it| it.1).collect()
}

#[test]
fn every_question_matches_search() {
    let (mut dice, mut found, mut from_walls) = (seeded(), 0, 0);
    for _ in 0..150 {
        let scene = Scene::draw(&mut dice);
        let is_on_a_wall = !scene.walls.is_empty() && dice.one_in(2);
        let from = dice.pick(&if is_on_a_wall { scene.walls.clone() } else { scene.squares() });
        let near = |&(x, y): &Point| (x - from.0).abs().max((y - from.1).abs()) <= 2;
        let squares = Vec::from_iter(scene.squares().into_iter().filter(near));
        let stops = Vec::from_iter((0..2 + dice.below(2)).map(|_| dice.pick(&squares)));
        let routes = scene.ask(from, |world| routes_via(world, &stops));
        let (via, to) = stops.split_at(stops.len() - dice.below(2) as usize);
        let (flags, ends) = (&scene.flags, listed(&[&[from], to].concat(), " "));
        let ask = |name| knight(&format!("{name} {flags} --via '{}' {ends}", listed(via, " ")));

        assert_eq!(ask("count").out.trim(), routes.len().to_string(), "{flags} {from:?} {stops:?}");
        let Some(first) = routes.first() else {
            assert_eq!((ask("distance").code, &*ask("route --all").out), (1, "unreachable\n"));
            continue;
        };
        let lines = Vec::from_iter(routes.iter().map(|route| listed(route, " "))).join("\n");
        ask("distance").prints(0, &(first.len() - 1).to_string());
        assert_eq!(sorted(&ask("route --all").out), sorted(&lines));
        assert!(sorted(&lines).contains(&ask("route").out.replace('\n', " ").trim()));
        (found, from_walls) = (found + 1, from_walls + usize::from(is_on_a_wall));
    }
    assert!(found > 50 && from_walls > 10, "{found} {from_walls}");
}

#[test]
fn a_stop_counts_only_in_its_turn() {
    knight("distance --via h8,b3 a1 g1").prints(0, "14");
    knight("count --via d4 a1 a1").prints(0, "4");
    knight("route --via e3 --via c2 a1").prints(0, "a1 c2 e3 c2");
    knight("route --via 'e3, c2,' a1").prints(0, "a1 c2 e3 c2");
    knight("distance --via a1,a1,c2,c2 a1 c2").prints(0, "1");
    knight("distance --one-based --board 8 --via 2,2 1,1").prints(0, "4");
    let there_and_back = "0,0 1000000000000000000,0 ".repeat(18);
    knight(&format!("distance --via '{there_and_back}' 0,0")).prints(0, "17500000000000000000");
    knight(&format!("distance --via '{}' 0,0", there_and_back.repeat(2))).says("fit in 64 bits");
}

#[test]
fn a_blocked_start_blocks_no_leg_later() {
    knight("route --leaper horse --avoid b1 --via c3,a2,c1,a2 b1").prints(0, "b1 c3 a2 c1 a2");
}

#[test]
fn the_drill_round_the_queen_takes_its_stops_in_order() {
    let is_safe = |(x, y): &(i32, i32)| *x != 3 && *y != 4 && (x - 3).abs() != (y - 4).abs();
    let squares = (0..8).rev().flat_map(|y| (0..8).rev().map(move |x| (x, y))).filter(is_safe);
    let names = squares.map(|(x, y)| format!("{}{}", char::from(b'a' + x as u8), y + 1));
    let names = Vec::from_iter(names);
    let drill = "--safe --fen '7N/8/8/3q4/8/8/8/8 w'";
    let hop = |it: &[String]| knight(&format!("distance {drill} {} {}", it[0], it[1])).out;
    let without_the_knight = |it: &[String]| hop(it).trim().parse::<u32>().unwrap();
    assert_eq!(names.len(), 36);
    // The knight that stays on h8 in those trips is in the way of none.
    let moves: u32 = names.windows(2).map(without_the_knight).sum();
    knight(&format!("distance {drill} --via {} h8", names.join(","))).prints(0, &moves.to_string());
}

#[test]
fn a_piece_is_captured_only_in_its_turn() {
    let ask = |stops| knight(&format!("route --fen '8/8/8/8/8/1P6/2p5/N7 w' --via {stops} a1"));
    ask("c2,e3,c2").prints(0, "a1 c2 e3 c2");
    ask("e3,c2").explains("stop 1, e3, cannot be reached in its turn");
    let safe =
        |stops| knight(&format!("distance --safe --fen '8/8/8/8/8/1p6/2p5/N7 w' {stops} a1"));
    safe("--via b3,c2").prints(0, "3");
    safe("--via c2,b3").explains("stop 1, c2, is attacked by the pawn on b3");
}

#[test]
fn a_stop_out_of_reach_is_named() {
    knight("count --board 3 --via c2,b2 a1").explains("stop 2, b2, cannot be reached in its turn");
    knight("route --avoid a1 --via c2,a1 a1").explains("stop 2, a1, is blocked");
    knight("route --avoid h8 --via c2 a1 h8").explains("the goal is blocked");
    knight("route --board 3 --via c2 a1 b2").explains("the goal cannot be reached");
    knight("route --fen '7k/4r3/8/8/8/8/4N3/4K3 w' --via g3 e2")
        .explains("stop 1, g3, leaves the king open to the rook on e7");
}

#[test]
fn a_count_is_held_to_its_limit_as_a_whole() {
    let count = |trips| knight(&format!("count --via '{}' 0,0", "9000,9000 0,0 ".repeat(trips)));
    assert!(count(27).out.len() > 97_000);
    count(28).prints(2, "").says("more digits than the limit of 100000");
    count(60).prints(2, "").says("more digits than the limit of 100000");
}

#[test]
fn the_stops_are_marked() {
    let picture = knight("route --board 5x3 --draw --via e3,a3 a1").out;
    assert_eq!(picture.lines().next(), Some("3 |  4*   .   .   .  2*"));
    let json = r#""to":"d4","moves":2,"via":["c2","c2","d4"],"count":1}"#;
    assert!(knight("count --json --via c2,c2,d4 a1").out.trim().ends_with(json));
}

#[test]
fn what_does_not_go_with_stops_in_order_is_refused() {
    for (arguments, cause) in [
        ("distance --via c2 --visit b3 a1", "'--via <SQUARES>' cannot be used with '--visit"),
        ("distance --via c2 --explain a1 b3", "cannot be used with"),
        ("count --via c2 a1 h8 h7", "one end"),
        ("count --via , a1 h8", "--via"),
        ("route --via c2, e3 a1", "the list ends with a comma"),
        ("route --visit c2,d4, e3 a1", "the list ends with a comma"),
        ("distance --avoid c2, b3 a1 h8", "the list ends with a comma"),
        ("route --via c9 a1 h8", "c9 is off"),
        ("route --via 1,2 a1 h8", "not written like the first"),
        ("distance --via d5,a1 --fen 8/8/8/3Q4/8/8/8/8 c3", "side to move"),
        ("count --via d4 --fen 8/8/8/8/8/8/P7/8 --safe a1", "side to move"),
    ] {
        knight(arguments).prints(2, "").says(cause);
    }
}
