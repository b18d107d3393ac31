//! Sets of moves, as a condition for each bit. Linear arithmetic has no `&`, `|` or rotation.

use std::array;

use crate::machine::Machine;
use crate::value::Value;

impl Machine<'_> {
    /// What the function of that name does.
    pub fn entry(&mut self, table: &Value, slack: &Value) -> Value {
        self.pick(4, slack, |byte, bit| match table.constant() {
            Some(table) => (table >> (8 * byte + bit) & 1 == 1).to_string(),
            None => format!("(= 1 (mod (div {} {}) 2))", table.term(), 1_u32 << (8 * byte + bit)),
        })
    }

    /// The function of that name with a `Word` so wide that nothing wraps, which z3 finds easier.
    pub fn by_goal(&mut self, arguments: Vec<Value>) -> Value {
        let terms: Vec<_> = arguments[..3].iter().map(Value::term).collect();
        self.require(format!("(fits_octagon {})", terms.join(" ")));
        let replaced = std::mem::replace(&mut self.replaced, &["entry"]);
        self.wraps = false;
        let barred = self.call("by_goal", arguments);
        (self.wraps, self.replaced) = (true, replaced);
        barred
    }

    /// The one of so many bytes that is at `index`, or the empty set beyond them.
    fn pick(&mut self, bytes: usize, index: &Value, has: impl Fn(usize, usize) -> String) -> Value {
        self.set(|bit| {
            let case = |byte| format!("(and (= {} {byte}) {})", index.term(), has(byte, bit));
            format!("(or {})", (0..bytes).map(case).collect::<Vec<_>>().join(" "))
        })
    }

    pub fn index(&mut self, array: &Value, index: &Value) -> Value {
        let Value::Record { fields, .. } = array else { panic!("{array:?} is no array") };
        self.require(format!("(< {} {})", index.term(), fields.len()));
        self.pick(fields.len(), index, |byte, bit| fields[&byte.to_string()].members()[bit].clone())
    }

    /// Applies a Boolean function of SMT-LIB to each bit.
    pub fn bitwise(&mut self, function: &str, operands: &[&Value]) -> Value {
        self.set(|bit| {
            let bits: Vec<_> = operands.iter().map(|set| set.members()[bit].clone()).collect();
            format!("({function} {})", bits.join(" "))
        })
    }

    /// To the left, by a term.
    pub fn rotate(&mut self, set: &Value, places: &str) -> Value {
        let (members, places) = (set.members(), self.define("Int", format!("(mod {places} 8)")));
        self.set(|bit| {
            let case = |by| format!("(and (= {places} {by}) {})", members[(bit + 8 - by) % 8]);
            format!("(or {})", (0..8).map(case).collect::<Vec<_>>().join(" "))
        })
    }

    fn set(&mut self, member: impl Fn(usize) -> String) -> Value {
        Value::Set(Box::new(array::from_fn(|bit| self.define("Bool", member(bit)))))
    }
}
