"""Exact knight distances, routes and counts, on any board and round any walls.

>>> distance((0, 0), (2, 2))
4
>>> route("a1", "e3")
['a1', 'c2', 'e3']
>>> count_routes("a1", "h8")
108

A square is a pair (x, y) counted from 0, a name such as "e4", or python-chess's square number.
A start or a goal may be several squares, of which the nearest count: a list of pairs or of names,
or a set of square numbers such as a chess.SquareSet. Every function, and `Solver`, takes these
settings by keyword:

board      (width, height), a side, "plane", "quadrant" or "chess". Without it, pairs mean the
           endless plane, and names and square numbers mean 8×8.
one_based  Whether pairs count from 1, in the question and in the answer.
leaper     (a, b), or a name such as "zebra", "knight+camel" or "horse". The default is the knight.
moves      In place of a leaper, exactly these offsets, one way: [(1, 2), (-1, 2)]. An offset may be
           listed with others that must be free, as in [(2, 1), (1, 0)].
avoid      Squares never to land on: any collection of them, such as a chess.SquareSet. The piece
           may leave a blocked start, but a blocked goal is unreachable.
maze       The board and its walls: an array with True at [y, x] for a wall, or text, whole or as a
           list of lines. Text may mark the starts and the goals, which can then be left out.
legend     What the characters of such a text mean, as in "free=1 blocked=0".
top_down   Whether the text's first line is y = 0, or its last. A call that takes or gives pairs, or
           gives a field, needs it. Without it, a1 is on the last line.
fen        A chess position, as text or a chess.Board. Its pieces stand still, but the other side's
           may be captured on a goal or a stop. No move leaves the knight's own king attacked.
safe       With `fen`, whether each square must be unattacked when the knight lands on it.

With no route, the answer is None. A square off the board raises ValueError, a number past 64 bits
OverflowError, and a search that is too large RuntimeError.
"""

from ._core import __version__ as __version__
from ._core import (
    all_routes,
    best_moves,
    count_routes,
    diameter,
    distance,
    iter_route,
    nearest,
    puzzles,
    ring_sizes,
    route,
)
from ._solver import Solver, distance_field, distances

__all__ = [
    "Solver",
    "all_routes",
    "best_moves",
    "count_routes",
    "diameter",
    "distance",
    "distance_field",
    "distances",
    "iter_route",
    "nearest",
    "puzzles",
    "ring_sizes",
    "route",
]
