//! The pieces as outlines in a square of 100, so that a diagram needs no chess font.

use knight_query::{Chessman, Colour, Role};

/// The body, and the lines drawn on it.
fn paths(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Pawn => (
            "M27 86Q27 76 35 71Q43 63 44 52H37Q37 46 44 43A12 12 0 1 1 56 43Q63 46 63 52H56\
             Q57 63 65 71Q73 76 73 86Z",
            "",
        ),
        Role::Knight => (
            "M27 86V78H32Q31 66 41 58Q48 52 48 45Q43 51 35 52L27 59Q18 59 16 50L31 27L37 22L37 11\
             L46 19Q77 22 75 78H79V86Z",
            "M34 78H73M36 33l2-1M54 29Q66 39 67 66",
        ),
        Role::Bishop => (
            "M24 86Q24 77 38 76L41 66Q30 58 33 46Q36 34 47 23A6 6 0 1 1 53 23Q64 34 67 46\
             Q70 58 59 66L62 76Q76 77 76 86Z",
            "M42 66H58M40 76H60M57 37L48 50",
        ),
        Role::Rook => (
            "M23 86V77H29L35 69V41L28 35V18H38V26H45V18H55V26H62V18H72V35L65 41V69L71 77H77V86Z",
            "M37 41H63M37 69H63M31 77H69",
        ),
        Role::Queen => (
            "M25 86V78L29 69L16 35A4 4 0 1 1 19 33L34 53L32 25A4 4 0 1 1 36 24L44 50L48 20\
             A4 4 0 1 1 52 20L56 50L64 24A4 4 0 1 1 68 25L66 53L81 33A4 4 0 1 1 84 35L71 69L75 78V86Z",
            "M31 69H69M28 78H72",
        ),
        Role::King => (
            "M25 86V78L29 69Q13 56 17 44Q24 31 43 40L47 31V24H40V17H47V10H53V17H60V24H53V31L57 40\
             Q76 31 83 44Q87 56 71 69L75 78V86Z",
            "M31 69H69M28 78H72M43 42Q50 50 50 67Q50 50 57 42",
        ),
    }
}

/// A white rim keeps it clear of whatever lies behind.
pub fn drawn(piece: Chessman) -> String {
    let (body, lines) = paths(piece.role);
    let (fill, ink) = match piece.colour {
        Colour::White => ("white", "black"),
        Colour::Black => ("black", "white"),
    };
    format!(
        r#"<path d="{body}" stroke="white" stroke-width="10"/><path d="{body}" fill="{fill}" stroke="black" stroke-width="3"/><path d="{lines}" fill="none" stroke="{ink}" stroke-width="3"/>"#
    )
}
