"""Cells, directions, neighbours and immutable boards, and the checks on arguments for them."""

import random
import re
import time
from collections import Counter
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from numbers import Integral, Real
from typing import Any, ClassVar, Generic, NoReturn, TypeVar

__all__ = ["Cell", "neighbours"]

Cell = tuple[int, int]  # (row, col); both start at 0
Shape = tuple[int, int]  # (rows, cols)
Rows = list[list[Any]]  # a board as a list of rows, which is how interviews give it
Steps = Sequence[Cell]  # directions, each as (change of row, change of column)
STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)  # up, right, down, left
KING_STEPS = (*STEPS, (-1, -1), (-1, 1), (1, 1), (1, -1))  # STEPS and the four diagonals
RIGHT_AND_DOWN = (0, 1), (1, 0)
MAX_SIDE = 100
T = TypeVar("T")


class OffBoardError(ValueError, IndexError):
    """A cell is not on the board. Callers may catch this as a ValueError or as an IndexError."""


def neighbours(cell: Cell, rows: int, cols: int) -> list[Cell]:
    """The cells that share a side with `cell`.

    >>> neighbours((0, 0), 5, 5)
    [(0, 1), (1, 0)]
    """
    r, c = cell
    around = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
    return [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < cols]


def neighbours_in(cell: Cell, cells: Container[Cell], steps: Steps = STEPS) -> list[Cell]:
    """The members of `cells` that are one step away from `cell`."""
    r, c = cell
    return [(r + dr, c + dc) for dr, dc in steps if (r + dr, c + dc) in cells]


def cells_of(grid: Rows) -> list[Cell]:
    return list(product(range(len(grid)), range(len(grid[0]))))


def cell_values(grid: Iterable[Iterable[Any]], without: Container[Any] = ()) -> dict[Cell, Any]:
    """The value of each cell, in reading order. `without` lists values to leave out, like walls."""
    return {(r, c): x for r, row in enumerate(grid) for c, x in enumerate(row) if x not in without}


def random_walk(rng: random.Random, rows: int, cols: int, length: int) -> list[Cell]:
    """A random path, which ends early at a dead end."""
    path = [(rng.randrange(rows), rng.randrange(cols))]
    while len(path) < length:
        free = [cell for cell in neighbours(path[-1], rows, cols) if cell not in path]
        if not free:
            break
        path.append(rng.choice(free))
    return path


def whole(name: str, value: Any, least: int, most: int | None = None) -> int:
    """`value` as an int, or an error that says what is wrong with it."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = int(value)
    if number < least or (most is not None and number > most):
        allowed = f"at least {least}" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be {allowed}, not {number}")
    return number


def check_shape(rows: int, cols: int) -> tuple[int, int]:
    return whole("rows", rows, 1, MAX_SIDE), whole("cols", cols, 1, MAX_SIDE)


def check_cell(cell: Any, shape: tuple[int, int]) -> Cell:
    """`cell` as a tuple of ints that lies on a board of this shape."""
    try:
        r, c = cell
        r, c = r.__index__(), c.__index__()
    except (TypeError, ValueError, AttributeError):
        raise TypeError(f"a cell is (row, col), two whole numbers, not {cell!r}") from None
    if 0 <= r < shape[0] and 0 <= c < shape[1]:
        return r, c
    raise OffBoardError(f"cell {(r, c)} is off the {shape[0]}×{shape[1]} board")


def check_board(board: T, kind: type[T]) -> T:
    if not isinstance(board, kind):
        name = kind.__module__.split(".")[1] + ".Board"  # link.Board or words.Board
        raise TypeError(f"expected a {name}, not {board!r:.40}: try {name}(rows)")
    return board


def dice(seed: Any) -> random.Random:
    """A new random generator, so that the global one is not affected. NumPy ints are accepted."""
    return random.Random(int(seed) if isinstance(seed, Integral) else seed)


def deadline(seconds: float | None) -> Callable[[], None]:
    """A function that a search calls regularly. It raises TimeoutError after `seconds`."""
    if seconds is not None and (isinstance(seconds, bool) or not isinstance(seconds, Real)):
        raise TypeError(f"seconds must be a number or None, not {seconds!r}")
    if seconds is not None and not seconds >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds}")
    start = time.monotonic()

    def tick() -> None:
        if seconds is not None and time.monotonic() - start >= seconds:
            raise TimeoutError(f"no answer within {seconds} s; a larger seconds= may find one")

    return tick


def text_rows(text: str, split: Callable[[str], Iterable[str]]) -> list[str]:
    """The rows of a pasted board, without indentation, trailing spaces or blank lines."""
    if not isinstance(text, str):
        raise TypeError(f"a board is parsed from text, not from {type(text).__name__}")
    if len(text) > 100 * MAX_SIDE**2:
        raise ValueError(f"the text is too long for a board: a side is at most {MAX_SIDE} cells")
    rows = [row.strip() for line in text.lstrip("\ufeff").splitlines() for row in split(line)]
    if not any(rows):
        raise ValueError("the text is empty: a board needs at least one cell")
    if gapped := [row for row in rows if re.search("\t *\t", row)]:  # an empty spreadsheet cell
        raise ValueError(f"the row {gapped[0]!r:.40} has nothing between two tabs: write . there")
    return [row for row in rows if row]


def rectangle(
    rows: Iterable[Any], read_row: Callable[[Any], Sequence[T]]
) -> tuple[tuple[T, ...], ...]:
    """Read each row. Raise an error unless the rows make a rectangle within the size limit."""
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise TypeError(f"a board is a list of rows, not {rows!r:.40}; Board.parse reads text")
    cells: list[tuple[T, ...]] = []
    for r, row in enumerate(rows):
        if not isinstance(row, Collection):
            raise TypeError(f"row {r} must be a list of cells, not {row!r:.40}")
        if r >= MAX_SIDE or len(row) > (100 if isinstance(row, str) else 1) * MAX_SIDE:
            raise ValueError(f"row {r} is past the limit: a side is at most {MAX_SIDE} cells")
        cells.append(tuple(read_row(row)))
    if not any(cells):
        raise ValueError("the board is empty: it needs at least one cell")
    [(width, _)] = Counter(map(len, cells)).most_common(1)
    for r, row in enumerate(cells):
        if len(row) != width:
            raise ValueError(
                f"row {r} (counting from 0) is ragged: its length is {len(row)}, not {width}"
            )
    check_shape(len(cells), width)
    return tuple(cells)


@dataclass(frozen=True)
class Grid(Generic[T]):
    """An immutable rectangle of cells, compared by value. Each game's Board is a Grid."""

    rows: tuple[tuple[T, ...], ...]
    painter: ClassVar[Callable[..., bytes]]  # gives a PNG; puzzlekit/__init__.py supplies it

    @cached_property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    def __getitem__(self, cell: Cell) -> T:
        r, c = check_cell(cell, self.shape)
        return self.rows[r][c]

    def __iter__(self) -> NoReturn:  # without this, Python would try board[0], board[1]...
        raise TypeError("a board is not a list: use board.rows, board.items() or board.tolist()")

    def items(self) -> list[tuple[Cell, T]]:
        """Each cell that is not empty, with what it holds, in reading order."""
        return [((r, c), x) for r, row in enumerate(self.rows) for c, x in enumerate(row) if x]

    def tolist(self) -> list[list[T]]:
        """The board as a new list of lists, which is how interviews give it."""
        return [list(row) for row in self.rows]

    def _repr_png_(self) -> bytes:
        return self.painter()
