from collections.abc import Iterable, Iterator
from typing import Any, SupportsIndex, final

from numpy.typing import NDArray
from typing_extensions import Self, Unpack, disjoint_base

from ._types import Ends, Settings, Square, Style

__all__ = [
    "Field",
    "Plan",
    "RouteIterator",
    "RoutesIterator",
    "Solver",
    "__version__",
    "all_routes",
    "axis_order",
    "best_moves",
    "check_tuple",
    "count_routes",
    "diameter",
    "distance",
    "is_column",
    "is_missing",
    "iter_route",
    "nearest",
    "puzzles",
    "read_squares",
    "ring_sizes",
    "route",
]

__version__: str

# A square in an answer is written as the start was: a pair, a name or a number.
def distance(
    start: Ends | None = None,
    goal: Ends | None = None,
    *,
    visit: Iterable[Square] | None = None,
    via: Iterable[Square] | None = None,
    **settings: Unpack[Settings],
) -> int | None: ...
def route(
    start: Ends | None = None,
    goal: Ends | None = None,
    *,
    visit: Iterable[Square] | None = None,
    via: Iterable[Square] | None = None,
    **settings: Unpack[Settings],
) -> list[Any] | None: ...
def iter_route(
    start: Ends | None = None,
    goal: Ends | None = None,
    *,
    visit: Iterable[Square] | None = None,
    via: Iterable[Square] | None = None,
    **settings: Unpack[Settings],
) -> Iterator[Any] | None: ...
def best_moves(
    start: Ends | None = None, goal: Ends | None = None, **settings: Unpack[Settings]
) -> list[Any] | None: ...
def nearest(
    start: Ends | None = None, goal: Ends | None = None, **settings: Unpack[Settings]
) -> list[Any] | None: ...
def count_routes(
    start: Ends | None = None,
    goal: Ends | None = None,
    *,
    via: Iterable[Square] | None = None,
    **settings: Unpack[Settings],
) -> int | None: ...
def all_routes(
    start: Ends | None = None,
    goal: Ends | None = None,
    *,
    via: Iterable[Square] | None = None,
    **settings: Unpack[Settings],
) -> Iterator[list[Any]]: ...
def ring_sizes(
    start: Ends | None = None, *, up_to: SupportsIndex | None = None, **settings: Unpack[Settings]
) -> list[int]: ...
def puzzles(
    length: SupportsIndex,
    *,
    count: SupportsIndex | None = None,
    unique: bool = False,
    seed: SupportsIndex | None = None,
    **settings: Unpack[Settings],
) -> list[tuple[Any, Any]]: ...
def diameter(**settings: Unpack[Settings]) -> int | None: ...
def read_squares(
    column: NDArray[Any],
    pairs: NDArray[Any],
    gaps: NDArray[Any],
    style: Style | None,
    name: str,
    first_row: int,
) -> Style | None: ...
def axis_order(labels: Iterable[object]) -> tuple[bool, bool] | None: ...
def check_tuple(value: object, name: str) -> None: ...
def is_column(value: object) -> bool: ...
def is_missing(value: object) -> bool: ...

@disjoint_base
class Solver:
    def __new__(cls, **settings: Unpack[Settings]) -> Self: ...
    def distance(
        self,
        start: Ends | None = None,
        goal: Ends | None = None,
        *,
        visit: Iterable[Square] | None = None,
        via: Iterable[Square] | None = None,
    ) -> int | None: ...
    def route(
        self,
        start: Ends | None = None,
        goal: Ends | None = None,
        *,
        visit: Iterable[Square] | None = None,
        via: Iterable[Square] | None = None,
    ) -> list[Any] | None: ...
    def iter_route(
        self,
        start: Ends | None = None,
        goal: Ends | None = None,
        *,
        visit: Iterable[Square] | None = None,
        via: Iterable[Square] | None = None,
    ) -> Iterator[Any] | None: ...
    def best_moves(
        self, start: Ends | None = None, goal: Ends | None = None
    ) -> list[Any] | None: ...
    def nearest(self, start: Ends | None = None, goal: Ends | None = None) -> list[Any] | None: ...
    def count_routes(
        self,
        start: Ends | None = None,
        goal: Ends | None = None,
        *,
        via: Iterable[Square] | None = None,
    ) -> int | None: ...
    def all_routes(
        self,
        start: Ends | None = None,
        goal: Ends | None = None,
        *,
        via: Iterable[Square] | None = None,
    ) -> Iterator[list[Any]]: ...
    def ring_sizes(
        self, start: Ends | None = None, *, up_to: SupportsIndex | None = None
    ) -> list[int]: ...
    def puzzles(
        self,
        length: SupportsIndex,
        *,
        count: SupportsIndex | None = None,
        unique: bool = False,
        seed: SupportsIndex | None = None,
    ) -> list[tuple[Any, Any]]: ...
    def diameter(self) -> int | None: ...
    def set_blocked(self, square: Square, blocked: bool = True) -> None: ...
    def _plan(self, largest: int, styles: tuple[Style, Style] | None) -> Plan: ...
    def _distances(
        self,
        starts: NDArray[Any],
        goals: NDArray[Any],
        out: NDArray[Any],
        styles: tuple[Style, Style],
        numbers: range | NDArray[Any],
    ) -> int: ...
    def _field(self, start: Ends | None, window: tuple[Square, Square] | None) -> Field: ...

@final
class Plan:
    @property
    def keeps_type(self) -> bool: ...
    @property
    def may_lack_routes(self) -> bool: ...
    @property
    def is_symmetric(self) -> bool: ...
    @property
    def is_one_based(self) -> bool: ...

@final
class Field:
    @property
    def may_lack_routes(self) -> bool: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def fill(self, out: NDArray[Any], first: int) -> None: ...

@final
class RouteIterator:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Any: ...

@final
class RoutesIterator:
    def __iter__(self) -> Self: ...
    def __next__(self) -> list[Any]: ...
