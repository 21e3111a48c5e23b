"""Record what a function does, line by line, without knowing what its variables mean."""

import copy
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any, NamedTuple

from puzzlekit.grid import MAX_SIDE, Cell, Grid, rectangle
from puzzlekit.play.referee import brief

MAX_STEPS = 3_000
_COMPREHENSIONS = "<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"


class Call(NamedTuple):
    code: CodeType
    arguments: dict[str, Any]  # the small ones, as they were on entry


@dataclass
class Step:
    """A line that is about to run, or a return. `reads` and `writes` are the cells that it uses."""

    line: int
    stack: tuple[Call, ...] = field(repr=False)
    locals: dict[str, str]
    board: tuple[tuple[Any, ...], ...] = field(repr=False)
    returned: str | None = None
    reads: list[Cell] = field(default_factory=list)
    writes: list[Cell] = field(default_factory=list)
    _succeeded: bool = field(default=False, repr=False)
    _ring: int = field(default=0, repr=False)  # 1 once the function has put a ring round the board
    _holders: dict[str, tuple[type, tuple]] = field(default_factory=dict, repr=False)


class Recorder:
    """Makes copies of the arguments whose board reports each access, and hears the tracer."""

    def __init__(self, args: tuple[Any, ...]) -> None:
        self.steps: list[Step] = []
        self.capped = self._listening = False
        self.args = list(copy.deepcopy(args))
        self._frames: list[FrameType] = []
        self._stack: tuple[Call, ...] = ()
        self._rows: Any = None
        self._ring = 0
        for i, value in enumerate(self.args):
            if (watched := self._watched(value)) is not None:
                self.args[i] = watched
                break
        else:  # with no board given, the first two numbers are taken for its size
            sides = [n for n in args if type(n) is int and 0 < n <= MAX_SIDE]
            self._rows = [[None] * sides[1]] * sides[0] if len(sides) > 1 else [[None]]
        self._board = rectangle(self._rows, list)

    def _watched(self, value: Any) -> Any:
        if isinstance(value, Grid):
            self._rows = tuple(_spy(row, r, self._touch) for r, row in enumerate(value.rows))
            vars(value)["rows"] = self._rows
            return value
        if not isinstance(value, (list, tuple)) or not value:
            return None
        if len(value) > MAX_SIDE and isinstance(value[0], tuple):  # a list of cells or moves
            return None
        if isinstance(value, list) and not isinstance(value[0], (list, tuple)):
            if len(value) > MAX_SIDE:
                return None
            if not all(isinstance(row, str) and len(row) == len(value[0]) > 1 for row in value):
                self._rows = [_spy(value, 0, self._touch)]  # a flat list is a board of one row
                return self._rows[0]
        if all(
            isinstance(row, (list, tuple, str)) and len(row) == len(value[0]) > 0 for row in value
        ):
            self._rows = type(value)(_spy(row, r, self._touch) for r, row in enumerate(value))
            for spy, row in zip(self._rows, value):
                spy.twins = [twin for twin, same in zip(self._rows, value) if same is row]
            return self._rows
        return None

    def _touch(self, cell: Cell, write: bool) -> None:
        cell = cell[0], cell[1] - self._ring
        if self._listening and cell[1] <= len(self._board[0]):
            cells = self.steps[-1].writes if write else self.steps[-1].reads
            if cell not in cells[-8:]:
                cells.append(cell)

    def stop(self) -> None:
        """The result may be the board itself, and later use of it is no part of the trace."""
        self._listening, self._frames = False, []

    def observe(self, frame: FrameType, event: str, arg: Any) -> None:
        if self.capped or event == "exception" or frame.f_code.co_name in _COMPREHENSIONS:
            return
        self._listening = False  # our own look at the board is not the reader's
        if event == "call":
            names = frame.f_code.co_varnames[: frame.f_code.co_argcount]
            given = {name: frame.f_locals.get(name) for name in names}
            small = {name: copy.copy(x) for name, x in given.items() if _is_small(x, 2)}
            self._frames.append(frame)
            self._stack += (Call(frame.f_code, small),)
        elif len(self.steps) == MAX_STEPS:
            self.capped = True
            return
        else:
            self.steps.append(self._step(frame))
            if event == "return":
                self.steps[-1].returned = brief(arg)
                self.steps[-1]._succeeded = isinstance(arg, (int, list, tuple)) and bool(arg)
                self._stack = self._stack[:-1]
                self._frames.pop()
        self._listening = bool(self.steps)

    def _step(self, frame: FrameType) -> Step:
        with suppress(ValueError, TypeError):  # the reader may have bent the board out of shape
            board, widths = tuple(map(_plain, self._rows)), [*map(len, self._board)]
            if [*map(len, board)] == [widths[0] + 2] * (len(widths) + 2):
                board, self._ring = tuple(row[1:-1] for row in board[1:-1]), 1
            if board != self._board and [*map(len, board)] == widths:
                self._board = board
        shown = {name: brief(x) for name, x in frame.f_locals.items() if _is_small(x, 12)}
        before = self.steps[-1]._holders if self.steps else {}
        holders = {}
        for name, value in self._variables():
            if _may_hold_cells(value) and value is not self._rows:
                items = tuple(_plain(x) if isinstance(x, list) else x for x in value)
                holders[name] = type(value), items
                with suppress(ValueError):  # NumPy arrays do not compare
                    if holders[name] == before.get(name):
                        holders[name] = before[name]
        step = Step(frame.f_lineno, self._stack, shown, self._board)
        step._ring, step._holders = self._ring, holders
        return step

    def _variables(self) -> Iterator[tuple[str, Any]]:
        """What the outermost and innermost calls can see, with globals and attributes of self."""
        for frame in dict.fromkeys(self._frames[:2] + self._frames[-2:]):
            names = frame.f_code.co_names
            yield from ((n, frame.f_globals[n]) for n in names if n in frame.f_globals)
            yield from getattr(frame.f_locals.get("self"), "__dict__", {}).items()
            yield from frame.f_locals.items()


def _may_hold_cells(value: Any) -> bool:
    """Copying every collection at every step would be slow, so pass over lists of words."""
    if not isinstance(value, (list, tuple, deque, set, frozenset, dict)):
        return False
    return len(value) <= MAX_SIDE**2 and isinstance(next(iter(value), ()), (list, tuple))


def _plain(row: Any) -> tuple:
    """A copy of a row, made at C speed and so without reports."""
    return tuple(super(_Spy, row).__iter__() if isinstance(row, _Spy) else row)  # type: ignore[misc]


def _is_small(value: Any, most: int) -> bool:
    if isinstance(value, (list, tuple, set, frozenset, deque, dict)):
        return len(value) <= most and not any(isinstance(x, (_List, _Text, dict)) for x in value)
    return value is None or isinstance(value, (int, float, str))


class _Spy:
    """A row of the board that reports which of its cells are used."""

    row: int
    twins: Sequence[Any] = ()  # in `[[0] * n] * n`, all the rows are one list
    touch: Callable[[Cell, bool], None]

    def _report(self: Any, index: Any, write: bool) -> None:
        with suppress(IndexError, TypeError):  # the row itself will raise, in its own words
            cols = range(len(self))[index]
            for c in cols if isinstance(cols, range) else [cols]:
                self.touch((self.row, c), write)

    def __getitem__(self, index: Any) -> Any:
        self._report(index, False)
        return super().__getitem__(index)  # type: ignore[misc]

    def __iter__(self) -> Iterator[Any]:
        for c, value in enumerate(super().__iter__()):  # type: ignore[misc]
            self.touch((self.row, c), False)
            yield value

    def __reduce_ex__(self, protocol: Any) -> tuple:
        return type(self).__bases__[1], (self[:],)  # a copy is a plain row


class _Text(_Spy, str): ...


class _Tuple(_Spy, tuple): ...


class _List(_Spy, list):
    def __setitem__(self, index: Any, value: Any) -> None:
        for row in self.twins or [self]:
            row._report(index, True)
            list.__setitem__(row, index, value)


# An error in the reader's code should name the type that they know.
_Text.__name__, _Tuple.__name__, _List.__name__ = "str", "tuple", "list"


def _spy(row: Any, r: int, touch: Callable[[Cell, bool], None]) -> Any:
    spy = (_Text if isinstance(row, str) else _List if isinstance(row, list) else _Tuple)(row)
    spy.row, spy.touch = r, touch
    return spy
