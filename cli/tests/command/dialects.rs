//! Every line of a batch is an answer, an error or harmless.

use std::io::{BufRead, BufReader, Write};

use checks::dice::seeded;
use checks::table::Table;
use oracle::Area;

use crate::{finish, knight, knight_with, start};

#[test]
fn a_hash_behind_empty_cells_starts_no_comment() {
    for record in ["\t\t\"# one\"\t\tNA", "\t\t# one\t\tNA", "\t#\t\t\t"] {
        let file = format!("x1\ty1\tid\tx2\ty2\n0\t0\t7\t2\t2\n\t# a note\n{record}\n");
        let run = knight_with("batch", file.as_bytes());
        assert_eq!((&*run.out, run.code), ("4\nerror\n", 2), "{record:?}");
    }
}

#[test]
fn a_bad_first_record_is_not_cut_at_its_spaces_instead() {
    for (skip, file) in [
        (0, "a,no. of 2,4,4,4,#N/A\n"),
        (0, "a b\t1\t4\t4\t4\t#N/A\n"),
        (0, "a\tno 2\t4\t4\t4\t#N/A\n"),
        (1, "V,V,V,V,V,V\na,no. of 2,4,4,4,#N/A\n"),
    ] {
        let run =
            knight_with(&format!("batch --skip {skip} --columns _,_,x1,y1,x2,y2"), file.as_bytes());
        assert_eq!((&*run.out, run.code), ("error\n", 2), "{file}");
    }
}

#[test]
fn every_record_of_a_random_table_gets_its_line() {
    let mut dice = seeded();
    for _ in 0..600 {
        let table = Table::draw(&mut dice);
        let columns = table
            .columns
            .as_ref()
            .map_or(String::new(), |list| format!("--skip 1 --columns {list}"));
        let answer = |trip: Option<[_; 2]>| {
            let moves = trip.and_then(|[from, to]| oracle::distance(Area::PLANE, from, to));
            moves.map_or("error\n".into(), |moves| format!("{moves}\n"))
        };
        let expected: String = table.records.iter().map(|&(_, trip)| answer(trip)).collect();
        let run = knight_with(&format!("batch {columns}"), &table.bytes);
        let code = if expected.contains("error") { 2 } else { 0 };
        assert_eq!(
            (run.out, run.code),
            (expected, code),
            "{}\n{}",
            String::from_utf8_lossy(&table.bytes),
            run.err
        );
        let appended = knight_with(&format!("batch --append {columns}"), &table.bytes).out;
        assert!(table.is_kept_in(appended.as_bytes()), "{appended}");
    }
}

#[test]
fn files_as_programs_write_them() {
    for file in [
        "# y1,y2,x1,x2\n0,2,0,2\n4,1,-3,7\n",
        "# x1,x2,y1,y2\n0 2 0 2\n-3 7 4 1\n",
        "#;x1;y1;x2;y2\n#1;0;0;2;2\n#2;-3;4;7;1\n",
        "0.0e+00 0.0e+00 2.0e+00 2e0\n-3.000e+00 40e-1 7.00E+00 1.0e0\n",
        ",0,1,2,3\n10,0,0,2,2\n11,-3,4,7,1\n",
        "\"x1\"\t\"y1\"\t\"x2\"\t\"y2\"\n\"1\"\t0\t0\t2\t2\n\"2\"\t-3\t4\t7\t1\n",
        "note,start,goal,origin\n\"a\r\n\"\"b\"\"\",\"0,0\",\"2,2\",Rome\n'80s,\"-3,4\",\"7,1\",it's\n",
        "   x1  y1  x2  y2\n0   0   0   2   2\n1  -3   4   7   1\n",
        "from,to\n1,a1,b2\n2,a1,h1\n",
        "sep=;\n0;0;2;2\n-3;4;7;1\n",
        "\u{feff}\"sep=|\"\r\nfrom|to\r\n0,0|2,2\r\n-3,4|7,1\r\n",
        "C1 R1 C2 R2\n0 0 2 2\n-3 4 7 1\n",
        "Start File,Start Rank,End File,End Rank\nA,1,b,2\na,1,h,1\n",
        "Na1xb2\na1h1\n",
    ] {
        knight_with("batch", file).prints(0, "4 5");
    }
}

#[test]
fn a_hash_starts_a_row_unless_it_comments_one_out() {
    for row in
        ["#NV;0;2;2", "#ЗНАЧ!;#ЗНАЧ!;#ЗНАЧ!;#ЗНАЧ!", "#¡VALOR!;;2;", "#0;0;2;2.5", "#####;0;2;2"]
    {
        knight_with("batch", format!("x1;y1;x2;y2\n#0;0;1;1\n{row}\n0;0;2;2\n"))
            .prints(2, "error 4");
    }
    knight_with("batch --from a1", "b2\n#NV\n#c3\n# c4\n#####\n").prints(2, "4 error");
    knight_with("batch", "from,to,note\n#N/A,h8,\"one\ntwo\"\na1,b2,\n")
        .prints(2, "error 4")
        .says("line 2: column from");
    knight_with("batch", "id,from,to\n# 1,a1,h8\n2,a1,b2\n# 3,a1,c2\n").prints(0, "6 4 1");
    knight_with("batch --no-comments", "from,to\n#a1,h8\na1,b2\n").prints(2, "error 4");
}

#[test]
fn a_line_with_the_tables_cells_is_a_record() {
    for row in ["#2,,", "#2,NA,NA", "# 2,here,there", "\"# two\",,", "#,,", "#2,NA", "#2,a1,h8,x"] {
        for head in ["id,from,to", "#id,from,to", "#,from,to"] {
            knight_with("batch", format!("{head}\n{row}\n#3,a1,b2\n"))
                .prints(2, "error 4")
                .says("line 2");
        }
        knight_with("batch --columns _,from,to", format!("1,a1,h8\n{row}\n")).prints(2, "6 error");
    }
    knight_with("batch", "id,from,to\n1,start,end\n2,a1,b2\n").prints(2, "error 4");
    knight_with("batch", "#;from;to\n\"1\n2\";a1;NA\n3;start;end\n").prints(2, "error error");
    knight_with("batch", "from,to\n# 2,NA\n").prints(2, "error");
    knight_with("batch", "#id,from,to\n#1,,\n").prints(2, "error");
    knight_with("batch", "id,from,to\n\"# one\",a1,h8\n\"# two\nlines\",a1,b2\n").prints(0, "6 4");
    knight_with("batch", "from,to\n# pawn,h8\n\"#a1\",h8\n").prints(2, "error error");
}

#[test]
fn a_row_with_a_hash_id_and_a_wrong_number_of_cells_is_an_error() {
    for row in ["#1 fork,a1,b3", "#fork,a1", "# 4,a1,b3", "#3 skewer,a1,h8,hard, timed"] {
        knight_with("batch", format!("id,from,to,note\n{row}\n#2 pin,a1,c2,ok\n"))
            .prints(2, "error 1");
    }
    knight_with("batch", "id,from,to,note\n# 2024, spring\n# size, 8\n1,a1,c2,\n").prints(0, "1");
}

#[test]
fn prose_where_no_id_can_stand_is_a_comment() {
    knight_with("batch", "from,to\n# short, and sweet\n\"# saved\",\na1,h8 # far, away\n")
        .prints(0, "6");
    knight_with("batch", "id from to\n# two words\n1 a1 h8 # far\n").prints(0, "6");
    knight_with("batch", "x1,y1,x2,y2 # pairs\n0,0,2,2 # near\n").prints(0, "4");
}

#[test]
fn an_empty_record_between_rows_gets_one_note() {
    for (arguments, file) in [
        ("", "from,to\na1,h8\n,\n,\nb1,c3\n"),
        ("", "x1;y1;x2;y2\n0;0;7;7\n;;;\n0;0;1;2\n;;;\n"),
        ("", "a1\th8\n\n\t\nb1\tc3\n"),
        ("--from a1", "square\nh8\n\nb3\n"),
    ] {
        let run = knight_with(&format!("batch {arguments}"), file);
        run.says("line 3").notes("6 1", "--append");
        assert_eq!(run.err.lines().count(), 1);
        assert_eq!(knight_with(&format!("batch --append {arguments}"), file).err, "");
    }
    knight_with("batch", "from,to\n,\na1,h8\n\nb1,c3\n,\n").prints(0, "6 1");
}

#[test]
fn listed_columns_read_every_spelling_of_a_row() {
    let spellings =
        "0 2 0 7\n(0,2) (0,7)\n[[0, 2], [0, 7]]\n0,2;0,7\n\"0,2\",\"0,7\"\n0\t2 0\t7 # x\n";
    knight_with("batch --columns y1,x1,y2,x2", spellings).prints(0, "3 3 3 3 3 3");
    knight_with("batch --columns to,from", spellings).prints(0, "3 3 3 3 3 3");
    knight_with("batch --columns x1,x2,y1,y2", spellings).prints(0, "5 5 5 5 5 5");
    knight_with("batch --board 9x4 --columns y1,x1,y2,x2", "(0,0) (3,0)\na1 a4\na1a4\n")
        .prints(0, "5 5 5");
    knight_with("batch --columns x1,x2,y1,y2", "a1 h8\n").prints(2, "error");
    knight_with("batch --columns board,x1,y1,x2,y2,_", "3 (0,0) (1,1) a\n8;0,0;1,1;b\n")
        .prints(0, "unreachable 4");
    knight_with("batch --columns x1,y1,x2,y2", "\"1,234\",5,6\n1,5 2 3\n").prints(2, "error error");
    knight_with("batch --append --columns y1,x1,y2,x2", "(0,2) (0,7)\n").prints(0, "(0,2) (0,7) 3");
}

#[test]
fn a_message_spells_a_column_as_the_file_does() {
    knight_with("batch", "From X,From Y,To X,To Y\n0,0,?,2\n")
        .prints(2, "error")
        .says("column To X:");
}

#[test]
fn no_row_passes_for_a_title_or_a_header() {
    knight_with("batch", "from b1 to c3\n").prints(2, "error");
    knight_with("batch", "1 2 3\nx1 y1 x2 y2\n0 0 2 2\n")
        .prints(2, "error 4")
        .says("above the header");
    knight_with("batch", "from,to\na1,b2\nfrom,to\n").prints(2, "4 error");
}

#[test]
fn a_stray_quote_costs_one_row() {
    knight_with("batch", "from,to,note\na1,h8,\"x\na1,b2,y\n")
        .prints(2, "error 4")
        .says("never closed");
    knight_with("batch", "from,to,note\na1,h8,\"x\na1,b2,y\na1,c2,\"z\nz\"\n")
        .prints(2, "error 4 1");
    knight_with("batch", "x1,y1,x2,y2\n0,0,\"1\"2,0\n").prints(2, "error");

    let mut child = start("batch");
    let mut stdin = child.stdin.take().unwrap();
    stdin
        .write_all(format!("from,to,note\na1,h8,\"{}", "a1,b2,y\n".repeat(8192)).as_bytes())
        .unwrap();
    finish(child)
        .prints(2, "error")
        .says("line 2: a quote opens here and is not closed within 64 KiB");
}

#[test]
fn a_file_of_the_wrong_kind_gets_one_message() {
    for (file, cause) in [
        ("[{\"from\": \"a1\"}]\n".repeat(9), "JSON"),
        ("PK\x03\x04\n\n".into(), "workbook"),
        ("title\n".repeat(1500), "hold no row"),
        ("from here to there\nfrom this to that\n".into(), "hold no row"),
    ] {
        let run = knight_with("batch", file);
        assert_eq!(run.prints(2, "").says(cause).err.lines().count(), 1);
    }
    let run = knight_with("batch", "1 0 0 2 2\n".repeat(2500));
    assert_eq!((run.out.lines().count(), run.err.lines().count()), (2500, 3));
    run.says("--columns").says("lines 2 to 2500: the same");
    knight_with("batch", "a1 0 0 0\n").says("found 3 numbers and 1 name");
}

#[test]
fn an_exponent_is_read_only_where_it_hides_nothing() {
    knight_with("batch --from 0,0", "2e+05 0\n1.20e+02 0\n").prints(0, "100000 60");
    for number in ["1e+06", "1.2e+02", "9.007199254740992000e+15", "15e-1", "1e", "1e-99"] {
        knight_with("batch --from 0,0", format!("{number} 0\n")).prints(2, "error");
    }
}

#[test]
fn each_row_can_bring_its_board() {
    knight_with("batch --board row", "board,from,to\n3,a1,b2\nplane,a1,b2\n4x9,a1,d1\n2,a1,c1\n")
        .prints(2, "unreachable 2 5 error");
    knight_with("batch --from 0,0 --columns width,height,y,x", "4 9 0 3\n9 9 0 3\n0 9 0 0\n")
        .prints(2, "5 3 error")
        .says("column width: a side must be at least 1");
    for (arguments, message) in [
        ("--board row", "needs a column named `board`"),
        ("--board row --columns from,to", "needs a column named `board`"),
        ("--columns width,from,to", "`width` is no part"),
        ("--columns x1,y1", "too few squares"),
    ] {
        knight_with(&format!("batch {arguments}"), "a1 h8\n").prints(2, "").says(message);
    }
}

#[test]
fn with_columns_each_line_gets_its_reply_at_once() {
    let mut child = start("batch --columns from,to");
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut replies = BufReader::new(stdout).lines();
    for (line, reply) in [("xy", "error"), ("\"a1,h8", "error"), ("a1,h8", "6"), ("2", "error")] {
        writeln!(stdin, "{line}").unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), reply);
    }
    drop(stdin);
    finish(child).prints(2, "").says("3 rows have no answer");
}

#[test]
fn arguments_and_file_names_stay_text() {
    knight("batch -1.csv").prints(2, "").says("cannot read -1.csv");
    for arguments in
        ["batch \x1bc", "distance \x1bc a1", "distance --\x1bc", "\x1bc", "map a1 -2\x1bc"]
    {
        let run = knight(arguments);
        assert!(!run.says("\\u{1b}c").err.contains(['\x1b', '\0']), "{}", run.err);
    }
}
