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
//! | `NARROW_MAP` | the distances that differ on boards 3 or 4 wide |
//! | `LANE_DETOURS` | the same without a map: the trips along a lane that take two more |

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// What the narrow-board map lists under a key.
#[inline]
pub fn look_up(key: Option<u16>) -> Option<u8> {
    NARROW_MAP.get(&key?).copied()
}
