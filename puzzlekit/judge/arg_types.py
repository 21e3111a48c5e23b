"""What an argument may be: a grid, a cell, a row index, a word, a number, or a list of such.

Each kind can `make` a new value for a board, follow a `cut` of a row or a column from that board,
and offer `simpler` values.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from puzzlekit.grid import Rows, cells_of, random_walk

Args = tuple[Any, ...]


class BoardSoFar(NamedTuple):
    """The board of an input that is being made: its shape and, once they are chosen, its rows."""

    shape: tuple[int, int]
    rows: Rows | None = None


class Gone(Exception):
    """The value cannot do without the row or column that was cut."""


@dataclass(frozen=True)
class ArgType:
    """An argument of which we know only the `values` that the examples hold."""

    values: Sequence[Any] = ()

    def make(self, rng: Random, board: BoardSoFar) -> Any:
        return rng.choice(self.values)

    def cut(self, value: Any, axis: int, i: int) -> Any:
        """The value once row i (axis 0) or column i (axis 1) has gone."""
        return value

    def simpler(self, value: Any) -> Iterator[Any]:
        return iter(())


@dataclass(frozen=True)
class GridArg(ArgType):
    """A rectangle of `values`, plainest first. Each of the `markers` tends to come just once."""

    markers: Sequence[Any] = ()
    form: Callable[[Rows], Any] = list  # turns lists of cells into what the examples have
    simplifies: bool = True  # may a cell be given a plainer value?

    def make(self, rng: Random, board: BoardSoFar) -> Any:
        rows, cols = board.shape
        planted = self.markers if rng.random() < 0.7 else ()
        common = [value for value in self.values if value not in planted] or self.values
        if len(common) >= rows * cols and rng.random() < 0.3:
            cells = rng.sample(common, rows * cols)
        else:
            skew = rng.choice([0, 0, 1, 1, 3])  # from an even mix to nearly all of one value
            weights = [rng.random() ** skew + 0.01 for _ in common]
            cells = rng.choices(common, weights, k=rows * cols)
        places = rng.sample(range(len(cells)), min(len(planted), len(cells)))
        for place, marker in zip(places, planted):
            cells[place] = marker
        return self.form([cells[r * cols : (r + 1) * cols] for r in range(rows)])

    def cut(self, value: Any, axis: int, i: int) -> Any:
        rows = rows_of(value)
        return self.form([without(row, i) for row in rows] if axis else without(rows, i))

    def simpler(self, value: Any) -> Iterator[Any]:
        rows = rows_of(value)
        for r, c in cells_of(rows) if self.simplifies else ():
            for plainer in self.values[:3]:
                if plainer == rows[r][c]:
                    break
                yield self._with(rows, [(r, c)], plainer)

    def without_twins(self, value: Any) -> Iterator[Any]:
        """The grid with two equal cells made plain at once."""
        rows = rows_of(value)
        cells = [(r, c) for r, c in cells_of(rows) if rows[r][c] != self.values[0]]
        for n, (r1, c1) in enumerate(cells):
            for r2, c2 in cells[:n]:
                if rows[r1][c1] == rows[r2][c2]:
                    yield self._with(rows, [(r1, c1), (r2, c2)], self.values[0])

    def _with(self, rows: Rows, cells: list[tuple[int, int]], value: Any) -> Any:
        changed = rows_of(rows)
        for r, c in cells:
            changed[r][c] = value
        return self.form(changed)


@dataclass(frozen=True)
class SideArg(ArgType):
    """The number of the board's rows (axis 0) or columns (axis 1)."""

    axis: int = 0

    def make(self, rng: Random, board: BoardSoFar) -> int:
        return board.shape[self.axis]

    def cut(self, value: int, axis: int, i: int) -> int:
        return value - 1 if axis == self.axis else value


@dataclass(frozen=True)
class IndexArg(ArgType):
    """The index of a row or a column. If the examples leave open which, it must do for both."""

    axes: tuple[int, ...] = (0,)

    def make(self, rng: Random, board: BoardSoFar) -> int:
        return rng.randrange(min(board.shape[axis] for axis in self.axes))

    def cut(self, value: int, axis: int, i: int) -> int:
        return _renumbered(value, i) if axis in self.axes else value


@dataclass(frozen=True)
class CellArg(ArgType):
    """A (row, col) on the board, or None if it is `optional`."""

    form: Callable[[Any], Any] = tuple
    optional: bool = False

    def make(self, rng: Random, board: BoardSoFar) -> Any:
        if self.optional and rng.random() < 0.2:
            return None
        return self.form([rng.randrange(side) for side in board.shape])

    def cut(self, value: Any, axis: int, i: int) -> Any:
        if value is None:
            return None
        cell = list(value)
        cell[axis] = _renumbered(cell[axis], i)
        return self.form(cell)


@dataclass(frozen=True)
class NumberArg(ArgType):
    """A whole number from `least` to `most`."""

    least: int = 1
    most: int = 5

    def make(self, rng: Random, board: BoardSoFar) -> int:
        small = rng.randint(self.least, min(self.most, self.least + 8))
        return rng.choice([small, rng.randint(self.least, self.most)])

    def simpler(self, value: int) -> Iterator[int]:
        steps = dict.fromkeys([self.least, (self.least + value) // 2, value - 1])
        return (smaller for smaller in steps if self.least <= smaller < value)


@dataclass(frozen=True)
class WordArg(ArgType):
    """A text of the letters in `values`. Half of those that are made follow a path on the board."""

    longest: int = 5

    def make(self, rng: Random, board: BoardSoFar) -> str:
        letters = rng.choices(self.values, k=rng.randint(1, self.longest))
        if board.rows and board.rows[0][0] in self.values and rng.random() < 0.7:
            path = random_walk(rng, *board.shape, len(letters))
            letters = [board.rows[r][c] for r, c in path]
            if rng.random() < 0.4:  # a near miss
                letters.append(rng.choice(letters))
        return "".join(letters)

    def simpler(self, value: str) -> Iterator[str]:
        return (without(value, i) for i in range(len(value)) if len(value) > 1)


@dataclass(frozen=True)
class ListArg(ArgType):
    """A list of from `fewest` to `most` values of one kind."""

    item: ArgType = ArgType()
    fewest: int = 1
    most: int = 5
    distinct: bool = False
    form: Callable[[Any], Any] = list

    def make(self, rng: Random, board: BoardSoFar) -> Any:
        items: list[Any] = []
        for _ in range(rng.randint(self.fewest, self.most)):
            item = self.item.make(rng, board)
            if not (self.distinct and item in items):
                items.append(item)
        return self.form(items)

    def cut(self, value: Any, axis: int, i: int) -> Any:
        kept = []
        for item in value:
            with suppress(Gone):
                kept.append(self.item.cut(item, axis, i))
        if len(kept) < min(self.fewest, len(value)):
            raise Gone
        return self.form(kept)

    def simpler(self, value: Any) -> Iterator[Any]:
        items = list(value)
        for i in range(len(items)) if len(items) > self.fewest else ():
            yield self.form(without(items, i))
        for i, item in enumerate(items):
            for plainer in self.item.simpler(item):
                if not (self.distinct and plainer in items):
                    yield self.form([*items[:i], plainer, *items[i + 1 :]])


def rows_of(grid: Any) -> Rows:
    """A copy of a grid as lists, whether it holds lists, tuples or strings, or is an array."""
    return grid.tolist() if hasattr(grid, "tolist") else [list(row) for row in grid]


def without(items: Any, i: int) -> Any:
    return items[:i] + items[i + 1 :]


def _renumbered(index: int, cut: int) -> int:
    if index == cut:
        raise Gone
    return index - 1 if index > cut else index
