//! Squares, boards, pieces and positions as text: no panic, and what is printed parses back.
//! A position is played too.

#![no_main]

use knight_query::{
    Axes, BoardSpec, Engine, Position, Question, Settings, Terrain, Written, moves, piece,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(board) = text.parse::<BoardSpec>() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    if let Ok(set) = piece(text).or_else(|_| moves(text)) {
        let offsets = Vec::from_iter(set.moves().iter().map(ToString::to_string));
        assert!(offsets.is_empty() || moves(&offsets.join(" ")) == Ok(set));
    }
    if let Ok(position) = text.parse::<Position>() {
        play(position, text.len());
    }
    if let Ok(square) = text.parse::<Written>() {
        assert_eq!(square.to_string().parse(), Ok(square));
        let mut axes = Axes::new(None, true);
        assert!(axes.place(square).map_or(true, |placed| axes.board().contains(placed)));
    }
});

/// The first piece heads for the last, and a trip whose one stop is the start must agree with that.
fn play(position: Position, choice: usize) {
    let men = Vec::from_iter(position.men().iter().map(|man| Written::algebraic(man.at)));
    let [from, ref others @ .., to] = men[..] else { return };
    let piece = piece(["knight", "horse", "king"][choice % 3]).ok();
    let terrain = Terrain::Position { position, is_safe: choice.is_multiple_of(2) };
    let mut engine = Engine::new(Settings { piece, terrain, ..Settings::default() }).unwrap();
    let mut moves = |visit, via| {
        let answer = engine.route(&Question { visit, via, ..Question::trip(from, to) });
        answer.map(|answer| answer.value.ok().map(|route| route.moves()))
    };
    let direct = moves(None, None);
    assert_eq!(moves(Some(vec![from]), None), direct);
    assert_eq!(moves(None, Some(vec![from])), direct);
    let stops = Vec::from_iter(others.iter().copied().take(4));
    assert_eq!(moves(Some(stops.clone()), None).is_ok(), direct.is_ok());
    assert_eq!(moves(None, Some(stops)).is_ok(), direct.is_ok());
}
