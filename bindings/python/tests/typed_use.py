"""A user's program, which `mypy --strict` must accept with the installed package."""

import chess
import numpy as np
from typing_extensions import assert_type

import knight_moves as km

field = km.distance_field((0, 0), board=3, dtype=np.int16)
print(field.mask.any(), field.filled().max(), field.filled(-1)[1, 1])
print(km.distances(["a1", "b2"], "h8", board=8, dtype=int).sum(), km.__version__.split("."))

board = chess.Board()
solver = km.Solver(fen=board, safe=True)
assert_type(solver.distance(board.pieces(chess.KNIGHT, chess.WHITE), ["e5", "d5"]), int | None)
assert_type(km.count_routes((0, 0), (6, 6), moves=[(1, 2), [(2, 1), (1, 0)]]), int | None)
print(km.distances([(1, 1), None], (2, 3), one_based=True, maze="..\n..\n..", top_down=False).mask)
print(km.route("b1", visit=["c3"]), km.diameter(maze=["...", "..."]))
assert_type(km.ring_sizes("a1", up_to=3), list[int])
print([km.count_routes(a, b, via=["d4"]) for a, b in km.puzzles(3, unique=True, seed=1)])

# --strict also fails if one of these is not an error.
km.distance((0, 0), (1, 1), bord=8)  # type: ignore[call-arg]
print(field.maks)  # type: ignore[union-attr]
