//! What a picture shows, whatever it is drawn on.

use std::collections::BTreeMap;

use knight_query::{self as query, Axes, Engine, Refusal, RowOrder, Square, Window, Written};

use super::window;

#[derive(Clone, Copy)]
pub enum Cell {
    Moves(u64),
    Unreachable,
    Blocked,
    Empty,
}

/// A background, as an index of the 256 terminal colours and for SVG.
type Colour = (u8, &'static str);

/// Light and dark take turns, so that neighbouring distances differ without colour vision too.
const PALETTE: [Colour; 6] = [
    (230, "#ffffd7"),
    (74, "#5fafd7"),
    (223, "#ffd7af"),
    (72, "#5faf87"),
    (189, "#d7d7ff"),
    (173, "#d7875f"),
];

pub struct Picture {
    pub window: Window,
    pub order: RowOrder,
    pub column_labels: Vec<String>,
    /// From the top down.
    pub rows: Vec<Row>,
    pub route: Vec<Square>,
    pub stops: Vec<Square>,
    /// Where a question is shown, its goals, and the turns of each stop if they are in order.
    pub goals: Vec<Square>,
    pub turns: BTreeMap<Square, String>,
}

pub struct Row {
    pub label: String,
    /// Each with its text.
    pub cells: Vec<(Cell, String)>,
}

impl From<query::Cell> for Cell {
    fn from(cell: query::Cell) -> Self {
        match cell {
            query::Cell::Moves(moves) => Self::Moves(moves),
            query::Cell::Unreachable => Self::Unreachable,
            query::Cell::Blocked => Self::Blocked,
        }
    }
}

impl Cell {
    pub fn moves(self) -> Option<u64> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }

    fn text(self) -> String {
        match self {
            Self::Moves(moves) => moves.to_string(),
            Self::Unreachable => "-".into(),
            Self::Blocked => "#".into(),
            Self::Empty => ".".into(),
        }
    }

    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Moves(moves) => Some(PALETTE[(moves % PALETTE.len() as u64) as usize]),
            Self::Blocked => Some((246, "#949494")),
            Self::Unreachable | Self::Empty => None,
        }
    }
}

impl Picture {
    pub fn new(
        axes: Axes,
        window: Window,
        order: RowOrder,
        cell: impl Fn(Square) -> Result<Cell, Refusal>,
    ) -> Result<Self, Refusal> {
        let Window { low, high } = window;
        let by_name =
            axes.is_algebraic() && [low, high].iter().all(|&at| Written::named(at).is_some());
        let column_label = |x| match by_name {
            true => char::from(b'a' + x as u8).to_string(),
            false => axes.counted(x).to_string(),
        };
        let row = |y: i64| {
            let label = if by_name { (y + 1).to_string() } else { axes.counted(y).to_string() };
            let cells = (low.0..=high.0).map(|x| cell((x, y)).map(|it| (it, it.text())));
            cells.collect::<Result<_, _>>().map(|cells| Row { label, cells })
        };
        Ok(Self {
            window,
            order,
            column_labels: (low.0..=high.0).map(column_label).collect(),
            rows: window::rows(window, order).map(row).collect::<Result<_, _>>()?,
            route: Vec::new(),
            stops: Vec::new(),
            goals: Vec::new(),
            turns: BTreeMap::new(),
        })
    }

    /// The board as the piece on `from` finds it. Walls, pieces and attacked squares are blocked.
    pub fn of_board(
        engine: &mut Engine,
        axes: Axes,
        from: Square,
        window: Window,
        order: RowOrder,
    ) -> Result<Self, Refusal> {
        let mut taken = engine.attacked(from)?;
        taken.extend(engine.position().iter().flat_map(|it| it.men()).map(|man| man.at));
        let is_blocked = |square| engine.is_blocked(square) || taken.contains(&square);
        let cell = |square| Ok(if is_blocked(square) { Cell::Blocked } else { Cell::Empty });
        Self::new(axes, window, order, cell)
    }

    /// Numbers the moves. A route with stops may land on a square twice, and its stops get a star.
    pub fn with_route(mut self, route: Vec<Square>, stops: &[Square]) -> Self {
        for (square, moves) in places_of(&route, 0) {
            let star = if stops.contains(&square) { "*" } else { "" };
            *self.cell_mut(square) = (Cell::Moves(moves[0]), joined(&moves) + star);
        }
        Self { route, stops: stops.into(), ..self }
    }

    /// Stars a question's stops, and numbers them if they are in order.
    pub fn with_stops(mut self, stops: Vec<Square>, are_in_order: bool) -> Self {
        for (square, turns) in places_of(&stops, 1) {
            let turns = if are_in_order { joined(&turns) } else { String::new() };
            self.cell_mut(square).1 = format!("{turns}*");
            self.turns.extend(are_in_order.then_some((square, turns)));
        }
        Self { stops, ..self }
    }

    /// Marks a question's ends with the letters of a maze, before any mark of a stop.
    pub fn with_ends(mut self, from: Square, mut goals: Vec<Square>) -> Self {
        goals.sort_unstable();
        goals.dedup();
        for (square, letter) in goals.iter().map(|&to| (to, 'G')).chain([(from, 'K')]) {
            let text = &mut self.cell_mut(square).1;
            *text = format!("{letter}{}", text.trim_matches(['.', '#']));
        }
        Self { goals, ..self }
    }

    fn cell_mut(&mut self, square: Square) -> &mut (Cell, String) {
        let (column, row) = self.place(square);
        &mut self.rows[row as usize].cells[column as usize]
    }

    pub fn cell(&self, square: Square) -> &(Cell, String) {
        let (column, row) = self.place(square);
        &self.rows[row as usize].cells[column as usize]
    }

    /// The column and the row of a square of the window, from the top left.
    pub fn place(&self, (x, y): Square) -> (i64, i64) {
        let Window { low, high } = self.window;
        (x - low.0, if self.order == RowOrder::TopDown { y - low.1 } else { high.1 - y })
    }

    /// The characters in the longest row label, and in the longest cell or column label.
    pub fn widths(&self) -> (usize, usize) {
        let cells = self.rows.iter().flat_map(|row| &row.cells).map(|(_, text)| text);
        let margin = self.rows.iter().map(|row| row.label.len()).max();
        (margin.unwrap_or(0), cells.chain(&self.column_labels).map(String::len).max().unwrap_or(0))
    }
}

/// Where each square stands in a list, counted from `first`.
fn places_of(squares: &[Square], first: u64) -> BTreeMap<Square, Vec<u64>> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    squares.iter().zip(first..).for_each(|(&it, place)| places.entry(it).or_default().push(place));
    places
}

fn joined(numbers: &[u64]) -> String {
    Vec::from_iter(numbers.iter().map(u64::to_string)).join("/")
}
