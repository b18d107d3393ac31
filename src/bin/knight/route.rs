//! `knight route`.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use knight_moves::{Error, Pathfinder};

use crate::args;
use crate::failure::Failure;
use crate::frontend::text::{Setting, Square, Written};
use crate::picture::{Cell, Picture, Window};

/// The most squares that a search may visit, as `--help` states.
const SEARCH_LIMIT: usize = 1 << 21;

/// The search takes room as it needs it, and the system supplies only the pages that it touches.
static WORKSPACE: Mutex<Pathfinder<i64, SEARCH_LIMIT>> = Mutex::new(Pathfinder::new());

pub fn run(args: &args::Route, out: &mut impl Write) -> Result<(), Failure> {
    let mut setting = args.common.setting()?;
    let (from, to) = (setting.place(args.from)?, setting.place(args.to)?);
    let avoided = args
        .avoid
        .iter()
        .map(|&square| setting.place(square))
        .collect::<Result<HashSet<_>, _>>()?;
    let board = setting.shape().board();

    if avoided.is_empty() {
        return show(args, &setting, board.route(from, to)?, &avoided, out);
    }
    let mut pathfinder = WORKSPACE.lock().unwrap_or_else(PoisonError::into_inner);
    match pathfinder.route(&board, from, to, |square| avoided.contains(&square)) {
        Err(Error::WorkspaceFull) => Err(format!(
            "with --avoid the search is limited to {SEARCH_LIMIT} squares, and this one needs more"
        )
        .into()),
        route => show(args, &setting, route?.iter().copied(), &avoided, out),
    }
}

fn show(
    args: &args::Route,
    setting: &Setting,
    mut route: impl Iterator<Item = Square> + Clone,
    avoided: &HashSet<Square>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if args.draw || args.svg {
        return Ok(draw(setting, route, avoided)?.write(args.svg, out)?);
    }
    let by_name = setting.is_algebraic() && all_have_names(setting, route.clone());
    Ok(route.try_for_each(|(x, y)| match Written::named((x, y)) {
        Some(name) if by_name => writeln!(out, "{name}"),
        _ => writeln!(out, "{},{}", setting.counted(x), setting.counted(y)),
    })?)
}

/// A route too long to look through before printing counts as nameless, unless the board says no.
fn all_have_names(setting: &Setting, mut route: impl Iterator<Item = Square>) -> bool {
    let has_name = |square| Written::named(square).is_some();
    setting.shape().board().far_corner().is_some_and(has_name)
        || (route.by_ref().take(SEARCH_LIMIT).all(has_name) && route.next().is_none())
}

fn draw(
    setting: &Setting,
    route: impl Iterator<Item = Square> + Clone,
    avoided: &HashSet<Square>,
) -> Result<Picture, String> {
    let window = Window::covering(setting.shape(), route.clone())?;
    let route: Vec<Square> = route.collect();
    let moves_to: HashMap<Square, u64> = route.iter().copied().zip(0..).collect();
    let cell = |square| match moves_to.get(&square) {
        Some(&moves) => Cell::Moves(moves),
        None if avoided.contains(&square) => Cell::Blocked,
        None => Cell::Empty,
    };
    Ok(Picture::new(setting, window, cell).joining(&route))
}
