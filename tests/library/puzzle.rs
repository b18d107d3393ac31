//! The answers of the puzzle for a chip. `firmware/check` and `bindings/check` hold the programs in
//! Rust and in C to this log.

use oracle::survey::Survey;
use oracle::{Area, JUMPS, Point};

#[test]
fn the_puzzle_gives_the_best_hints() {
    let log = include_str!("../../firmware/puzzle.log");
    let mut parts = log.split("from ");
    let rows: Vec<&str> = parts.next().unwrap().lines().rev().collect();
    let is_wall = |(x, y): Point| rows[y as usize].as_bytes()[x as usize] == b'1';
    let square = |text: &str| {
        text.split_once(',').map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).unwrap()
    };
    let mut lengths = Vec::new();
    for game in parts {
        let (trip, answers) = game.split_once('\n').unwrap();
        let (from, to) = trip.split_once(" to ").unwrap();
        let (mut at, to): (Point, Point) = (square(from), square(to));
        let back = Survey::of(Area::board(16, 16), &JUMPS, &[to], is_wall);
        let moves = back.distance(at).filter(|_| !is_wall(to));
        let mut expected = String::new();
        for left in (0..moves.unwrap_or(0)).rev() {
            at = back.nearest_neighbours(at)[0];
            expected += &format!("hint {},{} (pauses: {left})\n", at.0, at.1);
        }
        expected += moves.map_or("the knight cannot reach the square\n", |_| "arrived\n");
        assert_eq!(answers, expected, "{trip}");
        lengths.push(moves);
    }
    assert_eq!(lengths, [Some(19), None, Some(0)]);
}
