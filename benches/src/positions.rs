//! Drills that capture every piece of a chess position. Figures are in µs.

use std::hint::black_box;

use knight_query::{Engine, Position, Question, Settings, Terrain, Written};

use crate::lab::Lab;

/// The knight starts on a1, and has a king to keep out of check.
const DRILLS: [(&str, &str); 3] = [
    ("8 pawns", "7K/8/1p3p2/3p3p/p3p3/2p3p1/8/N7 w"),
    ("15 pieces", "7K/1p1n2r1/p1p2p1p/1b1p2n1/p3p2p/2p3p1/8/N7 w"),
    ("20 pieces, the limit", "7K/pp1n1pr1/p1p2p1p/1b1pp1n1/pp2p2p/2p2pp1/8/N7 w"),
];

pub fn measure(lab: &mut Lab) {
    for (column, is_safe) in [("any squares", false), ("safe squares", true)] {
        if !lab.select("Drills", column) {
            return;
        }
        for (row, fen) in DRILLS {
            let position: Position = fen.parse().unwrap();
            let enemies = position.men().iter().filter(|man| man.piece.letter().is_lowercase());
            let stops = Vec::from_iter(enemies.map(|man| Written::algebraic(man.at)));
            assert!(row.starts_with(&stops.len().to_string()));
            let question = Question {
                starts: vec![Written::algebraic((0, 0))],
                goals: Vec::new(),
                stops: Some(stops),
            };
            lab.time_long(row, || {
                let terrain = Terrain::Position { position: position.clone(), is_safe };
                let mut engine = Engine::new(Settings { terrain, ..Settings::default() }).unwrap();
                black_box(engine.route(&question).unwrap().value.expect(row));
            });
        }
    }
}
