//! `knight map`.

use std::io::Write;

use crate::args;
use crate::failure::Failure;
use crate::picture::{Cell, Picture, Window};

pub fn run(args: &args::Map, out: &mut impl Write) -> Result<(), Failure> {
    let mut setting = args.common.setting()?;
    let from = setting.place(args.from)?;
    let center = args.center.map_or(Ok(from), |center| setting.place(center))?;
    let window = Window::around(setting.shape(), center, args.window)?;
    let board = setting.shape().board();
    let cell = |to| board.distance(from, to).map_or(Cell::Unreachable, Cell::Moves);
    Ok(Picture::new(&setting, window, cell).write(args.svg, out)?)
}
