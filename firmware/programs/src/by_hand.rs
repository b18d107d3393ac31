//! The rivals: what one writes in ten minutes, for one board and with no checks.

type Square = (u8, u8);

const JUMPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The textbook formula, with a product for its third. It is wrong once the gaps add up to 2¹⁶.
#[inline]
pub const fn plane(dx: u32, dy: u32) -> u32 {
    let (long, sum) = (if dx < dy { dy } else { dx }, dx + dy);
    if sum == 1 {
        return 3;
    }
    if dx == 2 && dy == 2 {
        return 4;
    }
    #[allow(clippy::manual_div_ceil)] // Cheaper than `div_ceil`.
    let (by_side, by_slant) = ((long + 1) / 2, ((sum + 2) * 0xaaab) >> 17);
    let bound = if by_side < by_slant { by_slant } else { by_side };
    bound + ((bound ^ sum) & 1)
}

/// On the square board whose last line is `LAST`.
#[inline(always)]
pub fn on_board<const LAST: u8>(from: Square, to: Square) -> u32 {
    let gaps = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    let in_corner = |(x, y): Square| (x == 0 || x == LAST) && (y == 0 || y == LAST);
    if gaps == (1, 1) && (in_corner(from) || in_corner(to)) {
        return 4;
    }
    plane(gaps.0.into(), gaps.1.into())
}

#[inline(never)]
pub fn on_16(from: Square, to: Square) -> u32 {
    on_board::<15>(from, to)
}

#[inline]
pub fn jumps_on_16(from: Square) -> impl Iterator<Item = Square> {
    let land =
        move |&(dx, dy): &(i8, i8)| (from.0.wrapping_add(dx as u8), from.1.wrapping_add(dy as u8));
    JUMPS.iter().map(land).filter(|next| next.0 | next.1 < 16)
}

/// From a table of the gaps.
#[inline]
pub fn chess_distance(from: u8, to: u8) -> u32 {
    static TABLE: [[u8; 8]; 8] = {
        let (mut table, mut cell) = ([[0; 8]; 8], 0);
        while cell < 64 {
            table[cell / 8][cell % 8] = plane(cell as u32 / 8, cell as u32 % 8) as u8;
            cell += 1;
        }
        table
    };
    let (files, ranks) = ((from % 8).abs_diff(to % 8), (from / 8).abs_diff(to / 8));
    let in_corner = |index| index == 0 || index == 7 || index == 56 || index == 63;
    if files == 1 && ranks == 1 && (in_corner(from) || in_corner(to)) {
        return 4;
    }
    TABLE[usize::from(ranks % 8)][usize::from(files % 8)].into()
}

/// The squares that some knights attack, as chess programs find them.
#[inline]
pub fn attacks(knights: u64) -> u64 {
    const FILE_A: u64 = u64::MAX / 255;
    const FILES_AB: u64 = 3 * FILE_A;
    let beside = (knights & !FILE_A) >> 1 | (knights << 1) & !FILE_A;
    let two_aside = (knights & !FILES_AB) >> 2 | (knights << 2) & !FILES_AB;
    beside << 16 | beside >> 16 | two_aside << 8 | two_aside >> 8
}

/// The squares that two or more of the knights attack.
#[inline]
pub fn double_attacks(knights: u64) -> u64 {
    const FILE_A: u64 = u64::MAX / 255;
    const FILES_AB: u64 = 3 * FILE_A;
    let beside = [(knights & !FILE_A) >> 1, (knights << 1) & !FILE_A];
    let two_aside = [(knights & !FILES_AB) >> 2, (knights << 2) & !FILES_AB];
    let (mut once, mut twice) = (0, 0);
    for ([west, east], ranks) in [(beside, 16), (two_aside, 8)] {
        let (either, both) = (west | east, west & east);
        let (north, south) = (either << ranks, either >> ranks);
        twice |= both << ranks | both >> ranks | north & south | once & (north | south);
        once |= north | south;
    }
    twice
}

/// The squares of 16×16 that take so many moves and have one shortest route.
#[inline(always)]
pub fn unique_on_16(walls: &[u16; 16], from: Square, moves: u32) -> [u16; 16] {
    let (mut flood, mut several, mut goals) = (Flood::from(from), [0_u16; 20], [0; 16]);
    for _ in 0..moves {
        let (old, old_several) = (flood.0, several);
        for y in 0..16 {
            let (next_rows, rows_beyond) = (old[y + 1] | old[y + 3], old[y] | old[y + 4]);
            let twice = sideways(
                old[y + 1] & old[y + 3] | old_several[y + 1] | old_several[y + 3],
                old[y] & old[y + 4] | old_several[y] | old_several[y + 4],
            ) | next_rows << 2 & next_rows >> 2
                | rows_beyond << 1 & rows_beyond >> 1
                | sideways(next_rows, 0) & sideways(0, rows_beyond);
            let new = sideways(next_rows, rows_beyond) & !walls[y] & !old[y + 2];
            flood.0[y + 2] |= new;
            (several[y + 2], goals[y]) = (new & twice, new & !twice);
        }
    }
    goals
}

/// The squares that a flood has reached on up to 16×16, with two spare rows below and above.
pub struct Flood([u16; 20]);

impl Flood {
    #[inline(always)]
    pub fn from((x, y): Square) -> Self {
        let mut flood = Self([0; 20]);
        flood.0[usize::from(y % 16) + 2] = 1 << x;
        flood
    }

    #[inline(always)]
    pub fn has(&self, (x, y): Square) -> bool {
        self.0[usize::from(y % 16) + 2] >> x & 1 == 1
    }

    #[inline(always)]
    pub fn attacks(&self, (x, y): Square) -> bool {
        let rows = &self.0[usize::from(y % 16)..];
        sideways(rows[1] | rows[3], rows[0] | rows[4]) >> x & 1 == 1
    }

    /// Plays one move, and says whether that reached anything new.
    #[inline(always)]
    pub fn grow(&mut self, height: usize, open: impl Fn(usize) -> u16) -> bool {
        let (mut old, mut fresh) = ([0; 2], 0);
        for y in 0..height.min(16) {
            let here = self.0[y + 2];
            let new = sideways(old[1] | self.0[y + 3], old[0] | self.0[y + 4]) & open(y) & !here;
            (self.0[y + 2], old, fresh) = (here | new, [old[1], here], fresh | new);
        }
        fresh != 0
    }
}

#[inline(always)]
fn sideways(next_rows: u16, rows_beyond: u16) -> u16 {
    next_rows << 2 | next_rows >> 2 | rows_beyond << 1 | rows_beyond >> 1
}
