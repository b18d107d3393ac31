//! A table for the 10×8 board of Capablanca chess, built at compile time.

use knight_moves::Board;

const WIDTH: usize = 10;
const SQUARES: usize = WIDTH * 8;

const fn square(index: usize) -> (i64, i64) {
    ((index % WIDTH) as i64, (index / WIDTH) as i64)
}

static DISTANCES: [[u8; SQUARES]; SQUARES] = {
    let mut table = [[0; SQUARES]; SQUARES];
    let mut pair = 0;
    while pair < SQUARES * SQUARES {
        let (from, to) = (pair / SQUARES, pair % SQUARES);
        table[from][to] = match Board::new(WIDTH as i64, 8).const_distance(square(from), square(to))
        {
            Ok(moves) => moves as u8,
            Err(_) => panic!("every square of this board is reachable"),
        };
        pair += 1;
    }
    table
};

fn main() {
    println!("a1 to j8 takes {} moves", DISTANCES[0][SQUARES - 1]);
}
