"""The one board that a step's `board`, `reads` and `writes` speak of."""

from typing import Any

import numpy as np

from puzzlekit.grid import MAX_SIDE, Cell, Grid
from puzzlekit.practice._watch.frozen import Freezer, Frozen, Rows


class Board:
    """The first argument that is a Board, rows, or a flat list. With none, it is blank."""

    def __init__(self, args: tuple[Any, ...]) -> None:
        sides = [n for n in args if type(n) is int and 0 < n <= MAX_SIDE]
        self.rows: Rows = ((None,) * sides[1],) * sides[0] if len(sides) > 1 else ((None,),)
        self.argument: Any = None
        self.ring = 0  # 1 once the function has put a ring round it
        self._state: Frozen | None = None
        for value in args:
            if rows := _rows(value):
                self.argument, self.rows = value, rows
                break
        self.is_flat = not getattr(Freezer().freeze(self.argument), "is_grid", False)

    def update(self, state: Frozen | None) -> None:
        """The reader may have bent the board out of shape. Then it stays as it last was."""
        if state is None or state is self._state or not (rows := state.rows):
            return
        self._state, height, width = state, len(self.rows), len(self.rows[0])
        if (len(rows), len(rows[0])) == (height + 2, width + 2):
            self.rows, self.ring = tuple(row[1:-1] for row in rows[1:-1]), 1
        elif (len(rows), len(rows[0])) == (height, width):
            self.rows = rows

    def cell(self, used: Cell) -> Cell:
        return used[0] - self.ring, used[1] - self.ring


def _rows(value: Any) -> Rows | None:
    if not isinstance(value, (list, tuple, np.ndarray, Grid)):
        return None
    rows = getattr(Freezer().freeze(value), "rows", None)
    return rows if rows and max(len(rows), len(rows[0])) <= MAX_SIDE else None
