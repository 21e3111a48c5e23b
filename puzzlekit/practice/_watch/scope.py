"""The containers that the running code can see, and which of their cells an index means."""

import dis
import queue
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import Any

import numpy as np

from puzzlekit.grid import Cell, Grid
from puzzlekit.practice._watch import frozen, shadow
from puzzlekit.practice._watch.frozen import Freezer, Frozen
from puzzlekit.practice._watch.pairs import Pairs
from puzzlekit.practice._watch.records import Place
from puzzlekit.practice._watch.shadow import Value


class Scope:
    """Arguments, locals, enclosing variables, the globals that the code names, and attributes."""

    def __init__(self) -> None:
        self.freezer, self.pairs = Freezer(), Pairs()
        self.latest: dict[str, Frozen] = {}  # each variable, as it was last seen
        self.named: set[str] = set()  # those that were ever more than another name, or a row
        self.heaps: set[str] = set()
        self.rebound: set[str] = set()  # the names that mean another object than at the last look
        self._held: dict[str, Any] = {}
        self._objects: dict[int, tuple[str, Any]] = {}  # by id: its first name, and the object
        self._globals: dict[str, dict[str, Any]] = {}

    def add_globals(self, frame: FrameType) -> None:
        self._globals |= dict.fromkeys(_global_names(frame.f_code), frame.f_globals)

    def forget(self) -> None:
        self._held, self._objects, self._globals = {}, {}, {}

    def name_of(self, thing: Any) -> str:
        return self._objects.get(id(thing), ("",))[0]

    def look(self, frames: Iterable[FrameType], others: dict[str, Any]) -> dict[str, Frozen]:
        """Freeze each container in sight. Two names for one object get the very same copy."""
        variables: dict[str, Frozen] = {}
        earlier, self._objects = self._objects, {}
        states = {key: self.latest[name] for key, (name, _) in earlier.items()}
        held, self._held = self._held, dict(self._visible(frames)) | others
        for name, value in self._held.items():
            if not isinstance(value, frozen.CONTAINERS):
                continue
            first = self.name_of(value)
            before = states.get(id(value), self.latest.get(name))
            state = variables[first] if first else self.freezer.freeze(value, before)
            if isinstance(state, Frozen):
                variables[name] = self.latest[name] = state
                self.pairs.join(name, earlier.get(id(value), (first or name,))[0])
                self._objects.setdefault(id(value), (name, value))
                if isinstance(value, Grid):
                    self._objects.setdefault(id(value.rows), (name, value.rows))
        for name, value in self._objects.values():
            if name not in self.named and not self._is_part(value):
                self.named.add(name)
        self.rebound = {name for name in variables if held.get(name) is not self._held[name]}
        return variables

    def _visible(self, frames: Iterable[FrameType]) -> Iterator[tuple[str, Any]]:
        """From the outside in, so that an inner name hides an outer one."""
        innermost = {frame.f_code: frame for frame in frames}
        scopes = [{name: where[name] for name, where in self._globals.items() if name in where}]
        for scope in scopes + [frame.f_locals for frame in innermost.values()]:
            named = list(scope.items())
            yield from named
            for name, value in named:
                if _has_attributes(type(value)) and not isinstance(value, frozen.CONTAINERS):
                    yield from ((f"{name}.{key}", x) for key, x in vars(value).items())
                if isinstance(value, queue.PriorityQueue):
                    self.heaps.add(f"{name}.queue")

    def _is_part(self, thing: Any) -> bool:
        if isinstance(thing, np.ndarray):
            return thing.ndim == 1 and bool(self.name_of(thing.base))
        return bool(self._rows_that_are(thing))

    def _rows_that_are(self, thing: Any) -> list[tuple[str, int]]:
        """Equal texts may be one object by chance, so only a list is known by its identity."""
        if not isinstance(thing, list):
            return []
        grids = [(name, x) for name, x in self._objects.values() if self.latest[name].is_grid]
        grids = [(name, x) for name, x in grids if type(x) in (list, tuple)]
        return [(name, r) for name, x in grids for r, row in enumerate(x) if row is thing]

    def places(self, container: Value, key: Any) -> list[Place]:
        """The cells of variables that `container[key]` stands for."""
        thing, name = container.thing, self.name_of(container.thing)
        if isinstance(thing, (dict, set)):
            is_known = name and shadow.is_plain(key)
            return [Place(name, frozen.cell_of_key(key) or key)] if is_known else []
        if name and self.latest[name].is_grid:
            is_cell = frozen.is_pair(key) and isinstance(thing, (Grid, np.ndarray))
            return [Place(name, _from_the_start(key, thing.shape))] if is_cell else []
        if not shadow.is_sequence(thing):
            return []
        rows = self._row_taken(container) or self._rows_that_are(thing)[:1]
        if not rows and name and self.latest[name].rows:
            rows = [(name, 0)]
        return [Place(name, (r, c)) for name, r in rows for c in _indexes(key, len(thing))]

    def _row_taken(self, row: Value) -> list[tuple[str, int]]:
        """The table that this row was taken from, if it is still in the same place there."""
        if not row.source:
            return []
        table, r = row.source
        name = self.name_of(table)
        if not (name and self.latest[name].is_grid and frozen.is_int(r)):
            return []
        is_there = isinstance(table, np.ndarray) or shadow.item(table, r) is row.thing
        return [(name, int(r) % len(table))] if is_there else []


def _from_the_start(cell: Cell, shape: tuple[int, ...]) -> Cell:
    return int(cell[0]) % shape[0], int(cell[1]) % shape[1]


def _indexes(key: Any, length: int) -> Iterable[int]:
    if frozen.is_int(key) or isinstance(key, slice):
        with suppress(IndexError, TypeError, ValueError):
            found = range(length)[key]
            return found[: frozen.LONGEST] if isinstance(found, range) else [found]
    return []


@lru_cache(maxsize=256)
def _global_names(code: CodeType) -> list[str]:
    return [op.argval for op in dis.get_instructions(code) if op.opname.endswith("_GLOBAL")]


def _has_attributes(kind: type) -> bool:
    is_code = issubclass(kind, (type, ModuleType)) or "__call__" in vars(kind)
    return bool(kind.__dictoffset__) and not is_code
