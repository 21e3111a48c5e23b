"""Find the board among a recording's tables, and put the collections and the calls on it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from types import CodeType
from typing import Any

from puzzlekit.grid import Cell
from puzzlekit.practice.watching import settling
from puzzlekit.practice.watching.frozen import LONGEST, Frozen, Rows, is_pair
from puzzlekit.practice.watching.placing import PLAIN, Placing, is_within, placings
from puzzlekit.practice.watching.records import Call, Recording, Step
from puzzlekit.practice.watching.variables import Variable, variables_of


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
        self._timeline = settling.Timeline()
        holders = [x for x in self.variables.values() if x.may_hold_cells]
        self._holders = [x for x in holders if not x.is_compass or self._twin(x)]
        if self.main:
            self._settle_on_board(self.main)
        else:
            self._settle_on_nothing()
        self._fill_in()

    def ring(self, state: Frozen | None) -> int | None:
        """1 for a grid that is the board with a ring round it, 0 for none, and None if neither."""
        if not (state and state.is_grid):
            return 0
        extra = len(state) - self.shape[0], len(state[0]) - self.shape[1]
        return {(0, 0): 0, (2, 2): 1}.get(extra)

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
            for _, came, _ in holder.moves if holder.is_settled and not holder.is_scratch else ():
                cells.update(holder.cells(came))
        return cells

    @cached_property
    def used(self) -> set[Cell]:
        return self._timeline.every()

    @cached_property
    def placings(self) -> list[Placing]:
        settled = [x.placing for x in self._holders if x.is_settled and x.placing]
        return [*self.walkers.values(), *settled]

    @cached_property
    def is_plain(self) -> bool:
        """Does all that is placed have its cells as (row, col)?"""
        return all(placing.is_plain for placing in self.placings)

    def _uses_on_board(self, table: Variable) -> Iterator[tuple[int, Cell]]:
        for n, cell in table.uses:
            ring = self.ring(self.steps[n].variables.get(table.name))
            if is_pair(cell) and ring is not None:
                yield n, (cell[0] - ring, cell[1] - ring)

    def _settle_on_board(self, main: Variable) -> None:
        """Whatever is settled helps to settle the rest, so begin with the surest."""
        timeline, boards = self._timeline, self.copies if main in self.copies else [main]
        for table in boards:
            timeline.add(self._uses_on_board(table))
        for table in self._grids:
            uses = list(self._uses_on_board(table)) if table not in boards else []
            if self._is_in_line(uses):
                timeline.add(uses)
        for least in 5, 3, 2:
            news = []
            for holder in self._holders:
                if not holder.is_settled and (found := self._placing_of(holder, least)):
                    holder.placing, holder.is_settled = found, True
                    news += holder.comings_and_goings()
            timeline.add(news)
            for code in self.recursive - set(self.walkers):
                if found := self._placing_of_calls(code):
                    self.walkers[code] = found
        for holder in self._holders:
            if not holder.is_settled and all(map(is_pair, holder.fullest.entries)):
                holder.placing = PLAIN

    def _is_in_line(self, uses: list[tuple[int, Cell]]) -> bool:
        """Is a table of the board's shape mostly used at the cell at which the board just was?"""
        timeline = self._timeline
        near = [(cell, timeline.last(n - 2, n + 1) | timeline.first(n, n + 2)) for n, cell in uses]
        near = [(cell, used) for cell, used in near if used and cell[0] != cell[1]]
        plain = sum(cell in used for cell, used in near)
        turned = sum(cell[::-1] in used for cell, used in near)
        return plain > max(len(near) / 3, 2 * turned)

    def _twin(self, holder: Variable) -> Variable | None:
        """The variable under which this one was filled, as a helper fills a set and returns it."""
        filled = [x for x in self.variables.values() if x is not holder and not x.is_constant]
        return next((x for x in filled if any(holder.fullest is y for y in x.states)), None)

    def _placing_of(self, holder: Variable, least: int) -> Placing | None:
        if holder is self.main:
            return PLAIN
        if (twin := self._twin(holder)) and twin.is_settled:
            return twin.placing
        for queue in self._holders:  # of whole paths, one of which this may be
            found = queue.placing if queue.is_settled else None
            if found and found.slot == (-1, 0) and any(holder.fullest in x for x in queue.states):
                return found._replace(slot=PLAIN.slot)
        entries = [entry for _, came, _ in holder.moves for entry in came]
        if found := settling.by_uses(entries, self._habits(holder), self.shape, least):
            cells = found.cells(holder.fullest.entries)
            return found if all(is_within(cell, self.shape, margin=2) for cell in cells) else None
        kinds = defaultdict(set)
        for cell, value in self.start.items():
            kinds[value].add(cell)
        groups = [*kinds.values(), self._timeline.every()]
        are_pairs = all(map(is_pair, holder.fullest.entries))
        return (
            settling.by_content(holder.fullest.entries, groups, holder.is_constant)
            if are_pairs
            else None
        )

    def _habits(self, holder: Variable) -> list[settling.Sightings]:
        """What is used just before an entry is added, just after, and just after it is taken."""
        before_add, after_add, after_take = [], [], []
        times = [0, *(n for n, _, _ in holder.moves), len(self.steps)]
        for since, (n, came, went), until in zip(times, holder.moves, times[2:]):
            for entry in came if len(came) == 1 and n not in holder.rebound else ():
                before_add.append((entry, self._timeline.last(since, n)))
                after_add.append((entry, self._timeline.first(n, until)))
            for entry in went if len(went) == 1 and n not in holder.rebound else ():
                after_take.append((entry, self._timeline.first(n, until)))
        return [before_add, after_add, after_take]

    def _placing_of_calls(self, code: CodeType) -> Placing | None:
        """A call uses its own cell first or last, or else its caller has just used it."""
        own: dict[Call, list[set[Cell]]] = defaultdict(list)
        for n, step in enumerate(self.steps):
            for call in {use.call for use in step.uses} if self._timeline.at(n) else ():
                while call.parent and call.code not in self.recursive:  # a helper
                    call = call.parent
                own[call].append(self._timeline.at(n))
        calls = [call for call in self.recording.calls if call.code is code]
        by_itself = [[(self._entry(x), own[x][i]) for x in calls if own[x]] for i in (0, -1)]
        by_caller = [(self._entry(x), self._timeline.last(_resumed(x), x.start)) for x in calls]
        entries = [self._entry(call) for call in calls]
        found = settling.by_uses(entries, by_itself[:1], self.shape, least=1)
        return found or settling.by_uses(entries, [*by_itself, by_caller], self.shape, least=2)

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
            entries = holder.fullest.entries
            ways = [x for x in placings(entries) if x.is_plain]
            if len({x.cells(entries) for x in ways}) == 1:
                holder.placing, holder.is_settled = ways[0], True
                cells += holder.cells(entries)
        if not fits or not all(is_within(cell, self.shape, margin=1) for cell in cells):
            self.shape = max(r for r, _ in cells) + 1, max(c for _, c in cells) + 1
        if not 0 < min(self.shape) <= max(self.shape) <= LONGEST:
            self.walkers = {}
            for holder in self._holders:
                holder.is_settled = False

    def _entry(self, call: Call) -> tuple:
        """A call's arguments, less the tables that it hands on."""
        tables = {name for name, x in self.tables.items() if not x.is_flat}
        return tuple(None if name in tables else x for name, x in call.given.items())

    def _entered_by_calls(self) -> Iterator[Cell]:
        """The cells of the calls that went further."""
        for call in self.recording.calls:
            if any(child.code in self.walkers for child in call.children):
                yield from filter(None, [self._cell_of(call)])

    def _cell_of(self, call: Call) -> Cell | None:
        """The cell that a call is at. One that returns without a look at its cell is at none."""
        if not (found := self.walkers.get(call.code)):
            return None
        cell = found.cell(self._entry(call))
        names = list(call.given)[found.slot[0] :][: 1 if len(found.slot) > 1 else 2]
        is_idle = self.given and not call.children and call.ignored.issuperset(names)
        was_checked = cell in self._timeline.last(0, call.start)  # by its caller
        return None if is_idle and not was_checked else cell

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


def _recursive(calls: list[Call]) -> set[CodeType]:
    """The functions that call themselves, by way of others or not, or that have it in them to."""
    found = {x.code for x in calls if x.name in x.code.co_freevars + x.code.co_names}
    above: dict[Call | None, frozenset[CodeType]] = {None: frozenset()}
    for call in calls:
        if call.code in above[call.parent]:
            found.add(call.code)
        above[call] = above[call.parent] | {call.code}
    return found


def _resumed(call: Call) -> int:
    """The step at which its caller began, or last came back from a call of the same function."""
    siblings = call.parent.children if call.parent else []
    ends = [x.end or 0 for x in siblings if x.code is call.code and x.start < call.start]
    return max([call.parent.start if call.parent else 0, *ends])


def _path(stack: tuple[Call, ...], cell_of: dict[Call, Any]) -> tuple[Cell, ...]:
    """One function may hand its cell on to another, and that is no move."""
    placed = [call for call in stack if cell_of[call]]
    moves = [b for a, b in pairwise(placed) if a.code is b.code or cell_of[a] != cell_of[b]]
    return tuple(cell_of[call] for call in placed[:1] + moves)
