"""python-chess's squares, sets and boards."""

import chess
import pytest

import knight_moves as km

KNIGHTS = chess.Board().pieces(chess.KNIGHT, chess.WHITE)
# A white knight on a1, a black pawn on e3, and a black rook that guards the second rank.
FEN = "8/8/8/8/8/4p3/7r/N7 w - - 0 1"


def test_a_set_of_squares_is_walls():
    occupied = chess.SquareSet(chess.Board().occupied)
    assert km.best_moves(chess.G1, chess.E5, avoid=occupied) == [chess.F3]
    assert km.distance("b1", "c7", avoid=occupied - chess.SquareSet([chess.C7])) == 3


@pytest.mark.parametrize("board", [None, "chess"])
def test_a_set_of_one_or_two_is_no_pair(board):
    assert km.route(KNIGHTS, chess.E5, board=board) == [chess.G1, chess.F3, chess.E5]
    assert km.nearest("e5", KNIGHTS, board=board) == ["g1"]
    assert km.distance(chess.SquareSet([chess.B1]), chess.C3, board=board) == 1
    assert km.distance_field(KNIGHTS, board=board)[0].tolist() == [3, 0, 2, 2, 2, 2, 0, 3]
    with pytest.raises(TypeError, match="a set for several"):
        km.distance(list(KNIGHTS), chess.E5, board=board)
    with pytest.raises(TypeError, match="a set for several"):
        km.distance(chess.E5, list(KNIGHTS), board=board)


@pytest.mark.parametrize("settings", [{}, {"fen": chess.Board()}])
def test_a_list_of_two_knights_is_no_pair_beside_a_name(settings):
    for ends in ((list(KNIGHTS), "e5"), ("e5", list(KNIGHTS))):
        with pytest.raises(TypeError, match="a set for several"):
            km.distance(*ends, **settings)
    assert km.distance([1, 6], "e5", board=8) == km.distance("b7", "e5")


def test_a_set_is_no_square_and_no_side():
    with pytest.raises(TypeError, match="not SquareSet"):
        km.Solver().set_blocked(KNIGHTS)
    with pytest.raises(TypeError, match="not SquareSet"):
        km.distance("a1", "b2", board=KNIGHTS)


def test_two_numbers_are_squares_where_they_can_be_nothing_else():
    assert km.distance("a1", "e3", avoid=(chess.C2, chess.B3)) is None
    assert km.distance("a3", "b1", avoid={chess.A1, chess.B1}) is None
    assert km.distance(chess.A3, chess.B1, avoid=[chess.A1, chess.B1]) is None


@pytest.mark.parametrize("fen", [FEN, chess.Board(FEN)])
def test_a_position_is_walls_but_for_a_capture(fen):
    assert km.route("a1", "e3", fen=fen) == ["a1", "c2", "e3"]
    assert km.distance("a1", "e3", fen=fen, safe=True) == 4
    assert km.distance("a1", "g4", fen=fen) == 5
    assert km.distance("a1", visit=["e3", "g4"], fen=fen) == 3
    solver = km.Solver(fen=fen)
    assert solver.distances("a1", ["e3", "g4", "e3"]).tolist() == [2, 5, 2]
    field = solver.distance_field("a1").ravel().tolist()
    assert field == [solver.distance(chess.A1, square) for square in chess.SQUARES]
    assert field[chess.E3] == 2


def test_a_safe_tour_does_not_come_back_to_an_attacked_start():
    solver = km.Solver(fen="8/8/8/8/3P4/8/8/N6r w", safe=True)
    assert solver.route("a1", visit=["a1", "b3", "c2"]).count("a1") == 1
    assert solver.distance("a1", visit=["b3", "c2"]) == 5
    assert solver.distance("a1", "a1") == 0


def test_each_knight_of_a_position_is_a_wall_to_the_other():
    solver = km.Solver(fen=chess.Board())
    both, apart = solver.distance_field(KNIGHTS), map(solver.distance_field, KNIGHTS)
    assert both.filled().tolist() == [
        list(map(min, *rows)) for rows in zip(*(it.filled().tolist() for it in apart), strict=True)
    ]
    assert solver.route(KNIGHTS, chess.D5) == [chess.B1, chess.C3, chess.D5]


@pytest.mark.filterwarnings("error")
def test_the_rules_give_an_answer_or_an_error_and_no_warning():
    assert km.distance("e2", "c3", fen="4r3/8/8/8/8/8/4N3/4K3 w") is None
    assert km.distances("a1", "c2", fen="8/8/8/8/8/8/8/8").tolist() == [1]
    with pytest.raises(ValueError, match="a1 holds a rook"):
        km.distances(["b1", "a1"], "c3", fen=chess.Board())
    with pytest.raises(ValueError, match="side to move"):
        km.distance_field("f8", fen="8/8/8/3Q4/8/8/8/8")


def test_a_wall_can_be_freed_but_a_piece_cannot():
    solver = km.Solver(fen="8/8/8/8/8/1P6/8/N7 w", avoid=["c2"])
    solver.set_blocked("b3", False)
    assert solver.distance("a1", "d4") is None
    solver.set_blocked("c2", False)
    assert solver.route("a1", "d4") == ["a1", "c2", "d4"]


def test_a_tour_tells_what_stops_it():
    with pytest.warns(UserWarning, match="e2 is pinned by the rook on e8"):
        assert km.distance("e2", visit=["f4"], fen="4r3/8/8/8/8/8/4N3/4K3 w") is None
    with pytest.warns(UserWarning, match="cannot reach h8, which holds a king"):
        assert km.route("a1", visit=["h8"], fen="7k/8/8/8/8/8/8/N7 w") is None
