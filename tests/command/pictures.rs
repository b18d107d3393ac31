use crate::knight;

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
