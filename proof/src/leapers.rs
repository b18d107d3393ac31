//! The argument of `docs/leapers.md`. These claims are about the method, not about the Rust.

use crate::claims::Claim;

/// z3 takes too long for larger legs, which the lemma covers.
const LEGS: [(u8, u8); 3] = [(1, 2), (2, 3), (1, 4)];

pub fn claims() -> Vec<Claim> {
    let twelve = points(|s, t| (0..2).contains(&s) || (0..2).contains(&t));
    let four = points(|s, t| (0..2).contains(&s) && (0..2).contains(&t));
    let mut claims = vec![lemma(&twelve)];
    claims.extend(LEGS.map(|legs| no_solution_is_better(legs, &twelve)));
    // The control: plain rounding first fails here.
    claims.push(Claim { is_true: false, ..no_solution_is_better((4, 5), &four) });
    claims
}

fn points(keep: impl Fn(i8, i8) -> bool) -> Vec<(String, String)> {
    let term = |n: i8| if n < 0 { format!("(- {})", -n) } else { n.to_string() };
    let all = (-1..=2).flat_map(|s| (-1..=2).map(move |t| (s, t)));
    all.filter(|&(s, t)| keep(s, t)).map(|(s, t)| (term(s), term(t))).collect()
}

/// For any legs: at one of the points, each of s, t, s + t and s − t lies between its values at the
/// real optimum (p, q) and at any integer point (s, t).
fn lemma(points: &[(String, String)]) -> Claim {
    let script = "
        (declare-const p Real) (declare-const q Real) (declare-const s Int) (declare-const t Int)
        (assert (and (<= 0 p) (< p 1) (<= 0 q) (< q 1)))
        (define-fun between ((v Int) (a Real) (b Int)) Bool
          (or (and (<= a (to_real v)) (<= v b)) (and (<= b v) (<= (to_real v) a))))
        (define-fun serves ((i Int) (j Int)) Bool
          (and (between i p s) (between j q t)
               (between (+ i j) (+ p q) (+ s t)) (between (- i j) (- p q) (- s t))))\n";
    let cases: Vec<String> = points.iter().map(|(s, t)| format!("(serves {s} {t})")).collect();
    Claim {
        title: "any leaper: one of twelve points is as good as any solution".into(),
        script: script.into(),
        goals: vec![format!("(or {})", cases.join(" "))],
        is_true: true,
    }
}

/// (u1, v1, u2, v2) is the last solution at or below the real optimum. The others are (s, t) away.
fn no_solution_is_better((a, b): (u8, u8), points: &[(String, String)]) -> Claim {
    let names = ["x", "y", "u", "u1", "v1", "u2", "v2", "s", "t"];
    let mut script = names.map(|name| format!("(declare-const {name} Int)\n")).concat();
    let (spread, two_a, two_b) = (b * b - a * a, 2 * a, 2 * b);
    script += &format!(
        "(assert (and (<= 0 y x) (= u (div (larger 0 (- (* {b} y) (* {a} x))) {spread}))))
        (assert (and (= x (+ (* {a} u1) (* {b} v1))) (= y (+ (* {b} u2) (* {a} v2)))))
        (assert (and (<= u1 u) (< u (+ u1 {two_b})) (<= u2 u) (< u (+ u2 {two_a}))))
        (assert (= 0 (mod (- u1 u2) 2) (mod (- v1 v2) 2)))
        (define-fun cost ((s Int) (t Int)) Int
          (+ (larger (abs (+ u1 (* {two_b} s))) (abs (+ u2 (* {two_a} t))))
             (larger (abs (- v1 (* {two_a} s))) (abs (- v2 (* {two_b} t))))))\n"
    );
    let cases: Vec<String> =
        points.iter().map(|(s, t)| format!("(<= (cost {s} {t}) (cost s t))")).collect();
    Claim {
        title: format!(
            "the ({a}, {b}) leaper: no solution beats the best of {} points",
            points.len()
        ),
        script,
        goals: vec![format!("(or {})", cases.join(" "))],
        is_true: true,
    }
}
