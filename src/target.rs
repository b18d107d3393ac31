//! What the target is short of.

/// A microcontroller has little flash and predicts no branches, so it takes the smaller of two
/// exact forms. Everything else takes the faster.
pub const IS_CHIP: bool = cfg!(target_os = "none") && usize::BITS < 64;
