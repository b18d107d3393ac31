//! Runs the `knight` commands in the manual, and compares what it says they print.

use std::fs;
use std::path::Path;

use crate::knight_with;

/// A command, with any `printf '…' |` before it and any `> FILE` after it.
fn check(command: &str, expected: &str, root: &Path) {
    let (input, command) = match command.strip_prefix("printf '") {
        Some(piped) => piped.split_once("' | ").unwrap(),
        None => ("", command),
    };
    let arguments =
        command.strip_prefix("knight ").unwrap_or_else(|| panic!("cannot run {command}"));
    let (arguments, expected) = match arguments.split_once(" > ") {
        Some((arguments, file)) => (arguments, fs::read_to_string(root.join(file)).unwrap()),
        None => (arguments, expected.to_string()),
    };
    let run = knight_with(arguments, input.replace("\\n", "\n"));
    assert_eq!(run.out + &run.err, expected, "{command}");
}

#[test]
fn every_console_example_prints_what_it_shows() {
    let root = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let mut examples = 0;
    for page in pages.chain([root.join("README.md")]) {
        for block in fs::read_to_string(page).unwrap().split("```console\n").skip(1) {
            for example in block.split("```").next().unwrap().split("$ ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap();
                check(command, expected, root);
                examples += 1;
            }
        }
    }
    assert!(examples >= 10, "only {examples} examples were found");
}
