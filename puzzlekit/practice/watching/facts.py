"""Sort a recording's variables into tables and collections, and put their cells on the board."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from types import CodeType
from typing import Any

from puzzlekit.grid import Cell
from puzzlekit.practice.watching import placing
from puzzlekit.practice.watching.frozen import LONGEST, Frozen, Rows, is_pair
from puzzlekit.practice.watching.placing import PLAIN, Placing, Sightings, Timeline
from puzzlekit.practice.watching.records import Call, Recording, Step
from puzzlekit.practice.watching.variables import Variable, variables_of


class Facts:
    """What can be said of a recording. Making it fills in each step's tables, cells and path."""

    def __init__(self, recording: Recording) -> None:
        self.recording, self.steps = recording, recording.steps
        self.variables = variables_of(recording)
        self.tables = {name: x for name, x in self.variables.items() if x.is_table}
        self.recursive = _recursive(recording.calls)
        self.main = self._main()  # the table that marks go on, if any
        self.shape = self._board_shape()
        self._timeline = Timeline()
        self.walkers: dict[CodeType, Placing] = {}  # the functions that are called with a cell
        self._place_everything()
        self._fill_in()

    def ring(self, state: Frozen | None) -> int | None:
        """1 for a grid that is the board with a ring round it, 0 for none, and None if neither."""
        if not (state and state.is_grid):
            return 0
        extra = len(state) - self.shape[0], len(state[0]) - self.shape[1]
        return {(0, 0): 0, (2, 2): 1}.get(extra)

    @cached_property
    def start(self) -> dict[Cell, Any]:
        """What each cell of the given grid held at first."""
        rows = self.given.states[0].rows or () if self.given else ()
        return {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row)}

    @cached_property
    def given(self) -> Variable | None:
        """The first argument that is a grid, and that the code looks at."""
        grids = [x for x in self._grids if x.history[0][0] == 0 and x.states[0].rows]
        return max(grids, key=lambda x: (bool(x.uses), x.is_board), default=None)

    @cached_property
    def _grids(self) -> list[Variable]:
        tables = [x for x in self.tables.values() if x.is_own]
        return [x for x in tables if not x.is_flat and not x.is_compass]

    @cached_property
    def copies(self) -> list[Variable]:
        """The given grid, and each table that starts as a copy of it, with a ring or without."""
        if not (given := self.given):
            return []
        return [x for x in self._grids if x is given or _is_copy(x, given.states[0].rows or ())]

    def _main(self) -> Variable | None:
        return max(self.copies or self._grids, key=lambda x: len(x.uses), default=None)

    def _board_shape(self) -> Cell:
        rows = self.given.states[0].rows if self.given else None
        if self.main and not rows:
            return self.main.shape
        rows = rows or (self.steps[0].board if self.steps else ((None,),))
        return len(rows), len(rows[0])

    def _uses_on_board(self, table: Variable) -> Iterator[tuple[int, Cell]]:
        for n, cell in table.uses:
            ring = self.ring(self.steps[n].variables.get(table.name))
            if is_pair(cell) and ring is not None:
                yield n, (cell[0] - ring, cell[1] - ring)

    def _place_everything(self) -> None:
        """Whatever is settled helps to settle the rest, so go round twice."""
        holders = [x for x in self.variables.values() if x.may_hold_cells]
        holders = [x for x in holders if not x.is_compass or self._twin(x, holders)]
        if not self.main:
            return self._place_with_no_board(holders)
        for table in self.copies or [self.main]:
            self._timeline.add(self._uses_on_board(table))
        for table in self._grids:
            if table not in self.copies and self._is_in_line(table):
                self._timeline.add(self._uses_on_board(table))
        for _ in range(2):
            news = []
            for holder in holders:
                if not holder.is_settled and (found := self._placing_of(holder, holders)):
                    holder.placing, holder.is_settled = found, True
                    news += holder.comings_and_goings()
            self._timeline.add(news)
            for code in self.recursive - set(self.walkers):
                self._settle_calls(code)
        for holder in holders:
            if not holder.is_settled and all(map(is_pair, holder.fullest.entries)):
                holder.placing = PLAIN

    @staticmethod
    def _twin(holder: Variable, holders: list[Variable]) -> Variable | None:
        """The variable under which this one was filled, as a helper fills a set and returns it."""
        filled = [x for x in holders if x is not holder and not x.is_constant]
        return next((x for x in filled if any(holder.fullest is y for y in x.states)), None)

    def _is_in_line(self, table: Variable) -> bool:
        """Is this table indexed by the same cells as the board is?"""
        sightings: Sightings = defaultdict(set)
        for n, cell in self._uses_on_board(table):
            sightings[cell] |= self._timeline.before(n) | self._timeline.after(n)
        return placing.settled(sightings, self.shape) == [PLAIN]

    def _placing_of(self, holder: Variable, holders: list[Variable]) -> Placing | None:
        if holder is self.main:
            return PLAIN
        if (twin := self._twin(holder, holders)) and twin.is_settled:
            return twin.placing
        for found in self._by_reads(holder), self._by_content(holder):
            if len(found) == 1 and _fits(found[0].cells(holder.fullest.entries), self.shape):
                return found[0]
        return None

    def _by_reads(self, holder: Variable) -> list[Placing]:
        near, sightings = self._timeline, defaultdict[Any, set[Cell]](set)
        for n, came, went in holder.moves if not holder.is_constant else ():
            for entry in (came if len(came) <= 8 else set()) | (went if len(went) == 1 else set()):
                sightings[entry] |= near.before(n) | near.after(n)
        return placing.settled(sightings, self.shape)

    def _by_content(self, holder: Variable) -> list[Placing]:
        """A set made all at once may be all the cells of one kind, or all that are used."""
        kinds = defaultdict(set)
        for cell, value in self.start.items():
            kinds[value].add(cell)
        return placing.exactly(holder.fullest.entries, [*kinds.values(), self.used])

    def _settle_calls(self, code: CodeType) -> None:
        near, sightings = self._timeline, defaultdict[Any, set[Cell]](set)
        calls = [call for call in self.recording.calls if call.code is code]
        for call in calls:
            around = near.before(call.start) | near.after(call.start)
            sightings[_entry(call)] |= around | near.before((call.end or call.start) + 1)
        best = placing.settled(sightings, self.shape)
        if len(best) == 1 and (len(calls) == 1 or len(set(best[0].cells(sightings))) > 1):
            self.walkers[code] = best[0]

    def _place_with_no_board(self, holders: list[Variable]) -> None:
        """With nothing to lie on, a pair is its own place: so far down, and so far across."""
        for code in self.recursive:
            calls = [call for call in self.recording.calls if call.code is code]
            if found := _moving_pair(calls):
                self.walkers[code] = found
        for holder in holders:
            entries = holder.fullest.entries
            ways = [x for x in placing.placings(entries) if x.is_plain]
            if len({x.cells(entries) for x in ways}) == 1:
                holder.placing, holder.is_settled = ways[0], True
        cells = [*self._entered_by_calls()]
        for holder in holders:
            cells += holder.placing.cells(holder.fullest.entries) if holder.placing else ()
        if not all(placing.is_within(cell, self.shape) for cell in cells):
            self.shape = max(r for r, _ in cells) + 1, max(c for _, c in cells) + 1
        if not 0 < min(self.shape) <= max(self.shape) <= LONGEST:
            self.walkers = {}
            for holder in holders:
                holder.is_settled = False

    def _entered_by_calls(self) -> Iterator[Cell]:
        """The cells of the calls that went further."""
        for call in self.recording.calls:
            if any(child.code in self.walkers for child in call.children):
                yield from filter(None, [self.cell_of(call)])

    @cached_property
    def entered(self) -> set[Cell]:
        """The cells that the search went into, and did not just look at."""
        cells = set(self._entered_by_calls())
        for holder in self.variables.values():
            if holder.placing and holder.is_settled:
                cells.update(
                    cell for _, came, _ in holder.moves for cell in holder.placing.cells(came)
                )
        return cells

    @property
    def used(self) -> set[Cell]:
        return self._timeline.every()

    def cell_of(self, call: Call) -> Cell | None:
        """The cell that a call is at. One that returns without a look at its cell is at none."""
        if not (found := self.walkers.get(call.code)):
            return None
        first, cell = found.slot[0], found.cell(_entry(call))
        names = list(call.given)[first:][: 1 if len(found.slot) > 1 else 2]
        is_idle = self.given and not call.children and call.ignored.issuperset(names)
        was_checked = cell in self._timeline.before(call.start)  # by its caller
        return None if is_idle and not was_checked else cell

    def _fill_in(self) -> None:
        cell_of = {call: self.cell_of(call) for call in self.recording.calls}
        before = Step(0, (), {}, ())
        for step in self.steps:
            for name, state in step.variables.items():
                is_same, variable = state is before.variables.get(name), self.variables.get(name)
                if variable and variable.is_table and state.rows:
                    step.tables[name] = (
                        before.tables[name] if is_same else self._rows(variable, state)
                    )
                if variable and variable.placing:
                    step.cells[name] = (
                        before.cells[name] if is_same else variable.placing.cells(state.entries)
                    )
            step.path = before.path if step.stack is before.stack else _path(step.stack, cell_of)
            before = step

    def _rows(self, table: Variable, state: Frozen) -> Rows:
        """A dict is laid out in the same shape at every step, with None where it has no key."""
        if state.kind is not dict:
            return state.rows or ()
        height, width = self.shape_of(table)
        return tuple(tuple(state.by_cell.get((r, c)) for c in range(width)) for r in range(height))

    def shape_of(self, table: Variable) -> Cell:
        if table.fullest.kind is dict and table.is_settled and table.placing == PLAIN:
            return max(table.shape[0], self.shape[0]), max(table.shape[1], self.shape[1])
        return table.shape


def _recursive(calls: list[Call]) -> set[CodeType]:
    """The functions that call themselves, by way of others or not, or that have it in them to."""
    codes = {call.code for call in calls}
    found = {code for code in codes if code.co_name in code.co_freevars + code.co_names}
    above: dict[Call | None, frozenset[CodeType]] = {None: frozenset()}
    for call in calls:
        if call.code in above[call.parent]:
            found.add(call.code)
        above[call] = above[call.parent] | {call.code}
    return found


def _entry(call: Call) -> tuple:
    """A call's arguments, less the boards and sets that it hands on."""
    is_bulky = lambda x: isinstance(x, Frozen) and not any(placing.slots_in(x))  # noqa: E731
    return tuple(None if is_bulky(x) else x for x in call.given.values())


def _moving_pair(calls: list[Call]) -> Placing | None:
    """The two arguments that take a short step from each call to the next, but not in one way."""
    links = [(x.parent, x) for x in calls if x.parent and x.parent.code is x.code]
    for found in placing.placings(map(_entry, calls)):
        ends = [(found.cell(_entry(a)), found.cell(_entry(b))) for a, b in links]
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in ends if a and b}
        counts_depth = len(steps) > 1 and any(len(set(x)) == 1 and x[0] for x in zip(*steps))
        if steps and all(0 < a * a + b * b <= 5 for a, b in steps) and not counts_depth:
            return found
    return None


def _path(stack: tuple[Call, ...], cell_of: dict[Call, Cell | None]) -> tuple[Cell, ...]:
    """One function may hand its cell on to another, and that is no move."""
    placed = [(call.code, cell) for call in stack if (cell := cell_of[call])]
    pairs = pairwise([(None, None), *placed])
    return tuple(
        cell for (caller, at), (code, cell) in pairs if cell and (cell != at or code is caller)
    )


def _fits(cells: tuple[Cell, ...], shape: Cell) -> bool:
    return all(placing.is_within(cell, shape, margin=2) for cell in cells)


def _is_copy(table: Variable, board: Rows) -> bool:
    """A table of one value could be anything, and so is not taken for a copy."""
    if len({x for row in board for x in row}) == 1:
        return False
    first = next((x.rows for x in table.states if x.rows and len(x) >= len(board)), ())
    inside = tuple(row[1:-1] for row in first[1:-1])
    return board in (first, inside)
