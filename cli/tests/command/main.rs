//! The `knight` command, run as a user runs it.

mod appending;
mod batch;
mod columns;
mod dialects;
mod manual;
mod pictures;
mod pieces;
mod positions;
mod puzzles;
mod questions;
mod rings;
mod scenes;
mod stops;
mod walls;

use std::io::Write;
use std::process::{Child, Command, Stdio};

struct Run {
    code: i32,
    out: String,
    err: String,
}

fn start(arguments: &str) -> Child {
    spawn(&words(arguments))
}

/// Apart at spaces, except within single quotes.
fn words(arguments: &str) -> Vec<&str> {
    let parts = arguments.split('\'').enumerate();
    parts
        .flat_map(
            |(place, part)| {
                if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

fn spawn(arguments: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_knight"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn knight_with(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_with(&words(arguments), input)
}

fn run_with(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may stop reading early, which is no fault.
    std::thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

fn knight(arguments: &str) -> Run {
    knight_with(arguments, "")
}

impl Run {
    /// The expected lines are joined by spaces.
    #[track_caller]
    fn prints(&self, code: i32, lines: &str) -> &Self {
        let out = self.out.lines().collect::<Vec<_>>().join(" ");
        assert_eq!((self.code, &*out), (code, lines), "{}", self.err);
        assert_eq!(self.err.is_empty(), code != 2, "{}", self.err);
        self
    }

    /// The answers, with a note on stderr.
    #[track_caller]
    fn notes(&self, lines: &str, note: &str) {
        let out = self.out.lines().collect::<Vec<_>>().join(" ");
        assert_eq!((self.code, &*out), (0, lines), "{}", self.err);
        self.says("note: ").says(note);
    }

    /// No route, and the whole of the reason.
    #[track_caller]
    fn explains(&self, reason: &str) {
        assert_eq!((self.code, &*self.err), (1, &*format!("note: {reason}\n")), "{}", self.out);
    }

    #[track_caller]
    fn says(&self, message: &str) -> &Self {
        assert!(self.err.contains(message), "{:?} lacks {message:?}", self.err);
        self
    }
}
