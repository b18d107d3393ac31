use std::io::Read;

use crate::{finish, knight, knight_with, start};

#[test]
fn a_small_board_is_drawn_whole() {
    assert_eq!(
        knight("map --board 3 a1").out,
        "3 | 2 1 4\n2 | 3 - 1\n1 | 0 3 2\n  +------\n    a b c\n"
    );
}

#[test]
fn a_window_moves_and_stays_on_the_board() {
    assert_eq!(
        knight("map --center 100,0 --window 2x1 0,0").out,
        "0 |  50  51\n  +--------\n    100 101\n"
    );
    assert_eq!(
        knight("map --board 99 --window 2 --one-based 99,99").out,
        "99 |  3  0\n98 |  4  3\n   +------\n     98 99\n"
    );
    for from in [
        "0,0",
        "9223372036854775807,-9223372036854775808",
        "--board quadrant 0,0",
        "--board 27 0,0",
    ] {
        assert_eq!(knight(&format!("map {from}")).out.lines().count(), 17 + 2, "{from}");
    }
}

#[test]
fn a_drawn_route_numbers_its_moves() {
    let picture = knight("route --board 5x3 --draw --avoid b3 a1 e3").out;
    assert_eq!(
        picture,
        "3 | . # . . 2\n2 | . . 1 . .\n1 | 0 . . . .\n  +----------\n    a b c d e\n"
    );
    assert_eq!(knight("route --draw 0,0 2,1").out.lines().count(), 4 + 2);
}

#[test]
fn svg_has_every_square_and_label() {
    let svg = knight("map --svg a1").out;
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    assert_eq!((svg.matches("<rect x=").count(), svg.matches("<text").count()), (64, 64 + 16));
    assert!(knight("route --svg a1 h8").out.contains("<polyline"));
}

#[test]
fn top_down_puts_the_first_row_on_top() {
    assert_eq!(
        knight_with("map --top-down --maze -", "K..\n#..\n").out,
        "0 | 0 - -\n1 | # - 1\n  +------\n    0 1 2\n"
    );
    assert_eq!(
        knight("route --top-down --draw --board 3x2 0,0 2,1").out,
        "0 | 0 . .\n1 | . . 1\n  +------\n    0 1 2\n"
    );
    let json = knight("map --top-down --json --board 3x2 0,0").out;
    assert!(json.contains(r#""y":[0,1],"moves":[[0,null,null],[null,null,1]]"#), "{json}");
    knight_with("route --top-down --maze -", "K..\n..G\n").prints(0, "0,0 2,1");
}

#[test]
fn a_position_is_a_chess_diagram() {
    let drill = "--svg --fen '5N2/8/8/3q4/8/8/8/8 w'";
    let svg = knight(&format!("route {drill} --safe f8 e8")).out;
    let count = |part: &str| svg.matches(part).count();
    let pieces = [r#"fill="white" stroke="black" stroke-width="3"/><path"#, r#"fill="black""#];
    assert_eq!(pieces.map(count), [1, 1]);
    // The queen attacks 27 squares, and the key shows one more.
    assert_eq!(["#c4c4c4", "M0 10L10 0", ") rotate(", "<circle"].map(count), [32, 28, 3, 3]);
    let knight_on = |place: &str| format!(r#"translate({place})"><path d="M27 86V78"#);
    assert!(svg.contains(&knight_on("500 0")) && !svg.contains(">#<"));

    let turned = knight(&format!("map {drill} --top-down f8")).out;
    assert!(turned.contains(&knight_on("200 700")) && !turned.contains("M0 10L10 0"));
    assert_eq!(turned.matches(r#"font-size="46""#).count(), 62);

    for question in ["route f8 e8", "map f8"] {
        let crossed = knight(&format!("{question} {drill} --avoid a1,d7")).out;
        assert_eq!(crossed.matches("M22 22L78 78").count(), 2 + 1);
    }
}

#[test]
fn a_question_is_drawn_without_its_solution() {
    let top_rows = |flags: &str| {
        let picture = knight(&format!("route --board 4x3 --draw --no-solution {flags}")).out;
        Vec::from_iter(picture.lines().take(3).flat_map(|row| row[3..].split_whitespace()))
            .join(" ")
    };
    assert_eq!(top_rows("--avoid b1 a1 d3 a3"), "G . . G . . . . K # . .");
    assert_eq!(top_rows("--via d3,c2,d3 a1 a1"), ". . . 1/3* . . 2* . KG . . .");
    assert_eq!(top_rows("--visit d3,c2 a1"), ". . . * . . * . K . . .");

    for flags in ["", "--fen '8/8/8/3q4/8/8/8/8 w'", "--board plane"] {
        let svg = knight(&format!("route --svg --no-solution --via h8,b3,h8 {flags} a1 d5")).out;
        let marks = [") rotate(", r#"r="43""#, r#"width="90""#, r#""stroke">1/3<"#, "M27 86V78H32"];
        assert_eq!(marks.map(|it| svg.matches(it).count()), [0, 1 + 1, 3 + 1, 1, 2], "{flags}");
    }
    let hopeless = knight("route --svg --no-solution --board 3 a1 b2");
    hopeless.explains("the question has no solution");
    assert!(hopeless.out.ends_with("</svg>\n"));
    knight("route --no-solution a1 h8").prints(2, "").says("--draw|--svg");
}

#[test]
fn a_diagram_has_room_for_long_labels() {
    let far = "9223372036854775807,-9223372036854775808 9223372036854775805,-9223372036854775807";
    let svg = knight(&format!("route --svg --no-solution {far}")).out;
    assert!(svg.contains(r#"viewBox="-380 "#), "{svg}");
    assert_eq!([">922337", ">-922337"].map(|it| svg.matches(it).count()), [2, 5]);
}

#[test]
fn an_attacked_knight_stays_on_its_map() {
    let map = knight("map --safe --window 1 --fen '4k3/8/8/b7/8/2N5/8/7K w' c3").out;
    assert_eq!(map, "3 | 0\n  +--\n    c\n");
}

#[test]
fn csv_is_the_bare_matrix() {
    knight("map --csv --board 3x2 --avoid b1 a1").prints(0, ",,1 0,,");
    knight("map --csv --top-down --board 3x2 a1").prints(0, "0,, ,,1");
    knight("map --csv --board 1x2 a1").prints(0, "\"\" 0");
    knight("map --csv --center 100,0 --window 2x1 0,0").prints(0, "50,51");
    for settings in ["--board 600x30 --avoid 2,1", "--window 600x30"] {
        let matrix = knight(&format!("map --csv {settings} 0,0")).out;
        assert!(matrix.lines().map(|row| row.split(',').count()).eq([600; 30]));
    }
}

#[test]
fn a_huge_matrix_streams() {
    let mut child = start("map --csv --top-down --board 1000000000000 0,0");
    let mut first = [0; 8];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    assert_eq!(&first, b"0,3,2,3,");
    finish(child).prints(0, "");
}

#[test]
fn the_frame_of_a_question_does_not_give_its_route_away() {
    let frame = |question: &str| {
        let picture = knight(&format!("route --draw --no-solution {question}")).out;
        let lines = Vec::from_iter(picture.lines().map(|it| Vec::from_iter(it.split_whitespace())));
        let [top, .., bottom, _, columns] = &lines[..] else { panic!("{picture}") };
        [columns[0], bottom[0], columns[columns.len() - 1], top[0]].join(" ")
    };
    assert_eq!(frame("0,0 2,2"), "-3 -3 5 5");
    assert_eq!(frame("--avoid '1,2 2,1 2,-1 -1,2' 0,0 3,3"), "-3 -3 6 6");
    assert_eq!(frame("--moves '9,1 -9,1' 0,0 0,2"), "-10 -10 10 12");
    assert_eq!(frame("--board quadrant 0,0 1,1"), "0 0 5 5");
}
