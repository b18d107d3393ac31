//! The driver for `firmware/footprint`. Probes differ only in the function that it calls.

use core::hint::black_box;

use crate::Dice;

/// Two squares, then a board's width and height.
pub type Subject = extern "C" fn(i32, i32, i32, i32, i32, i32) -> u32;

/// Calls the subject in three rounds of equal length: on the plane, on 8×8, and on small boards.
#[inline(never)]
pub fn drive(subject: Subject, calls: u16) {
    let (subject, mut dice) = (black_box(subject), Dice::default());
    for round in 0..3 {
        for call in 0..calls {
            let mut side = || if round == 2 { 1 + dice.below(12) } else { 8 };
            let (width, height) = (side(), side());
            let mut coordinate = |side| match round {
                0 if call % 4 == 0 => i32::from(dice.below(4)),
                0 => dice.roll() as i32,
                // Next to a corner more often than chance would have it.
                1 if call % 4 == 0 => i32::from(dice.below(2) + if call % 8 == 0 { 0 } else { 6 }),
                _ => i32::from(dice.below(side)),
            };
            let [x1, y1, x2, y2] = [width, height, width, height].map(&mut coordinate);
            black_box(subject(x1, y1, x2, y2, width.into(), height.into()));
        }
    }
}

/// One of the 16×16 squares.
#[inline(always)]
pub fn within_16((x, y): (i32, i32)) -> (u8, u8) {
    (x as u8 % 16, y as u8 % 16)
}

/// From one side of the walls to the other.
#[inline(always)]
pub fn long_way_round() -> [(u8, u8); 2] {
    black_box([(0, 0), (15, 0)])
}

/// Two walls that are too thick to jump, each with a gap at the top.
#[inline(always)]
pub fn is_wall((x, y): (u8, u8)) -> bool {
    (x == 4 || x == 5 || x == 10 || x == 11) && y < 14
}

/// A whole program that measures one expression.
#[macro_export]
macro_rules! probe {
    (|$from:pat_param, $to:pat_param, $sides:pat_param| $body:expr) => {
        $crate::probe!(256 calls, |$from, $to, $sides| $body);
    };
    ($calls:literal calls, |$from:pat_param, $to:pat_param, $sides:pat_param| $body:expr) => {
        #[unsafe(no_mangle)]
        #[inline(never)]
        extern "C" fn subject(x1: i32, y1: i32, x2: i32, y2: i32, width: i32, height: i32) -> u32 {
            let ($from, $to, $sides) = ((x1, y1), (x2, y2), (width, height));
            $body
        }

        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! {
            $crate::chip::exit()
        }

        $crate::program!($crate::probe::drive(subject, $calls));
    };
}
