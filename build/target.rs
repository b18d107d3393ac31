//! What the chip can do.

/// Whether the target is known to divide a register by 3 without a library routine.
pub fn multiplies_wide(target: &str, features: &str) -> bool {
    const CAPABLE: [&str; 6] = ["x86_64", "i686", "aarch64", "wasm", "thumbv7", "thumbv8m.main"];
    if target.starts_with("riscv") {
        return features.split(',').any(|feature| feature == "m");
    }
    CAPABLE.iter().any(|family| target.starts_with(family))
}
