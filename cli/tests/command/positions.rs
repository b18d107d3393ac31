//! What a chess player is told beside the answer.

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
    ] {
        knight(&format!("distance --fen '{fen}' a1 c5")).prints(0, "4");
    }
    knight("distance --fen '8/8/8/8/8/8/8/N7 w - - 0 1 moves a1b3' a1 c5")
        .prints(2, "")
        .says("`moves`");
    knight("distance --fen https://lichess.org/training/abcde a1 c5").says("does not spell out");
}

#[test]
fn an_illegal_first_move_is_noted_by_every_question() {
    let pinned = "--fen '7k/4r3/8/8/8/8/4N3/4K3 w'";
    for question in
        ["distance e2 g3", "route e2 g3", "count e2 g3", "distance --visit g3 e2", "map e2"]
    {
        let run = knight(&format!("{question} {pinned}"));
        assert_eq!(run.says("e2 is pinned to its king from e7").code, 0);
    }
    let run = knight_with(&format!("batch {pinned}"), "e2 g3\ne2 c3\n");
    run.notes("1 1", "pinned");
    assert_eq!(run.err.lines().count(), 1);
    knight(&format!("distance {pinned} e2 e2")).prints(0, "0");
}

#[test]
fn a_check_is_noted_unless_the_move_answers_it() {
    let ask = |trip: &str| knight(&format!("distance --fen '7k/4r3/8/8/8/2N5/8/4K3 w' {trip}"));
    ask("c3 d5").notes("1", "in check from e7, so the first move is illegal\n");
    ask("c3 f6").notes("2", "unless it goes to e4");
    ask("c3 e4").prints(0, "1");
    knight("distance --fen '7k/8/6N1/8/8/8/8/K7 w' g6 h8").notes("1", "h8 holds a king");
}

#[test]
fn a_safe_tour_does_not_come_back_to_an_attacked_start() {
    let ask = |rest: &str| knight(&format!("{rest} --safe --fen '8/8/8/8/3P4/8/8/N6r w'"));
    ask("distance --visit b3,c2 a1").prints(0, "5");
    assert_eq!(ask("route --visit a1,b3,c2 a1").out.matches("a1").count(), 1);
    assert_eq!(ask("distance --visit b3 a1 a1").says("cannot be reached").code, 1);
}

#[test]
fn a_tour_captures_on_its_stops() {
    let ask = |rest: &str| knight(&format!("route --fen '8/8/8/8/8/1P2p3/2p5/N7 w' {rest} a1"));
    ask("--visit e3,c2").prints(0, "a1 c2 e3");
    assert_eq!(ask("--visit e3").says("the stop e3").code, 1);
    assert_eq!(ask("--visit c2,b3").says("the stop b3").code, 1);
    ask("--safe --visit e3,c2").notes("a1 c2 e3", "even after a capture");
    ask("--leaper horse --visit e3,c2").notes("a1 c2 e3", "blocks no leg");
    assert_eq!(ask("--svg --visit e3,c2").out.matches(r#"stroke-width="7""#).count(), 2 + 1);
}
