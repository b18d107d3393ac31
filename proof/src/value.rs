//! Rust values whose numbers are SMT-LIB terms.

use std::array;
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub enum Value {
    /// An unsigned integer. A literal has no width until it meets a typed operand.
    Int {
        term: String,
        bits: Option<u32>,
    },
    Bool(String),
    /// A byte, as a condition for each bit from the lowest up.
    Set(Box<[String; 8]>),
    /// A struct, or a tuple with no name and numbered fields.
    Record {
        name: String,
        fields: BTreeMap<String, Value>,
    },
    /// An `Option` of an integer.
    Maybe {
        is_some: String,
        inner: Box<Value>,
    },
}

impl Value {
    pub fn int(term: impl ToString, bits: impl Into<Option<u32>>) -> Self {
        Self::Int { term: term.to_string(), bits: bits.into() }
    }

    pub fn tuple(items: impl IntoIterator<Item = Self>) -> Self {
        let fields = items.into_iter().enumerate().map(|(index, item)| (index.to_string(), item));
        Self::Record { name: String::new(), fields: fields.collect() }
    }

    pub fn maybe(is_some: impl ToString, inner: Self) -> Self {
        Self::Maybe { is_some: is_some.to_string(), inner: Box::new(inner) }
    }

    /// An `Option` reads as −1 when it is `None`.
    pub fn term(&self) -> String {
        match self {
            Self::Int { term, .. } | Self::Bool(term) => term.clone(),
            Self::Set(members) => {
                let worth = |(bit, member)| format!("(ite {member} {} 0)", 1 << bit);
                format!(
                    "(+ {})",
                    members.iter().enumerate().map(worth).collect::<Vec<_>>().join(" ")
                )
            }
            Self::Maybe { is_some, inner } => format!("(ite {is_some} {} (- 1))", inner.term()),
            Self::Record { .. } => panic!("not a single term: {self:?}"),
        }
    }

    pub fn bits(&self) -> Option<u32> {
        if let Self::Int { bits, .. } = self { *bits } else { None }
    }

    pub fn constant(&self) -> Option<u128> {
        self.term().parse().ok()
    }

    pub fn is_set(&self) -> bool {
        matches!(self, Self::Set(_))
    }

    /// The bits of a set, or of a constant byte.
    pub fn members(&self) -> [String; 8] {
        match (self, self.constant()) {
            (Self::Set(members), _) => (**members).clone(),
            (_, Some(byte @ ..256)) => array::from_fn(|bit| (byte >> bit & 1 == 1).to_string()),
            _ => panic!("{self:?} is no set"),
        }
    }

    pub fn field(&self, name: &str) -> Self {
        let Self::Record { fields, .. } = self else { panic!("{self:?} has no fields") };
        fields[name].clone()
    }

    /// `yes` if the condition holds, and otherwise `no`.
    pub fn choose(condition: &str, yes: &Self, no: &Self) -> Self {
        let either = |yes: &str, no: &str| format!("(ite {condition} {yes} {no})");
        match (yes, no) {
            _ if yes.is_set() || no.is_set() => {
                let (yes, no) = (yes.members(), no.members());
                Self::Set(Box::new(array::from_fn(|bit| either(&yes[bit], &no[bit]))))
            }
            (Self::Int { .. }, Self::Int { .. }) => {
                Self::int(either(&yes.term(), &no.term()), yes.bits().or(no.bits()))
            }
            (Self::Bool(yes), Self::Bool(no)) => Self::Bool(either(yes, no)),
            (Self::Record { name, fields }, _) => {
                let fields = fields
                    .iter()
                    .map(|(key, yes)| (key.clone(), Self::choose(condition, yes, &no.field(key))));
                Self::Record { name: name.clone(), fields: fields.collect() }
            }
            (
                Self::Maybe { is_some, inner },
                Self::Maybe { is_some: other_is_some, inner: other },
            ) => Self::maybe(either(is_some, other_is_some), Self::choose(condition, inner, other)),
            _ => panic!("the branches differ in type: {yes:?} and {no:?}"),
        }
    }
}
