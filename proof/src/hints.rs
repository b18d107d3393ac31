//! What z3 is asked about `octagon.rs`: that its tables pick exactly the closer moves.

use crate::claims::{Claim, JUMPS, board_and_squares, shifted};
use crate::machine::Machine;
use crate::source::Source;
use crate::value::Value;

pub fn claims(source: &Source) -> Vec<Claim> {
    let widths = [8, 16, 32, 64];
    let mut claims: Vec<_> = widths.map(|bits| entry(source, bits)).into();
    claims.extend(widths.map(|bits| widths_agree(source, bits)));
    claims.extend([
        best(source, "of 5×5 or more", "(and (>= far_x 4) (>= far_y 4))"),
        best(source, "up to 4 high", "(and (< far_y 4) (>= far_x far_y))"),
        best(source, "up to 4 wide", "(and (< far_x 4) (> far_y far_x))"),
    ]);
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

/// Only `by_goal` wraps. With that replaced by its form in unbounded integers, `best` is the same
/// in every width, and needs proving in the widest only.
fn widths_agree(source: &Source, bits: u32) -> Claim {
    let mut machine = Machine::new(source, bits, &["entry"]);
    let [x, y, moves] = ["x", "y", "moves"].map(|name| machine.word(name));
    machine.script += "(declare-const is_short Bool)\n";
    machine.assume("(fits_octagon x y moves)");
    let arguments = vec![x, y, moves, Value::Bool("is_short".into())];
    let wrapping = machine.call("by_goal", arguments.clone()).members();
    let unbounded = machine.by_goal(arguments).members();
    let goals = wrapping.iter().zip(unbounded).map(|(a, b)| format!("(= {a} {b})")).collect();
    Claim::new(format!("u{bits}: the slacks survive wrapping"), machine, goals)
}

fn best(source: &Source, boards: &str, given: &str) -> Claim {
    let mut machine = Machine::new(source, 64, &["plane", "wide", "entry", "by_goal", "IS_CHIP"]);
    let [far, from, to] = board_and_squares(&mut machine);
    let on_board = |x: &str, y: &str| format!("(and (<= 0 {x} far_x) (<= 0 {y} far_y))");
    machine.assume(&format!("(and {given} {} {})", on_board("a", "b"), on_board("x", "y")));

    let mut to_go = |x: &str, y: &str| {
        let at = Value::tuple([x, y].map(|term| Value::int(term, 64)));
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

    let moves = Value::int(&here, 64);
    let legal = machine.call("legal", vec![far.clone(), from.clone()]).members();
    let trip = vec![far.clone(), from.clone(), to.clone()];
    let is_open = machine.call("is_in_the_open", trip).term();
    let short_cut = machine.call("best_in_the_open", vec![from.clone(), to.clone()]).members();
    let best = machine.call("best", vec![far.clone(), from, to, moves.clone()]).members();
    let is_exact = machine.call("is_exact", vec![far, moves]).term();
    let mut goals = Vec::new();
    for ((on_board, next), best) in landings.iter().zip(short_cut) {
        goals.push(format!("(=> {is_open} (and {on_board} (= {best} (falls {here} {next}))))"));
    }
    for (((on_board, next), legal), best) in landings.iter().zip(legal).zip(best) {
        let is_closer = format!("(and {on_board} (falls {here} {next}))");
        goals.push(format!(
            "(and (= {legal} {on_board}) (=> {is_closer} {best}) (=> {best} {legal}) (=> (and {is_exact} {best}) {is_closer}))"
        ));
    }
    Claim::new(format!("the tables pick the best moves on boards {boards}"), machine, goals)
}
