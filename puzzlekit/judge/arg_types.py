"""What an argument may be: a grid, a cell, a row index, a word, a number, or a list of such.

Each type can `make` a random value for a board, and `change` a value a little. For shrinking, it
can offer `simpler` values, and follow the `cut` of a row or a column from the board.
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


class CannotCut(Exception):
    """The value needs the row or column that was to be removed."""


@dataclass(frozen=True)
class ArgType:
    """An argument of which we know only the `values` that the examples hold."""

    values: Sequence[Any] = ()

    def make(self, rng: Random, board: BoardSoFar) -> Any:
        return rng.choice(self.values)

    def change(self, value: Any, rng: Random, board: BoardSoFar) -> Any:
        return self.make(rng, board)

    def cut(self, value: Any, axis: int, i: int) -> Any:
        """The value after row i (axis 0) or column i (axis 1) is removed from the board."""
        return value

    def simpler(self, value: Any) -> Iterator[Any]:
        return iter(())


@dataclass(frozen=True)
class GridArg(ArgType):
    """A rectangle of `values`, simplest first. A marker, such as a start, usually appears once."""

    markers: Sequence[Any] = ()
    form: Callable[[Rows], Any] = list  # turns lists of cells into what the examples have
    simplifies: bool = True  # may a cell be given a simpler value?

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

    def change(self, value: Any, rng: Random, board: BoardSoFar) -> Any:
        rows, chance = rows_of(value), rng.random()
        (r1, c1), (r2, c2) = rng.choices(cells_of(rows), k=2)
        a, b = rows[r1][c1], rows[r2][c2]
        if chance < 0.5:
            rows[r1][c1] = rng.choice([b, self.values[0], rng.choice(self.values)])
        elif chance < 0.8:
            rows[r1][c1], rows[r2][c2] = b, a
        elif chance < 0.9:  # these last two keep most puzzles legal, and change their answers
            rows = [[{a: b, b: a}.get(x, x) for x in row] for row in rows]
        else:
            rows = rng.choice([rows[::-1], [row[::-1] for row in rows]])
        return self.form(rows)

    def cut(self, value: Any, axis: int, i: int) -> Any:
        rows = rows_of(value)
        return self.form([without(row, i) for row in rows] if axis else without(rows, i))

    def simpler(self, value: Any) -> Iterator[Any]:
        rows = rows_of(value)
        for r, c in cells_of(rows) if self.simplifies else ():
            for simpler in self.values[:3]:
                if simpler == rows[r][c]:
                    break
                yield self._with(rows, [(r, c)], simpler)

    def without_a_pair(self, value: Any) -> Iterator[Any]:
        """The grid with two equal cells simplified at once, for boards that must hold pairs."""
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
    """The index of a row or a column. If the examples do not show which, it must fit both."""

    axes: tuple[int, ...] = (0,)

    def make(self, rng: Random, board: BoardSoFar) -> int:
        return rng.randrange(min(board.shape[axis] for axis in self.axes))

    def cut(self, value: int, axis: int, i: int) -> int:
        return _renumbered(value, i) if axis in self.axes else value


@dataclass(frozen=True)
class CellArg(ArgType):
    """A (row, col) on the board. If it is `optional`, it may be None."""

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
    """A whole number from `least` to `most`, or one to look for if it is `on_the_board`."""

    least: int = 1
    most: int = 5
    on_the_board: bool = False

    def make(self, rng: Random, board: BoardSoFar) -> int:
        if self.on_the_board and board.rows and rng.random() < 0.8:
            return rng.choice(rng.choice(board.rows)) + rng.choice([-1, 0, 0, 1])
        small = rng.randint(self.least, min(self.most, self.least + 8))
        return rng.choice([small, rng.randint(self.least, self.most)])

    def simpler(self, value: int) -> Iterator[int]:
        steps = dict.fromkeys([self.least, (self.least + value) // 2, value - 1])
        return (smaller for smaller in steps if self.least <= smaller < value)


@dataclass(frozen=True)
class WordArg(ArgType):
    """A text of the letters in `values`. Most of those that are made follow a path on the board."""

    longest: int = 5

    def make(self, rng: Random, board: BoardSoFar) -> str:
        letters = rng.choices(self.values, k=rng.randint(1, self.longest))
        if board.rows and board.rows[0][0] in self.values and rng.random() < 0.7:
            path = random_walk(rng, *board.shape, rng.choice([1, 3]) * len(letters))
            letters = [board.rows[r][c] for r, c in path]
            if rng.random() < 0.4:  # a near miss
                letters.append(rng.choice(letters))
        return "".join(letters)

    def change(self, value: str, rng: Random, board: BoardSoFar) -> str:
        return rng.choice([self.make(rng, board), value + rng.choice(self.values)])

    def simpler(self, value: str) -> Iterator[str]:
        return (without(value, i) for i in range(len(value)) if len(value) > 1)


@dataclass(frozen=True)
class ListArg(ArgType):
    """A list of from `fewest` to `most` values of one type."""

    item: ArgType = ArgType()
    fewest: int = 1
    most: int = 5
    form: Callable[[Any], Any] = list

    def make(self, rng: Random, board: BoardSoFar) -> Any:
        count = rng.randint(self.fewest, self.most)
        return self.form([self.item.make(rng, board) for _ in range(count)])

    def change(self, value: Any, rng: Random, board: BoardSoFar) -> Any:
        items = list(value)
        if not items or rng.random() < 0.5:
            return self.make(rng, board)
        i = rng.randrange(len(items))
        items[i] = self.item.change(items[i], rng, board)
        return self.form(items)

    def cut(self, value: Any, axis: int, i: int) -> Any:
        kept = []
        for item in value:
            with suppress(CannotCut):
                kept.append(self.item.cut(item, axis, i))
        if len(kept) < min(self.fewest, len(value)):
            raise CannotCut
        return self.form(kept)

    def simpler(self, value: Any) -> Iterator[Any]:
        items = list(value)
        for i in range(len(items)) if len(items) > self.fewest else ():
            yield self.form(without(items, i))
        for i, item in enumerate(items):
            for simpler in self.item.simpler(item):
                yield self.form([*items[:i], simpler, *items[i + 1 :]])


def rows_of(grid: Any) -> Rows:
    """A copy of a grid as lists, whether it holds lists, tuples or strings, or is an array."""
    return grid.tolist() if hasattr(grid, "tolist") else [list(row) for row in grid]


def without(items: Any, i: int) -> Any:
    return items[:i] + items[i + 1 :]


def _renumbered(index: int, cut: int) -> int:
    if index == cut:
        raise CannotCut
    return index - 1 if index > cut else index
