"""The ways in which an entry, such as `(d, x, y)` in a heap, might hold a cell."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

from puzzlekit.grid import Cell
from puzzlekit.practice._watch.frozen import Frozen, is_int, is_pair

Slot = tuple[int, ...]  # the indexes that lead to the first of two numbers in a row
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


def is_within(cell: Cell, shape: Cell, margin: int = 0) -> bool:
    return -margin <= cell[0] < shape[0] + margin and -margin <= cell[1] < shape[1] + margin
