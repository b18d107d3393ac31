//! What z3 is asked about `octagon.rs`: that its tables pick exactly the closer moves.

use crate::claims::{Claim, JUMPS, board_and_squares, shifted};
use crate::machine::Machine;
use crate::source::Source;
use crate::value::Value;

pub fn claims(source: &Source) -> Vec<Claim> {
    let mut claims = Vec::new();
    for bits in [8, 16, 32, 64] {
        claims.extend([
            entry(source, bits),
            best(source, bits, "of 5×5 or more", "(and (>= far_x 4) (>= far_y 4))"),
            best(source, bits, "up to 4 high", "(and (< far_y 4) (>= far_x far_y))"),
            best(source, bits, "up to 4 wide", "(and (< far_x 4) (> far_y far_x))"),
        ]);
    }
    claims
}

/// The lemma that lets the other claims read a table bit by bit.
fn entry(source: &Source, bits: u32) -> Claim {
    let mut machine = Machine::new(source, bits, &[]);
    let slack = machine.word("slack");
    let mut goals = Vec::new();
    for name in ["BARRED_BY_EDGE", "BARRED_BY_SIDES", "BARRED_BY_SLANT", "ONTO_RIMS"] {
        let tables = match machine.eval(&source.constants[name].1, &[].into()) {
            Value::Record { fields, .. } => fields.into_values().collect(),
            table => vec![table],
        };
        for table in tables {
            let read = machine.call("entry", vec![table.clone(), slack.clone()]).term();
            goals.push(format!("(= {read} {})", machine.entry(&table, &slack).term()));
        }
    }
    Claim::new(format!("u{bits}: `entry` reads a table's bytes"), machine, goals)
}

fn best(source: &Source, bits: u32, boards: &str, given: &str) -> Claim {
    let mut machine = Machine::new(source, bits, &["plane", "wide", "entry"]);
    let [far, from, to] = board_and_squares(&mut machine);
    let on_board = |x: &str, y: &str| format!("(and (<= 0 {x} far_x) (<= 0 {y} far_y))");
    machine.assume(&format!("(and {given} {} {})", on_board("a", "b"), on_board("x", "y")));

    let mut to_go = |x: &str, y: &str| {
        let at = Value::tuple([x, y].map(|term| Value::int(term, bits)));
        let moves = machine.call("rectangle", vec![far.clone(), at, to.clone()]).term();
        machine.define("Int", moves)
    };
    let here = to_go("a", "b");
    let landings = JUMPS.map(|(dx, dy)| {
        let (x, y) = (shifted("a", dx), shifted("b", dy));
        (on_board(&x, &y), to_go(&x, &y))
    });
    // Other claims show that a distance does not overflow, and these count only on the board.
    machine.duties.clear();
    machine.assume(&format!("(>= {here} 0)"));

    let moves = Value::int(&here, bits);
    let legal = machine.call("legal", vec![far.clone(), from.clone()]).members();
    let best = machine.call("best", vec![far.clone(), from, to, moves.clone()]).members();
    let is_exact = machine.call("is_exact", vec![far, moves]).term();
    let mut goals = Vec::new();
    for (((on_board, next), legal), best) in landings.iter().zip(legal).zip(best) {
        let is_closer = format!("(and {on_board} (falls {here} {next}))");
        goals.push(format!(
            "(and (= {legal} {on_board}) (=> {is_closer} {best}) (=> {best} {legal}) (=> (and {is_exact} {best}) {is_closer}))"
        ));
    }
    Claim::new(
        format!("u{bits}: the tables pick the best moves on boards {boards}"),
        machine,
        goals,
    )
}
