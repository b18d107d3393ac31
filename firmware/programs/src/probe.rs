//! The driver for `firmware/footprint`. Probes differ only in the function that it calls.

use core::hint::black_box;

use crate::{Dice, chip};

/// Two squares, then a board's width and height.
pub type Subject = extern "C" fn(i32, i32, i32, i32, i32, i32) -> u32;

#[derive(Clone, Copy)]
pub enum Inputs {
    /// Squares up to 2¹⁴, where every rival is right, and a quarter of the trips near the origin.
    Plane,
    /// On 8×8, and a quarter of the trips by a corner.
    Chess,
    /// On boards with sides from 1 to 12.
    SmallBoards,
    /// Six random words.
    Bits,
}

/// Calls the subject, and prints a checksum of its answers.
#[inline(never)]
pub fn drive(subject: Subject, inputs: Inputs, calls: u16) {
    let (subject, mut dice, mut checksum) = (black_box(subject), Dice::default(), 0_u32);
    let inputs = black_box(inputs);
    for call in 0..black_box(calls) {
        let mut side = || match inputs {
            Inputs::SmallBoards => 1 + i32::from(dice.below(12)),
            Inputs::Bits => dice.roll() as i32,
            _ => 8,
        };
        let (width, height) = (side(), side());
        let mut coordinate = |side| match inputs {
            Inputs::Plane if call % 4 == 0 => i32::from(dice.below(4)),
            Inputs::Plane => (dice.roll() >> 18) as i32,
            Inputs::Chess if call % 4 == 0 => {
                i32::from(dice.below(2) + if call % 8 == 0 { 0 } else { 6 })
            }
            Inputs::Bits => dice.roll() as i32,
            _ => i32::from(dice.below(side as u8)),
        };
        let [x1, y1, x2, y2] = [width, height, width, height].map(&mut coordinate);
        checksum = checksum.rotate_left(5).wrapping_add(subject(x1, y1, x2, y2, width, height));
    }
    chip::print(b'=');
    for _ in 0..8 {
        chip::print(b'a' + (checksum % 16) as u8);
        checksum /= 16;
    }
    chip::print(b'\n');
}

/// One of the 16×16 squares.
#[inline(always)]
pub fn within_16((x, y): (i32, i32)) -> (u8, u8) {
    (x as u8 % 16, y as u8 % 16)
}

/// A number that depends on every square.
#[inline(always)]
pub fn digest(squares: impl Iterator<Item = (u8, u8)>) -> u32 {
    squares.map(|(x, y)| u32::from(x) + 17 * u32::from(y) + 1).sum()
}

/// The index of a chess square.
#[inline(always)]
pub fn index(bits: i32) -> u8 {
    bits as u8 % 64
}

/// A bitboard with a quarter of the squares.
#[inline(always)]
pub fn bitboard(a: (i32, i32), b: (i32, i32)) -> u64 {
    u64::from((a.0 & b.0) as u32) << 32 | u64::from((a.1 & b.1) as u32)
}

#[inline(always)]
pub fn halve(squares: u64) -> u32 {
    (squares >> 32) as u32 ^ squares as u32
}

/// From one side of the walls to the other.
#[inline(always)]
pub fn long_way_round() -> [(u8, u8); 2] {
    black_box([(0, 0), (15, 0)])
}

/// Two walls that are too thick to jump, each with a gap at the top.
#[inline(always)]
pub const fn is_wall((x, y): (u8, u8)) -> bool {
    (x == 4 || x == 5 || x == 10 || x == 11) && y < 14
}

/// The same as rows of bits.
pub const WALLS: [u16; 16] = {
    let (mut rows, mut square) = ([0; 16], 0);
    while square < 256 {
        rows[square / 16] |=
            (is_wall((square as u8 % 16, square as u8 / 16)) as u16) << (square % 16);
        square += 1;
    }
    rows
};

/// A whole program that measures one expression, or with the `by-hand` feature its rival.
#[macro_export]
macro_rules! probe {
    ($calls:literal of $inputs:ident, |$from:pat_param, $to:pat_param, $sides:pat_param| $body:expr
        $(, by hand $rival:expr)?) => {
        #[unsafe(no_mangle)]
        #[inline(never)]
        extern "C" fn subject(x1: i32, y1: i32, x2: i32, y2: i32, width: i32, height: i32) -> u32 {
            let ($from, $to, $sides) = ((x1, y1), (x2, y2), (width, height));
            $(if cfg!(feature = "by-hand") {
                return $rival;
            })?
            $body
        }

        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! {
            $crate::chip::exit()
        }

        $crate::program!($crate::probe::drive(subject, $crate::probe::Inputs::$inputs, $calls));
    };
}
