"""Exact knight distances, routes and counts, on any board and round any walls.

>>> distance((0, 0), (2, 2))
4
>>> route("a1", "e3")
['a1', 'c2', 'e3']
>>> count_routes("a1", "h8")
108

A square is a pair (x, y) counted from 0, a name such as "e4", or python-chess's square number.
Every function takes these settings by keyword:

board   (width, height), a side, "plane", "quadrant" or "chess". Without it, pairs mean the endless
        plane, and names and square numbers mean 8×8.
leaper  (a, b), or a name such as "zebra". The default is the knight.
avoid   Squares never to land on: any collection of them, such as a chess.SquareSet. The piece may
        leave a blocked start, but a blocked goal is unreachable.
maze    The board and its walls: text whose last line is y = 0, or an array with True at [y, x] for
        a wall. Text may mark the start and the goals, which can then be left out.
legend  What the characters of such a text mean, as in "free=1 blocked=0".

With no route, the answer is None. A square off the board raises ValueError, a number past 64 bits
OverflowError, and a search that is too large RuntimeError.
"""

from ._arrays import distance_field, distances
from ._core import all_routes, best_moves, count_routes, distance, iter_route, route

__all__ = [
    "all_routes",
    "best_moves",
    "count_routes",
    "distance",
    "distance_field",
    "distances",
    "iter_route",
    "route",
]
