"""Decide where each collection's cells, and each call's cell, lie on the board.

`(d, x, y)` in a heap might hold a cell in either of two places, either way round, and shifted by a
ring. Names tell us nothing. But code uses a cell of the board at about the time that it queues it,
takes it, or is called with it, and so the uses settle the matter. If they leave a doubt, the
variable stays unsettled, and is drawn beside the board.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from puzzlekit.grid import Cell
from puzzlekit.practice.watching.placing import PLAIN, Placing, is_within, placings

Sightings = list[tuple[Any, set[Cell]]]  # an entry, and the cells that were used along with it
FEW = 9  # a step that uses more cells than this, as in making a copy, points to none of them
SAMPLE = 300


class Timeline:
    """The cells of the board that were used at each step."""

    def __init__(self) -> None:
        self._used: dict[int, set[Cell]] = defaultdict(set)
        self._times: list[int] = []

    def add(self, uses: Iterable[tuple[int, Cell]]) -> None:
        for n, cell in uses:
            self._used[n].add(cell)
        self._times = sorted(n for n, cells in self._used.items() if len(cells) <= FEW)

    def at(self, n: int) -> set[Cell]:
        return self._used.get(n, set())

    def first(self, start: int, stop: int) -> set[Cell]:
        """What was first used from step `start` up to step `stop`. It is empty if nothing was."""
        i = bisect_left(self._times, start)
        return self._used[self._times[i]] if i < bisect_left(self._times, stop) else set()

    def last(self, start: int, stop: int) -> set[Cell]:
        i = bisect_left(self._times, stop) - 1
        return self._used[self._times[i]] if i >= bisect_left(self._times, start) else set()

    def every(self) -> set[Cell]:
        return set().union(*self._used.values())


def by_uses(
    entries: Iterable[Any], habits: list[Sightings], shape: Cell, least: int
) -> Placing | None:
    """The one placing that agrees with some habit of the code, at `least` so many times.

    A habit, such as to use a cell just before queueing it, holds nine times in ten or not at all.
    On a small board a wrong placing may agree by chance. So a rival must have at most half the
    support, and a placing that is not plain needs more.
    """
    habits = [[(entry, used) for entry, used in habit if used][:SAMPLE] for habit in habits]
    entries = list(dict.fromkeys(entries))[:SAMPLE]
    support: Counter[Placing] = Counter()
    for cells, placing in _readings(entries).items():
        if all(is_within(cell, shape, margin=2) for cell in cells):
            support[placing] = max(_agreement(placing, habit, shape) for habit in habits)
    (best, most), (_, rival) = [*support.most_common(2), (PLAIN, 0), (PLAIN, 0)][:2]
    return best if most >= max(2 * rival, least + (not best.is_plain)) else None


def _readings(entries: list[Any]) -> dict[tuple[Cell, ...], Placing]:
    """Each different way to read the entries as cells, with the plainest placing that gives it."""
    readings: dict[tuple[Cell, ...], Placing] = {}
    for placing in placings(entries):
        readings.setdefault(placing.cells(entries), placing)
    return readings


def _agreement(placing: Placing, habit: Sightings, shape: Cell) -> int:
    """How many different cells agree with the habit, or 0 if it does not hold."""
    placed = [(placing.cell(entry), used) for entry, used in habit]
    agreed = [cell for cell, used in placed if cell in used]
    usable = sum(not cell or is_within(cell, shape) for cell, _ in placed)
    return len(set(agreed)) if len(agreed) >= 0.9 * usable else 0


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
    (best, most), (_, rival) = [*variety.most_common(2), (PLAIN, 0), (PLAIN, 0)][:2]
    return best if most > rival else None
