//! An argument that may hold several squares.
//!
//! Two bare integers can be a pair or two square numbers. An argument is read the way that is usual
//! for it, and refused if the question's other squares suggest that the other way was meant.

use knight_query::{BoardSpec, Engine, Refusal, Written, square_list};
use numpy::{PyUntypedArray, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyInt, PyRange, PySet, PyString, PyTuple};

use crate::errors::{invalid, mistyped, refused, unreadable, wrong_type};
use crate::labels::{axis_order, is_column, order_of_row};
use crate::maze::Lines;
use crate::square::{
    Style, integer, is_bytes, is_integer, is_set, is_table, is_tuple_or_list, square,
};

#[derive(Default)]
pub struct Squares {
    pub written: Vec<Written>,
    /// The style of the first square.
    pub style: Option<Style>,
    pub doubt: Doubt,
}

/// What can only be checked once the question's board and style are known.
#[derive(Clone, Copy, Default)]
pub struct Doubt {
    /// Whether some square has each style.
    styles: [bool; Style::ALL.len()],
    misreading: Option<(&'static str, Misreading)>,
}

#[derive(Clone, Copy)]
enum Misreading {
    /// `[1, 6]` was read as a pair, but may be `list(board.pieces(KNIGHT, WHITE))`.
    ListAsPair,
    /// `{1, 6}` was read as square numbers, but may be a pair in the wrong brackets.
    SetAsNumbers,
    /// `avoid=(2, 1)` was read as square numbers, but may be one square.
    SequenceAsNumbers { is_chess_pair: bool },
}

impl Doubt {
    pub fn of(style: Style) -> Self {
        Self { styles: Style::ALL.map(|it| it == style), misreading: None }
    }

    pub fn check_lines(self, lines: Lines) -> PyResult<()> {
        let mut styles = Style::ALL.into_iter().filter(|&it| self.styles[it as usize]);
        styles.try_for_each(|style| lines.check(style))
    }

    /// For a question whose first square has this style.
    pub fn check(self, engine: &Engine, style: Style) -> PyResult<()> {
        self.check_beside(style)?;
        if engine.position().is_some() {
            self.check_list()?;
        }
        let axes = engine.axes_for(style.notation());
        match axes.board() {
            _ if !self.styles[Style::Number as usize] => Ok(()),
            _ if axes.counted(0) == 1 => Err(mistyped(
                "square numbers count from a1 = 0: leave out one_based=, or write names or pairs",
            )),
            board if board != BoardSpec::CHESS => {
                Err(invalid(format!("a square number needs the 8x8 board, not {}", board.name())))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a list that was read as a pair, but may be two square numbers.
    pub fn check_list(self) -> PyResult<()> {
        self.check_beside(Style::Number)
    }

    /// Refuses the argument if it is ambiguous beside squares of this style.
    pub fn check_beside(self, style: Style) -> PyResult<()> {
        use Misreading::{ListAsPair, SequenceAsNumbers, SetAsNumbers};
        match (self.misreading, style) {
            (Some((name, ListAsPair)), Style::Number) => Err(mistyped(format!(
                "{name} could be one square or two square numbers: write a tuple (x, y) for one, and a set for several"
            ))),
            (Some((name, SetAsNumbers)), Style::Pair | Style::Row) => Err(mistyped(format!(
                "{name} must be a tuple (x, y) or a list of them, not set; for square numbers, write chess.SquareSet(numbers)"
            ))),
            (Some((name, SequenceAsNumbers { .. })), Style::Pair | Style::Row)
            | (Some((name, SequenceAsNumbers { is_chess_pair: true })), Style::Name) => {
                Err(no_collection(name))
            }
            _ => Ok(()),
        }
    }
}

fn no_collection(name: &str) -> PyErr {
    let numbers = match name {
        // A set would lose the order of the stops.
        "via" => "and map(chess.square_name, numbers) for square numbers",
        _ => "a set for square numbers, and chess.SquareSet(bits) for a bitboard",
    };
    mistyped(format!("{name} takes a collection of squares: write [(x, y)] for one, {numbers}"))
}

impl Squares {
    /// A start or a goal: one square, or several.
    pub fn ends(value: &Bound<PyAny>, name: &'static str) -> PyResult<Self> {
        let mut ends = Self::default();
        if is_one_square(value) {
            ends.add(value)?;
            return Ok(ends);
        }
        let mut items = items(value, name)?.peekable();
        let starts_with_a_number = matches!(items.peek(), Some(Ok(first)) if is_scalar(first));
        let mut misreading = None;
        if starts_with_a_number && !is_set(value) {
            let length = value.len().ok().filter(|&length| length != 2);
            if let Some(length) = length {
                return Err(invalid(format!(
                    "a square needs two numbers, but has {length}; several square numbers go in a set"
                )));
            }
            ends.add(value)?;
            let is_number = |it: i64| (0..64).contains(&it);
            let could_be_numbers = ends.written.iter().all(|it| is_number(it.x) && is_number(it.y));
            misreading = (could_be_numbers && !is_column(value)).then_some(Misreading::ListAsPair);
        } else {
            items.try_for_each(|item| ends.add(&item?))?;
            if starts_with_a_number
                && (value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>())
            {
                misreading = Some(Misreading::SetAsNumbers);
            }
        }
        ends.doubt.misreading = misreading.map(|it| (name, it));
        if ends.written.is_empty() {
            Err(invalid(format!("{name} has no squares")))
        } else {
            Ok(ends)
        }
    }

    /// Walls or stops: any number of squares, but never a bare one.
    pub fn collection(value: &Bound<PyAny>, name: &'static str) -> PyResult<Self> {
        if let Ok(text) = value.cast::<PyString>() {
            return Self::from_text(text.to_str()?);
        }
        if value.is_instance_of::<PyInt>()
            || is_integer(value)
            || (!is_table(value) && order_of_row(value)?.is_some())
        {
            return Err(no_collection(name));
        }
        let is_ordered = !is_set(value) && !value.is_instance_of::<PyRange>();
        let mut squares = Self::default();
        for item in items(value, name)? {
            let item = item?;
            let is_stray = || is_integer(&item) && !matches!(integer(&item), Ok(0..64));
            if is_ordered && value.len().is_ok_and(|length| length == 2) && is_stray() {
                return Err(no_collection(name));
            }
            squares.add(&item)?;
        }
        let is_flag = |it: &Written| it.y == 0 && it.x < 2;
        if squares.style == Some(Style::Number)
            && squares.written.len() == 64
            && squares.written.iter().all(is_flag)
        {
            return Err(mistyped(format!(
                "{name} has a 0 or a 1 for each square: write np.flatnonzero({name})"
            )));
        }
        // The numbers below 8 are the first rank's.
        let is_chess_pair = matches!(squares.written[..], [a, b] if a.y == 0 && b.y == 0);
        let is_sequence = is_tuple_or_list(value) || value.is_instance_of::<PyUntypedArray>();
        if squares.style == Some(Style::Number) && is_ordered && (is_sequence || is_chess_pair) {
            squares.doubt.misreading =
                Some((name, Misreading::SequenceAsNumbers { is_chess_pair }));
        }
        Ok(squares)
    }

    /// Stops in order, which a set does not have.
    pub fn sequence(value: &Bound<PyAny>, name: &'static str) -> PyResult<Self> {
        match is_set(value) && value.len().is_ok_and(|length| length > 1) {
            true => {
                Err(mistyped(format!("{name} needs its squares in order: write a list, not a set")))
            }
            false => Self::collection(value, name),
        }
    }

    fn from_text(text: &str) -> PyResult<Self> {
        let written = square_list(text.as_bytes()).map_err(unreadable)?;
        let mut doubt = Doubt::default();
        written.iter().for_each(|it| doubt.styles[Style::of(it.notation) as usize] = true);
        Ok(Self { style: written.first().map(|it| Style::of(it.notation)), written, doubt })
    }

    fn add(&mut self, value: &Bound<PyAny>) -> PyResult<()> {
        let (written, style) = square(value)?;
        self.style.get_or_insert(if style.is_pair() { Style::Pair } else { style });
        self.doubt.styles[style as usize] = true;
        // `push` alone would end the process if the memory cannot be had.
        self.written.try_reserve(1).map_err(|_| refused(Refusal::OutOfMemory))?;
        self.written.push(written);
        Ok(())
    }
}

/// Whether the value is one square or none, whatever the rest of the question.
pub fn is_one_square(value: &Bound<PyAny>) -> bool {
    match value.cast::<PyTuple>() {
        Ok(tuple) => tuple.get_borrowed_item(0).is_ok_and(|first| is_scalar(&first)),
        Err(_) => value.is_instance_of::<PyString>() || is_scalar(value),
    }
}

/// A number of any type, or anything else that holds no items.
fn is_scalar(value: &Bound<PyAny>) -> bool {
    value.is_instance_of::<PyInt>() || value.try_iter().is_err()
}

/// Refuses what `np.nonzero` gives: all of one coordinate, and then all of the other. With two
/// entries each, the arrays would pass for squares.
#[pyfunction]
pub fn check_tuple(value: &Bound<PyAny>, name: &str) -> PyResult<()> {
    let holds_numbers = |part: Bound<PyAny>| {
        let is_flat = part.cast::<PyUntypedArray>().is_ok_and(|array| array.ndim() == 1);
        let first = || part.try_iter().ok()?.next()?.ok();
        (is_flat || is_column(&part)) && first().is_none_or(|first| is_scalar(&first))
    };
    match value.cast::<PyTuple>() {
        Ok(tuple) if matches!(tuple.len(), 1 | 2) && tuple.iter().all(holds_numbers) => {
            Err(mistyped(format!(
                "{name} is a tuple of arrays, which may be squares or coordinates: write np.column_stack((xs, ys)) for coordinates, np.argwhere(walls.T) in place of np.nonzero(walls), or list({name}) for squares"
            )))
        }
        _ => Ok(()),
    }
}

fn items<'py>(
    value: &Bound<'py, PyAny>,
    name: &str,
) -> PyResult<impl Iterator<Item = PyResult<Bound<'py, PyAny>>> + use<'py>> {
    if is_table(value) {
        return Err(mistyped(format!(
            "{name} cannot be a whole table: write table[[\"x\", \"y\"]].to_numpy(), or give one column of names"
        )));
    }
    if value.get_type().hasattr(intern!(value.py(), "levels"))?
        && let Some((true, _)) = axis_order(&value.getattr("names")?)?
    {
        return Err(mistyped(format!("{name} is an index with y first: write index.swaplevel()")));
    }
    check_tuple(value, name)?;
    let items = value.try_iter().ok().filter(|_| !is_bytes(value));
    let items = items.ok_or_else(|| wrong_type(value, &format!("{name} must hold squares")))?;
    let py = value.py();
    Ok(items.map(move |item| py.check_signals().and(item)))
}
