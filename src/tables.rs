//! The tables that the build script found by search.
//!
//! | Table | Holds |
//! |---|---|
//! | `ORIGIN` | the distance to each offset up to (2, 2) |
//! | `AFTER_A_MOVE` | what the same offsets cost at the end of a greedy walk |
//! | `ORIGIN_DETOURS` | where the plane takes two moves more than the closed form |
//! | `CORNER_DETOURS` | where a knight in a corner takes two more than on the plane |
//! | `NARROW_MAP`, `NARROW_LIST` | the distances that differ on boards 3 or 4 wide |

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// What the narrow-board map lists under a key.
#[inline]
pub fn look_up(key: Option<u16>) -> Option<u8> {
    // phf's hash is miscompiled for AVR at opt-levels s, 2 and 3.
    if cfg!(target_arch = "avr") { scan(key) } else { NARROW_MAP.get(&key?).copied() }
}

/// The same as `look_up`, which cannot be `const`.
pub const fn scan(key: Option<u16>) -> Option<u8> {
    let Some(key) = key else { return None };
    let mut entries: &[(u16, u8)] = &NARROW_LIST;
    while let [(listed, moves), rest @ ..] = entries {
        if *listed == key {
            return Some(*moves);
        }
        entries = rest;
    }
    None
}
