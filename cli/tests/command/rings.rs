//! `knight rings`.

use std::io::Read;

use checks::dice::{Dice, seeded};
use oracle::pieces::World;
use oracle::{Area, JUMPS};

use crate::scenes::{Scene, listed};
use crate::{finish, knight, knight_with, start};

fn lines(sizes: impl Iterator<Item = usize>) -> String {
    Vec::from_iter(sizes.enumerate().map(|(ring, size)| format!("{ring} {size}"))).join(" ")
}

#[test]
fn the_rings_of_a_board_match_search() {
    let mut dice = seeded();
    for _ in 0..60 {
        let scene = Scene::draw(&mut dice);
        let from = dice.pick(&scene.squares());
        let sizes = scene.ask(from, |world| lines(world.rings(from).map(|ring| ring.len())));
        knight(&format!("rings {} {}", scene.flags, listed(&[from], ""))).prints(0, &sizes);
    }
}

#[test]
fn the_formula_for_the_plane_matches_search() {
    let (moves, home) = (JUMPS.map(|jump| (jump, vec![])), (0, 0));
    let world = World { area: Area::PLANE, moves: &moves, is_blocked: &|_| false, home };
    let sizes = lines(world.rings(home).take(61).map(|ring| ring.len()));
    for settings in ["0,0", "9223372036854775807,-5", "--avoid 999,999 0,0"] {
        knight(&format!("rings --up-to 60 {settings}")).prints(0, &sizes);
    }
}

#[test]
fn the_rings_end_at_the_last_square_or_where_they_are_told_to() {
    knight("rings --up-to 99 a1").prints(0, "0 1 1 2 2 9 3 20 4 21 5 10 6 1");
    knight("rings --up-to 0 a1").prints(0, "0 1");
    knight("rings --up-to 9 --board quadrant --avoid '1,2 2,1' 0,0").prints(0, "0 1");
    knight_with("rings --maze -", "...\nK..\n").prints(0, "0 1 1 1");
    knight("rings --board quadrant 0,0").prints(2, "").says("endless").says("--up-to N");
    let json = r#"{"board":"plane","leaper":[1,2],"from":[0,0],"rings":[1,8,32]}"#;
    knight("rings --json --up-to 2 0,0").prints(0, json);
}

#[test]
fn in_a_position_a_square_counts_as_on_the_map() {
    let trapped = "--fen '8/8/8/8/8/1P6/2p5/N7 w'";
    knight(&format!("rings {trapped} a1")).prints(0, "0 1 1 1");
    knight(&format!("rings {trapped} --avoid a1 --up-to 0 a1")).prints(0, "0 1");
    knight("rings --fen 8/8/8/3Q4/8/8/8/8 f8").prints(2, "").says("side to move");
}

#[test]
fn endless_output_streams() {
    for (flags, beginning) in
        [("", "0 1\n1 8\n"), ("--json", "{\"board\""), ("--avoid 1,2", "0 1\n1 7\n")]
    {
        let mut child = start(&format!("rings --up-to 18446744073709551615 {flags} 0,0"));
        let mut first = [0; 8];
        child.stdout.take().unwrap().read_exact(&mut first).unwrap();
        assert_eq!(first, beginning.as_bytes());
        finish(child).prints(0, "");
    }
}
