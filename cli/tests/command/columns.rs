//! A table's columns are read in the one way that makes sense, or the file is refused.

use std::fs;
use std::path::{Path, PathBuf};

use crate::knight_with;

fn file(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn columns_for_the_board_are_used_and_may_not_be_contradicted() {
    let sides = "width,height,x1,y1,x2,y2\n3,3,0,0,1,1\n8,8,0,0,1,1\n";
    knight_with("batch", sides).prints(0, "unreachable 4");
    knight_with("batch", "Board Width,Board Height,from,to\n3,3,a1,b2\n").prints(0, "unreachable");
    knight_with("batch --avoid j10", "board,from,to\n3,a1,b2\n12,h9,j10\n")
        .prints(0, "unreachable unreachable");
    knight_with("batch --board 8", sides)
        .prints(2, "error 4")
        .says("line 2: the row gives the 3x3 board")
        .says("--board");
    knight_with("batch --board 8 --columns board,from,to", "chess a1 b2\n3 a1 b2\n")
        .prints(2, "4 error");
    knight_with("batch --fen '8/8/8/8/8/8/8/N7 w'", "board,from,to\n8,a1,b3\n9,a1,b3\n")
        .prints(2, "1 error");
    knight_with("batch --columns _=width,_=height", sides).prints(0, "2 2");
}

#[test]
fn columns_are_chosen_by_their_headings() {
    let games = "Round 3\nPawn pos;Game;\"Knight\npos\";to\nh8;1;a1;b2\n";
    knight_with("batch --columns 'from=Knight pos,to=Pawn pos'", games).prints(0, "6");
    knight_with("batch --columns 'from=knight_pos'", games).prints(0, "4");
    knight_with("batch --columns 'from=Knight,to=Pawn pos'", games)
        .prints(2, "")
        .says("no line has the given headings");
    knight_with("batch --columns 'from=Knight pos,colour=Game'", games)
        .prints(2, "")
        .says("`colour` is no part");
    knight_with("batch --columns from=V2,to=V1 --moves 2,1", "V1,V2\nc2,a1\n").prints(0, "1");
    knight_with("batch --columns from=to,to=from --moves 2,1", "from,to\nc2,a1\n").prints(0, "1");
    knight_with("batch --columns board=Größe", "größe,from,to\n3,a1,b2\n").prints(0, "unreachable");
    knight_with("batch --columns from=P,to=Q", "P,Q,P\na1,b2,c3\n").prints(2, "").says("twice");
    knight_with("batch --append --columns from=P,to=Q", "Q,P\na1,b2\n")
        .prints(0, "Q,P,moves a1,b2,4");
}

#[test]
fn a_heading_may_span_lines() {
    for header in [
        "x1,x2,y1,y2,\"Note\n(text)\"",
        "\"x\r\n1\",\"x\r\n2\",y1,y2,\"#\n\"",
        "\"Trips\n\"x1\",x2,y1,y2,n",
    ] {
        knight_with("batch", format!("{header}\n0,0,2,2,\n")).prints(0, "0");
    }
    let run = knight_with("batch --append", "\"# of\ntries\",from,to\n1,a1,h8\n");
    assert_eq!(run.out, "\"# of\ntries\",from,to,moves\n1,a1,h8,6\n");
}

#[test]
fn a_record_above_the_header_is_no_title() {
    for row in ["Ann Marie Lee,a1,h8", "Ann Marie Lee,a1,", "#1,a1,h8"] {
        knight_with("batch", format!("{row}\nname,from,to\nzed,a1,c2\n"))
            .prints(2, "error 1")
            .says("line 1")
            .says("--skip 1");
    }
    knight_with("batch", "Club,,\nYear,2026,\nname,from,to\nzed,a1,c2\n").prints(0, "1");
}

#[test]
fn what_has_two_readings_is_refused_until_a_flag_settles_it() {
    for (file, flag, settled, answers) in [
        ("0,1,2,3\n0,0,1,0\n", "--skip 1", "--skip 1", "3"),
        ("0;1;2;3\n\n0;0;1;0\n", "--columns x1,y1,x2,y2", "--columns x1,y1,x2,y2", "4 3"),
        ("\"V1\",\"V2\"\n\"a1\",\"b2\"\n", "--skip 1", "--skip 1", "4"),
        ("C1\tC2\na1\tb2\n", "--skip 1", "--columns from,to", "3 4"),
        ("from,to,x1,y1,x2,y2\na1,h8,0,0,1,1\n", "--columns", "--columns from=from,to=to", "6"),
        ("from,to,x1,y1,x2,y2\na1,h8,0,0,1,1\n", "'_=from'", "--columns _=from,_=to", "2"),
        ("from,to,origin\na1,h8,b1\n", "'_=origin'", "--columns _=origin", "6"),
        ("from,to,start,end\na1,h8,a1,b2\n", "--columns", "--columns from=start,to=end", "4"),
        ("x0,y0,Δx,Δy\n5,5,1,2\n", "--columns", "--columns x1=Δx,y1=Δy", "3"),
        ("# x0 y0 dx dy\n5 5 1 2\n", "--skip 1", "--skip 1", "3"),
        ("# x1 x2 y1 y2\n(0, 0) (2, 2)\n", "--columns", "--columns x1,x2,y1,y2", "0"),
        ("# order: y1 y2 x1 x2\n0 0 2 2\n", "--columns", "--columns y1,y2,x1,x2", "0"),
        ("Trips from here to there\n0 0 2 2\n", "--skip 1", "--skip 1", "4"),
        ("from,to,avoid\na1,e3,c2\n", "'_=avoid'", "--columns _=avoid", "2"),
        ("from,to,piece\na1,b4,Camel\n", "'_=piece'", "--leaper camel", "1"),
        ("# row col row col\n0 0 1 1\n", "--columns", "--columns y1,x1,y2,x2", "2"),
        ("# x x y y\n0 0 1 1\n", "--columns", "--columns x1,x2,y1,y2", "0"),
        ("from,to,Width,Length\na1,d1,4,4\n", "height=", "--columns height=Length", "5"),
        ("from,to,Blocked squares\na1,e3,c2\n", "--columns", "--columns _=blocked_squares", "2"),
        ("from,to,size\na1,b2,3\n", "'_=size'", "--board 3", "unreachable"),
        ("from,to,size\na1,b2,3\n", "'board=size'", "--columns board=size", "unreachable"),
    ] {
        knight_with("batch", file).prints(2, "").says(flag);
        knight_with(&format!("batch {settled}"), file).prints(0, answers);
    }
    knight_with("batch --from 0,0", "0,1\n2,2\n").prints(2, "").says("--skip 1");
}

#[test]
fn what_has_one_reading_is_taken() {
    for (file, answers) in [
        ("0,1,2,3\n", "4"),
        ("0 1 2 3\n0 0 1 0\n", "4 3"),
        ("2\n0,1,2,3\n0,0,1,0\n", "4 3"),
        ("C1,C2\nA1,B2\n", "3 4"),
        ("source,x1,y1,x2,y2\nbook,1,1,2,2\n", "2"),
        ("from,to,piece,avoid,height\na1,h8,knight,,180\n", "6"),
        ("# trips from home to work\na1 h8\n", "6"),
        ("From start to goal, and back\nfrom,to\na1,h8\n", "6"),
        ("Trips\nnote from to\n\"#\" a1 h8\n", "6"),
        (&format!("{0}from,to\n{0}a1,h8\n", ",".repeat(30)), "6"),
        ("Trips\nid from note to\n#1 a1 \"one\ntwo\" h8\n", "6"),
        ("\"\",\"V1\",\"V2\"\n\"1\",\"a1\",\"h8\"\n", "6"),
        ("from,to,board,width,height\na1,d1,4x9,4,9\n", "5"),
        ("# x y x y\n0 0 2 2\n# x1 y1 x2 y2\n0 0 1 0\n", "4 3"),
        ("id,from,to\n1,a1,h8\n# start end\n2,a1,b2\n", "6 4"),
        ("# from a to b\n0 0 2 2\n", "4"),
        ("Start,End\nid,from,to\n1,a1,h8\n", "6"),
        ("from,to,start,end\n\nid,from,to\n1,a1,h8\n", "6"),
        ("# x1 y1 x2 y2\n# x1 x2 y1 y2\n0 0 2 2\n", "0"),
    ] {
        knight_with("batch", file).prints(0, answers);
    }
}

#[test]
fn a_doubt_further_down_ends_the_run_there() {
    knight_with("batch", "from,to,via\na1,h8,\na1,h8,h1\na1,b2,\n")
        .prints(2, "6")
        .says("line 3: the column `via`");
    for first in ["0,0,2,2", "x1,y1,x2,y2\n0,0,2,2"] {
        knight_with("batch", format!("{first}\nx1,x2,y1,y2\n0,0,2,2\n"))
            .prints(2, "4")
            .says("a header for other columns");
    }
    for file in [
        "# x1 y1 x2 y2\n0 0 3 0\n# x1 x2 y1 y2\n0 0 1 1\n",
        "from,to,width,height\na1,d1,9,4\nfrom,to,height,width\na1,d1,9,4\n",
    ] {
        knight_with("batch", file).prints(2, "3").says("line 3 is a header for other columns");
    }
    let inches = "from,to,note\na1,h8,\"6\na1,b2,5\"\n";
    knight_with("batch", inches).prints(2, "error").says("look like rows").says("--skip");
    knight_with("batch --skip 1 --columns from,to,_", inches).prints(0, "6");
}

#[test]
fn a_thousands_mark_is_no_separator() {
    for (arguments, head) in
        [("", ""), ("", "x,y\n"), ("", "x y\n"), ("", "to\n"), ("--columns x,y", "")]
    {
        let gap = if head.contains(' ') { " " } else { "," };
        let rows =
            ["1,200", "001,002", "1,000", "\"1,000\"", "12,050", "0,000", "1,200"].join("\n");
        knight_with(
            &format!("batch --from 0,0 {arguments}"),
            format!("{head}{}\n", rows.replace(',', gap)),
        )
        .prints(2, "101 1 error error error 0 101")
        .says("may be one number or two");
    }
    knight_with("batch", "1 000;2 000\n").prints(2, "error").says("line 1");
    knight_with("batch --from 0,0", "x;y\n1;002\n1;002\n1;002\n1;002\n").prints(0, "1 1 1 1");
    knight_with("batch --from 0,0", "id,x,y\n7,001,002\n").prints(0, "1");
}

#[test]
fn rows_count_from_the_top_of_a_maze() {
    let maze = file("rows.txt", "...\n..#\n...\n...\n");
    let ask = |arguments: &str, file| {
        knight_with(&format!("{arguments} --maze '{}'", maze.display()), file)
    };
    let rows = "0,0,1,2\n3,0,2,2\n".repeat(3);
    for (arguments, head) in [
        ("", "r1,c1,r2,c2\n"),
        ("--top-down", "r1,c1,r2,c2\n"),
        ("", "# row1 col1 row2 col2\n"),
        ("--columns from_row,from_col,to_row,to_col", ""),
    ] {
        ask(&format!("batch {arguments}"), format!("{head}{rows}"))
            .prints(0, ["unreachable 1"; 3].join(" ").as_str());
    }
    ask("batch", format!("c1,r1,c2,r2\n{}", "0,0,2,1\n".repeat(3)))
        .prints(0, "unreachable unreachable unreachable");
    ask("batch --one-based", "r1,c1,r2,c2\n1,1,2,3\n5,1,2,3\n".into())
        .prints(2, "unreachable error")
        .says("1,5 is off");
    ask("distance 0,0 2,1 --avoid-file -", "row,col\n2,2\n".into()).prints(1, "unreachable");
    for head in ["x1,y1,x2,y2", "file1,rank1,file2,rank2"] {
        ask("batch", format!("{head}\n0,0,2,1\n")).prints(0, "1");
    }
}

#[cfg(unix)]
#[test]
fn a_file_is_not_appended_to_itself() {
    let table = file("itself.csv", "a1,h8\n");
    for line in ["--append \"$1\" >>\"$1\"", "<\"$1\" >>\"$1\""] {
        let script = format!("ulimit -f 64; \"$0\" batch {line}");
        let mut shell = std::process::Command::new("sh");
        let run =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_knight")]).arg(&table).output().unwrap();
        assert!(String::from_utf8_lossy(&run.stderr).contains("goes to the input file"));
        assert_eq!(
            (run.status.code(), &*fs::read_to_string(&table).unwrap()),
            (Some(2), "a1,h8\n")
        );
    }
}
