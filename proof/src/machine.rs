//! Runs the formula's Rust on symbolic numbers. Whatever it does not know stops the proof.

use std::collections::HashMap;

use syn::{Block, Expr, FnArg, Lit, Member, Pat, ReturnType, Stmt, Type, UnOp};

use crate::source::{Source, path_name, type_name};
use crate::value::Value;
use crate::vetting::depends_on_target;

type Scope = HashMap<String, Value>;

pub struct Machine<'a> {
    source: &'a Source,
    /// The width of `Word`.
    pub bits: u32,
    /// Functions that a lemma has shown to equal something simpler, and choices that it has shown
    /// to make no difference.
    pub replaced: &'a [&'a str],
    /// False while `wrapping_` operations are taken as exact, which a lemma must allow.
    pub wraps: bool,
    /// SMT-LIB commands that define the terms so far.
    pub script: String,
    /// What must hold for no operation to overflow.
    pub duties: Vec<String>,
    /// The conditions under which the current expression runs.
    path: Vec<String>,
    names: usize,
}

impl<'a> Machine<'a> {
    pub fn new(source: &'a Source, bits: u32, replaced: &'a [&'a str]) -> Self {
        Self {
            source,
            bits,
            replaced,
            wraps: true,
            script: String::new(),
            duties: Vec::new(),
            path: Vec::new(),
            names: 0,
        }
    }

    pub fn assume(&mut self, fact: &str) {
        self.script += &format!("(assert {fact})\n");
    }

    /// A new unknown integer, from 0 to the most that `Word` holds.
    pub fn word(&mut self, name: &str) -> Value {
        self.script += &format!("(declare-const {name} Int)\n");
        self.assume(&format!("(<= 0 {name} {})", u64::MAX >> (64 - self.bits)));
        Value::int(name, self.bits)
    }

    pub fn require(&mut self, duty: String) {
        self.duties.push(format!("(=> (and true {}) {duty})", self.path.join(" ")));
    }

    /// Gives a term a short name, so that its uses do not copy it.
    pub fn define(&mut self, sort: &str, term: String) -> String {
        if !term.starts_with('(') {
            return term;
        }
        self.names += 1;
        self.script +=
            &format!("(declare-const t{0} {sort}) (assert (= t{0} {term}))\n", self.names);
        format!("t{}", self.names)
    }

    pub fn call(&mut self, name: &str, arguments: Vec<Value>) -> Value {
        if self.replaced.contains(&name) {
            return self.specified(name, arguments);
        }
        let (signature, body) =
            self.source.functions.get(name).unwrap_or_else(|| panic!("no function {name}"));
        let owner = name.split("::").next().unwrap_or_default();
        let mut scope =
            Scope::from([("Self".into(), Value::Record { name: owner.into(), fields: [].into() })]);
        assert_eq!(signature.inputs.len(), arguments.len(), "{name}");
        for (parameter, value) in signature.inputs.iter().zip(arguments) {
            match parameter {
                FnArg::Receiver(_) => drop(scope.insert("self".into(), value)),
                FnArg::Typed(typed) => bind(&typed.pat, self.typed(value, &typed.ty), &mut scope),
            }
        }
        let result = self.statements(&body.stmts, scope);
        match &signature.output {
            ReturnType::Type(_, ty) => self.typed(result, ty),
            ReturnType::Default => panic!("{name} returns nothing"),
        }
    }

    fn specified(&mut self, name: &str, arguments: Vec<Value>) -> Value {
        let term = match name {
            "wide" => return self.call("corrected", vec![Value::tuple(arguments)]),
            "rough_third" => {
                let s = arguments[0].term();
                self.require(format!("(<= {s} (* 2 {}))", u64::MAX >> (64 - self.bits)));
                let t = self.define("Int", format!("(+ (div {s} 3) (ite (rounds_up {s}) 1 0))"));
                return Value::int(t, 2 * self.bits);
            }
            "entry" => return self.entry(&arguments[0], &arguments[1]),
            "by_goal" => return self.by_goal(arguments),
            "third" => format!("(div {} 3)", arguments[0].term()),
            "plane" => format!("(plane {} {})", arguments[0].term(), arguments[1].term()),
            _ => panic!("no lemma is about {name}"),
        };
        Value::int(self.define("Int", term), self.bits)
    }

    pub fn width_of(&self, ty: &Type) -> Option<u32> {
        match &*type_name(ty) {
            "Word" => Some(self.bits),
            "Double" => Some(2 * self.bits),
            // The narrowest that it can be.
            "usize" => Some(16),
            name => name.strip_prefix('u')?.parse().ok(),
        }
    }

    /// Gives a literal the type that is declared for it.
    fn typed(&self, value: Value, ty: &Type) -> Value {
        match value {
            Value::Int { term, bits: None } => Value::int(term, self.width_of(ty)),
            value => value,
        }
    }

    pub fn under(&mut self, condition: &str, work: impl FnOnce(&mut Self) -> Value) -> Value {
        self.path.push(condition.into());
        let value = work(self);
        self.path.pop();
        value
    }

    fn branch(
        &mut self,
        condition: &str,
        yes: impl FnOnce(&mut Self) -> Value,
        no: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let yes = self.under(condition, yes);
        let no = self.under(&format!("(not {condition})"), no);
        Value::choose(condition, &yes, &no)
    }

    fn statements(&mut self, statements: &[Stmt], mut scope: Scope) -> Value {
        match statements {
            [Stmt::Expr(last, None)] => return self.eval(last, &scope),
            [Stmt::Local(local), ..] => {
                let value = self.eval(&local.init.as_ref().expect("a value").expr, &scope);
                bind(&local.pat, value, &mut scope);
            }
            [Stmt::Item(syn::Item::Const(item)), ..] => {
                let value = self.eval(&item.expr, &scope);
                scope.insert(item.ident.to_string(), self.typed(value, &item.ty));
            }
            [Stmt::Expr(Expr::While(repeat), None), ..] => self.unroll(repeat, &mut scope),
            // `if condition { return value; }`
            [Stmt::Expr(Expr::If(guard), None), rest @ ..] if guard.else_branch.is_none() => {
                let [Stmt::Expr(Expr::Return(early), _)] = &guard.then_branch.stmts[..] else {
                    panic!("unsupported: {guard:?}")
                };
                let (condition, early) =
                    (self.eval(&guard.cond, &scope).term(), early.expr.as_ref().expect("a value"));
                return self.branch(
                    &condition,
                    |m| m.eval(early, &scope),
                    |m| m.statements(rest, scope.clone()),
                );
            }
            other => panic!("unsupported: {other:?}"),
        }
        self.statements(&statements[1..], scope)
    }

    /// A loop of a constant length, whose body is the only place for an assignment.
    fn unroll(&mut self, repeat: &syn::ExprWhile, outer: &mut Scope) {
        while self.eval(&repeat.cond, outer).term().parse().expect("a constant condition") {
            let mut scope = outer.clone();
            for statement in &repeat.body.stmts {
                match statement {
                    Stmt::Local(syn::Local { pat: Pat::Ident(name), init: Some(init), .. })
                        if !outer.contains_key(&name.ident.to_string()) =>
                    {
                        let value = self.eval(&init.expr, &scope);
                        scope.insert(name.ident.to_string(), value);
                    }
                    Stmt::Expr(Expr::Assign(assignment), _) => {
                        let value = self.eval(&assignment.right, &scope);
                        assign(&assignment.left, value, &mut scope);
                    }
                    other => panic!("unsupported: {other:?}"),
                }
            }
            outer.iter_mut().for_each(|(name, value)| *value = scope[name].clone());
        }
    }

    fn block(&mut self, block: &Block, scope: &Scope) -> Value {
        self.statements(&block.stmts, scope.clone())
    }

    pub fn eval(&mut self, expression: &Expr, scope: &Scope) -> Value {
        match expression {
            Expr::Lit(syn::ExprLit { lit: Lit::Int(int), .. }) => {
                Value::int(int.base10_digits(), None)
            }
            Expr::Lit(syn::ExprLit { lit: Lit::Bool(it), .. }) => Value::Bool(it.value.to_string()),
            Expr::Paren(inner) => self.eval(&inner.expr, scope),
            Expr::Reference(inner) if inner.mutability.is_none() => self.eval(&inner.expr, scope),
            Expr::Array(array) => Value::tuple(self.each(&array.elems, scope)),
            Expr::Block(inner) => self.block(&inner.block, scope),
            Expr::Path(path) => self.named(&path_name(&path.path), scope),
            Expr::Field(access) => {
                self.eval(&access.base, scope).field(&member_name(&access.member))
            }
            Expr::Index(access) => {
                let (array, index) =
                    (self.eval(&access.expr, scope), self.eval(&access.index, scope));
                self.index(&array, &index)
            }
            Expr::Tuple(tuple) => Value::tuple(self.each(&tuple.elems, scope)),
            Expr::Struct(record) => {
                let Value::Record { name, .. } = scope["Self"].clone() else { unreachable!() };
                assert!(
                    record.path.is_ident("Self") && record.rest.is_none(),
                    "unsupported: {record:?}"
                );
                let fields = record
                    .fields
                    .iter()
                    .map(|field| (member_name(&field.member), self.eval(&field.expr, scope)));
                Value::Record { name, fields: fields.collect() }
            }
            Expr::If(choice) => {
                let condition = self.eval(&choice.cond, scope).term();
                let otherwise = &choice.else_branch.as_ref().expect("an else").1;
                self.branch(
                    &condition,
                    |m| m.block(&choice.then_branch, scope),
                    |m| m.eval(otherwise, scope),
                )
            }
            Expr::Match(choice) => {
                let subject = self.eval(&choice.expr, scope);
                self.arms(&subject, &choice.arms, scope)
            }
            Expr::Unary(syn::ExprUnary { op: UnOp::Not(_), expr, .. }) => {
                let value = self.eval(expr, scope);
                self.not(&value)
            }
            Expr::Binary(binary) => {
                let left = self.eval(&binary.left, scope);
                self.binary(binary.op, &left, |m| m.eval(&binary.right, scope))
            }
            Expr::Cast(cast) => {
                let value = self.eval(&cast.expr, scope);
                self.cast(&value, self.width_of(&cast.ty).expect("an unsigned type"))
            }
            Expr::Call(call) => {
                let Expr::Path(function) = &*call.func else { panic!("unsupported: {call:?}") };
                let Value::Record { name: owner, .. } = &scope["Self"] else { unreachable!() };
                let mut arguments = self.each(&call.args, scope);
                match &*path_name(&function.path).replace("Self", owner) {
                    "Some" => Value::maybe(true, arguments.remove(0)),
                    "look_up" => self.look_up(&arguments[0]),
                    name => self.call(name, arguments),
                }
            }
            Expr::MethodCall(call) => {
                let receiver = self.eval(&call.receiver, scope);
                let mut arguments = self.each(&call.args, scope);
                let Value::Record { name, .. } = &receiver else {
                    return self.method(&call.method.to_string(), &receiver, arguments.first());
                };
                let name = format!("{name}::{}", call.method);
                arguments.insert(0, receiver);
                self.call(&name, arguments)
            }
            other => panic!("unsupported: {other:?}"),
        }
    }

    fn each<'e>(
        &mut self,
        expressions: impl IntoIterator<Item = &'e Expr>,
        scope: &Scope,
    ) -> Vec<Value> {
        expressions.into_iter().map(|expression| self.eval(expression, scope)).collect()
    }

    fn named(&mut self, name: &str, scope: &Scope) -> Value {
        match name {
            _ if scope.contains_key(name) => scope[name].clone(),
            "None" => Value::maybe(false, Value::int(0, None)),
            "IS_CHIP" if self.replaced.contains(&name) => Value::Bool("false".into()),
            "IS_CHIP" => self.either_way(name),
            "Word::MAX" => Value::int(u64::MAX >> (64 - self.bits), self.bits),
            "Word::BITS" => Value::int(self.bits, 32),
            _ => {
                let (ty, expression) =
                    self.source.constants.get(name).unwrap_or_else(|| panic!("no constant {name}"));
                if type_name(ty) == "bool" && depends_on_target(expression) {
                    return self.either_way(name);
                }
                let value = self.eval(expression, &Scope::new());
                self.typed(value, ty)
            }
        }
    }

    /// A choice that depends on the target is left open, so that both sides are proved.
    fn either_way(&mut self, name: &str) -> Value {
        let term = format!("{name}_{}", self.bits);
        let declaration = format!("(declare-const {term} Bool)\n");
        if !self.script.contains(&declaration) {
            self.script += &declaration;
        }
        Value::Bool(term)
    }

    /// The entries of the narrow-board map, as a function of the key.
    fn look_up(&mut self, key: &Value) -> Value {
        let Expr::Struct(map) = &self.source.constants["NARROW_MAP"].1 else {
            panic!("NARROW_MAP is no map")
        };
        let list = map.fields.iter().find(|field| member_name(&field.member) == "entries");
        let Value::Record { fields: entries, .. } =
            self.eval(&list.expect("a map has entries").expr, &Scope::new())
        else {
            panic!("the map's entries are no list")
        };
        let key = self.define("Int", key.term());
        let found = entries.values().fold("(- 1)".to_string(), |rest, entry| {
            let [listed, moves] = ["0", "1"].map(|part| entry.field(part).term());
            format!("(ite (= {key} {listed}) {moves} {rest})")
        });
        let found = self.define("Int", found);
        Value::maybe(format!("(>= {found} 0)"), Value::int(found, 8))
    }

    /// A `match` on an `Option`. The compiler has checked that the last arm takes what is left.
    fn arms(&mut self, subject: &Value, arms: &[syn::Arm], scope: &Scope) -> Value {
        let (Value::Maybe { is_some, inner }, [arm, rest @ ..]) = (subject, arms) else {
            panic!("unsupported match")
        };
        assert!(arm.guard.is_none(), "unsupported: {arm:?}");
        let mut inside = scope.clone();
        let condition = match &arm.pat {
            Pat::Ident(none) if none.ident == "None" => format!("(not {is_some})"),
            Pat::TupleStruct(some) => match &some.elems[0] {
                Pat::Ident(name) if self.source.constants.contains_key(&name.ident.to_string()) => {
                    let constant = self.named(&name.ident.to_string(), scope);
                    format!("(and {is_some} (= {} {}))", inner.term(), constant.term())
                }
                pattern => {
                    bind(pattern, (**inner).clone(), &mut inside);
                    is_some.clone()
                }
            },
            other => panic!("unsupported: {other:?}"),
        };
        if rest.is_empty() {
            return self.under(&condition, |m| m.eval(&arm.body, &inside));
        }
        self.branch(&condition, |m| m.eval(&arm.body, &inside), |m| m.arms(subject, rest, scope))
    }
}

fn bind(pattern: &Pat, value: Value, scope: &mut Scope) {
    match pattern {
        Pat::Ident(name) => drop(scope.insert(name.ident.to_string(), value)),
        Pat::Type(inner) => bind(&inner.pat, value, scope),
        Pat::Reference(inner) => bind(&inner.pat, value, scope),
        Pat::Tuple(syn::PatTuple { elems, .. }) | Pat::Slice(syn::PatSlice { elems, .. }) => {
            elems
                .iter()
                .enumerate()
                .for_each(|(index, item)| bind(item, value.field(&index.to_string()), scope));
        }
        Pat::Struct(record) => {
            record.fields.iter().for_each(|field| {
                bind(&field.pat, value.field(&member_name(&field.member)), scope)
            });
        }
        other => panic!("unsupported: {other:?}"),
    }
}

fn assign(place: &Expr, value: Value, scope: &mut Scope) {
    match place {
        Expr::Path(name) => drop(scope.insert(path_name(&name.path), value)),
        Expr::Tuple(places) => {
            for (index, place) in places.elems.iter().enumerate() {
                assign(place, value.field(&index.to_string()), scope);
            }
        }
        other => panic!("unsupported: {other:?}"),
    }
}

fn member_name(member: &Member) -> String {
    match member {
        Member::Named(name) => name.to_string(),
        Member::Unnamed(index) => index.index.to_string(),
    }
}
