//! The functions and constants of `src/formula/`, and the generated tables.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use syn::visit::Visit;
use syn::{Block, Expr, ImplItem, Item, ItemConst, Signature, Type};

use crate::vetting::{Vetting, is_test};

#[derive(Default)]
pub struct Source {
    /// A method is listed as `Type::name`.
    pub functions: HashMap<String, (Signature, Block)>,
    pub constants: HashMap<String, (Type, Expr)>,
}

impl Source {
    pub fn read(formula: &Path, tables: &Path) -> Self {
        let mut source = Self::default();
        let files =
            fs::read_dir(formula).expect("the formula's folder").map(|entry| entry.unwrap().path());
        for path in files.chain([tables.into()]) {
            let text =
                fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
            syn::parse_file(&text).unwrap().items.into_iter().for_each(|item| source.add(item));
        }
        source
    }

    fn add(&mut self, item: Item) {
        if is_test(&item) {
            return;
        }
        Vetting.visit_item(&item);
        match item {
            Item::Fn(function) => {
                self.add_function(function.sig.ident.to_string(), function.sig, *function.block)
            }
            Item::Const(ItemConst { ident, ty, expr, .. }) => {
                assert!(
                    self.constants.insert(ident.to_string(), (*ty, *expr)).is_none(),
                    "two of {ident}"
                );
            }
            Item::Impl(block) => {
                for item in block.items {
                    let ImplItem::Fn(method) = item else { panic!("unsupported: {item:?}") };
                    let name = format!("{}::{}", type_name(&block.self_ty), method.sig.ident);
                    self.add_function(name, method.sig, method.block);
                }
            }
            Item::Mod(module) if module.content.is_none() => {}
            Item::Use(_) | Item::Struct(_) => {}
            other => panic!("unsupported: {other:?}"),
        }
    }

    fn add_function(&mut self, name: String, signature: Signature, body: Block) {
        assert!(self.functions.insert(name.clone(), (signature, body)).is_none(), "two of {name}");
    }
}

pub fn path_name(path: &syn::Path) -> String {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>().join("::")
}

pub fn type_name(ty: &Type) -> String {
    if let Type::Path(ty) = ty { path_name(&ty.path) } else { String::new() }
}
