//! Drills that capture every piece of a chess position. Figures are in µs.

use std::hint::black_box;

use knight_query::{Engine, Position, Question, Settings, Terrain, Written};

use crate::lab::Lab;

const PAWNS: &str = "7K/8/1p3p2/3p3p/p3p3/2p3p1/8/N7 w";

/// The knight starts on a1, and has a king to keep out of check. Safe squares leave fewer orders to
/// try, so a drill without them is the slower.
const DRILLS: [(&str, &str, bool); 4] = [
    ("8 pawns, by safe squares", PAWNS, true),
    ("8 pawns", PAWNS, false),
    ("15 pieces", "7K/1p1n2r1/p1p2p1p/1b1p2n1/p3p2p/2p3p1/8/N7 w", false),
    ("20 pieces, the limit", "7K/pp1n1pr1/p1p2p1p/1b1pp1n1/pp2p2p/2p2pp1/8/N7 w", false),
];

pub fn measure(lab: &mut Lab) {
    if !lab.select("Drills", "µs") {
        return;
    }
    for (row, fen, is_safe) in DRILLS {
        let position: Position = fen.parse().unwrap();
        let enemies = position.men().iter().filter(|man| man.piece.letter().is_lowercase());
        let stops = Vec::from_iter(enemies.map(|man| Written::algebraic(man.at)));
        assert!(row.starts_with(&stops.len().to_string()));
        let starts = vec![Written::algebraic((0, 0))];
        let question = Question { starts, visit: Some(stops), ..Question::default() };
        lab.time_long(row, || {
            let terrain = Terrain::Position { position: position.clone(), is_safe };
            let mut engine = Engine::new(Settings { terrain, ..Settings::default() }).unwrap();
            black_box(engine.route(&question).unwrap().value.expect(row));
        });
    }
}
