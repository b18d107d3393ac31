use std::collections::HashMap;
use std::io::{BufRead, BufReader};

use crate::{finish, knight, run_with, start};

#[test]
fn distances() {
    for (arguments, answer) in [
        ("0,0 2,2", "4"),
        ("0,0 -257,-3186", "1593"),
        ("a1 b2", "4"),
        ("A1 H8 --one-based", "6"),
        ("--board 5 3,3 4,4", "4"),
        ("--board 4x9 0,0 3,0", "5"),
        ("--board quadrant --one-based 1,1 2,2", "4"),
        ("--board plane a1 1,1", "2"),
        ("-- -1,-1 (1,1)", "4"),
        ("-9223372036854775808,0 9223372036854775807,0", "9223372036854775809"),
    ] {
        knight(&format!("distance {arguments}")).prints(0, answer);
    }
    knight("distance --board 3 0,0 1,1").prints(1, "unreachable");
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, message) in [
        (
            "distance --board 8 0,0 8,0",
            "square 8,0 is off the 8x8 board, which runs from 0,0 to 7,7",
        ),
        ("distance --board 8 --one-based 0,1 8,8", "runs from 1,1 to 8,8"),
        ("distance --board quadrant 0,0 -1,0", "square -1,0 is off the quadrant"),
        ("distance a1 j10", "square j10 is off the 8x8 board; use --board"),
        ("distance a1 1,1", "use --board to mix"),
        ("distance --bord 8 0,0 1,1", "unexpected argument '--bord'"),
        ("distance -x 0,0", "unexpected argument '-x'"),
        ("distance --board 0 0,0 0,0", "at least 1"),
        ("distance --board ches a1 a1", "a board is plane, quadrant, chess, N or WxH"),
        ("distance 0,0 -3", "a square is x,y"),
        ("distance 0,0 9223372036854775808,0", "64-bit"),
        ("distance --one-based 0,0 -9223372036854775808,0", "64 bits"),
        ("route a1 h8 --avoid z9", "z9 is off"),
        ("route 0,0 100000000,0 --draw", "too long to draw"),
        (
            "route 9223372036854775807,9223372036854775807 9223372036854775806,9223372036854775806",
            "range",
        ),
        ("map a1 --window 501", "at most 500x500"),
        ("batch no-such-file", "cannot read no-such-file"),
    ] {
        knight(arguments).prints(2, "").says(message);
    }
}

#[test]
fn the_explanation_names_the_correction() {
    let board_line = |arguments: &str| {
        knight(&format!("distance --explain {arguments}")).out.lines().nth(5).unwrap().to_string()
    };
    assert_eq!(board_line("0,0 1,1"), "2");
    assert_eq!(board_line("a1 b2"), "board   + 2 for the corner of the 8x8 board");
    assert_eq!(board_line("a1 h8"), "board   no correction on the 8x8 board");
    assert_eq!(board_line("--board 4x9 0,0 3,0"), "board   + 2 for the edges of the 4x9 board");
    assert_eq!(
        board_line("--board 3 0,0 1,1"),
        "board   no route fits between the edges of the 3x3 board"
    );
}

#[test]
fn routes_keep_their_notation() {
    knight("route a1 e3").prints(0, "a1 c2 e3");
    knight("route --one-based 1,1 5,3").prints(0, "1,1 3,2 5,3");
    knight("route --board 10 h9 j10").prints(0, "h9 j10");
    knight("route --board plane a1 b2").prints(0, "0,0 -1,2 1,1");
    knight("route a1 c4 --avoid b3 --avoid e3").prints(0, "a1 c2 a3 c4");
    assert_eq!(knight("route a1 h8").out.lines().count(), 7);
    assert_eq!(knight("route --board 3x4 1,1 1,2").out.lines().count(), 6);
    knight("route a1 h8 --avoid b3 --avoid c2").prints(1, "unreachable");
}

#[test]
fn an_endless_route_starts_at_once_and_ends_quietly_on_a_closed_pipe() {
    let mut child = start("route 0,0 1000000000000000000,0");
    let third = BufReader::new(child.stdout.take().unwrap()).lines().nth(2);
    assert_eq!(third.unwrap().unwrap(), "4,0");
    finish(child).prints(0, "");
}

#[test]
fn help_has_examples_that_run() {
    for command in ["", "distance", "route", "count", "map"] {
        let help = knight(&format!("{command} --help")).out;
        let examples = help.lines().filter_map(|line| line.strip_prefix("  knight "));
        let examples: Vec<_> = examples.filter(|line| !line.contains(['|', '>', '.'])).collect();
        assert!(examples.len() >= 2, "{help}");
        examples.iter().for_each(|example| assert_eq!(knight(example).code, 0, "{example}"));
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(knight(&format!("completions {shell}")).out.contains("one-based"), "{shell}");
    }
}

/// The page and Python are tested by the same table.
#[test]
fn squares_and_boards_are_read_by_the_shared_rules() {
    let cases: HashMap<String, Vec<(String, Option<String>)>> =
        serde_json::from_str(include_str!("../../../tests/text-cases.json")).unwrap();
    let read = |board: &str, square: &str, key: &str| {
        let run =
            run_with(&["distance", "--json", &format!("--board={board}"), "--", "0,0", square], "");
        let answer: serde_json::Value = serde_json::from_str(&run.out).ok()?;
        Some(answer[key].to_string().trim_matches(['[', ']', '"']).to_string())
    };
    cases["squares"]
        .iter()
        .for_each(|(text, square)| assert_eq!(&read("plane", text, "to"), square, "{text}"));
    cases["boards"]
        .iter()
        .for_each(|(text, board)| assert_eq!(&read(text, "0,0", "board"), board, "{text}"));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error() {
    for arguments in ["--help", "--version", "map --help", "distance a1 h8"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_knight"));
        let output = command.args(arguments.split(' ')).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(output.stderr.starts_with(b"error: cannot write the output"));
    }
}

#[test]
fn a_refused_count_names_its_size_only_where_that_is_known() {
    knight("count --board 900000x8 0,0 899999,7")
        .says("about 123312 digits, and the limit is 100000");
    knight("count --board quadrant --avoid 500000000,0 --avoid 500000000,2 0,0 1000000000,0")
        .says("has more digits than the limit of 100000");
}

#[test]
fn a_piece_that_keeps_to_a_line_cannot_pass_a_wall() {
    let arguments = ["distance", "--moves", "1,0 -1,0", "--avoid", "5,0", "0,0", "10,0"];
    run_with(&arguments, "").prints(1, "unreachable");
}
