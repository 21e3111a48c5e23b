"""What a reader's function can remember from one call to the next, so that it can be put back.

That is whatever it can reach: globals, attributes of its class, enclosing variables, default
arguments and caches. The same walk finds the constants in its code.
"""

import dis
import inspect
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise
from operator import is_not
from types import CellType, CodeType, FunctionType
from typing import Any, NamedTuple

from puzzlekit import runner

MAX_OBJECTS = 200_000
MISSING = object()


class Variable(NamedTuple):
    """A name in a module's globals or in a class, or a closure's cell."""

    name: str
    owner: dict | type | CellType

    def get(self) -> Any:
        if isinstance(self.owner, CellType):
            with suppress(ValueError):
                return self.owner.cell_contents
            return MISSING
        names = self.owner if isinstance(self.owner, dict) else vars(self.owner)
        return names.get(self.name, MISSING)

    def set(self, value: Any) -> None:
        if isinstance(self.owner, dict) and value is MISSING:
            del self.owner[self.name]
        elif isinstance(self.owner, dict):
            self.owner[self.name] = value
        elif value is MISSING:
            delattr(self.owner, self._attribute)
        else:
            setattr(self.owner, self._attribute, value)

    def differs(self, saved: Any) -> bool:
        return self.get() is not saved

    @property
    def _attribute(self) -> str:
        return "cell_contents" if isinstance(self.owner, CellType) else self.name


class Contents(NamedTuple):
    """What a list, deque, set or dict holds. It is put back in place, so that sharing is kept."""

    name: str
    owner: Any

    def get(self) -> list:
        values = self.owner.values() if isinstance(self.owner, dict) else []
        return [*self.owner, *values]

    def set(self, items: list) -> None:
        self.owner.clear()
        if isinstance(self.owner, dict):
            for key, value in zip(items, items[len(items) // 2 :]):
                self.owner[key] = value
        elif isinstance(self.owner, set):
            self.owner.update(items)
        else:
            self.owner.extend(items)

    def differs(self, saved: list) -> bool:
        if isinstance(self.owner, set):
            return self.owner != set(saved)
        now = self.get()
        return len(now) != len(saved) or any(map(is_not, now, saved))


class State:
    """The state of a function as it was handed over."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.places: list[Variable | Contents] = []
        self.caches: dict[str, Any] = {}
        self.constants: list[Any] = []
        self._codes: list[CodeType] = []
        self._class_attributes: set[str] = set()
        self._seen: set[int] = set()
        self._pending: list[tuple[str, Any]] = [("", function)]
        while self._pending and len(self._seen) < MAX_OBJECTS:
            self._visit(*self._pending.pop())
        self.constants = list(dict.fromkeys(self.constants))
        self._handed_over = self.snapshot()

    def snapshot(self) -> list[Any]:
        return [place.get() for place in self.places]

    def changed(self) -> list[str]:
        """The names of the things that are no longer as they were handed over."""
        pairs = zip(self.places, self._handed_over)
        names = [place.name for place, saved in pairs if place.differs(saved)]
        filled = [name for name, cached in self.caches.items() if cached.cache_info().currsize]
        return list(dict.fromkeys(names + [f"the cache of {name}" for name in filled]))

    def assigned(self) -> list[str]:
        """The globals and class attributes that the code assigns to, whether or not it has."""
        names = []
        for code in self._codes:
            for before, op in pairwise(dis.get_instructions(code)):
                is_shared = op.opname == "STORE_ATTR" and op.argval in self._class_attributes
                if op.opname == "STORE_GLOBAL" or (is_shared and before.argval != "self"):
                    names.append(op.argval)
        return list(dict.fromkeys(names))

    def restore(self, snapshot: list[Any] | None = None) -> None:
        """Go back to the snapshot, or else to the state that was handed over."""
        self.clear_caches()
        for place, saved in zip(self.places, snapshot or self._handed_over):
            if place.differs(saved):
                place.set(saved)

    def clear_caches(self) -> None:
        for cached in self.caches.values():
            cached.cache_clear()

    def _visit(self, name: str, value: Any) -> None:
        if isinstance(value, (str, int, float)):
            self.constants.append(value)
        if isinstance(value, (str, int, float)) or id(value) in self._seen:
            return
        self._seen.add(id(value))
        if isinstance(value, (list, deque, set, dict)):
            self.places.append(Contents(name, value))
            self._reach(name, *self.places[-1].get())
        elif isinstance(value, (tuple, frozenset)):
            self._reach(name, *value)
        elif isinstance(value, partial):
            self._reach(name, value.func, *value.args, *value.keywords.values())
        elif inspect.ismethod(value):
            self._reach(name, value.__func__, type(value.__self__))
        elif isinstance(value, (staticmethod, classmethod)):
            self._reach(name, value.__func__)
        elif isinstance(value, FunctionType):
            self._visit_function(value)
        elif inspect.isclass(value):
            self._visit_class(value)
        elif hasattr(type(value), "cache_clear"):
            if _is_readers(inspect.unwrap(value)):
                self.caches[value.__name__] = value
                self._reach(name, value.__wrapped__)
        elif _is_readers_class(type(value)):
            self._reach(name, type(value), getattr(value, "__dict__", None))

    def _reach(self, name: str, *values: Any) -> None:
        self._pending += [(name, value) for value in values]

    def _add(self, variable: Variable) -> None:
        self.places.append(variable)
        self._reach(variable.name, variable.get())

    def _visit_function(self, function: FunctionType) -> None:
        if not _is_readers(function):
            return
        for code in runner.code_objects(function.__code__):
            self._codes.append(code)
            self._reach("", *code.co_consts)
            for name in code.co_names:
                self._add(Variable(name, function.__globals__))
        for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
            self._add(Variable(name, cell))
        for name, parameter in inspect.signature(function).parameters.items():
            self._reach(name, parameter.default)
        self._reach(f"an attribute of {function.__name__}", vars(function))

    def _visit_class(self, owner: type) -> None:
        for each in filter(_is_readers_class, owner.__mro__):
            for name in vars(each):
                if name in ("__init__", "__call__") or not name.startswith("__"):
                    self._class_attributes.add(name)
                    self._add(Variable(name, each))


def _is_readers(function: Any) -> bool:
    if not isinstance(function, FunctionType):
        return False
    return not runner.is_library(function.__code__.co_filename)


def _is_readers_class(owner: type) -> bool:
    return owner.__module__ == "__main__" or any(map(_is_readers, vars(owner).values()))
