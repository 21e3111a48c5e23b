"""Copies of the reader's values that cannot change, and that share all that has not changed."""

import operator
from collections import Counter, deque
from enum import Enum
from functools import cached_property
from itertools import chain, repeat
from numbers import Number
from typing import Any

import numpy as np

from puzzlekit.grid import MAX_SIDE, Cell, Grid

LONGEST = MAX_SIDE + 2  # a board with a ring round it
MOST_ITEMS, DEEPEST = LONGEST**2, 4
SCALARS = int, str, float, type(None), np.generic, Number, Enum
CONTAINERS = list, tuple, set, frozenset, deque, dict, np.ndarray, Grid
Rows = tuple[tuple[Any, ...], ...]


class Frozen(tuple):
    """The items of a container that could change. For a dict, they are its values."""

    kind: type
    keys: tuple = ()  # of a dict
    data: bytes = b""  # of an array, to tell quickly that it is as it was

    @cached_property
    def is_grid(self) -> bool:
        """Is it rows of one length? A list of single letters is one row, and so is no grid."""
        if self.kind in (set, frozenset, deque, dict) or not 0 < len(self) <= LONGEST:
            return False
        if not all(isinstance(row, (tuple, str)) and _is_ordered(row) for row in self):
            return False
        [width, *others] = set(map(len, self))
        return not others and isinstance(self[0], str) < width <= LONGEST

    @cached_property
    def rows(self) -> Rows | None:
        """The table that this is: a grid, a flat list as one row, or a dict laid out by key."""
        if self.is_grid:
            return tuple(tuple(row) if isinstance(row, str) else row for row in self)
        if self.kind is dict:
            if not (held := self.by_cell):
                return None
            height, width = (max(sides) + 1 for sides in zip(*held))
            return tuple(tuple(held.get((r, c)) for c in range(width)) for r in range(height))
        is_flat = 0 < len(self) <= MOST_ITEMS and all(isinstance(x, SCALARS) for x in self)
        return (self,) if is_flat and self.kind in (list, np.ndarray) else None

    @cached_property
    def by_cell(self) -> dict[Cell, Any]:
        """What a dict holds for each cell. It is empty unless every key is an index or a pair."""
        cells = [cell_of_key(key) for key in self.keys]
        pairs = zip(cells, self) if all(cells) else []
        return {x: value for x, value in pairs if x and min(x) >= 0 and max(x) < LONGEST}

    @property
    def entries(self) -> tuple:
        """What a loop over the container would meet."""
        return self.keys if self.kind is dict else self


class Opaque:
    """Something that we do not look into. It is equal only to a wrapper of the same object."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Opaque) and other.value is self.value

    def __hash__(self) -> int:
        return id(self.value)

    def __repr__(self) -> str:
        return "…"


def is_int(value: Any) -> bool:
    return type(value) is int or isinstance(value, np.integer)


def is_pair(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and is_int(value[0]) and is_int(value[1])


def cell_of_key(key: Any) -> Cell | None:
    """Where a key lies in a table: a pair is a cell, and a number is a place in the only row."""
    if is_pair(key):
        return int(key[0]), int(key[1])
    return (0, int(key)) if is_int(key) else None


def _is_ordered(row: Any) -> bool:
    return getattr(row, "kind", list) not in (set, frozenset, dict)


class Freezer:
    """Makes frozen copies, and counts its `work` in items that it had to look into."""

    work = 0

    def freeze(self, value: Any, before: Any = None, depth: int = 0) -> Any:
        """A copy of `value`. Each part of it that is as it was in `before` is that very part."""
        self.work += 1
        if isinstance(value, SCALARS):
            is_same = type(before) is type(value) and (before == value or _are_nan(before, value))
            return before if is_same else value
        self.work += 5
        kind: Any = next((kind for kind in CONTAINERS if isinstance(value, kind)), None)
        if kind is Grid:
            return self._items(list, value.rows, before, depth)
        if kind is None or depth > DEEPEST or _is_too_much(value, kind):
            return before if isinstance(before, Opaque) and before.value is value else Opaque(value)
        if kind is np.ndarray:
            return self._array(value, before, depth)
        if kind is dict:
            return self._dict(value, before, depth)
        items = tuple(kind.__iter__(value))  # a subclass's own methods are the reader's code
        if _is_same_grid(kind, items, before):
            self.work += len(items)
            return before
        frozen = self._items(kind, items, before, depth)
        return value if kind is tuple and depth and _are_same(frozen, items) else frozen

    def _items(self, kind: type, items: tuple, before: Any, depth: int) -> Frozen:
        old = before if isinstance(before, tuple) else ()
        self.work += len(items) // 30
        if not _are_same(items, old):
            self.work += len(items)
            known, pairs = set(map(id, old)), zip(items, chain(old, repeat(None)))
            items = tuple(x if id(x) in known else self.freeze(x, y, depth + 1) for x, y in pairs)
        if isinstance(before, Frozen) and before.kind is kind and _are_same(items, before):
            return before
        frozen = Frozen(items)
        frozen.kind = kind
        return frozen

    def _array(self, array: np.ndarray, before: Any, depth: int) -> Frozen:
        data = f"{array.shape}{array.dtype}".encode() + array.tobytes()
        if getattr(before, "data", None) == data and array.dtype != object:
            return before
        frozen = self._items(np.ndarray, tuple(array.tolist()), before, depth)
        frozen.data = data
        return frozen

    def _dict(self, value: dict, before: Any, depth: int) -> Frozen:
        old_keys = getattr(before, "keys", None)
        keys = self._items(tuple, tuple(dict.keys(value)), old_keys, depth)
        frozen = self._items(dict, tuple(dict.values(value)), before, depth)
        if frozen is before and keys is not old_keys:
            frozen = Frozen(before)
        frozen.kind, frozen.keys = dict, keys
        return frozen


def _are_same(these: tuple, those: tuple) -> bool:
    return len(these) == len(those) and all(map(operator.is_, these, those))


def _is_same_grid(kind: type, rows: tuple, before: Any) -> bool:
    """A large table is compared at the speed of C, at the price of taking False for 0."""
    if not (isinstance(before, Frozen) and before.kind is kind and before.is_grid):
        return False
    is_large = len(before) * len(before[0]) > 200
    return is_large and set(map(type, rows)) == {list} and tuple(map(tuple, rows)) == before


def _are_nan(this: Any, that: Any) -> bool:
    return this != this and that != that


def _is_too_much(value: Any, kind: Any) -> bool:
    """Is it too large to copy at every step? A dict keyed by text is often a trie, and so is."""
    if kind is np.ndarray:
        return not value.ndim or value.size > 4 * MOST_ITEMS
    is_by_text = kind is dict and isinstance(next(dict.__iter__(value), None), str)
    return is_by_text or kind.__len__(value) > MOST_ITEMS


def thaw(value: Any) -> Any:
    """A plain value again, for the reader to look at."""
    if isinstance(value, Opaque):
        return value.value
    if isinstance(value, np.generic):
        return value.item()
    if not isinstance(value, Frozen):
        return tuple(map(thaw, value)) if type(value) is tuple else value
    items = [thaw(item) for item in value]
    if value.kind is dict:
        return dict(zip(map(thaw, value.keys), items))
    return np.array(items) if value.kind is np.ndarray else value.kind(items)


def changed_cells(old: Rows, new: Rows) -> list[Cell]:
    """The cells that both tables have, and that differ."""
    rows = ((r, a, b) for r, (a, b) in enumerate(zip(old, new)) if a is not b and a != b)
    return [
        (r, c) for r, a, b in rows for c, (x, y) in enumerate(zip(a, b)) if x is not y and x != y
    ]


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
