//! Settles a file's form, and reads the lines that waited for it.

use knight_query::Excerpt;

use super::{Header, Held, Kind, Survey};
use crate::reader::records::Records;
use crate::reader::shapes::{self, as_count, is_row_like};
use crate::reader::table::Table;
use crate::reader::{Fault, Note, Sink, Stop, Suspicion};

impl Survey<'_> {
    pub fn conclude(mut self, out: &mut Records<impl Sink>) -> Result<(), Stop> {
        self.refuse_rowless()?;
        let is_commented = self.header.is_none();
        let header = self.header.take().or_else(|| self.fitting_comment(out.sink));
        if let Some((at, _)) = header.as_ref().filter(|(_, table)| table.layout.names_position()) {
            return Err(Stop::PositionColumn(self.held[*at].number));
        }
        let with_board = header.as_ref().filter(|(_, table)| table.layout.names_board);
        match (self.options.has_board_per_row, with_board) {
            (true, None) if self.filled > 0 => return Err(Stop::NoBoard),
            (false, Some((at, _))) => out.sink.note(Note::BoardIgnored(self.held[*at].number)),
            _ => {}
        }
        // Free text is the more forgiving, so it stays where both forms agree.
        let is_free = |table: &Table| is_commented && self.is_free(table);
        match header {
            Some(header) if !is_free(&header.1) => self.read_under(header, out),
            labels => self.read_freely(labels, out),
        }
    }

    fn first_row(&self) -> Option<&[u8]> {
        self.held.last().filter(|last| last.kind == Kind::Row).map(|row| row.line().text())
    }

    fn is_free(&self, table: &Table) -> bool {
        table.layout.is_usual()
            && self.first_row().is_some_and(|it| self.options.kind.read(it).is_ok())
    }

    /// A comment that names the columns is the header if the rows fit it.
    fn fitting_comment(&mut self, sink: &mut impl Sink) -> Option<Header> {
        let (at, table) = self.commented_header.take()?;
        let is_record = |held: &Held| {
            table.fits(held.line().text()) && self.is_data(&table, held.line().text())
        };
        let Some(first) = self.first_row() else {
            return self.held[at + 1..].iter().any(is_record).then_some((at, table));
        };
        let reads_all = (0..table.layout.headings.len()).all(|column| table.layout.reads(column));
        if !table.is_row(first) && !self.is_free(&table) && reads_all {
            sink.note(Note::UnfitComment(self.held[at].number));
        }
        table.is_row(first).then_some((at, table))
    }

    /// A file of the wrong kind gets one message, not one for each line.
    fn refuse_rowless(&self) -> Result<(), Stop> {
        let below = self.header.as_ref().map_or(0, |(at, _)| at + 1);
        let bad = || self.held[below..].iter().filter(|held| held.is_bad());
        let attempts = bad().map(|held| held.line().text()).filter(|text| {
            is_row_like([*text], self.options.kind)
                || self.header.as_ref().is_some_and(|it| it.1.fits(text))
        });
        let (attempts, count) = (attempts.count(), bad().count());
        let headers = self.held.iter().filter(|held| held.kind == Kind::Header);
        let is_hopeless = match headers.map(|held| held.line().text()).collect::<Vec<_>>()[..] {
            _ if count > 0 => count > 1 && 2 * attempts < count,
            // Lines of prose pass for headers, and for each other's rows.
            [first, second] => {
                Table::under(first, self.options, None).is_ok_and(|it| it.fits(second))
            }
            ref headers => headers.len() > 2,
        };
        let is_hopeless = is_hopeless && self.first_row().is_none() && !self.options.is_typed;
        let first = self.held.iter().find(|held| is_hopeless && held.kind != Kind::Blank);
        let Some(first) = first else { return Ok(()) };
        let (text, kind) = (Excerpt::of(first.line().text()), self.options.kind);
        Err(Stop::NoRows { lines: self.filled, kind, first: first.number, text })
    }

    fn read_under(self, (at, table): Header, out: &mut Records<impl Sink>) -> Result<(), Stop> {
        let (header, below) = (self.held[at].number, &self.held[at + 1..]);
        for held in &self.held[..at] {
            if held.is_bad() && is_row_like([held.line().text()], self.options.kind) {
                let may_be = Suspicion::Title { last_line: header - 1 };
                out.refuse(held.line(), Fault::Suspect(Fault::AboveHeader.into(), may_be));
            } else {
                out.sink.harmless(&held.raw);
            }
        }
        self.announce(at, &table, out.sink);
        if self.filled > 1 && below.iter().all(|held| held.kind == Kind::Blank) {
            out.sink.note(Note::NoRows(header));
        }
        out.begin(Some(table));
        below.iter().try_for_each(|held| out.take(held.line()))
    }

    fn announce(&self, at: usize, table: &Table, sink: &mut impl Sink) {
        if self.options.is_bottom_up && table.layout.names_rows() {
            sink.note(Note::RowsCountUp);
        }
        let rival = self.first_row().and_then(|row| table.rival(row));
        rival.inspect(|heading| sink.note(Note::Rival(Excerpt::of(heading))));
        let point = self.options.appends.then(|| table.header_append_point(self.held[at].line()));
        sink.header(&table.layout.headings, point);
    }

    /// `labels` is a comment that names the columns in their usual order.
    fn read_freely(self, labels: Option<Header>, out: &mut Records<impl Sink>) -> Result<(), Stop> {
        let lone_row = self.first_row().filter(|_| self.filled == 1 && labels.is_none());
        if lone_row.is_some_and(|row| shapes::may_be_labels(row, self.options.kind)) {
            out.sink.note(Note::MayBeLabels(self.held[self.held.len() - 1].number));
        }
        out.begin(None);
        let first_bad = self.held.iter().position(Held::is_bad);
        for (at, held) in self.held.iter().enumerate() {
            let line = held.line();
            match (&held.kind, as_count(line.text()), &labels) {
                (Kind::Bad(_), Some(count), _) if Some(at) == first_bad => {
                    out.count = Some((line.number, count));
                    out.sink.harmless(line.raw);
                }
                (Kind::Bad(fault), ..) => out.refuse(line, self.suspected(at, fault.clone())),
                (_, _, Some((place, it))) if *place == at => self.announce(at, it, out.sink),
                (Kind::Blank, ..) => out.sink.harmless(line.raw),
                _ => out.take(line)?,
            }
        }
        Ok(())
    }

    /// For a bad line just above the first good row, or at the top of a file that has none.
    fn suspected(&self, at: usize, fault: Fault) -> Fault {
        let has_row = self.first_row().is_some();
        let others = if has_row { &self.held[at + 1..] } else { &self.held[..at] };
        let line = self.held[at].line();
        let may_be = match (has_row, shapes::has_no_number(line.text())) {
            _ if self.filled == 1 || others.iter().any(Held::is_bad) => return fault,
            (_, true) => Suspicion::TitleOrHeader,
            (true, false) if self.filled > 10 => return fault,
            (true, false) => Suspicion::Title { last_line: line.number },
            (false, false) => Suspicion::RowWithMoreColumns,
        };
        Fault::Suspect(fault.into(), may_be)
    }
}
