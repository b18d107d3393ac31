//! The flag of `knight batch` that settles what the reader could not.

use std::fmt::Display;

use knight_moves_cli::reader::{Fault, HeaderError, Note, RowKind, Stop, Suspicion};

/// The message, and then the advice if there is any.
pub fn advised(message: impl Display, advice: Option<String>) -> String {
    advice.map_or_else(|| message.to_string(), |advice| format!("{message}; {advice}"))
}

pub fn on_row(line: u64, fault: &Fault) -> Option<String> {
    let Fault::Suspect(_, suspicion) = fault else { return None };
    Some(match suspicion {
        Suspicion::Title { last_line } => format!("if this is a title, use --skip {last_line}"),
        Suspicion::TitleOrHeader => format!(
            "if this is a title or a header, use --skip {line}, and name the columns with --columns"
        ),
        Suspicion::Header => format!("if this is a header, use --skip {line}"),
        Suspicion::RowWithMoreColumns => {
            "if the rows have more columns, name them with --columns".into()
        }
    })
}

pub fn on_note(note: &Note) -> Option<String> {
    Some(match note {
        Note::CommentedRow(_) => "if the # is data, use --no-comments".into(),
        Note::EmptyRecord(_) => "--append keeps each answer beside its row".into(),
        Note::RowInQuote { .. } => "to read each line alone, use --columns without --skip".into(),
        Note::UnfitComment(_) => "to use that order, give it to --columns".into(),
        Note::BoardIgnored(_) => "to use them, add --board row".into(),
        Note::MayBeLabels(line) => format!("if so, use --skip {line}"),
        Note::RowsCountUp => "if row 0 is the first line, use --top-down".into(),
        Note::Rival(_) => "to choose the columns, use --skip and --columns".into(),
        Note::NoRows(_) => return None,
    })
}

pub fn on_stop(stop: &Stop) -> Option<String> {
    Some(match stop {
        Stop::NoRows { .. } => {
            "a row is `0 0 2 2` or `a1 h8`, and --columns names the columns of any other table".into()
        }
        Stop::NoBoard => {
            "--board row needs a column named `board`, or `width` and `height`, in the header or in --columns".into()
        }
        Stop::PositionColumn(line) => format!(
            "give it with --fen, and pass over the column with --skip {line} and `_` in --columns"
        ),
        Stop::WrongCount { line, .. } => format!("if it is no count, use --skip {line}"),
        _ => return None,
    })
}

pub fn on_columns(error: &HeaderError, kind: RowKind) -> Option<String> {
    let advice = match (error, kind) {
        (HeaderError::TooFew, RowKind::Trip) => "write it like _,x1,y1,x2,y2 or from,to",
        (HeaderError::TooFew, _) => "write it like _,x,y or square",
        (HeaderError::Unknown(_), _) => "`_` ignores a column, and `width` needs `height`",
        _ => return None,
    };
    Some(advice.into())
}
