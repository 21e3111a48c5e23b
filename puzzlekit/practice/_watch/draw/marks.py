"""The marks on the board: walls, sets, the queue, the call stack and the returned cells."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise, product
from typing import Any

from puzzlekit.grid import Cell, cell_values
from puzzlekit.show import theme, values
from puzzlekit.show.canvas import Pen
from puzzlekit.show.squares import CURRENT, FRONTIER, PATH, SET_PENS, Key, Squares

from ..analyse.locate_cells import ROW_COL, is_within
from ..analyse.variables import Variable
from ..record.snapshots import Snapshot, added_and_removed, changed_cells, is_pair
from ..record.steps import Call
from .listing import enclosing_loop
from .selection import Selection
from .tables import TableView

WALL_VALUES = "#", "X", "W", "+", "*", -1  # and 1, on a board that has only two values
RETURNED_CELLS, RETURNED_ROUTE = Pen("none", theme.INK, 2.5), Pen("none", theme.RED, 4)


class BoardMarks:
    """Each mark states a fact, such as "in seen". No mark says what that fact means."""

    def __init__(self, selection: Selection, view: TableView) -> None:
        self._selection, self._analysis, self._view = selection, selection.analysis, view
        self._steps, self._queue = selection.steps, selection.queue
        self._accessed = set[Cell]().union(*self._analysis.accessed.values())
        located = [x.cell_format for x in self._analysis.variables.values() if x.is_located]
        self._formats = [*self._analysis.call_formats.values(), *filter(None, located)]
        self._is_row_col = all(x.is_row_col for x in self._formats)
        given, cells = self._analysis.recording.calls[0].given, self._analysis.input_values
        self._cell_arguments = {name: x for name, x in given.items() if is_pair(x) and x in cells}
        self._entered_values = {cells[x] for x in self._analysis.entered if x in cells}
        self._has_costs = len(self._entered_values) > 1 and not view.is_text and not view.is_tiles
        states = view.table.states if view.table else []
        self._first_of_height = {len(x): x for x in reversed(states) if x.is_grid}

    def draw(self, squares: Squares, n: int, state: Snapshot | None) -> None:
        if self._wall != "#" and squares.size >= 12:  # the wall is a guess, so show its value
            points, size = [squares.at(cell) for cell in squares.walls], squares.size
            squares.over.text(values.label(self._wall), points, size * 0.42, colour=theme.PAPER)
        if (border := self._analysis.border(state)) is None:
            return

        def on_board(cells: Iterable[Cell]) -> list[Cell]:
            shifted = [(r + border, c + border) for r, c in cells]
            return [x for x in shifted if is_within(x, self._view.shape, bool(self._view.border))]

        sets = [on_board(self._cells(variable, n)) for variable in self._selection.sets]
        # On a board of costs or heights, one set fills half of a cell, so the shade still shows.
        halves = len(sets) == 1 and self._has_costs
        squares.mark_sets([self._changed(state)] if self._marks_changes else sets, halves)
        if self._queue:
            squares.mark(on_board(self._cells(self._queue, n)), FRONTIER)
        variables = self._steps[min(n, self._selection.end - 1)].variables
        for name in self._labelled_arguments if not border else ():
            if is_pair(cell := variables.get(name, ())) and cell in self._analysis.input_values:
                squares.tag((cell[0], cell[1]), name)
        if n < self._selection.end:
            path = self._steps[n].path
            squares.mark(on_board(path), PATH)
            squares.mark(on_board(path[-1:] or self._just_taken[n]), CURRENT)
            for a, b in pairwise(path):  # a line for a long diagonal move would cross other cells
                if a[0] == b[0] or a[1] == b[1] or _squared_length(a, b) <= 5:
                    squares.walk(on_board([a, b]))
        elif self._is_route:
            squares.walk(on_board(self._returned), theme.RED)
        else:
            squares.outline(on_board(self._returned), RETURNED_CELLS)

    def legend_keys(self) -> list[Key]:
        keys = []
        if self._analysis.call_formats:
            keys += [Key("current call", CURRENT), Key("on the call stack", PATH)]
        if self._queue and any(self._just_taken):
            keys.append(Key(f"just taken from {self._queue.name}", CURRENT))
        if self._queue:
            keys.append(Key(_membership(self._queue), FRONTIER))
        sets = [_membership(variable) for variable in self._selection.sets]
        sets = ["changed earlier"] if self._marks_changes else sets
        keys += [Key(text, SET_PENS[i], dot=i) for i, text in enumerate(sets)]
        if self._wall is not None:
            keys.append(Key(f"is {values.label(self._wall)} in the input", Pen(theme.WALL)))
        if self._returned:
            pen = RETURNED_ROUTE if self._is_route else RETURNED_CELLS
            keys.append(Key("in the result", pen, is_line=self._is_route))
        return keys

    def needs_border(self) -> bool:
        """Does any mark lie just outside the table?"""
        cells = {cell for step in self._steps for cell in step.path[-1:]}
        cells.update(self._analysis.entered, self._returned)
        has_border = self._view.shape == tuple(side + 2 for side in self._analysis.shape)
        return not has_border and not all(is_within(cell, self._view.shape) for cell in cells)

    def _cells(self, variable: Variable, n: int) -> tuple[Cell, ...]:
        state = self._selection.state(variable.name, n)
        return variable.cells(state.entries) if state else ()

    @cached_property
    def _just_taken(self) -> list[tuple[Cell, ...]]:
        """For each step, the cell last taken from the queue, until the loop that took it ends."""
        if not (queue := self._queue) or self._analysis.call_formats:
            return [()] * len(self._steps)
        takes = dict.fromkeys(queue.rebound, tuple[Cell, ...]())
        for (_, old), (n, new) in pairwise(queue.history):
            added, removed = added_and_removed(old, new)
            if removed and n not in queue.rebound:
                takes[n] = queue.cells(removed) if len(removed) == 1 and not added else ()
        taken, lines = list[tuple[Cell, ...]](), dict[Call, int]()
        for n, step in enumerate(self._steps):
            if takes.get(n):  # the loop is in the innermost call that goes on after the take
                owner = [x for x in self._steps[n - 1].stack if x.end != n or x.depth == 0][-1]
                loop = enclosing_loop(owner.code, lines[owner])
            lines[step.stack[-1]] = step.line
            cell = takes.get(n, taken[-1] if taken else ())
            is_in_loop = cell and owner in step.stack and lines[owner] in loop
            taken.append(cell if is_in_loop else ())
        return taken

    @cached_property
    def _marks_changes(self) -> bool:
        """Land that is overwritten with 0 would look like water, so mark the changed cells."""
        view, table = self._view, self._view.table
        if self._selection.sets or not (table and table.is_written and table.largest.is_grid):
            return False
        first_values = set(cell_values(table.states[0].rows or ()).values())
        return view.is_text or (bool(self._analysis.input) and view.values <= first_values)

    def _changed(self, state: Snapshot | None) -> list[Cell]:
        """The cells that have changed since the table first had this number of rows."""
        first = self._first_of_height.get(len(state or ()))
        return changed_cells(first.rows, state.rows) if first and state else []

    @cached_property
    def _wall(self) -> Any:
        """The value to draw as a wall: a usual one, in cells that the search never entered."""
        present = set(self._analysis.input_values.values())
        # In "FAX"/"WIN", X and W are only letters. In [[-1, -7]], -1 is only a number.
        has_words = sum(isinstance(x, str) and x.isalpha() for x in present) > 3
        has_negatives = any(isinstance(x, int) and x < -1 for x in present)
        is_input = self._view.table in self._analysis.copies
        if not is_input or self._view.is_tiles or has_words or has_negatives:
            return None
        usual = [*WALL_VALUES, 1, "1"] if len(present) == 2 else list(WALL_VALUES)
        possible = usual if self._analysis.entered else ["#"]  # with no search, only # is clear
        return next((x for x in possible if x in present - self._entered_values), None)

    def walls(self, state: Snapshot | None) -> list[Cell]:
        """A cell that the code sets to the wall's value, to mark a visit, is not a wall."""
        if self._wall is None or not state:
            return []
        cells = {cell for cell, x in cell_values(state.rows or ()).items() if x == self._wall}
        return sorted(cells.difference(self._changed(state)))

    @cached_property
    def _returned(self) -> tuple[Cell, ...]:
        """The result's cells, if the result is a list of cells and we know their format."""
        result = self._analysis.recording.result
        if not (isinstance(result, Snapshot) and result and all(map(is_pair, result.entries))):
            return ()
        for variable in self._analysis.variables.values():
            if variable.is_located and set(variable.states[-1].entries) == set(result.entries):
                return variable.cells(result.entries)
        cells = ROW_COL.cells(result.entries)
        are_known = self._is_row_col and (self._analysis.entered | self._accessed) >= set(cells)
        is_table = any(x.states[-1] == result for x in self._selection.tables)
        return cells if (are_known or self._joins_arguments(cells)) and not is_table else ()

    def _joins_arguments(self, cells: tuple[Cell, ...]) -> bool:
        """Do the cells lead from one argument to another, such as from `start` to `goal`?"""
        ends, arguments = {cells[0], cells[-1]}, set(self._cell_arguments.values())
        is_transposed = any(x.transposed for x in self._formats)
        return len(ends) == 2 and ends <= arguments and not is_transposed

    @cached_property
    def _is_route(self) -> bool:
        """Are the returned cells a route, to be joined by a line, or only a list of cells?

        A route goes side to side, as `(0, 0), (0, 1)` does; or by the search's own diagonal or
        knight's moves; or in straight lines from one argument to another, as in Lianliankan.
        """
        cells = list(self._returned)
        if len(cells) < 2 or self._analysis.recording.result.kind not in (list, tuple):
            return False
        moves = list(pairwise(cells))
        lengths = {_squared_length(a, b) for a, b in moves}
        are_searched = lengths <= self._move_lengths() & {1, 2, 5}
        is_reading_order = cells == sorted(cells) and any(b[1] < a[1] for a, b in moves)
        are_straight = all(a[0] == b[0] or a[1] == b[1] for a, b in moves)
        are_corners = are_straight and self._joins_arguments(self._returned)
        return lengths == {1} or (are_searched and not is_reading_order) or are_corners

    def _move_lengths(self) -> set[int]:
        """The squared lengths of the moves that the search itself made."""
        moves = [move for step in self._steps for move in pairwise(step.path[-2:])]
        if queue := self._queue:
            for n, added, _ in queue.changes:
                moves += product(self._just_taken[n], queue.cells(added))
        return {_squared_length(a, b) for a, b in moves}

    @cached_property
    def _labelled_arguments(self) -> list[str]:
        """The arguments such as `start`, if the code goes to one, and reads none as (col, row)."""
        cells, accessed = set(self._cell_arguments.values()), self._accessed
        is_transposed = any(x not in accessed and x[::-1] in accessed for x in cells)
        are_cells = cells & (self._analysis.entered or accessed) and not is_transposed
        return list(self._cell_arguments) if are_cells and self._is_row_col else []


def _membership(variable: Variable) -> str:
    holds_paths = variable.cell_format and variable.cell_format.position[0] < 0
    return f"{'last cell of a path ' if holds_paths else ''}in {variable.name}"


def _squared_length(a: Cell, b: Cell) -> int:
    return (b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2
