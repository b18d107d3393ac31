//! The keyword arguments that every function takes.

use frontend::solver::Solver;
use knight_moves::Leaper;
use knight_moves::text::{
    BoardSpec, Drawing, Legend, RowOrder, Scene, SceneError, Square, Terrain, Written, square_list,
};
use numpy::{PyArrayDescrMethods, PyReadonlyArray2, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList, PyString, PyTuple};

use crate::convert::{self, Style, bad_list, invalid, misplaced, raised};

pub type Given<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

pub struct Keywords<'py> {
    scene: Scene,
    leaper: Leaper,
    avoid: Option<Bound<'py, PyAny>>,
    /// That of the first square.
    style: Option<Style>,
}

impl<'py> Keywords<'py> {
    pub fn of(settings: Option<&Bound<'py, PyDict>>) -> PyResult<Self> {
        let (mut shape, mut leaper, mut avoid, mut maze, mut legend) =
            (None, Leaper::KNIGHT, None, None, None);
        for (key, value) in settings.into_iter().flatten() {
            let value = Some(value).filter(|value| !value.is_none());
            match &*key.cast::<PyString>()?.to_cow()? {
                "board" => shape = value.as_ref().map(convert::shape).transpose()?,
                "leaper" => leaper = value.as_ref().map_or(Ok(leaper), convert::leaper)?,
                "avoid" => avoid = value,
                "maze" => maze = value,
                "legend" => legend = value.map(|text| text.extract::<String>()).transpose()?,
                other => {
                    return Err(PyTypeError::new_err(format!(
                        "unexpected keyword argument {other:?}"
                    )));
                }
            }
        }
        if legend.is_some() && !maze.as_ref().is_some_and(|maze| maze.is_instance_of::<PyString>())
        {
            return Err(invalid("a legend is for a maze that is given as text"));
        }
        let drawing = maze.map(|maze| drawing(&maze, legend.as_deref())).transpose()?;
        let terrain = drawing.map_or(Terrain::Open, Terrain::Maze);
        let scene = Scene::new(shape, false, terrain).map_err(unsettled)?;
        Ok(Self { scene, leaper, avoid, style: None })
    }

    pub fn style(&self) -> Style {
        self.style.unwrap_or(Style::Pair)
    }

    /// Arrays hold pairs, so with no board they mean the plane.
    pub fn choose_pairs(&mut self) -> PyResult<()> {
        self.style = Some(Style::Pair);
        self.scene.setting.place(Written::numbers(0, 0)).map(drop).map_err(misplaced)
    }

    pub fn place(&mut self, square: &Bound<PyAny>) -> PyResult<Square> {
        let (written, style) = convert::square(square)?;
        self.style.get_or_insert(style);
        let placed = self.scene.setting.place(written).map_err(misplaced)?;
        if style == Style::Number && self.scene.setting.spec() != BoardSpec::CHESS {
            return Err(invalid(format!(
                "a square number needs the 8x8 board, not {}",
                self.scene.setting.spec().name()
            )));
        }
        Ok(placed)
    }

    /// The given start, or else the one that the maze marks.
    pub fn start(&mut self, given: Given) -> PyResult<Square> {
        match given {
            Some(square) => self.place(square),
            None => self.scene.start(None).map_err(unsettled),
        }
    }

    pub fn goals(&mut self, given: Given) -> PyResult<Vec<Square>> {
        match given {
            Some(square) => Ok(vec![self.place(square)?]),
            None => self.scene.goals(&[]).map_err(unsettled),
        }
    }

    pub fn shape(&self) -> BoardSpec {
        self.scene.setting.spec()
    }

    /// Whether the knight's own constant-time calls answer everything.
    pub fn is_plain(&self) -> bool {
        self.leaper == Leaper::KNIGHT && self.avoid.is_none() && self.scene.is_open()
    }

    pub fn leaper(&self) -> Leaper {
        self.leaper
    }

    /// To be called once the question's own squares have chosen the board.
    pub fn solver(&mut self) -> PyResult<Solver> {
        let walls = self.avoid.take().map_or(Ok(Vec::new()), |avoid| self.walls(&avoid))?;
        match self.scene.take_maze() {
            Some(maze) => Solver::in_maze(maze, self.leaper, walls).map_err(raised),
            None => Ok(Solver::new(self.shape().board(), self.leaper, walls)),
        }
    }

    fn walls(&mut self, avoid: &Bound<PyAny>) -> PyResult<Vec<Square>> {
        if let Ok(text) = avoid.cast::<PyString>() {
            let squares = square_list(text.to_cow()?.as_bytes()).map_err(bad_list)?;
            return squares
                .into_iter()
                .map(|square| self.scene.setting.place(square).map_err(misplaced))
                .collect();
        }
        // `(1, 2)` is more likely one square than the square numbers of b1 and c1.
        let is_pair = (avoid.is_instance_of::<PyTuple>()
            || avoid.is_instance_of::<PyList>()
            || avoid.is_instance_of::<PyUntypedArray>())
            && self.style() == Style::Pair
            && avoid.get_item(0).is_ok_and(|first| {
                convert::square(&first).is_ok_and(|(_, style)| style == Style::Number)
            });
        if is_pair || avoid.is_instance_of::<PyInt>() {
            return Err(PyTypeError::new_err(
                "avoid takes a collection of squares: write [(x, y)] for one, and chess.SquareSet(bits) for a bitboard",
            ));
        }
        avoid.try_iter()?.map(|square| self.place(&square?)).collect()
    }
}

fn unsettled(error: SceneError) -> PyErr {
    match error {
        SceneError::OtherBoard { own, .. } => {
            invalid(format!("the maze sets {}, which board= contradicts", own.name()))
        }
        SceneError::NoStart { .. } => {
            PyTypeError::new_err("a start is needed, unless a maze marks exactly one")
        }
        SceneError::NoGoal => PyTypeError::new_err("a goal is needed, unless a maze marks one"),
        SceneError::Place(error) => misplaced(error),
    }
}

fn drawing(maze: &Bound<PyAny>, legend: Option<&str>) -> PyResult<Drawing> {
    if let Ok(text) = maze.cast::<PyString>() {
        let legend = legend.map_or(Ok(Legend::default()), str::parse).map_err(invalid)?;
        return Drawing::read(&text.to_cow()?, &legend, RowOrder::BottomUp).map_err(invalid);
    }
    let array = maze
        .py()
        .import("numpy")?
        .call_method1("asarray", (maze,))?
        .cast_into::<PyUntypedArray>()?;
    if !b"biu".contains(&array.dtype().kind()) {
        return Err(PyTypeError::new_err(format!(
            "a maze must be text, or an array of booleans, not of {}",
            array.dtype()
        )));
    }
    let &[height, width] = array.shape() else {
        return Err(invalid(format!("a maze must have two dimensions, but has {}", array.ndim())));
    };
    let mut drawing = Drawing::blank(width, height).map_err(invalid)?;
    let flags = array.call_method1("__ne__", (0,))?;
    if flags.call_method1("__ne__", (&array,))?.call_method0("any")?.is_truthy()? {
        return Err(invalid("a maze's entries must be 0 for free or 1 for blocked"));
    }
    for ((y, x), &is_blocked) in
        flags.extract::<PyReadonlyArray2<bool>>()?.as_array().indexed_iter()
    {
        drawing.maze.set_blocked((x as i64, y as i64), is_blocked).map_err(raised)?;
    }
    Ok(drawing)
}
