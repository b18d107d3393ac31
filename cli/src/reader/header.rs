//! Whether a line is the header of a table.

use knight_query::{AXIS_NAMES, simplified};

use super::cells::{SEPARATORS, comment_starts, values, without_remark};
use super::columns::find_squares;
use super::layout::Layout;
use super::lines::Line;
use super::shapes::{has_no_number, has_odd_quotes, is_blank, is_row_like, uncommented, words};
use super::table::Table;
use super::{HeaderError, Options, RowKind, Stop};

/// A line that names the squares.
pub struct Header<'a> {
    pub line: Line,
    /// NumPy writes its header as a comment.
    is_comment: bool,
    /// Prose can name them too, as in `Trips from here to there`.
    may_be_prose: bool,
    table: Table<'a>,
}

impl<'a> Header<'a> {
    pub fn of(line: Line, options: &'a Options, first: Option<u8>) -> Result<Option<Self>, Stop> {
        // In `#,from,to` the `#` is a heading.
        let is_heading = matches!(line.text(), [b'#', b',' | b';', ..] | [b'"', b'#', b'"', ..]);
        let comment = uncommented(line.text(), options);
        let comment = comment.filter(|_| !is_heading && line.last == line.number);
        let (text, is_comment) = (comment.as_deref().unwrap_or(line.text()), comment.is_some());
        match table_under(text, options, first) {
            Ok(table) => {
                let is_spaced = table.separator == b' ' || (is_comment && text.starts_with(b" "));
                let may_be_prose = is_spaced || table.width == 1;
                Ok(Some(Self { line, is_comment, may_be_prose, table }))
            }
            Err(_) if is_comment && names_other_axes(text, options.kind) => {
                Err(Stop::at(&line, Stop::Unknown))
            }
            Err(error) if error == HeaderError::TooFew || is_comment => Ok(None),
            Err(unclear) => Err(Stop::Header(line.number, unclear)),
        }
    }

    /// Whether a line below it matters, though it looks like a comment. It may be a row, and of two
    /// comments that name the columns, the later counts.
    pub fn heeds(&self, line: &Line) -> bool {
        match self.is_comment {
            true => matches!(Self::of(line.clone(), self.table.layout.options, None), Ok(Some(_))),
            false => !is_blank(line.text()) && !self.table.is_comment(line.text()),
        }
    }

    /// A comment that names the usual columns changes nothing in how the rows are read.
    pub fn is_needless(&self) -> bool {
        self.is_comment && self.table.layout.is_usual()
    }

    /// The line and its table, unless the record below shows it to be prose.
    pub fn above(
        self,
        below: Option<Line>,
        is_first: bool,
    ) -> Result<Option<(Line, Table<'a>)>, Stop> {
        let Self { line, is_comment, may_be_prose, mut table } = self;
        let (options, row) = (table.layout.options, below.as_ref().map_or(&[][..], Line::text));
        if is_comment {
            table.layout.is_listed = table.layout.is_usual();
            table = table.suiting(row, Some(table.separator).filter(|_| row.is_empty()));
        } else {
            table.look_for_index(line.text(), row);
        }
        let named = uncommented(row, options).filter(|_| may_be_prose).unwrap_or(row.to_vec());
        let is_wide = |other: Table| other.width > 1 || table.width > 1;
        let is_header = has_no_number(row) && table_under(&named, options, None).is_ok_and(is_wide);
        let is_free = options.kind.read(row).is_ok();
        let is_attempt = !is_comment && !is_free && table.fits(row) && !has_no_number(row);
        let is_confirmed = match below {
            _ if !may_be_prose => !is_header || table.fits(row),
            None => table.layout.reads_all() || (is_first && !is_comment),
            _ if is_header => false,
            _ if table.has_square(row) || is_attempt => true,
            _ if is_comment && is_free && !table.layout.is_in_order() => {
                return Err(Stop::at(&line, Stop::Unknown));
            }
            _ => {
                table.layout.reads_all()
                    || (!is_comment && !is_free && is_row_like(row, options.kind))
            }
        };
        Ok(is_confirmed.then_some((line, table)))
    }
}

/// The table that the text heads. `first` is a separator to try before the usual ones.
pub fn table_under<'a>(
    text: &[u8],
    options: &'a Options,
    first: Option<u8>,
) -> Result<Table<'a>, HeaderError> {
    for separator in first.into_iter().chain(SEPARATORS) {
        let mut cells = values(&text[..header_length(text, separator)], separator);
        let layout = Layout::from_header(&cells, options).or_else(|error| {
            cells.last_mut().map(|last| *last = without_remark(last)).ok_or(error)?;
            Layout::from_header(&cells, options)
        });
        // `from a1 to h8` names both ends, but it is a row.
        let is_row = |layout: &Layout| {
            let spare = (0..cells.len()).filter(|&at| !layout.reads(at)).map(|at| cells[at]);
            separator == b' ' && is_row_like(&Vec::from_iter(spare).join(&b' '), options.kind)
        };
        if layout.as_ref().map_or_else(|it| *it != HeaderError::TooFew, |it| !is_row(it)) {
            return Ok(Table { width: cells.len(), ..Table::new(layout?, separator) });
        }
    }
    Err(HeaderError::TooFew)
}

/// Whether a comment that is no header still speaks against x, y, as `(row, col)` and
/// `x0 y0 dx dy` do.
fn names_other_axes(comment: &[u8], kind: RowKind) -> bool {
    let words = Vec::from_iter(words(comment).map(|it| simplified(&String::from_utf8_lossy(it))));
    let is_swapped = words.windows(2).find_map(|pair| {
        let axes = AXIS_NAMES.iter().find(|axes| pair.iter().all(|it| axes.contains(&&**it)))?;
        Some(pair != axes)
    });
    let has_one_square = find_squares(&words, 1).is_ok_and(|it| it[0][0] != it[0][1]);
    is_swapped == Some(true) || (kind == RowKind::Trip && words.len() == 4 && has_one_square)
}

/// Only where spaces part the headings can a comment be told from them.
pub fn header_length(text: &[u8], separator: u8) -> usize {
    let mut starts = comment_starts(text).take(if separator == b' ' { 16 } else { 0 });
    starts.find(|&end| !has_odd_quotes(&text[..end])).unwrap_or(text.len())
}
