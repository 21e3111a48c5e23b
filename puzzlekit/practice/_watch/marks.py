"""What goes on the main board: walls, sets, the queue, the call stack and the result."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise, product
from typing import Any

from puzzlekit.grid import Cell
from puzzlekit.practice._watch.frozen import Frozen, changed_cells, is_pair, moved
from puzzlekit.practice._watch.panels import Panel
from puzzlekit.practice._watch.placing import PLAIN, is_within
from puzzlekit.practice._watch.story import Story
from puzzlekit.practice._watch.variables import Variable
from puzzlekit.show import squares, theme, values
from puzzlekit.show.canvas import Pen
from puzzlekit.show.legend import Key
from puzzlekit.show.squares import Squares

WALLS = "#", "X", "W", "+", "*", -1  # and 1, on a board of two values
RETURNED, ROUTE = Pen("none", theme.INK, 2.5), Pen("none", theme.RED, 4)


class Marks:
    """Each mark says what is so, such as "in seen", and never what that means."""

    def __init__(self, story: Story, panel: Panel) -> None:
        self.story, self.facts, self.panel = story, story.facts, panel

    def draw(self, board: Squares, n: int, state: Frozen | None) -> None:
        ring = self.facts.ring(state)
        if ring is None:  # it is not the board's shape just now
            return

        def on_board(cells: Iterable[Cell]) -> list[Cell]:
            shifted = [(r + ring, c + ring) for r, c in cells] if ring else cells
            return [x for x in shifted if is_within(x, self.panel.shape, bool(board.ring))]

        sets = [on_board(self._cells(variable, n)) for variable in self.story.sets]
        sets = [self._changed(state)] if self._shows_changes else sets
        board.mark_sets(sets, self._keeps_shades)
        if self.story.queue:
            board.mark(on_board(self._cells(self.story.queue, n)), squares.FRONTIER)
        for name, cell in self._named(n).items() if not ring else ():
            board.tag(cell, name)
        if n < self.story.end:
            path = self.story.steps[n].path
            board.mark(on_board(path), squares.PATH)
            board.mark(on_board(path[-1:] or self.last_taken(n)), squares.CURRENT)
            for move in filter(_is_short, pairwise(path)):
                board.walk(on_board(move))
        elif self.is_route:
            board.walk(on_board(self.returned), theme.RED)
        else:
            board.outline(on_board(self.returned), RETURNED)

    def keys(self) -> list[Key]:
        story, keys = self.story, []
        if self.facts.walkers:
            keys += [Key("latest call", squares.CURRENT), Key("on the call stack", squares.PATH)]
        if story.queue and any(cells for _, cells in self._takes):
            keys.append(Key(f"last out of {story.queue.name}", squares.CURRENT))
        if story.queue:
            keys.append(Key(_holding(story.queue), squares.FRONTIER))
        sets = ["changed"] if self._shows_changes else [_holding(x) for x in story.sets]
        keys += [Key(text, squares.set_pen(i), dot=i) for i, text in enumerate(sets)]
        if self.wall is not None:
            keys.append(Key(self._wall_text(), Pen(theme.WALL)))
        if self.returned:
            keys.append(
                Key("returned", ROUTE if self.is_route else RETURNED, is_line=self.is_route)
            )
        return keys

    def needs_ring(self) -> bool:
        """Does any mark lie just off the board?"""
        cells = {cell for step in self.story.steps for cell in step.path[-1:]} | self.facts.entered
        cells.update(self.returned)
        is_padded = self.panel.shape == (self.facts.shape[0] + 2, self.facts.shape[1] + 2)
        return not is_padded and not all(is_within(cell, self.panel.shape) for cell in cells)

    def _cells(self, variable: Variable, n: int) -> tuple[Cell, ...]:
        if n < self.story.end:
            return self.story.steps[n].cells.get(variable.name, ())
        state = self.story.variables(n).get(variable.name)
        return variable.cells(state.entries) if state else ()

    @cached_property
    def _takes(self) -> list[tuple[int, tuple[Cell, ...]]]:
        """Each step at which the queue loses something, and the cell if one alone was taken."""
        queue, takes = self.story.queue, []
        if queue and not self.facts.walkers:
            for (_, old), (n, new) in pairwise(queue.history):
                came, went = moved(old, new)
                if n in queue.rebound or went:
                    is_take = len(went) == 1 and not came and n not in queue.rebound
                    takes.append((n, queue.cells(went) if is_take else ()))
        return takes

    def last_taken(self, n: int) -> tuple[Cell, ...]:
        i = bisect_right(self._takes, n, key=lambda take: take[0])
        is_there = self.story.queue and self.story.queue.name in self.story.steps[n].variables
        return self._takes[i - 1][1] if i and is_there else ()

    @cached_property
    def _shows_changes(self) -> bool:
        """An island that is sunk looks like the sea, unless we mark it."""
        table = self.panel.table
        if self.story.sets or not (table and table.is_written and table.fullest.is_grid):
            return False
        at_first = {x for row in table.states[0].rows or () for x in row}
        return self.panel.is_text or (bool(self.facts.given) and self.panel.values <= at_first)

    @cached_property
    def _keeps_shades(self) -> bool:
        """If the search crosses cells of several values, one set fills only half of each."""
        crossed = {self.facts.start.get(cell) for cell in self.facts.entered} - {None}
        is_shaded = not self.panel.is_text and not self.panel.is_tiles
        return len(self.story.sets) == 1 and is_shaded and len(crossed) > 1

    def _changed(self, state: Frozen | None) -> list[Cell]:
        """The cells that differ from when the table first had this shape."""
        first = self._first_states.get(len(state or ()))
        return changed_cells(first.rows or (), state.rows or ()) if first and state else []

    @cached_property
    def _first_states(self) -> dict[int, Frozen]:
        states = self.panel.table.states if self.panel.table else []
        return {len(state): state for state in reversed(states) if state.is_grid}

    @cached_property
    def wall(self) -> Any:
        """A usual sign for a wall, if the board has one that the search never entered."""
        if self.panel.is_tiles or self.panel.table not in self.facts.copies:
            return None
        kinds = set(self.facts.start.values())
        unentered = kinds - {self.facts.start.get(cell) for cell in self.facts.entered}
        has_words = sum(isinstance(x, str) and x.isalpha() for x in kinds) > 3
        has_depths = any(isinstance(x, int) and x < -1 for x in kinds)
        usual = [*WALLS, 1, "1"] if len(kinds) == 2 else list(WALLS)
        signs = usual if self.facts.entered else ["#"]  # with no search, the rest may be anything
        found = [sign for sign in signs if sign in unentered]
        return found[0] if found and not has_words and not has_depths else None

    def _wall_text(self) -> str:
        """A cell that is given the wall's sign later shows that sign, and is no wall."""
        sign, states = values.label(self.wall), self.panel.table.states if self.panel.table else []
        counts = (sum(row.count(self.wall) for row in x.rows or ()) for x in states)
        is_spread = any(before < after for before, after in pairwise(counts))
        return f"{sign} from the start" if is_spread else f"holds {sign}"

    def walls(self, state: Frozen | None) -> list[Cell]:
        if self.wall is None or not state or not state.rows:
            return []
        held = ((r, c, x) for r, row in enumerate(state.rows) for c, x in enumerate(row))
        written = set(self._changed(state))
        return [(r, c) for r, c, x in held if x == self.wall and (r, c) not in written]

    @cached_property
    def returned(self) -> tuple[Cell, ...]:
        """The result's cells, if it is a list of cells and we know which way round they are."""
        result = self.facts.recording.result
        if not (isinstance(result, Frozen) and result and all(map(is_pair, result.entries))):
            return ()
        for holder in self.facts.variables.values():
            if holder.is_settled and set(holder.states[-1].entries) == set(result.entries):
                return holder.cells(result.entries)
        cells, known = PLAIN.cells(result.entries), self.facts.entered | self.facts.used
        is_known = self.facts.is_plain and known.issuperset(cells)
        is_table = any(x.states[-1] == result for x in self.story.tables)
        return cells if (is_known or self._joins_named(cells)) and not is_table else ()

    def _joins_named(self, cells: tuple[Cell, ...]) -> bool:
        """Do they run from one argument to another, both of which the code uses as cells?"""
        ends, facts = {cells[0], cells[-1]}, self.facts
        is_turned = any(x.transposed for x in facts.placings)
        return len(ends) == 2 and ends <= set(self._given_pairs.values()) and not is_turned

    @cached_property
    def is_route(self) -> bool:
        """Do the returned cells follow on, in a way that a mere list of cells would not?"""
        cells = list(self.returned)
        if len(cells) < 2 or self.facts.recording.result.kind not in (list, tuple):
            return False
        moves = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)}
        lengths = {a * a + b * b for a, b in moves}
        is_searched = lengths <= self._strides
        is_reading_order = cells == sorted(cells) and any(b < 0 for _, b in moves)
        are_leaps = (lengths <= {1, 2} or lengths == {5}) and is_searched and not is_reading_order
        are_corners = all(0 in move for move in moves) and self._joins_named(self.returned)
        return lengths == {1} or are_leaps or are_corners

    @cached_property
    def _strides(self) -> set[int]:
        """The squared lengths of the moves that the search itself made."""
        moves = [move for step in self.story.steps for move in pairwise(step.path[-2:])]
        if queue := self.story.queue:
            for n, came, _ in queue.moves:
                moves += product(self.last_taken(n), queue.cells(came))
        return {(b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2 for a, b in moves}

    def _named(self, n: int) -> dict[str, Cell]:
        """The arguments that are cells of the board, such as a start and a goal, at this moment."""
        if not (self.facts.given and self.facts.is_plain and self._pairs_are_cells):
            return {}
        variables = self.story.steps[min(n, self.story.end - 1)].variables
        cells = {name: variables.get(name) for name in self._given_pairs}
        return {k: (x[0], x[1]) for k, x in cells.items() if is_pair(x) and x in self.facts.start}

    @cached_property
    def _given_pairs(self) -> dict[str, Cell]:
        given = self.facts.recording.calls[0].given
        return {name: x for name, x in given.items() if is_pair(x) and x in self.facts.start}

    @cached_property
    def _pairs_are_cells(self) -> bool:
        """Does the code go to one of them, and never use one only the other way round?"""
        pairs = set(self._given_pairs.values())
        is_unturned = all(x in self.facts.used or x[::-1] not in self.facts.used for x in pairs)
        return bool(pairs & (self.facts.entered or self.facts.used)) and is_unturned


def _holding(variable: Variable) -> str:
    has_paths = variable.placing and variable.placing.slot[0] < 0
    return f"{'ends a path ' if has_paths else ''}in {variable.name}"


def _is_short(move: tuple[Cell, Cell]) -> bool:
    """A leap, such as from the end of one row to the start of the next, would scribble over all."""
    (r, c), (next_r, next_c) = move
    return r == next_r or c == next_c or (next_r - r) ** 2 + (next_c - c) ** 2 <= 5
