//! What z3 is asked. A claim holds if z3 finds no way to break it.

use crate::machine::Machine;
use crate::source::Source;
use crate::value::Value;

pub const JUMPS: [(i8, i8); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// The far corner, the source and the square that is measured.
const ARGUMENTS: [[&str; 2]; 3] = [["far_x", "far_y"], ["a", "b"], ["x", "y"]];

pub struct Claim {
    pub title: String,
    /// Definitions and assumptions.
    pub script: String,
    pub goals: Vec<String>,
    /// False for a control, which z3 must refute.
    pub is_true: bool,
}

impl Claim {
    /// The goals, and that nothing that the machine ran overflows.
    pub fn new(title: String, machine: Machine, mut goals: Vec<String>) -> Self {
        goals.push(format!("(and true {})", machine.duties.join(" ")));
        Self { title, script: machine.script, goals, is_true: true }
    }
}

pub fn all(source: &Source) -> Vec<Claim> {
    let mut claims = Vec::new();
    for bits in [8, 16, 32, 64] {
        claims.extend([
            third(source, bits),
            plane(source, bits),
            rough_third(source, bits),
            short_form(source, bits),
            choice_of_form(source, bits),
            corner_filter(source, bits),
            quadrant(source, bits),
            widths_agree(source, bits),
        ]);
    }
    claims.push(endless(
        source,
        "the plane",
        "(= a b 0)",
        |x, y| format!("(plane {x} {y})"),
        |_, _| "true".into(),
    ));
    claims.push(endless(
        source,
        "the quadrant",
        "(and (>= a 0) (>= b 0))",
        |x, y| format!("(quadrant a b {x} {y})"),
        |x, y| format!("(and (>= {x} 0) (>= {y} 0))"),
    ));
    claims.push(boards(
        source,
        "every board of 5×5 or more",
        "(and (>= far_x 4) (>= far_y 4))",
        rectangle,
    ));
    for lane in 0..4 {
        let side = lane + 1;
        claims.push(boards(
            source,
            &format!("every board {side} high"),
            &format!("(and (= far_y {lane}) (>= far_x far_y))"),
            rectangle,
        ));
        claims.push(boards(
            source,
            &format!("every board {side} wide"),
            &format!("(and (= far_x {lane}) (> far_y far_x))"),
            rectangle,
        ));
    }
    let as_if_wide =
        |machine: &mut Machine, arguments: [Value; 3]| machine.call("wide", arguments.into());
    let control =
        boards(source, "control: the wide formula on 4×4", "(= far_x far_y 3)", as_if_wide);
    claims.push(Claim { is_true: false, ..control });
    claims
}

fn rectangle(machine: &mut Machine, arguments: [Value; 3]) -> Value {
    machine.call("rectangle", arguments.into())
}

/// Declares the arguments of `rectangle`.
pub fn board_and_squares(machine: &mut Machine) -> [Value; 3] {
    ARGUMENTS.map(|names| pair(machine, names))
}

fn pair(machine: &mut Machine, names: [&str; 2]) -> Value {
    Value::tuple(names.map(|name| machine.word(name)))
}

fn third(source: &Source, bits: u32) -> Claim {
    let mut machine = Machine::new(source, bits, &[]);
    let n = machine.word("n");
    let [quotient, remainder] = ["q", "r"].map(|name| machine.word(name).term());
    machine.assume(&format!("(and (= n (+ (* 3 {quotient}) {remainder})) (< {remainder} 3))"));
    let third = machine.call("third", vec![n]).term();
    let goals = (0..3).map(|r| format!("(=> (= r {r}) (= {third} q))")).collect();
    Claim::new(format!("u{bits}: `third` is exact, with division and without"), machine, goals)
}

fn plane(source: &Source, bits: u32) -> Claim {
    let mut machine = Machine::new(source, bits, &["third"]);
    let gaps = ["dx", "dy"].map(|name| machine.word(name));
    let offset = machine.call("Offset::folded", gaps.into());
    let (x, y) = (offset.field("x").term(), offset.field("y").term());
    let closed = machine.call("delta_form", vec![offset.clone()]).term();
    let walk = machine.call("reduce", vec![offset]);
    let moves =
        machine.binary(syn::BinOp::Add(Default::default()), &walk.field("0"), |_| walk.field("1"));
    let reduced = machine.call("finish", vec![moves, walk.field("2")]).term();
    let goals = vec![
        format!("(and (= {x} (larger dx dy)) (= {y} (smaller dx dy)))"),
        format!("(= {closed} (folded_plane {x} {y}))"),
        format!("(= {reduced} (folded_plane {x} {y}))"),
    ];
    Claim::new(format!("u{bits}: the closed form and the reduction are the plane"), machine, goals)
}

fn rough_third(source: &Source, bits: u32) -> Claim {
    let mut machine = Machine::new(source, bits, &[]);
    let [q, r] = ["q", "r"].map(|name| machine.word(name).term());
    let s = machine.define("Int", format!("(+ (* 3 {q}) {r})"));
    machine.assume(&format!("(and (< r 3) (<= {s} (* 2 {})))", u64::MAX >> (64 - bits)));
    let t = machine.call("rough_third", vec![Value::int(s, 2 * bits)]).term();
    let goals = (0..3).map(|r| format!("(=> (= r {r}) (<= q {t} (+ q 1)))")).collect();
    Claim::new(format!("u{bits}: `rough_third` is a third or one more"), machine, goals)
}

/// As a batch uses it, with a bound on a whole block's gaps.
fn short_form(source: &Source, bits: u32) -> Claim {
    let mut machine = Machine::new(source, bits, &["rough_third"]);
    let [a, b, bound] = ["a", "b", "bound"].map(|name| machine.word(name));
    let has_room = machine.call("has_spare_bits", vec![bound]).term();
    let moves = machine.call("short_form", vec![a, b]).term();
    let goal = format!("(=> (and {has_room} (<= a bound) (<= b bound)) (= {moves} (plane a b)))");
    Claim::new(format!("u{bits}: with spare bits the short form is the plane"), machine, vec![goal])
}

fn choice_of_form(source: &Source, bits: u32) -> Claim {
    let mut machine = Machine::new(source, bits, &["third", "rough_third"]);
    let gaps = ["a", "b"].map(|name| machine.word(name));
    let goal = format!("(= {} (plane a b))", machine.call("plane", gaps.into()).term());
    Claim::new(
        format!("u{bits}: `plane` is the plane, whichever form it picks"),
        machine,
        vec![goal],
    )
}

fn corner_filter(source: &Source, bits: u32) -> Claim {
    let mut machine = Machine::new(source, bits, &["plane"]);
    let arguments = board_and_squares(&mut machine);
    let wide = machine.call("wide", arguments.to_vec()).term();
    let corrected = machine.call("corrected", vec![Value::tuple(arguments)]).term();
    Claim::new(
        format!("u{bits}: `wide` skips no corner"),
        machine,
        vec![format!("(= {wide} {corrected})")],
    )
}

fn quadrant(source: &Source, bits: u32) -> Claim {
    let mut machine = Machine::new(source, bits, &["plane", "wide"]);
    let squares = [["a", "b"], ["x", "y"]].map(|names| pair(&mut machine, names));
    let moves = machine.call("quadrant", squares.into()).term();
    Claim::new(
        format!("u{bits}: `quadrant` is the quadrant"),
        machine,
        vec![format!("(= {moves} (quadrant a b x y))")],
    )
}

/// So the conditions for boards need proving only at 64 bits, and only with the map.
fn widths_agree(source: &Source, bits: u32) -> Claim {
    let mut machine = Machine::new(source, bits, &["plane", "wide"]);
    let arguments = board_and_squares(&mut machine);
    machine.assume("(and (<= a far_x) (<= x far_x) (<= b far_y) (<= y far_y))");
    let own = rectangle(&mut machine, arguments.clone()).term();
    let constant = machine.call("const_rectangle", arguments.into()).term();
    machine.bits = 64;
    let widest = rectangle(
        &mut machine,
        ARGUMENTS.map(|names| Value::tuple(names.map(|name| Value::int(name, 64)))),
    )
    .term();
    Claim::new(
        format!("u{bits}: rectangles do not overflow, and agree with u64 and the const form"),
        machine,
        vec![format!("(= {own} {widest})"), format!("(= {own} {constant})")],
    )
}

pub fn shifted(name: &str, by: i8) -> String {
    format!("({} {name} {})", if by < 0 { '-' } else { '+' }, by.abs())
}

/// The conditions at (x, y), given the distance to any square and whether that is on the board.
fn conditions(mut square: impl FnMut(&str, &str) -> (String, String)) -> Vec<String> {
    let (here, _) = square("x", "y");
    let next = JUMPS.map(|(dx, dy)| square(&shifted("x", dx), &shifted("y", dy)));
    let falls =
        next.iter().map(|(next, on_board)| format!("(and {on_board} (falls {here} {next}))"));
    let mut goals = vec![
        format!("(zero_only_at_source {here} (and (= x a) (= y b)))"),
        format!("(or (<= {here} 0) {})", falls.collect::<Vec<_>>().join(" ")),
    ];
    // `steady` is symmetric, so the other four moves are these taken backwards.
    goals.extend(
        next[..4].iter().map(|(next, on_board)| format!("(=> {on_board} (steady {here} {next}))")),
    );
    goals
}

/// For all integers, with no bound. On the plane the source is the origin.
fn endless(
    source: &Source,
    title: &str,
    given: &str,
    distance: impl Fn(&str, &str) -> String,
    on_board: impl Fn(&str, &str) -> String,
) -> Claim {
    let mut machine = Machine::new(source, 64, &[]);
    machine.script +=
        "(declare-const a Int) (declare-const b Int) (declare-const x Int) (declare-const y Int)\n";
    machine.assume(&format!("(and {given} {})", on_board("x", "y")));
    let goals = conditions(|x, y| (machine.define("Int", distance(x, y)), on_board(x, y)));
    Claim::new(format!("the conditions hold on {title}"), machine, goals)
}

fn boards(
    source: &Source,
    title: &str,
    given: &str,
    distance: impl Fn(&mut Machine, [Value; 3]) -> Value,
) -> Claim {
    let mut machine = Machine::new(source, 64, &["plane", "wide", "IS_CHIP"]);
    let [far, from, _] = board_and_squares(&mut machine);
    let on_board = |x: &str, y: &str| format!("(and (<= 0 {x} far_x) (<= 0 {y} far_y))");
    machine.assume(&format!("(and {given} {} {})", on_board("a", "b"), on_board("x", "y")));
    let goals = conditions(|x, y| {
        let to = Value::tuple([x, y].map(|term| Value::int(term, 64)));
        let moves = distance(&mut machine, [far.clone(), from.clone(), to]).term();
        (machine.define("Int", moves), on_board(x, y))
    });
    // `widths_agree` has shown that nothing overflows.
    machine.duties.clear();
    Claim::new(format!("the conditions hold on {title}"), machine, goals)
}
