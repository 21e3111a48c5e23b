"""The steps at which the picture changes, and a sentence for each change."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from puzzlekit.runner import brief
from puzzlekit.show.canvas import shortened

from ..analyse.variables import Variable
from ..record.snapshots import Snapshot, added_and_removed, restored, written_cells
from ..record.steps import Call, Step
from .listing import statement
from .selection import Selection


class Captions:
    """`stops` lists the pictures that ▶ and Next go to."""

    def __init__(self, selection: Selection, last_caption: str) -> None:
        self._selection, self._steps, self._last_caption = selection, selection.steps, last_caption
        self._changes = self._describe_changes()
        self._sentences = dict(self._changes)
        for n, step in enumerate(self._steps if selection.only_reads else ()):
            self._sentences[n] = self._sentences.get(n, []) + self._describe_reads(step)
        # `columns.add(c)`, straight after a queen is placed, does not need a picture of its own.
        plain_sets = [x for x in selection.strips if not x.is_ordered and not x.cell_format]
        follow_ups = {n for x in plain_sets for n, _ in x.history if n - 1 in self._changes}
        stops = [n for n, said in self._sentences.items() if len(said) > int(n in follow_ups)]
        self.stops = sorted({0, *stops, selection.end})

    def caption(self, n: int) -> tuple[str, str]:
        """What has just happened in picture n, and the statement that did it."""
        if n == self._selection.end:
            return self._last_caption, ""
        step, sentences = self._steps[n], list(dict.fromkeys(self._sentences.get(n, [])))
        call, text = step.stack[-1], " ".join(sentences[-3:])
        if not text:
            return "" if n else "Start.", ""
        code = statement(call.code, step.line)
        if call.end == n and call in self._selection.tree.parent:
            has_no_return = call.ending == "returns" and call.returned is None
            if has_no_return and code and "return" not in code and len(sentences) == 1:
                code = "(the function has reached its end)"
        elif n in self._changes:  # otherwise the caption is about a read, by the next line
            code = statement(*step.previous_line) if step.previous_line else ""
        return text, code

    def _describe_changes(self) -> dict[int, list[str]]:
        """For each step, in this order: the cache hits, the changes, a call, and a return."""
        selection, tree = self._selection, self._selection.tree
        calls = tree.calls[1:] if selection.has_tree or selection.analysis.call_formats else []
        sentences: dict[int, list[str]] = defaultdict(list)
        for call in calls:
            if call.is_cache_hit:
                sentences[call.start].append(self._describe_ending(call))
        for variable in selection.drawn:
            for n, state in variable.history:
                if 0 < n < selection.end and (text := self._describe_change(variable, n, state)):
                    sentences[n].append(text)
        for call in filter(lambda x: not x.is_cache_hit, calls):
            is_leaf = call.end is not None and not tree.children[call]
            if not is_leaf or any(n in sentences for n in range(call.start, (call.end or 0) + 1)):
                sentences[call.start].append(f"Call {tree.signature(call)}.")
            if call.end is not None:
                sentences[call.end].append(self._describe_ending(call))
        return sentences

    def _describe_ending(self, call: Call) -> str:
        signature = self._selection.tree.signature(call)
        if not call.ending:
            return f"{signature} is answered from {call.memo}."
        if call.ending == "raises":
            return f"{signature} ends with an exception."
        result = "" if call.returned is None else f" {_short(call.returned)}"
        return f"{signature} returns{result}{call.memo and f' from {call.memo}'}."

    def _describe_reads(self, step: Step) -> list[str]:
        reads = [x.location for x in step.accesses if x.inputs is None and x.call is step.stack[-1]]
        tables = {x.name: x for x in self._selection.tables}
        cells = [_indexed(tables[name], cell) for name, cell in reads if name in tables]
        return [f"Read {_listed(dict.fromkeys(cells))}."] if cells else []

    def _describe_change(self, variable: Variable, n: int, state: Snapshot) -> str:
        name, step = variable.name, self._steps[n]
        old = self._steps[n - 1].variables.get(name)
        if any(call.name in (name, variable.layer_of) for call in step.stack):
            return ""  # a result goes into a cache, and the caption of the return gives it
        if n in variable.rebound:
            call = step.stack[-1]
            earlier = [x for x in self._steps[call.start : n] if x.stack[-1] is call]
            if not earlier or earlier[-1].variables.get(name) == state:
                return ""  # the name has not changed: another call has a variable of that name
            if variable.is_table:
                return f"Create {variable.layer_of or name}."
            return f"{name} is now {_short(state)}."
        if variable.is_table:
            cells = written_cells(old, state)
            if not cells or len(cells) > 2:
                return f"{len(cells)} cells of {name} change." if cells else f"{name} changes."
            new = [(_indexed(variable, (r, c)), step.tables[name][r][c]) for r, c in cells]
            return " ".join(f"{cell} becomes {_short(value)}." for cell, value in new)
        added, removed = added_and_removed(old, state)
        if variable.is_dict and len(added) == 1 and not removed:
            value = state[state.keys.index(added[0])]
            return f"{name}[{_short(added[0])}] becomes {_short(value)}."
        if bool(added) == bool(removed):
            return f"{name} changes."
        entries = _listed(map(_short, added or removed))
        return f"Add {entries} to {name}." if added else f"Take {entries} from {name}."


def _indexed(table: Variable, cell: Any) -> str:
    """The cell as the code would write it, such as `dp[1][2]` or `memo[1, 2]`."""
    if table.layer_of:
        return table.name.replace("r, c", "{}, {}".format(*cell), 1)
    if table.is_flat:
        return f"{table.name}[{cell[1]}]"
    return table.name + ("[{}, {}]" if table.is_dict else "[{}][{}]").format(*cell)


def _short(value: Any) -> str:
    return shortened(brief(restored(value)), 40)


def _listed(texts: Iterable[str]) -> str:
    texts = list(texts)
    return ", ".join(texts[:2]) + (f" and {len(texts) - 2} more" if len(texts) > 2 else "")
