"""Which variables are worth drawing, the steps at which they change, and each change in words."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from puzzlekit.practice._watch import source
from puzzlekit.practice._watch.calltree import CallTree
from puzzlekit.practice._watch.facts import Facts
from puzzlekit.practice._watch.frozen import Frozen, Opaque, moved, thaw, written
from puzzlekit.practice._watch.records import Call, Step
from puzzlekit.practice._watch.variables import Variable
from puzzlekit.runner import brief
from puzzlekit.show.canvas import shortened

MOST_TABLES = MOST_SETS = MOST_STRIPS = 4
RETURNED = "returned"  # the name of a table that is the result


class Story:
    """A moment is the number of a step, or `end`, which comes after the last of them."""

    def __init__(self, facts: Facts, message: str, show: list[str] | None) -> None:
        self.facts, self.steps, self.message = facts, facts.steps, message
        self.end = len(self.steps)
        worthy = self._chosen(show) if show is not None else self._worth_drawing()
        worthy.sort(key=lambda x: (x is not facts.main, -len(x.history)))
        others = [x for x in worthy if not x.is_table]
        placed = [x for x in others if x.is_settled]
        queues = _in_order(x for x in placed if x.is_ordered and x.shrinks)
        self.queue = max(queues, key=lambda x: x.is_drained, default=None)
        self.sets = _in_order([x for x in placed if x is not self.queue][:MOST_SETS])
        self.strips = _in_order([x for x in others if _needs_strip(x)][:MOST_STRIPS])
        self.tables = _in_order([x for x in worthy if x.is_table][:MOST_TABLES])
        self.tables += self._result if show is None else []
        if placed and facts.main and facts.main not in self.tables:
            self.tables.insert(0, facts.main)
        marked = [*self.sets, self.queue] if self.queue else self.sets
        self.drawn = _in_order({*self.tables, *self.strips, *marked})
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
        named = {x for x in names if x in show or x.rpartition(".")[2] in show}
        layered = {x.whole for x in variables}
        return [x for x in variables if {x.name, x.whole} & named and x.name not in layered]

    def _worth_drawing(self) -> list[Variable]:
        named = [x for x in self.facts.variables.values() if x.is_own]
        cells = self.facts.shape[0] * self.facts.shape[1]
        is_all = [x for x in named if not x.is_table and x.is_constant and len(x.fullest) == cells]
        worthy = [x for x in named if x is self.facts.main or _is_worth_drawing(x)]
        return [x for x in worthy if x not in is_all]  # a list of every cell tells nothing

    def variables(self, n: int) -> dict[str, Frozen]:
        return self.steps[n].variables if n < self.end else self._last

    @cached_property
    def _last(self) -> dict[str, Frozen]:
        """What the outermost call could see at its end, and what any other made just once."""
        last = self.facts.recording.last | {x.name: x.fullest for x in self._result}
        filled = [x.name for x in self.drawn if len(x.rebound) <= 1]
        return {name: x for name, x in last.items() if name in {*self.steps[-1].variables, *filled}}

    @cached_property
    def _result(self) -> list[Variable]:
        """The table that was returned, or the first of several, unless a variable holds it."""
        name, state = RETURNED, self.facts.recording.result
        if isinstance(state, Frozen) and state and getattr(state[0], "is_grid", False):
            name, state = f"{RETURNED}[0]", state[0]
        if not getattr(state, "is_grid", False) or name in self.facts.variables:
            return []
        result = Variable(name, True, [(self.end, state)], rebound={self.end})
        is_held = any(x.states[-1] == state for x in self.facts.tables.values() if x.is_own)
        return [result] if result.is_table and not is_held else []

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
                if 0 < n < self.end and (said := self._change(variable, n, state)):
                    news[n].append(said)
        for call in self.tree.calls[1:] if self.has_tree or self.facts.walkers else ():
            is_leaf = call.end is not None and not self.tree.children[call]
            span = range(call.start, (call.end or 0) + 1)
            if not is_leaf or any(n in news for n in span):  # else its return tells it all
                news[call.start].append(f"Call {self.tree.signature(call)}.")
            if call.end is not None:
                news[call.end].append(self._ending(call))
        return news

    @cached_property
    def stops(self) -> list[int]:
        """Sets that only keep count of a change, as of the lines with a queen, add no stop."""
        tallies = [x for x in self.strips if not x.is_ordered and not x.placing]
        counted = {n for x in tallies for n, _ in x.history if n - 1 in self._changes}
        stops = [n for n, said in self.news.items() if n not in counted or len(said) > 1]
        return list(dict.fromkeys([0, *stops, self.end]))

    def caption(self, n: int) -> tuple[str, str]:
        """What has happened at this moment, and the statement that did it."""
        if n == self.end:
            return self.message, ""
        step = self.steps[n]
        news = list(dict.fromkeys(self.news.get(n, [])))
        call, said = step.stack[-1], " ".join(news[-3:])
        if not said:
            return "" if n else "Start.", ""
        if call.end == n and call is not self.tree.root and call in self.tree.parent:
            text = source.statement(call.code, step.line)
            is_silent = call.ending == "returns" and call.returned is None and "return" not in text
            has_only_ended = is_silent and len(news) == 1
            return said, "(no line is left to run)" if has_only_ended and text else text
        if n not in self._changes:  # it is a read, by the line that comes next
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
        read = [_index(tables[name], cell) for (name, cell), *_ in uses if name in tables]
        return [f"Read {_listed(dict.fromkeys(read))}."] if read else []

    def _change(self, variable: Variable, n: int, state: Frozen) -> str:
        name, step = variable.name, self.steps[n]
        old = self.steps[n - 1].variables.get(name)
        if any(call.name in (name, variable.whole) for call in step.stack):
            return ""  # a cache keeps a result, which is told with the return
        if n in variable.rebound:
            earlier = self._earlier_in_call[n]
            if not earlier or earlier.variables.get(name) == state:
                return ""  # another call has a variable of the same name
            return (
                f"Make {variable.whole or name}."
                if variable.is_table
                else f"{name} is now {_short(state)}."
            )
        if variable.is_table:
            cells = written(old, state)
            if not cells or len(cells) > 2:
                return f"{len(cells)} cells of {name} change." if cells else f"{name} changes."
            held = [(_index(variable, (r, c)), step.tables[name][r][c]) for r, c in cells]
            return " ".join(f"{index} becomes {_short(value)}." for index, value in held)
        came, went = moved(old, state)
        if variable.is_keyed and len(came) == 1 and not went:
            value = state[state.keys.index(came[0])]
            return f"{name}[{_short(came[0])}] becomes {_short(value)}."
        if bool(came) == bool(went):
            return f"{name} changes."
        listed = _listed(map(_short, came or went))
        return f"Add {listed} to {name}." if came else f"Take {listed} from {name}."

    @cached_property
    def _earlier_in_call(self) -> list[Step | None]:
        """For each step, the one before it in the same call."""
        latest: dict[Call, Step] = {}
        earlier = []
        for step in self.steps:
            earlier.append(latest.get(step.stack[-1]))
            latest[step.stack[-1]] = step
        return earlier


def _is_worth_drawing(variable: Variable) -> bool:
    state, changes = variable.fullest, len(variable.history) > 1
    if variable.is_scratch:
        return False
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
    has_more = variable.is_ordered or variable.is_keyed
    return not variable.is_settled or (has_more and len(variable.history) > 1)


def _in_order(variables: Iterable[Variable]) -> list[Variable]:
    return sorted(variables, key=lambda x: (not x.is_board, x.history[0][0], x.name))


def _index(table: Variable, cell: Any) -> str:
    if table.whole:
        return table.name.replace("r, c", "{}, {}".format(*cell), 1)
    if table.is_flat:
        return f"{table.name}[{cell[1]}]"
    return table.name + ("[{}, {}]" if table.is_keyed else "[{}][{}]").format(*cell)


def _short(value: Any) -> str:
    return shortened(brief(thaw(value)), 40)


def _listed(texts: Iterable[str]) -> str:
    texts = list(texts)
    return ", ".join(texts[:2]) + (f" and {len(texts) - 2} more" if len(texts) > 2 else "")
