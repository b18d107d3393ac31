//! The settings and the questions, as `lib/` hands them over.

use knight_query::{
    BoardChoice, Drawing, Legend, Limits, Question, RowOrder, Settings, Terrain, moves, piece,
};
use wasm_bindgen::prelude::*;

use crate::fault::{Fault, unreadable};
use crate::squares::unpacked;

#[wasm_bindgen]
extern "C" {
    pub type Setup;
    #[wasm_bindgen(method, getter)]
    fn board(this: &Setup) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = oneBased)]
    fn is_one_based(this: &Setup) -> bool;
    #[wasm_bindgen(method, getter)]
    fn leaper(this: &Setup) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn moves(this: &Setup) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn avoid(this: &Setup) -> Vec<i64>;
    #[wasm_bindgen(method, getter)]
    fn maze(this: &Setup) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn legend(this: &Setup) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = topDown)]
    fn is_top_down(this: &Setup) -> bool;
    #[wasm_bindgen(method, getter)]
    fn fen(this: &Setup) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = safe)]
    fn is_safe(this: &Setup) -> bool;
    /// The page lowers the limits on visits and on area.
    #[wasm_bindgen(method, getter)]
    fn limits(this: &Setup) -> Option<Vec<u64>>;

    pub type Asked;
    #[wasm_bindgen(method, getter)]
    fn starts(this: &Asked) -> Vec<i64>;
    #[wasm_bindgen(method, getter)]
    fn goals(this: &Asked) -> Vec<i64>;
    #[wasm_bindgen(method, getter)]
    fn visit(this: &Asked) -> Option<Vec<i64>>;
    #[wasm_bindgen(method, getter)]
    fn via(this: &Asked) -> Option<Vec<i64>>;
}

impl Setup {
    pub fn settings(&self) -> Result<Settings, Fault> {
        let board = self.board().map(|it| it.parse().map_err(unreadable("board"))).transpose()?;
        let leaper = self.leaper().map(|it| piece(&it).map_err(unreadable("leaper")));
        let moves = self.moves().map(|it| moves(&it).map_err(unreadable("moves")));
        let mut limits = Limits::default();
        if let Some(&[visits, area]) = self.limits().as_deref() {
            (limits.visits, limits.area) = (visits, area);
        }
        Ok(Settings {
            board: board.map(BoardChoice::Fixed),
            is_one_based: self.is_one_based(),
            piece: leaper.or(moves).transpose()?,
            terrain: self.terrain()?,
            avoid: unpacked(&self.avoid()),
            limits,
            ..Settings::default()
        })
    }

    fn terrain(&self) -> Result<Terrain, Fault> {
        if let Some(fen) = self.fen() {
            let position = fen.parse().map_err(unreadable("fen"))?;
            return Ok(Terrain::Position { position, is_safe: self.is_safe() });
        }
        let Some(maze) = self.maze() else { return Ok(Terrain::Open) };
        let legend = self.legend().map_or(Ok(Legend::default()), |it| it.parse());
        let order = if self.is_top_down() { RowOrder::TopDown } else { RowOrder::BottomUp };
        let drawing = Drawing::read(&maze, &legend.map_err(unreadable("legend"))?, order);
        drawing.map(Terrain::Maze).map_err(unreadable("maze"))
    }
}

impl Asked {
    pub fn question(&self) -> Question {
        let [visit, via] = [self.visit(), self.via()].map(|stops| stops.as_deref().map(unpacked));
        Question { starts: unpacked(&self.starts()), goals: unpacked(&self.goals()), visit, via }
    }
}
