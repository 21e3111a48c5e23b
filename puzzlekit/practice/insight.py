"""Work out, from a whole recording, where the search is at each step.

Names tell us nothing, so we go by behaviour. In `queue = [(2, 3, 0)]`, `queue` is a *holder* of
cells, positions 0 and 1 of an entry are the *slot* with the cell, and its *role* is the frontier. A
holder is a path if its cells always join up. A *walker* is a recursive function with a slot among
its arguments: the two that move one step from each call to the next.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from puzzlekit.grid import Cell
from puzzlekit.practice.recorder import Call, Step

_COMPASS = {(0, 1), (1, 0), (0, -1), (-1, 0)}


class Marks(NamedTuple):
    current: Cell | None
    path: tuple[Cell, ...]
    frontier: frozenset[Cell]
    abandoned: frozenset[Cell]


NOTHING = Marks(None, (), frozenset(), frozenset())


def marks(steps: list[Step]) -> Iterator[Marks]:
    """The marks for each step, in order.

    Between steps we carry the cells `waiting` in a queue, those `visited` so far, and whether a
    success has been `found` and is being handed up the stack, so that its path stays on show.
    """
    if not steps:
        return
    rows, cols = len(steps[0].board), len(steps[0].board[0])
    last, found, waiting = NOTHING, False, Counter[Cell]()
    visited: set[Cell] = set()
    for before, step, (path, queued, marked) in zip([steps[0], *steps], steps, _cells(steps)):
        recursive = any(call.code is step.stack[-1].code for call in step.stack[:-1])
        found = (step._succeeded and recursive) or (found and len(step.stack) <= len(before.stack))
        if found and len(path) <= len(last.path):
            path = last.path
        if found and _overshoots(path, steps[0]):
            path, visited = path[:-1], visited - {path[-1]}
        frontier, taken, waiting = frozenset(queued) - set(path), waiting - queued, queued
        touched = [] if frontier or visited else step.writes or step.reads
        current = [last.current, *touched, *sorted(taken), *path][-1]
        visited.update(path, frontier, marked, step.writes if path or frontier else [])
        behind = (cell for cell in visited if 0 <= cell[0] < rows and 0 <= cell[1] < cols)
        last = Marks(current, path, frontier, frozenset(behind) - frontier - {*path, current})
        yield last


def _cells(steps: list[Step]) -> Iterator[tuple[tuple[Cell, ...], Counter[Cell], list[Cell]]]:
    """For each step: the path, the cells that wait, and those that are marked as seen."""
    rows, cols = len(steps[0].board), len(steps[0].board[0])
    grids, walkers = _grids(steps, rows, cols), _walkers(steps)
    slots, roles = _holders(steps, skip=set(grids))
    ring = steps[-1]._ring or int(any(len(first) > rows for first in grids.values()))

    def placed(cells: Any) -> list[Cell]:
        moved = ((cell[0] - ring, cell[1] - ring) for cell in cells if cell)
        return [(r, c) for r, c in moved if -1 <= r <= rows and -1 <= c <= cols]

    cells_of: dict[int, list[Cell]] = {}  # a holder that has not changed is the same object
    for step in steps:
        held: dict[str, list[list[Cell]]] = defaultdict(list)
        for name, holder in step._holders.items():
            if id(holder) not in cells_of:
                cells = changed(grids[name], holder[1]) if name in grids else []
                cells += [_slots(item).get(slots[name]) for item in holder[1] if name in slots]
                cells_of[id(holder)] = placed(cells)
            held[roles.get(name, "visited")].append(cells_of[id(holder)])
        calls = placed(_call_slots(c).get(walkers[c.code]) for c in step.stack if c.code in walkers)
        longest = max([[], *held["path"]], key=len)
        queued = Counter([] if calls else chain(*held["frontier"]))
        yield tuple(calls or longest), queued, [*chain(*held["visited"])]


def _overshoots(path: tuple[Cell, ...], first: Step) -> bool:
    """Many word searches succeed one call late, when the path before has spelt the whole word."""
    board = first.board
    spelt = [board[r][c] for r, c in path[:-1] if r < len(board) and c < len(board[0])]
    given = first.stack[0].arguments.values() if spelt else []
    return any(isinstance(x, str) and list(x) == spelt for x in given)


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
    for step in steps:  # a call that reads the cell that it was given settles any doubt
        for slot, cell in _call_slots(call := step.stack[-1]).items():
            if slot in votes.get(call.code, ()) and cell in step.reads:
                votes[call.code][slot] += 1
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


def changed(first: tuple, now: tuple) -> list[Any]:
    pairs = ((r, old, new) for r, (old, new) in enumerate(zip(first, now)) if old != new)
    return [(r, c) for r, old, new in pairs for c, (x, y) in enumerate(zip(old, new)) if x != y]


def _is_compass(items: Sequence[Any]) -> bool:
    return all(map(_is_cell, items)) and set(items) == _COMPASS


def _holders(steps: list[Step], skip: set[str]) -> tuple[dict[str, Any], dict[str, str]]:
    """For each collection of cells: the slot of an entry that holds its cell, and its role."""
    states: dict[str, list[tuple[type, tuple]]] = defaultdict(list)
    votes: dict[str, Counter] = defaultdict(Counter)
    known: dict[Any, set[Cell]] = defaultdict(set)
    for n, step in enumerate(steps):
        just_read = [cell for earlier in steps[max(n - 6, 0) : n] for cell in earlier.reads][-1:]
        for name, holder in step._holders.items():
            previous = states[name][-1] if states[name] else (tuple, ())
            if holder is previous or name in skip or _is_compass(holder[1]):
                continue
            states[name].append(holder)
            old = set(map(id, previous[1]))
            for item in [item for item in holder[1] if id(item) not in old][-4:]:
                for slot, (r, c) in _slots(item).items():
                    # A new entry's cell tends to be fresh, beside an earlier one, and just read.
                    earlier = known[name, slot]
                    beside = any((r + dr, c + dc) in earlier for dr, dc in _COMPASS)
                    votes[name][slot] += (
                        ((r, c) not in earlier) + beside + 2 * ((r, c) in just_read)
                    )
                    earlier.add((r, c))
    slots = {
        name: tally.most_common(1)[0][0] for name, tally in votes.items() if len(states[name]) > 1
    }
    return slots, {name: _role(states[name], slot) for name, slot in slots.items()}


def _role(states: list[tuple[type, tuple]], slot: Any) -> str:
    kind, sizes = states[-1][0], [len(items) for _, items in states]
    if not issubclass(kind, (list, tuple, deque)):
        return "visited"
    ends = ([_slots(item).get(slot) for item in items[-50:]] for _, items in states)
    joined = all(a and b and _apart(a, b) == 1 for cells in ends for a, b in zip(cells, cells[1:]))
    if issubclass(kind, tuple):  # a short one is just a move, or one entry of a queue
        return "path" if joined and max(sizes) > 2 else "none"
    if joined and max(sizes) > 1:
        return "path"
    return "frontier" if sizes != sorted(sizes) else "visited"
