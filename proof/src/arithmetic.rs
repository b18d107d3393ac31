//! Rust's unsigned operations in linear integer arithmetic.

use syn::BinOp;

use crate::machine::Machine;
use crate::value::Value;

impl Machine<'_> {
    pub fn not(&mut self, value: &Value) -> Value {
        match value {
            Value::Bool(term) => Value::Bool(format!("(not {term})")),
            _ => self.number(
                format!("(- {} {})", modulus(value.bits()) - 1, value.term()),
                value.bits(),
            ),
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
        let (b, bits) = (right.term(), left.bits().or(right.bits()));
        let mut test = |name| Value::Bool(self.define("Bool", format!("({name} {a} {b})")));
        match (operator, left.constant(), right.constant()) {
            (BinOp::And(_), ..) => test("and"),
            (BinOp::Or(_), ..) => test("or"),
            (BinOp::Eq(_), ..) => test("="),
            (BinOp::Lt(_), ..) => test("<"),
            (BinOp::Le(_), ..) => test("<="),
            (BinOp::Gt(_), ..) => test(">"),
            (BinOp::Ge(_), ..) => test(">="),
            (BinOp::Sub(_), Some(a), Some(b)) => {
                Value::int(a.checked_sub(b).expect("a constant overflows"), bits)
            }
            (BinOp::Div(_), Some(a), Some(b)) => Value::int(a / b, bits),
            (BinOp::Add(_), ..) => self.checked(format!("(+ {a} {b})"), bits),
            (BinOp::Sub(_), ..) => self.checked(format!("(- {a} {b})"), bits),
            (BinOp::Mul(_), ..) => self.checked(format!("(* {a} {b})"), bits),
            (BinOp::Div(_), _, Some(1..)) => self.number(format!("(div {a} {b})"), bits),
            (BinOp::Rem(_), _, Some(1..)) => self.number(format!("(mod {a} {b})"), bits),
            (BinOp::Shr(_), ..) => self.shift_right(left, &right),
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

    pub fn method(&mut self, name: &str, left: &Value, right: &Value) -> Value {
        let (a, b, bits) = (left.term(), right.term(), left.bits());
        let size = modulus(bits);
        let term = match name {
            "abs_diff" => format!("(ite (< {a} {b}) (- {b} {a}) (- {a} {b}))"),
            "saturating_add" => format!("(ite (< (+ {a} {b}) {size}) (+ {a} {b}) {})", size - 1),
            "saturating_sub" => format!("(ite (< {a} {b}) 0 (- {a} {b}))"),
            "wrapping_add" => format!("(- (+ {a} {b}) (ite (< (+ {a} {b}) {size}) 0 {size}))"),
            "wrapping_sub" => format!("(+ (- {a} {b}) (ite (< {a} {b}) {size} 0))"),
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

fn modulus(bits: Option<u32>) -> u128 {
    1 << bits.expect("a typed operand")
}
