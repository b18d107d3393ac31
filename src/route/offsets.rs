//! The order of the knight's moves, which the build script shares.

/// Anticlockwise, with y pointing up. The order is public: it breaks ties between routes.
pub const OFFSETS: [(i8, i8); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
