"""Which part of an entry is a cell, and where on the board that cell lies.

`(d, x, y)` in a heap might hold a cell in either of two places, either way round, and shifted by a
ring. Names tell us nothing. But code reads a cell of the board at about the time that it queues it,
takes it, or is called with it, and so the reads settle the matter. If they do not, we say so.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

from puzzlekit.grid import Cell
from puzzlekit.practice.watching.frozen import Frozen, is_int, is_pair

Slot = tuple[int, ...]  # the indexes that lead to the first of two numbers in a row
Sightings = dict[Any, set[Cell]]  # for each entry, the cells that were used around that time
LONGEST_ENTRY = 10


class Placing(NamedTuple):
    slot: Slot
    transposed: bool = False
    shift: int = 0

    @property
    def is_plain(self) -> bool:
        return not self.transposed and not self.shift

    def cell(self, entry: Any) -> Cell | None:
        if not (pair := pair_at(entry, self.slot)):
            return None
        r, c = pair[::-1] if self.transposed else pair
        return r + self.shift, c + self.shift

    def cells(self, entries: Iterable[Any]) -> tuple[Cell, ...]:
        return tuple(filter(None, map(self.cell, entries)))


PLAIN = Placing((0,))


class Timeline:
    """The cells of the board that were used at each step."""

    def __init__(self) -> None:
        self._used: dict[int, set[Cell]] = defaultdict(set)
        self._times: list[int] = []

    def add(self, uses: Iterable[tuple[int, Cell]]) -> None:
        for n, cell in uses:
            self._used[n].add(cell)
        self._times = sorted(n for n, cells in self._used.items() if len(cells) <= 9)

    def before(self, n: int) -> set[Cell]:
        """What the last step before step n used, of those that used a few cells."""
        i = bisect_left(self._times, n)
        return self._used[self._times[i - 1]] if i else set()

    def after(self, n: int) -> set[Cell]:
        i = bisect_left(self._times, n)
        return self._used[self._times[i]] if i < len(self._times) else set()

    def every(self) -> set[Cell]:
        return set().union(*self._used.values())


def pair_at(entry: Any, slot: Slot) -> Cell | None:
    *inward, first = slot
    for index in inward:
        if not (isinstance(entry, tuple) and -len(entry) <= index < len(entry)):
            return None
        entry = entry[index]
    pair = entry[first : first + 2] if isinstance(entry, tuple) else None
    return (int(pair[0]), int(pair[1])) if pair and is_pair(pair) else None


def slots_in(entry: Any, depth: int = 0) -> Iterator[Slot]:
    """Each place that might be a cell. Of a list of cells, such as a path, that is its last."""
    if not isinstance(entry, tuple) or not entry or depth > 2:
        return
    if isinstance(entry, Frozen) and entry.kind not in (list, tuple):
        return
    is_path = isinstance(entry, Frozen) or (len(entry) > 2 and all(map(is_pair, entry)))
    if is_path and is_pair(entry[-1]):
        yield -1, 0
    elif len(entry) <= LONGEST_ENTRY:
        for i, part in enumerate(entry):
            if is_int(part) and is_pair(entry[i : i + 2]):
                yield (i,)
            yield from ((i, *slot) for slot in slots_in(part, depth + 1))
        if all(map(is_pair, entry)):
            yield -1, 0


def placings(entries: Iterable[Any]) -> list[Placing]:
    """Every way to read these entries as cells, the plainest first."""
    entries = list(entries)
    counts = Counter(slot for entry in entries for slot in set(slots_in(entry)))
    slots = [slot for slot, count in counts.items() if count >= max(counts.values()) * 0.75]
    slots.sort(key=lambda slot: (slot[0] < 0, slot))
    ways = product((0, -1, 1), (False, True), slots)
    return [Placing(slot, transposed, shift) for shift, transposed, slot in ways]


def settled(sightings: Sightings, shape: Cell) -> list[Placing]:
    """The placings that the reads support best, if they support any well.

    Those that give the very same cells as a plainer one are left out, so one means no doubt.
    """
    scores: dict[Placing, int] = {}
    readings = set()
    for placing in placings(sightings):
        cells = [placing.cell(entry) for entry in sightings]
        on_board = {cell for cell in cells if cell and is_within(cell, shape)}
        confirmed = {cell for cell, near in zip(cells, sightings.values()) if cell in near}
        is_near = all(is_within(cell, shape, margin=2) for cell in cells if cell)
        enough = max(len(on_board) * 0.6, 3 if placing.shift else 1)
        if tuple(cells) not in readings and is_near and len(confirmed & on_board) >= enough:
            scores[placing] = len(confirmed) + sum(map(set.__contains__, sightings.values(), cells))
        readings.add(tuple(cells))
    best = [placing for placing, score in scores.items() if score == max(scores.values())]
    return [placing for placing in best if placing == best[0] or placing[1:] != best[0][1:]]


def exactly(entries: Iterable[Any], groups: list[set[Cell]]) -> list[Placing]:
    """The placings under which the entries are just the cells of one of these groups."""
    entries = list(entries)
    found: dict[frozenset[Cell], Placing] = {}
    for placing in placings(entries):
        if (cells := frozenset(placing.cells(entries))) in groups and not placing.shift:
            found.setdefault(cells, placing)
    return list(found.values())


def is_within(cell: Cell, shape: Cell, margin: int = 0) -> bool:
    return -margin <= cell[0] < shape[0] + margin and -margin <= cell[1] < shape[1] + margin
