"""Which two numbers travel together, and so stand for one cell.

`(2, 1)` in a queue and `grid[2][1]` may be equal by chance. So each number gets a tag that says
where it came from, and `nr` has the same tag in `grid[nr][nc]` as in `queue.append((nr, nc))`.
We cannot see into a queue, so we take a tuple that comes out for the latest like it that went in.
The arguments of a call are a tuple too, which the caller packs and the function unpacks.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import count, pairwise
from typing import Any, NamedTuple

from puzzlekit.practice._watch.frozen import is_int
from puzzlekit.practice._watch.placing import LONGEST_ENTRY

LOOK_BACK = 30  # tuples
Pair = Hashable  # two tags in either order, or two numbers at their place in a tuple


class Tag(NamedTuple):
    """Where a number came from, and what has been added to it since. A constant has no root."""

    root: Hashable
    offset: int = 0

    def plus(self, number: int) -> "Tag":
        return Tag(self.root, self.offset + number)


def combined(symbol: str, tags: Sequence[Tag | None]) -> Tag | None:
    """The tag for the result of some arithmetic. The same sum gets the same tag each time."""
    first, last = tags[0], tags[-1]
    if not (first and last):
        return None
    if symbol in ("+", "-") and last.root is None:
        return first.plus(last.offset if symbol == "+" else -last.offset)
    return Tag(hash((symbol, *tags)))


class Pairs:
    """A union-find of the pairs that are one cell, and of the names that have meant one object."""

    def __init__(self) -> None:
        self.step = 0  # the one that is running
        self._roots = count()
        self._parent: dict[Pair, Pair] = {}
        self._packed: dict[Pair, list[tuple[int, Tag]]] = defaultdict(list)
        self._sites: set[Tag] = set()
        self._keepers: dict[Tag, set[str]] = defaultdict(set)
        self._first_met: dict[int, tuple[int, str]] = {}  # by id; the recording keeps each alive

    def new_tag(self) -> Tag:
        return Tag(next(self._roots))

    def pack(self, things: Sequence[Any], tags: Sequence[Tag], site: Tag) -> None:
        """Hear of a tuple that the instruction at `site` has made. That is the tuple's own tag."""
        self._sites.add(site)
        for place, tagged in _neighbours(things, tags):
            self._packed[place].append((self.step, site))
            self.join(tagged, (site, place))

    def is_site(self, tag: Tag | None) -> bool:
        return tag in self._sites

    def keep(self, site: Tag | None, name: str) -> None:
        """Hear that a tuple has gone into the variable with this name."""
        if site and name:
            self._keepers[site].add(name)

    def unpack(self, things: Sequence[Any], tags: Sequence[Tag], origin: Tag | str = "") -> None:
        """Hear that a tuple is taken apart. It comes from this site, or out of this variable."""
        for place, tagged in _neighbours(things, tags):
            if isinstance(origin, Tag):
                self.join(tagged, (origin, place))
            else:
                self.join(tagged, self._latest(place, self.step + 1, origin))

    def meet(self, entry: Any, step: int, name: str) -> None:
        """Hear of an entry that has come. If it is copied, as by `list(seen)`, we know it again."""
        if isinstance(entry, tuple) and id(entry) not in self._first_met:
            self._first_met[id(entry)] = step, name
            for part in entry[-LONGEST_ENTRY:]:
                self.meet(part, step, name)

    def in_entry(self, entry: Any, slot: Sequence[int], step: int, name: str) -> Pair:
        """The pair at this slot of a tuple that was in use just before this step."""
        *inward, i = slot
        for index in inward:
            entry = entry[index]
        step, name = self._first_met.get(id(entry), (step, name))
        return self.find(self._latest((len(entry), i, entry[i], entry[i + 1]), step, name))

    def join(self, this: Hashable, that: Hashable) -> None:
        this, that = self.find(this), self.find(that)
        if this != that:
            self._parent[this] = that

    def find(self, pair: Pair) -> Pair:
        while pair in self._parent:
            parent = self._parent[pair]
            self._parent[pair], pair = self._parent.get(parent, parent), parent
        return pair

    def _latest(self, place: Pair, step: int, name: str) -> Pair:
        """Of the tuples that went into this variable, or else of those that went into none."""
        packed = self._packed.get(place, [])
        before = bisect_left(packed, step, key=lambda x: x[0])
        sites = [site for _, site in packed[max(before - LOOK_BACK, 0) : before]]
        own = [x for x in sites if self.find(name) in map(self.find, self._keepers.get(x, ()))]
        found = own or [site for site in sites if site not in self._keepers]
        return (found[-1], place) if found else place


def _neighbours(things: Sequence[Any], tags: Sequence[Tag]) -> list[tuple[Pair, frozenset]]:
    """Each two whole numbers that are side by side: by their place, and by their tags."""
    return [
        ((len(things), i, a, b), frozenset(tags[i : i + 2]))
        for i, (a, b) in enumerate(pairwise(things if len(things) <= LONGEST_ENTRY else ()))
        if is_int(a) and is_int(b)
    ]
