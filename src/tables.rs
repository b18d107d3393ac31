//! The tables that the build script found by search.
//!
//! | Table | Holds |
//! |---|---|
//! | `ORIGIN` | the distance to each offset up to (2, 2) |
//! | `AFTER_A_MOVE` | what the same offsets cost at the end of a greedy walk |
//! | `ORIGIN_DETOURS` | where the plane takes two moves more than the closed form |
//! | `CORNER_DETOURS` | where a knight in a corner takes two more than on the plane |
//! | `BARRED_BY_EDGE`, `ONTO_RIMS` | the moves that cross an edge, and that land within two of one |
//! | `BARRED_BY_SIDES`, `BARRED_BY_SLANT` | the moves that miss the goal's octagon |
//! | `BARRED_NEARBY` | the moves that lead away from a goal up to (4, 4) |
//! | `NARROW_MAP`, `NARROW_LIST` | the distances that differ on boards 3 or 4 wide |

use crate::target::IS_CHIP;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// What the narrow-board map lists under a key.
#[inline]
pub fn look_up(key: Option<u16>) -> Option<u8> {
    // On a chip the hash is larger and slower. For AVR it is miscompiled too.
    if IS_CHIP { bisect(key) } else { NARROW_MAP.get(&key?).copied() }
}

/// The same as `look_up`, which cannot be `const`. It halves a list in the order of its keys, whose
/// entries have the moves above a key of 12 bits.
#[inline]
pub const fn bisect(key: Option<u16>) -> Option<u8> {
    let Some(key) = key else { return None };
    // In plain steps, as unoptimised slice methods would fill an AVR's flash.
    const LENGTH: usize = NARROW_LIST.len();
    let entries: &[u16; LENGTH] = &NARROW_LIST;
    let (mut place, mut entry, mut step) = (0, entries[0], const { 1 << LENGTH.ilog2() });
    while step > 0 {
        let next = place + step;
        if next < LENGTH && entries[next] % (1 << 12) <= key {
            (place, entry) = (next, entries[next]);
        }
        step /= 2;
    }
    if entry % (1 << 12) == key { Some((entry >> 12) as u8) } else { None }
}
