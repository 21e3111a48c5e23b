"""Which variables are worth drawing, the steps at which they change, and each change in words."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from puzzlekit.grid import Cell
from puzzlekit.practice.watching import source
from puzzlekit.practice.watching.calltree import CallTree
from puzzlekit.practice.watching.facts import Facts
from puzzlekit.practice.watching.frozen import Frozen, Opaque, changed_cells, thaw
from puzzlekit.practice.watching.records import Call, Step
from puzzlekit.practice.watching.variables import Variable
from puzzlekit.show.sketch import shortened
from puzzlekit.tracing import brief

MOST_TABLES, MOST_SETS, MOST_STRIPS = 4, 3, 4


class Story:
    """A moment is the number of a step, or `end`, which comes after the last of them."""

    def __init__(self, facts: Facts, message: str, show: list[str] | None) -> None:
        self.facts, self.steps, self.message = facts, facts.steps, message
        self.end = len(self.steps)
        worthy = self._chosen(show) if show is not None else self._worth_drawing()
        worthy.sort(key=lambda x: (x is not facts.main, -len(x.history)))
        others = [x for x in worthy if not x.is_table]
        placed = [x for x in others if x.is_settled]
        self.queue = next((x for x in placed if x.is_ordered and x.shrinks), None)
        self.sets = _in_order([x for x in placed if x is not self.queue][:MOST_SETS])
        self.strips = _in_order([x for x in others if _needs_strip(x)][:MOST_STRIPS])
        self.tables = _in_order([x for x in worthy if x.is_table][:MOST_TABLES])
        if placed and facts.main and facts.main not in self.tables:
            self.tables.insert(0, facts.main)
        self.drawn = _in_order(
            {*self.tables, *self.strips, *self.sets, *filter(None, [self.queue])}
        )
        self.left_out = [x.name for x in worthy if x not in self.drawn]
        self.tree = CallTree(facts.recording.calls[0], facts.recursive)
        self.has_tree = len(self.tree.calls) > 1 and (
            show is None or any(call.name in show for call in self.tree.calls[1:])
        )

    def _chosen(self, show: list[str]) -> list[Variable]:
        variables = self.facts.variables.values()
        names = [*self.facts.variables, *(code.co_name for code in self.facts.recursive)]
        for name in show:
            if not any(name in (x, x.rpartition(".")[2]) for x in names):
                choices = ", ".join(sorted(set(names))) or "nothing"
                raise ValueError(f"there is no table or collection called {name!r}; show {choices}")
        return [x for x in variables if x.name in show or x.name.rpartition(".")[2] in show]

    def _worth_drawing(self) -> list[Variable]:
        named = [x for x in self.facts.variables.values() if x.is_own]
        return [x for x in named if x is self.facts.main or _is_worth_drawing(x)]

    def variables(self, n: int) -> dict[str, Frozen]:
        return self.steps[n].variables if n < self.end else self.facts.recording.last

    @cached_property
    def news(self) -> dict[int, list[str]]:
        """For each step at which the picture changes, what has changed."""
        news = dict(self._changes)
        for n, step in enumerate(self.steps if self.only_reads else ()):
            news[n] = news.get(n, []) + self._reads(step)
        return {n: news[n] for n in sorted(news) if news[n] and n < self.end}

    @cached_property
    def only_reads(self) -> bool:
        """Does the code do little but look at the board? Then each look is worth a frame."""
        is_searched = self.has_tree or self.queue or any(len(x.history) > 1 for x in self.sets)
        return not is_searched and not any(x.is_written for x in self.tables)

    @cached_property
    def _changes(self) -> dict[int, list[str]]:
        news: dict[int, list[str]] = defaultdict(list)
        for variable in self.drawn:
            for n, state in variable.history:
                if n and (said := self._change(variable, n, state)):
                    news[n].append(said)
        for call in self.tree.calls[1:] if self.has_tree or self.facts.walkers else ():
            is_brief = call.end is not None and not self.tree.children[call]
            if not (
                is_brief and not any(n in news for n in range(call.start, (call.end or 0) + 1))
            ):
                news[call.start].append(f"Call {self.tree.signature(call)}.")
            if call.end is not None:
                news[call.end].append(self._ending(call))
        return news

    @cached_property
    def stops(self) -> list[int]:
        return list(dict.fromkeys([0, *self.news, self.end]))

    def caption(self, n: int) -> tuple[str, str]:
        """What has happened at this moment, and the statement that did it."""
        if n == self.end:
            return self.message, ""
        step = self.steps[n]
        call, said = step.stack[-1], " ".join(self.news.get(n, [])[-3:])
        if not said:
            return "" if n else "Start.", ""
        if call.end == n and call is not self.tree.root and call in self.tree.parent:
            text = source.statement(call.code, step.line)
            return said, text if "return" in text or call.ending == "raises" else ""
        if said.startswith("Read"):
            return said, source.statement(call.code, step.line)
        return said, source.statement(*step.cause) if step.cause else ""

    def _ending(self, call: Call) -> str:
        signature = self.tree.signature(call)
        if call.memo:
            answer = f"is {_short(call.returned)}," if call.ending else "comes"
            return f"{signature} {answer} from {call.memo}."
        if call.ending == "raises":
            return f"{signature} ends with an exception."
        return f"{signature} returns{'' if call.returned is None else ' ' + _short(call.returned)}."

    def _reads(self, step: Step) -> list[str]:
        uses = [x for x in step.uses if x.origins is None and x.call is step.stack[-1]]
        tables = {x.name: x for x in self.tables}
        read = [_index(tables[name], cell) for (name, cell), _, _ in uses if name in tables]
        return [f"Read {_listed(dict.fromkeys(read))}."] if read else []

    def _change(self, variable: Variable, n: int, state: Frozen) -> str:
        name, before = variable.name, self.steps[n - 1]
        old, step = before.variables.get(name), self.steps[n]
        if old is state or len(step.stack) != len(before.stack) and name not in self._shared(n):
            return ""
        if old is None and not (state and state.kind is dict and variable.is_table):
            is_cache = state.kind is dict and any(name == x.name for x in step.stack)
            return "" if is_cache else f"Make {name}."
        if variable.is_table:
            cells = written(old, state)
            if not cells or len(cells) > 2:
                return f"{len(cells)} cells of {name} change." if cells else f"{name} changes."
            if any(x.name == name and x.end == n for x in step.stack):
                return ""  # a cache keeps the result, which is told with the return
            rows = step.tables[name]
            said = [f"{_index(variable, (r, c))} becomes {_short(rows[r][c])}." for r, c in cells]
            return " ".join(said)
        came, went = moved(old, state)
        said = [f"Take {_listed(map(_short, went))} from {name}."] if went else []
        said += [f"Add {_listed(map(_short, came))} to {name}."] if came else []
        return f"{name} is now {_short(state)}." if came and went else " ".join(said)

    def _shared(self, n: int) -> set[str]:
        """The names that mean the same on both sides of a call or a return."""
        calls = {*self.steps[n - 1].stack} ^ {*self.steps[n].stack}
        own = {name for call in calls for name in call.code.co_varnames + call.code.co_cellvars}
        return set(self.steps[n].variables) - own


def written(old: Frozen | None, new: Frozen) -> list[Cell]:
    """The cells of a table that hold something new."""
    if new.kind is dict:
        before = old.by_cell if old else {}
        return [x for x, value in new.by_cell.items() if x not in before or before[x] != value]
    return changed_cells(old.rows, new.rows) if old and old.rows and new.rows else []


def moved(old: Frozen | None, new: Frozen) -> tuple[list[Any], list[Any]]:
    """The entries that came, and those that went."""
    before, now = Counter(old.entries if old else ()), Counter(new.entries)
    return list((now - before).elements()), list((before - now).elements())


def _is_worth_drawing(variable: Variable) -> bool:
    state, changes = variable.fullest, len(variable.history) > 1
    if not variable.is_table:
        is_legible = not any(isinstance(x, Opaque) for x in state.entries[:1])
        return variable.is_settled or (changes and is_legible and variable.is_collection)
    if state.kind is dict:
        return (changes or not variable.is_flat) and not isinstance(state[-1], (Frozen, Opaque))
    if variable.is_flat:
        return variable.is_written or variable.is_board or (changes and len(state) > 3)
    return not variable.is_compass


def _needs_strip(variable: Variable) -> bool:
    """The board shows where a placed collection's cells are, but not their order or their load."""
    return not variable.is_settled or (variable.is_ordered and len(variable.history) > 1)


def _in_order(variables: Iterable[Variable]) -> list[Variable]:
    return sorted(variables, key=lambda x: (not x.is_board, x.history[0][0], x.name))


def _index(table: Variable, cell: Any) -> str:
    if table.is_flat:
        return f"{table.name}[{cell[1]}]"
    is_keyed = table.fullest.kind is dict
    return table.name + ("[{}, {}]" if is_keyed else "[{}][{}]").format(*cell)


def _short(value: Any) -> str:
    return shortened(brief(thaw(value)), 40)


def _listed(texts: Iterable[str]) -> str:
    texts = list(texts)
    return ", ".join(texts[:2]) + (f" and {len(texts) - 2} more" if len(texts) > 2 else "")
