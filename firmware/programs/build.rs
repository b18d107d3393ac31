//! Takes the recipes that need no allocator from the manual, for the program `recipes`.

use std::{env, fs, path::Path};

const MANUAL: &str = "../../docs/recipes.md";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={MANUAL}");
    let manual = fs::read_to_string(MANUAL)?;
    let part = manual.split("\n## ").find(|part| part.starts_with("Without an allocator"));
    let blocks = part.ok_or("the manual has no such recipes")?.split("```rust\n").skip(1);
    let recipes =
        blocks.filter_map(|block| Some(format!("|| {{ {} }},", block.split_once("```")?.0)));
    let source = format!("&[{}]", recipes.collect::<String>());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("recipes.rs"), source)?)
}
