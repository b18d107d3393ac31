//! Ties the translation to the compiled library: on these questions they must answer alike.

use knight_moves::Board;

use crate::claims::{Claim, board_and_squares, rectangle};
use crate::machine::Machine;
use crate::source::Source;

pub fn claims(source: &Source) -> Vec<Claim> {
    let top = u64::MAX;
    let boards =
        [(0, 5), (8, 1), (2, 2), (3, 2), (2, 7), (3, 3), (6, 3), (4, 4), (top, 3), (top, top)];
    boards.map(|far| on_board(source, far)).into()
}

fn on_board(source: &Source, far: (u64, u64)) -> Claim {
    let mut machine = Machine::new(source, 64, &[]);
    let arguments = board_and_squares(&mut machine);
    let translated = rectangle(&mut machine, arguments).term();
    machine.assume(&format!("(and (= far_x {}) (= far_y {}))", far.0, far.1));
    machine.duties.clear();

    let board = Board::with_far_corner(far);
    let near_far = (far.0.saturating_sub(1), far.1.saturating_sub(1));
    let squares = [(0, 0), (1, 1), (2, 1), (0, 2), (0, 3), (far.0, 0), near_far, far];
    let squares: Vec<_> = squares.into_iter().filter(|&square| board.contains(square)).collect();
    let mut goals = Vec::new();
    for (index, &(a, b)) in squares.iter().enumerate() {
        for &(x, y) in &squares[index..] {
            let compiled =
                board.distance((a, b), (x, y)).map_or("(- 1)".into(), |moves| moves.to_string());
            goals.push(format!(
                "(=> (and (= a {a}) (= b {b}) (= x {x}) (= y {y})) (= {translated} {compiled}))"
            ));
        }
    }
    Claim::new(format!("the compiled library agrees at far corner {far:?}"), machine, goals)
}
