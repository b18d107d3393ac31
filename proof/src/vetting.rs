//! Stops at Rust that could make the compiler see other code than the translator does.

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Meta, Token};

/// Attributes that cannot change what the code computes.
const HARMLESS: [&str; 6] = ["allow", "cold", "derive", "doc", "inline", "must_use"];

pub struct Vetting;

impl Visit<'_> for Vetting {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        assert!(is_harmless(&attribute.meta), "unsupported attribute: {:?}", attribute.meta);
    }

    fn visit_use_rename(&mut self, rename: &syn::UseRename) {
        panic!("unsupported: {} is renamed", rename.ident);
    }

    fn visit_lit_int(&mut self, literal: &syn::LitInt) {
        assert!(literal.suffix().is_empty(), "unsupported: the suffix of {literal}");
    }

    fn visit_local_init(&mut self, value: &syn::LocalInit) {
        assert!(value.diverge.is_none(), "unsupported: let with else");
        visit::visit_local_init(self, value);
    }
}

fn is_harmless(meta: &Meta) -> bool {
    match meta {
        Meta::List(list) if list.path.is_ident("cfg_attr") => list
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .is_ok_and(|parts| parts.iter().skip(1).all(is_harmless)),
        _ => HARMLESS.iter().any(|name| meta.path().is_ident(name)),
    }
}

pub fn is_test(item: &Item) -> bool {
    matches!(item, Item::Fn(function) if function.attrs.iter().any(|it| it.path().is_ident("test")))
}

/// Whether an expression asks about the target, with `cfg!` or the width of `usize`.
pub fn depends_on_target(expression: &syn::Expr) -> bool {
    struct Finder(bool);
    impl Visit<'_> for Finder {
        fn visit_ident(&mut self, name: &syn::Ident) {
            self.0 |= name == "cfg" || name == "usize";
        }
    }
    let mut finder = Finder(false);
    finder.visit_expr(expression);
    finder.0
}
