//! Settles a file's form, and reads the lines that waited for it.

use super::{Held, Kind, Survey};
use crate::reader::header::find_board;
use crate::reader::records::Records;
use crate::reader::shapes::{self, as_count, is_row_like};
use crate::reader::table::Table;
use crate::reader::{Line, Sink, squares};
use knight_moves::text::Excerpt;

const NO_BOARD_COLUMNS: &str = "--board row needs a column named `board`, or `width` and `height`, in the header or in --columns";

impl Survey<'_> {
    pub fn conclude(mut self, records: &mut Records, sink: &mut impl Sink) -> Result<(), String> {
        let has_row = self.held.last().is_some_and(|last| last.kind == Kind::Row);
        if !has_row && !self.options.is_typed {
            self.refuse_rowless()?;
        }
        if let Some((at, table)) = self.header.take() {
            return self.read_under(at, table, records, sink);
        }
        let mut labels = None;
        if let (Some((at, mut table)), Some(first)) =
            (self.commented_header.take(), self.held.last().filter(|_| has_row))
        {
            let (first, number) = (first.line().text(), self.held[at].number);
            // Free text is the more forgiving, so it stays where both forms agree.
            let is_free = squares(first, self.options.squares()).is_ok();
            match (table.is_row(first), table.layout.is_usual() && is_free) {
                (true, false) => return self.read_under(at, table, records, sink),
                (true, true) => labels = Some((number, table)),
                (false, false) if table.layout.reads_all() => {
                    sink.note(format!("the comment in line {number} names the columns in another order, but does not fit the rows; to use that order, give it to --columns"));
                }
                (false, _) => {}
            }
        }
        self.read_freely(labels, has_row, records, sink)
    }

    /// A file of the wrong kind gets one message, not one for each line.
    fn refuse_rowless(&mut self) -> Result<(), String> {
        let wanted = self.options.squares();
        let below = self.header.as_ref().map_or(0, |(at, _)| at + 1);
        let headers = self.held.iter().filter(|held| held.kind == Kind::Header).count();
        let mut is_attempt = |text: &[u8]| {
            let fits = |(_, table): &mut (usize, Table)| {
                table.record(text).is_ok_and(|record| record.fits)
            };
            is_row_like([text], wanted) || self.header.as_mut().is_some_and(fits)
        };
        let doubtful =
            || self.held[below..].iter().filter(|held| matches!(held.kind, Kind::Doubtful(_)));
        let (count, attempts) =
            (doubtful().count(), doubtful().filter(|held| is_attempt(held.line().text())).count());
        let is_hopeless = if count == 0 {
            headers > 2 || self.has_twin_headers()
        } else {
            count > 1 && 2 * attempts < count
        };
        let first = self.held.iter().find(|held| !matches!(held.kind, Kind::Blank | Kind::Comment));
        match first.filter(|_| is_hopeless) {
            None => Ok(()),
            Some(first) => Err(format!(
                "the first {} lines hold no trip, starting with line {}, {}; a row is `0 0 2 2` or `a1 h8`, and --columns names the columns of any other table",
                self.filled,
                first.number,
                Excerpt::of(first.line().text()),
            )),
        }
    }

    /// Whether the last header has the shape of a row under the one before, as lines of prose do.
    fn has_twin_headers(&self) -> bool {
        let mut headers = self.held.iter().rev().filter(|held| held.kind == Kind::Header);
        let (Some(last), Some(earlier)) = (headers.next(), headers.next()) else { return false };
        let Some(Ok(mut table)) = self.table_under(earlier.line().text()) else { return false };
        table.record(last.line().text()).is_ok_and(|record| record.fits)
    }

    fn read_under(
        self,
        at: usize,
        table: Table,
        records: &mut Records,
        sink: &mut impl Sink,
    ) -> Result<(), String> {
        let header = self.held[at].line();
        if self.options.has_board_per_row && !table.layout.has_board() {
            return Err(format!("line {}: {NO_BOARD_COLUMNS}", header.number));
        }
        if !self.options.has_board_per_row && find_board(table.layout.names()).is_some() {
            sink.note(format!("line {} names columns for the board, which are ignored; to use them, add --board row", header.number));
        }
        for held in &self.held[..at] {
            if matches!(held.kind, Kind::Doubtful(_))
                && is_row_like([held.line().text()], self.options.squares())
            {
                let fault = format!(
                    "this looks like a row, but stands above the header; if it is a title, use --skip {}",
                    header.number - 1
                );
                records.refuse(held.line(), &fault, sink);
            } else {
                sink.harmless(&held.raw);
            }
        }
        sink.header(
            table.layout.names(),
            self.options.appends.then(|| table.header_append_point(header)),
        );
        if at > 0
            && self.filled > 1
            && self.held[at + 1..]
                .iter()
                .all(|held| matches!(held.kind, Kind::Blank | Kind::Comment))
        {
            sink.note(format!(
                "line {} is taken for the header, and no row follows it",
                header.number
            ));
        }
        records.begin(Some(table));
        self.held[at + 1..].iter().try_for_each(|held| records.take(held.line(), sink))
    }

    /// `labels` is a comment that names the columns in their usual order.
    fn read_freely(
        self,
        labels: Option<(u64, Table)>,
        has_row: bool,
        records: &mut Records,
        sink: &mut impl Sink,
    ) -> Result<(), String> {
        if self.options.has_board_per_row && self.filled > 0 {
            return Err(NO_BOARD_COLUMNS.into());
        }
        records.begin(None);
        let is_doubtful = |held: &&Held| matches!(held.kind, Kind::Doubtful(_));
        let (first, last) =
            (self.held.iter().find(is_doubtful), self.held.iter().rfind(is_doubtful));
        let is = |held: &Held, other: Option<&Held>| {
            other.is_some_and(|other| other.number == held.number)
        };
        for held in &self.held {
            let line = held.line();
            match (&held.kind, as_count(line.text()), &labels) {
                (Kind::Doubtful(_), Some(count), _) if is(held, first) => {
                    records.expect_rows(line.number, count);
                    sink.harmless(line.raw);
                }
                (Kind::Doubtful(fault), ..) => {
                    let advice =
                        self.advice(line, has_row && is(held, last), !has_row && is(held, first));
                    records.refuse(line, &format!("{fault}{advice}"), sink);
                }
                (Kind::Comment, _, Some((number, table))) if *number == line.number => {
                    sink.header(
                        table.layout.names(),
                        self.options.appends.then(|| table.header_append_point(line)),
                    );
                }
                (Kind::Comment, ..) => sink.harmless(line.raw),
                _ => {
                    if held.kind == Kind::Row
                        && self.filled == 1
                        && labels.is_none()
                        && self.could_be_labels(line.text())
                    {
                        sink.note(format!("line {0} is taken for a trip; if it holds the column labels that pandas writes, use --skip {0}", line.number));
                    }
                    records.take(line, sink)?;
                }
            }
        }
        Ok(())
    }

    fn advice(&self, line: Line, is_just_above_rows: bool, heads_bad_rows: bool) -> String {
        let (number, has_words) = (line.number, shapes::has_no_number(line.text()));
        match (is_just_above_rows, heads_bad_rows && self.filled > 1, has_words) {
            (true, _, true) => format!(
                "; if this is a title or a header, use --skip {number}, and --columns for another order"
            ),
            (true, _, false) if self.filled <= 10 => {
                format!("; if this is a title, use --skip {number}")
            }
            (_, true, true) => format!(
                "; if this is a header, use --skip {number}, and name its columns with --columns"
            ),
            (_, true, false) => "; if the rows have more columns, name them with --columns".into(),
            _ => String::new(),
        }
    }

    fn could_be_labels(&self, text: &[u8]) -> bool {
        let labels = &b"0,1,2,3"[..4 * self.options.squares() - 1];
        text.iter()
            .filter(|&&byte| byte != b'"')
            .map(|&byte| if b";\t".contains(&byte) { b',' } else { byte })
            .eq(labels.iter().copied())
    }
}
