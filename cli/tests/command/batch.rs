use std::io::{BufRead, BufReader, Write};

use crate::{finish, knight_with, start};

#[test]
fn every_way_of_saving_gives_the_same_answers() {
    for file in [
        "0 0 2 2\n-3 4 7 1\n",
        "0,0,2,2\r\n-3,4,7,1",
        "0;0;2;2;;\r-3;4;7;1;;\r;;;;;\r",
        "\u{feff}0\t0\t2\t2\t\n\n  -3 \t 4\t7\t1\n",
        "# trips\n\"0\",\"0\",\"2\",\"2\"\n'-3','4','7','1' # the last\n",
        "(0, 0) (2, 2)\n[[-3,4],[7,1]]\n",
        "\"(0, 0)\",\"(2, 2)\"\n-3,4;7,1\n",
        "+0 0.0 2.00 +2\n−3\u{a0}4 7 1\n\x1a",
        "2\n0 0 2 2\n-3 4 7 1\n",
        "x1,y1,x2,y2\n0,0,2,2\n-3,4,7,1\n",
        "Trips from here to there\n2026\n\nX2;x1;Note;Y1;y2;\n2;0;\"a;\"\"b\";0;2;\n7;-3;:(;4;1\n",
        "id  Start_X start_y  x_end y_end\n1 0 0 2 2\n2 -3 4 7 1 # note\n",
        "x0,y0,x1,y1,source\n0,0,2,2,me\n-3,4,7,1,\n",
        "To,From\n\"2,2\",\"0,0\"\n(7, 1),(-3, 4)\n",
    ] {
        knight_with("batch", file).prints(0, "4 5");
    }
    knight_with("batch", b"caf\xe9,x1,y1,x2,y2\n\xe9,0,0,2,2\n").prints(0, "4");
}

#[test]
fn utf_16_is_read_by_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let ask = |arguments, text: &str| {
            knight_with(arguments, Vec::from_iter(text.encode_utf16().flat_map(order)))
        };
        ask("batch", "\u{feff}0 0 2 2\r\n−3 4 7 1\r\n").prints(0, "4 5");
        ask("batch", "0 0 2 2\n").prints(2, "").says("UTF-16 with no byte order mark");
        ask("distance --maze -", "\u{feff}..G\r\nK..\r\n").prints(0, "1");
        ask("distance --maze -", "..G\r\nK..\r\n").prints(2, "").says("UTF-16");
    }
}

#[test]
fn the_options_apply_to_every_row() {
    knight_with("batch", "a1 b2\nA1,H8\n").prints(0, "4 6");
    knight_with("batch --from a1", "square\nb2\nh8\n").prints(0, "4 6");
    knight_with("batch --from -1,0 -", "y,x\n2,1\n").prints(0, "4");
    knight_with("batch --board 3 --one-based", "1 1 2 2\n1 1 3 3\n").prints(0, "unreachable 4");
    knight_with("batch --skip 2", "anything\n1 1 1 1\n0 0 2 2\n").prints(0, "4");
    knight_with("batch", "").prints(0, "");
}

#[test]
fn a_bad_row_keeps_its_place_and_names_its_cause() {
    for (row, cause) in [
        ("0 0 2", "found 3 values"),
        ("0 0 2 2 4", "found 5 values"),
        ("0 0 3.5 2", "`3.5` is not a whole number"),
        ("0 0 1.23457E+18 2", "rounded"),
        ("0 0 1.000 2", "thousands"),
        ("0 0 9223372036854775808 2", "64-bit"),
        ("0,,2,2,2", "missing"),
        ("1,5 2 3", "punctuation"),
        ("\"1,234\",5,6", "punctuation"),
        ("0 (1, 2) 3", "punctuation"),
        ("(3),4,7,1", "may be negative"),
        ("(0, 0) (2, 2", "closing `)`"),
        ("#N/A,0,2,2", "`#N/A` is not a number"),
        ("zero 0 2 2", "neither a number nor a square"),
        ("0 0 \x0c 2", "is not a number"),
        ("0 0 2 \x1bc", "\\u{1b}"),
        ("a1 h8", "--board"),
    ] {
        knight_with("batch", format!("0 0 2 2\r\n\r\n{row}\r\n0 0 1 0\r\n"))
            .prints(2, "4 error 3")
            .says("line 3: ")
            .says(cause);
    }
    knight_with("batch --board 8", "0 0 8 0\n")
        .prints(2, "error")
        .says("line 1: square 8,0 is off the 8x8 board");
}

#[test]
fn a_typo_does_not_pass_for_a_title() {
    knight_with("batch", "0 0 2 z\n0 0 2 2\n").prints(2, "error 4").says("line 1").says("--skip 1");
    knight_with("batch", "Trips\na,b,c,d\n0,0,2,2\n").prints(2, "").says("--skip 2");
    knight_with("batch", "x1,y1,x2,y2\n0,0,2,z\n0,0,2,2\n")
        .prints(2, "error 4")
        .says("line 2: column y2");
}

#[test]
fn an_unclear_table_is_refused() {
    knight_with("batch", "3\n0 0 2 2\n0 0 1 0\n")
        .prints(2, "4 3")
        .says("the count is 3, but the rows number 2");
    for top in ["# x1 y1 x2 y2\n3", "3\n# x1 y1 x2 y2"] {
        knight_with("batch", format!("{top}\n0 0 2 2\n")).prints(2, "4").says("the count is 3");
    }
    knight_with("batch", "x1,y1,x2,y2\n1,5,0,2,2\n")
        .prints(2, "error")
        .says("4 columns, but this row has 5");
    knight_with("batch", "x1,y1,x2,y2,x1\n").prints(2, "").says("twice");
    knight_with("batch --from a1", "from,to\n").prints(2, "").says("names 2 squares");
}

#[test]
fn line_numbers_hold_across_blocks() {
    let run =
        knight_with("batch", "10 20 -1234567890123 4\r\n0 0 2 2\r\n".repeat(20_000) + "x\r\n");
    assert_eq!(run.out, "617283945067\n4\n".repeat(20_000) + "error\n");
    run.says("line 40001: ");
}

#[test]
fn a_line_over_64_kib_is_refused_without_waiting_for_its_end() {
    knight_with("batch", " ".repeat(65_536 - 7) + "0 0 2 2\n").prints(0, "4");
    knight_with("batch", " ".repeat(65_537 - 7) + "0 0 2 2\n").prints(2, "error");

    let mut child = start("batch");
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(format!("0 0 2 2\n{}", "7".repeat(65_537)).as_bytes()).unwrap();
    finish(child).prints(2, "4 error").says("line 2: the line is longer than 64 KiB");
}

#[test]
fn answers_stream_and_a_closed_pipe_ends_the_run_quietly() {
    let mut child = start("batch");
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    stdin.write_all(b"0 0 2 2\n").unwrap();
    assert_eq!(BufReader::new(stdout).lines().next().unwrap().unwrap(), "4");
    while stdin.write_all(b"0 0 2 2\n").is_ok() {}
    finish(child).prints(0, "");
}
