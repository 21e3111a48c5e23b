"""One table in the picture: its title, its row and column numbers, its values and its marks."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from puzzlekit.grid import Cell
from puzzlekit.practice._watch.frozen import Frozen, Rows, is_pair, written
from puzzlekit.practice._watch.records import Step
from puzzlekit.practice._watch.variables import Variable
from puzzlekit.show import theme
from puzzlekit.show.canvas import Canvas, Pen, text_width
from puzzlekit.show.squares import Squares
from puzzlekit.show.values import Scale, scale_of

TITLE, AXIS = 20, 14  # pixels
WRITTEN, SOURCE = Pen("none", theme.RED, 3), Pen("none", theme.VIOLET, 2)
LONGEST_ROW = 16  # of a flat list, before it wraps


class Panel:
    """A table, or with none a blank board. A long flat list wraps, like the board if it can."""

    def __init__(self, table: Variable | None, shape: Cell, board: Cell) -> None:
        self.table, self.shape, self.is_tiles = table, shape, False
        self.name = table.name if table else ""
        self.title = self.name or "cells"
        self.ring = self.drop = 0.0  # in squares; a drop keeps it level with a table in a ring
        self.wrap = 0
        if table and table.is_flat:
            is_like_board = min(board) > 1 and shape[1] == board[0] * board[1]
            self.wrap = board[1] if is_like_board else 10 * (shape[1] > LONGEST_ROW)
        if self.wrap:
            self.shape = math.ceil(shape[1] / self.wrap), self.wrap
            self.title += f", {self.wrap} to a row"

    def size(self, cell: int) -> tuple[int, int]:
        height, width = (side * cell + 2 * round(self.ring * cell) for side in self.shape)
        width = max(width, min(round(text_width(self.title, 13)), 140))
        return AXIS + width, TITLE + AXIS + height + round(self.drop * cell)

    @cached_property
    def values(self) -> set[Any]:
        """Every value that the table holds at some time."""
        states = self.table.states if self.table else []
        rows = {id(row): row for x in states for row in (x.rows or () if x.is_grid else [x])}
        return set().union(*rows.values())

    @cached_property
    def scale(self) -> Scale:
        return scale_of(self.values)

    @cached_property
    def is_text(self) -> bool:
        return any(isinstance(x, str) for x in self.values)

    @cached_property
    def _points(self) -> bool:
        """Does each cell that holds a cell hold a neighbour, as a table of parents does?"""
        rows = self._rows(self.table.fullest) if self.table else ()
        held = [(r, c, x) for r, row in enumerate(rows) for c, x in enumerate(row) if is_pair(x)]
        return len(held) > 2 and all(max(abs(x[0] - r), abs(x[1] - c)) == 1 for r, c, x in held)

    def at(self, cell: Cell) -> Cell:
        return divmod(cell[1], self.wrap) if self.wrap else cell

    def _rows(self, state: Frozen | None) -> Sequence[Sequence[Any]]:
        """What to write in each square. A table that is still being built may be ragged."""
        height, width = self.shape
        if state is None or state.kind is dict:
            held = {self.at(cell): x for cell, x in state.by_cell.items()} if state else {}
            return [[held.get((r, c), "") for c in range(width)] for r in range(height)]
        rows: Rows = state.rows or tuple(x[:width] for x in state[:height] if isinstance(x, tuple))
        if self.wrap and rows:
            return [rows[0][i : i + width] for i in range(0, len(rows[0]), width)]
        return rows

    def squares(self, state: Frozen | None, cell: int, walls: Sequence[Cell] = ()) -> Squares:
        rows, arrows = self._rows(state) or [[]], {}
        if self.is_text and None in self.values:  # a letter that has been taken off the board
            rows = [["" if x is None else x for x in row] for row in rows]
        if self._points:
            held = ((r, c, x) for r, row in enumerate(rows) for c, x in enumerate(row))
            arrows = {(r, c): (x[0] - r, x[1] - c) for r, c, x in held if is_pair(x)}
            rows = [["" if is_pair(x) else x for x in row] for row in rows]
        scale = self.scale
        if state and self.table and not any(state is x for x in self.table.states):
            scale = scale_of(x for row in rows for x in row)  # the end of a run that was capped
        board = Squares(rows, cell, self.ring, None if self.is_tiles else scale, walls)
        for place, heading in arrows.items():
            board.point(place, heading)
        return board

    def mark_writes(self, board: Squares, before: Step, step: Step, drawn: set[str]) -> None:
        """Mark the cells just written, and those that were read for them."""
        old, new = before.variables.get(self.name), step.variables.get(self.name)
        cells = (
            written(old, new) if new and old is not new and self.name not in step.rebound else []
        )
        for use in before.uses if before is not step else ():
            if (
                use.origins
                and use.place.name in drawn
                and _has_changed(use.place.name, before, step)
            ):
                self._mark_sources(board, use.place, use.origins)
        if len(cells) <= 4:
            board.outline(board.held.keys() & map(self.at, cells), WRITTEN)

    def mark_uses(self, board: Squares, step: Step, outlined: bool) -> None:
        """Mark the cells that this step's line is about to read or write."""
        notes: dict[Cell, str] = {}
        for (name, cell), call, origins, _ in step.uses:
            if name == self.name and call is step.stack[-1] and is_pair(cell):
                notes[self.at(cell)] = "?" if origins is None else "✎"
        for cell in board.held.keys() & notes if board.size >= 16 else ():
            board.note(cell, notes[cell], in_corner=True)
        board.outline(board.held.keys() & notes if outlined else (), SOURCE)

    def _mark_sources(self, board: Squares, target: Any, origins: frozenset[Any]) -> None:
        sources = sorted(
            x.cell for x in origins - {target} if x.name == self.name and is_pair(x.cell)
        )
        sources = [self.at(cell) for cell in sources if self.at(cell) in board.held]
        board.outline(sources, SOURCE)
        if target.name == self.name and is_pair(target.cell) and self.at(target.cell) in board.held:
            for cell in sources:
                if math.dist(cell, self.at(target.cell)) < 2:  # a longer one would cross a value
                    board.arrow(cell, self.at(target.cell), theme.VIOLET)

    def sketch(self, board: Squares | None, cell: int) -> Canvas:
        """With no `board`, the variable does not exist just now, and only its place is kept."""
        sheet = Canvas(*self.size(cell))
        colour = theme.INK if board else theme.EDGE
        sheet.text(
            self.title,
            [complex(AXIS + 2, TITLE / 2)],
            13,
            max(sheet.width - AXIS, 70),
            colour,
            left=True,
        )
        if board:
            top = TITLE + AXIS + round(self.drop * cell)
            sheet.place(board.sketch(), complex(AXIS, top))
            every = 1 if cell >= 20 else 5 if cell >= 8 else 10
            for c in range(0, len(board.rows[0]), every):
                sheet.text(
                    str(c),
                    [complex(AXIS + board.at((0, c)).real, TITLE + AXIS / 2)],
                    9,
                    colour=theme.MUTED,
                )
            for r in range(0, len(board.rows) * (self.shape[0] > 1), every):
                point = complex(AXIS / 2, top + board.at((r, 0)).imag)
                sheet.text(str(r * (self.wrap or 1)), [point], 9, AXIS, theme.MUTED)
        return sheet


def _has_changed(name: str, before: Step, step: Step) -> bool:
    return before.variables.get(name) is not step.variables.get(name)
