//! `knight batch`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

use knight_moves::Error;

use crate::args;
use crate::failure::{Failure, complain};
use crate::progress::Progress;
use crate::reader::{self, Options, Sink};
use crate::text::{Setting, Square, Squares};

pub fn run(args: &args::Batch, out: &mut impl Write) -> Result<(), Failure> {
    let mut setting = args.common.setting();
    let from = args.from.map(|from| setting.place(from)).transpose()?;

    let path = args.file.as_deref().filter(|path| path.as_os_str() != "-");
    let name = path.map_or("standard input".into(), |path| path.display().to_string());
    let unreadable = |error| format!("cannot read {name}: {error}");
    let (input, bytes): (Box<dyn Read>, _) = match path {
        Some(path) => {
            let file = File::open(path).map_err(unreadable)?;
            let size =
                file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
            (Box::new(file), size)
        }
        None => (Box::new(io::stdin().lock()), None),
    };

    let progress = Progress::new(bytes, path.is_none() && io::stdin().is_terminal());
    let input = progress.bar.wrap_read(input);
    let mut printer = Printer {
        setting,
        from,
        out,
        progress,
        answers: Vec::new(),
        faults: Vec::new(),
        bad_rows: 0,
    };
    let options = Options { squares: if from.is_some() { 1 } else { 2 }, skip: args.skip };
    let result = reader::read(input, options, &mut printer);
    printer.flush()?;
    match (result, printer.bad_rows) {
        (Err(reader::Stop::Input(error)), _) => Err(unreadable(error).into()),
        (Err(reader::Stop::Sink(error)), _) => Err(error.into()),
        (Err(reader::Stop::Invalid(message)), _) => Err(message.into()),
        (Ok(()), 0) => Ok(()),
        (Ok(()), 1) => Err("1 row has no answer".to_string().into()),
        (Ok(()), rows) => Err(format!("{rows} rows have no answer").into()),
    }
}

/// Collects the output for one block of input, so that its size is bounded by the block's.
struct Printer<W> {
    setting: Setting,
    from: Option<Square>,
    out: W,
    progress: Progress,
    answers: Vec<u8>,
    faults: Vec<String>,
    bad_rows: u64,
}

impl<W: Write> Printer<W> {
    #[inline(always)]
    fn answer(&mut self, squares: Squares) -> Result<(), String> {
        let from = squares.from.map(|from| self.setting.place(from)).transpose()?;
        let to = self.setting.place(squares.to)?;
        match self.setting.shape().board().distance(from.or(self.from).unwrap_or(to), to) {
            Ok(moves) => {
                self.answers.extend_from_slice(itoa::Buffer::new().format(moves).as_bytes())
            }
            Err(Error::Unreachable) => self.answers.extend_from_slice(b"unreachable"),
            Err(error) => return Err(error.to_string()),
        }
        self.answers.push(b'\n');
        Ok(())
    }
}

impl<W: Write> Sink for Printer<W> {
    #[inline(always)]
    fn row(&mut self, line: u64, row: Result<Squares, String>) {
        if let Err(fault) = row.and_then(|squares| self.answer(squares)) {
            self.answers.extend_from_slice(b"error\n");
            self.faults.push(format!("line {line}: {fault}"));
            self.bad_rows += 1;
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.progress.show_if_due();
        let Self { out, answers, faults, .. } = self;
        let shares_terminal = !faults.is_empty() || io::stdout().is_terminal();
        let mut write = || {
            out.write_all(answers)?;
            answers.clear();
            out.flush()?;
            faults.drain(..).for_each(|fault| complain(&fault));
            Ok(())
        };
        if shares_terminal { self.progress.bar.suspend(write) } else { write() }
    }
}
