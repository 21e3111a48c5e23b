"""What goes on the main board: walls, sets, the queue, the call stack and the result."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import Any

from puzzlekit.grid import Cell
from puzzlekit.practice.watching import placing
from puzzlekit.practice.watching.frozen import Frozen, Rows, changed_cells, is_pair
from puzzlekit.practice.watching.panels import Panel
from puzzlekit.practice.watching.story import Story, moved
from puzzlekit.practice.watching.variables import Variable
from puzzlekit.show import look, squares, values
from puzzlekit.show.legend import Key
from puzzlekit.show.sketch import Pen
from puzzlekit.show.squares import Squares

WALLS = "#", "X", "W", "+", "*", -1  # and 1, on a board of two values
RETURNED = Pen("none", look.INK, 2.5)


class Marks:
    """Each mark says what is so, such as "in seen", and never what that means."""

    def __init__(self, story: Story, panel: Panel) -> None:
        self.story, self.facts, self.panel = story, story.facts, panel
        main = self.facts.main
        self.first: Rows = (
            next((x.rows for x in main.states if self._is_whole(x)), None) or () if main else ()
        )
        self.shows_changes = bool(main and main.is_written and (self.facts.given or panel.is_text))
        self._takes = (
            list(self._taken(story.queue)) if story.queue and not self.facts.walkers else []
        )

    def _is_whole(self, state: Frozen) -> bool:
        return bool(state.is_grid and state.rows and self.facts.ring(state.rows) is not None)

    @staticmethod
    def _taken(queue: Variable) -> Iterable[tuple[int, Cell | None]]:
        for (_, old), (n, new) in pairwise(queue.history):
            came, went = moved(old, new)
            if went and queue.placing:
                yield n, queue.placing.cell(went[0]) if len(went) == 1 and not came else None

    @cached_property
    def wall(self) -> Any:
        """A usual sign for a wall, if the board has one that the search never entered or wrote."""
        main, ring = self.facts.main, self.first and self.facts.ring(self.first)
        if not (main and self.facts.given and self.first) or self.panel.is_tiles:
            return None
        held = {
            (r - ring, c - ring): x for r, row in enumerate(self.first) for c, x in enumerate(row)
        }
        kinds, entered = set(held.values()), {held.get(cell) for cell in self.facts.entered}
        signs = (*WALLS, 1, "1") if len(kinds) == 2 else WALLS
        is_word = len(kinds) > 4 and self.panel.is_text
        found = [x for x in signs if x in kinds - entered and not (is_word and str(x).isalpha())]
        is_height = -1 in found and any(isinstance(x, int) and x < -1 for x in kinds)
        return found[0] if found and self.facts.entered and not is_height else None

    def walls(self, state: Frozen | None) -> list[Cell]:
        if self.wall is None or not state or not state.rows:
            return []
        made = set(self._changed(state))
        cells = [
            (r, c) for r, row in enumerate(state.rows) for c, x in enumerate(row) if x == self.wall
        ]
        return [cell for cell in cells if cell not in made]

    def _changed(self, state: Frozen) -> list[Cell]:
        rows = state.rows or ()
        first = (
            next((x.rows for x in self.panel.table.states if len(x.rows or ()) == len(rows)), None)
            if self.panel.table
            else None
        )
        return changed_cells(first, rows) if first and state.is_grid else []

    @cached_property
    def returned(self) -> tuple[Cell, ...]:
        """The result's cells, if it is a list of cells and we know which way round they are."""
        result = self.facts.recording.result
        if not (isinstance(result, Frozen) and result and all(map(is_pair, result.entries))):
            return ()
        holder = next(
            (
                x
                for x in self.facts.variables.values()
                if x.is_settled and self.story.variables(self.story.end).get(x.name) is result
            ),
            None,
        )
        ways = [x.placing for x in self.facts.variables.values() if x.is_settled and x.placing]
        is_plain = all(x[1:] == (False, 0) for x in [*ways, *self.facts.walkers.values()])
        if holder and holder.placing:
            return holder.placing.cells(result.entries)
        cells = placing.PLAIN.cells(result.entries)
        known = self.facts.entered | self.facts.used
        return cells if is_plain and self.facts.entered and known.issuperset(cells) else ()

    @cached_property
    def is_route(self) -> bool:
        moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(self.returned)]
        is_ordered = getattr(self.facts.recording.result, "kind", set) not in (set, frozenset, dict)
        lengths = {a * a + b * b for a, b in moves}
        return is_ordered and bool(moves) and (lengths <= {1, 2} or lengths == {5})

    def cells(self, variable: Variable, n: int) -> tuple[Cell, ...]:
        if n < self.story.end:
            return self.story.steps[n].cells.get(variable.name, ())
        state = self.story.variables(n).get(variable.name)
        return variable.placing.cells(state.entries) if state and variable.placing else ()

    def needs_ring(self) -> bool:
        """Does any mark lie just off the board?"""
        cells = {cell for path in {step.path for step in self.story.steps} for cell in path[-1:]}
        cells |= self.facts.entered
        rows, cols = self.panel.shape
        is_padded = (rows, cols) == (self.facts.shape[0] + 2, self.facts.shape[1] + 2)
        return not is_padded and not all(placing.is_within(x, (rows, cols)) for x in cells)

    def draw(self, board: Squares, n: int, state: Frozen | None) -> None:
        ring = self.facts.ring(state.rows) if state and state.is_grid and state.rows else 0
        if ring is None:  # it is not the board's shape just now
            return

        def on_board(cells: Iterable[Cell]) -> list[Cell]:
            shifted = [(r + ring, c + ring) for r, c in cells] if ring else cells
            return [x for x in shifted if placing.is_within(x, self.panel.shape, bool(board.ring))]

        sets = [on_board(self.cells(variable, n)) for variable in self.story.sets]
        board.mark_sets([*sets, self._changed(state)] if self.shows_changes and state else sets)
        if self.story.queue:
            board.mark(on_board(self.cells(self.story.queue, n)), squares.FRONTIER)
        if n == self.story.end:
            board.outline(on_board([] if self.is_route else self.returned), RETURNED)
            return board.walk(on_board(self.returned) if self.is_route else [], look.RED)
        step = self.story.steps[n]
        board.mark(on_board(step.path), squares.PATH)
        board.mark(on_board(step.path[-1:] or self.last_taken(n)), squares.CURRENT)
        for move in pairwise(step.path):
            board.walk(on_board(move))

    def last_taken(self, n: int) -> list[Cell]:
        i = bisect_right(self._takes, n, key=lambda take: take[0])
        is_there = self.story.queue and self.story.queue.name in self.story.steps[n].variables
        return [cell for _, cell in self._takes[max(i - 1, 0) : i] if cell and is_there]

    def keys(self) -> list[Key]:
        story, keys = self.story, []
        if self.facts.walkers:
            keys += [Key("latest call", squares.CURRENT), Key("on the call stack", squares.PATH)]
        if story.queue and any(cell for _, cell in self._takes):
            keys.append(Key(f"last out of {story.queue.name}", squares.CURRENT))
        if story.queue:
            keys.append(Key(f"in {story.queue.name}", squares.FRONTIER))
        sets = [f"in {x.name}" for x in story.sets] + ["changed"] * self.shows_changes
        keys += [Key(text, squares.set_pen(i), dot=i) for i, text in enumerate(sets)]
        if self.wall is not None:
            keys.append(Key(f"holds {values.label(self.wall)}", Pen(look.WALL)))
        if self.returned:
            keys.append(
                Key("returned", Pen("none", look.RED, 4), is_line=True)
                if self.is_route
                else Key("returned", RETURNED)
            )
        return keys
