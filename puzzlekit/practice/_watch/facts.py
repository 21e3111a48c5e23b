"""Find the board among a recording's tables, and put the collections and the calls on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from types import CodeType
from typing import Any

from puzzlekit.grid import Cell
from puzzlekit.practice._watch import settling
from puzzlekit.practice._watch.frozen import LONGEST, Frozen, Rows, is_pair
from puzzlekit.practice._watch.layers import layers_of
from puzzlekit.practice._watch.placing import PLAIN, Placing, is_within, placings
from puzzlekit.practice._watch.records import Call, Recording, Step, Use
from puzzlekit.practice._watch.variables import Variable, variables_of


class Facts:
    """What can be said of a recording. Making it fills in each step's tables, cells and path."""

    def __init__(self, recording: Recording) -> None:
        self.recording, self.steps = recording, recording.steps
        self.variables = variables_of(recording)
        self.tables = {name: x for name, x in self.variables.items() if x.is_table}
        self.recursive = _recursive(recording.calls)
        self.walkers: dict[CodeType, Placing] = {}  # the recursive functions that are given a cell
        self._grids = [x for x in self.tables.values() if x.is_own and not x.is_flat]
        self._grids = [x for x in self._grids if not x.is_compass]
        at_first = [x for x in self._grids if x.history[0][0] == 0 and x.states[0].rows]
        self.given = max(at_first, key=lambda x: (bool(x.uses), x.is_board), default=None)
        rows = self.given.states[0].rows or () if self.given else ()
        self.start = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row)}
        self.copies = [x for x in self._grids if x is self.given or x.is_copy_of(rows)]
        self.main = max(self.copies or self._grids, key=lambda x: len(x.uses), default=None)
        rows = rows or (self.steps[0].board if self.steps else ((None,),))
        self.shape = self.main.shape if self.main and not self.given else (len(rows), len(rows[0]))
        if self.main and len({n for n, _ in self.main.uses}) <= 2:  # read only to set up a table
            alike = [x for x in self._grids if x.shape == self.main.shape and not x.is_keyed]
            self.main = max([self.main, *alike], key=lambda x: len({n for n, _ in x.uses}))
        self._evidence = settling.Evidence(recording.pairs, self.shape)
        self._used: dict[int, set[Cell]] = defaultdict(set)  # on the board, at each step
        holders = [x for x in self.variables.values() if x.may_hold_cells]
        self._holders = [x for x in holders if not x.is_compass or self._twin(x)]
        arrivals = [(n, x.name, came) for x in self._holders for n, came, _ in x.moves]
        for n, name, came in sorted(arrivals, key=lambda arrival: arrival[0]):
            for entry in came:
                recording.pairs.meet(entry, n, name)
        if self.main:
            self._settle_on_board(self.main)
        else:
            self._settle_on_nothing()
        for holder in filter(lambda x: x.is_settled, self._holders):
            for layer in layers_of(holder, recording):
                self.variables[layer.name], holder.is_own = layer, False
        self._fill_in()

    def ring(self, state: Frozen | None) -> int | None:
        """1 for a grid that is the board with a ring round it, 0 for none, and None if neither."""
        if not (state and state.is_grid):
            return 0
        extra = len(state) - self.shape[0], len(state[0]) - self.shape[1]
        return {(0, 0): 0, (2, 2): 1}.get(extra)

    def writes(self) -> list[Use]:
        return [use for step in self.steps for use in step.uses if use.origins is not None]

    def shape_of(self, table: Variable) -> Cell:
        """A dict that is keyed by the board's cells has the board's shape, however few it has."""
        if table.is_keyed and table.is_settled and table.placing == PLAIN:
            return max(table.shape[0], self.shape[0]), max(table.shape[1], self.shape[1])
        return table.shape

    @cached_property
    def entered(self) -> set[Cell]:
        """The cells that the search went into, and did not just look at."""
        cells = set(self._entered_by_calls())
        for holder in self._holders:
            is_memo = holder.is_keyed and self.walkers  # it has the cells that were refused, too
            is_search = holder.is_settled and not holder.is_scratch and not is_memo
            for _, came, _ in holder.moves if is_search else ():
                cells.update(holder.cells(came))
        return cells

    @cached_property
    def used(self) -> set[Cell]:
        return set().union(*self._used.values())

    @cached_property
    def has_amounts(self) -> bool:
        """Might the board hold costs? There is a heap, or its values go into another table."""
        boards = {x.name for x in self.copies}
        writes = [x for x in self.writes() if x.place.name not in boards]
        read = {place.name for use in writes for place in use.origins or ()}
        return bool(self.recording.heaps or read & boards)

    @cached_property
    def placings(self) -> list[Placing]:
        settled = [x.placing for x in self._holders if x.is_settled and x.placing]
        return [*self.walkers.values(), *settled]

    @cached_property
    def is_plain(self) -> bool:
        """Does all that is placed have its cells as (row, col)?"""
        return all(placing.is_plain for placing in self.placings)

    def _settle_on_board(self, main: Variable) -> None:
        boards = self.copies if main in self.copies else [main]
        for table in boards:
            for sighting in table.lookups:
                ring = self.ring(self.steps[sighting.step - 1].variables.get(table.name))
                placing = PLAIN._replace(shift=-(ring or 0))
                if ring is not None and (cell := placing.cell(sighting.entry)):
                    self._evidence.learn([sighting], placing)
                    self._used[sighting.step - 1].add(cell)
        if main in self._holders:
            self._settle(main, PLAIN)
        tables = [x for x in self._grids if x not in boards and not x.is_keyed]
        self._spread(tables)
        for holder in self._holders:
            if not holder.is_settled and (found := self._placing_by_content(holder)):
                self._settle(holder, found)
                self._spread(tables)
        for holder in self._holders:
            if not holder.is_settled:
                holder.placing = _only_plain_placing(holder.fullest.entries)

    def _settle(self, holder: Variable, placing: Placing) -> None:
        holder.placing, holder.is_settled = placing, True
        self._evidence.learn(holder.sightings, placing)

    def _spread(self, tables: list[Variable]) -> None:
        """Settle all that shares its numbers with the board, then all that shares with those."""
        evidence = self._evidence
        for _ in range(3):
            for table in tables:
                if found := evidence.placing(table.sightings):
                    evidence.learn(table.sightings, found)
            for holder in self._holders:
                if not holder.is_settled and (found := evidence.placing(holder.sightings)):
                    self._settle(holder, found)
            for code in sorted(self.recursive - set(self.walkers), key=lambda x: x.co_firstlineno):
                calls = [x for x in self.recording.calls if x.code is code]
                sightings = [settling.Sighting(self._entry(x), x.start) for x in calls]
                if found := evidence.placing(sightings):
                    self.walkers[code] = found
                    evidence.learn(sightings, found)

    def _twin(self, holder: Variable) -> Variable | None:
        """The variable under which this one was filled, as a helper fills a set and returns it."""
        filled = [x for x in self.variables.values() if x is not holder and not x.is_constant]
        return next((x for x in filled if any(holder.fullest is y for y in x.states)), None)

    def _placing_by_content(self, holder: Variable) -> Placing | None:
        """A library may list the cells that hold some value, with no read that we can see."""
        entries, kinds = holder.fullest.entries, defaultdict(set)
        for cell, value in self.start.items():
            kinds[value].add(cell)
        if holder.fullest is not holder.states[0] or not all(map(is_pair, entries)):
            return None
        return settling.by_content(entries, list(kinds.values()), holder.is_constant)

    def _settle_on_nothing(self) -> None:
        """With no board to lie on, a pair is its own place: so far down, and so far across."""
        for code in self.recursive:
            calls = [x for x in self.recording.calls if x.code is code]
            links = [(x.parent, x) for x in calls if x.parent and x.parent.code is code]
            if found := settling.by_steps([(self._entry(a), self._entry(b)) for a, b in links]):
                self.walkers[code] = found
        cells = list(self._entered_by_calls())
        fits = all(is_within(cell, self.shape) for cell in cells)
        for holder in self._holders:
            if found := _only_plain_placing(holder.fullest.entries):
                self._settle(holder, found)
                cells += holder.cells(holder.fullest.entries)
        if not fits or not all(is_within(cell, self.shape, margin=1) for cell in cells):
            self.shape = max(r for r, _ in cells) + 1, max(c for _, c in cells) + 1
        if not 0 < min(self.shape) <= max(self.shape) <= LONGEST:
            self.walkers = {}
            for holder in self._holders:
                holder.is_settled = False
        else:
            self._evidence.shape = self.shape
            self._spread([])

    def _entry(self, call: Call) -> tuple:
        """A call's arguments, less the tables that it hands on."""
        tables = {name for name, x in self.tables.items() if not x.is_flat}
        return tuple(None if name in tables else x for name, x in call.given.items())

    def _entered_by_calls(self) -> Iterator[Cell]:
        """The cells of the calls that went further, or that wrote on a board."""
        boards = {x.name for x in self._grids if not x.is_keyed}
        writers = {use.call for use in self.writes() if use.place.name in boards}
        for call in self.recording.calls:
            if call in writers or any(child.code in self.walkers for child in call.children):
                yield from filter(None, [self._cell_of(call)])

    def _cell_of(self, call: Call) -> Cell | None:
        """The cell that a call is at. One that returns without a look at its cell is at none."""
        if not (found := self.walkers.get(call.code)):
            return None
        cell = found.cell(self._entry(call))
        names = list(call.given)[found.slot[0] :][: 1 if len(found.slot) > 1 else 2]
        is_idle = self.given and not call.children and call.ignored.issuperset(names)
        return None if is_idle and cell not in self._last_used(call.start) else cell

    def _last_used(self, step: int) -> set[Cell]:
        return next((self._used[n] for n in reversed(range(step)) if n in self._used), set())

    def _fill_in(self) -> None:
        cell_of = {call: self._cell_of(call) for call in self.recording.calls}
        before = Step(0, (), {}, ())
        for step in self.steps:
            for name in filter(self.variables.__contains__, step.variables):
                variable, state = self.variables[name], step.variables[name]
                is_new = state is not before.variables.get(name)
                if variable.is_table and state.rows:
                    step.tables[name] = (
                        self._rows(variable, state) if is_new else before.tables[name]
                    )
                if variable.placing:
                    step.cells[name] = (
                        variable.cells(state.entries) if is_new else before.cells[name]
                    )
            step.path = before.path if step.stack is before.stack else _path(step.stack, cell_of)
            before = step

    def _rows(self, table: Variable, state: Frozen) -> Rows:
        """A dict is laid out in the same shape at every step, with None where it has no key."""
        if state.kind is not dict:
            return state.rows or ()
        height, width = self.shape_of(table)
        return tuple(tuple(state.by_cell.get((r, c)) for c in range(width)) for r in range(height))


def _only_plain_placing(entries: Sequence[Any]) -> Placing | None:
    """Where the entries hold a pair as it stands, if they do so in just one place."""
    ways = [x for x in placings(entries) if x.is_plain]
    return ways[0] if len({x.cells(entries) for x in ways}) == 1 else None


def _recursive(calls: list[Call]) -> set[CodeType]:
    """The functions that call themselves, by way of others or not, or that have it in them to."""
    found = {x.code for x in calls if x.name in x.code.co_freevars + x.code.co_names}
    above: dict[Call | None, frozenset[CodeType]] = {None: frozenset()}
    for call in calls:
        if call.code in above[call.parent]:
            found.add(call.code)
        above[call] = above[call.parent] | {call.code}
    return found


def _path(stack: tuple[Call, ...], cell_of: dict[Call, Any]) -> tuple[Cell, ...]:
    """One function may hand its cell on to another, and that is no move."""
    placed = [call for call in stack if cell_of[call]]
    moves = [b for a, b in pairwise(placed) if a.code is b.code or cell_of[a] != cell_of[b]]
    return tuple(cell_of[call] for call in placed[:1] + moves)
