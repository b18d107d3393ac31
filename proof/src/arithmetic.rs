//! Rust's unsigned operations in linear integer arithmetic.

use syn::BinOp;

use crate::machine::Machine;
use crate::value::Value;

impl Machine<'_> {
    pub fn not(&mut self, value: &Value) -> Value {
        match value {
            Value::Bool(term) => Value::Bool(format!("(not {term})")),
            Value::Set(_) => self.bitwise("not", &[value]),
            _ => {
                self.number(format!("(- {} {})", highest(value.bits()), value.term()), value.bits())
            }
        }
    }

    /// A cast that loses bits counts as an overflow.
    pub fn cast(&mut self, value: &Value, bits: u32) -> Value {
        match value {
            Value::Bool(term) => self.number(format!("(ite {term} 1 0)"), Some(bits)),
            _ => self.checked(value.term(), Some(bits)),
        }
    }

    pub fn binary(
        &mut self,
        operator: BinOp,
        left: &Value,
        right: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let a = left.term();
        let right = match operator {
            BinOp::And(_) => self.under(&a, right),
            BinOp::Or(_) => self.under(&format!("(not {a})"), right),
            _ => right(self),
        };
        if left.is_set() || right.is_set() {
            return match operator {
                BinOp::BitAnd(_) => self.bitwise("and", &[left, &right]),
                BinOp::BitOr(_) => self.bitwise("or", &[left, &right]),
                _ => panic!("unsupported: {operator:?} of a set"),
            };
        }
        let (b, bits) = (right.term(), left.bits().or(right.bits()));
        let mut test = |name| Value::Bool(self.define("Bool", format!("({name} {a} {b})")));
        match (operator, left.constant(), right.constant()) {
            (BinOp::And(_), ..) => test("and"),
            (BinOp::Or(_), ..) => test("or"),
            (BinOp::BitAnd(_), ..) if matches!(left, Value::Bool(_)) => test("and"),
            (BinOp::BitOr(_), ..) if matches!(left, Value::Bool(_)) => test("or"),
            (BinOp::Eq(_), ..) => test("="),
            (BinOp::Ne(_), ..) => test("distinct"),
            (BinOp::Gt(_), Some(a), Some(b)) => Value::Bool((a > b).to_string()),
            (BinOp::Lt(_), ..) => test("<"),
            (BinOp::Le(_), ..) => test("<="),
            (BinOp::Gt(_), ..) => test(">"),
            (BinOp::Ge(_), ..) => test(">="),
            (BinOp::Sub(_), Some(a), Some(b)) => {
                Value::int(a.checked_sub(b).expect("a constant overflows"), bits)
            }
            (BinOp::Add(_), Some(a), Some(b)) => self.checked((a + b).to_string(), bits),
            (BinOp::Div(_), Some(a), Some(b)) => Value::int(a / b, bits),
            (BinOp::Add(_), ..) => self.checked(format!("(+ {a} {b})"), bits),
            (BinOp::Sub(_), ..) => self.checked(format!("(- {a} {b})"), bits),
            (BinOp::Mul(_), ..) => self.checked(format!("(* {a} {b})"), bits),
            (BinOp::Div(_), _, Some(1..)) => self.number(format!("(div {a} {b})"), bits),
            (BinOp::Rem(_), _, Some(1..)) => self.number(format!("(mod {a} {b})"), bits),
            (BinOp::Shr(_), ..) => self.shift_right(left, &right),
            (BinOp::BitOr(_), ..) => {
                // Not linear either: it is at least each operand, and at most their sum.
                let term = self.number(format!("(or_of {a} {b})"), bits).term();
                self.assume(&format!("(<= (larger {a} {b}) {term} (+ {a} {b}))"));
                Value::int(term, bits)
            }
            (BinOp::BitXor(_), ..) => {
                // Not linear, so only what holds at every width is told: a ^ b ^ a = b.
                let term = self.number(format!("(xor_of {a} {b})"), bits).term();
                self.assume(&format!(
                    "(and (= (xor_of {term} {a}) {b}) (= (xor_of {term} {b}) {a}))"
                ));
                Value::int(term, bits)
            }
            _ => panic!("unsupported: {left:?} {operator:?} {right:?}"),
        }
    }

    /// Between `cast_signed` and `cast_unsigned` a term may be negative; only `>>` is meant for it.
    pub fn method(&mut self, name: &str, left: &Value, right: Option<&Value>) -> Value {
        let (a, b, bits) = (left.term(), right.map(Value::term).unwrap_or_default(), left.bits());
        match (name, left.is_set()) {
            ("rotate_left", true) => return self.rotate(left, &b),
            ("rotate_right", true) => return self.rotate(left, &format!("(- {b})")),
            _ => {}
        }
        let size = modulus(bits);
        let term = match name {
            "trailing_zeros" => {
                return Value::int(left.constant().expect("a constant").trailing_zeros(), 32);
            }
            "cast_signed" => format!("(- {a} (ite (<= {a} {}) 0 {size}))", highest(bits) / 2),
            "cast_unsigned" => format!("(+ {a} (ite (< {a} 0) {size} 0))"),
            "wrapping_sub" if !self.wraps => format!("(- {a} {b})"),
            "wrapping_mul" if !self.wraps => format!("(* {a} {b})"),
            "wrapping_neg" => format!("(ite (= {a} 0) 0 (- {size} {a}))"),
            "abs_diff" => format!("(ite (< {a} {b}) (- {b} {a}) (- {a} {b}))"),
            "saturating_add" => {
                format!("(ite (< (+ {a} {b}) {size}) (+ {a} {b}) {})", highest(bits))
            }
            "saturating_sub" => format!("(ite (< {a} {b}) 0 (- {a} {b}))"),
            "wrapping_add" => format!("(- (+ {a} {b}) (ite (< (+ {a} {b}) {size}) 0 {size}))"),
            "wrapping_sub" => format!("(+ (- {a} {b}) (ite (< {a} {b}) {size} 0))"),
            // Spelt out for a small factor, which z3 finds far easier than a remainder.
            "wrapping_mul" if matches!(&*b, "2" | "3") => {
                let wraps = |times| format!("(ite (< (* {a} {b}) (* {times} {size})) 0 {size})");
                format!("(- (* {a} {b}) {} {})", wraps(1), wraps(2))
            }
            "wrapping_mul" => format!("(mod (* {a} {b}) {size})"),
            _ => panic!("unsupported method {name}"),
        };
        self.number(term, bits)
    }

    fn shift_right(&mut self, left: &Value, places: &Value) -> Value {
        let (a, bits) = (left.term(), left.bits().expect("a typed operand"));
        self.require(format!("(< {} {bits})", places.term()));
        let shifted = |by: u32| match left.constant() {
            Some(value) => (value >> by).to_string(),
            None => format!("(div {a} {})", 1_u128 << by),
        };
        let term = match places.constant() {
            Some(by) => shifted(by as u32),
            None => (0..bits).fold("0".into(), |rest, by| {
                format!("(ite (= {} {by}) {} {rest})", places.term(), shifted(by))
            }),
        };
        self.number(term, Some(bits))
    }

    fn checked(&mut self, term: String, bits: Option<u32>) -> Value {
        let value = self.number(term, bits);
        self.require(format!("(< (- 1) {} {})", value.term(), modulus(bits)));
        value
    }

    fn number(&mut self, term: String, bits: Option<u32>) -> Value {
        Value::int(self.define("Int", term), bits)
    }
}

fn highest(bits: Option<u32>) -> u128 {
    u128::MAX >> (128 - bits.expect("a typed operand"))
}

fn modulus(bits: Option<u32>) -> String {
    highest(bits).checked_add(1).map_or(format!("(+ {} 1)", u128::MAX), |size| size.to_string())
}
