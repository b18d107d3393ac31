//! The flags that settle what the reader could not.

use std::fmt::Display;

use knight_moves_cli::reader::{Fault, HeaderError, Stop};
use knight_query::simplified;

/// The message, and then the advice if there is any.
pub fn advised(message: impl Display, advice: Option<String>) -> String {
    advice.map_or_else(|| message.to_string(), |advice| format!("{message}; {advice}"))
}

/// `is_first` says that neither a header nor a row came before it.
pub fn on_row(line: u64, fault: &Fault, is_first: bool) -> Option<String> {
    Some(match fault {
        Fault::AboveHeader => format!("if it is a title, use --skip {line}"),
        Fault::RowsInQuote => "if they are one cell, use --skip and list the --columns".into(),
        Fault::Text(_) | Fault::InColumn(..) | Fault::Width { .. } if is_first => format!(
            "if the rows have other columns, name them with --columns; if this is no row, use --skip {line}"
        ),
        _ => return None,
    })
}

/// For `knight batch`.
pub fn on_trips(stop: &Stop) -> Option<String> {
    const RENAME: &str = "--columns 'from=HEADING,to=HEADING'";
    Some(match stop {
        Stop::Columns(HeaderError::TooFew) => {
            "write --columns like _,x1,y1,x2,y2 or 'from=HEADING,to=HEADING', or with --from like _,x,y".into()
        }
        Stop::Columns(HeaderError::Unknown(_)) | Stop::Header(_, HeaderError::Unknown(_)) => {
            "in --columns, `_` ignores a column, and `width` needs `height`".into()
        }
        Stop::Header(line, HeaderError::Repeated) => format!("use --skip {line}, and list the columns in order in --columns"),
        Stop::Header(line, _) => format!("choose the columns as in {RENAME}, or if it is a title, use --skip {line}"),
        Stop::NoHeader => "check --columns against the header, and save the file in UTF-8 if a heading has accents".into(),
        Stop::Unknown(line, _) => format!(
            "name them as in {RENAME}, or use --skip {line} and list them in --columns; if it is a title, --skip {line} is enough"
        ),
        Stop::Labels(line, _) => format!(
            "use --skip {line} for labels, or for a row list the columns, as in --columns x1,y1,x2,y2 or from,to"
        ),
        Stop::Rival(_, heading) if is_about_board(heading.as_str()) => format!(
            "name it as in --columns 'board={0}' or 'width=HEADING,height=HEADING', or ignore it with '_={0}'",
            heading.as_str()
        ),
        Stop::Rival(_, heading) => format!(
            "to ignore it, use --columns '_={}', and to choose other squares, {RENAME}",
            heading.as_str()
        ),
        Stop::NoRows(..) => "a row is `0 0 2 2` or `a1 h8`, or one square with --from; spaces, tabs, commas or semicolons part the cells, and --columns names other columns".into(),
        Stop::NoBoard => {
            "--board row needs a column named `board`, or `width` and `height`, in the header or in --columns".into()
        }
        Stop::WrongCount { line, .. } => format!("if it is no count, use --skip {line}"),
        _ => return None,
    })
}

fn is_about_board(heading: &str) -> bool {
    let name = simplified(heading);
    name == "w" || ["board", "size", "width"].iter().any(|part| name.contains(part))
}

/// For `--avoid-file`, which has no flags of its own.
pub fn on_walls(stop: &Stop) -> Option<String> {
    Some(match stop {
        Stop::Unknown(..) | Stop::Header(..) => "head the walls `x,y` or `square`".into(),
        Stop::Labels(..) => {
            "replace labels with `x,y` or `square`, or write `square` above a row".into()
        }
        Stop::Rival(..) => "rename or remove it".into(),
        _ => return None,
    })
}
