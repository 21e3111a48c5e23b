"""Decide where each collection's cells, and each call's cell, lie on the board.

`(d, x, y)` in a heap might hold a cell in either of two places, either way round, and shifted by a
ring. Names tell us nothing. But if the code indexes the board with two numbers of an entry, then
those two are its cell. Whatever is settled in this way helps to settle the rest. If there is a
doubt, the variable stays unsettled, and is drawn beside the board.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from puzzlekit.grid import Cell
from puzzlekit.practice._watch.pairs import Pair, Pairs, Tag
from puzzlekit.practice._watch.placing import PLAIN, Placing, is_within, placings

SAMPLE = 300


class Sighting(NamedTuple):
    """An entry, a call's arguments or a table's index, that was in use just before a step."""

    entry: Any
    step: int
    name: str = ""  # of the variable
    tags: tuple[Tag, ...] = ()  # of an index that was never a tuple


class Evidence:
    """The cell of the board that each pair of numbers is known to stand for."""

    def __init__(self, pairs: Pairs, shape: Cell) -> None:
        self._pairs, self.shape = pairs, shape
        self._weights: Counter[tuple[Pair, Cell]] = Counter()

    def learn(self, sightings: Iterable[Sighting], placing: Placing) -> None:
        """`grid[r - 1][c - 1]` may be the cell of `(r, c)`; less often, of `(r - 2, c - 2)`."""
        for sighting in sightings:
            for shift in (0, -1, 1) if sighting.tags else (0,):
                tags = tuple(tag.plus(shift) for tag in sighting.tags)
                weight = 1 if shift and any(tag.offset for tag in tags) else 2
                for fact in self._facts([sighting._replace(tags=tags)], placing):
                    self._weights[fact] = max(self._weights[fact], weight)

    def placing(self, sightings: list[Sighting]) -> Placing | None:
        """The one placing that has the most support, if that is for most of its cells."""
        entries = dict.fromkeys(list(dict.fromkeys(x.entry for x in sightings))[:SAMPLE])
        sightings = [x for x in sightings if x.entry in entries]
        ways: dict[tuple[Cell, ...], list[Placing]] = defaultdict(list)
        for placing in placings(entries):
            ways[placing.cells(entries)].append(placing)
        support = {x: self._support(sightings, x) for alike in ways.values() for x in alike}
        totals = {placing: cells.total() for placing, cells in support.items()}
        rivals = [max(alike, key=totals.__getitem__) for alike in ways.values()]
        if not (best := _winner(Counter({x: totals[x] for x in rivals}))):
            return None
        cells = set(best.cells(entries))
        is_most = len(support[best]) > sum(is_within(cell, self.shape) for cell in cells) / 2
        is_near = all(is_within(cell, self.shape, margin=2) for cell in cells)
        return best if is_most and is_near else None

    def _support(self, sightings: list[Sighting], placing: Placing) -> Counter[Cell]:
        support: Counter[Cell] = Counter()
        for pair, cell in self._facts(sightings, placing):
            support[cell] = max(support[cell], self._weights[pair, cell])
        return +support

    def _facts(self, sightings: list[Sighting], placing: Placing) -> Iterator[tuple[Pair, Cell]]:
        """What each sighting's pair stands for, if this is the right placing."""
        for entry, step, name, tags in sightings:
            if (cell := placing.cell(entry)) and tags:
                yield self._pairs.find(frozenset(tags)), cell
            elif cell:
                yield self._pairs.in_entry(entry, placing.slot, step, name), cell


def _winner(votes: Counter[Placing]) -> Placing | None:
    (best, most), (_, rival) = [*votes.most_common(2), (PLAIN, 0), (PLAIN, 0)][:2]
    return best if most > rival else None


def _readings(entries: list[Any]) -> dict[tuple[Cell, ...], Placing]:
    """Each different way to read the entries as cells, with the plainest placing that gives it."""
    readings: dict[tuple[Cell, ...], Placing] = {}
    for placing in placings(entries):
        readings.setdefault(placing.cells(entries), placing)
    return readings


def by_content(
    entries: Collection[Any], groups: list[set[Cell]], is_constant: bool
) -> Placing | None:
    """The one placing under which the entries are just the cells of one of these groups."""
    found: dict[Any, Placing] = {}
    for placing in placings(entries):
        if not placing.shift and set(cells := placing.cells(entries)) in groups:
            found.setdefault(frozenset(cells) if is_constant else cells, placing)
    return next(iter(found.values())) if len(found) == 1 else None


def by_steps(links: list[tuple[Any, Any]]) -> Placing | None:
    """With no board: the pair that takes a short step from each caller to the call it makes.

    A number that changes in one way while the steps vary is a count of the depth.
    """
    variety: Counter[Placing] = Counter()
    for placing in _readings([entry for link in links for entry in link]).values():
        ends = [(placing.cell(caller), placing.cell(call)) for caller, call in links]
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in ends if a and b}
        counts_depth = len(steps) > 1 and any(len(set(x)) == 1 and x[0] for x in zip(*steps))
        if placing.is_plain and all(0 < a * a + b * b <= 5 for a, b in steps) and not counts_depth:
            variety[placing] = len(steps)
    return _winner(variety)
