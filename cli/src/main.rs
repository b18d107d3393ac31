//! The `knight` command: it reads questions and files, and prints or draws the answers.

mod advice;
mod args;
mod argv;
mod batch;
mod count;
mod distance;
mod failure;
mod input;
mod json;
mod map;
mod picture;
mod printer;
mod progress;
mod puzzles;
mod question;
mod rings;
mod route;
mod settings;
mod sheet;
mod walls_file;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::args::Command;
use crate::failure::Failure;

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = match argv::parse() {
        Ok(command) => run(command, &mut out),
        Err(usage) if usage.use_stderr() => usage.exit(),
        // Left to itself, clap ignores a failure to write the help or the version.
        Err(help) => help.print().map_err(Failure::from),
    };
    match out.flush().map_err(Failure::from).and(result) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Unreachable) => ExitCode::from(1),
        Err(failure) => {
            failure::tell(format_args!("error: {failure}"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Distance(args) => distance::run(&args, out),
        Command::Route(args) => route::run(&args, out),
        Command::Count(args) => count::run(&args, out),
        Command::Map(args) => map::run(&args, out),
        Command::Rings(args) => rings::run(&args, out),
        Command::Puzzles(args) => puzzles::run(&args, out),
        Command::Batch(args) => batch::run(&args, out),
        Command::Completions { shell } => {
            // clap_complete panics if it cannot write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "knight", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
}
