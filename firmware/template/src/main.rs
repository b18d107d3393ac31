//! Copy this folder to start your own firmware.

#![no_std]
#![no_main]

use cortex_m as _;
use defmt_semihosting as _;
use knight_moves::Board;

const BOARD: Board<u8> = Board::new(8, 8);

#[cortex_m_rt::entry]
fn main() -> ! {
    let (from, to) = ((0, 0), (4, 2));
    defmt::info!("{}", BOARD.distance(from, to));
    defmt::info!("{}", BOARD.distance(from, (8, 8)));

    for square in BOARD.route(from, to).into_iter().flatten() {
        defmt::info!("{}", square);
    }
    semihosting::process::exit(0)
}

// The library never panics. This is for your own code.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    semihosting::process::exit(1)
}
