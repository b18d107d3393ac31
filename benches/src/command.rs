//! `knight batch` beside awk summing the columns of the same file.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::process::{Command, Stdio};

use crate::lab::Lab;
use crate::workload::Workload;

const LINES: usize = 1_000_000;
const FILE: &str = "pairs.txt";

pub fn measure(lab: &mut Lab) -> io::Result<()> {
    let files = [("0…999", 0..=999, ' '), ("±10⁶, commas", -1_000_000..=1_000_000, ',')];
    for (column, range, separator) in files {
        if !lab.select("Command", column) {
            return Ok(());
        }
        let work = Workload::<i32>::random(LINES, range.clone(), range);
        let (mut file, mut expected) = (BufWriter::new(File::create(FILE)?), Vec::new());
        for (&from, &to) in work.from.iter().zip(&work.to) {
            writeln!(
                file,
                "{}{separator}{}{separator}{}{separator}{}",
                from.0, from.1, to.0, to.1
            )?;
            writeln!(expected, "{}", knight_moves::distance(from, to))?;
        }
        file.flush()?;
        assert!(Command::new("knight").args(["batch", FILE]).output()?.stdout == expected);

        let mut time = |row, program, arguments: &[&str]| {
            lab.time(row, LINES, || {
                let status =
                    Command::new(program).args(arguments).arg(FILE).stdout(Stdio::null()).status();
                assert!(status.unwrap().success());
            });
        };
        let sum = [&format!("-F{separator}"), "{ sum += $1 + $2 + $3 + $4 } END { print sum }"];
        time("`knight batch`", "knight", &["batch"]);
        time("mawk", "mawk", &sum);
        time("gawk", "gawk", &sum);
    }
    fs::remove_file(FILE)
}
