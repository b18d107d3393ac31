//! Tabulates the irregular distances by search, and tells the library about its target.

use std::{env, fs, path::Path};

#[path = "build/mod.rs"]
mod build;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out_dir = env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?;
    fs::write(Path::new(&out_dir).join("tables.rs"), build::tables::source()?)?;

    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=KNIGHT_MOVES_NO_AVX512");
    // See the AVR rules in `docs/contributing.md`.
    if env::var("OPT_LEVEL")? != "0" {
        println!("cargo::rustc-cfg=optimised");
    }
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    if build::target::multiplies_wide(&env::var("TARGET")?, &features) {
        println!("cargo::rustc-cfg=wide_multiply");
    }
    if env::var_os("KNIGHT_MOVES_NO_AVX512").is_some_and(|value| !value.is_empty()) {
        println!("cargo::rustc-cfg=no_avx512");
    }
    Ok(())
}
