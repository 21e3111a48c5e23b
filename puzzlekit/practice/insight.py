"""Work out, from a whole recording, where the search is at each step.

Names tell us nothing, so we go by behaviour. The arguments that hold a cell are those that move one
step from a call to the next. A list is a path if its cells always join up, and a frontier if not.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from puzzlekit.grid import Cell
from puzzlekit.practice.recorder import Call, Step


class Marks(NamedTuple):
    current: Cell | None
    path: tuple[Cell, ...]
    frontier: frozenset[Cell]
    abandoned: frozenset[Cell]


def marks(steps: list[Step]) -> Iterator[Marks]:
    """The marks for each step, in order."""
    if not steps:
        return
    rows, cols = len(steps[0].board), len(steps[0].board[0])
    grids = _grids(steps, rows, cols)
    ring = int(any(len(first) > rows for first in grids.values()))  # the reader added a ring
    walkers, (slots, roles) = _walkers(steps), _holders(steps, set(grids))

    def placed(cells: Any) -> list[Cell]:
        moved = ((cell[0] - ring, cell[1] - ring) for cell in cells if cell)
        return [(r, c) for r, c in moved if -1 <= r <= rows and -1 <= c <= cols]

    last = Marks(None, (), frozenset(), frozenset())
    visited: frozenset[Cell] = frozenset()
    cells_of: dict[int, list[Cell]] = {}  # a holder that has not changed is the same object
    found = False
    for before, step in zip([steps[0], *steps], steps):
        held: dict[str, list[Cell]] = defaultdict(list)
        for name, holder in step._holders.items():
            if id(holder) not in cells_of:
                cells = _changed(grids[name], holder[1]) if name in grids else []
                cells += [_slots(item).get(slots[name]) for item in holder[1] if name in slots]
                cells_of[id(holder)] = placed(cells)
            role = roles.get(name, "visited")
            held[role] = (
                max(held[role], cells_of[id(holder)], key=len)
                if role == "path"
                else held[role] + cells_of[id(holder)]
            )
        calls = placed(_call_slots(c).get(walkers[c.code]) for c in step.stack if c.code in walkers)
        path, touched = tuple(calls or held["path"]), step.writes or step.reads
        frontier = frozenset([] if calls else held["frontier"]) - set(path)
        # While a success is handed up the stack, the path that it found stays on show.
        found = (
            step._succeeded
            and step.stack[-1].code in walkers
            or found
            and len(step.stack) <= len(before.stack)
        )
        if found and len(path) <= len(last.path):
            path = last.path
        taken = sorted(last.frontier - frontier)
        fallback = (
            taken[0]
            if taken
            else touched[-1]
            if touched and not (frontier or visited)
            else last.current
        )
        current = path[-1] if path else fallback
        visited = visited.union(
            path, frontier, held["visited"], step.writes if path or frontier else []
        )
        on_board = frozenset(c for c in visited if 0 <= c[0] < rows and 0 <= c[1] < cols)
        last = Marks(current, path, frontier, on_board - frontier - {*path, current})
        yield last


def _is_cell(value: Any) -> bool:
    return (
        isinstance(value, (tuple, list)) and len(value) == 2 and all(type(x) is int for x in value)
    )


def _slots(item: Any) -> dict[Any, Cell]:
    """Each place in a tuple that might be a cell: a pair inside it, or two numbers in a row."""
    if not isinstance(item, (tuple, list)) or len(item) > 12:
        return {}
    nested = {(i,): (x[0], x[1]) for i, x in enumerate(item) if _is_cell(x)}
    flat = {(i, i + 1): pair for i, pair in enumerate(zip(item, item[1:])) if _is_cell(pair)}
    return dict(sorted((nested | flat).items()))


def _call_slots(call: Call) -> dict[Any, Cell]:
    return _slots(list(call.arguments.values()))


def _apart(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _walkers(steps: list[Step]) -> dict[Any, Any]:
    """The recursive functions that walk the board, each with the slot that holds its cell."""
    votes: dict[Any, Counter] = defaultdict(Counter)
    for stack in {id(step.stack): step.stack for step in steps}.values():
        *callers, call = stack
        if parent := next((c for c in reversed(callers) if c.code is call.code), None):
            here, there = _call_slots(call), _call_slots(parent)
            for slot in (slot for slot in here if slot in there):
                votes[call.code][slot] += 1 if _apart(here[slot], there[slot]) == 1 else -1
    best = {code: tally.most_common(1)[0] for code, tally in votes.items()}
    return {code: slot for code, (slot, score) in best.items() if score > 0}


def _grids(steps: list[Step], rows: int, cols: int) -> dict[str, tuple]:
    """The first whole state of each variable that is shaped like the board, ring or no ring."""
    first: dict[str, tuple] = {}
    resized: set[str] = set()
    for step in steps:
        for name, (_, items) in step._holders.items():
            extra = len(items) - rows
            if extra in (0, 2) and all(type(x) is tuple and len(x) == cols + extra for x in items):
                first.setdefault(name, items)
            elif name in first:
                resized.add(name)
    return {
        name: items
        for name, items in first.items()
        if name not in resized and not _is_compass(items)
    }


def _changed(first: tuple, now: tuple) -> list[Any]:
    pairs = ((r, old, new) for r, (old, new) in enumerate(zip(first, now)) if old != new)
    return [(r, c) for r, old, new in pairs for c, (x, y) in enumerate(zip(old, new)) if x != y]


def _is_compass(items: Sequence[Any]) -> bool:
    return all(map(_is_cell, items)) and {(0, 1), (1, 0), (0, -1), (-1, 0)} == set(items)


def _holders(steps: list[Step], skip: set[str]) -> tuple[dict[str, Any], dict[str, str]]:
    """For each collection of cells: the slot that holds the cell, and the collection's role."""
    states: dict[str, list[tuple[type, tuple]]] = defaultdict(list)
    votes: dict[str, Counter] = defaultdict(Counter)
    read = None
    for step in steps:
        for name, holder in step._holders.items():
            if (
                name in skip
                or _is_compass(holder[1])
                or states[name]
                and states[name][-1] is holder
            ):
                continue
            old = {id(item) for item in states[name][-1][1]} if states[name] else set()
            states[name].append(holder)
            for item in [item for item in holder[1] if id(item) not in old][-4:]:
                for slot, cell in _slots(item).items():  # a new entry is near the cell just read
                    votes[name][slot] += max(2 - _apart(cell, read), 0) if read else 0
        read = step.reads[-1] if step.reads else read
    slots, roles = {}, {}
    for name, tally in votes.items():
        kind, history = states[name][-1][0], [items for _, items in states[name]]
        if not tally or len(history) < 2 or issubclass(kind, tuple) and max(map(len, history)) < 3:
            continue
        slots[name] = slot = tally.most_common(1)[0][0]
        lists = [[_slots(item).get(slot) for item in items[-50:]] for items in history]
        if issubclass(kind, (list, tuple, deque)):
            joined = all(a and b and _apart(a, b) == 1 for x in lists for a, b in zip(x, x[1:]))
            shrinks = any(len(b) < len(a) for a, b in zip(history, history[1:]))
            long = max(map(len, history)) > 1
            role = "path" if joined and long else "frontier" if shrinks else "visited"
            roles[name] = role if role == "path" or not issubclass(kind, tuple) else "none"
    return slots, roles
