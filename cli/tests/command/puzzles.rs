//! `knight puzzles`. `bindings/web/tests/sheet.test.js` prints the sheet in a browser.

use checks::dice::{Dice, seeded};

use crate::scenes::{Scene, listed, sorted};
use crate::{knight, knight_with};

/// Each puzzle as its line.
fn every_puzzle(scene: &Scene, length: usize, is_unique: bool) -> String {
    let mut lines = String::new();
    for from in scene.squares().into_iter().filter(|from| !scene.walls.contains(from)) {
        for (to, routes) in scene.ask(from, |it| it.rings(from).nth(length)).unwrap_or_default() {
            if routes == 1 || !is_unique {
                lines += &(listed(&[from, to], " ") + "\n");
            }
        }
    }
    lines
}

#[test]
fn the_puzzles_are_just_those_that_search_finds() {
    let (mut dice, mut counts) = (seeded(), Vec::new());
    for seed in 0..80 {
        let (scene, length) = (Scene::draw(&mut dice), dice.below(10) as usize);
        let (flags, unique) = (&scene.flags, dice.pick(&["", "--unique"]));
        let ask = |count| {
            knight(&format!(
                "puzzles {flags} --length {length} {unique} --seed {seed} --count {count}"
            ))
        };
        if flags.contains("8x8") && scene.walls.is_empty() {
            continue;
        }
        let expected = every_puzzle(&scene, length, !unique.is_empty());
        let (expected, all) = (sorted(&expected), ask(u64::MAX));
        assert_eq!((all.code, sorted(&all.out)), (1, expected.clone()), "{flags} {length}");
        all.says(&if expected.is_empty() {
            "no puzzles".into()
        } else {
            format!("only {} ", expected.len())
        });

        let half = ask(expected.len() as u64 / 2);
        let mut drawn = sorted(&half.out);
        drawn.dedup();
        assert_eq!((half.code, drawn.len(), &*half.err), (0, expected.len() / 2, ""));
        assert!(drawn.iter().all(|line| expected.contains(line)));
        counts.push(expected.len());
    }
    let within =
        |range: std::ops::Range<usize>| counts.iter().filter(|it| range.contains(it)).count();
    assert!([0..1, 1..30, 100..9999].map(within).iter().all(|&it| it > 7), "{counts:?}");
}

#[test]
fn a_seed_fixes_the_puzzles() {
    knight("puzzles --length 3 --unique --count 3 --seed 1").prints(0, "b3 h6 h4 b1 f8 c2");
    knight("puzzles --length 999 --board plane --count 1 --seed 1").prints(0, "-4,-3 -1618,1376");
    let (first, second) = (knight("puzzles --length 3"), knight("puzzles --length 3"));
    let seed = first.err.strip_prefix("note: the seed is ").unwrap();
    assert_eq!(knight(&format!("puzzles --length 3 --seed {seed}")).out, first.out);
    assert_ne!(first.out, second.out);
}

#[test]
fn a_start_comes_twice_only_after_every_start_has_come() {
    let puzzles = knight("puzzles --length 2 --count 64 --seed 5").out;
    let mut starts = Vec::from_iter(sorted(&puzzles).into_iter().map(|line| &line[..2]));
    starts.dedup();
    assert_eq!(starts.len(), 64);
}

#[test]
fn the_lines_are_input_for_batch_under_the_same_settings() {
    for (settings, length) in [
        ("", 4),
        ("--one-based", 4),
        ("--one-based --board 8", 4),
        ("--avoid 1,2", 4),
        ("--board 10 --avoid b3", 7),
        ("--board 30 --avoid b3", 7),
        ("--board quadrant --leaper zebra", 20),
        ("--board 9223372036854775807 --one-based", 9),
        ("--board plane", 4_000_000_000_u32),
        ("--board 2x100000", 40_000),
        ("--board 3x700", 350),
        ("--safe --fen '5N2/8/8/3q4/8/8/8/8 w'", 4),
    ] {
        let puzzles = knight(&format!("puzzles {settings} --length {length} --seed 2"));
        let lengths = vec![length.to_string(); 6].join(" ");
        knight_with(&format!("batch {settings}"), puzzles.out).prints(0, &lengths);
    }
}

#[test]
fn only_the_chessboard_has_names_unless_the_walls_do() {
    let is_named = |flags: &str| {
        let run = knight_with(&format!("puzzles --length 1 {flags}"), "........\n".repeat(8));
        run.out.as_bytes()[0].is_ascii_alphabetic()
    };
    let named = ["", "--board 8", "--one-based", "--board 9 --avoid a1"];
    let numbered = ["--board 9", "--board 8 --one-based", "--board 8 --avoid 0,0", "--maze -"];
    assert_eq!((named.map(is_named), numbered.map(is_named)), ([true; 4], [false; 4]));
}

#[test]
fn a_shortage_is_counted_without_a_search_from_every_square() {
    for (flags, note) in [
        ("--length 6", "there are only 4 puzzles of 6 moves"),
        ("--length 1 --board 3x2 --moves 2,1", "there is only 1 puzzle of 1 move"),
        ("--length 6 --unique", "there are no puzzles of 6 moves with one solution"),
        ("--length 4000000000 --board 1000000000", "there are no puzzles of 4000000000 moves"),
        ("--length 300 --board 300 --leaper camel", "there are no puzzles of 300 moves"),
        (
            "--length 1 --board quadrant --leaper 0,0 --one-based",
            "there are no puzzles of 1 move among the starts from 1,1 to 17,17",
        ),
    ] {
        knight(&format!("puzzles --seed 1 {flags}")).explains(note);
    }
}

#[test]
fn a_bad_number_is_told_its_range() {
    for flags in ["--length 3-4", "--length -1", "--length 4294967296"] {
        knight(&format!("puzzles {flags}")).prints(2, "").says("number from 0 to 4294967295\n");
    }
    for arguments in ["puzzles --length 3 --seed monday", "rings --up-to -1 a1", "batch --skip x"] {
        knight(arguments).prints(2, "").says("number from 0 to 18446744073709551615\n");
    }
}

#[test]
fn a_search_without_end_is_refused() {
    knight("puzzles --length 1 --board 1x1000000000000").prints(2, "").says("too rare");
    knight("puzzles --length 50 --board plane --count 4194305")
        .prints(2, "")
        .says("at most 4194304");
}

#[test]
fn in_a_position_the_start_is_a_knight_of_the_side_to_move() {
    let ask = |rest: &str| knight(&format!("puzzles --seed 1 --count 9 --length 1 --fen {rest}"));
    let both = "7n/8/8/8/8/1P6/2p5/N6N";
    assert_eq!(sorted(&ask(&format!("'{both} w'")).out), ["a1 c2", "h1 f2", "h1 g3"]);
    assert_eq!(sorted(&ask(&format!("'{both} w' --avoid h1")).out), ["a1 c2"]);
    assert_eq!(sorted(&ask(&format!("'{both} b'")).out), ["h8 f7", "h8 g6"]);
    assert_eq!(sorted(&ask("7n/8/8/8/8/8/8/7K").out), ["h8 f7", "h8 g6"]);
    ask(both).prints(2, "").says("both sides have knights");
    ask("'7n/8/8/8/8/8/8/7K w'").prints(2, "").says("has no knight");
}

#[test]
fn a_sheet_has_each_puzzle_and_then_its_solution() {
    let flags = "puzzles --length 3 --count 7 --seed 3";
    let (lines, sheet) = (knight(flags).out, knight(&format!("{flags} --sheet")).out);
    let (puzzles, solutions) = sheet.split_once("<h1>Solutions").unwrap();
    for (number, (from, to)) in (1..).zip(lines.lines().filter_map(|line| line.split_once(' '))) {
        assert!(
            puzzles.contains(&format!("<b>{number}.</b> Knight from {from} to {to} in 3&nbsp;"))
        );
        let route = knight(&format!("route {from} {to}")).out.trim().replace('\n', " – ");
        let others = match knight(&format!("count {from} {to}")).out.trim() {
            "1" => String::new(),
            count => format!("<br>One of {count} solutions."),
        };
        assert!(solutions.contains(&format!("<b>{number}.</b> {route}{others}</")));
    }
    assert_eq!([puzzles, solutions].map(|it| it.matches(") rotate(").count()), [0, 7 * 3]);
}

#[test]
fn a_sheet_states_its_rules_and_holds_none_of_the_users_text() {
    let sheet = |flags: &str| knight(&format!("puzzles --sheet --seed 1 --length 2 {flags}")).out;
    let drill = sheet(r#"--unique --safe --fen '5N2/8/8/3q4/8/8/8/8 w - - c0 "<script>";'"#);
    for rule in ["Capture only on the goal", "no attacked square", "exactly one solution"] {
        assert!(drill.contains(rule) && !sheet("").contains(rule), "{rule}");
    }
    assert!(!drill.contains("script") && drill.matches("attacked by the other side").count() == 1);
    assert!(sheet("--leaper zebra").contains("jumps 2 along one axis and 3 along"));
    assert!(sheet("--moves '1,2/0,1 2,0'").contains("x,y: 1,2/0,1; 2,0. An offset after a slash"));
    let too_long = knight("puzzles --sheet --seed 1 --length 30 --board 99");
    too_long.prints(2, "").says("at most 32x32; give a shorter --length");
    let (endless, large) = (sheet("--board plane"), sheet("--board 40"));
    assert!(
        endless.contains("only a part of the plane, which is endless.") && endless.contains(" → ")
    );
    assert!(large.contains("only a part of the 40x40 board.") && !drill.contains("only a part"));
    assert_eq!(sheet("--board 2"), "");
}
