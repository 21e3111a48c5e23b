"""Which cells a line reads, found without touching the reader's objects.

A tracer hears each instruction, but cannot see Python's stack of values. So we keep a shadow of
that stack. We repeat the instructions that can have no side effect, such as `grid[r + 1]` on a
plain list, and any other gives an unknown value. An unknown index costs a mark, and never gives a
wrong one. Each value also carries its origins: the cells that were read to work it out; and a tag,
by which `pairs` follows it.
"""

import dis
import inspect
import operator
import re
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from types import BuiltinFunctionType, CodeType, FrameType, ModuleType
from typing import Any, NamedTuple, Protocol

import numpy as np

from puzzlekit.grid import Grid
from puzzlekit.practice._watch.frozen import SCALARS, is_int, is_pair
from puzzlekit.practice._watch.pairs import Pairs, Tag, combined

UNKNOWN, NULL = object(), object()  # NULL fills one of the two places that a function takes up
MOST_ORIGINS = 12
SEQUENCES = list, tuple, str, deque, np.ndarray
ITERATORS = {type(iter(x)) for x in ([0], (0,), "a", "é")}
ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "//": operator.floordiv,
    "%": operator.mod, "^": operator.xor, "&": operator.and_, "|": operator.or_,
    "<<": operator.lshift, ">>": operator.rshift,
    "UNARY_NEGATIVE": operator.neg, "UNARY_INVERT": operator.invert,
}  # fmt: skip
HARMLESS = abs, divmod, frozenset, int, max, min, str, tuple
READS_ALL = all, any, list, max, min, set, sorted, sum, tuple
# Instructions that leave no result.
NO_RESULT = "POP_", "JUMP", "END_FOR", "DELETE_", "STORE_", "LIST_APPEND", "SET_ADD", "MAP_ADD"
# What each instruction does to variables: some newer ones load or store two.
VERBS = [re.findall("(LOAD|STORE)_(?:FAST|DEREF|GLOBAL|CLOSURE)", name) for name in dis.opname]
IDLE = "NOP", "RESUME", "EXTENDED_ARG", "PRECALL", "NOT_TAKEN"  # they leave the stack as it is


class Value(NamedTuple):
    thing: Any = UNKNOWN
    origins: frozenset = frozenset()
    source: tuple[Any, Any] | None = None  # the container that it was taken from, and the key
    tag: Tag | None = None  # a row has the tag of its index
    parts: tuple["Value", ...] = ()  # of what `enumerate` gives


@dataclass
class Cursor:
    """A loop's place in a sequence."""

    over: Value
    index: int = 0
    numbered: bool = False  # by `enumerate`


class Listener(Protocol):
    pairs: Pairs

    def name_of(self, thing: Any) -> str:
        """The variable that holds this container, or "" if none does."""

    def used(self, container: Value, key: Value, written: Value | None = None) -> frozenset:
        """Hear of a read or a write, and return the origins of what was read."""

    def called(self, function: Any, args: list[Any], handed_back: list[Value]) -> Value | None:
        """Hear of a call that has ended, and return its result if that is known."""


class Program(NamedTuple):
    at: dict[int, dis.Instruction]  # for each offset, the first instruction that does something
    after: dict[int, int]  # the offset that follows each
    inlined: set[int]  # the offsets in loops that newer Pythons make of a comprehension or `any`


@lru_cache(maxsize=256)
def program(code: CodeType) -> Program:
    every = list(dis.get_instructions(code))
    at, after, inlined = {}, {}, set[int]()
    following = loop = every[-1]
    for op in reversed(every):
        after[op.offset] = following.offset
        following = following if op.opname in IDLE else op
        at[op.offset] = following
        loop = op if op.opname == "FOR_ITER" else loop
        is_builtin = op.opname == "LOAD_COMMON_CONSTANT" and "Error" not in op.argrepr
        if (op.opname == "LOAD_FAST_AND_CLEAR" or is_builtin) and loop.opname == "FOR_ITER":
            inlined.update(range(op.offset, loop.argval + 2))
    return Program(at, after, inlined)


class Shadow:
    """Follows one frame. An instruction is repeated once it has ended, and so has not raised."""

    def __init__(self, frame: FrameType, listener: Listener) -> None:
        self.frame, self.listener, self.program = frame, listener, program(frame.f_code)
        self.stack: list[Value] = []
        self.running: dis.Instruction | None = None
        self.stored: dict[str, Value] = {}
        self._line, self._has_worked = 0, False  # the last line, and whether it did more than jump
        self.loaded: set[str] = set()
        self.loops: dict[int, Cursor | None] = {}
        self.handed_back: list[Value] = []  # by the frames that the running instruction entered
        self.pairs = listener.pairs
        self._unpacked: list[tuple[list[Any], list[Tag], Tag | str]] = []  # the stores fill these

    def enter(self, given: dict[str, Any]) -> None:
        """Take in the arguments of the call."""
        tags = {name: self.pairs.new_tag() for name in given}
        self.stored = {name: Value(thing, tag=tags[name]) for name, thing in given.items()}
        self.pairs.unpack(list(given.values()), list(tags.values()))

    def hear(self, event: str) -> None:
        """Take in an "opcode", "line" or "exception" event."""
        now, done = self.program.at.get(self.frame.f_lasti), self.running
        if event == "exception":
            self.stack = []
        elif done is now and event == "opcode":
            return
        elif done and now:
            self._has_worked |= not done.opname.startswith("JUMP")
            went_on = now.offset == self.program.after[done.offset]
            self._repeat(done, jumped=not went_on)
            if not went_on and "JUMP" not in done.opname:  # a loop ended, or we missed something
                self.stack = []
        if now and done and now.opname == "FOR_ITER" and done.offset < now.offset:
            self.loops[now.offset] = _cursor(self.stack[-1]) if self.stack else None
        if now and now.opname == "CALL" and event == "opcode":
            self._pack_arguments(now)
        self.running, self.handed_back = now if event == "opcode" else None, []

    def is_new_step(self) -> bool:
        """Is this line event one that every version of Python gives?"""
        is_repeat = self._line == self.frame.f_lineno and not self._has_worked
        self._line, self._has_worked = self.frame.f_lineno, False
        return not is_repeat and self.frame.f_lasti not in self.program.inlined

    def leave(self, result: Any) -> Value:
        """Take in a return or a yield, and give the value that goes to the caller."""
        is_constant = self.running is None or self.running.opname == "RETURN_CONST"
        origins = frozenset() if is_constant else _origins(self._pop(1))
        self.stack, self.running = [], None
        return Value(result, origins)

    def _pop(self, count: int) -> list[Value]:
        kept = max(len(self.stack) - count, 0)
        self.stack, taken = self.stack[:kept], self.stack[kept:]
        return [Value()] * (count - len(taken)) + taken

    def _pack(self, values: list[Value], op: dis.Instruction) -> Tag:
        site = Tag((self.frame.f_code.co_qualname, op.offset))
        tags = [value.tag or self.pairs.new_tag() for value in values]
        self.pairs.pack([value.thing for value in values], tags, site)
        return site

    def _pack_arguments(self, op: dis.Instruction) -> None:
        """The two numbers in `max(a, b)` or `range(a, b)` go nowhere together."""
        taken = self.stack[-op.argval - 2 :]
        if not any(x.thing is range or type(x.thing) is BuiltinFunctionType for x in taken[:2]):
            self._pack(taken[2:], op)

    def _unpack(self, value: Value, count: int) -> list[Value]:
        tags = [self.pairs.new_tag() for _ in range(count)]
        self._unpacked = [*self._unpacked[-2:], ([UNKNOWN] * count, tags, self._keeper(value))]
        return list(value.parts) or [Value(UNKNOWN, value.origins, tag=tag) for tag in tags]

    def _keeper(self, entry: Value) -> Tag | str:
        """The variable that a tuple came out of or, if it was never out of sight, its site."""
        if entry.source:
            return self.listener.name_of(entry.source[0])
        return entry.tag if entry.tag and self.pairs.is_site(entry.tag) else ""

    def _repeat(self, op: dis.Instruction, jumped: bool) -> None:
        """Do to the shadow what the instruction did to the stack, in Python 3.11 to 3.14."""
        name, arg = op.opname, op.argval
        effect = dis.stack_effect(op.opcode, op.arg, jump=jumped)
        results: list[Value] = []
        if verbs := VERBS[op.opcode]:
            self.stack += [Value(NULL)] * (name == "LOAD_GLOBAL" and effect == 2)
            for verb, variable in zip(verbs, arg if len(verbs) > 1 else [arg]):
                self._load(variable, name) if verb == "LOAD" else self._store(variable)
        elif name in ("LOAD_CONST", "LOAD_SMALL_INT", "PUSH_NULL"):
            tag = Tag(None, arg) if is_int(arg) else None
            results = [Value(NULL if name == "PUSH_NULL" else arg, tag=tag)]
        elif name in ("LOAD_ATTR", "LOAD_METHOD"):
            results = [self._attribute(self._pop(1)[0], arg), *[Value(NULL)] * effect]
        elif name == "BINARY_SUBSCR" or (name == "BINARY_OP" and op.argrepr == "[]"):
            results = [self._read(*self._pop(2))]
        elif name == "STORE_SUBSCR":
            value, container, key = self._pop(3)
            self.listener.used(container, key, value)
            self.pairs.keep(key.tag, self.listener.name_of(container.thing))
        elif name in ("BINARY_SLICE", "STORE_SLICE"):
            *value_stored, container, start, stop = self._pop(3 + (name == "STORE_SLICE"))
            part = slice(start.thing, stop.thing)
            origins = self.listener.used(container, Value(part), *value_stored)
            results = [] if value_stored else [Value(item(container.thing, part), origins)]
        elif name == "UNPACK_SEQUENCE":
            results = self._unpack(self._pop(1)[0], arg)[::-1]
        elif name == "CONTAINS_OP":
            key, container = self._pop(2)
            self._look_up(container, key)
            results = [Value()]
        elif name == "CALL":
            results = [self._call(self._pop(arg + 2))]
        elif name == "KW_NAMES":  # the arguments may be in any order, so forget the function
            self.stack = []
        elif name == "GET_ITER":
            results = [Value(_cursor(*self._pop(1)))]
        elif name == "FOR_ITER":
            results = [] if jumped else [self._next(op.offset)]
        elif name in ("COPY", "SWAP"):
            results = self._pop(arg)
            first, last = results[0], results[-1]
            results = [*results, first] if name == "COPY" else [last, *results[1:-1], first]
        elif name.startswith(NO_RESULT):
            self._pop(-effect)
        else:
            is_fresh = name.startswith(("LOAD", "BUILD"))
            taken = self._pop(max(1 - effect, 0 if is_fresh else 1))
            thing, tag = _computed(op, taken)
            if name in ("BUILD_TUPLE", "BUILD_LIST"):
                tag = self._pack(taken, op)
            made = Value(thing, _origins(taken + self.handed_back), tag=tag)
            results = [made] * (len(taken) + effect)
        self.stack += results

    def _load(self, name: str, opname: str) -> None:
        frame = self.frame
        if opname == "LOAD_GLOBAL":
            thing = frame.f_globals.get(name, frame.f_builtins.get(name, UNKNOWN))
        else:
            thing = frame.f_locals.get(name, UNKNOWN)
        if name not in self.stored or self.stored[name].thing is not thing:
            self.stored[name] = Value(thing, tag=self.pairs.new_tag())
        self.loaded.add(name)
        self.stack.append(self.stored[name])

    def _store(self, name: str) -> None:
        [value], thing = self._pop(1), self.frame.f_locals.get(name, UNKNOWN)
        origins = value.origins if isinstance(thing, SCALARS) else frozenset()
        source = value.source if value.thing is thing or value.thing is UNKNOWN else None
        tag = value.tag if value.tag and value.tag.root is not None else self.pairs.new_tag()
        self.stored[name] = Value(thing, origins, source, tag)
        for things, tags, keeper in self._unpacked:
            if tag in tags and things[tags.index(tag)] is UNKNOWN:
                things[tags.index(tag)] = thing
                self.pairs.unpack(things, tags, keeper)

    def _read(self, container: Value, key: Value) -> Value:
        origins, thing = self.listener.used(container, key), item(container.thing, key.thing)
        tag = self._tag_of_item(container, key) if is_int(thing) else key.tag
        return Value(thing, origins, (container.thing, key.thing), tag)

    def _tag_of_item(self, container: Value, key: Value) -> Tag | None:
        """`cell[0]` and `cell[1]` are another way to unpack it."""
        entry = container.thing
        if not (isinstance(entry, (tuple, list)) and len(entry) <= 4):
            return combined("[]", [container.tag, key.tag])
        root = container.tag, *(x for x in entry[:] if is_int(x))
        tags = [Tag(hash((root, i))) for i in range(len(entry))]
        self.pairs.unpack(entry[:], tags, self._keeper(container))
        return tags[key.thing]

    def _attribute(self, owner: Value, name: str) -> Value:
        if type(owner.thing) in (dict, defaultdict, set, str, list, deque):
            return Value(getattr(owner.thing, name))
        fields = getattr(type(owner.thing), "_fields", ())
        if isinstance(owner.thing, tuple) and name in fields:
            return self._read(owner, Value(fields.index(name)))
        found = inspect.getattr_static(owner.thing, name, UNKNOWN)
        is_computed = hasattr(type(found), "__get__") and not callable(found)  # as a property is
        return Value(UNKNOWN if is_computed else found)

    def _look_up(self, container: Value, key: Value) -> Value:
        """As `in` and `get` do."""
        return self._read(container, key) if isinstance(container.thing, (set, dict)) else Value()

    def _next(self, loop: int) -> Value:
        if not (cursor := self.loops.get(loop)):
            return Value()
        cursor.index += 1
        index = Value(cursor.index - 1, tag=self.pairs.new_tag())
        value = self._read(cursor.over, index)
        return Value(parts=(Value(tag=index.tag), value)) if cursor.numbered else value

    def _call(self, taken: list[Value]) -> Value:
        first, second, *args = taken
        function = second.thing if first.thing is NULL else first.thing
        things = [arg.thing for arg in args]
        if first.thing is not NULL and second.thing is not NULL:  # we have lost our place
            function = UNKNOWN
        if result := self.listener.called(function, things, self.handed_back):
            return result
        owner = Value(function.__self__ if isinstance(function, BuiltinFunctionType) else None)
        if type(owner.thing) in (dict, defaultdict, set) and args:
            if function.__name__ == "add":
                self.listener.used(owner, args[0], args[0])
            elif function.__name__ == "get":
                return self._look_up(owner, args[0])
        if function is enumerate and args and (cursor := _cursor(args[0])):
            return Value(Cursor(cursor.over, cursor.index, numbered=True))
        if function is len and type(things[0]) in SEQUENCES:
            return Value(len(things[0]))
        origins = _origins(taken + self.handed_back)
        if any(function is f for f in READS_ALL) and len(args) == 1:
            origins |= self.listener.used(args[0], Value(slice(None)))
        is_harmless = type(owner.thing) is str or any(function is f for f in HARMLESS)
        if is_harmless and all(map(is_plain, things)):
            return Value(_tried(function, *things), origins)
        return Value(UNKNOWN, origins, self._moved(owner, args))

    def _moved(self, owner: Value, args: list[Value]) -> tuple[Any, None] | None:
        """`q.append(x)` or `heappush(q, x)` puts x in q, and `q.pop()` gives something from q."""
        if type(owner.thing) is ModuleType and args:
            owner, *args = args
        for arg in args[-1:]:
            self.pairs.keep(arg.tag, self.listener.name_of(owner.thing))
        return None if args else (owner.thing, None)


def item(container: Any, key: Any) -> Any:
    """`container[key]`, if that runs none of the reader's code and changes nothing."""
    if isinstance(container, Grid) and is_pair(key):
        return _tried(container.__getitem__, key)
    if isinstance(container, dict) and is_plain(key):
        return dict.get(container, key, UNKNOWN)
    if type(container) is np.ndarray and (is_int(key) or is_pair(key)):
        return _tried(container.__getitem__, key)
    if is_sequence(container) and is_int(key):
        return _tried(container.__getitem__, key)
    if type(container) in (str, tuple) and type(key) is slice:
        return _tried(container.__getitem__, key) if is_plain(key.__reduce__()[1]) else UNKNOWN
    return UNKNOWN


def lacks(container: Any, key: Any) -> bool:
    """Is this a set or a dict without this key, which is a plain one?"""
    kinds: tuple[Any, ...] = set, dict
    return any(isinstance(container, x) and not x.__contains__(container, key) for x in kinds)


def is_sequence(thing: Any) -> bool:
    """Is it a list, tuple, text or array that is indexed as Python's own are?"""
    getter = getattr(type(thing), "__getitem__", None)
    return any(getter is kind.__getitem__ for kind in SEQUENCES)


def is_plain(key: Any) -> bool:
    """Can it be hashed and compared without running the reader's code?"""
    if isinstance(key, (tuple, frozenset)):
        return all(map(is_plain, key))
    return is_int(key) or type(key) in (str, bool, float, bytes, type(None))


def _tried(function: Callable[..., Any], *args: Any) -> Any:
    with suppress(LookupError, ArithmeticError, TypeError, ValueError):
        return function(*args)
    return UNKNOWN


def _origins(values: list[Value]) -> frozenset:
    origins = frozenset().union(*(value.origins for value in values))
    return origins if len(origins) <= MOST_ORIGINS else frozenset()


def _computed(op: dis.Instruction, values: list[Value]) -> tuple[Any, Tag | None]:
    """The result of building something or of arithmetic, such as for an index, and its tag."""
    things = tuple(value.thing for value in values)
    symbol = op.argrepr.rstrip("=") if op.opname == "BINARY_OP" else op.opname
    if symbol == "BUILD_TUPLE":
        return things, None
    if symbol == "BUILD_SLICE":
        return slice(*things), None
    if symbol == "BUILD_SET" and things and is_plain(things):
        return frozenset(things), None
    if symbol in ARITHMETIC and all(map(_is_operand, things)):
        return _tried(ARITHMETIC[symbol], *things), combined(symbol, [x.tag for x in values])
    return UNKNOWN, None


def _is_operand(thing: Any) -> bool:
    """A subclass may have arithmetic of its own, and NumPy's warns if it overflows."""
    if isinstance(thing, np.integer):
        return abs(int(thing)) < 2**31
    return type(thing) in (int, str, tuple, frozenset) and is_plain(thing)


def _cursor(value: Value) -> Cursor | None:
    """Where a loop over this value starts. A comprehension may be handed a real iterator."""
    if isinstance(value.thing, Cursor):
        return value.thing
    if type(value.thing) in ITERATORS:
        _, (sequence,), *index = value.thing.__reduce__()
        return Cursor(Value(sequence), index[0]) if index else None
    return Cursor(value) if is_sequence(value.thing) else None
