//! The rules of chess, and the reasons that they give. `bindings/python/tests/test_rules.py` compares
//! the answers with a search over python-chess's legal moves.

use crate::{knight, knight_with};

#[test]
fn a_position_may_be_epd_or_part_of_an_address() {
    for fen in [
        "8/8/8/8/8/1P6/8/N7 w - - bm Nc2; id \"a b\";",
        "8/8/8/8/8/1P6/8/N7_w_-_-_0_1",
        "https://lichess.org/editor/8/8/8/8/8/1P6/8/N7_w_-_-_0_1?color=white",
        "lichess.org/analysis/8/8/8/8/8/1P6/8/N7%20w%20-%20-%200%201#0",
        "https://lichess.org/editor?fen=8%2F8%2F8%2F8%2F8%2F1P6%2F8%2FN7+w&color=white",
        "[FEN \"8/8/8/8/8/1P6/8/N7 w - - 0 1\"]",
        "[FEN \"8/8/8/8/8/1P6/8/N7 w - - 0 1\" ]",
        "[Event \"[a] b\"]\r\n[SetUp \"1\"]\r\n[ FEN  \"8/8/8/8/8/1P6/8/N7 w\"]\r\n\r\n*\r\n",
        "[FEN \"8/8/8/8/8/1P6/8/N7 w\"] { White to play [%csl Gc5] } *",
        "www.chess.com/analysis?fen=8%2f8%2f8%2f8%2f8%2f1P6%2f8%2fN7%20w&flip=true",
        "chess.com/practice/custom?color=white&fen=8/8/8/8/8/1P6/8/N7+w+-+-+0+1",
        "https://lichess.org/analysis/standard/8/8/8/8/8/1P6/8/N7_w_-_-_0_1/",
        "8%2F8%2F8%2F8%2F8%2F1P6%2F8%2FN7%20w",
        "8/8/8/8/8/1Q~6/8/N~7 w",
        "8/8/8/8/8/1P6/8/N7/ w - - 0 1",
        "8/8/8/8/8/1P6/8/N7/",
        "8/8/8/8/8/1P6/8/N7 w - - ce 10",
        "8/8/8/8/8/1P6/8/N7 w - - c1 \"a note\"",
    ] {
        knight(&format!("distance --fen '{fen}' a1 c5")).prints(0, "4");
    }
    knight("distance --fen '8/8/8/8/8/8/8/N7 w - - 0 1 moves a1b3' a1 c5")
        .prints(2, "")
        .says("`moves`");
    knight("distance --fen https://lichess.org/training/abcde a1 c5").says("does not spell out");
    let tag = r#"[FEN "8/8/8/8/8/8/8/N7 w"]"#;
    for (fen, cause) in [
        (&*format!("{tag} 1. Nb3 {{[%clk 0:01:00]}} *"), "has moves"),
        (&format!("{tag} {tag}"), "several games"),
        ("1. e4 e5 2. Nf3", "starts with `1.`"),
        ("drill.fen", "starts with `drill.fen`"),
        ("FEN: 8/8/8/8/8/8/8/N7", "starts with `FEN:`"),
        (r#"[Event "FEN"]"#, "none of the tags"),
        ("8/8/8/8/8/8/8/N7~ w", "`~` on rank 1"),
        ("8/8/8/8/8/8/8/N7 w - - 0 1 a1b3", "`a1b3` follows"),
    ] {
        knight(&format!("distance --fen '{fen}' a1 c5")).prints(2, "").says(cause);
    }
}

#[test]
fn a_pinned_knight_stays_in_every_question() {
    let pinned = "--fen '7k/4r3/8/8/8/8/4N3/4K3 w'";
    for question in
        ["distance e2", "route e2 h1", "route --all e2", "count e2", "distance --visit c3 e2"]
    {
        knight(&format!("{question} g3 {pinned}"))
            .explains("the knight on e2 is pinned by the rook on e7");
    }
    knight_with(&format!("batch {pinned}"), "e2 g3\ne2 e2\n").prints(0, "unreachable 0");
    knight(&format!("map --window 2 {pinned} e2")).prints(0, "3 | - - 2 | 0 -   +----     e f");
    // Another piece may move along the pin.
    knight(&format!("distance --leaper wazir {pinned} e2 e7")).prints(0, "5");
}

#[test]
fn a_check_must_be_answered_at_once() {
    let ask = |trip: &str| knight(&format!("distance --fen '7k/4r3/8/3N4/8/8/8/4K3 w' {trip}"));
    ask("d5 e7").prints(0, "1");
    ask("d5 e3").prints(0, "1");
    // The knight that blocks on e3 is pinned there.
    let check = "the king is in check from the rook on e7";
    for trip in ["d5 g4", "d5 e4", "--visit e3 d5 g4"] {
        ask(trip).explains(&format!("{check}, which may be captured only as a goal or a stop"));
    }
    knight("distance --fen '7k/4r3/8/8/8/2N5/8/4K3 w' c3 f6").explains(check);
    ask("--visit e7 d5 g6").prints(0, "2");
}

#[test]
fn a_king_is_never_captured_and_never_attacked() {
    knight("distance --fen '7k/8/6N1/8/8/8/8/K7 w' g6 h8")
        .explains("the goal holds a king, which is never captured");
    let walk =
        |goal| knight(&format!("distance --leaper king --fen '1r6/8/8/8/8/8/8/K7 w' a1 {goal}"));
    walk("b1").explains("the goal is attacked by the rook on b8");
    walk("c1").prints(1, "unreachable");
    walk("b8").prints(0, "7");
}

#[test]
fn only_a_knight_moves_as_one() {
    let fen = "--fen '7k/8/8/8/8/8/8/K5R1 w'";
    for question in ["distance g1 f3", "count g1 f3", "route --visit f3 g1", "map g1"] {
        knight(&format!("{question} {fen}")).prints(2, "").says("g1 holds a rook, not a knight");
    }
    knight_with(&format!("batch {fen}"), "g1 f3\nb1 c3\n").prints(2, "error 1").says("a rook");
    knight(&format!("distance --leaper camel {fen} g1 f4")).prints(0, "1");
}

#[test]
fn the_side_to_move_is_needed_only_where_it_matters() {
    let ask = |rest: &str| knight(&format!("{rest} --fen 8/8/8/3Q4/8/8/8/8"));
    ask("distance f8 e8").prints(0, "3");
    for question in ["distance --safe f8 e8", "distance f8 d5", "route --visit d5 f8", "map f8"] {
        ask(question).prints(2, "").says("add the side to move");
    }
    ask("map --window 1 f8").prints(0, "8 | 0   +--     f");
    // Either colour takes one move, but Black has one more goal at that distance.
    ask("distance c3 d5 e4").prints(2, "").says("side to move");
    knight_with("batch --fen 8/8/8/3Q4/8/8/8/8", "c3 d5\nc3 e4\n").prints(2, "error 1");
    // Each colour has a reason of its own.
    knight("distance --fen 8/8/8/3K4/8/8/8/8 f8 d5").prints(1, "unreachable");
}

#[test]
fn a_route_that_nothing_hinders_is_that_of_the_empty_board() {
    for trip in ["a1 h8", "a1 b2", "a1 h1", "a1 e5"] {
        let among = knight(&format!("route --fen 'k7/8/8/8/8/8/8/N7 w' {trip}")).out;
        assert_eq!(among, knight(&format!("route {trip}")).out);
    }
}

#[test]
fn a_captured_piece_is_gone() {
    let ask = |fen: &str, rest: &str| knight(&format!("route --fen '{fen} w' {rest}"));
    ask("8/8/8/8/8/1p6/2p5/N7", "--safe --visit b3,c2 a1").prints(0, "a1 b3 a1 c2");
    ask("8/8/8/8/8/8/p7/N7", "--leaper horse a1 b3").prints(0, "a1 c2 d4 b3");
    ask("1r6/8/8/8/8/8/8/N7", "--safe --leaper horse a1 c2").prints(0, "a1 c2");
    // The pawn on e4 shields the king, so its capture pins the knight.
    let opens = "4r2k/8/8/8/4p3/8/3N4/4K3";
    ask(opens, "--visit e4,f6 d2").prints(0, "d2 f1 h2 g4 f6 e4");
    ask(opens, "--visit e4 d2 f6").explains("the goal cannot be reached");
    // The goal's rook guards the stop, so it is taken first.
    ask("8/8/8/8/8/1r1p4/8/N7", "--safe --visit d3 a1 b3").prints(0, "a1 b3 c1 d3 c1 b3");
}

#[test]
fn a_knight_that_is_shut_in_or_out_says_so() {
    knight("distance --fen '7k/8/8/8/8/1P6/2P5/N6K w' a1 e5")
        .explains("every move from a1 is barred");
    knight("distance --fen '7k/8/8/8/8/8/3PP3/6N1 w' g1 e2 d2 h8")
        .explains("each goal is blocked or attacked, or holds a piece that cannot be captured");
}

#[test]
fn a_drill_names_what_stops_it() {
    let ask = |fen: &str, rest: &str| knight(&format!("distance --fen '{fen} w' {rest}"));
    ask("7k/8/8/8/8/8/8/N7", "--visit b3,h8 a1")
        .explains("the stop h8 holds a king, which is never captured");
    ask("8/8/8/3q4/8/8/8/N7", "--safe --visit c2,d1 a1")
        .explains("the stop d1 is attacked by the queen on d5");
    ask("8/8/8/8/8/8/8/N7", "--avoid a1 --visit a1 a1").explains("the stop a1 is blocked");
    ask("4r3/8/8/8/4p3/8/r2p1N2/4K2r", "--visit e4 f2")
        .explains("the king is in check from the pawn on d2");
    ask("4r3/8/8/b7/4p3/8/5N2/4K3", "--visit e4 f2")
        .explains("the king is in check from the bishop on a5");
    ask("4r3/8/8/b7/4p3/2p5/5N2/4K3", "--visit e4,c3 f2")
        .explains("each stop can be reached, but no tour takes in them all");
    let ranks = "a5,b5,c5,d5,e5,f5,g5,h5,a6,b6,c6,d6,e6,f6,g6,h6,a7,b7,c7,d7,e7";
    ask("8/8/8/8/8/8/8/N7", &format!("--visit {ranks} a1")).prints(2, "").says("at most 20 stops");
}

#[test]
fn a_safe_tour_does_not_come_back_to_an_attacked_start() {
    let ask = |rest: &str| knight(&format!("{rest} --safe --fen '8/8/8/8/3P4/8/8/N6r w'"));
    ask("distance --visit b3,c2 a1").prints(0, "5");
    assert_eq!(ask("route --visit a1,b3,c2 a1").out.matches("a1").count(), 1);
    ask("distance --visit b3 a1 a1").explains("the goal is attacked by the rook on h1");
}

#[test]
fn a_tour_captures_on_its_stops() {
    let ask = |rest: &str| knight(&format!("route --fen '8/8/8/8/8/1P2p3/2p5/N7 w' {rest} a1"));
    ask("--visit e3,c2").prints(0, "a1 c2 e3");
    assert_eq!(ask("--visit e3").says("the stop e3").code, 1);
    assert_eq!(ask("--visit c2,b3").says("the stop b3").code, 1);
    ask("--safe --visit e3,c2").prints(0, "a1 c2 e3");
    ask("--leaper horse --visit e3,c2").prints(0, "a1 c2 e3");
    assert_eq!(ask("--svg --visit e3,c2").out.matches(r#"stroke-width="7""#).count(), 2 + 1);
}

#[test]
fn a_column_of_positions_is_not_ignored_in_silence() {
    let (fen, flags) = ("4r2k/8/8/8/8/8/4N3/4K3 w", "--columns _=FEN");
    let table = format!("FEN,from,to\n{fen},e2,f4\n");
    knight_with("batch", &table).prints(2, "").says("--columns '_=FEN'");
    knight_with(&format!("batch --fen '{fen}' {flags}"), &table).prints(0, "unreachable");
}
