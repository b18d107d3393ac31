use crate::knight_with;

#[test]
fn the_answers_join_the_table_in_its_own_dialect() {
    for (arguments, file, expected) in [
        (
            "",
            "Trips\r\n\r\nfrom;to;\r\na1;h8;\r\n# end\r\n",
            "Trips\r\n\r\nfrom;to;;moves\r\na1;h8;;6\r\n# end\r\n",
        ),
        (
            "",
            "\u{feff}\"from\",\"to\"\n\"a1\",\"h8\"",
            "\u{feff}\"from\",\"to\",\"moves\"\n\"a1\",\"h8\",\"6\"\n",
        ),
        (
            "",
            "from,to,n\na1,h8,\"x\ny\"\na1,b2,no #3,,\n",
            "from,to,n,moves\na1,h8,\"x\ny\",6\na1,b2,no #3,4\n",
        ),
        ("", "from,to,n\na1,b2,\na1\n", "from,to,n,moves\na1,b2,,4\na1,,,error\n"),
        ("", "2\n0\t0\t2\t2\n0,0 1,0 # near\n", "2\n0\t0\t2\t2\t4\n0,0 1,0 3 # near\n"),
        ("", "0, 0, 2, 2\n(0, 0) (1, 0)\n", "0, 0, 2, 2,4\n(0, 0) (1, 0) 3\n"),
        ("", "# x1 y1 x2 y2\n0 0 2 2\n", "# x1 y1 x2 y2 moves\n0 0 2 2 4\n"),
        ("--board 3", "from,to,moves\na1,b2,7\n", "from,to,moves,moves_2\na1,b2,7,unreachable\n"),
        (
            "",
            "from,to,Total # of tries\na1,h8,1 # or 2\n",
            "from,to,Total # of tries,moves\na1,h8,1 # or 2,6\n",
        ),
        ("", "x1;y1;x2;y2\n0;0;2;2 # near\n", "x1;y1;x2;y2;moves\n0;0;2;2 # near;4\n"),
        ("", "from,to,Moves,moves 2\n", "from,to,Moves,moves 2,moves_3\n"),
        ("", "from,to,moves_2\n", "from,to,moves_2,moves\n"),
        ("--skip 1 --columns _,to,from", "moves,A,B\n", "moves,A,B,moves_2\n"),
        ("--skip 1 --columns _,to,from", "n,A,B\n1,a1,h8\n", "n,A,B,moves\n1,a1,h8,6\n"),
    ] {
        assert_eq!(knight_with(&format!("batch --append {arguments}"), file).out, expected);
    }
}

#[test]
fn utf_16_keeps_its_byte_order_mark() {
    let file = "\u{feff}from,to,é\r\na1,h8,ü\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let run = knight_with("batch --append", Vec::from_iter(file));
    assert_eq!(run.out, "\u{feff}from,to,é,moves\r\na1,h8,ü,6\r\n");
}
