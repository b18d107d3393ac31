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
    defmt::info!("{} on {}", BOARD.distance(from, to), BOARD);
    defmt::info!("{}", BOARD.best_moves(from, to));
    defmt::info!("{}", BOARD.distance(from, (8, 8)));

    if let Ok(route) = BOARD.route(from, to) {
        defmt::info!("{}", route);
        route.for_each(|square| defmt::info!("{}", square));
    }
    semihosting::process::exit(0)
}

// The library never panics. This is for your own code.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    semihosting::process::exit(1)
}
