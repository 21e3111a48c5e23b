"""Find which cells a line reads and writes, without replacing any of the reader's objects.

A tracer is told of each instruction, but cannot see Python's stack of values. So we keep our own
copy of that stack. We repeat each instruction that has no side effect, such as `grid[r + 1]` on a
plain list. Any other instruction gives UNKNOWN. An unknown index loses a mark in the picture, but
never causes a wrong mark.
"""

import dis
import inspect
import operator
import re
import sys
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np

from puzzlekit.grid import Grid

from .provenance import Tag, combined
from .snapshots import SCALARS, is_int, is_pair

NEWEST_PYTHON = 3, 15  # raise this when the transcript tests pass on a newer version
UNKNOWN: Any = object()
NULL = object()  # a function that is about to be called takes two places: itself, and NULL
CACHED_FUNCTION = type(cache(len))
MAX_INPUTS = 12
ITERATOR_SIZE = 2 if sys.version_info >= (3, 15) else 1  # places on the stack
SEQUENCES = list, tuple, str, deque, np.ndarray
ITERATORS = {type(iter(x)) for x in ([0], (0,), "a", "é")}
OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "//": operator.floordiv,
    "%": operator.mod, "^": operator.xor, "&": operator.and_, "|": operator.or_,
    "<<": operator.lshift, ">>": operator.rshift,
    "UNARY_NEGATIVE": operator.neg, "UNARY_INVERT": operator.invert,
}  # fmt: skip
SAFE_TO_REPEAT = abs, divmod, frozenset, int, max, min, str, tuple
READS_EVERY_ITEM = all, any, list, max, min, set, sorted, sum, tuple
NO_RESULT = "POP_", "JUMP", "DELETE_", "STORE_", "LIST_APPEND", "SET_ADD", "MAP_ADD"
NO_EFFECT = "NOP", "RESUME", "EXTENDED_ARG", "PRECALL", "NOT_TAKEN", "END_FOR"
# For each opcode, the loads and stores of variables that it makes. Some newer opcodes make two.
LOADS_AND_STORES = [
    re.findall("(LOAD|STORE)_(?:FAST|DEREF|GLOBAL|CLOSURE)", name) for name in dis.opname
]


class Operand(NamedTuple):
    """One item on our copy of the stack."""

    value: Any = UNKNOWN
    inputs: frozenset = frozenset()  # the cells that were read to compute the value
    source: tuple[Any, Any] | None = None  # the container that it was taken from, and the key
    tag: Tag | None = None  # a row has the tag of its index
    parts: tuple["Operand", ...] = ()  # the index and the item, in a pair from `enumerate`


@dataclass
class Cursor:
    """How far a loop has gone through a sequence."""

    sequence: Operand
    index: int = 0
    is_enumerated: bool = False


class Instructions:
    """A function's bytecode, indexed by offset."""

    def __init__(self, code: CodeType) -> None:
        self.at: dict[int, dis.Instruction] = {}  # the next instruction that has an effect
        self.after: dict[int, dis.Instruction] = {}
        self.keywords: dict[int, tuple[str, ...]] = {}  # the names of a call's keyword arguments
        self.inlined: set[int] = set()  # loops that older Pythons run in a function of their own
        ops = list(dis.get_instructions(code))
        self.globals = [op.argval for op in ops if op.opname.endswith("_GLOBAL")]
        following = loop = ops[-1]
        for previous, op in reversed(list(zip([ops[0], *ops], ops))):
            self.after[op.offset] = following
            pops_iterator = previous.opname == "END_FOR" and sys.version_info >= (3, 13)
            precedes_call = op.opname == "LOAD_CONST" and following.opname == "CALL_KW"
            if op.opname == "KW_NAMES" or precedes_call:
                self.keywords[following.offset] = code.co_consts[op.arg or 0]
            elif op.opname not in NO_EFFECT and not pops_iterator:
                following = op
            self.at[op.offset] = following
            loop = op if op.opname == "FOR_ITER" else loop
            if _starts_inlined_loop(op) and loop.opname == "FOR_ITER":
                self.inlined.update(range(op.offset, loop.argval + 2))


instructions_of = lru_cache(maxsize=256)(Instructions)


def _starts_inlined_loop(op: dis.Instruction) -> bool:
    """Python 3.12 inlines comprehensions. 3.14 also inlines calls such as `any(x for x in xs)`."""
    if op.opname == "LOAD_COMMON_CONSTANT":
        return bool(re.search(r"\b(all|any|list|set|tuple)\b", op.argrepr))
    return op.opname == "LOAD_FAST_AND_CLEAR"


class BytecodeFollower:
    """Follows one frame for the Recorder. It repeats an instruction once that has succeeded."""

    def __init__(self, frame: FrameType, recorder: Any) -> None:
        self.stack: list[Operand] = []
        self.loaded: set[str] = set()  # the variables that have been read
        self.returned: list[Operand] = []  # by the functions that the running instruction called
        self._frame, self._recorder, self._provenance = frame, recorder, recorder.provenance
        self._code = instructions_of(frame.f_code)
        self._running: dis.Instruction | None = None
        self._variables: dict[str, Operand] = {}
        self._line, self._has_only_jumped = 0, True  # since the last line event
        # For each loop: its cursor, and the stack as it was before the loop.
        self._loops: dict[int, tuple[Cursor | None, list[Operand]]] = {}
        # The last tuples that were unpacked. `_store` learns their values, one variable at a time.
        self._unpacking: list[tuple[list[Any], list[Tag], Tag | str]] = []
        # From Python 3.15, a generator expression starts its loop over `.0` before we hear of it.
        if (first := self._code.at.get(frame.f_lasti)) and first.opname == "FOR_ITER":
            self._loops[first.offset] = _cursor(Operand(frame.f_locals.get(".0"))), []

    def start_call(self, given: dict[str, Any]) -> None:
        tags = {name: self._provenance.new_tag() for name in given}
        self._variables = {name: Operand(value, tag=tags[name]) for name, value in given.items()}
        self._provenance.note_unpacked(list(given.values()), list(tags.values()), "")

    def start_comprehension(self, caller: "BytecodeFollower") -> None:
        """Python 3.11 runs a comprehension as a function, and passes it the iterator as `.0`."""
        self._variables = caller._variables | {".0": caller._top(1)[0]}

    def on_event(self, event: str) -> None:
        """Handle an "opcode", "line" or "exception" event."""
        now, done = self._code.at.get(self._frame.f_lasti), self._running
        if event == "exception":
            self.stack = []
        elif done is now:
            return
        elif done and now:
            self._has_only_jumped &= done.opname.startswith("JUMP")
            jumped = now is not self._code.after[done.offset]
            self._repeat(done, jumped)
            if jumped and "JUMP" not in done.opname and done.opname != "FOR_ITER":
                self.stack = []  # we have missed some instructions
        if now and done and now.opname == "FOR_ITER" and done.offset < now.offset:
            self._loops[now.offset] = _cursor(self._top(1)[0]), self.stack[:-ITERATOR_SIZE]
        if now and now.opname in ("CALL", "CALL_KW") and event == "opcode":
            function, args = self._function_and_arguments(now)
            if function is not range and type(function) is not BuiltinFunctionType:
                self._pack(args, now)  # the numbers in `range(a, b)` or `max(a, b)` are no cell
        self._running, self.returned = now if event == "opcode" else None, []

    def is_new_step(self) -> bool:
        """Does every version of Python give this line event? Only such events become steps."""
        is_repeat = self._line == self._frame.f_lineno and self._has_only_jumped
        self._line, self._has_only_jumped = self._frame.f_lineno, True
        return not is_repeat and self._frame.f_lasti not in self._code.inlined

    def on_return(self, result: Any) -> Operand:
        """Handle a return or a yield, and give the operand that the caller receives."""
        is_constant = self._running is None or self._running.opname == "RETURN_CONST"
        inputs = frozenset() if is_constant else _inputs(self._top(1))
        self.stack, self._running = [], None
        return Operand(result, inputs)

    def _top(self, count: int) -> list[Operand]:
        known = self.stack[-count:] if count > 0 else []
        return [Operand()] * (count - len(known)) + known

    def _pop(self, count: int) -> list[Operand]:
        taken = self._top(count)
        del self.stack[max(len(self.stack) - count, 0) :]
        return taken

    def _repeat(self, op: dis.Instruction, jumped: bool) -> None:
        """Do to our stack what the instruction has done to Python's stack."""
        name, arg = op.opname, op.argval
        effect = dis.stack_effect(op.opcode, op.arg, jump=jumped)
        results: list[Operand] = []
        if name in ("BINARY_SLICE", "STORE_SLICE"):  # the same as an index that is a slice
            self.stack.append(Operand(slice(*(x.value for x in self._pop(2)))))
            name = name.replace("SLICE", "SUBSCR")
        if actions := LOADS_AND_STORES[op.opcode]:
            self.stack += [Operand(NULL)] * (name == "LOAD_GLOBAL" and effect == 2)
            for action, variable in zip(actions, arg if len(actions) > 1 else [arg]):
                self._load(variable, name) if action == "LOAD" else self._store(variable)
        elif name in ("LOAD_CONST", "LOAD_SMALL_INT", "LOAD_COMMON_CONSTANT"):
            results = [Operand(arg, tag=Tag(None, arg) if is_int(arg) else None)]
        elif name == "PUSH_NULL":
            results = [Operand(NULL)]
        elif name in ("LOAD_ATTR", "LOAD_METHOD"):
            results = [self._attribute(self._pop(1)[0], arg), *[Operand(NULL)] * effect]
        elif name == "BINARY_SUBSCR" or (name == "BINARY_OP" and op.argrepr == "[]"):
            results = [self._read(*self._pop(2))]
        elif name == "STORE_SUBSCR":
            new, container, key = self._pop(3)
            self._recorder.on_access(container, key, new)
            self._provenance.note_stored(key.tag, self._recorder.name_of(container.value))
        elif name == "UNPACK_SEQUENCE":
            results = self._unpack(self._pop(1)[0], arg)[::-1]
        elif name == "CONTAINS_OP":
            key, container = self._pop(2)
            if isinstance(container.value, (set, dict)):
                self._read(container, key)
            results = [Operand()]
        elif name in ("CALL", "CALL_KW"):
            function, args = self._function_and_arguments(op)
            results = [self._call(function, args, _inputs(self._pop(arg + 2) + self.returned))]
        elif name == "GET_ITER":
            results = [Operand(_cursor(*self._pop(1)))] * ITERATOR_SIZE
        elif name == "FOR_ITER":
            cursor, below = self._loops.get(op.offset, (None, []))
            self.stack = list(below) if jumped else [*self.stack, self._next_item(cursor)]
        elif name in ("COPY", "SWAP"):
            results = self._pop(arg)
            first, last = results[0], results[-1]
            results = [*results, first] if name == "COPY" else [last, *results[1:-1], first]
        elif name.startswith(NO_RESULT):
            self._pop(-effect)
        else:
            may_take_nothing = name.startswith(("LOAD", "BUILD"))
            taken = self._pop(max(1 - effect, 0 if may_take_nothing else 1))
            value, tag = _computed(op, taken)
            if name in ("BUILD_TUPLE", "BUILD_LIST"):
                tag = self._pack(taken, op)
            result = Operand(value, _inputs(taken + self.returned), tag=tag)
            results = [result] * (len(taken) + effect)
        self.stack += results

    def _load(self, name: str, opname: str) -> None:
        frame, known = self._frame, self._variables.get(name)
        if opname == "LOAD_GLOBAL":
            value = frame.f_globals.get(name, frame.f_builtins.get(name, UNKNOWN))
        else:
            value = frame.f_locals.get(name, UNKNOWN)
        if not known or (known.value is not value and name != ".0"):
            self._variables[name] = Operand(value, tag=self._provenance.new_tag())
        self.loaded.add(name)
        self.stack.append(self._variables[name])

    def _store(self, name: str) -> None:
        [top], value = self._pop(1), self._frame.f_locals.get(name, UNKNOWN)
        inputs = top.inputs if isinstance(value, SCALARS) else frozenset()
        source = top.source if top.value is value or top.value is UNKNOWN else None
        tag = top.tag if top.tag and top.tag.source is not None else self._provenance.new_tag()
        self._variables[name] = Operand(value, inputs, source, tag)
        for values, tags, origin in self._unpacking:
            if tag in tags and values[tags.index(tag)] is UNKNOWN:
                values[tags.index(tag)] = value
                self._provenance.note_unpacked(values, tags, origin)

    def _pack(self, operands: list[Operand], op: dis.Instruction) -> Tag:
        site = Tag((self._frame.f_code.co_qualname, op.offset))
        tags = [x.tag or self._provenance.new_tag() for x in operands]
        self._provenance.note_packed([x.value for x in operands], tags, site)
        return site

    def _unpack(self, entry: Operand, count: int) -> list[Operand]:
        tags = [self._provenance.new_tag() for _ in range(count)]
        self._unpacking = [*self._unpacking[-2:], ([UNKNOWN] * count, tags, self._origin(entry))]
        return list(entry.parts) or [Operand(UNKNOWN, entry.inputs, tag=tag) for tag in tags]

    def _origin(self, entry: Operand) -> Tag | str:
        """The name of the container that a tuple came from, or else the site that built it."""
        if entry.source:
            return self._recorder.name_of(entry.source[0])
        return entry.tag if entry.tag and entry.tag in self._provenance.sites else ""

    def _read(self, container: Operand, key: Operand) -> Operand:
        inputs, value = self._recorder.on_access(container, key), item(container.value, key.value)
        tag = self._tag_of_number(container, key) if is_int(value) else key.tag
        return Operand(value, inputs, (container.value, key.value), tag)

    def _tag_of_number(self, container: Operand, key: Operand) -> Tag | None:
        """The tag of `container[key]`. Reading `cell[0]` counts as unpacking `cell`."""
        entry = container.value
        if not (isinstance(entry, (tuple, list)) and len(entry) <= 4 or _is_cell_array(entry)):
            return combined("[]", [container.tag, key.tag])
        source = container.tag, *(x for x in entry[:] if is_int(x))
        tags = [Tag(hash((source, i))) for i in range(len(entry))]
        self._provenance.note_unpacked(list(entry[:]), tags, self._origin(container))
        return tags[key.value]

    def _attribute(self, owner: Operand, name: str) -> Operand:
        if type(owner.value) in (dict, defaultdict, set, str, list, deque):
            return Operand(getattr(owner.value, name))
        fields = getattr(type(owner.value), "_fields", ())
        if isinstance(owner.value, tuple) and name in fields:  # a named tuple
            return self._read(owner, Operand(fields.index(name)))
        found = inspect.getattr_static(owner.value, name, UNKNOWN)
        is_property = hasattr(type(found), "__get__") and not callable(found)
        return Operand(UNKNOWN if is_property else found)

    def _next_item(self, cursor: Cursor | None) -> Operand:
        if not cursor:
            return Operand()
        index = Operand(cursor.index, tag=self._provenance.new_tag())
        cursor.index += 1
        found = self._read(cursor.sequence, index)
        return Operand(parts=(Operand(tag=index.tag), found)) if cursor.is_enumerated else found

    def _function_and_arguments(self, op: dis.Instruction) -> tuple[Any, list[Operand]]:
        """What a call instruction calls. Keyword arguments are put in the parameters' order."""
        first, second, *args = self._top(op.argval + 2)
        function = second.value if first.value is NULL else first.value
        if first.value is not NULL and second.value is not NULL:  # our stack is out of step
            function = UNKNOWN
        if not (keywords := self._code.keywords.get(op.offset)):
            return function, args
        if not (code := code_of(function)):
            return UNKNOWN, []
        args, named = args[: -len(keywords)], dict(zip(keywords, args[-len(keywords) :]))
        return function, args + [named.get(x, Operand()) for x in parameters(code)[len(args) :]]

    def _call(self, function: Any, args: list[Operand], inputs: frozenset) -> Operand:
        values = [arg.value for arg in args]
        if result := self._recorder.on_called(function, values, self.returned):
            return result
        owner = Operand(function.__self__ if isinstance(function, BuiltinFunctionType) else None)
        if type(owner.value) in (dict, defaultdict, set) and args:
            if function.__name__ == "add":
                self._recorder.on_access(owner, args[0], args[0])
            elif function.__name__ == "get":
                return self._read(owner, args[0])
        if function is enumerate and args and (cursor := _cursor(args[0])):
            return Operand(Cursor(cursor.sequence, cursor.index, is_enumerated=True))
        if function is len and type(values[0]) in SEQUENCES:
            return Operand(len(values[0]))
        if any(function is f for f in READS_EVERY_ITEM) and len(args) == 1:
            inputs |= self._recorder.on_access(args[0], Operand(slice(None)))
        is_safe = type(owner.value) is str or any(function is f for f in SAFE_TO_REPEAT)
        if is_safe and all(is_plain(x) or _is_cell_array(x) for x in values):
            return Operand(_or_unknown(function, *values), inputs)
        if type(owner.value) is ModuleType and args:  # `heappush(q, x)` is like `q.append(x)`
            owner, *args = args
        if args:  # the last argument may have gone into the container
            self._provenance.note_stored(args[-1].tag, self._recorder.name_of(owner.value))
            return Operand(UNKNOWN, inputs)
        return Operand(UNKNOWN, inputs, (owner.value, None))  # as in `q.pop()`


def code_of(function: Any) -> CodeType | None:
    """The code of a Python function, which may be under `@cache`."""
    inner = function.__wrapped__ if type(function) is CACHED_FUNCTION else function
    return inner.__code__ if type(inner) is FunctionType else None


def parameters(code: CodeType) -> list[str]:
    return [name for name in inspect.getargs(code).args if name != "self"]


def item(container: Any, key: Any) -> Any:
    """`container[key]`, if that changes nothing and runs none of the reader's code."""
    if isinstance(container, dict):
        return dict.get(container, key, UNKNOWN) if is_plain(key) else UNKNOWN
    if type(key) is slice:
        is_safe = type(container) in (str, tuple) and is_plain((key.start, key.stop, key.step))
    elif is_pair(key):
        is_safe = isinstance(container, Grid) or type(container) is np.ndarray
    else:
        is_safe = is_int(key) and is_sequence(container)
    return _or_unknown(container.__getitem__, key) if is_safe else UNKNOWN


def is_sequence(value: Any) -> bool:
    """Is it one of SEQUENCES, or a subclass that has no `__getitem__` of its own?"""
    getter = getattr(type(value), "__getitem__", None)
    return any(getter is kind.__getitem__ for kind in SEQUENCES)


def is_plain(key: Any) -> bool:
    """Can it be hashed and compared without running the reader's code?"""
    if isinstance(key, (tuple, frozenset)):
        return all(map(is_plain, key))
    return is_int(key) or type(key) in (str, bool, float, bytes, type(None))


def _is_cell_array(value: Any) -> bool:
    return type(value) is np.ndarray and value.shape == (2,) and value.dtype.kind in "iu"


def _or_unknown(function: Callable[..., Any], *args: Any) -> Any:
    with suppress(LookupError, ArithmeticError, TypeError, ValueError):
        return function(*args)
    return UNKNOWN


def _inputs(operands: list[Operand]) -> frozenset:
    inputs = frozenset().union(*(x.inputs for x in operands))
    return inputs if len(inputs) <= MAX_INPUTS else frozenset()


def _computed(op: dis.Instruction, operands: list[Operand]) -> tuple[Any, Tag | None]:
    """The result of arithmetic, or of building a tuple, a slice or a set; and the result's tag."""
    values = tuple(x.value for x in operands)
    symbol = op.argrepr.rstrip("=") if op.opname == "BINARY_OP" else op.opname
    if symbol == "BUILD_TUPLE":
        return values, None
    if symbol == "BUILD_SLICE":
        return slice(*values), None
    if symbol == "BUILD_SET" and values and is_plain(values):
        return frozenset(values), None
    if symbol in OPERATORS and all(map(_has_safe_arithmetic, values)):
        return _or_unknown(OPERATORS[symbol], *values), combined(symbol, [x.tag for x in operands])
    return UNKNOWN, None


def _has_safe_arithmetic(value: Any) -> bool:
    """A subclass may define its own operators, and a NumPy integer warns if it overflows."""
    if isinstance(value, np.integer):
        return abs(int(value)) < 2**31
    return type(value) in (int, str, tuple, frozenset) and is_plain(value)


def _cursor(iterable: Operand) -> Cursor | None:
    """Where a loop over this starts. A real iterator reveals its position through `__reduce__`."""
    value = iterable.value
    if isinstance(value, Cursor):
        return value
    if type(value) is enumerate and (inner := _cursor(Operand(value.__reduce__()[1][0]))):
        return Cursor(inner.sequence, inner.index, is_enumerated=True)
    if type(value) in ITERATORS:
        _, (sequence,), *index = value.__reduce__()
        return Cursor(Operand(sequence), index[0]) if index else None
    return Cursor(iterable) if is_sequence(value) else None
