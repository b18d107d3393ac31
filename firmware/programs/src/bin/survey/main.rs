//! Prints thousands of questions with the chip's answers, for `firmware/host` to judge.
//!
//! An ATmega328P cannot hold it all. `SURVEY_TOPICS` and `SURVEY_TYPES`, set at compile time,
//! pick a part by the letters and digits below.

#![no_std]
#![no_main]

mod report;
mod topics;

use programs::{Dice, chip};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // The judge fails a survey that lacks its last line.
    chip::exit()
}

const fn is_picked(choice: Option<&str>, name: u8) -> bool {
    let Some(choice) = choice else { return true };
    let mut names = choice.as_bytes();
    while let [first, rest @ ..] = names {
        if *first == name {
            return true;
        }
        names = rest;
    }
    false
}

macro_rules! survey {
    ($($topic:literal $ask:ident: $types:tt)*) => {{
        $(survey!(@topic $topic $ask $types);)*
    }};
    (@topic $topic:literal $ask:ident all) => {
        survey!(@topic $topic $ask [
            b'0' i8 b'1' u8 b'2' i16 b'3' u16 b'4' i32 b'5' u32 b'6' i64 b'7' u64 b'8' isize b'9' usize
        ])
    };
    (@topic $topic:literal $ask:ident [$($digit:literal $int:ty)*]) => {$(
        if const {
            is_picked(option_env!("SURVEY_TOPICS"), $topic) && is_picked(option_env!("SURVEY_TYPES"), $digit)
        } {
            report::topic::<$int>($topic, $digit);
            topics::$ask::<$int>(&mut Dice::default());
        }
    )*};
}

programs::program!({
    survey! {
        b'p' plane: all
        b'b' boards: all
        b'n' narrow: [b'1' u8]
        b'd' diameters: [b'1' u8]
        b'k' constants: [b'1' u8 b'6' i64]
        b'r' routes: all
        b'w' walls: [b'0' i8 b'4' i32]
        b'v' batches: [b'1' u8 b'4' i32]
        b'c' chess: [b'1' u8]
        b'h' chess_routes: [b'1' u8]
        b'm' mazes: [b'1' u8 b'4' i32]
        b'x' row_mazes: [b'1' u8]
        b'u' puzzles: [b'1' u8]
        b's' chess_sets: [b'1' u8]
        b'g' hints: [b'1' u8]
        b'l' leapers: [b'1' u8]
        b'o' counts: [b'1' u8]
    }
    report::line(b'.', &[]);
});
