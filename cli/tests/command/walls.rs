//! Walls, leapers, counts and lists, through every question.

use std::io::{BufRead, BufReader};

use checks::dice::{Dice, seeded};
use checks::maze::Puzzle;
use oracle::survey::{Survey, leaps};
use oracle::{Area, Point};
use serde_json::{Value, json};

use crate::{Run, finish, knight, knight_with, run_with, start};

fn parsed(run: &Run) -> Value {
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{} {}", run.out, run.err))
}

fn points(route: &Value) -> Vec<Point> {
    serde_json::from_value(route.clone()).unwrap()
}

/// Every question with these settings, against a search from the goal and one from the start.
fn ask_everything(
    settings: &str,
    input: &str,
    [from, to]: [Point; 2],
    [forth, back]: [&Survey; 2],
) {
    let ask =
        |question: &str| parsed(&knight_with(&format!("{question} --json {settings}"), input));
    let (start, trip) =
        (format!("{},{}", from.0, from.1), format!("{},{} {},{}", from.0, from.1, to.0, to.1));
    let (moves, count, case) =
        (forth.distance(to), forth.routes(to).unwrap_or(0), format!("{settings} {trip}\n{input}"));
    assert_eq!(ask(&format!("distance {trip}"))["moves"], json!(moves), "{case}");
    let counted = knight_with(&format!("count {settings} {trip}"), input).out;
    assert_eq!(counted.trim().parse().ok(), Some(count).filter(|&it| it < u128::MAX), "{case}");
    if count < 2000 {
        let all = if count == 0 { Vec::new() } else { back.all_routes(from) };
        assert_eq!(ask(&format!("route --all {trip}"))["routes"], json!(all), "{case}");
        let route = &ask(&format!("route {trip}"))["route"];
        assert!(if count == 0 { route.is_null() } else { all.contains(&points(route)) }, "{case}");
    }
    let map = ask(&format!("map {start} --window 9"));
    let axis = |name: &str| serde_json::from_value::<Vec<i128>>(map[name].clone()).unwrap();
    let row = |y| axis("x").into_iter().map(|x| forth.distance((x, y))).collect::<Vec<_>>();
    assert_eq!(map["moves"], json!(axis("y").into_iter().map(row).collect::<Vec<_>>()), "{case}");
}

#[test]
fn drawn_mazes_match_search() {
    let mut dice = seeded();
    for _ in 0..60 {
        let puzzle = Puzzle::draw(&mut dice);
        let ((width, height), to) = (puzzle.area.sides(), puzzle.goals[0]);
        let row = |y| {
            (0..width)
                .map(|x| if puzzle.is_blocked((x, y)) { '#' } else { '.' })
                .collect::<String>()
                + "\n"
        };
        let settings = format!("--maze - --leaper {},{}", puzzle.legs.0, puzzle.legs.1);
        let surveys = [&puzzle.survey(&[puzzle.from]), &puzzle.survey(&[to])];
        ask_everything(
            &settings,
            &(0..height).rev().map(row).collect::<String>(),
            [puzzle.from, to],
            surveys,
        );
    }
}

#[test]
fn listed_walls_on_huge_boards_match_search() {
    let mut dice = seeded();
    for round in 0..60 {
        let boards = [
            ("plane", Area::PLANE),
            ("quadrant", Area::QUADRANT),
            ("9999999x7", Area::board(9_999_999, 7)),
        ];
        let ((name, area), (a, b)) =
            (boards[round % 3], dice.pick(&[(1, 2), (1, 2), (2, 3), (1, 3), (0, 1)]));
        let mut near = || (dice.below(7), dice.below(7));
        let (from, mut to, walls) = (near(), near(), [(); 20].map(|()| near()));
        // Some trips are long enough for the search to leave the walls behind.
        to.0 += if round % 4 == 0 && b == 2 { 140 } else { 0 };
        let region = Area::around(from, to, 45).within(area);
        let survey = |start| Survey::of(region, &leaps(a, b), &[start], |at| walls.contains(&at));
        let file: String = walls.iter().map(|(x, y)| format!("{x},{y}\n")).collect();
        let settings = format!("--board {name} --leaper {a},{b} --avoid-file -");
        ask_everything(&settings, &file, [from, to], [&survey(from), &survey(to)]);
        ask_everything(&settings, &file, [to, from], [&survey(to), &survey(from)]);
    }
}

#[test]
fn lists_of_squares_in_any_usual_form() {
    for list in ["c2,b3", "2,1;1,2", "(2,1),(1,2)", "2,1,1,2", "c2 --avoid 1,2"] {
        knight(&format!("distance --board 8 a1 h8 --avoid {list}")).prints(1, "unreachable");
    }
    knight_with(
        "count --avoid-file - a1 h8",
        "\u{feff}square\r\n# pawns\r\nc2 # one\r\n\r\nd4, e5\r\n",
    )
    .prints(0, knight("count --avoid c2,d4,e5 a1 h8").out.trim());
    knight_with("distance --avoid-file - a1 h8", "c2\n#N/A\n")
        .prints(2, "")
        .says("standard input: line 2");
    knight("distance 0,0 4,4 --avoid 1,2,3").prints(2, "").says("`3` has no second number");
    knight_with("batch --avoid c2", "a1 e3\na1 c2\n").prints(0, "4 unreachable");
    knight_with("batch --avoid d1 --columns board,from,to", "3 a1 c3\n8 b2 d1\n")
        .prints(0, "4 unreachable");
    knight_with("batch --maze -", "").prints(2, "").says("only once");
    assert!(knight("distance --explain --avoid c2 a1 e3").out.contains("walls   + 2"));
}

#[test]
fn a_thousands_mark_makes_no_two_numbers() {
    for arguments in [
        "0,0 1,000",
        "0,0 '-12 050'",
        "0,0 5,5 --avoid 1,000,000,5",
        "0,0 5,5 --avoid 7,1,200,000",
        "0,0 5,5 --leaper 1,000",
        "0,0 5,5 --leaper knight+1,002",
        "0,0 5,5 --moves '2,1/1,000'",
    ] {
        knight(&format!("distance {arguments}")).prints(2, "").says("may be one number or two");
    }
    knight("distance 1,200 001,002").prints(0, "100");
    knight("distance 0,0 '(1;002)' --avoid '(5,5) (007,008)'").prints(0, "1");
}

#[test]
fn a_file_of_walls_is_read_like_a_batch() {
    let ask = |file: &str| knight_with("distance --board 9x4 --avoid-file - 0,0 4,2", file);
    let long_line = "8,3 ".repeat(20_000) + "2,1";
    for file in [
        "y,x\n1,2\n",
        "Rocks\n\nid;Y;X;note\n#1;1;2;\"big\nrock\"\n;;;\n",
        "# y x\n1.0e+00 2.0e+00\n",
        "sep=;\n2;1\n",
        "2\n8 3\n2 1\n",
        "x,y\n8,3 2,1\n",
        "[[8, 3], [2, 1]]",
        &long_line,
    ] {
        ask(file).prints(0, "4");
    }
    for row in ["\"1,200\",\"3,400\"", "1,2,3,1", "2,", "#N/A,1"] {
        ask(&format!("x,y\n{row}\n")).prints(2, "").says("standard input: line 2");
    }
    ask("x;y\n1,2;2,1\n").prints(2, "").says("column x");
    ask("3\n2 1\n").prints(2, "").says("the count is 3");
    ask("id,x,y,note\n#1 cone,2,1\n").prints(2, "").says("line 2");
    ask("0,1\n2,1\n").prints(0, "4");
    ask("x,y,piece,blocked\n2,1,knight,1\n").prints(0, "4");
    for (file, cause) in [
        ("x,y,wall\n2,1,c3\n", "the column `wall` is not read"),
        ("x,y,blocked\n8,3,1\n2,1,False\n", "line 3: the column `blocked`"),
        ("x,y,width,height\n2,1,2,2\n", "the column `width`"),
        ("\"V1\",\"V2\"\n2,1\n", "labels"),
        ("r1,c1\n1,2\n", "labels"),
        ("# walls (row, col)\n1,2\n", "head the walls `x,y`"),
        ("# x y\n3 3\n# y x\n1 2\n", "line 3 is a header for other columns"),
        ("Zeile,Spalte\n1,2\n", "head the walls `x,y`"),
    ] {
        ask(file).prints(2, "").says(cause);
    }
}

#[test]
fn a_trip_too_long_to_search_is_answered_or_refused_at_once() {
    let far = "1000000000000000000";
    for (walls, moves) in [
        ("-50,-50", "500000000000000000"),
        ("2,1", "500000000000000000"),
        ("500000000000000000,1000", "500000000000000000"),
        ("2,1;2,-1", "500000000000000002"),
    ] {
        knight(&format!("distance 0,0 {far},0 --avoid {walls}")).prints(0, moves);
        knight(&format!("distance {far},0 0,0 --avoid {walls}")).prints(0, moves);
    }
    knight(&format!("distance {far},0 0,0 --board quadrant --avoid 1,2;2,1"))
        .prints(1, "unreachable");
    knight(&format!("distance 0,0 {far},0 --board quadrant --leaper zebra"))
        .prints(0, "333333333333333334");
    knight("map --csv --board 20000 --avoid 2,1 0,0")
        .prints(2, "")
        .says("too large")
        .says("smaller board");
    assert_eq!(knight("route 0,0 900,300 --avoid 450,0;4,-2").out, knight("route 0,0 900,300").out);
}

/// Users keep these files, so no expectation here may ever change.
#[test]
fn the_maze_file_is_fixed() {
    for file in [
        "..G\n.#.\nK..\n",
        "\u{feff}3\r\n_0T\r\n.X.\r\nS..\r\n\r\n",
        "3 3\n0 0 E\n0 1 0\nN 0 0",
        "0,0,H,\r0, *,0,\rK,0,0,\r",
        "4,3\n..G\n.#.\nK..\n###\n",
        "\t.\t\t.\tG\n\t.\t\t#\t.\n\tK\t\t.\t.\n",
        ".\t.\tG\n.\t\t#\t.\nK\t.\t.\n",
        "0,0,G;\n0,1,0;\nK,0,0\n",
    ] {
        knight_with("distance --maze -", file).prints(0, "4");
    }
    knight_with("route --maze -", "#G.\n..G\nK..\n").prints(0, "0,0 1,2");
    knight_with("route --all --maze -", "#G.\n..G\nK..\n").prints(0, "0,0 1,2 0,0 2,1");
    knight_with("count --maze -", "#G.\n..G\nK..\n").prints(0, "2");
    knight_with("distance --maze -", ".G.\n.K.\n.G.\n").prints(1, "unreachable");
    knight_with("distance --maze - c2", "...\nK..\n").prints(0, "1");
    knight_with("distance --maze - a1", "..G\n...\n").prints(0, "1");
    knight_with("distance --maze - 0,0 0,0", "10\n01\n").prints(0, "0");
    assert_eq!(
        knight_with("map --maze -", "#..\nK..\n").out,
        "1 | # - 1\n0 | 0 - -\n  +------\n    0 1 2\n"
    );
    let legend = ["distance", "--maze", "-", "--legend", "free=1 blocked=0█ start=3"];
    run_with(&legend, "11G\n1█0\n311\n").prints(0, "4");
}

#[test]
fn a_maze_may_come_from_numpy_or_excel() {
    for file in
        ["0.0e+00 0.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.000e+00\n", "sep=;\r\n0;0;0\r\n0;0;1.0\r\n"]
    {
        knight_with("map --maze - 0,1", file).prints(0, "1 | 0 - - 0 | - - #   +------     0 1 2");
    }
    knight_with("map --maze - 0,0", "0,0.5\n").prints(2, "").says("`0.5` is not in the legend");
}

#[test]
fn a_legend_settles_what_a_space_is() {
    for file in ["K  # #\n#  # G\n", "####\n#K G\n", "K#  \n#G  \n"] {
        knight_with("distance --maze -", file).prints(2, "").says("'free=space'");
    }
    knight_with("distance --maze -", "#####\n#K. G\n").prints(2, "").says("line 2: a space");
    for legend in ["free=space", "free=' '", "blocked=# free=.,space", "free=.\" \""] {
        let map = |file| run_with(&["map", "--csv", "--maze", "-", "--legend", legend], file);
        map("   \r\n # \r\nK  \r\n").prints(0, "2,1,4 3,,1 0,3,2");
        map("\nK  \n").prints(2, "").says("an empty line");
        map("K  \r\n\r\n").prints(2, "").says("an empty line");
        map("  \n # \nK  \n").prints(2, "").says("line 2, column 3");
    }
    knight_with("distance --maze - --legend free=.,space", "K?G\n").says("'free=.,space blocked=");
    knight_with("distance --maze - 0,0 0,0", "1 1 1\n0 1 1\n").prints(0, "0");
}

#[test]
fn a_first_line_that_is_both_the_size_and_a_row_is_refused() {
    let map = |file| knight_with("map --csv --maze - --legend blocked=12 0,0", file);
    map("2 2\n1 1\n0 1\n").prints(2, "").says("line 1 may be the size or a row");
    map("2 2\n\n1 1\n0 1\n").prints(0, ", 0,");
    map("2 3\n2 2\n1 1\n0 1\n").prints(0, ", , 0,");
    map("2 2\n0 1\n").prints(0, ", 0,");
}

#[test]
fn a_bad_maze_names_the_place() {
    for (file, message) in [
        ("...\n..\nK.G\n", "line 2, column 3: this row has 2 squares, but the first has 3"),
        (". .\n\nK G\n", "line 2, column 1"),
        (". . .\nK G . .\n", "line 2, column 7: this row has 4"),
        ("K.G\n.é?\n", "line 2, column 2: `é` is not in the legend"),
        ("0,0\n0,,0\n", "line 2, column 3: the cell is empty"),
        ("K\t\tX\t\n\tX\t\tX\nX\t\t\tG\n", "line 2, column 1: the cell is empty"),
        ("K\t\tX\r\nX\tG\t\r\n", "line 1, column 3: the cell is empty"),
        ("0,0;1,0\n0,0;0,0\n", "line 1 has both commas and semicolons"),
        ("\"0,0\",\"1,0\"\n\"0,0\",\"0,0\"\n", "line 1 has a decimal comma"),
        ("K,,\n,#,\n,,G\n", "line 2, column 1: the cell is empty"),
        ("3 4\nK.G\n", "line 1 gives the size as 3 by 4"),
        ("20000 20000\nK.G\n", "at most 134217728 squares"),
        ("\n", "no squares"),
        ("..G\n", "marks no start"),
        ("KKG\n", "marks 2 starts"),
        ("K..\n", "marks no goal"),
    ] {
        knight_with("distance --maze -", file).prints(2, "").says(message);
    }
    knight_with("distance --maze - --board 8", "K.G\n")
        .prints(2, "")
        .says("--maze sets the 3x1 board");
    knight("distance --maze - --legend wall=#").prints(2, "").says("is no entry");
}

#[test]
fn positions_block_their_pieces_and_their_attacks() {
    let ask = |fen: &str, rest: &str| {
        run_with(&[&["distance", "--fen", fen][..], &Vec::from_iter(rest.split(' '))].concat(), "")
    };
    let opening = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    ask("5N2/8/8/3q4/8/8/8/8 w - - 0 1", "--safe f8 e8").prints(0, "3");
    ask(opening, "b1 c7").prints(0, "3");
    ask(opening, "b1 d2").explains("the goal holds a pawn of the same side");
    ask(opening, "g8 f2").prints(0, "3");
    ask(opening, "--safe b1 c7").explains("the goal is attacked by the queen on d8");
    ask(opening, "--safe b1 b1").prints(0, "0");
    // The rook sees through the square that the knight has left.
    ask("8/8/8/8/8/8/8/r1N5 w", "--safe c1 e1").explains("the goal is attacked by the rook on a1");
    ask("8/8/8/8/8/8/8/rPN5 w", "--safe c1 e1").prints(0, "2");
    for (piece, name, goal) in
        [("p", "pawn", "c3"), ("n", "knight", "b3"), ("b", "bishop", "a1"), ("k", "king", "d5")]
    {
        ask(&format!("7N/8/8/8/3{piece}4/8/8/8 w"), &format!("--safe h8 {goal}"))
            .explains(&format!("the goal is attacked by the {name} on d4"));
    }
    ask("8/8/8/8/8/8/8/8", "a1 b3").prints(0, "1");
    for (fen, field) in [
        ("8/8/8", "piece placement"),
        ("8/8/8/8/8/8/8/7", "rank 1 has 7"),
        ("8/8/8/8/8/8/8/7x", "`x` on rank 1"),
        ("8/8/8/8/8/8/8/8 white", "side to move"),
        ("8/8/8/8/8/8/8/8 w 0", "castling"),
        ("8/8/8/8/8/8/8/8 w - e4", "en passant"),
        ("8/8/8/8/8/8/8/8 w - - x", "halfmove"),
        ("8/8/8/8/8/8/8/8 w - - 0 -1", "fullmove"),
    ] {
        ask(fen, "a1 h8").prints(2, "").says(field);
    }
}

#[test]
fn counts_and_leapers() {
    for (arguments, code, answer) in [
        ("count a1 h8", 0, "108"),
        ("count 0,0 2000000001,1000000000", 0, "1000000001000000000"),
        ("count --leaper zebra 0,0 3000000000000,2000000000000", 0, "1"),
        // 140 choose 70, which is past 128 bits.
        ("count --leaper wazir 0,0 70,70", 0, "93820969697840041204785894580506297666600"),
        ("count --board 3 a1 b2", 1, "0"),
        ("count --leaper wazir 9223372036854775807,0 9223372036854775797,10", 0, "184756"),
        ("distance --leaper Zebra 0,0 1,0", 0, "5"),
        ("distance --leaper 1,3 0,0 1,0", 1, "unreachable"),
        ("distance --leaper 1,4 --board 5 0,0 4,4", 0, "8"),
        ("route --all --board 3 a1 b2", 1, "unreachable"),
    ] {
        knight(arguments).prints(code, answer);
    }
    for (arguments, message) in [
        ("count 0,0 1000000,0", "about 1505"),
        ("count --leaper zebra 0,0 1000000000000,0", "the limit is 100000"),
        ("distance --leaper -1,2 a1 a1", "a leaper is A,B"),
        ("distance --leaper camel --explain a1 a1", "knight's formula"),
        ("count --board row a1 a1", "for `batch`"),
    ] {
        knight(arguments).prints(2, "").says(message);
    }
}

#[test]
fn a_list_that_would_lack_routes_past_64_bits_is_refused() {
    let (top, next) = (i64::MAX, i64::MAX - 1);
    let trip = format!("{top},0 {top},2");
    knight(&format!("count {trip}")).prints(0, "2");
    knight(&format!("route --all {trip}")).prints(2, "").says("64 bits");
    knight(&format!("route --all --json {trip}")).prints(2, "").says("64 bits");
    knight(&format!("route {trip}")).prints(0, &format!("{top},0 {},1 {top},2", top - 2));
    knight(&format!("route --leaper zebra {top},{top} {next},{next} --avoid 0,0"))
        .prints(2, "")
        .says("64 bits");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_cannot_be_had_is_an_error() {
    for question in [
        "\"$0\" map --csv --board 11000 --avoid 2,1 0,0",
        "yes GGGGGGGGGG | head -n 1000000 | \"$0\" distance --maze - 0,0",
        "yes 1,2 | tr '\\n' ' ' | \"$0\" distance --avoid-file - 0,0 5,5",
        "yes 1,2 | \"$0\" distance --avoid-file - 0,0 5,5",
    ] {
        let script = format!("ulimit -v 100000; {question}");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_knight")]).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains("memory"), "{message}");
    }
}

#[test]
fn all_routes_stream_and_end_quietly() {
    let mut child = start("route --all 0,0 400,0");
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.take(3).all(|line| line.unwrap().split(' ').count() == 201));
    finish(child).prints(0, "");
}

/// Users keep this output, so no expectation here may ever change.
#[test]
fn the_json_is_fixed() {
    for (arguments, expected) in [
        ("distance a1 b2", r#"{"board":"8x8","leaper":[1,2],"from":"a1","to":"b2","moves":4}"#),
        (
            "distance -9223372036854775808,0 9223372036854775807,0",
            r#"{"board":"plane","leaper":[1,2],"from":[-9223372036854775808,0],"to":[9223372036854775807,0],"moves":9223372036854775809}"#,
        ),
        (
            "route --one-based 1,1 3,2",
            r#"{"board":"plane","leaper":[1,2],"from":[1,1],"to":[3,2],"moves":1,"route":[[1,1],[3,2]]}"#,
        ),
        (
            "route --board 3 a1 b2",
            r#"{"board":"3x3","leaper":[1,2],"from":"a1","to":"b2","moves":null,"route":null}"#,
        ),
        (
            "route --all a1 b3",
            r#"{"board":"8x8","leaper":[1,2],"from":"a1","to":"b3","moves":1,"routes":[["a1","b3"]]}"#,
        ),
        (
            "count a1 h8",
            r#"{"board":"8x8","leaper":[1,2],"from":"a1","to":"h8","moves":6,"count":108}"#,
        ),
        (
            "map --board 3x2 --avoid b1 a1",
            r#"{"board":"3x2","leaper":[1,2],"from":"a1","x":[0,1,2],"y":[1,0],"moves":[[null,null,1],[0,null,null]],"blocked":["b1"]}"#,
        ),
    ] {
        assert_eq!(knight(&format!("{arguments} --json")).out.trim_end(), expected);
    }
}
