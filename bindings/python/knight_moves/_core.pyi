from collections.abc import Iterator
from typing import Any

from numpy.typing import NDArray
from typing_extensions import Unpack

from ._types import Distances, Settings, Square

# A square in an answer is written as the start was: a pair, a name or a number.
def distance(
    start: Square | None = None, goal: Square | None = None, **settings: Unpack[Settings]
) -> int | None: ...
def route(
    start: Square | None = None, goal: Square | None = None, **settings: Unpack[Settings]
) -> list[Any] | None: ...
def iter_route(
    start: Square | None = None, goal: Square | None = None, **settings: Unpack[Settings]
) -> Iterator[Any] | None: ...
def best_moves(
    start: Square | None = None, goal: Square | None = None, **settings: Unpack[Settings]
) -> list[Any] | None: ...
def count_routes(
    start: Square | None = None, goal: Square | None = None, **settings: Unpack[Settings]
) -> int | None: ...
def all_routes(
    start: Square | None = None, goal: Square | None = None, **settings: Unpack[Settings]
) -> Iterator[list[Any]]: ...
def distances(
    starts: NDArray[Any], goals: NDArray[Any], settings: Settings
) -> tuple[Distances, bool] | None: ...
def distance_field(
    start: Square | None, window: tuple[Square, Square] | None, settings: Settings
) -> Distances: ...
